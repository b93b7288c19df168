"""The Traitor Deck. It is shuffled whenever a card comes back, so it has no order: each draw is chance."""

from msgspec import Struct

from conformance.game import Faction
from conformance.game.traitor_deck import traitor_cards
from reference_engine.game import Game


class Draw(Struct, frozen=True):
    """Chance picks this and not a name, so that a follower can tell it from a leader picked at random."""

    faction: Faction | None
    card: str


def cards_in_deck(game: Game) -> list[str]:
    """The cards of the leaders in play that nobody holds, and that have not been put aside.

    Claims: setup.traitors.deck, excard.cheap-hero-traitor.deck
    """
    cards = traitor_cards(game.factions, auditor=game.auditor, cheap_hero=game.cheap_hero_traitor)
    held = {card for hand in game.traitors.values() for card in hand}
    away = {*held, *game.traitors_set_aside, game.loyal_leader}
    return [card for card in cards if card not in away]


def held_by(game: Game, faction: Faction) -> tuple[str, ...]:
    return game.traitors.get(faction, ())


def revealed(game: Game, faction: Faction) -> list[str]:
    return [card for card in held_by(game, faction) if card in game.revealed_traitors]


def unrevealed(game: Game, faction: Faction) -> list[str]:
    return [card for card in held_by(game, faction) if card not in game.revealed_traitors]


def deal(game: Game, faction: Faction, count: int) -> None:
    for _ in range(count):
        take(game, faction, _at_random(game, faction, cards_in_deck(game)))


def top_cards(game: Game, faction: Faction, count: int) -> list[str]:
    """Those that a faction would draw now. Any that the position stacked come first."""
    cards: list[str] = []
    for place in range(count):
        deck = [card for card in cards_in_deck(game) if card not in cards]
        stacked = [card for card in game.traitor_deck[place : place + 1] if card in deck]
        cards += stacked or [_at_random(game, faction, deck)]
    return cards


def draw(game: Game, faction: Faction, count: int = 1) -> list[str]:
    """A faction takes cards from the deck, which only it sees."""
    drawn = top_cards(game, faction, count)
    del game.traitor_deck[:count]
    for card in drawn:
        take(game, faction, card)
        game.tell(f"{faction} draws the traitor card of {card}.", faction)
    return drawn


def _at_random(game: Game, faction: Faction, deck: list[str]) -> str:
    return game.pick([Draw(faction, card) for card in deck]).card


def take(game: Game, faction: Faction, card: str) -> None:
    game.traitors[faction] = (*held_by(game, faction), card)


def shuffle_back(game: Game, faction: Faction, *cards: str) -> None:
    game.traitors[faction] = tuple(card for card in held_by(game, faction) if card not in cards)
    game.revealed_traitors = [card for card in game.revealed_traitors if card not in cards]


def reveal(game: Game, card: str) -> None:
    """Its holder shows it to everyone, and keeps it."""
    if card not in game.revealed_traitors:
        game.revealed_traitors.append(card)


def set_aside(game: Game, faction: Faction, card: str) -> None:
    """It lies face up for the rest of the game, and never comes back into the deck."""
    shuffle_back(game, faction, card)
    game.traitors_set_aside.append(card)
    game.tell(f"{faction} sets the traitor card of {card} aside.")
