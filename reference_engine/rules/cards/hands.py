"""Treachery cards in hand."""

from itertools import chain

from conformance.game import Card, Faction, hand_limit
from reference_engine.errors import require
from reference_engine.game import Game
from reference_engine.rules.factions.choam import tupile
from reference_engine.rules.factions.ecaz import poison_income
from reference_engine.rules.factions.moritani import atomics


def check_holds(game: Game, faction: Faction, card: Card) -> None:
    require(card in game.hands[faction], f"{faction} holds no {card}.")


def is_in_play(game: Game, card: Card) -> bool:
    """Whether this game has the card, so that any faction might hold it for all that the others can tell."""
    piles = (game.treachery_deck, game.discards, game.auction_row)
    return card in chain(*piles, *game.hands.values())


def take_from_hand(game: Game, faction: Faction, card: Card) -> None:
    hand = list(game.hands[faction])
    hand.remove(card)
    game.hands[faction] = tuple(hand)


def add_to_hand(game: Game, faction: Faction, card: Card) -> None:
    game.hands[faction] += (card,)
    game.tell(f"{faction} receives {card}.", faction)


def hand_over(game: Game, giver: Faction, receiver: Faction, card: Card) -> None:
    take_from_hand(game, giver, card)
    game.hands[receiver] += (card,)
    game.tell(f"{card} goes from {giver} to {receiver}.", giver, receiver)


def discard(game: Game, faction: Faction, card: Card) -> None:
    """Discard a card that a faction must hold. Only that faction is told which.

    Claims: card.discarded, card.discard.private, excard.discard.private
    """
    check_holds(game, faction, card)
    take_from_hand(game, faction, card)
    game.discards.append(card)
    game.just_discarded.append((faction, card))
    game.tell(f"{faction} discards {card}.", faction)
    poison_income.collect_for(game, card)


def hand_room(game: Game, faction: Faction) -> int:
    """How many more cards a faction may hold. It is negative for a hand that is over its limit.

    Claims: bidding.limit, choam.hand-limit
    """
    limit = (
        hand_limit(faction) - atomics.hand_limit_penalty(game, faction) + tupile.extra_cards(game, faction)
    )
    return limit - len(game.hands[faction])
