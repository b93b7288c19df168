"""Phrases that several formats share."""

import os
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path

import msgspec

import conformance
from conformance.loading.catalog import load_catalog
from conformance.model.claim import ClaimEntry
from conformance.model.grade import Grade
from conformance.model.results import (
    ACCEPTED,
    IN_GAMES,
    IT_SAID,
    NEVER_ASKED,
    REFUSED,
    REJECTED,
    ClaimResult,
    Finding,
    Mismatch,
    Results,
    ScenarioResult,
    Selection,
    Step,
)
from conformance.model.scope import PUBLISHERS_RULES
from conformance.model.status import Status
from conformance.plain_text import count, listed, printable
from conformance.reporting.needs import capability_in_words
from conformance.reporting.status import tally

_SUITE = Path(conformance.__file__).parent
# Results of 1.0.0 word every scenario as law, though it may hold only a reading. And JSON-RPC's code for
# an internal error tells a reader nothing.
_REWORDED = (
    ("^The engine accepted what the rules forbid", ACCEPTED),
    ("^The engine rejected a legal action", REJECTED),
    ("^The engine refused this legal reaction", REFUSED),
    (r"^The engine answered (`\w+`) with error -32603", r"The engine crashed in \1"),
)


def engine_name(results: Results) -> str:
    engine = results.engine
    return f"{engine.name} {engine.version}".strip() if engine else "An engine that never answered"


def selection_in_words(selection: Selection) -> str:
    filters = {
        "paths": ", ".join(selection.paths),
        "claims": ", ".join(selection.claims),
        "areas": ", ".join(selection.areas),
        "books": ", ".join(selection.books),
        "tags": selection.tags,
        "scenarios": ", ".join(selection.scenarios),
        "shard": selection.shard and f"{selection.shard.number}/{selection.shard.of}",
        "only": selection.failed and "what did not pass last time",
    }
    return "; ".join(f"{name} {value}" for name, value in filters.items() if value) or "the whole suite"


def counted(statuses: Iterable[Status]) -> str:
    """Such as "40 passed, 2 differ, 1 in error"."""
    return ", ".join(status_count(status, n) for status, n in tally(statuses).items())


def status_count(status: Status, n: int) -> str:
    words = {Status.ERROR: "in error", Status.DIFFERS: "differs" if n == 1 else "differ"}
    return f"{n:,} {words.get(status, status)}"


def grade_in_words(grade: Grade) -> list[str]:
    words = [f"{grade.passed} of {count(grade.claims, 'claim')} passed"]
    if grade.reached < grade.claims:
        words.append(f"{grade.claims - grade.reached} out of scope")
    return [*words, *grade.reasons]


def area_grade_in_words(grade: Grade) -> list[str]:
    """Short, since the book's own row has counted what is out of scope and all that blocks."""
    return [f"{grade.passed} of {grade.reached}", *grade.reasons[:1]]


def citation(claim: ClaimResult) -> str:
    return load_catalog().citation(msgspec.convert(claim, ClaimEntry, from_attributes=True))


def contract_title(contract: str) -> str:
    return load_catalog().contracts.get(contract, contract or "In no contract")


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


def source_path(scenario: ScenarioResult) -> str:
    """The path in the suite's repository, or for a user's own file the one that was given."""
    return f"{conformance.__name__}/{scenario.file}" if scenario.shipped else scenario.file


def located(scenario: ScenarioResult, text: str) -> str:
    """The text, and below it the place at fault, for a format that has no field for one."""
    return f"{text}\nAt: {printable(source_path(scenario))}:{line_at_fault(scenario)}"


def reason(scenario: ScenarioResult) -> str:
    """Why a scenario did not pass, in brief."""
    if scenario.missing:
        return undeclared(scenario.missing)
    if not scenario.finding:
        return observation(scenario)
    message = scenario.finding.message
    for wording, plainer in _REWORDED:
        message = re.sub(wording, plainer, message)
    return message


def undeclared(capabilities: Sequence[str]) -> str:
    if PUBLISHERS_RULES in capabilities:
        return "The engine declares the Landsraad rules, which differ from the publisher's here."
    return f"The engine does not declare {listed(map(capability_in_words, capabilities), 'or')}."


def finding_facts(finding: Finding) -> str:
    """Such as "4 scenarios, 2 claims, in Battle"."""
    in_games = finding.example.startswith(IN_GAMES)
    facts = [count(len(finding.scenarios), "symptom" if in_games else "scenario")]
    facts += [count(len(finding.claims), "claim")] if finding.claims else []
    return ", ".join([*facts, f"in {finding.area.heading}"] if finding.area else facts)


def reachability(finding: Finding) -> str:
    return {True: "Players can reach it.", False: "Players cannot reach it.", None: ""}[
        finding.players_can_reach
    ]


def observation(scenario: ScenarioResult) -> str:
    """What became of the game, in one line, so that two engines that agree have the same."""
    return "; ".join(note.removesuffix(".") for note in scenario.notes if not note.startswith(NEVER_ASKED))


def reasons(scenarios: Iterable[ScenarioResult]) -> Counter[str]:
    return Counter(map(reason, scenarios))


def difference(scenario: ScenarioResult) -> str:
    """What the engine did instead, in one line. Engines that refuse alike have the same."""
    mismatches = scenario.finding.mismatches if scenario.finding else ()
    return "; ".join(map(mismatch_in_words, mismatches)) or reason(scenario).partition(IT_SAID)[0]


def mismatch_in_words(mismatch: Mismatch) -> str:
    return f"{mismatch.item}: expected {mismatch.expected}, actual {mismatch.actual}"
