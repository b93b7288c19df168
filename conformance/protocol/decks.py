"""Which Treachery and Spice cards a staged game has."""

from collections import Counter
from collections.abc import Sequence

from conformance.game import COPIES, RICHESE_CACHE, Book, Card, Faction, Module, Phase, treachery_cards
from conformance.game.spice_deck import DISCOVERY_SPICE_CARDS, SANDTROUT, SPICE_DECK
from conformance.protocol.state import Position

_EVERY_CARD = treachery_cards(tuple(Book))


def dealt_cards(position: Position) -> Counter[Card]:
    """Those to which the position gives a place: on top of the deck, in a hand or on the discard pile."""
    return Counter(_dealt(position))


def _dealt(position: Position) -> list[Card]:
    held = [card for seat in position.state.seats for card in seat.hand]
    piles = position.state.treachery_cards
    return [*position.treachery_deck, *held, *(piles.discards if piles else ())]


def placed_cards(position: Position) -> list[Card]:
    """Those that are dealt or in the cache. With the Shield Wall down, Family Atomics has left the game."""
    spent = [Card.FAMILY_ATOMICS] if position.state.shield_wall_down else []
    return [*_dealt(position), *_cache(position), *spent]


def undealt_cards(position: Position) -> Counter[Card]:
    """The rest of the deck."""
    return Counter(cards_in_game(position)) - Counter(placed_cards(position))


def cards_in_game(position: Position) -> dict[Card, int]:
    """Every card, wherever it is, with its copies. An engine never reports any other."""
    cards = _deck_cards(position)
    for card in _cache(position):
        cards[card] = cards.get(card, 0) + 1
    return cards


def _cache(position: Position) -> Sequence[Card]:
    return RICHESE_CACHE if Faction.RICHESE in [seat.faction for seat in position.state.seats] else ()


def _deck_cards(position: Position) -> dict[Card, int]:
    """Where the position names no books, a card beyond the standard deck is there only as often as dealt."""
    if position.treachery_books:
        return treachery_cards(position.treachery_books)
    beyond = [card for card in _dealt(position) if card not in COPIES and card in _EVERY_CARD]
    return COPIES | {card: min(beyond.count(card), _EVERY_CARD[card]) for card in beyond}


def placed_spice_cards(position: Position) -> list[str]:
    """Those to which the position gives a place: on top of the deck, on a pile or, for Sandtrout, waiting."""
    piles = position.state.spice_cards
    discards = (*piles.first_pile, *piles.second_pile) if piles else ()
    return [*position.spice_deck, *discards, *([SANDTROUT] if position.state.sandtrout else [])]


def spice_cards_in_game(position: Position) -> dict[str, int]:
    """Every Spice card. Sandtrout comes with the first expansion's cards, or if the position places it."""
    cards = dict(SPICE_DECK)
    if Book.IXIANS_TLEILAXU in position.treachery_books or SANDTROUT in placed_spice_cards(position):
        cards[SANDTROUT] = 1
    if Module.DISCOVERIES in position.modules and Phase.SPICE_BLOW in position.extra_phases:
        cards |= dict.fromkeys(DISCOVERY_SPICE_CARDS, 1)
    return cards
