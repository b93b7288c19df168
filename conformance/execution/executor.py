"""Playing one scenario on an engine and judging each play. The command and pytest both come here."""

from collections.abc import Sequence

from msgspec.structs import asdict, replace

from conformance.comparison.allowances import is_allowed
from conformance.comparison.arrears import Arrears
from conformance.comparison.conservation import broken_conservation
from conformance.comparison.course import Course
from conformance.comparison.differences import (
    Difference,
    Transition,
    as_mismatches,
    differences,
    ledgers,
)
from conformance.comparison.whole_phase import Carried, floats
from conformance.execution.driver import Driver, fits
from conformance.execution.judgement import Judgement, RuleBroken, judge
from conformance.execution.session import Session, require_places
from conformance.game import Faction
from conformance.model.implied_scope import implied_scope
from conformance.model.ledger import PART_OF, VIEWS, Ledger, covers, enter_view, in_words
from conformance.model.results import (
    ACCEPTED,
    IT_SAID,
    NEVER_ASKED,
    NOT_CONSERVED,
    REFUSED,
    REJECTED,
    Outcome,
    Symptom,
)
from conformance.model.scenario import Acting, Effect, Play, Ruling, Scenario, refuses
from conformance.protocol import (
    Action,
    Decision,
    Finish,
    Reaction,
    Reply,
    State,
    Unsupported,
    Uptake,
    Verdict,
    Viewer,
    kind_of,
)

_ACCEPTANCE = (Verdict.ACCEPTED,)


def execute(scenario: Scenario, session: Session) -> Judgement:
    execution = _Execution(scenario, session)
    judgement = judge(session, scenario.needs, execution.run, lambda: execution.step)
    if judgement.outcome is Outcome.UNSUPPORTED:
        beyond = session.missing(tuple(implied_scope(scenario.needs, scenario.plays)))
        return replace(judgement, missing=judgement.missing + beyond)
    if judgement.finding and (action := execution.action):
        actor = str(getattr(action, "faction", None) or "")
        return replace(judgement, finding=replace(judgement.finding, action=kind_of(action), actor=actor))
    return judgement


class _Execution:
    def __init__(self, scenario: Scenario, session: Session) -> None:
        self.scenario = scenario
        self.session = session
        self.step: int | None = None
        self.action: Action | None = None
        self._notes: list[str] = []
        self._carried = Carried()

    def run(self) -> Judgement:
        driver = Driver(self.session, self.scenario.position)
        self._course = Course(self.scenario.position, driver.reply.state)
        self._arrears = Arrears(self._course)
        plays = self.scenario.plays
        for play in plays:
            self.step, before = play.step, driver.reply.state
            if isinstance(play.deed, Acting):
                self.action = play.deed.action
            reply = driver.perform(play)
            self._course.follow(play, reply)
            # Most plays are passes that change nothing.
            is_idle = play.implicit and reply.verdict is Verdict.ACCEPTED and reply.state == before
            if not is_idle or self._arrears.spice:
                self._judge(play, before, driver)
        if self._arrears.awaits_the_end and not plays[-1].expect.recorded:
            self._collect_arrears(driver, plays[-1].step)
        planned = [plan for play in plays for plan in play.planned if not plan.tried]
        for step in dict.fromkeys(plan.step for plan in driver.plans.open(planned)):
            self._notes.append(f"{NEVER_ASKED}: {self.scenario.steps[step].text}")
        outcome = Outcome.OBSERVED if plays[-1].expect.recorded else Outcome.PASSED
        return Judgement(outcome, notes=tuple(self._notes))

    def _collect_arrears(self, driver: Driver, step: int) -> None:
        """An engine that owes nothing need not be able to end the phase."""
        before = driver.reply.state
        try:
            after = driver.perform(Play(Acting(Finish()), step, implicit=True)).state
        except Unsupported:
            if self._arrears.spice:
                raise
            return
        if fault := self._arrears.unsettled(before, after):
            message = "The state is not as expected, even once the Revival phase has ended."
            raise RuleBroken(message, fault.step or step, as_mismatches([fault]), Symptom.STATE)

    def _judge(self, play: Play, before: State, driver: Driver) -> None:
        reply, expect = driver.reply, play.expect
        transition = Transition(before, reply.state)
        if faults := broken_conservation(transition, self.scenario.position):
            raise RuleBroken(NOT_CONSERVED, play.step, faults, Symptom.NOT_CONSERVED)
        named = [effect.item for effect in expect.named]
        watched = named + self._carried.items + self._arrears.items
        old, new = ledgers(transition, self.session.parts, watched)
        if expect.recorded:
            self._record(reply, old, new)
            return
        for viewer in {item.owner for item in named if PART_OF[item.kind] == VIEWS}:
            enter_view(new, viewer, self.session.client.call("view", Viewer(Faction(viewer))))
        results = _allowing(reply, play)
        for plan, uptake in driver.plans.uptakes:
            if uptake is Uptake.REFUSED and not plan.tried:
                message = f"{REFUSED}.{_said(reply)}"
                raise RuleBroken(message, plan.step, symptom=Symptom.REACTION_REFUSED)
        _judge_decisions(play, reply.pending, driver.decisions)
        self._judge_state(play, results, old, new, reply.state)

    def _differences(self, old: Ledger, new: Ledger, effects: Sequence[Effect]) -> list[Difference]:
        return [found for found in differences(old, new, effects) if not is_allowed(found, self._course)]

    def _judge_state(
        self, play: Play, results: Sequence[Sequence[Effect]], old: Ledger, new: Ledger, state: State
    ) -> None:
        if not play.floating:
            self._carried.settle(old)
        self._arrears.credit(old)
        outcomes = [self._sort_out(self._differences(old, new, result), play, result) for result in results]
        wrong, floating, owed = min(outcomes, key=lambda outcome: len(outcome[0]))
        if wrong:
            require_places(state)
            step = min((fault.step for fault in wrong if fault.step is not None), default=None)
            message = "The state is not as expected."
            if step is None:
                message = f"Something changed that the scenario does not mention{_during(play)}."
            if step is None and all(map(refuses, results)):
                message = "The action was rejected, and yet something changed."
            if len(results) > 1:
                message += f" None of the {len(results)} allowed results came about; this is the nearest."
            raise RuleBroken(
                message, play.step if step is None else step, as_mismatches(wrong), Symptom.STATE
            )
        self._carried.add(floating)
        self._arrears.note(play, owed)

    def _sort_out(
        self, found: list[Difference], play: Play, result: Sequence[Effect]
    ) -> tuple[list[Difference], list[Difference], list[Difference]]:
        """The differences that are wrong, those that float until the phase ends, and those that are owed."""
        wrong: list[Difference] = []
        floating: list[Difference] = []
        owed: list[Difference] = []
        for difference in found:
            if any(covers(item, difference.item) for item in play.expect.unjudged):
                continue
            if floats(difference.item, play, result):
                floating.append(difference)
            else:
                (owed if self._arrears.excuse(difference, result) else wrong).append(difference)
        return wrong, floating, owed

    def _record(self, reply: Reply, old: Ledger, new: Ledger) -> None:
        self._notes.append(f"The action was {reply.verdict}.")
        self._carried.settle(old)
        self._notes += sorted(
            f"{item}: {in_words(was, item)} to {in_words(now, item)}"
            for item, was, now, _ in self._differences(old, new, ())
        )


def _allowing(reply: Reply, play: Play) -> list[tuple[Effect, ...]]:
    """The expected results that go with the engine's verdict."""
    rulings = [next((e for e in result if isinstance(e, Ruling)), None) for result in play.expect.results]
    results = [
        result
        for result, ruling in zip(play.expect.results, rulings, strict=True)
        if reply.verdict in (ruling.verdicts if ruling else _ACCEPTANCE)
    ]
    if results:
        return results
    step = rulings[0].step if rulings[0] else play.step
    if reply.verdict is Verdict.ACCEPTED:
        raise RuleBroken(
            f"{ACCEPTED}.",
            step,
            symptom=Symptom.ACCEPTED,
        )
    message = f"{REJECTED}{_during(play)}.{_said(reply)}"
    raise RuleBroken(message, step, symptom=Symptom.REJECTED)


def _said(reply: Reply) -> str:
    return IT_SAID + reply.reason if reply.reason else ""


def _during(play: Play) -> str:
    if not (play.implicit and isinstance(play.deed, Acting)):
        return ""
    faction = getattr(play.deed.action, "faction", None)
    whose = f" of {faction}" if faction else ""
    return f' (the "{kind_of(play.deed.action)}"{whose} that leads up to this step)'


def _judge_decisions(play: Play, pending: Decision | None, asked: Sequence[Decision]) -> None:
    expect = play.expect
    for question in expect.unasked:
        if decision := next((decision for decision in asked if fits(question, decision)), None):
            raise RuleBroken(f'{decision.owner} was asked about "{decision.topic}".', question.step)
    if expect.awaits and not (pending and fits(expect.awaits, pending)):
        raise RuleBroken(f"{expect.awaits.owner} was never given this choice.", expect.awaits.step)
    for offer in expect.offers:
        if pending and any(_matches(offer.reaction, option) for option in pending.options) != offer.offered:
            message = "This legal answer is not" if offer.offered else "This illegal answer is"
            raise RuleBroken(f"{message} among the options.", offer.step)


def _matches(wanted: Reaction, option: Reaction) -> bool:
    fields = asdict(wanted).items()
    return type(wanted) is type(option) and all(
        value in (None, getattr(option, name)) for name, value in fields
    )
