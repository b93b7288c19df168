"""Which passed rejections prove nothing, since the engine does not accept their legal twins either."""

from collections.abc import Sequence

from conformance.model.results import Outcome, ScenarioResult, Symptom

_NOT_ACCEPTED = (Symptom.REJECTED, Symptom.REACTION_REFUSED, Symptom.CRASH)


def unproven(scenarios: Sequence[ScenarioResult]) -> set[str]:
    """The ids of those of which some twin was tried, and none accepted."""
    by_id = {each.id: each for each in scenarios}
    return {
        each.id
        for each in scenarios
        if each.outcome is Outcome.PASSED
        and {_accepted(by_id[twin], each.twin_action) for twin in each.twins if twin in by_id} - {None}
        == {False}
    }


def _accepted(twin: ScenarioResult, action: str) -> bool | None:
    """Null where the twin was not played, or went wrong at another action. A wrong result was accepted."""
    if twin.outcome is Outcome.PASSED:
        return True
    from conformance.findings.evidence import evidence_of  # A run that passes is spared its patterns.

    evidence = evidence_of(twin)
    if evidence is None or evidence.problem.step is None:
        return None
    if action and evidence.problem.action not in ("", action):
        return None
    return evidence.symptom not in _NOT_ACCEPTED
