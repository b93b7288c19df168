"""Working out the status of each scenario and claim."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from conformance.model.claim import Level, binds
from conformance.model.results import NOT_RUN, ClaimResult, Outcome, Results, ScenarioResult
from conformance.model.status import Status
from conformance.model.verdict import by_claim, decides
from conformance.reporting.scope import outside_scope

_RANK = {status: rank for rank, status in enumerate(Status)}


class ClaimStatus(NamedTuple):
    """`scenarios` are all that name the claim, whether or not they decide it."""

    claim: ClaimResult
    status: Status
    scenarios: Sequence[ScenarioResult]


def status_of(scenario: ScenarioResult, level: Level) -> Status:
    if outside_scope(scenario):
        return Status.OUT_OF_SCOPE
    if scenario.outcome is Outcome.FAILED and not binds(scenario.binds_from, level):
        return Status.DIFFERS
    return Status.UNPROVEN if scenario.unproven else Status(scenario.outcome.value)


def claim_statuses(results: Results) -> list[ClaimStatus]:
    grouped = by_claim(results.scenarios)
    level = results.selection.level
    return [_status(claim, grouped.get(claim.id, ()), level) for claim in results.claims]


def _status(claim: ClaimResult, scenarios: Sequence[ScenarioResult], level: Level) -> ClaimStatus:
    deciding = {status_of(each, level) for each in scenarios if decides(each, claim)}
    return ClaimStatus(claim, _overall(deciding) if deciding else Status.UNTESTED, scenarios)


def tally(statuses: Iterable[Status]) -> dict[Status, int]:
    """The counts that are not zero: passes first, then from the worst."""
    counts = Counter(statuses)
    order = (Status.PASSED, Status.PASSED_IN_SCOPE, *Status)
    return {status: counts[status] for status in order if counts[status]}


def worst_first(scenarios: Iterable[ScenarioResult], level: Level) -> list[ScenarioResult]:
    """What was never run comes after the errors that stopped the run."""
    return sorted(scenarios, key=lambda each: (_RANK[status_of(each, level)], each.finding == NOT_RUN))


def _overall(statuses: set[Status]) -> Status:
    within = statuses - {Status.OUT_OF_SCOPE}
    if within == {Status.PASSED} != statuses:
        return Status.PASSED_IN_SCOPE
    return min(within or statuses, key=_RANK.__getitem__)
