"""Ordinary bidding, which goes round until nobody raises."""

from msgspec.structs import replace

from conformance.game import Card, Faction, Phase
from conformance.protocol import AuctionMethod, Bid, Pass, TakeCard
from reference_engine import gaps
from reference_engine.errors import is_legal, require
from reference_engine.game import Auction, CardSource, Game
from reference_engine.gaps.moments import Overbid
from reference_engine.rulebook import plays
from reference_engine.rules import payment
from reference_engine.rules.cards.karama import can_serve, check_karama, play_karama
from reference_engine.rules.factions.richese import black_market
from reference_engine.rules.phases.bidding import sale, sequence
from reference_engine.rules.phases.bidding.bidders import bidders, check_room, next_of, on_turn
from reference_engine.table import Table

ORDINARY = AuctionMethod.ORDINARY


@plays(Bid, Phase.BIDDING)
def bid(table: Table, action: Bid) -> None:
    """In its turn a faction may raise the bid, and says what share each ally would pay.

    The spice behind the leading bid is held, so that it cannot be spent on anything else.

    Claims: alliance.bid.auction, alliance.bid.ally-pays, alliance.group.bid-shares
    """
    game, bidder = table.game, action.faction
    auction = on_turn(game, bidder, ORDINARY)
    check_room(game, bidder)
    require(action.spice > auction.price, f"A bid must be more than {auction.price} spice.")
    shares = payment.agree_shares(game, bidder, action.spice, action.shares)
    payment.check_shares(game, bidder, action.spice, shares)
    _check_means(game, auction, bidder, action.spice, shares)
    black_market.check_not_own_bid(game, auction, bidder)
    if action.card:
        _check_karama_may_buy(auction)
        check_karama(game, bidder, action.card)
    payment.lock(game, bidder, action.spice, shares)
    game.tell(f"{bidder} bids {action.spice}.")
    raised = replace(auction, leader=bidder, price=action.spice, shares=shares, karama=action.card)
    _go_on(table, replace(raised, passed=()))


def _check_means(game: Game, auction: Auction, bidder: Faction, price: int, shares: payment.Shares) -> None:
    """Nobody bids more than it and its donors can pay, unless it holds a Karama to take the card with.

    Claims: alliance.bid.auction, bidding.worthless-overbid, discovery.shrine.overbid
    """
    if auction.source is not CardSource.DECK or _karama_of(game, bidder) is None:
        payment.check_funds(game, bidder, price, shares)


def _check_karama_may_buy(auction: Auction) -> None:
    """A Karama takes only an ordinary card, and none from Richese's cache or Black Market.

    Claims: richese.cache.no-karama
    """
    require(auction.source is CardSource.DECK, "A Karama cannot buy a card that Richese sells.")


def _karama_of(game: Game, faction: Faction) -> Card | None:
    """A real one if it has any, and otherwise the first card that can serve as one."""
    hand = game.hands[faction]
    if Card.KARAMA in hand:
        return Card.KARAMA
    return next((card for card in hand if can_serve(game, faction, card)), None)


@plays(Pass, Phase.BIDDING)
def pass_bid(table: Table, action: Pass) -> None:
    """A faction that passes may bid again if somebody else does.

    Claims: alliance.bid.auction
    """
    auction = on_turn(table.game, action.faction, ORDINARY)
    table.game.tell(f"{action.faction} passes.")
    _go_on(table, replace(auction, passed=(*auction.passed, action.faction)))


@plays(TakeCard, Phase.BIDDING)
def take_card(table: Table, action: TakeCard) -> None:
    """A Karama takes the card on auction. Nobody is paid, and the shares behind any bid are free again.

    Claims: alliance.bid.karama, alliance.bid.worthless, alliance.group.bid-karama
    """
    auction = on_turn(table.game, action.faction, ORDINARY)
    check_room(table.game, action.faction)
    _check_karama_may_buy(auction)
    if play_karama(table, action.faction, action.card):
        payment.unlock(table.game)
        sale.deliver(table, auction, action.faction)


def _go_on(table: Table, auction: Auction) -> None:
    """The lot is sold once all the others have passed. If nobody bids, the cards go back and bidding ends.

    A faction whose hand has opened up since the card came up is asked too.

    Claims: alliance.bid.auction, bidding.close, alliance.bid.all-pass, bidding.open.room-made
    """
    game = table.game
    yet_to_speak = [faction for faction in bidders(game) if faction not in (auction.leader, *auction.passed)]
    if yet_to_speak:
        game.notes.auction = replace(auction, turn=next_of(yet_to_speak, game, auction.turn))
    elif auction.source is CardSource.BLACK_MARKET:
        sale.sell_to_leader(table, auction)
    elif auction.leader:
        _settle(table, auction, auction.leader)
        sale.deliver(table, auction, auction.leader)
    else:
        sequence.end_ordinary_bidding(game, auction.lots)


def _settle(table: Table, auction: Auction, buyer: Faction) -> None:
    """The buyer and its donors pay the winning bid, once.

    One who bid above its means gives up its Karama instead, and nobody is paid.

    Claims: alliance.bid.ally-pays, alliance.group.bid-shares, alliance.group.bid-karama,
    bidding.worthless-overbid
    """
    game = table.game
    payment.unlock(game)
    if _pays_with_named_karama(table, auction, buyer):
        return
    if not is_legal(payment.check_funds, game, buyer, auction.price, auction.shares):
        karama = _karama_of(game, buyer)
        with table.since(2):
            if karama is None or not play_karama(table, buyer, karama):
                gaps.check(game, Overbid())
        return
    sale.pay(table, auction, buyer)


def _pays_with_named_karama(table: Table, auction: Auction, buyer: Faction) -> bool:
    """A buyer whose bid named a Karama gives that up, even if it has the spice.

    Claims: bidding.karama.by-choice
    """
    card = auction.karama
    return card is not None and card in table.game.hands[buyer] and play_karama(table, buyer, card)
