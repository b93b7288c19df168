"""What must hold after every action, whatever the scenario expects."""

from collections.abc import Iterable, Iterator
from operator import attrgetter
from typing import Any

from conformance.comparison.differences import Transition
from conformance.game import Mode, Phase
from conformance.model.ledger import COUNTED, PART_OF, Item, key_of
from conformance.model.positions import all_counters, counters_of
from conformance.model.results import Mismatch
from conformance.plain_text import listed
from conformance.protocol import Position, Seat, State
from conformance.protocol.decks import cards_in_game
from conformance.protocol.parts import DECLARATIONS, Part

_FACTION, _HAND = attrgetter("faction"), attrgetter("hand")
# The cards of a pile are counted by the suite, and so never come to less than none.
_PILES = {"treachery_cards", "spice_cards"}
_WITH_AMOUNTS = {PART_OF[kind] for kind in COUNTED} - _PILES


def broken_conservation(transition: Transition, position: Position) -> tuple[Mismatch, ...]:
    before, after = transition.before, transition.after
    faults = [fault for seat in transition.seats for fault in _seat(seat, position.mode)]
    if any(map(_HAND, transition.seats)):
        faults += _too_many_cards(after, position)
    if transition.seats or len(before.seats) != len(after.seats):
        faults += _gained_or_lost("factions", map(_FACTION, before.seats), map(_FACTION, after.seats))
    for name in transition.parts:
        faults += _part(DECLARATIONS[name], before, after)
    return tuple(faults)


def _too_many_cards(state: State, position: Position) -> Iterator[Mismatch]:
    held, in_game = [card for seat in state.seats for card in seat.hand], cards_in_game(position)
    for card in dict.fromkeys(held):
        if held.count(card) > in_game.get(card, 0):
            yield Mismatch(
                f"{card} cards in all hands", f"at most {in_game.get(card, 0)}", str(held.count(card))
            )


def _part(part: Part[Any], before: State, after: State) -> Iterator[Mismatch]:
    for name, pieces in (part.pieces or {}).items():
        was, now = list(pieces(part.of(before))), list(pieces(part.of(after)))
        if not (_is_being_laid_out(before) and {*was} < {*now}):
            yield from _gained_or_lost(name, was, now)
    for entry in part.entries(part.of(after)) if part.name in _WITH_AMOUNTS else ():
        if entry.kind in COUNTED and entry.value < 0:
            yield Mismatch(str(Item(*key_of(entry))), "0 or more", str(entry.value))


def _is_being_laid_out(state: State) -> bool:
    """Pieces come out of the box in set-up, and the last Tech Tokens after the first storm."""
    clock = state.clock
    return clock is None or (clock.turn == 1 and clock.phase in (Phase.SET_UP, Phase.STORM))


def _gained_or_lost(name: str, before: Iterable[str], after: Iterable[str]) -> Iterator[Mismatch]:
    was, now = sorted(before), sorted(after)
    if was != now:
        yield Mismatch(f"{name} in the game", listed(was), listed(now))


def _seat(seat: Seat, mode: Mode) -> Iterator[Mismatch]:
    owned, found = all_counters(seat.faction, mode), counters_of(seat)
    if found.total != owned.total:
        yield Mismatch(f"{seat.faction} forces in the game", str(owned.total), str(found.total))
    elif found.elite != owned.elite:
        yield Mismatch(f"{seat.faction} elites in the game", str(owned.elite), str(found.elite))
    piles = [
        ("reserves", seat.reserves),
        ("the Tanks", seat.tanks),
        *((s.place, s.forces) for s in seat.board),
    ]
    for place, forces in piles:
        if forces.ordinary < 0 or forces.elite < 0:
            yield Mismatch(
                f"{seat.faction} forces in {place}", "0 or more", str(min(forces.ordinary, forces.elite))
            )
    if seat.spice < 0:
        yield Mismatch(f"{seat.faction} spice", "0 or more", str(seat.spice))
