"""Playing a variation on an engine, and cutting a failure down to the changes that matter.

None stands for a variation that does not count, for or against the engine.
"""

from contextlib import closing

from msgspec.structs import replace

from conformance.execution.executor import execute
from conformance.execution.judgement import Judgement
from conformance.execution.session import Session
from conformance.model.results import FAILS_ONCE, FAULTS, Outcome
from conformance.model.scenario import Scenario
from conformance.plain_text import count
from conformance.variations.fairness import Examiner, is_fair
from conformance.variations.variation import CHANGES, Variation


def judge_variation(variation: Variation, session: Session) -> Judgement | None:
    playable, varied = _within_reach(variation, session)
    if varied is None:
        return None
    judgement = execute(varied, session)
    if judgement.outcome is Outcome.PASSED:
        return Judgement(Outcome.PASSED)
    return judge_fault(playable, varied, judgement, session, is_vetted=False)


def judge_fault(
    variation: Variation, varied: Scenario, judgement: Judgement, session: Session, *, is_vetted: bool
) -> Judgement | None:
    """Of one that did not pass. One that `is_vetted` is of the covering set, and so known to be fair."""
    if judgement.outcome not in FAULTS or not _passes(variation.written, session):
        return None
    if not (is_vetted or is_fair(variation.written, varied)):
        return None
    return _cut_down(variation, varied, judgement, session)


def judge_each_change(written: Scenario, session: Session) -> Judgement | None:
    """Every change by itself, as far as the first that goes wrong."""
    if not _passes(written, session):
        return None
    passed = 0
    with closing(Examiner(written)) as examiner:
        for variation in (Variation(written, (change,)) for change in CHANGES.values()):
            varied = variation.scenario()
            if varied is None or session.missing(varied.needs) or not examiner.passes(varied):
                continue
            judgement = execute(varied, session)
            if judgement.outcome in FAULTS and examiner.is_fair(varied):
                return _explained(variation, varied, judgement)
            passed += judgement.outcome is Outcome.PASSED
    return Judgement(Outcome.PASSED, notes=(f"{count(passed, 'variation')}.",)) if passed else None


def _passes(written: Scenario, session: Session) -> bool:
    return execute(written, session).outcome is Outcome.PASSED


def _within_reach(variation: Variation, session: Session) -> tuple[Variation, Scenario | None]:
    """Without the changes that need something which the engine does not declare."""
    varied = variation.scenario()
    if varied is None or not session.missing(varied.needs):
        return variation, varied
    kept, varied = Variation(variation.written), None
    for change in variation.changes:
        more = kept.with_changes([change])
        if (scenario := more.scenario()) and not session.missing(scenario.needs):
            kept, varied = more, scenario
    return kept, varied


def _cut_down(variation: Variation, varied: Scenario, judgement: Judgement, session: Session) -> Judgement:
    """An engine that has to be started afresh after each try is spared them."""
    with closing(Examiner(variation.written)) as examiner:
        for change in () if judgement.lost else reversed(variation.changes):
            fewer = variation.without(change)
            scenario = fewer.scenario() if fewer.changes else None
            if scenario is None or session.missing(scenario.needs):
                continue
            again = execute(scenario, session)
            if again.outcome is judgement.outcome and examiner.is_fair(scenario):
                variation, varied, judgement = fewer, scenario, again
    return _explained(variation, varied, judgement)


def _explained(variation: Variation, varied: Scenario, judgement: Judgement) -> Judgement:
    assert judgement.finding
    problem = replace(
        judgement.finding, circumstances=tuple(change.circumstance for change in variation.changes)
    )
    return replace(judgement, finding=problem, notes=(f"{FAILS_ONCE} {variation.words}.",), played=varied)
