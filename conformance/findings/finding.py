"""The findings of a run. Grouping is slow to import, and a run without a fault needs none."""

from collections.abc import Sequence

from conformance.model.claim import Level
from conformance.model.results import FAULTS, ClaimResult, Finding, Results, ScenarioResult


def findings_of(results: Results) -> tuple[Finding, ...]:
    """Those that the results hold. For results of 1.0.0 they are worked out now."""
    return results.findings or find(results.scenarios, results.claims, results.selection.level)


def find(
    scenarios: Sequence[ScenarioResult], claims: Sequence[ClaimResult], level: Level
) -> tuple[Finding, ...]:
    """The worst first. Every failure and error is in exactly one, unless its scenario was never run."""
    if not any(scenario.outcome in FAULTS for scenario in scenarios):
        return ()
    from conformance.findings.ranking import ranked

    return ranked(scenarios, claims, level)
