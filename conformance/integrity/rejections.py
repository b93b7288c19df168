"""Requests that must be turned away, slipped in at every step: illegal actions and stale answers."""

from collections.abc import Iterator

from msgspec.structs import replace

from conformance.execution.judgement import RuleBroken
from conformance.game import ARRAKEEN, FORCES_PER_FACTION, KAITAIN, Faction, places_in
from conformance.integrity.bench import Bench
from conformance.integrity.recording import RecordedMoment, Unplayable, record
from conformance.integrity.rerun import Rerun
from conformance.integrity.restores import restored
from conformance.model.scenario import Scenario
from conformance.protocol import (
    Act,
    Action,
    AddTerror,
    Answer,
    Battle,
    Bid,
    CrossShip,
    Declare,
    Forces,
    GiveSpice,
    Method,
    Move,
    PlaceTerror,
    PlayGhola,
    Reply,
    Return,
    Revive,
    ReviveAlly,
    SetPledge,
    Ship,
    Unsupported,
    Verdict,
    kind_of,
)

_TOO_MANY = Forces(FORCES_PER_FACTION + 1)
_TOO_MUCH = 999


def slip_in_illegal_actions(bench: Bench, source: Scenario) -> int:
    session = bench.session
    moments = record(session, source)
    rerun = Rerun(session, source.position, "rejected actions slipped in")
    rejections = 0
    for moment, coming in zip(rerun.through(moments), [*moments[1:], moments[-1]], strict=True):
        action = _spoiled(coming.action, source.position.state.seats[0].faction)
        if kind_of(action) not in session.hello.capabilities.actions:
            continue
        method, request = ("declare", Declare(action)) if moment.reply.pending else ("act", Act(action))
        try:
            reply = session.ask(method, request)
        except Unsupported:
            continue
        if reply.verdict is Verdict.ACCEPTED:
            raise Unplayable  # That is a fault in a rule, and the game has gone elsewhere.
        rerun.hold(reply, moment, f'A rejected "{kind_of(action)}" changed the game')
        rejections += 1
    return rejections


def _spoiled(action: Action | None, anyone: Faction) -> Action:
    """The coming action with one thing wrong, so that an engine gets far with it before it says no."""
    match action:
        case Ship() | Revive() | ReviveAlly() | PlayGhola():
            return replace(action, forces=_TOO_MANY)
        case CrossShip() | Return() | Move() if action.source:
            return replace(action, source=(replace(action.source[0], forces=_TOO_MANY),))
        case Battle(_, (first, second)):
            return replace(action, plans=(first, replace(second, spice=_TOO_MUCH, dial=_TOO_MUCH)))
        case GiveSpice() | SetPledge():
            return replace(action, spice=_TOO_MUCH)
        case Bid():
            return replace(action, spice=0)
        case PlaceTerror() | AddTerror():
            return replace(action, territory=KAITAIN)
    return Ship(getattr(action, "faction", anyone), _TOO_MANY, places_in(ARRAKEEN)[0])


def repeat_answers(bench: Bench, source: Scenario) -> int:
    """Each answer is sent again at once and at every later decision, and the last one to a restored game."""
    session = bench.session
    moments = record(session, source)
    rerun = Rerun(session, source.position, "stale answers slipped in")
    given: list[Answer] = []
    rejections = 0
    for moment in moments:
        if moment.method == "restore":
            given = []  # Ids may have been given out anew.
        elif isinstance(request := rerun.aimed(moment), Answer) and moment.reply.verdict is Verdict.ACCEPTED:
            given.append(request)
        rerun.send(moment)
        for what, answer in _unwanted(given, rerun.reply, source):
            _turn_away(rerun, answer, what, moment)
            rejections += 1
    if given and bench.has(Method.SAVES):
        rerun.reply = restored(session, source.position)
        if rerun.reply.pending is None:
            _turn_away(rerun, given[-1], "an answer that was given before the save", moments[-1])
    return rejections if given else 0


def _unwanted(given: list[Answer], reply: Reply, source: Scenario) -> Iterator[tuple[str, Answer]]:
    pending = reply.pending
    for answer in given[-1:]:
        yield "the same answer a second time", answer
    if pending:
        for answer in given:
            yield "an answer to an earlier decision", Answer(answer.decision, pending.owner)
        other = next(
            seat.faction for seat in source.position.state.seats if seat.faction is not pending.owner
        )
        yield f"an answer from {other}", Answer(pending.id, other)


def _turn_away(rerun: Rerun, answer: Answer, what: str, moment: RecordedMoment) -> None:
    reply = rerun.session.ask("answer", answer, len(answer.reactions))
    if reply.verdict is Verdict.ACCEPTED:
        raise RuleBroken(f"The engine accepted {what} {moment}.")
    rerun.hold(reply, moment, f"Rejecting {what} changed the game")
