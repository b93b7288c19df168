"""Bugs in the Bidding phase."""

from benchmarks.real_bugs.bugs import treachery_online
from benchmarks.real_bugs.marks import is_marked, mark
from benchmarks.variant import StandIn, Variant
from conformance.game import Card, Faction
from conformance.protocol import AuctionFromCache, AuctionMethod, PlayDistrans
from reference_engine.game import Awaited, CardSource, Game
from reference_engine.rules.cards import distrans
from reference_engine.rules.cards.hands import hand_room
from reference_engine.rules.factions.ixians import nexus_card as ixian_card
from reference_engine.rules.factions.richese import black_market, cache
from reference_engine.rules.phases.bidding import bidders, sequence
from reference_engine.table import Table

RICHESE = Faction.RICHESE


@treachery_online("d9741673")
def cache_card_by_ordinary_bidding(engine: Variant) -> None:
    """Richese could sell a cache card by ordinary bidding."""

    @engine.around(sequence, "auction_from_cache")
    def _(auction: StandIn, table: Table, action: AuctionFromCache) -> None:
        if action.method is not AuctionMethod.ORDINARY:
            auction(table, action)
            return
        sequence._meet(table.game, Awaited.CACHE_AUCTION)
        cache.reveal(table.game, action)
        sequence._open_lot(table.game, action.card, CardSource.CACHE, action.method)


@treachery_online("59b8fb05")
def hand_filled_by_distrans_still_bids(engine: Variant) -> None:
    """A faction whose hand Distrans filled, just when it was to speak, could still bid."""

    def note(game: Game, faction: Faction) -> str:
        auction = game.notes.auction
        return f"{faction} is filled in turn {game.turn} with {len(auction.lots) if auction else 0} to sell"

    @engine.around(distrans, "play_distrans")
    def _(play: StandIn, table: Table, action: PlayDistrans) -> None:
        play(table, action)
        game = table.game
        if game.notes.auction and game.notes.auction.turn is action.to and hand_room(game, action.to) <= 0:
            mark(game, note(game, action.to))

    @engine.around(bidders, "check_room")
    def _(check: StandIn, game: Game, bidder: Faction) -> None:
        if not is_marked(game, note(game, bidder)):
            check(game, bidder)


@treachery_online("06baff4d")
def unsold_card_is_redrawn(engine: Variant) -> None:
    """Richese could use the Ixian Secret Ally on a cache card that it had kept unsold, and so not bought."""

    @engine.around(cache, "keep_or_remove")
    def _(keep: StandIn, table: Table, card: Card) -> None:
        before = table.game.hands[RICHESE]
        keep(table, card)
        if table.game.hands[RICHESE] != before:
            ixian_card.redraw_purchase(table, RICHESE, card)


@treachery_online("a999dee5")
def one_card_short_without_a_cache_auction(engine: Variant) -> None:
    """When Richese held no cache auction, through a Karama or an empty cache, one card too few was dealt."""

    @engine.around(cache, "is_auctioned")
    def _(is_auctioned: StandIn, table: Table) -> bool:
        result: bool = is_auctioned(table)
        if RICHESE in table.game.factions and not result:
            mark(table.game, f"no cache auction in turn {table.game.turn}")
        return result

    @engine.around(sequence, "_deal")
    def _(deal: StandIn, table: Table) -> None:
        game = table.game
        if is_marked(game, f"no cache auction in turn {game.turn}"):
            game.notes.cards_to_deal = max(game.notes.cards_to_deal - 1, 0)
        deal(table)


@treachery_online("bef60695")
def unsold_black_market_card_is_lost(engine: Variant) -> None:
    """A Black Market card that nobody bid on did not go back to Richese, and was sold with the others."""

    @engine.around(black_market, "take_back")
    def _(take_back: StandIn, game: Game, card: Card) -> None:
        game.treachery_deck.insert(0, card)
