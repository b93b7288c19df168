"""A conversation with one engine: the handshake, and calls whose replies must make sense."""

from collections.abc import Callable, Iterator
from functools import cached_property
from operator import attrgetter

from msgspec import Struct
from msgspec.structs import replace

from conformance.comparison.differences import as_mismatches, state_differences
from conformance.game import Option
from conformance.model.capabilities import ALL_CAPABILITIES, declared
from conformance.model.errors import did_you_mean
from conformance.model.ledger import KINDS, PART_OF
from conformance.model.positions import unknown_place
from conformance.model.results import Mismatch
from conformance.plain_text import listed
from conformance.protocol import (
    PARTS,
    PROTOCOL_VERSION,
    Greeting,
    Hello,
    Position,
    Reply,
    Ruleset,
    State,
    Unsupported,
    Verdict,
)
from conformance.protocol.additions import is_added
from conformance.transports.client import Client, EngineError
from conformance.transports.target import Target

MAX_LOSSES = 5
GIVEN_UP = f"Gave up: the engine died, hung or broke the protocol in {MAX_LOSSES} scenarios in a row."
_READ_BACK = frozenset(kind for kind, items in KINDS.items() if items.read_back)
_ALL_PARTS = " If the adapter declares all of `PARTS`, list by name the parts that it reports."


class StagingError(EngineError):
    """The engine read back another position than it was given."""

    def __init__(self, mismatches: tuple[Mismatch, ...], cause: str = "") -> None:
        super().__init__(f"The engine did not stage the position as it was given. {cause}".strip())
        self.mismatches = mismatches


class Session:
    """With the `target` behind the client, a replay can start more processes of the same engine."""

    def __init__(self, client: Client, target: Target | None = None) -> None:
        self.client = client
        self.target = target
        self.greeted: Hello | None = None
        self.losses_in_a_row = 0

    @property
    def given_up(self) -> bool:
        return self.losses_in_a_row >= MAX_LOSSES

    @property
    def hello(self) -> Hello:
        if self.greeted is None:
            try:
                self.greeted = _checked(self.client.call("hello", Greeting(PROTOCOL_VERSION)))
            except Unsupported as error:
                raise EngineError(f"The engine does not support `hello`: {error}", lost=True) from error
            except EngineError as error:
                raise EngineError(error.message, error.stderr, lost=True) from error
        return self.greeted

    @cached_property
    def capabilities(self) -> frozenset[str]:
        return declared(self.hello.capabilities)

    @cached_property
    def parts(self) -> tuple[str, ...]:
        return tuple(part for part in PARTS if part in self.hello.capabilities.parts)

    @cached_property
    def _parts_read_back(self) -> set[str]:
        return {PART_OF[kind] for kind in _READ_BACK}.intersection(self.parts)

    @cached_property
    def _parts_of(self) -> Callable[[State], tuple[object, ...]]:
        return attrgetter("seats", *self.parts)

    @cached_property
    def _undeclared(self) -> dict[str, None]:
        return dict.fromkeys(part for part in PARTS if part not in self.parts)

    def missing(self, needs: tuple[str, ...]) -> tuple[str, ...]:
        has = self.capabilities
        return () if has.issuperset(needs) else tuple(need for need in needs if need not in has)

    def stage(self, position: Position) -> State:
        """Set up the position, and hold the engine to having done so."""
        state = self.declared_state(self.client.call("stage", position), "stage")
        misread = as_mismatches(state_differences(position.state, state, self._parts_read_back, _READ_BACK))
        if misread := (*_other_rules(position, state.ruleset), *misread):
            raise StagingError(misread, unknown_place(state))
        return state

    def ask(self, method: str, params: Struct, reactions: int = 0) -> Reply:
        """Call a method that answers with a `Reply`, having sent this many reactions."""
        reply: Reply = self.client.call(method, params)
        if reply.verdict is Verdict.UNSUPPORTED:
            raise Unsupported(reply.reason)
        state = self.declared_state(reply.state, method)
        if len(reply.reactions) != reactions:
            raise EngineError(
                f"`{method}` was sent {reactions} reactions and reported on {len(reply.reactions)}. "
                'Give "used", "refused" or "not_offered" for each.'
            )
        return reply if state is reply.state else replace(reply, state=state)

    def declared_state(self, state: State, method: str) -> State:
        """The state must have every declared part. Whatever else it has is dropped, and so never judged."""
        if None in self._parts_of(state):
            part = next(part for part in self.parts if getattr(state, part) is None)
            hint = _ALL_PARTS if is_added(State, part) else ""
            raise EngineError(f'The state from `{method}` lacks "{part}", which `hello` declared.{hint}')
        if len({seat.faction for seat in state.seats}) < len(state.seats):
            raise EngineError(f"The state from `{method}` lists a faction twice.")
        return replace(state, **self._undeclared) if self._undeclared else state


def require_places(state: State) -> None:
    """A place that the board does not have is a slip in translation, and no breach of a rule."""
    if fault := unknown_place(state):
        raise EngineError(fault)


def _other_rules(position: Position, reported: Ruleset | None) -> Iterator[Mismatch]:
    if reported is None:
        return
    for name, given, playing in (
        ("mode", [position.mode], [reported.mode]),
        ("modules", position.modules, reported.modules),
        ("options", position.options, [each for each in reported.options if each != Option.LANDSRAAD]),
    ):
        if {*given} != {*playing}:
            yield Mismatch(f"the {name}", listed(sorted(given)) or "none", listed(sorted(playing)) or "none")


def _checked(hello: Hello) -> Hello:
    if not 1 <= hello.protocol <= PROTOCOL_VERSION:
        raise EngineError(f"The engine speaks protocol {hello.protocol}, and this suite {PROTOCOL_VERSION}.")
    if unknown := sorted(declared(hello.capabilities) - ALL_CAPABILITIES):
        hint = did_you_mean(unknown[0], ALL_CAPABILITIES)
        raise EngineError(f"`hello` declares {listed(unknown)}, which the protocol does not have.{hint}")
    return hello
