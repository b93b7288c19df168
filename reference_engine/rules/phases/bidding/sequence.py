"""What is sold when: a Black Market card, then the ordinary cards, with a cache card first or last."""

from msgspec.structs import replace

from conformance.game import Card, Faction, Phase
from conformance.protocol import AnnounceCache, AuctionFromCache, AuctionMethod, PickCacheCard, PutCardBack
from reference_engine.errors import require
from reference_engine.game import Auction, Awaited, CardSource, Game
from reference_engine.rulebook import closes, opens, plays
from reference_engine.rules.factions.atreides import prescience
from reference_engine.rules.factions.ixians import auction as ixians
from reference_engine.rules.factions.richese import black_market, cache
from reference_engine.rules.modules.homeworlds import kaitain
from reference_engine.rules.phases.bidding.bidders import bidders, from_first_with_room, full_hands, next_of
from reference_engine.table import Table


@opens(Phase.BIDDING)
def open_bidding(table: Table) -> None:
    """The Black Market comes before the hands are counted."""
    if offer := black_market.offer(table):
        _open_lot(table.game, offer.card, CardSource.BLACK_MARKET, offer.method)
        prescience.see_auction_card(table, offer.card)
    else:
        _count_hands(table, sold_already=0)


def _count_hands(table: Table, sold_already: int) -> None:
    """One card is sold for each faction with room in its hand. Room made later adds none.

    A card from the Black Market or from the cache takes the place of an ordinary one.

    Claims: alliance.bid.count, bidding.count.fixed, bidding.none, richese.black-market.count,
    richese.black-market.full-buyer, richese.cache.auction, richese.cache.restored-lot,
    richese.open.nobody-has-room
    """
    game = table.game
    with_room = len(bidders(game))
    from_cache = 1 if with_room and cache.is_auctioned(table) else 0
    game.notes.cards_to_deal = max(with_room - sold_already - from_cache, 0)
    if from_cache:
        game.notes.bidding_awaits = Awaited.ANNOUNCEMENT
    else:
        _deal(table)


@plays(AnnounceCache, Phase.BIDDING)
def announce_cache(table: Table, action: AnnounceCache) -> None:
    """Richese says whether its card is first or last before the ordinary cards are drawn.

    Claims: richese.cache.position
    """
    game = table.game
    cache.check_is_richese(action.faction)
    _meet(game, Awaited.ANNOUNCEMENT)
    game.tell(f"{action.faction} will auction its cache card {'last' if action.last else 'first'}.")
    if action.last:
        game.notes.cache_card_is_last = True
        _deal(table)
    else:
        _await_cache_card(game)


def _await_cache_card(game: Game) -> None:
    game.notes.bidding_awaits = Awaited.CACHE_PICK if cache.picker(game) else Awaited.CACHE_AUCTION


@plays(PickCacheCard, Phase.BIDDING)
def pick_cache_card(table: Table, action: PickCacheCard) -> None:
    """The picked card lies face up while Richese decides how to sell it.

    Claims: homeworld.richese.occupied
    """
    game = table.game
    _meet(game, Awaited.CACHE_PICK)
    cache.pick(game, action)
    game.notes.auction = Auction((action.card,), action.faction, action.faction, source=CardSource.CACHE)
    game.notes.bidding_awaits = Awaited.CACHE_AUCTION


@plays(AuctionFromCache, Phase.BIDDING)
def auction_from_cache(table: Table, action: AuctionFromCache) -> None:
    """When its moment comes, the cache card is shown to all and sold Once Around or Silent.

    Claims: richese.cache.position, richese.cache.method
    """
    game = table.game
    _meet(game, Awaited.CACHE_AUCTION)
    require(action.method is not AuctionMethod.ORDINARY, "A cache card is sold Once Around or Silent.")
    cache.reveal(game, action)
    _open_lot(game, action.card, CardSource.CACHE, action.method)
    if not bidders(game):
        leave_unsold(table, action.card, CardSource.CACHE)


def _open_lot(game: Game, card: Card, source: CardSource, method: AuctionMethod) -> None:
    """A card of Richese's comes up. The first faction with room, in the order of its method, speaks first.

    Claims: richese.once-around, richese.black-market.order
    """
    order = from_first_with_room(game, cache.bidding_order(game, method))
    opener = next(iter(order), game.factions[0])
    auction = Auction((card,), opener, turn=opener, were_full=full_hands(game), source=source, method=method)
    if method is AuctionMethod.ORDINARY:
        game.notes.auction, game.notes.black_market_opener = auction, opener
    else:
        game.notes.auction = replace(auction, waiting=order)


def _deal(table: Table) -> None:
    """The ordinary cards are dealt face down. The Ixians draw one more, which they are to put back.

    Claims: alliance.bid.auction, bidding.face-down, ixians.bidding.extra-card
    """
    game = table.game
    count, game.notes.cards_to_deal = game.notes.cards_to_deal, 0
    extra = 1 if count and ixians.looks_at_the_cards(table) else 0
    lots = tuple(game.draw_card() for _ in range(count + extra))
    if extra:
        game.notes.auction = Auction(lots, game.factions[0], game.factions[0])
        game.notes.bidding_awaits = Awaited.PUT_BACK
    else:
        _put_up_first(table, lots)


@plays(PutCardBack, Phase.BIDDING)
def put_card_back(table: Table, action: PutCardBack) -> None:
    game = table.game
    _meet(game, Awaited.PUT_BACK)
    _put_up_first(table, ixians.put_back(game, action, game.auction_row))


def _put_up_first(table: Table, lots: tuple[Card, ...]) -> None:
    """Bidding starts in storm order, or goes on from a Black Market card that had ordinary bidding.

    Claims: bidding.opener, richese.black-market.order, richese.black-market.unsold-order,
    richese.cache.opener
    """
    game = table.game
    _put_up(table, lots, after=game.notes.black_market_opener or game.factions[-1])


def _put_up(table: Table, lots: tuple[Card, ...], after: Faction) -> None:
    """The next card comes up, and the next faction with room in its hand opens the bidding.

    So the first bid passes round the table from card to card.

    Claims: bidding.opener, alliance.bid.next-opener
    """
    game = table.game
    if not lots or not bidders(game):
        end_ordinary_bidding(game, lots)
        return
    opener = next_of(bidders(game), game, after)
    game.notes.auction = auction = Auction(lots, opener, turn=opener, were_full=full_hands(game))
    card = ixians.use_technology(table, lots[0])
    game.notes.auction = replace(auction, lots=(card, *lots[1:]))
    prescience.see_auction_card(table, card)


def go_on_from(table: Table, sold: Auction) -> None:
    """Whatever is to be sold after this card comes up."""
    if sold.source is CardSource.DECK:
        _put_up(table, sold.lots[1:], after=sold.opener)
        return
    table.game.notes.auction = None
    if sold.source is CardSource.BLACK_MARKET:
        _count_hands(table, sold_already=1)
    else:
        _deal(table)


def leave_unsold(table: Table, card: Card, source: CardSource) -> None:
    """Nobody has bid for a card of Richese's. That does not end the bidding, as it would for any other.

    Claims: richese.black-market.count, richese.cache.no-bid
    """
    game = table.game
    if source is CardSource.CACHE:
        cache.keep_or_remove(table, card)
        game.notes.auction = None
        _deal(table)
    else:
        black_market.take_back(game, card)
        game.notes.auction, game.sights = None, []
        _count_hands(table, sold_already=0)


def end_ordinary_bidding(game: Game, unsold: tuple[Card, ...]) -> None:
    """Unsold cards go back on the deck. A cache card that was announced as last is auctioned all the same.

    Claims: bidding.unsold, bidding.unsold.order, richese.cache.after-all-pass
    """
    game.treachery_deck = [*unsold, *game.treachery_deck]
    game.notes.auction = None
    if game.notes.cache_card_is_last:
        game.notes.cache_card_is_last = False
        _await_cache_card(game)


@closes(Phase.BIDDING)
def close_bidding(table: Table) -> None:
    notes = table.game.notes
    require(not notes.bidding_awaits, f"Bidding waits for {notes.bidding_awaits}.")
    require(notes.auction is None, "A card is still on auction.")
    kaitain.offer_discards(table)


def _meet(game: Game, step: Awaited) -> None:
    require(game.notes.bidding_awaits is step, f"This is not the moment for {step}.")
    game.notes.bidding_awaits = None
