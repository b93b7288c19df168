"""An engine's own undisturbed run of a scenario, which is all that a replay holds it to."""

from collections.abc import Callable
from copy import copy
from typing import Any, NamedTuple

from msgspec import Struct

from conformance.execution.driver import Driver
from conformance.execution.judgement import RuleBroken
from conformance.execution.session import Session
from conformance.game import Faction
from conformance.model.scenario import Play, Scenario
from conformance.protocol import (
    SIGNATURES,
    Act,
    Action,
    Answer,
    Declare,
    Method,
    Reply,
    Unsupported,
    Uptake,
    Verdict,
    kind_of,
)
from conformance.transports.client import Client, EngineError

_PLAYING = frozenset(method for method, signature in SIGNATURES.items() if signature.result is Reply)


class Unplayable(Exception):
    """The engine cannot play the scenario even undisturbed, so a replay of it would show nothing."""


class RecordedMoment(NamedTuple):
    """One request of a play, with the reply before it and its own."""

    play: Play
    method: str
    params: Struct
    before: Reply
    reply: Reply

    @property
    def action(self) -> Action | None:
        return self.params.action if isinstance(self.params, Act | Declare) else None

    @property
    def actors(self) -> set[Faction]:
        """Whose request it is: both sides of a battle, whoever lends a card, and all who react in `act`."""
        deed = self.params if isinstance(self.params, Answer) else self.action
        reactions = self.params.reactions if isinstance(self.params, Act) else ()
        parts = (deed, getattr(deed, "rate_card", None), *getattr(deed, "plans", ()), *reactions)
        return {faction for part in parts if (faction := getattr(part, "faction", None))}

    @property
    def asked(self) -> tuple[Faction, str] | None:
        pending = self.reply.pending
        return (pending.owner, pending.topic) if pending else None

    @property
    def outcome(self) -> tuple[Verdict, tuple[Uptake, ...]]:
        return self.reply.verdict, self.reply.reactions

    def __str__(self) -> str:
        if decision := self.reply.pending:
            return f'at the decision of {decision.owner} on "{decision.topic}"'
        if answered := self.before.pending:
            return f'after the decision of {answered.owner} on "{answered.topic}"'
        return f'after "{kind_of(self.action) if self.action else self.method}"'


# It sees each moment, and may give a reply for play to go on from in place of the moment's own.
Watcher = Callable[[RecordedMoment], Reply | None]


def play_through(
    session: Session, source: Scenario, *, stepwise: bool, watcher: Watcher | None = None
) -> list[RecordedMoment]:
    """It is played `stepwise` only by an engine that can. Any other has a moment for each action."""
    stepwise = stepwise and Method.STEPWISE in session.hello.capabilities.methods
    tapped = copy(session)
    tap = tapped.client = _Tap(session.client, watcher)
    driver = Driver(tapped, source.position, stepwise=stepwise)
    tap.latest = driver.reply
    for tap.play in source.plays:
        driver.perform(tap.play)
    return tap.moments


def record(session: Session, source: Scenario, *, stepwise: bool = True) -> list[RecordedMoment]:
    """Whatever stops this run is for the scenario itself to report."""
    try:
        return play_through(session, source, stepwise=stepwise)
    except (RuleBroken, Unsupported, EngineError) as error:
        if isinstance(error, EngineError) and error.lost:
            raise
        raise Unplayable from error


class _Tap(Client):
    play: Play
    latest: Reply

    def __init__(self, client: Client, watcher: Watcher | None) -> None:
        self.moments: list[RecordedMoment] = []
        self._client = client
        self._watcher = watcher

    def call(self, method: str, params: Struct) -> Any:
        result = self._client.call(method, params)
        if method in _PLAYING:
            self.moments.append(RecordedMoment(self.play, method, params, self.latest, result))
            self.latest = result = (self._watcher and self._watcher(self.moments[-1])) or result
        return result

    def close(self) -> None:
        self._client.close()
