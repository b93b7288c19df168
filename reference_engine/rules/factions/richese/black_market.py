"""Richese's Black Market, in the Advanced game."""

from conformance.game import Card, Faction
from conformance.protocol import AuctionMethod, BlackMarket, Power
from reference_engine import gaps
from reference_engine.game import Auction, CardSource, Game
from reference_engine.gaps.moments import OwnCardBidOn
from reference_engine.rules.cards.hands import add_to_hand, check_holds, take_from_hand
from reference_engine.rules.cards.karama import cancelled
from reference_engine.table import Table

RICHESE = Faction.RICHESE


def offer(table: Table) -> BlackMarket | None:
    """In Advanced, Richese may open Bidding by selling one card of its hand face down, in any of three ways.

    Claims: richese.black-market, richese.black-market.secret, richese.black-market.karama
    """
    game = table.game
    if not game.advanced or not game.hands.get(RICHESE):
        return None
    sale = table.ask(
        RICHESE,
        BlackMarket,
        options=lambda: [
            BlackMarket(RICHESE, card, way) for card in game.hands[RICHESE] for way in AuctionMethod
        ],
        check=lambda sale: check_holds(game, RICHESE, sale.card),
    )
    if sale is None or cancelled(table, Power.BLACK_MARKET, RICHESE):
        return None
    take_from_hand(game, RICHESE, sale.card)
    game.tell(f"Richese sells a card of its hand by {sale.method}.")
    return sale


def check_not_own_bid(game: Game, auction: Auction, bidder: Faction) -> None:
    """No source says whether Richese may bid for the card that it sells, so the engine does not guess.

    Claims: richese.open.own-bid
    """
    if auction.source is CardSource.BLACK_MARKET and bidder is RICHESE:
        gaps.check(game, OwnCardBidOn())


def take_back(game: Game, card: Card) -> None:
    """If nobody bids, Richese keeps the card.

    Claims: richese.black-market.count
    """
    game.tell("Richese keeps its card.")
    add_to_hand(game, RICHESE, card)
