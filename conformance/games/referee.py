"""Judging one game, an action at a time."""

from collections.abc import Iterable, Iterator, Set
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple

from msgspec.structs import replace

from conformance.comparison.conservation import broken_conservation
from conformance.comparison.course import Course
from conformance.comparison.differences import Difference, Transition, as_mismatches
from conformance.game import Phase
from conformance.games.blame import Blame, Canon, causes_among, strongest
from conformance.games.leeway import Offsets, Standing, offset_of
from conformance.games.record_file import Line
from conformance.games.weighing import Weighed, has_missed_the_storm, taken_early, weigh
from conformance.loading.catalog import Catalog, load_catalog
from conformance.model.ledger import SEATS, Item, Kind
from conformance.model.positions import unknown_place
from conformance.model.results import NOT_CONSERVED, Mismatch, Problem, Symptom
from conformance.model.scenario import Acting, Planned, Play
from conformance.protocol import (
    PARTS,
    Act,
    Action,
    Finish,
    Karama,
    Reaction,
    Reply,
    State,
    Unsupported,
    Uptake,
    Verdict,
    kind_of,
)
from conformance.protocol.following import Possibility
from conformance.protocol.records import RecordEntry, RecordHeader
from conformance.transports.follower import new_follower

_OUT_OF_STEP = "The reference had lost its place in this phase, after an earlier action."
_CUT_SHORT = "The phase was cut short, after the engine had turned down what the reference was waiting for."


class Agreement(NamedTuple):
    """The rules allow what the engine did. If they only leave it open, `open_points` say where."""

    open_points: tuple[str, ...] = ()


class NoCall(NamedTuple):
    """The action is skipped, and counts neither way."""

    reason: str


class Disagreement(NamedTuple):
    """`nearest` is what the reference would have done, and `differences` are from its state."""

    problem: Problem
    nearest: Possibility | None = None
    differences: tuple[Difference, ...] = ()
    blame: Blame = Blame()


Call = Agreement | NoCall | Disagreement


@dataclass
class _PhaseSoFar:
    """`origins` are the actions at which each item went out of step.

    `early` are the reactions that the engine has used and the reference has yet to come to.
    With `lost_place`, what the reference remembers of the phase, such as whose turn it is, may not be so.
    With `held_up`, the engine has turned down an action that the rules may allow.
    """

    tried: list[Action] = field(default_factory=list)
    offsets: Offsets = field(default_factory=dict)
    origins: dict[Item, list[Possibility]] = field(default_factory=dict)
    early: list[Reaction] = field(default_factory=list)
    lost_place: bool = False
    held_up: bool = False


class Referee:
    """After a disagreement the reference takes over the recorded state, and so the game goes on.

    To save time it does not look whether the `settled` claims are exercised. That changes no call.
    """

    def __init__(
        self, header: RecordHeader, catalog: Catalog | None = None, settled: Set[str] = frozenset()
    ) -> None:
        self.follower = new_follower(header, settled)
        self.course = Course(header.position, header.position.state)
        self._canon = Canon(header, catalog or load_catalog())
        self._parts = tuple(part for part in PARTS if part in header.engine.capabilities.parts)
        self._phase = _PhaseSoFar()
        self._broken: set[Mismatch] = set()

    @property
    def exercised(self) -> set[str]:
        return {claim for claim in self.follower.exercised if not self._canon.is_replaced(claim)}

    def judge(self, line: Line) -> Call:
        entry, phase = line.entry, self._phase
        if fault := entry.crash or (unknown_place(line.state) if entry.state else ""):
            return Disagreement(_problem(entry, Symptom.CRASH, fault))
        if entry.verdict is Verdict.UNSUPPORTED:
            phase.held_up = True
            return NoCall(f"The engine does not support it. {entry.reason}".strip())
        planned = tuple(Planned(reaction, tried=True, step=0) for reaction in entry.reactions)
        self.course.reactions.clear()
        self.course.follow(Play(Acting(entry.action), 0, planned), Reply(entry.verdict, line.state))
        phase.tried.append(entry.action)
        lost_place = phase.lost_place
        call = self._follow_or_skip(entry)
        symptom = call.problem.symptom if isinstance(call, Disagreement) else None
        if symptom and lost_place:
            call = NoCall(_OUT_OF_STEP)
        elif symptom is Symptom.ACCEPTED and phase.held_up and isinstance(entry.action, Finish):
            call = NoCall(_CUT_SHORT)
        phase.held_up |= self.course.refused and call != Agreement()
        if isinstance(entry.action, Finish) and not self.course.refused:
            self._phase = _PhaseSoFar()
        if faults := self._newly_broken() if entry.state else ():
            claims = call.blame.claims if isinstance(call, Disagreement) else ()
            problem = _problem(entry, Symptom.NOT_CONSERVED, NOT_CONSERVED, faults)
            return Disagreement(problem, blame=Blame(claims))
        return call

    def _follow_or_skip(self, entry: RecordEntry) -> Call:
        try:
            return self._follow(entry)
        except Unsupported as refusal:
            with suppress(Unsupported):
                self._take_over(entry, keeps_place=False)
            return NoCall(str(refusal))

    def _follow(self, entry: RecordEntry) -> Call:
        if has_missed_the_storm(self.course):
            return Agreement()
        nearest: Weighed | None = None
        tolerated: Weighed | None = None
        phase = self._phase
        for possibility in self._possibilities(entry):
            early = taken_early(possibility, entry, phase.early)
            idle = [reaction for reaction in early if isinstance(reaction, Karama)]
            standing = Standing(self._parts, phase.offsets, phase.tried, idle)
            weighed = weigh(possibility, entry, self.course, standing)
            if weighed.symptom:
                nearest = min(nearest or weighed, weighed, key=lambda each: each.distance)
            elif possibility.reply.verdict is Verdict.REJECTED and not self.course.refused:
                tolerated = tolerated or weighed  # After a forced pass it may be legal, and then counts.
            else:
                # It is illegal only after a forced pass, for which the reference goes on waiting.
                phase.held_up |= self.course.refused and nearest is not None
                self._agree(weighed, early)
                return Agreement()
        if tolerated:
            self._agree(tolerated, phase.early)
            return Agreement()
        assert nearest
        call = self._call(nearest, entry)
        if nearest.possibility.reply.verdict is entry.verdict:
            self.follower.go_on(nearest.possibility, agreed=False)
        wrong, offsets, _ = nearest.comparison
        has_dealt_early = self._has_dealt_early(nearest)
        if (offsets or has_dealt_early) and nearest.symptom is Symptom.STATE and not self.course.refused:
            # Adopting a state that is out of step would have the reference do something twice, or never.
            phase.offsets = offsets | {each.item: offset_of(each) for each in wrong}
            phase.lost_place |= not has_dealt_early
        else:
            self._take_over(entry, keeps_place=nearest.symptom is Symptom.STATE)
        return call

    def _has_dealt_early(self, nearest: Weighed) -> bool:
        """The reference deals the same starting cards when it comes to them, and is then in step again."""
        is_setting_up = self.course.phase is Phase.SET_UP and not isinstance(self.course.action, Finish)
        is_due = any(seat.hand for seat in nearest.possibility.reply.state.seats)
        kinds = {each.item.kind for each in nearest.comparison.wrong}
        return is_setting_up and not is_due and kinds == {Kind.CARD}

    def _possibilities(self, entry: RecordEntry) -> Iterator[Possibility]:
        """An engine that is ahead has had its choices already, and has not heard those that came later."""
        choices = [(*entry.reactions, *self._phase.early)]
        if self._phase.offsets:
            pairs = zip(entry.reactions, entry.uptakes, strict=True)
            heard = [reaction for reaction, uptake in pairs if uptake is not Uptake.NOT_OFFERED]
            choices.append((*heard, *self._phase.early))
        for reactions in dict.fromkeys(choices):
            yield from self.follower.possibilities(Act(entry.action, reactions), self._shown)

    def _call(self, nearest: Weighed, entry: RecordEntry) -> Call:
        assert nearest.symptom
        possibility, wrong = nearest.possibility, nearest.comparison.wrong
        if nearest.symptom is not Symptom.STATE:
            blame = self._canon.blame_verdict(possibility)
        elif possibility.reply.verdict is Verdict.REJECTED:
            blame = Blame()
        else:
            blames = {
                found: self._canon.blame_item(
                    found.item, [*self._phase.origins.get(found.item, ()), possibility]
                )
                for found in causes_among(wrong)
            }
            blame = strongest(blames)
            wrong = [found for found in wrong if blames.get(found, blame).binds_from]
        if blame.binds_from is None:
            return Agreement(blame.claims[:1])
        problem = _problem(entry, nearest.symptom, nearest.detail, as_mismatches(wrong))
        return Disagreement(problem, possibility, tuple(wrong), blame)

    def _agree(self, weighed: Weighed, early: list[Reaction]) -> None:
        phase, (_, offsets, own_parts) = self._phase, weighed.comparison
        is_alike = (weighed.possibility.reply.verdict is Verdict.REJECTED) == self.course.refused
        self.follower.go_on(weighed.possibility, agreed=is_alike)
        for item, offset in offsets.items():
            if item not in phase.offsets or phase.offsets[item] != offset:
                phase.origins.setdefault(item, []).append(weighed.possibility)
        phase.offsets, phase.early = offsets, early if offsets else []
        # While the two are out of step, adopting a part would have the reference do something twice.
        if own_parts and not offsets:
            seats = self.course.after.seats if SEATS in own_parts else ()
            self.follower.take_over(replace(_only(self.course.after, own_parts - {SEATS}), seats=seats))

    def _take_over(self, entry: RecordEntry, *, keeps_place: bool) -> None:
        course, phase = self.course, self._phase
        if course.refused and course.before == course.after:
            return
        self.follower.take_over(self._shown, None if course.refused else entry.action)
        phase.lost_place |= not keeps_place
        phase.offsets, phase.origins, phase.early = {}, {}, []

    @property
    def _shown(self) -> State:
        after = self.course.after
        if len(self._parts) == len(PARTS):
            return after
        return replace(_only(after, self._parts), seats=after.seats)

    def _newly_broken(self) -> tuple[Mismatch, ...]:
        """A piece that has gone stays gone, and is reported once."""
        faults = broken_conservation(Transition(self.course.before, self.course.after), self.course.position)
        new = tuple(fault for fault in faults if fault not in self._broken)
        self._broken.update(new)
        return new


def _only(state: State, parts: Iterable[str]) -> State:
    return State(seats=(), **{part: getattr(state, part) for part in parts})


def _problem(
    entry: RecordEntry, symptom: Symptom, message: str, mismatches: tuple[Mismatch, ...] = ()
) -> Problem:
    actor = str(getattr(entry.action, "faction", None) or "")
    return Problem(message, None, mismatches, "", symptom, kind_of(entry.action), actor)
