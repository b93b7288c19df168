"""Playing a case on the reference engine, to see what its last action does."""

from functools import lru_cache
from typing import NamedTuple

from conformance.fuzzing.case import PLAYED_OUT, Case
from conformance.fuzzing.dice import Unfit
from conformance.fuzzing.effects import Effects
from conformance.loading.catalog import Catalog
from conformance.model.errors import InputError
from conformance.model.scenario import Scenario
from conformance.protocol import State, Unsupported, Uptake, Verdict
from conformance.running.performer import Performer
from conformance.running.session import Session

# Shrinking draws the same beginnings again and again.
_REMEMBERED = 512


class Rehearsed(NamedTuple):
    """`used` indexes the reactions that were planned for the action."""

    accepted: bool
    used: tuple[int, ...]
    effects: Effects
    after: State


class Rehearsal:
    def __init__(self, reference: Session, catalog: Catalog) -> None:
        self.reference = reference
        self.catalog = catalog
        self.compile = lru_cache(_REMEMBERED)(self._compile)
        self.play = lru_cache(_REMEMBERED)(self._play)

    def _compile(self, case: Case) -> Scenario:
        try:
            return case.compile(self.catalog)
        except InputError as error:
            raise Unfit(error.message) from error

    def _play(self, case: Case, income_due: bool) -> Rehearsed:
        """From the start, since a later step can change what is sent with an earlier one."""
        scenario, turn = self._compile(case), case.turns[-1]
        last = scenario.plays[-1]
        own = Effects()
        automatic = own if turn.action == PLAYED_OUT else Effects()
        try:
            performer = Performer(self.reference, scenario.position)
            for play in scenario.plays:
                before = performer.reply.state
                reply = performer.perform(play)
                if play.implicit and reply.verdict is not Verdict.ACCEPTED:
                    raise Unfit(reply.reason)
                if play.implicit or play is last:
                    (automatic if play.implicit else own).add(before, reply.state)
        except Unsupported as refusal:
            raise Unfit(str(refusal)) from refusal
        if automatic and not income_due:
            raise Unfit("Turn order changed something that no step could name.")
        used = {plan.step for plan, uptake in performer.plans.uptakes if uptake is Uptake.USED}
        indices = tuple(index for index, plan in enumerate(last.planned) if plan.step in used)
        return Rehearsed(reply.verdict is Verdict.ACCEPTED, indices, own, reply.state)
