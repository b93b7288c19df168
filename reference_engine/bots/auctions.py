"""What a bot wishes for at the auctions of the Ixians and Richese, and with Richese's cards."""

from collections.abc import Iterator

from conformance.game import RICHESE_CACHE, Card, Faction, Phase
from conformance.protocol import (
    Action,
    AnnounceCache,
    AuctionFromCache,
    AuctionMethod,
    BidOnce,
    BuyFromCache,
    DeckEnd,
    GiveRicheseCard,
    PassOnce,
    PickCacheCard,
    PlaceInOrder,
    PlaySapho,
    PutCardBack,
    SealBid,
)
from reference_engine.bots.profiles import Bot
from reference_engine.game import Auction, Awaited, CardSource
from reference_engine.rules.alliances import allies_of
from reference_engine.rules.cards.hands import hand_room
from reference_engine.rules.factions.ixians import auction as ixians
from reference_engine.rules.factions.richese import cache
from reference_engine.rules.payment import spendable

# Any of these may bring up the next card, which a bot cannot see. So it wishes only for legal ones.
AuctionAction = AnnounceCache | AuctionFromCache | PutCardBack | BidOnce | PassOnce | SealBid

_HIGHEST_BID = 7
_ODDS_OF_NO_BID = 0.45


def wishes(bot: Bot) -> Iterator[Action]:
    game, seat = bot.game, bot.seat
    awaited, auction = game.notes.bidding_awaits, game.notes.auction
    if seat is Faction.RICHESE and game.phase in (Phase.REVIVAL, Phase.SHIPMENT):
        yield from _with_its_cards(bot)
    if seat is Faction.RICHESE and awaited is Awaited.ANNOUNCEMENT:
        yield AnnounceCache(seat, last=bot.chance.random() < 0.5)
    elif awaited is Awaited.CACHE_PICK and seat is cache.picker(game):
        yield PickCacheCard(seat, bot.any_of(game.cache))
    elif seat is Faction.RICHESE and awaited is Awaited.CACHE_AUCTION:
        method = bot.any_of([each for each in AuctionMethod if each is not AuctionMethod.ORDINARY])
        yield AuctionFromCache(seat, bot.any_of(auction.lots if auction else game.cache), method)
    elif auction and seat is ixians.looker(game) and awaited is Awaited.PUT_BACK:
        for card in bot.chance.sample(auction.lots, len(auction.lots)):
            yield PutCardBack(seat, card, bot.any_of(list(DeckEnd)))
    elif auction and auction.method is not AuctionMethod.ORDINARY and seat in auction.waiting:
        yield from _bids(bot, auction)


def _with_its_cards(bot: Bot) -> Iterator[Action]:
    """It gives no Karama, since no state tells its own from the others."""
    if bot.game.cache and Card.KARAMA in bot.hand and bot.dares(0.3):
        yield BuyFromCache(bot.seat, bot.any_of(bot.game.cache))
    for card in bot.hand:
        if card in RICHESE_CACHE and card is not Card.KARAMA and bot.dares(0.1):
            yield from (GiveRicheseCard(bot.seat, ally, card) for ally in allies_of(bot.game, bot.seat))


def _bids(bot: Bot, auction: Auction) -> Iterator[Action]:
    seat, means = bot.seat, spendable(bot.game, bot.seat)
    has_room = hand_room(bot.game, seat) > 0
    abstains = not has_room or is_own_card(bot, auction) or bot.chance.random() < _ODDS_OF_NO_BID
    limit = 0 if abstains else bot.rank(range(min(means, _HIGHEST_BID) + 1))[0]
    if auction.method is AuctionMethod.SILENT:
        if has_room or auction.turn is seat:
            yield from (SealBid(seat, spice, {}) for spice in (limit, 0))
    elif auction.turn is seat:
        if Card.JUICE_OF_SAPHO in bot.hand and bot.dares(0.5):
            yield PlaySapho(seat, PlaceInOrder.LAST)
        if limit > auction.price:
            yield BidOnce(seat, bot.chance.randint(auction.price + 1, limit))
        yield PassOnce(seat)


def is_own_card(bot: Bot, auction: Auction) -> bool:
    """No rule says whether Richese may bid for its Black Market card."""
    return auction.source is CardSource.BLACK_MARKET and bot.seat is Faction.RICHESE
