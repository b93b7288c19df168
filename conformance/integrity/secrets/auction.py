"""Treachery cards on their way into a hand, between two hands, and on the discard pile."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from conformance.game import Card, Faction, Phase, hand_limit
from conformance.integrity.recording import RecordedMoment
from conformance.integrity.twins import (
    Twins,
    action_of,
    deeds_in_words,
    first_phase,
    idle_cards,
    is_base_game,
    needs_of_cards,
    phase_of,
    with_seat,
)
from conformance.model.edits import with_position, with_state
from conformance.model.scenario import Scenario
from conformance.model.scope import PUBLISHERS_RULES
from conformance.protocol import Bid, ExchangeCards, Secret, Sight, State, TreacheryCards
from conformance.protocol.parts.treachery_cards import TREACHERY_CARDS


def cards_dealt(source: Scenario) -> Iterator[Twins]:
    """The first card on auction, the one that waits behind it, and the one that Harkonnen would get free."""
    idle, deck = idle_cards(source)[:2], source.position.treachery_deck
    if not _is_plain_auction(source) or len(idle) < 2 or not deck:
        return
    game = first_phase(source)

    def twins(secret: str, place: int, *knowers: Faction) -> Twins:
        first, second = (
            with_position(game, treachery_deck=(*deck[:place], card, *deck[place + 1 :])) for card in idle
        )
        return Twins(secret, knowers, first, second, needs_of_cards(idle))

    yield twins("the card on auction", 0)._replace(shown=partial(_has_seen, idle))
    yield twins("the card that waits for auction", 1)._replace(discloses=_sells)
    row = sum(len(seat.hand) < hand_limit(seat.faction) for seat in source.position.state.seats)
    bidders = {action.faction for play in game.plays if isinstance(action := action_of(play), Bid)}
    if Faction.HARKONNEN in bidders and len(deck) >= row:
        yield twins("Harkonnen's free card", row, Faction.HARKONNEN)


def exchanged_cards(source: Scenario) -> Iterator[Twins]:
    """A card in the hand that Harkonnen takes from."""
    idle, deeds = idle_cards(source)[:2], deeds_in_words(source)
    victims = {
        action.against for play in source.plays if isinstance(action := action_of(play), ExchangeCards)
    }
    for seat in source.position.state.seats:
        if seat.faction in victims and len(idle) == 2 and seat.hand and seat.hand[0] not in deeds:
            first, second = (with_seat(source, replace(seat, hand=(card, *seat.hand[1:]))) for card in idle)
            knowers = (Faction.HARKONNEN, seat.faction)
            yield Twins(
                f"what Harkonnen takes from {seat.faction}", knowers, first, second, needs_of_cards(idle)
            )


def discards(source: Scenario) -> Iterator[Twins]:
    """A card that was discarded before the position. Under the Landsraad rules the pile is face up."""
    idle, pile = idle_cards(source)[:2], TREACHERY_CARDS.of(source.position.state).discards
    if _is_plain_auction(source) and len(idle) == 2:
        first, second = (
            with_state(first_phase(source), treachery_cards=TreacheryCards(discards=(*pile, card)))
            for card in idle
        )
        needs = (*needs_of_cards(idle), f"part:{TREACHERY_CARDS.name}", PUBLISHERS_RULES)
        yield Twins("what is in the Treachery discard pile", (), first, second, needs)


def _is_plain_auction(source: Scenario) -> bool:
    """No other power looks at these cards or moves them."""
    exchanges = any(isinstance(action_of(play), ExchangeCards) for play in source.plays)
    return phase_of(source) is Phase.BIDDING and is_base_game(source) and not exchanges


def _has_seen(cards: list[Card], seat: Faction, state: State) -> bool:
    """The buyer has. So has Atreides, unless the engine reports sights and has none for it."""
    bought = any(card in each.hand for each in state.seats if each.faction is seat for card in cards)
    looked = state.sights is None or Sight(seat, Secret.AUCTION_CARD) in state.sights
    return bought or (seat is Faction.ATREIDES and looked)


def _sells(moment: RecordedMoment) -> bool:
    before = {seat.faction: seat.hand for seat in moment.before.state.seats}
    return any(set(seat.hand) - set(before[seat.faction]) for seat in moment.reply.state.seats)
