"""The allowance of the Treachery cards that are in no hand: they may follow the hands and the auction."""

from conformance.comparison.course import Course
from conformance.comparison.differences import Difference
from conformance.game import RICHESE_CACHE, Card, Phase
from conformance.model.ledger import Kind
from conformance.protocol import (
    AuctionFromCache,
    Begin,
    BuyFromCache,
    IxianAmbassador,
    PassOnce,
    PickCacheCard,
    RevealTerror,
    SealBid,
    State,
)
from conformance.protocol.parts.treachery_cards import TREACHERY_CARDS


def piles(change: Difference, course: Course) -> bool:
    """Cards change place only with a hand or in an auction, and no action makes or loses one."""
    if not (_through_a_hand(course) or _at_auction(course)):
        return False
    if change.item.kind is Kind.PILE_SIZE:
        return True
    card = Card(change.item.what)
    was, now = _copies(course.outset, card), _copies(course.after, card)
    # A card in play may lie on the table until its action is over, and Family Atomics may stay there.
    return now == was or (
        now < was and (course.pending or _may_go_unsold(card, course) or card is Card.FAMILY_ATOMICS)
    )


def cache(change: Difference, course: Course) -> bool:
    """Set-up fills it, and it loses the card that an accepted action names."""
    if change.actual:
        return course.phase is Phase.SET_UP
    action = course.action
    is_named = (
        isinstance(action, AuctionFromCache | BuyFromCache | PickCacheCard)
        and action.card == change.item.what
    )
    return is_named and not course.refused


def _may_go_unsold(card: Card, course: Course) -> bool:
    """A cache card for which nobody bids may leave the game."""
    was_on_sale = card in TREACHERY_CARDS.of(course.outset).auction
    return card in RICHESE_CACHE and was_on_sale and isinstance(course.action, PassOnce | SealBid)


def _through_a_hand(course: Course) -> bool:
    """A robber may discard the very card that it draws, which leaves its hand as it was."""
    if _hands(course.outset) != _hands(course.after) or _hands(course.outset) != _hands(course.before):
        return True
    robbed = any(isinstance(reaction, RevealTerror) and reaction.draw for reaction in course.reactions)
    # The Ixian Ambassador may draw the like of its discard.
    changed = any(isinstance(reaction, IxianAmbassador) for reaction in course.reactions)
    # Richese may spend one Karama on another.
    bought = isinstance(course.action, BuyFromCache) and not course.refused
    return robbed or changed or bought


def _at_auction(course: Course) -> bool:
    """An engine that takes claims of charity during the auction has dealt its row as Charity begins."""
    clock = course.after.clock
    dealt_early = course.phase is Phase.CHARITY and isinstance(course.action, Begin)
    return not course.refused and (dealt_early or Phase.BIDDING in (course.phase, clock and clock.phase))


def _hands(state: State) -> dict[str, list[Card]]:
    return {seat.faction: sorted(seat.hand) for seat in state.seats}


def _copies(state: State, card: Card) -> int:
    cards = TREACHERY_CARDS.of(state)
    held = [each for seat in state.seats for each in seat.hand]
    return (*cards.deck, *cards.auction, *cards.discards, *(state.cache or ()), *held).count(card)
