"""Pausing a game, saving it and taking it up again change nothing."""

from msgspec.structs import replace

from conformance.execution.judgement import RuleBroken
from conformance.execution.session import Session
from conformance.execution.stepwise import stands
from conformance.integrity.bench import Bench
from conformance.integrity.recording import RecordedMoment, play_through, record
from conformance.integrity.rerun import require_same
from conformance.model.scenario import Scenario
from conformance.protocol import Nothing, Position, Reply, Unsupported, Verdict


def restore_throughout(bench: Bench, source: Scenario) -> int:
    """Save and restore between the scenario's own actions and, in stepwise play, at every decision.

    Each play must end where `act` does. If one does not, the scenario is played once more without restores,
    to tell whether they or stepwise play itself are to blame.
    """
    session, restores = bench.session, 0

    def restore(moment: RecordedMoment) -> Reply | None:
        nonlocal restores
        pending = moment.reply.pending
        between = not moment.play.implicit and moment.play is not source.plays[-1]
        only_chance = moment.play is source.plays[-1] and not restores
        if _is_turned_away(moment) or not (pending or between or only_chance):
            return None
        reply = restored(session, source.position)
        require_same(session, moment, reply, "Saving and restoring changed the game", verdict=False)
        restores += 1
        return replace(moment.reply, pending=reply.pending)

    whole = record(session, source, stepwise=False)
    try:
        disturbed = play_through(session, source, stepwise=True, watcher=restore)
    except Unsupported:
        record(session, source)  # If it is the play that is unsupported and not the save, leave it out.
        raise
    try:
        _require_alike(session, _ends(whole), _ends(disturbed), "Stepwise play did not end where `act` does")
    except RuleBroken:
        undisturbed = play_through(session, source, stepwise=True)
        _require_alike(session, undisturbed, disturbed, "After a restore, play went another way")
        # A choice that cannot be declined and is not planned is the engine's to make in `act`.
        if not any(_is_turned_away(m) and m.reply.pending and m.reply.pending.required for m in undisturbed):
            raise
    return restores


def restored(session: Session, position: Position) -> Reply:
    """Staging in between leaves the engine nothing to go by but the save."""
    save = session.client.call("save", Nothing())
    session.client.call("stage", position)
    reply = session.ask("restore", save)
    if reply.verdict is not Verdict.ACCEPTED:
        raise RuleBroken(f"The engine would not restore its own save. {reply.reason}".strip())
    return reply


def _require_alike(
    session: Session, expected: list[RecordedMoment], actual: list[RecordedMoment], fault: str
) -> None:
    for moment, other in zip(expected, actual, strict=False):
        require_same(session, moment, other.reply, fault, verdict=True)


def _ends(moments: list[RecordedMoment]) -> list[RecordedMoment]:
    return list({id(moment.play): moment for moment in moments}.values())


def _is_turned_away(moment: RecordedMoment) -> bool:
    return moment.before.pending is not None and stands(moment.before.pending, moment.reply)
