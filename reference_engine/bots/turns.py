"""What a bot wishes for in each phase, best first. The first wish that proves legal is played."""

from collections.abc import Callable, Iterator

from conformance.game import (
    STRONGHOLDS,
    TERRITORIES,
    Card,
    Faction,
    Phase,
    Terrain,
)
from conformance.protocol import (
    SUPPLY,
    Action,
    AddTerror,
    Bid,
    CallWorm,
    ClaimCharity,
    Consent,
    DialStorm,
    ExchangeCards,
    Leave,
    Pass,
    PlaceTerror,
    PlayFamilyAtomics,
    PlayWeatherControl,
    Propose,
    RemoveTerror,
    TakeCard,
)
from reference_engine.bots import auctions, revival, set_up, shipment, travel
from reference_engine.bots.profiles import Bot
from reference_engine.errors import is_legal
from reference_engine.game import CardSource, Game
from reference_engine.rules.alliances import side_of
from reference_engine.rules.board.forces import territories_with_forces
from reference_engine.rules.board.wheels import dial_range, yet_to_dial
from reference_engine.rules.cards import weather_control
from reference_engine.rules.cards.karama import check_karama
from reference_engine.rules.payment import spendable

_HIGHEST_BID = 6
_SAND = [name for name, territory in TERRITORIES.items() if territory.terrain is Terrain.SAND]


def wishes(bot: Bot) -> Iterator[Action]:
    return _WISHES[bot.game.phase](bot) if bot.game.phase in _WISHES else iter(())


def _storm(bot: Bot) -> Iterator[Action]:
    game, seat = bot.game, bot.seat
    if awaited := yet_to_dial(game):
        if seat in awaited:
            yield DialStorm(seat, bot.rank(dial_range(game))[0])
        return
    if Card.WEATHER_CONTROL in bot.hand and bot.dares(0.4):
        yield PlayWeatherControl(seat, bot.chance.randint(0, weather_control.FARTHEST))
    if Card.FAMILY_ATOMICS in bot.hand and bot.dares(0.7):
        yield PlayFamilyAtomics(seat)
    yield from travel.stronghold(bot)


def _spice_blow(bot: Bot) -> Iterator[Action]:
    if bot.seat is Faction.FREMEN and Card.KARAMA in bot.hand and bot.dares(0.8):
        held = territories_with_forces(bot.game)
        yield CallWorm(bot.seat, bot.any_of([name for name in _SAND if name in held] or _SAND))


def _nexus(bot: Bot) -> Iterator[Action]:
    game, seat = bot.game, bot.seat
    for offer in game.invitations:
        if seat in offer.members and seat not in offer.agreed:
            yield Consent(seat, offer.members, offer.number, bot.dares(0.7))
            yield Consent(seat, offer.members, offer.number, False)
    side = side_of(game, seat)
    strangers = [other for other in game.factions if other not in side]
    if len(side) > 1 and bot.dares(0.1):
        yield Leave(seat)
    if strangers and not game.invitations and bot.dares(0.3):
        yield Propose(seat, (*side, bot.any_of(strangers)))


def _charity(bot: Bot) -> Iterator[Action]:
    is_due = bot.game.spice[bot.seat] <= 2 or bot.seat is Faction.BENE_GESSERIT
    if is_due and bot.seat not in bot.game.notes.had_charity:
        yield ClaimCharity(bot.seat)


def _bidding(bot: Bot) -> Iterator[Action]:
    """Its bids are all legal, since a bot that does not know the card cannot try one out."""
    game, seat, auction = bot.game, bot.seat, bot.game.notes.auction
    if seat is Faction.HARKONNEN and Card.KARAMA in bot.hand and not _is_overbid(game) and bot.dares(0.3):
        yield ExchangeCards(seat, bot.any_of(bot.others), bot.chance.randint(1, 2))
    if auction is None or auction.turn is not seat or auction.waiting or game.notes.bidding_awaits:
        return
    if auctions.is_own_card(bot, auction):
        yield Pass(seat)
        return
    karamas = [card for card in bot.hand if is_legal(check_karama, game, seat, card)]
    if auction.source is not CardSource.DECK:
        karamas = []
    if karamas and bot.dares(0.03):
        yield TakeCard(seat, bot.any_of(karamas))
    pledged = sum(pledge.spice - pledge.locked for pledge in game.pledges if pledge.recipient is seat)
    means = spendable(game, seat) + pledged
    if Card.KARAMA in karamas and bot.dares(0.03):
        yield Bid(seat, max(means, auction.price) + 1)
    limit = bot.rank(range(min(means, _HIGHEST_BID) + 1))[0]
    if auction.lots[:1] == (Card.KARAMA,) and game.special_karama_used and bot.chance.random() < 0.9:
        # A second use of a special power can be tried only with a second Karama.
        limit = means if seat in game.special_karama_used else 0
    if limit > auction.price:
        yield Bid(seat, bot.chance.randint(auction.price + 1, limit))
    yield Pass(seat)


def _is_overbid(game: Game) -> bool:
    """No rule says what becomes of such a bid if its Karama is taken, so the bots leave that alone."""
    auction = game.notes.auction
    if auction is None or auction.leader is None:
        return False
    return auction.price > game.spice[auction.leader] + sum(auction.shares.values())


def _terror(bot: Bot) -> Iterator[Action]:
    game, seat = bot.game, bot.seat
    if seat is not Faction.MORITANI or not bot.dares(0.7):
        return
    supply = [token for token, where in game.terror.items() if where == SUPPLY]
    put = PlaceTerror if game.phase is Phase.MENTAT else AddTerror
    yield from bot.rank(
        [
            *(RemoveTerror(seat, token) for token, where in game.terror.items() if where in STRONGHOLDS),
            *(put(seat, bot.any_of(supply), stronghold) for stronghold in STRONGHOLDS if supply),
        ]
    )


_WISHES: dict[Phase, Callable[[Bot], Iterator[Action]]] = {
    Phase.SET_UP: set_up.wishes,
    Phase.STORM: _storm,
    Phase.SPICE_BLOW: _spice_blow,
    Phase.NEXUS: _nexus,
    Phase.CHARITY: _charity,
    Phase.BIDDING: _bidding,
    Phase.REVIVAL: revival.wishes,
    Phase.SHIPMENT: shipment.wishes,
    Phase.COLLECTION: _terror,
    Phase.MENTAT: _terror,
}
