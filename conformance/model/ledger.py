"""A ledger is a state as a flat list of items, so that two states can be compared item by item."""

from collections.abc import Callable, Container, Iterable, Mapping
from functools import lru_cache
from itertools import permutations
from operator import attrgetter
from typing import Any, NamedTuple

from conformance.game import ELITE_NAMES, POLAR_SINK, Card, Faction, Place
from conformance.protocol import RESERVES, TANKS, Forces, Seat, State, View
from conformance.protocol.parts import DECLARATIONS
from conformance.protocol.parts.forces import ELITE as ELITE
from conformance.protocol.parts.forces import ORDINARY as ORDINARY
from conformance.protocol.parts.leaders import CAPTURED as CAPTURED
from conformance.protocol.parts.leaders import DEAD as DEAD
from conformance.protocol.parts.part import Entry, Items
from conformance.protocol.parts.part import Value as Value
from conformance.protocol.parts.part import side as side
from conformance.protocol.state import Kind as Kind

SEATS = "seats"
VIEWS = "views"
_EVERYONE = frozenset(Faction)
_FROM_TO = "from {} to {}"

_KINDS_IN: dict[str, Mapping[Kind, Items[Any]]] = {
    SEATS: {
        Kind.SPICE: Items("{owner} spice", counted=True),
        Kind.FORCES: Items("{counters} in {place}", whats=(ORDINARY, ELITE), counted=True),
        Kind.CARD: Items("{what} cards in the {owner} hand", whats=tuple(Card), counted=True),
        Kind.ADVISORS: Items(
            "{owner} are advisors in {place}", owners=(Faction.BENE_GESSERIT,), values=(True,)
        ),
    },
    **{name: part.kinds for name, part in DECLARATIONS.items()},
    VIEWS: {
        Kind.PLEDGE_SEEN: Items(
            "pledge {what} as {owner} sees it",
            whats=[_FROM_TO.format(*pair) for pair in permutations(Faction, 2)],
            counted=True,
            read_back=False,
        ),
        Kind.LOCKED_SEEN: Items("locked spice as {owner} sees it", counted=True, read_back=False),
    },
}
KINDS = {kind: items for kinds in _KINDS_IN.values() for kind, items in kinds.items()}
EVERY_KIND = frozenset(KINDS)
COUNTED = frozenset(kind for kind, items in KINDS.items() if items.counted)
# The part that has each kind, or SEATS or VIEWS.
PART_OF = {kind: part for part, kinds in _KINDS_IN.items() for kind in kinds}


class Item(NamedTuple):
    """One thing that can be counted or looked at. Without a sector, a place is the whole territory."""

    kind: Kind
    owner: str = ""
    what: str = ""
    place: str = ""
    sector: int | None = None

    def __str__(self) -> str:
        counters = f"{self.owner} forces"
        if self.what == ELITE:
            counters = ELITE_NAMES.get(Faction(self.owner), f"{self.owner} elites")
        place = "the Tanks" if self.place == TANKS else str(Place(self.place, self.sector))
        return KINDS[self.kind].words.format(owner=self.owner, what=self.what, place=place, counters=counters)


# An item that is absent stands for zero or nothing. Plain tuples are equal to items, and quicker to make.
Key = tuple[Kind, str, str, str, int | None]
Ledger = dict[Key, Any]
key_of: Callable[[Entry], Key] = attrgetter(*Item._fields)


def covers(pattern: Item, key: Key) -> bool:
    """Whether the key is the pattern's item, or one of those that its empty fields leave open."""
    return pattern.kind == key[0] and all(
        wanted in ("", None, field) for wanted, field in zip(pattern, key, strict=True)
    )


def in_words(value: Value, item: Item) -> str:
    if KINDS[item.kind].counted:
        return str(value or 0)
    return "yes" if value is True else "none" if value is None else str(value)


def ledger_of(
    state: State,
    parts: Iterable[str],
    owners: Container[str] = _EVERYONE,
    kinds: frozenset[Kind] = EVERY_KIND,
) -> Ledger:
    """Of the seats of these owners, and of these kinds of item in these parts."""
    ledger: Ledger = {}
    for seat in state.seats:
        if seat.faction in owners:
            _enter_seat(ledger, seat)
    for part in parts:
        items = _remembered_items if part in _HASHABLE else _items
        ledger |= items(part, DECLARATIONS[part].of(state), kinds)
    return ledger


def _enter_seat(ledger: Ledger, seat: Seat) -> None:
    owner = seat.faction
    ledger[Kind.SPICE, owner, "", "", None] = seat.spice
    _enter_forces(ledger, Kind.FORCES, owner, seat.reserves, RESERVES)
    _enter_forces(ledger, Kind.FORCES, owner, seat.tanks, TANKS)
    for stack in seat.board:
        territory = stack.place.territory
        _enter_forces(ledger, Kind.FORCES, owner, stack.forces, territory, stack.place.sector)
        # No rule tells advisors from fighters in the Polar Sink, and engines keep either there.
        if stack.advisors and stack.forces.total and territory != POLAR_SINK:
            mixed = any(
                other.place.territory == territory and other.forces.total and not other.advisors
                for other in seat.board
            )
            ledger[Kind.ADVISORS, owner, "", territory, None] = "only some" if mixed else True
    for card in seat.hand:
        _add(ledger, (Kind.CARD, owner, card, "", None), 1)


def _items(part: str, content: object, kinds: frozenset[Kind]) -> Ledger:
    ledger: Ledger = {}
    for entry in DECLARATIONS[part].entries(content):
        if entry.kind not in kinds:
            continue
        key = key_of(entry)
        if entry.kind in COUNTED:
            _add(ledger, key, entry.value)
        elif entry.value is not None and entry.value is not False:
            ledger[key] = entry.value
    return ledger


def _is_hashable(content: object) -> bool:
    try:
        hash(content)
    except TypeError:
        return False
    return True


# The decks have many items, and are alike in most scenarios.
_remembered_items = lru_cache(maxsize=1024)(_items)
_HASHABLE = frozenset(name for name, part in DECLARATIONS.items() if _is_hashable(part.blank))


def enter_view(ledger: Ledger, viewer: str, view: View) -> None:
    for pledge in view.pledges:
        _add(ledger, pledge_seen(viewer, pledge.donor, pledge.recipient), pledge.spice)
        _add(ledger, Item(Kind.LOCKED_SEEN, viewer), pledge.locked)


def pledge_seen(viewer: str, donor: str, recipient: str) -> Item:
    return Item(Kind.PLEDGE_SEEN, viewer, _FROM_TO.format(donor, recipient))


def _enter_forces(
    ledger: Ledger, kind: Kind, owner: str, forces: Forces, place: str, sector: int | None = None
) -> None:
    if forces.ordinary:
        _add(ledger, (kind, owner, ORDINARY, place, sector), forces.ordinary)
    if forces.elite:
        _add(ledger, (kind, owner, ELITE, place, sector), forces.elite)


def _add(ledger: Ledger, key: Key, amount: int) -> None:
    if amount:
        ledger[key] = ledger.get(key, 0) + amount
