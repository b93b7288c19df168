"""What changed between two results."""

from collections import defaultdict
from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from msgspec.structs import replace

from conformance.findings.finding import findings_of
from conformance.findings.pin import pin_of
from conformance.findings.unproven import unproven
from conformance.model.claim import Level, binds
from conformance.model.results import (
    FAULTS,
    NOT_RUN,
    VARIED,
    Finding,
    Outcome,
    Results,
    ScenarioResult,
    written_id,
)
from conformance.model.verdict import worst


class ChangeKind(StrEnum):
    APPEARED = "appeared"
    VANISHED = "vanished"
    CHANGED = "changed"
    MENDED = "mended"
    DIFFERENT = "fails differently"
    UNMASKED = "was never proven"
    BROKE = "broke"


class ResultChange(NamedTuple):
    """`before` or `after` is null where that result does not hold the scenario."""

    kind: ChangeKind
    before: ScenarioResult | None
    after: ScenarioResult | None
    regression: bool = False

    @property
    def scenario(self) -> ScenarioResult:
        """As it was last seen."""
        last = self.after or self.before
        assert last
        return last


class Changed(NamedTuple):
    """Changes of one kind within one finding, or within none. A `new` finding has no older failure."""

    kind: ChangeKind
    finding: Finding | None
    changes: list[ResultChange]
    new: bool


def changes(old: Results, new: Results, level: Level) -> list[ResultChange]:
    unmatched = {scenario.id: scenario for scenario in old.scenarios}
    # An id is matched before any alias, since a new scenario may have taken a renamed one's id.
    earlier = {each.id: unmatched.pop(each.id) for each in new.scenarios if each.id in unmatched}
    for now in new.scenarios:
        if now.id not in earlier and (alias := next((name for name in now.aliases if name in unmatched), "")):
            earlier[now.id] = unmatched.pop(alias)
    doubtful = _unproven(earlier, new)
    found = []
    for now in new.scenarios:
        if now.id not in earlier and _is_a_passed_variation(now):
            continue
        if (was := earlier.get(now.id)) is None:
            # Games name a disagreement only once they have met it.
            is_new_fault = bool(new.games) and now.outcome in FAULTS and binds(now.binds_from, level)
            found.append(ResultChange(ChangeKind.APPEARED, None, now, is_new_fault))
        elif kind := _kind(was, now, now.id in doubtful):
            found.append(
                ResultChange(kind, was, now, kind is ChangeKind.BROKE and binds(now.binds_from, level))
            )

    # A gate must not turn green because less was run. Only a new suite may retire a scenario.
    retired = new.suite != old.suite and new.complete and _filters(new) == _filters(old)
    retired |= bool(new.games) and new.complete  # Which claims games meet is a matter of chance.
    failing = {each.id for each in new.scenarios if each.outcome is not Outcome.PASSED}
    # A scenario that does not pass stands for its variations.
    for was in (each for each in unmatched.values() if written_id(each.id) not in failing):
        lost = was.outcome is Outcome.PASSED and binds(was.binds_from, level) and not retired
        found.append(ResultChange(ChangeKind.VANISHED, was, None, lost and not was.unproven))
    return found


def by_finding(found: Iterable[ResultChange], old: Results, new: Results) -> list[Changed]:
    """A change goes with its scenario's newer finding, or else with its older one. Regressions come first."""
    then, now = ({name: each for each in findings_of(run) for name in each.scenarios} for run in (old, new))
    older = then.keys() | {each.id for each in new.scenarios if not then.keys().isdisjoint(each.aliases)}
    groups: dict[tuple[ChangeKind, Finding | None], list[ResultChange]] = defaultdict(list)
    for change in found:
        finding = now.get(change.after.id) if change.after else None
        groups[change.kind, finding or (then.get(change.before.id) if change.before else None)].append(change)
    changed = [
        Changed(kind, finding, alike, finding is not None and older.isdisjoint(finding.scenarios))
        for (kind, finding), alike in groups.items()
    ]
    for each in changed:
        each.changes.sort(key=lambda change: not change.regression)
    return sorted(changed, key=lambda each: (not each.changes[0].regression, -len(each.changes)))


def _is_a_passed_variation(scenario: ScenarioResult) -> bool:
    return VARIED in scenario.id and scenario.outcome is Outcome.PASSED


def _unproven(earlier: dict[str, ScenarioResult], new: Results) -> set[str]:
    """By their newer ids. Results of 1.0.0 name no twins, so they borrow those of the newer run."""
    borrowing = [
        replace(was, id=now.id, twins=() if was.twins else now.twins, twin_action=now.twin_action)
        for now in new.scenarios
        if (was := earlier.get(now.id))
    ]
    return unproven(borrowing) | {name for name, was in earlier.items() if was.unproven}


def _kind(was: ScenarioResult, now: ScenarioResult, was_unproven: bool) -> ChangeKind | None:
    if was.outcome in FAULTS and now.outcome in FAULTS and now.finding != NOT_RUN:
        return ChangeKind.DIFFERENT if pin_of(was) != pin_of(now) else None
    if was.outcome is now.outcome:
        return ChangeKind.CHANGED if now.outcome is Outcome.OBSERVED and was.notes != now.notes else None
    if now.outcome is Outcome.PASSED:
        return ChangeKind.MENDED
    if worst((was, now)) is not now.outcome:
        return ChangeKind.CHANGED
    return ChangeKind.UNMASKED if was_unproven else ChangeKind.BROKE


def _filters(results: Results) -> object:
    selection = results.selection
    lists = (selection.paths, selection.claims, selection.areas, selection.books, selection.scenarios)
    return selection.tags, selection.shard, selection.failed, [set(names) for names in lists]
