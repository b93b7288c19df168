"""Phrases that several formats share."""

import os
from collections.abc import Iterable, Mapping
from pathlib import Path

import conformance
from conformance.model.results import ClaimResult, Results, ScenarioResult, Selection, Step
from conformance.plain_text import printable
from conformance.reporting.standing import Standing, tally

_SUITE = Path(conformance.__file__).parent


def engine_name(results: Results) -> str:
    engine = results.engine
    return f"{engine.name} {engine.version}".strip() if engine else "An engine that never answered"


def selection_in_words(selection: Selection) -> str:
    filters = {
        "paths": ", ".join(selection.paths),
        "claims": ", ".join(selection.claims),
        "tags": selection.tags,
        "scenarios": ", ".join(selection.scenarios),
    }
    return "; ".join(f"{name} {value}" for name, value in filters.items() if value) or "the whole suite"


def counted(standings: Iterable[Standing]) -> str:
    """Such as "40 passed, 2 differ, 1 in error"."""
    return ", ".join(standing_count(standing, n) for standing, n in tally(standings).items())


def standing_count(standing: Standing, n: int) -> str:
    words = {Standing.ERROR: "in error", Standing.DIFFERS: "differs" if n == 1 else "differ"}
    return f"{n:,} {words.get(standing, standing)}"


def citation(claim: ClaimResult) -> str:
    """Publisher pages are second-hand, so they never stand without the document that reports them."""
    reports = "; ".join(f"{report.document}, {report.section}" for report in claim.reported_by)
    sources = "; ".join(claim.sources)
    if sources and reports:
        return f"{sources}, as reported by {reports}"
    return sources or reports


def step_at_fault(scenario: ScenarioResult) -> Step | None:
    index = scenario.finding.step if scenario.finding else None
    return scenario.steps[index] if index is not None and 0 <= index < len(scenario.steps) else None


def line_at_fault(scenario: ScenarioResult) -> int:
    step = step_at_fault(scenario)
    return step.line if step and step.line else scenario.line


def local_path(scenario: ScenarioResult) -> str:
    """A path to the scenario's file that opens from the working directory."""
    if not scenario.shipped:
        return scenario.file
    path, here = _SUITE / scenario.file, Path.cwd()
    return os.fspath(path.relative_to(here) if path.is_relative_to(here) else path)


def reason(scenario: ScenarioResult) -> str:
    """Why a scenario did not pass, in brief."""
    if scenario.missing:
        return f"The engine does not declare {', '.join(scenario.missing)}."
    return scenario.finding.message if scenario.finding else " ".join(scenario.notes)


def account(scenario: ScenarioResult, claims: Mapping[str, ClaimResult]) -> list[tuple[str, str]]:
    """All that is known of a scenario that did not pass, as labelled lines."""
    parts = []
    if step := step_at_fault(scenario):
        parts.append(("Step", f"{step.keyword.strip()} {step.text}"))
    if scenario.finding or scenario.missing:
        parts.append(("Found", reason(scenario)))
    for mismatch in scenario.finding.mismatches if scenario.finding else ():
        parts.append(("", f"{mismatch.item}: expected {mismatch.expected}, actual {mismatch.actual}"))
    parts += [("Note", note) for note in scenario.notes]
    for claim in (claims[name] for name in scenario.claims if name in claims):
        parts.append(("Claim", f"{claim.id} ({claim.authority}): {claim.statement}"))
        parts.append(("Source", citation(claim)))
    if scenario.finding:
        parts.append(("Stderr", scenario.finding.stderr))
    return [
        ("" if index else label, line)
        for label, text in parts
        for index, line in enumerate(text.splitlines())
    ]


def account_text(scenario: ScenarioResult, claims: Mapping[str, ClaimResult]) -> str:
    return "\n".join(
        printable(f"{label}: {line}" if label else f"  {line}") for label, line in account(scenario, claims)
    )
