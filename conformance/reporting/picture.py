"""A starting position, sorted as a person would lay it out: the board, each seat, and then all the rest.

An item that has no place of its own here is listed in the ledger's words, so no part of a state is left out.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import chain, product
from math import hypot
from typing import NamedTuple

from conformance.game import ELITE_NAMES, SECTORS, Faction, Place
from conformance.model.ledger import ELITE, Item, Kind, in_words
from conformance.model.start import Entry, Start
from conformance.plain_text import count
from conformance.protocol import RESERVES, TANKS
from conformance.reporting import board_map
from conformance.reporting.board_map import Point

# Left, top, right and bottom.
_Box = tuple[int, int, int, int]
EDGE = 178
ROW = 17
_LETTER = 6.4
_ELITES = {str(faction): name for faction, name in ELITE_NAMES.items()}
_INITIALS: dict[str, str] = {Faction.BENE_GESSERIT: "BG", Faction.CHOAM: "CH"}
_SPICE = "\N{BLACK DIAMOND}"
_NUDGES = sorted(
    product(range(-140, 141, 14), repeat=2), key=lambda nudge: 1.3 * nudge[0] ** 2 + nudge[1] ** 2
)


@dataclass
class Pile:
    """One faction's counters in one place."""

    owner: str
    ordinary: int = 0
    elite: int = 0
    advisors: bool = False

    def __str__(self) -> str:
        noun = "advisor" if self.advisors else "force"
        elites = _ELITES.get(self.owner, "elites")
        parts = [count(self.ordinary, noun)] if self.ordinary else []
        return " and ".join([*parts, f"{self.elite} {elites}"] if self.elite else parts) or "none"

    @property
    def brief(self) -> str:
        numbers = [str(self.ordinary)] * bool(self.ordinary) + [f"{self.elite}★"] * bool(self.elite)
        return f"{initials(self.owner)} {'+'.join(numbers)}{' adv' if self.advisors else ''}"


@dataclass
class DrawnSeat:
    faction: str
    reserves: Pile
    tanks: Pile
    spice: int = 0
    cards: list[str] = field(default_factory=list)
    board: dict[Place, Pile] = field(default_factory=dict)


class Chip(NamedTuple):
    """Spice has no owner."""

    owner: str
    text: str

    @property
    def width(self) -> int:
        return round(len(self.text) * _LETTER) + 12


class Label(NamedTuple):
    """What stands in one place. It is written below `top`, with a line to the place's `centre`."""

    place: Place
    name: str
    chips: list[Chip]
    centre: Point
    top: Point


class Picture(NamedTuple):
    heading: str
    storm: int | None
    seats: list[DrawnSeat]
    labels: list[Label]
    rest: list[tuple[str, str]]


def initials(faction: str) -> str:
    return _INITIALS.get(faction, faction[:2])


def picture_of(start: Start) -> Picture:
    seats = {name: DrawnSeat(name, Pile(name), Pile(name)) for name in start.seats}
    rest = [entry for entry in start.entries if not _seat(entry, seats)]
    advising = {(each.owner, each.place) for each in rest if each.kind == Kind.ADVISORS}
    chips: defaultdict[Place, list[Chip]] = defaultdict(list)
    for seat in seats.values():
        for place, pile in seat.board.items():
            pile.advisors = (seat.faction, place.territory) in advising
            chips[place].append(Chip(seat.faction, pile.brief))
    for entry in rest:
        if entry.kind == Kind.DEPOSIT:
            chips[Place(entry.place, entry.sector)].append(Chip("", f"{_SPICE} {entry.value}"))
    clock = {each.kind: each.value for each in rest if each.kind in (Kind.TURN, Kind.PHASE, Kind.STORM)}
    storm = clock.get(Kind.STORM)
    facts = [_in_words(each) for each in rest if each.kind not in (*clock, Kind.ADVISORS)]
    return Picture(
        f"{start.mode} game, turn {clock.get(Kind.TURN)}, as the {clock.get(Kind.PHASE)} phase opens. "
        f"The storm is in sector {storm}.",
        storm if isinstance(storm, int) and 1 <= storm <= SECTORS else None,
        list(seats.values()),
        list(_labels(chips)),
        [
            *([("modules", ", ".join(start.modules))] if start.modules else []),
            *([("options", ", ".join(start.options))] if start.options else []),
            *_together(facts),
            *start.settings,
        ],
    )


def _seat(entry: Entry, seats: dict[str, DrawnSeat]) -> bool:
    """Put the entry before its seat, if it belongs there."""
    seat, number = seats.get(entry.owner), entry.value
    if seat is None or not isinstance(number, int):
        return False
    if entry.kind == Kind.SPICE:
        seat.spice = number
    elif entry.kind == Kind.CARD:
        seat.cards.append(entry.what if number == 1 else f"{entry.what} \N{MULTIPLICATION SIGN}{number}")
    elif entry.kind == Kind.FORCES:
        pile = {RESERVES: seat.reserves, TANKS: seat.tanks}.get(entry.place)
        pile = pile or seat.board.setdefault(Place(entry.place, entry.sector), Pile(seat.faction))
        setattr(pile, "elite" if entry.what == ELITE else "ordinary", number)
    else:
        return False
    return True


def _in_words(entry: Entry) -> tuple[str, str]:
    try:
        item = Item(Kind(entry.kind), entry.owner, entry.what, entry.place, entry.sector)
        return str(item), in_words(entry.value, item)
    except ValueError:  # A later release wrote it.
        words = (entry.kind.replace("_", " "), entry.owner, entry.what, entry.place, entry.sector)
        return ", ".join(str(word) for word in words if word), str(entry.value)


def _together(facts: list[tuple[str, str]]) -> list[tuple[str, str]]:
    """Six tokens in the supply take one line."""
    alike: defaultdict[tuple[str, str], list[str]] = defaultdict(list)
    for words, value in facts:
        alike["" if words.endswith(" token") else words, value].append(words)
    return [(", ".join(names), value) for (_, value), names in alike.items()]


def _labels(chips: dict[Place, list[Chip]]) -> Iterator[Label]:
    """Each label goes as near to its place as it can without hiding a label, a place or a number."""
    centres = {place: at for place in chips if (at := board_map.centre(place.territory, place.sector))}
    taken = [(x - 6, y - 6, x + 6, y + 6) for x, y in centres.values()]
    for place, centre in centres.items():
        name = str(place).replace(" sector", "")
        half = round(max(len(name) * _LETTER, *(chip.width for chip in chips[place])) / 2) + 3
        height = 14 + ROW * len(chips[place])
        box = _room(centre, half, height, taken)
        taken.append(box)
        yield Label(place, name, chips[place], centre, Point(box[0] + half, box[1]))


def _room(centre: Point, half: int, height: int, taken: list[_Box]) -> _Box:
    """On a crowded board a label hides sector numbers rather than another label."""
    corners = [(centre.x + x - half, centre.y + y - height // 2) for x, y in _NUDGES]
    boxes = [(x, y, x + 2 * half, y + height) for x, y in corners]
    on_the_map = (box for box in boxes if _reach(box) <= board_map.RIM + 8)
    in_the_picture = (box for box in boxes if max(map(abs, box)) <= EDGE)
    free = (box for box in chain(on_the_map, in_the_picture) if not any(_meet(box, each) for each in taken))
    return next(free, boxes[0])


def _reach(box: _Box) -> float:
    left, top, right, bottom = box
    return hypot(max(-left, right), max(-top, bottom))


def _meet(one: _Box, other: _Box) -> bool:
    return one[0] < other[2] and other[0] < one[2] and one[1] < other[3] and other[1] < one[3]


def starting_values(start: Start) -> dict[str, str]:
    """Each item that is there at the start, by the words that a mismatch has for it."""
    territories: Counter[tuple[str, str, str, str]] = Counter()
    for each in start.entries:
        if each.sector is not None and isinstance(each.value, int):
            territories[each.kind, each.owner, each.what, each.place] += each.value
    whole = (Entry(*key, None, number) for key, number in territories.items())
    return dict(map(_in_words, (*start.entries, *whole)))
