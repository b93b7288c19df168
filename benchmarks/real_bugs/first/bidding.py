"""Bugs in the Bidding phase."""

from msgspec.structs import replace

from benchmarks.real_bugs.bugs import treachery_online
from benchmarks.real_bugs.marks import is_marked, mark
from benchmarks.variant import StandIn, Variant
from conformance.game import Faction
from conformance.protocol import SealBid
from reference_engine.game import Auction, CardSource
from reference_engine.rules.cards.hands import hand_room
from reference_engine.rules.factions.richese import cache
from reference_engine.rules.phases.bidding import bidders, ordinary, silent
from reference_engine.rules.phases.bidding import sequence as bidding
from reference_engine.table import Table


@treachery_online("08c6c57f")
def no_betrayal_of_a_black_market_sale(engine: Variant) -> None:
    """The Richese Nexus card could not betray a sale on the Black Market."""

    @engine.around(cache, "collect")
    def _(collect: StandIn, table: Table, buyer: Faction, price: int) -> int:
        game = table.game
        held = game.nexus_cards
        if game.notes.auction and game.notes.auction.source is CardSource.BLACK_MARKET:
            game.nexus_cards = {holder: card for holder, card in held.items() if card is not Faction.RICHESE}
        received: int = collect(table, buyer, price)
        game.nexus_cards = held
        return received


@treachery_online("ee52cb2a")
def silent_auction_ends_at_a_full_richese(engine: Variant) -> None:
    """With Richese's hand full, a Silent auction ended as it came past Richese's seat, before everyone had
    bid.
    """

    @engine.around(silent, "seal_bid")
    def _(seal: StandIn, table: Table, action: SealBid) -> None:
        seal(table, action)
        game, auction = table.game, table.game.notes.auction
        if auction and auction.sealed and hand_room(game, Faction.RICHESE) <= 0:
            seat = game.factions.index
            if seat(action.faction) < seat(Faction.RICHESE) < seat(auction.turn):
                silent._open_bids(table, auction)


@treachery_online("b70b35b2")
def second_black_market_bid_crashes(engine: Variant) -> None:
    """The engine crashed when a faction spoke a second time in an ordinary auction on the Black Market."""

    @engine.around(ordinary, "_go_on")
    def _(go_on: StandIn, table: Table, auction: Auction) -> None:
        if auction.source is CardSource.BLACK_MARKET:
            spoken = f"{auction.turn} has spoken in turn {table.game.turn}"
            if is_marked(table.game, spoken):
                raise RuntimeError
            mark(table.game, spoken)
        go_on(table, auction)


@treachery_online("eb4f99f4")
def empty_cache_still_costs_a_card(engine: Variant) -> None:
    """Once Richese's cache was empty, one card too few was still put up for auction."""

    @engine.around(bidding, "_count_hands")
    def _(count: StandIn, table: Table, sold_already: int) -> None:
        is_empty = Faction.RICHESE in table.game.factions and not table.game.cache
        count(table, sold_already=sold_already + is_empty)


@treachery_online("4ecfb77c")
def passing_does_not_end_once_a_hand_fills(engine: Variant) -> None:
    """If a faction's hand filled up after it had passed, bidding went on although everyone had passed."""

    @engine.around(ordinary, "_go_on")
    def _(go_on: StandIn, table: Table, auction: Auction) -> None:
        game = table.game
        with_room = bidders.bidders(game)
        if with_room and not auction.leader and set(with_room) < set(auction.passed):
            game.notes.auction = replace(auction, turn=bidders.next_of(with_room, game, auction.turn))
        else:
            go_on(table, auction)
