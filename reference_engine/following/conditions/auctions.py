"""The auctions of the Ixians and Richese."""

from conformance.game import RICHESE_CACHE, Card, Faction, Phase
from conformance.protocol import (
    AnnounceCache,
    AuctionFromCache,
    Bid,
    BidOnce,
    BlackMarket,
    BuyFromCache,
    Finish,
    GiveRicheseCard,
    Pass,
    PassOnce,
    PlaySapho,
    Power,
    PutCardBack,
    ReplacePurchase,
    SealBid,
    TakeCard,
    UseTechnology,
)
from conformance.protocol.state import Kind
from reference_engine.following.conditions.declaration import (
    ANYTHING,
    CARDS,
    LEGALITY,
    SPICE,
    kinds,
    refused,
    unseen,
    when,
)
from reference_engine.following.conditions.event import Event
from reference_engine.game import Auction, Awaited, CardSource
from reference_engine.rules.cards.hands import hand_room

IXIANS, RICHESE = Faction.IXIANS, Faction.RICHESE
CACHE = CARDS | kinds(Kind.IN_CACHE)


def closed(e: Event, *sources: CardSource) -> Auction | None:
    """The auction of a card from one of these sources, if this action has ended it."""
    was, now = e.before.notes.auction, e.after.notes.auction
    is_over = was and was.source in sources and (now is None or now.source is not was.source)
    return was if is_over else None


def winning_bid(e: Event, *sources: CardSource) -> BidOnce | SealBid | None:
    auction = closed(e, *sources)
    if auction is None:
        return None
    bids: list[BidOnce | SealBid] = [*auction.sealed]
    bids += [BidOnce(auction.leader, auction.price, auction.shares)] if auction.leader else []
    bids += [e.action] if isinstance(e.action, BidOnce | SealBid) else []
    bids.sort(key=lambda bid: (-bid.spice, e.before.factions.index(bid.faction)))
    return bids[0] if bids and bids[0].spice else None


def _buyer(e: Event, *sources: CardSource) -> Faction | None:
    bid = winning_bid(e, *(sources or (CardSource.CACHE, CardSource.BLACK_MARKET)))
    return bid.faction if bid else None


def _on_sale(e: Event, *sources: CardSource) -> bool:
    return bool(e.before.notes.auction and e.before.notes.auction.source in sources)


def _counts_hands(e: Event) -> bool:
    opens_market = e.after.notes.auction and e.after.notes.auction.source is CardSource.BLACK_MARKET
    return e.seats(RICHESE) and bool(
        closed(e, CardSource.BLACK_MARKET) or not (e.before.begun or opens_market)
    )


def _has_no_cache_auction(e: Event) -> bool:
    return _counts_hands(e) and e.after.notes.bidding_awaits is not Awaited.ANNOUNCEMENT


def _nobody_has_room(e: Event) -> bool:
    """Whether the cache card would have no ordinary one to replace."""
    with_room = sum(hand_room(e.after, faction) > 0 for faction in e.after.factions)
    sold = any(_buyer(each, CardSource.BLACK_MARKET) for each in (*e.in_phase, e))
    is_due = isinstance(e.action, AnnounceCache | AuctionFromCache | Finish) or _counts_hands(e)
    return bool(e.before.cache) and is_due and with_room <= (1 if sold else 0)


def _is_unsold(e: Event) -> bool:
    return bool(closed(e, CardSource.CACHE)) and not _buyer(e)


def _is_tied(e: Event) -> bool:
    auction, winner = e.before.notes.auction, winning_bid(e, CardSource.CACHE, CardSource.BLACK_MARKET)
    if auction is None or winner is None:
        return False
    return [bid.spice for bid in (*auction.sealed, e.action)].count(winner.spice) > 1


def _has_help(e: Event) -> bool:
    """Whether a bid names a donor, or is more than the bidder has and so needs one."""
    return bool(e.action.shares) or (bool(e.allies) and e.action.spice > e.before.spice[e.faction])


def _richese_pays_a_share(e: Event) -> bool:
    bid = winning_bid(e, CardSource.CACHE, CardSource.BLACK_MARKET)
    return bool(bid and bid.shares and bid.shares.get(RICHESE))


def _follows_unsold_market_card(e: Event) -> bool:
    unsold = any(closed(each, CardSource.BLACK_MARKET) and not _buyer(each) for each in e.in_phase)
    return unsold and e.before.notes.black_market_opener is not None


def _follows_cache_card(e: Event) -> bool:
    bids = [each for each in e.in_phase if isinstance(each.action, Bid | Pass | BidOnce | PassOnce | SealBid)]
    return bool(bids and closed(bids[-1], CardSource.CACHE))


def _follows_passing_out(e: Event) -> bool:
    last = next(
        (each.before.notes.auction for each in reversed(e.in_phase) if isinstance(each.action, Pass)), None
    )
    return bool(last and last.source is CardSource.DECK and last.leader is None)


def has_made_room(e: Event) -> bool:
    auction = e.before.notes.auction
    return bool(auction and any(hand_room(e.before, faction) > 0 for faction in auction.were_full))


def _tries_technology_again(e: Event) -> bool:
    return bool(e.tried(UseTechnology)) and e.follows_karama(Power.TECHNOLOGY)


def _is_in_a_market_auction(e: Event) -> bool:
    """Whether Richese is about to speak for its own card, or has just spoken."""
    turns = (game.notes.auction for game in (e.before, e.after))
    return any(
        each and each.source is CardSource.BLACK_MARKET and each.waiting == (RICHESE,) for each in turns
    )


_bidding = when(Phase.BIDDING)
_answered = when(Phase.BIDDING, with_reactions=True)

_answered(
    CARDS,
    {
        "ixians.bidding.karama": lambda e: e.cancelled(Power.EXTRA_CARD),
        "ixians.technology": lambda e: e.tried(UseTechnology),
        "ixians.technology.once": lambda e: e.tried(UseTechnology),
        "ixians.technology.karama": lambda e: e.cancelled(Power.TECHNOLOGY),
        "ixians.open.technology-again": _tries_technology_again,
        "ixians.technology.richese": lambda e: (
            e.tried(UseTechnology) and (isinstance(e.action, AuctionFromCache) or e.did(BlackMarket))
        ),
        "ixians.ally.replace": lambda e: e.tried(ReplacePurchase),
        "ixians.ally.replace-karama": lambda e: e.cancelled(Power.ALLY_REPLACEMENT),
        "ixians.ally.replace-free": lambda e: e.tried(ReplacePurchase) and isinstance(e.action, TakeCard),
        "ixians.ally.replace-richese": lambda e: e.tried(ReplacePurchase) and _buyer(e),
        "richese.cache.karama": lambda e: e.cancelled(Power.CACHE_AUCTION),
        "richese.black-market.karama": lambda e: e.cancelled(Power.BLACK_MARKET),
    },
)
_bidding(
    CARDS,
    {
        "ixians.bidding.extra-card": lambda e: (
            Awaited.PUT_BACK in (e.before.notes.bidding_awaits, e.after.notes.bidding_awaits)
        ),
        "richese.cache.auction": lambda e: _counts_hands(e) and not _has_no_cache_auction(e),
        "richese.cache.restored-lot": _has_no_cache_auction,
        "richese.cache.harkonnen": lambda e: _buyer(e) is Faction.HARKONNEN,
        "richese.cache.no-bid": _is_unsold,
        "richese.cache.full-hand": lambda e: (
            closed(e, CardSource.CACHE) and hand_room(e.before, RICHESE) <= 0
        ),
        "richese.black-market.count": lambda e: closed(e, CardSource.BLACK_MARKET),
        "richese.black-market.full-buyer": lambda e: (
            (buyer := _buyer(e, CardSource.BLACK_MARKET))
            and (hand_room(e.after, buyer) <= 0 or hand_room(e.after, RICHESE) == 1)
        ),
    },
)
_bidding(
    SPICE | CARDS,
    {
        "richese.cache.payment": lambda e: _buyer(e, CardSource.CACHE),
        "richese.black-market": lambda e: e.tried(BlackMarket) or _buyer(e, CardSource.BLACK_MARKET),
    },
)
_bidding(SPICE, {"richese.open.own-share": _richese_pays_a_share})
_bidding(
    ANYTHING,
    {
        "richese.open.nobody-has-room": _nobody_has_room,
        "richese.black-market.own-turn": _is_in_a_market_auction,
    },
)
when(Bid, Pass, TakeCard, Phase.BIDDING)(
    LEGALITY,
    {
        "richese.cache.opener": _follows_cache_card,
        "richese.black-market.unsold-order": _follows_unsold_market_card,
        "richese.black-market.order": lambda e: (
            any(_buyer(each, CardSource.BLACK_MARKET) for each in e.in_phase) and _on_sale(e, CardSource.DECK)
        ),
    },
)
when(PutCardBack)(CARDS, {"ixians.bidding.put-back": lambda e: True})
when(AnnounceCache)(LEGALITY | CARDS, {"richese.cache.position": lambda e: True})
when(AuctionFromCache)(LEGALITY, {"richese.cache.after-all-pass": _follows_passing_out})
when(BidOnce, PassOnce)(LEGALITY | SPICE | CARDS, {"richese.once-around": lambda e: True})
when(BidOnce)(LEGALITY | SPICE, {"richese.once-around.ally": _has_help})
when(SealBid)(LEGALITY | SPICE, {"richese.silent.ally": _has_help})
when(BidOnce, PassOnce, SealBid)(ANYTHING, {"bidding.open.room-made": has_made_room})
when(SealBid)(SPICE | CARDS, {"richese.silent.tie": _is_tied})
when(PlaySapho, Phase.BIDDING)(ANYTHING, {"richese.once-around.sapho": lambda e: True})
when(BuyFromCache)(
    LEGALITY,
    {
        "richese.special-karama.full-hand": lambda e: hand_room(e.before, RICHESE) <= 0,
        "richese.special-karama.last-card": lambda e: len(e.before.cache) == 1,
    },
)
when(BuyFromCache)(SPICE, {"richese.open.special-karama-payee": lambda e: e.seats(Faction.EMPEROR)})
when(GiveRicheseCard)(
    LEGALITY | CARDS,
    {
        "richese.ally.gift-karama": lambda e: e.cancelled(Power.RICHESE_GIFT),
        "richese.open.gift-during-bid": lambda e: e.before.notes.auction,
    },
)
when()(
    kinds(Kind.IN_CACHE),
    {
        "richese.cache.discard": lambda e: any(
            card in RICHESE_CACHE and card is not Card.KARAMA
            for card in e.after.discards[len(e.before.discards) :]
        )
    },
)
when(Phase.SET_UP)(kinds(Kind.IN_CACHE), {"excard.cache.list": lambda e: e.before.cache != e.after.cache})
refused(
    {
        "richese.open.nobody-has-room": (Awaited.ANNOUNCEMENT, _nobody_has_room),
        "richese.cache.after-all-pass": (Awaited.CACHE_AUCTION, _follows_passing_out),
        "bidding.open.room-made": (
            "It is the turn of",
            lambda e: _on_sale(e, CardSource.CACHE, CardSource.BLACK_MARKET) and has_made_room(e),
        ),
        "richese.cache.no-karama": "A Karama cannot buy",
        "richese.once-around.sapho.one-bid": "has no turn left in this auction",
        "richese.special-karama.last-card": "is due for auction",
        "richese.black-market.unsold-order": ("It is the turn of", _follows_unsold_market_card),
        "richese.open.gift-during-bid": ("has no room for the card", lambda e: e.before.notes.auction),
    }
)
unseen(
    "ixians.bidding.secret",
    "richese.black-market.secret",
    "richese.silent.secret",
    "richese.cache.secret",
    "richese.open.own-bid",
    "excard.cache.karama",
)
