"""Paying for a card and receiving it, however the auction was held."""

from conformance.game import Faction
from reference_engine.game import Auction, CardSource
from reference_engine.rules import payment
from reference_engine.rules.cards.hands import add_to_hand
from reference_engine.rules.factions import emperor, emperors_bids, harkonnen
from reference_engine.rules.factions.ixians import auction as ixians
from reference_engine.rules.factions.ixians import nexus_card as ixian_card
from reference_engine.rules.factions.richese import cache
from reference_engine.rules.modules.leader_skills import payments
from reference_engine.rules.phases.bidding import sequence
from reference_engine.table import Table


def sell_to_leader(table: Table, auction: Auction) -> None:
    """A card of Richese's goes to the highest bid, if there was one."""
    payment.unlock(table.game)
    if cache.purchase_is_betrayed(table, auction):
        sequence.go_on_from(table, auction)
    elif auction.leader:
        pay(table, auction, auction.leader)
        deliver(table, auction, auction.leader)
    else:
        sequence.leave_unsold(table, auction.lots[0], auction.source)


def pay(table: Table, auction: Auction, buyer: Faction) -> None:
    """The buyer and its donors pay the winning bid, once: to Richese for its card, or else to the Emperor.

    Claims: alliance.bid.ally-pays, alliance.group.bid-shares
    """
    game, price = table.game, auction.price
    if auction.source is CardSource.DECK and emperors_bids.keeps_price(table, buyer, price):
        return
    if not emperors_bids.is_made_to_pay(table, buyer, price):
        payment.pay(game, buyer, price, auction.shares)
    if cache.is_seller(auction, buyer):
        received = cache.collect(table, buyer, price)
    else:
        received = emperor.collect_for_card(table, buyer, price)
    payments.note_paid_to_bank(game, buyer, price - received)


def deliver(table: Table, auction: Auction, buyer: Faction) -> None:
    """The buyer takes the card, and the next one comes up.

    Claims: alliance.bid.auction, richese.cache.harkonnen, ixians.ally.replace-richese
    """
    game = table.game
    sold, waiting = auction.lots[0], auction.lots[1:]
    game.notes.auction = Auction(waiting, auction.opener, auction.turn)
    game.sights = []
    game.tell(f"{buyer} wins the card.")
    add_to_hand(game, buyer, sold)
    harkonnen.draw_free_card(table, buyer)
    if auction.source is not CardSource.CACHE:
        ixians.let_ally_replace(table, buyer, sold)
        ixian_card.redraw_purchase(table, buyer, sold)
    sequence.go_on_from(table, auction)
