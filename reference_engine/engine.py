"""The protocol's methods, on one match at a time. One that most runs never call imports what it needs."""

from pathlib import Path
from typing import TYPE_CHECKING

from conformance import __version__
from conformance.game import Card, Faction, Mode, Module, Option, Phase, Skill
from conformance.protocol import (
    ACTION_KINDS,
    IMMUNE_POWERS,
    PARTS,
    PROTOCOL_VERSION,
    REACTION_KINDS,
    Act,
    Amendment,
    Answer,
    Attachment,
    BotChoice,
    BotRequest,
    Capabilities,
    Declare,
    Greeting,
    Hello,
    Method,
    Nothing,
    Position,
    Power,
    Quote,
    QuoteRequest,
    Reply,
    Save,
    State,
    Unsupported,
    Verdict,
    View,
    Viewer,
)
from conformance.protocol.additions import additions
from reference_engine import match
from reference_engine.bots import PROFILES
from reference_engine.game import Game
from reference_engine.match import Match, Played
from reference_engine.reporter import Reporter
from reference_engine.staging import game_at
from reference_engine.storage import Storage

if TYPE_CHECKING:
    from reference_engine.store import Store

CAPABILITIES = Capabilities(
    modes=tuple(Mode),
    factions=tuple(Faction),
    phases=tuple(Phase),
    actions=ACTION_KINDS,
    modules=tuple(Module),
    options=tuple(option for option in Option if option is not Option.LANDSRAAD),
    reactions=REACTION_KINDS,
    powers=tuple(power for power in Power if power not in IMMUNE_POWERS),
    parts=PARTS,
    methods=tuple(Method),
    bots=tuple(PROFILES),
    cards=tuple(Card),
    skills=tuple(Skill),
    additions=additions(),
)


class ReferenceEngine:
    def __init__(self) -> None:
        self._storage = Storage()
        self._store: Store | None = None
        self._reporter = Reporter()

    @property
    def match(self) -> Match:
        return self._storage.match()

    def hello(self, greeting: Greeting, /) -> Hello:
        return Hello(PROTOCOL_VERSION, "reference", __version__, CAPABILITIES)

    def stage(self, position: Position, /) -> State:
        game = game_at(position)
        self._storage.put(match.settled(game))
        self._reporter = Reporter()
        return self._state_of(game)

    def act(self, act: Act, /) -> Reply:
        return self._reply(self._storage.play(lambda now: match.act(now, act)))

    def declare(self, declare: Declare, /) -> Reply:
        return self._reply(self._storage.play(lambda now: match.declare(now, declare.action)))

    def answer(self, answer: Answer, /) -> Reply:
        return self._reply(self._storage.play(lambda now: match.answer(now, answer)))

    def amend(self, amendment: Amendment, /) -> Reply:
        return self._reply(self._storage.play(lambda now: match.amend(now, amendment)))

    def view(self, viewer: Viewer, /) -> View:
        from reference_engine import views

        now = self.match
        if viewer.faction not in now.game.factions:
            raise Unsupported(f"{viewer.faction} has no seat in this game.")
        return views.view(now.game, now.pending, viewer.faction)

    def quote(self, request: QuoteRequest, /) -> Quote:
        from reference_engine import quotes

        return quotes.quote(self.match, request.action)

    def choose(self, request: BotRequest, /) -> BotChoice:
        from reference_engine.bots.choice import choose

        return choose(self.match, request)

    def save(self, nothing: Nothing, /) -> Save:
        from reference_engine import saves

        return Save(saves.encode(self.match))

    def restore(self, save: Save, /) -> Reply:
        from reference_engine import saves

        restored = saves.decode(save.data)
        reply = self._reply(Played(restored))
        self._storage.put(restored)
        return reply

    def attach(self, attachment: Attachment, /) -> Reply:
        from reference_engine.durable_storage import DurableStorage
        from reference_engine.store import Store

        path = Path(attachment.store)
        store = self._store if self._store and self._store.path == path else Store(path)
        storage = DurableStorage(store, attachment.game)
        found = storage.latest()
        self._storage, self._store = storage, store
        return self._reply(Played(found)) if found else Reply(Verdict.ACCEPTED, State(seats=()))

    def _reply(self, played: Played) -> Reply:
        state = self._state_of(played.match.game)
        return Reply(played.verdict, state, tuple(played.uptakes), played.reason, played.match.pending)

    def _state_of(self, game: Game) -> State:
        return self._reporter.state_of(game)
