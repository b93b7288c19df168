"""Known non-passes, each with its reason. A baseline changes the exit code, never the certificate."""

from collections.abc import Collection, Sequence
from pathlib import Path
from typing import Annotated, Literal, NamedTuple

import msgspec
import yaml
from msgspec import Meta, Struct
from msgspec.structs import replace

from conformance.files import write_atomically
from conformance.loading.text import read_text, without_typography
from conformance.loading.yaml_data import parse_typed_yaml
from conformance.model.capabilities import ALL_CAPABILITIES, broadest
from conformance.model.errors import InputError, did_you_mean
from conformance.model.results import Outcome, ScenarioResult
from conformance.plain_text import listed, printable
from conformance.running.trials import NOT_RUN

BASELINE_FORMAT = 1

Reason = Annotated[str, Meta(pattern=r"\S")]


class KnownOutcome(Struct, frozen=True, forbid_unknown_fields=True):
    outcome: Literal["failed", "error", "unsupported"]
    reason: Reason
    ids: tuple[str, ...]


class AbsentCapability(Struct, frozen=True, forbid_unknown_fields=True):
    """It accounts for every scenario that needs the capability, present and future."""

    absent: str
    reason: Reason


class Baseline(Struct, frozen=True, forbid_unknown_fields=True):
    format: int = BASELINE_FORMAT
    capabilities: tuple[AbsentCapability, ...] = ()
    scenarios: tuple[KnownOutcome, ...] = ()


class Comparison(NamedTuple):
    """`known` has the reason for each scenario that did as the baseline says; `stale` says what is not so."""

    known: dict[str, str]
    stale: list[str]


def read_baseline(path: Path) -> Baseline:
    document = parse_typed_yaml(read_text(path), str(path))
    baseline = document.as_format(Baseline, BASELINE_FORMAT)
    seen: set[str] = set()
    for index, entry in enumerate(baseline.scenarios):
        for place, name in enumerate(entry.ids):
            if name in seen:
                raise InputError(
                    f'"{name}" stands twice.', str(path), document.line_of("scenarios", index, "ids", place)
                )
            seen.add(name)
    for index, capability in enumerate(baseline.capabilities):
        if capability.absent not in ALL_CAPABILITIES:
            hint = did_you_mean(capability.absent, ALL_CAPABILITIES)
            message = f'Unknown capability "{capability.absent}".{hint}'
            raise InputError(message, str(path), document.line_of("capabilities", index, "absent"))
    return baseline


def write_baseline(baseline: Baseline, path: Path) -> None:
    data = msgspec.json.decode(msgspec.json.encode(baseline))
    write_atomically(path, yaml.safe_dump(data, sort_keys=False, allow_unicode=True, width=110))


def compare(
    baseline: Baseline,
    results: Sequence[ScenarioResult],
    binding: Collection[str],
    suite_ids: Collection[str],
    now_present: Collection[str],
) -> Comparison:
    """`now_present` are the capabilities that the engine declares and that a binding scenario needs."""
    entries = {name: entry for entry in baseline.scenarios for name in entry.ids}
    absent = {entry.absent: entry.reason for entry in baseline.capabilities}
    known: dict[str, str] = {}
    stale = [f'No scenario has the id "{name}".' for name in entries if name not in suite_ids]
    stale += [f'The engine now declares "{name}".' for name in absent if name in now_present]
    for result in results:
        if result.finding == NOT_RUN:
            continue
        entry = next((entries[name] for name in (result.id, *result.aliases) if name in entries), None)
        if entry and entry.outcome == result.outcome:
            known[result.id] = entry.reason
        elif entry and result.id in binding:
            stale.append(
                f"{result.id} is listed as {entry.outcome}, and its outcome now is {result.outcome}."
            )
        elif reason := next((absent[name] for name in result.missing if name in absent), None):
            known[result.id] = reason
    return Comparison(known, stale)


def updated(
    baseline: Baseline,
    results: Sequence[ScenarioResult],
    binding: Collection[str],
    suite_ids: Collection[str],
    declared: Collection[str],
) -> Baseline:
    """The baseline with these results in it. Reasons that still apply stay, as do unselected entries."""
    ran = {name: result for result in results for name in (result.id, *result.aliases)}
    groups: dict[tuple[str, str], list[str]] = {}
    for entry in baseline.scenarios:
        for name in entry.ids:
            if name in suite_ids and (name not in ran or ran[name].outcome == entry.outcome):
                groups.setdefault((entry.outcome, entry.reason), []).append(
                    ran[name].id if name in ran else name
                )
    listed_ids = {name for names in groups.values() for name in names}
    absent = {entry.absent: entry for entry in baseline.capabilities if entry.absent not in declared}
    for result in results:
        if result.id not in binding or result.id in listed_ids or result.outcome is Outcome.PASSED:
            continue
        if not result.missing:
            groups.setdefault((result.outcome.value, _first_reason(result)), []).append(result.id)
        elif absent.keys().isdisjoint(result.missing):
            name = broadest(result.missing)
            absent[name] = AbsentCapability(name, "The engine does not declare it.")
    scenarios = [
        {"outcome": outcome, "reason": reason, "ids": ids} for (outcome, reason), ids in groups.items()
    ]
    return replace(
        baseline,
        capabilities=tuple(absent.values()),
        scenarios=msgspec.convert(scenarios, tuple[KnownOutcome, ...]),
    )


def _first_reason(result: ScenarioResult) -> str:
    assert result.finding is not None
    items = listed(mismatch.item for mismatch in result.finding.mismatches)
    words = f"{result.finding.message} {f'See {items}.' if items else ''}"
    return " ".join(printable(without_typography(words)).split()) or "The engine gave no reason."
