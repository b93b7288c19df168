"""Pausing a game, saving it and taking it up again change nothing."""

from conformance.integrity.bench import Bench
from conformance.integrity.recording import Moment, Unplayable, play_through, record
from conformance.integrity.rerun import Rerun, require_same
from conformance.model.scenario import Scenario
from conformance.protocol import Nothing, Position, Reply, Unsupported, Verdict
from conformance.running.judgement import RuleBroken
from conformance.running.session import Session
from conformance.running.stepwise import stands


def restore_throughout(bench: Bench, source: Scenario) -> int:
    """At every decision, and between the scenario's own actions, where what may happen once is at stake."""
    session = bench.session
    moments = record(session, source)
    rerun = Rerun(session, source.position, "the game saved and restored on the way")
    restores = 0
    for moment in rerun.through(moments):
        if moment.reply.pending or not moment.play.implicit:
            rerun.hold(restored(session, source.position), moment, "Saving and restoring changed the game")
            restores += 1
    return restores


def restored(session: Session, position: Position) -> Reply:
    """Staging in between leaves the engine nothing to go by but the save."""
    save = session.client.call("save", Nothing())
    session.client.call("stage", position)
    reply = session.ask("restore", save)
    if reply.verdict is not Verdict.ACCEPTED:
        raise RuleBroken(f"The engine would not restore its own save. {reply.reason}".strip())
    return reply


def stepwise_as_act(bench: Bench, source: Scenario) -> int:
    session = bench.session
    whole = _ends(record(session, source, stepwise=False))
    try:
        steps = play_through(session, source, stepwise=True)
    except Unsupported as error:
        raise Unplayable from error
    # A choice that cannot be declined and is not planned is the engine's to make in `act`.
    if any(map(_left_to_the_engine, steps)):
        return 0
    for ended, stepped in zip(whole, _ends(steps), strict=True):
        require_same(
            session, ended, stepped.reply, "Stepwise play did not end where `act` does", verdict=True
        )
    return len(whole)


def _ends(moments: list[Moment]) -> list[Moment]:
    return list({id(moment.play): moment for moment in moments}.values())


def _left_to_the_engine(moment: Moment) -> bool:
    decision = moment.before.pending
    return decision is not None and decision.required and stands(decision, moment.reply)
