"""Richese's cache: its auction, the special Karama that buys from it, and gifts of its cards."""

from conformance.game import HOMEWORLD_OF, RICHESE_CACHE, Card, Faction, Phase
from conformance.protocol import (
    AuctionFromCache,
    AuctionMethod,
    BetrayPurchase,
    BetraySale,
    BuyFromCache,
    GiveRicheseCard,
    KeepUnsold,
    PickCacheCard,
    Power,
)
from reference_engine.errors import is_legal, require
from reference_engine.game import Auction, CardSource, Game
from reference_engine.rulebook import plays
from reference_engine.rules.alliances import are_allies
from reference_engine.rules.cards.hands import add_to_hand, check_holds, hand_over, hand_room
from reference_engine.rules.cards.karama import cancelled, play_special_karama
from reference_engine.rules.modules import nexus_cards
from reference_engine.rules.modules.homeworlds.income import pay_occupiers_half
from reference_engine.rules.modules.homeworlds.occupation import occupier
from reference_engine.rules.modules.leader_skills import payments
from reference_engine.rules.payment import check_funds
from reference_engine.table import Table

RICHESE = Faction.RICHESE
SPECIAL_KARAMA_PRICE = 3


def check_is_richese(faction: Faction) -> None:
    require(faction is RICHESE, "Only Richese can do that.")


def is_auctioned(table: Table) -> bool:
    """While it has a cache, Richese must auction one card of it in each phase, unless a Karama stops that.

    Claims: richese.cache.auction, richese.cache.karama
    """
    return bool(table.game.cache) and not cancelled(table, Power.CACHE_AUCTION, RICHESE)


def picker(game: Game) -> Faction | None:
    """The occupier of Richese's Homeworld chooses the card in Richese's place.

    Claims: homeworld.richese.occupied
    """
    return occupier(game, HOMEWORLD_OF[RICHESE])


def pick(game: Game, action: PickCacheCard) -> None:
    require(action.faction is picker(game), "Only the occupier of Richese picks the card.")
    _take_out(game, action.card)
    game.tell(f"{action.faction} picks {action.card} for auction.")


def reveal(game: Game, action: AuctionFromCache) -> None:
    """Richese chooses the card, and shows it to everyone.

    Claims: richese.cache.method
    """
    check_is_richese(action.faction)
    if picked := game.notes.auction:
        require(action.card in picked.lots, "The occupier of Richese has picked another card.")
    else:
        _take_out(game, action.card)
    game.tell(f"Richese sells {action.card} by {action.method}.")


def _take_out(game: Game, card: Card) -> None:
    """A card leaves the cache for good. Once it is discarded, it is like any other.

    Claims: richese.cache.discard
    """
    _check_in_cache(game, card)
    game.cache.remove(card)


def _check_in_cache(game: Game, card: Card) -> None:
    require(card in game.cache, f"{card} is not in the cache.")


def bidding_order(game: Game, method: AuctionMethod) -> tuple[Faction, ...]:
    """Once Around starts beside Richese and ends with it. Storm order runs counterclockwise.

    Claims: richese.once-around, richese.black-market.own-turn
    """
    seat = game.factions.index(RICHESE)
    others = game.factions[seat + 1 :] + game.factions[:seat]
    if method is AuctionMethod.COUNTERCLOCKWISE:
        return (*others, RICHESE)
    return (*reversed(others), RICHESE) if method is AuctionMethod.CLOCKWISE else game.factions


def is_seller(auction: Auction, buyer: Faction) -> bool:
    """Others pay Richese for its cards. Richese itself pays for one as it would for any card.

    Claims: richese.cache.payment, richese.black-market
    """
    return auction.source is not CardSource.DECK and buyer is not RICHESE


def collect(table: Table, buyer: Faction, price: int) -> int:
    """Richese receives the price, less its occupier's half. The result is all that the bank does not get.

    Betrayal sends the whole price to the bank, and the buyer keeps the card.

    Claims: richese.cache.payment, richese.open.own-share, homeworld.richese.occupied,
    homeworld.open.richese-market, nexus.richese.betrayal
    """
    if nexus_cards.betrayed(table, BetraySale):
        return 0
    owed = payments.after_bureaucrat(table, buyer, RICHESE, price)
    to_occupier = pay_occupiers_half(table, RICHESE, owed)
    table.game.spice[RICHESE] += owed - to_occupier
    return owed


def purchase_is_betrayed(table: Table, auction: Auction) -> bool:
    """Betrayal discards a cache card that Richese has won, before anything is paid.

    Claims: nexus.richese.betrayal
    """
    if auction.leader is not RICHESE or not nexus_cards.betrayed(table, BetrayPurchase):
        return False
    table.game.discards.append(auction.lots[0])
    return True


def keep_or_remove(table: Table, card: Card) -> None:
    """If nobody bids, Richese takes the card free, given room, or else removes it from the game.

    Claims: richese.cache.no-bid, richese.cache.full-hand
    """
    game = table.game
    if hand_room(game, RICHESE) > 0 and table.ask(RICHESE, KeepUnsold):
        game.tell("Richese keeps the card.")
        add_to_hand(game, RICHESE, card)
    else:
        game.tell("The card leaves the game.")


@plays(BuyFromCache, *Phase)
def buy_from_cache(table: Table, action: BuyFromCache) -> None:
    """By its special Karama power, Richese pays 3 spice for any card of its cache. Nobody else learns which.

    Claims: richese.special-karama, richese.special-karama.full-hand, richese.special-karama.last-card,
    richese.cache.secret, richese.open.special-karama-payee
    """
    game = table.game
    check_is_richese(action.faction)
    check_funds(game, RICHESE, SPECIAL_KARAMA_PRICE, {})
    _check_in_cache(game, action.card)
    require(len(game.cache) > 1 or not _owes_an_auction(game), "The last card is due for auction.")
    if play_special_karama(table, RICHESE):
        game.spice[RICHESE] -= SPECIAL_KARAMA_PRICE
        _take_out(game, action.card)
        add_to_hand(game, RICHESE, action.card)


def _owes_an_auction(game: Game) -> bool:
    notes = game.notes
    is_yet_to_be_chosen = bool(notes.bidding_awaits) and notes.auction is None
    return notes.cache_card_is_last or is_yet_to_be_chosen


@plays(GiveRicheseCard, *Phase)
def give_card(table: Table, action: GiveRicheseCard) -> None:
    """At any time Richese may give its ally, if that has room, a Richese card from its hand.

    Claims: richese.ally.gift, richese.ally.gift-karama
    """
    game = table.game
    _check_gift(game, action)
    if not cancelled(table, Power.RICHESE_GIFT, RICHESE, action.ally) and is_legal(_check_gift, game, action):
        game.tell(f"Richese gives {action.ally} a card.")
        hand_over(game, RICHESE, action.ally, action.card)


def _check_gift(game: Game, action: GiveRicheseCard) -> None:
    """No state tells the Karama of the cache from the others, so any may be it once it has left.

    Claims: richese.ally.gift, richese.open.gift-during-bid
    """
    ally, card, auction = action.ally, action.card, game.notes.auction
    check_is_richese(action.faction)
    require(are_allies(game, RICHESE, ally), f"{ally} is not Richese's ally.")
    check_holds(game, RICHESE, card)
    require(card in RICHESE_CACHE and card not in game.cache, f"{card} is not a Richese card.")
    is_bidding = auction and ally in (auction.leader, *(bid.faction for bid in auction.sealed if bid.spice))
    room_for_its_bid = 1 if is_bidding else 0
    require(hand_room(game, ally) > room_for_its_bid, f"{ally} has no room for the card.")
