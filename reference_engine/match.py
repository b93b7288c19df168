"""Playing actions, whole or step by step. Every function gives a new match and leaves the old one alone."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from conformance.protocol import (
    Act,
    Action,
    Amendment,
    Answer,
    Decision,
    Reaction,
    Unsupported,
    Uptake,
    Verdict,
)
from reference_engine import gaps
from reference_engine.amendments import apply_amendment
from reference_engine.dispatch import play
from reference_engine.errors import Illegal
from reference_engine.game import Game
from reference_engine.questions import Asked
from reference_engine.table import BadAnswer, LostPlace, Pause, PlannedTable, ReplayedTable, Step


class Record(Struct, frozen=True, forbid_unknown_fields=True):
    """All that there is to save. An action under way is continued by replaying it from `settled`."""

    settled: Game
    action: Action | None = None
    steps: tuple[Step, ...] = ()
    waiting: Asked | None = None
    # How many actions have waited for a decision. It keeps decision ids unique.
    paused: int = 0


class Match(Struct, frozen=True):
    """A record, and where it leads: the game as players see it now, and the decision that it waits for."""

    record: Record
    game: Game
    pending: Decision | None = None


class Played(Struct, frozen=True):
    """The match after a request, the verdict on it, and what became of each of its reactions."""

    match: Match
    verdict: Verdict = Verdict.ACCEPTED
    uptakes: Sequence[Uptake] = ()
    reason: str = ""


def settled(game: Game, paused: int = 0) -> Match:
    return Match(Record(game, paused=paused), game)


def resume(record: Record) -> Match:
    if record.action is None:
        return Match(record, record.settled)
    with gaps.overlooked():
        return _replay(record, record.action, _table(record))


def act(match: Match, planned: Act) -> Played:
    """Claims: integrity.rejection"""
    table = PlannedTable(match.game.copy(), planned.reactions)
    try:
        _check_nothing_pending(match)
        play(table, planned.action)
    except (Illegal, Unsupported) as refusal:
        return _refused(match, refusal, table.uptakes)
    return Played(settled(table.game, match.record.paused), uptakes=table.uptakes)


def declare(match: Match, action: Action) -> Played:
    record = Record(match.game, action, paused=match.record.paused + 1)
    try:
        _check_nothing_pending(match)
        return Played(_replay(record, action, _table(record)))
    except (Illegal, Unsupported) as refusal:
        return _refused(match, refusal)


def answer(match: Match, given: Answer) -> Played:
    """Claims: integrity.stale, integrity.tampered-choice, integrity.no-replay"""
    unheard = [Uptake.NOT_OFFERED] * len(given.reactions)
    if match.record.action is None or match.pending is None or given.decision != match.pending.id:
        return Played(match, Verdict.REJECTED, unheard, "That decision is not pending.")
    if given.faction is not match.pending.owner:
        return Played(
            match, Verdict.REJECTED, unheard, f"That decision is for {match.pending.owner} to make."
        )
    record = replace(_with_step(match.record, reactions=given.reactions), waiting=None)
    table = _table(record)
    try:
        return Played(_replay(record, match.record.action, table), uptakes=table.uptakes)
    except BadAnswer as refusal:
        return _refused(match, refusal, table.uptakes)
    except (Illegal, Unsupported) as refusal:
        return _refused(settled(_taken_back(record), record.paused), refusal, table.uptakes)


def _with_step(
    record: Record, reactions: tuple[Reaction, ...] = (), amendment: Amendment | None = None
) -> Record:
    assert record.waiting
    return replace(record, steps=(*record.steps, Step(record.waiting, reactions, amendment)))


def _taken_back(record: Record) -> Game:
    """The game without the action. Amendments were no part of it, and stay unless they built on it."""
    game = record.settled.copy()
    try:
        for step in record.steps:
            if step.amendment:
                apply_amendment(game, step.amendment)
    except Illegal:
        return record.settled
    return game


def amend(match: Match, amendment: Amendment) -> Played:
    """Claims: integrity.restore-rechecks"""
    game = match.game.copy()
    try:
        apply_amendment(game, amendment)
    except Illegal as refusal:
        return _refused(match, refusal)
    if match.pending is None:
        return Played(settled(game, match.record.paused))
    return Played(resume(_with_step(match.record, amendment=amendment)))


def _refused(match: Match, refusal: Exception, uptakes: Sequence[Uptake] = ()) -> Played:
    verdict = Verdict.UNSUPPORTED if isinstance(refusal, Unsupported) else Verdict.REJECTED
    return Played(match, verdict, uptakes, str(refusal))


def _check_nothing_pending(match: Match) -> None:
    if match.pending:
        raise Illegal(f"The game is waiting for {match.pending.owner} to decide.")


def _table(record: Record) -> ReplayedTable:
    return ReplayedTable(record.settled.copy(), record.steps, record.waiting)


def _replay(record: Record, action: Action, table: ReplayedTable) -> Match:
    try:
        play(table, action)
    except Pause as pause:
        answered = sum(step.amendment is None for step in record.steps)
        named = replace(record, steps=tuple(table.taken), waiting=pause.asked)
        return Match(named, table.game, pause.decision(f"{record.paused}.{answered + 1}"))
    if lost := table.expected:
        raise LostPlace(f"the rules no longer ask {lost.owner or 'anyone'} about {lost.topic or 'it'}.")
    return settled(table.game, record.paused if record.steps else record.paused - 1)
