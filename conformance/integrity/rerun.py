"""Sending a recorded run again, so that a check can disturb it and see that nothing comes out otherwise."""

from collections.abc import Iterable, Iterator

from msgspec import Struct
from msgspec.structs import replace

from conformance.comparison.differences import as_mismatches, state_differences
from conformance.execution.judgement import RuleBroken
from conformance.execution.session import Session
from conformance.integrity.recording import RecordedMoment
from conformance.model.results import Mismatch
from conformance.plain_text import count
from conformance.protocol import Answer, Decision, Position, Reply, Verdict


class Rerun:
    """`reply` is the latest, and `disturbance` says in words what the check does to the game."""

    def __init__(self, session: Session, position: Position, disturbance: str) -> None:
        self.session = session
        self.reply = Reply(Verdict.ACCEPTED, session.stage(position))
        self._disturbance = disturbance

    def through(self, moments: Iterable[RecordedMoment]) -> Iterator[RecordedMoment]:
        """Each moment, once it has been sent."""
        for moment in moments:
            self.send(moment)
            yield moment

    def send(self, moment: RecordedMoment) -> None:
        reply = self.session.ask(moment.method, self.aimed(moment), len(moment.reply.reactions))
        self.hold(reply, moment, f"With {self._disturbance}, play went another way", verdict=True)

    def aimed(self, moment: RecordedMoment) -> Struct:
        """The moment's request, for the id that the pending decision has this time."""
        request, pending = moment.params, self.reply.pending
        return replace(request, decision=pending.id) if pending and isinstance(request, Answer) else request

    def hold(self, reply: Reply, moment: RecordedMoment, fault: str, *, verdict: bool = False) -> None:
        """The game must be as it was at that moment of the undisturbed run."""
        require_same(self.session, moment, reply, fault, verdict=verdict)
        self.reply = reply


def require_same(
    session: Session, moment: RecordedMoment, reply: Reply, fault: str, *, verdict: bool
) -> None:
    expected = moment.reply
    if reply == expected:
        return
    found = list(as_mismatches(state_differences(expected.state, reply.state, session.parts)))
    if verdict and reply.verdict is not expected.verdict:
        found.insert(0, Mismatch("the verdict", expected.verdict, reply.verdict))
    if _substance(reply.pending) != _substance(expected.pending):
        found.insert(0, Mismatch("the pending decision", awaited(expected.pending), awaited(reply.pending)))
    if found:
        raise RuleBroken(f"{fault} {moment}.", mismatches=tuple(found))


def awaited(decision: Decision | None) -> str:
    if decision is None:
        return "none"
    return f'{decision.owner} on "{decision.topic}", with {count(len(decision.options), "option")}'


def _substance(decision: Decision | None) -> object:
    return decision and (decision.owner, decision.topic, decision.required, frozenset(decision.options))
