"""The interface of an engine, in process and on the wire."""

from typing import Any, NamedTuple, Protocol

from conformance.protocol.integrity import (
    Attachment,
    BotChoice,
    BotRequest,
    Nothing,
    Quote,
    QuoteRequest,
    Save,
    View,
    Viewer,
)
from conformance.protocol.messages import Act, Amendment, Answer, Declare, Greeting, Hello, Method, Reply
from conformance.protocol.state import Position, State

UNSUPPORTED_CODE = 1


class Unsupported(Exception):
    """The engine cannot do what was asked. On the wire it is the JSON-RPC error `UNSUPPORTED_CODE`."""


class Engine(Protocol):
    """The methods that every engine has. Each optional one takes and returns what `SIGNATURES` lists."""

    def hello(self, greeting: Greeting, /) -> Hello: ...

    def stage(self, position: Position, /) -> State:
        """Drop any game, set up this one, and return it as the engine has it before the phase opens."""

    def act(self, act: Act, /) -> Reply:
        """Play one action with its planned reactions until it settles."""


class Signature(NamedTuple):
    params: type[Any]
    result: type[Any]
    declared_as: Method | None = None


SIGNATURES: dict[str, Signature] = {
    "hello": Signature(Greeting, Hello),
    "stage": Signature(Position, State),
    "act": Signature(Act, Reply),
    "declare": Signature(Declare, Reply, Method.STEPWISE),
    "answer": Signature(Answer, Reply, Method.STEPWISE),
    "amend": Signature(Amendment, Reply, Method.AMEND),
    "view": Signature(Viewer, View, Method.VIEWS),
    "save": Signature(Nothing, Save, Method.SAVES),
    "restore": Signature(Save, Reply, Method.SAVES),
    "attach": Signature(Attachment, Reply, Method.DURABLE),
    "quote": Signature(QuoteRequest, Quote, Method.QUOTES),
    "choose": Signature(BotRequest, BotChoice, Method.BOTS),
}
