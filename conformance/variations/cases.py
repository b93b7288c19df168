"""The variations of a run, as cases beside their written scenarios."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial

from msgspec.structs import replace

from conformance.execution.cases import Case, case_of
from conformance.execution.executor import execute
from conformance.execution.judgement import Judgement, judge
from conformance.execution.session import Session
from conformance.game import Book
from conformance.loading.tags import VARIATION
from conformance.model.results import SET_ASIDE, VARIED, Outcome, ScenarioResult, Selection, written_id
from conformance.model.scenario import Scenario
from conformance.variations.change import EACH, can_vary
from conformance.variations.covering_set import vetted_changes
from conformance.variations.prepared import book_of, prepared

# It gives None for a variation that does not count.
_Check = Callable[[Session], Judgement | None]
_NOT_COUNTED = Judgement(Outcome.UNSUPPORTED, SET_ASIDE)


def variations_of(scenarios: Iterable[Scenario], selection: Selection) -> Iterator[Case]:
    """The covering set, any other that the selection names, and in an exhaustive run each single change."""
    asked = [name.partition(VARIED) for name in selection.scenarios if VARIED in name and "*" not in name]
    for written in filter(can_vary, scenarios):
        vetted = vetted_changes(written.id)
        named = [changes for name, _, changes in asked if name == written.id]
        for changes in dict.fromkeys([*vetted, *named, *[EACH] * selection.exhaustive]):
            yield _vetted(written, changes) if changes in vetted else variation_case(written, changes)


def _vetted(written: Scenario, changes: str) -> Case:
    book = book_of(written, changes)
    return _case(written, f"{written.id}{VARIED}{changes}", book, partial(_judge_vetted, written, changes))


def _judge_vetted(written: Scenario, changes: str, session: Session) -> Judgement | None:
    """Nearly all pass as they are prepared. Only the others have to be taken apart into their changes."""
    varied = prepared(written, changes)
    judgement = execute(varied, session) if varied and not session.missing(varied.needs) else None
    if judgement and judgement.outcome is Outcome.PASSED:
        return Judgement(Outcome.PASSED)
    from conformance.variations.judging import judge_fault, judge_variation
    from conformance.variations.variation import Variation

    variation = Variation.named(written, changes)
    if varied and judgement:
        return judge_fault(variation, varied, judgement, session, is_vetted=True)
    return judge_variation(variation, session)


def variation_case(written: Scenario, changes: str) -> Case:
    """Of one that is not known to be fair."""
    from conformance.variations.judging import judge_each_change, judge_variation
    from conformance.variations.variation import Variation

    if changes == EACH:
        return _case(
            written, f"{written.id}{VARIED}{EACH}", written.book, partial(judge_each_change, written)
        )
    variation = Variation.named(written, changes)
    return _case(written, variation.id, variation.book, partial(judge_variation, variation))


def _case(written: Scenario, name: str, book: Book, check: _Check) -> Case:
    case = case_of(written)
    unrun = replace(case.unrun, id=name, aliases=(), book=book)
    needs = written.needs if book is written.book else (*written.needs, f"book:{book}")
    return replace(case, unrun=unrun, tags=(*case.tags, VARIATION), judge=partial(_judge, needs, check))


def _judge(needs: tuple[str, ...], check: _Check, session: Session) -> Judgement:
    judgement = judge(session, needs, lambda: check(session) or _NOT_COUNTED)
    return _NOT_COUNTED if judgement.missing else judgement


def counted(results: Sequence[ScenarioResult]) -> list[ScenarioResult]:
    """A variation counts only where its written scenario passes. A pass is kept without its steps."""
    unpassed = {each.id for each in results if each.outcome is not Outcome.PASSED}
    return [
        replace(each, steps=()) if VARIED in each.id and each.outcome is Outcome.PASSED else each
        for each in results
        if VARIED not in each.id or (each.finding != SET_ASIDE and written_id(each.id) not in unpassed)
    ]
