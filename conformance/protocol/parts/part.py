"""What a declaration of a part says."""

from collections.abc import Callable, Collection, Hashable, Iterable, Mapping, Sequence
from copy import copy
from typing import Any, Generic, NamedTuple, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from conformance.game import Faction, Module
from conformance.plain_text import listed
from conformance.protocol.state import Kind, Position, State

T = TypeVar("T")

Value = int | str | bool | None


class Entry(Struct, frozen=True):
    """An item of a part, with its value. Whose, what and where are given as far as its words have them."""

    kind: Kind
    value: Any
    owner: str = ""
    what: str = ""
    place: str = ""
    sector: int | None = None


class Items(Struct, Generic[T], frozen=True, eq=False):
    """One kind of item. Its `words` may hold {owner}, {what}, {place} and {counters}."""

    words: str
    # What {what} and {owner} can stand for, and what an item that is not counted can be besides none.
    whats: Collection[str] = ()
    owners: Collection[str] = tuple(Faction)
    values: Collection[Value] = ()
    # A count goes up and down by amounts, and is zero where it is absent.
    counted: bool = False
    # Whether `stage` must return it as it was given.
    read_back: bool = True
    # The part with this entry in it. Without it, no position can state the item.
    put: Callable[[T, Entry], T] | None = None


class Belonging(NamedTuple):
    """The faction or module without which `thing` is not in a game.

    Anything but a blank part counts as the thing, unless `present` says which of the part does.
    """

    thing: str
    to: Faction | Module
    present: Callable[[Any], object] | None = None


def everyone(content: T, seat: Faction) -> T:
    return content


class Part(Struct, Generic[T], frozen=True, kw_only=True, eq=False):
    """Everything about one field of `State`, whose type is T."""

    name: str
    holds: str
    blank: T
    kinds: Mapping[Kind, Items[T]]
    entries: Callable[[T], Iterable[Entry]]
    belongs: Belonging | None = None
    # Its pieces before any is played, if the faction or module that it belongs to brings some.
    untouched: T | None = None
    # Each reason why it could not stand on a real table.
    faults: Callable[[T, Position], Iterable[str]] | None = None
    # By their name, the pieces that no action adds to the game or takes from it.
    pieces: Mapping[str, Callable[[T], Iterable[str]]] | None = None
    # As much of it as one seat knows. Without this, the part is secret from all.
    seen: Callable[[T, Faction], T] | None = None
    # Whether an engine must declare it to be given a position in which it is not blank.
    needed: bool = True

    @property
    def is_public(self) -> bool:
        return self.seen is everyone

    def of(self, state: State) -> T:
        """Its content in the state, where null stands for blank."""
        content: T | None = getattr(state, self.name)
        return copy(self.blank) if content is None else content

    def is_blank(self, content: T | None) -> bool:
        return content in (None, self.blank, self.untouched)

    def has_its_owner(self, factions: Collection[Faction], modules: Collection[Module]) -> bool:
        return self.belongs is None or self.belongs.to in (*factions, *modules)

    def unplayed(self, factions: Collection[Faction], modules: Collection[Module]) -> T:
        """Its content in a game of these, before anything has happened."""
        has_pieces = self.has_its_owner(factions, modules)
        return self.untouched if has_pieces and self.untouched is not None else self.blank


def as_whole(content: Any, entry: Entry) -> Any:
    """The `put` of a part that is one value."""
    return entry.value


def as_field(name: str) -> Callable[[Any, Entry], Any]:
    """The `put` of an item that is one field of a record."""
    return lambda record, entry: replace(record, **{name: entry.value})


def as_key(mapping: Any, entry: Entry) -> Any:
    """The `put` of a map from each item's what, or else its owner, to its value."""
    changed = {**mapping, entry.what or entry.owner: entry.value}
    return {key: value for key, value in changed.items() if value is not None}


def with_member(members: Iterable[Any], member: object, present: object) -> tuple[Any, ...]:
    others = tuple(other for other in members if other != member)
    return (*others, member) if present else others


def side(factions: Iterable[str]) -> str | None:
    """Factions as one value, whatever their order."""
    return listed(sorted(factions)) or None


def factions_in(position: Position) -> set[Faction]:
    return {seat.faction for seat in position.state.seats}


def repeats(things: Sequence[Hashable]) -> bool:
    return len(set(things)) < len(things)
