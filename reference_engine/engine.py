"""The protocol's methods, on one match at a time."""

from functools import cache

from conformance.game import Faction, Mode, Module, Option, Phase
from conformance.protocol import (
    IMMUNE_POWERS,
    PARTS,
    PROTOCOL_VERSION,
    REACTION_KINDS,
    Act,
    Amendment,
    Answer,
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
    View,
    Viewer,
)
from reference_engine import match, quotes, saves, views
from reference_engine.dispatch import ACTIONS
from reference_engine.match import Match, Played
from reference_engine.staging import game_at, state_of

CAPABILITIES = Capabilities(
    modes=tuple(Mode),
    factions=tuple(Faction),
    phases=tuple(Phase),
    actions=tuple(str(action.__struct_config__.tag) for action in ACTIONS),
    modules=tuple(Module),
    options=tuple(Option),
    reactions=REACTION_KINDS,
    powers=tuple(power for power in Power if power not in IMMUNE_POWERS),
    parts=PARTS,
    methods=(Method.STEPWISE, Method.AMEND, Method.VIEWS, Method.SAVES, Method.QUOTES),
)


class NoGame(RuntimeError):
    """A method that needs a game was called before there was one."""


class ReferenceEngine:
    def __init__(self) -> None:
        self._match: Match | None = None

    @property
    def match(self) -> Match:
        if self._match is None:
            raise NoGame("There is no game yet: stage or restore one first.")
        return self._match

    def hello(self, greeting: Greeting, /) -> Hello:
        return Hello(PROTOCOL_VERSION, "reference", _version(), CAPABILITIES)

    def stage(self, position: Position, /) -> State:
        self._match = match.settled(game_at(position))
        return state_of(self._match.game)

    def act(self, act: Act, /) -> Reply:
        return self._keep(match.act(self.match, act))

    def declare(self, declare: Declare, /) -> Reply:
        return self._keep(match.declare(self.match, declare.action))

    def answer(self, answer: Answer, /) -> Reply:
        return self._keep(match.answer(self.match, answer))

    def amend(self, amendment: Amendment, /) -> Reply:
        return self._keep(match.amend(self.match, amendment))

    def view(self, viewer: Viewer, /) -> View:
        return views.view(self.match.game, self.match.pending, viewer.faction)

    def quote(self, request: QuoteRequest, /) -> Quote:
        return quotes.quote(self.match, request.action)

    def save(self, nothing: Nothing, /) -> Save:
        return Save(saves.encode(self.match))

    def restore(self, save: Save, /) -> Reply:
        return self._keep(match.reply(saves.decode(save.data)))

    def _keep(self, played: Played) -> Reply:
        self._match, reply = played
        return reply


@cache
def _version() -> str:
    from importlib.metadata import version

    return version("dune-conformance")
