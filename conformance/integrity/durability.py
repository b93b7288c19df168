"""A game in a store outlives its process, and two processes cannot both answer one decision."""

from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

from msgspec.structs import replace

from conformance.execution.judgement import RuleBroken
from conformance.execution.session import Session
from conformance.integrity.bench import Bench, lot
from conformance.integrity.recording import RecordedMoment, record
from conformance.integrity.rerun import Rerun
from conformance.model.scenario import Scenario
from conformance.protocol import Attachment, Reply, Verdict
from conformance.transports.jsonrpc import RpcClient


def kill_at_decisions(bench: Bench, source: Scenario) -> int:
    process = bench.process(0)
    moments = record(bench.session, source)
    kills = [moment for moment in moments if moment.reply.pending]
    if not kills:
        return 0
    if not bench.exhaustive:
        kills = [kills[lot(source.id) % len(kills)]]
    game = bench.new_game()
    rerun = _start(process, game, source, "the process killed and started again")
    for moment in rerun.through(moments):
        if any(moment is kill for kill in kills):
            assert isinstance(process.client, RpcClient)
            process.client.kill()
            _take_up(rerun, process, game, moment, "After a kill and a restart")
    return len(kills)


def race_answers(bench: Bench, source: Scenario) -> int:
    processes = bench.process(0), bench.process(1)
    moments = record(bench.session, source)
    if not any(map(_is_answer, moments)):
        return 0
    with ThreadPoolExecutor(len(processes)) as pool:
        # They start side by side, since starting takes longer than all the rest.
        list(pool.map(lambda process: process.hello, processes))
        game = bench.new_game()
        rerun = _start(processes[0], game, source, "each answer sent by two processes at once")
        for previous, moment in zip([moments[0], *moments], moments, strict=False):
            if not _is_answer(moment):
                rerun.send(moment)
                continue
            _take_up(rerun, processes[1], game, previous, "In a second process")
            _race(pool, processes, rerun, moment)
            _take_up(rerun, processes[0], game, moment, "After a race")
    return sum(map(_is_answer, moments))


def _race(
    pool: ThreadPoolExecutor, processes: tuple[Session, ...], rerun: Rerun, moment: RecordedMoment
) -> None:
    answer, line = rerun.aimed(moment), Barrier(len(processes))

    def send(process: Session) -> Reply:
        line.wait()
        return process.ask("answer", answer, len(moment.reply.reactions))

    winners = [reply for reply in pool.map(send, processes) if reply.verdict is Verdict.ACCEPTED]
    if len(winners) != 1:
        raise RuleBroken(
            f"Of two answers sent at once, {'both were' if winners else 'neither was'} accepted {moment}."
        )
    rerun.hold(winners[0], moment, "The answer that won a race had another effect")


def _is_answer(moment: RecordedMoment) -> bool:
    return moment.method == "answer" and moment.reply.verdict is Verdict.ACCEPTED


def _start(process: Session, game: Attachment, source: Scenario, disturbance: str) -> Rerun:
    _ = process.hello
    process.client.call("attach", game)
    return Rerun(process, source.position, disturbance)


def _take_up(rerun: Rerun, process: Session, game: Attachment, moment: RecordedMoment, when: str) -> None:
    reply: Reply = process.client.call("attach", game)
    if reply.verdict is not Verdict.ACCEPTED or not reply.state.seats:
        raise RuleBroken(f"{when} the game was gone from the store {moment}. {reply.reason}".strip())
    reply = replace(reply, state=process.declared_state(reply.state, "attach"))
    rerun.hold(reply, moment, f"{when} the stored game was not the acknowledged one")
