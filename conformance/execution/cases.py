"""The units that a run is made of."""

from collections.abc import Callable
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from conformance.execution.executor import execute
from conformance.execution.judgement import Judgement
from conformance.execution.session import Session
from conformance.game import Book
from conformance.model.results import NOT_RUN, SET_ASIDE, Mismatch, Outcome, Problem, ScenarioResult
from conformance.model.scenario import Scenario
from conformance.model.start import start_of
from conformance.protocol import Position

_LONGEST_VALUE = 500


class Case(Struct, frozen=True):
    """A scenario, a variation or a replay. `unrun` is the result that it has until it is run."""

    unrun: ScenarioResult
    tags: tuple[str, ...]
    needs: tuple[str, ...]
    judge: Callable[[Session], Judgement]
    position: Position | None = None

    @property
    def id(self) -> str:
        return self.unrun.id

    @property
    def aliases(self) -> tuple[str, ...]:
        return self.unrun.aliases

    @property
    def claims(self) -> tuple[str, ...]:
        return self.unrun.claims

    @property
    def book(self) -> Book:
        return self.unrun.book

    def run(self, session: Session) -> ScenarioResult:
        if session.given_up:
            return self.unrun
        session.client.scenario = self.id
        judgement = self.judge(session)
        # A scenario that was never sent is no sign of life.
        if not judgement.missing and judgement.finding is not SET_ASIDE:
            session.losses_in_a_row = session.losses_in_a_row + 1 if judgement.lost else 0
        hide = session.client.redactor.text
        drawn = judgement.outcome not in (Outcome.PASSED, Outcome.UNSUPPORTED)
        position = judgement.played.position if judgement.played else self.position
        return replace(
            self.unrun,
            start=start_of(position) if drawn and position else None,
            book=judgement.played.book if judgement.played else self.book,
            outcome=judgement.outcome,
            finding=_fit_to_show(judgement.finding, hide) if judgement.finding else None,
            missing=judgement.missing,
            notes=tuple(map(hide, judgement.notes)),
        )


def _fit_to_show(finding: Problem, hide: Callable[[str], str]) -> Problem:
    mismatches = tuple(
        Mismatch(hide(each.item), hide(each.expected)[:_LONGEST_VALUE], hide(each.actual)[:_LONGEST_VALUE])
        for each in finding.mismatches
    )
    return replace(finding, message=hide(finding.message), mismatches=mismatches, stderr=hide(finding.stderr))


def case_of(scenario: Scenario) -> Case:
    unrun = ScenarioResult(
        id=scenario.id,
        claims=scenario.claims,
        rests_on=scenario.rests_on,
        outcome=Outcome.ERROR,
        binds_from=scenario.binds_from,
        name=scenario.name,
        file=scenario.file,
        line=scenario.line,
        shipped=scenario.shipped,
        steps=scenario.steps,
        aliases=scenario.aliases,
        finding=NOT_RUN,
        book=scenario.book,
    )
    return Case(unrun, scenario.tags, scenario.needs, partial(execute, scenario), scenario.position)
