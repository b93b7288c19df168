"""Bugs in the Bidding phase."""

from benchmarks.real_bugs.bugs import treachery_online
from benchmarks.variant import StandIn, Variant
from conformance.game import HOMEWORLD_OF, Card, Faction, Skill
from conformance.protocol import AuctionFromCache
from reference_engine.game import Auction, CardSource
from reference_engine.rules.factions import harkonnen
from reference_engine.rules.modules.homeworlds.occupation import occupier
from reference_engine.rules.phases.bidding import sale, sequence
from reference_engine.rules.phases.bidding.bidders import bidders
from reference_engine.table import Table


@treachery_online("38c4dddd")
def sale_crashes_beside_harkonnen(engine: Variant) -> None:
    """The engine crashed at any sale of a card in a game with Harkonnen, unless Giedi Prime was occupied."""

    @engine.around(harkonnen, "draw_free_card")
    def _(draw: StandIn, table: Table, buyer: Faction) -> None:
        game = table.game
        if Faction.HARKONNEN in game.factions and not occupier(game, HOMEWORLD_OF[Faction.HARKONNEN]):
            raise RuntimeError
        draw(table, buyer)


@treachery_online("5400606a")
def bureaucrat_misses_the_auction(engine: Variant) -> None:
    """The Bureaucrat was never asked about the price of a card, since the auction went on over his head."""

    @engine.around(sale, "pay")
    def _(pay: StandIn, table: Table, auction: Auction, buyer: Faction) -> None:
        used = table.game.notes.skills_used
        used.append(Skill.BUREAUCRAT)
        pay(table, auction, buyer)
        used.remove(Skill.BUREAUCRAT)


@treachery_online("fe25d26d")
def no_betrayal_of_the_black_market(engine: Variant) -> None:
    """The Richese Betrayal could not be played against a sale on the Black Market."""

    @engine.around(sale, "pay")
    def _(pay: StandIn, table: Table, auction: Auction, buyer: Faction) -> None:
        held = table.game.nexus_cards
        is_safe = auction.source is CardSource.BLACK_MARKET
        holders = [faction for faction, card in held.items() if is_safe and card is Faction.RICHESE]
        hidden = {holder: held.pop(holder) for holder in holders}
        pay(table, auction, buyer)
        held |= hidden


@treachery_online("6e7a6904")
def full_hands_hang_the_auction(engine: Variant) -> None:
    """The engine hung when a card came up for auction after the last hand had filled."""

    @engine.around(sequence, "_put_up")
    def _(put_up: StandIn, table: Table, lots: tuple[Card, ...], after: Faction) -> None:
        if lots and not bidders(table.game):
            raise RuntimeError
        put_up(table, lots, after)

    @engine.around(sequence, "leave_unsold")
    def _(leave: StandIn, table: Table, card: Card, source: CardSource) -> None:
        if source is CardSource.CACHE and not bidders(table.game):
            raise RuntimeError
        leave(table, card, source)


@treachery_online("3e55b636")
def cache_auction_resets_the_order(engine: Variant) -> None:
    """Bidding did not go on from a Black Market card with ordinary bids, if the cache card came between."""

    @engine.around(sequence, "auction_from_cache")
    def _(auction: StandIn, table: Table, action: AuctionFromCache) -> None:
        table.game.notes.black_market_opener = None
        auction(table, action)
