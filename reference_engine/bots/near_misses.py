"""Actions that are just beyond the rules. Most that are made here are illegal, and a rehearsal says which."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from conformance.game import (
    LAST_TURN,
    LEADERS,
    Book,
    Card,
    Faction,
    Phase,
    neighbours,
)
from conformance.protocol import (
    Action,
    AuctionFromCache,
    AuctionMethod,
    Battle,
    Bid,
    BidOnce,
    Bribe,
    CallWorm,
    DialStorm,
    ExchangeCards,
    Finish,
    Forces,
    GiveSpice,
    Karama,
    KeepTraitor,
    Move,
    OpenBattle,
    PlaceFremen,
    Plan,
    PlayFamilyAtomics,
    PlayGhola,
    PlayHajr,
    PlayWeatherControl,
    Power,
    Predict,
    Reaction,
    Revive,
    ReviveAlly,
    ReviveByKarama,
    SealBid,
    SeeWholePlan,
    SetPledge,
    Ship,
    Stack,
    StopShipment,
    TakeCard,
)
from reference_engine.bots.profiles import Bot
from reference_engine.game import CardSource, Game
from reference_engine.rules.board.arrakis import PRINTED_PLACES
from reference_engine.rules.board.wheels import dial_range
from reference_engine.rules.cards import weather_control
from reference_engine.rules.cards.ghola import GHOLA_LIMIT

_BATTLE_CARDS = [card for card in Card if card.kind and card.book is Book.BASE]


def near_misses(bot: Bot, wish: Action, earlier: Sequence[Action]) -> list[Action]:
    """`earlier` are the actions that have been played in this phase."""
    misses = [*_one_too_many(bot, wish), *_card_not_held(bot, wish), *earlier[-1:]]
    if earlier:
        misses.append(bot.any_of(earlier))
    # Many engines cannot tell another faction's gift from a bribe.
    if "faction" in wish.__struct_fields__ and not isinstance(wish, GiveSpice):
        misses.append(replace(wish, faction=bot.any_of(bot.others)))
    return misses


def second_uses(game: Game, action: Action) -> Iterator[Reaction]:
    """The special Karama powers that are reactions, by a faction that has had its one use."""
    spent = [faction for faction in game.special_karama_used if Card.KARAMA in game.hands[faction]]
    if Faction.GUILD in spent and isinstance(action, Ship) and action.faction is not Faction.GUILD:
        yield StopShipment(Faction.GUILD)
    if Faction.ATREIDES in spent and isinstance(action, OpenBattle):
        foe = action.against if action.faction is Faction.ATREIDES else action.faction
        yield SeeWholePlan(Faction.ATREIDES, foe)


def vain_karamas(game: Game, action: Action) -> Iterator[Karama]:
    """A Karama against something in this action that no Karama can cancel."""
    actor = getattr(action, "faction", None)
    match action:
        case Ship(faction=Faction.FREMEN):
            power = Power.FREMEN_ARRIVAL
        case Bid(faction=Faction.HARKONNEN):
            power = Power.HAND_LIMIT
        case CallWorm() | ExchangeCards() | ReviveByKarama():
            power = Power.SPECIAL_KARAMA
        case Finish() if (game.turn, game.phase) == (LAST_TURN, Phase.MENTAT):
            power = Power.SPECIAL_VICTORY
        case _:
            return
    rivals = (faction for faction in game.factions if faction is not actor)
    yield from (Karama(rival, power) for rival in rivals if Card.KARAMA in game.hands[rival])


def _one_too_many(bot: Bot, wish: Action) -> Iterator[Action]:
    game, seat = bot.game, bot.seat
    too_much = game.spice[seat] + 1
    match wish:
        case Predict():
            yield from (replace(wish, winner=seat), replace(wish, turn=LAST_TURN + 1))
        case KeepTraitor():
            yield replace(wish, leader=_any_leader(bot, bot.any_of(game.factions)))
        case PlaceFremen(groups=(first, *rest)):
            yield replace(wish, groups=(_with_one_more(first), *rest))
            yield replace(wish, groups=(replace(first, place=bot.any_of(neighbours(first.place))), *rest))
        case DialStorm():
            yield replace(wish, sectors=dial_range(game).stop)
        case PlayWeatherControl():
            yield replace(wish, sectors=weather_control.FARTHEST + 1)
        case Bid() | BidOnce() | SealBid() if auction := game.notes.auction:
            yield from (replace(wish, spice=spice) for spice in (too_much, auction.price) if spice)
            yield from [TakeCard(seat)] if auction.source is not CardSource.DECK else []
        case AuctionFromCache():
            yield replace(wish, method=AuctionMethod.ORDINARY)
        case Bribe() | GiveSpice() | SetPledge():
            yield replace(wish, spice=too_much)
        case Revive() | ReviveAlly() | ReviveByKarama():
            yield from (replace(wish, forces=forces) for forces in (Forces(4), Forces(elite=2)))
        case PlayGhola():
            yield replace(wish, forces=Forces(GHOLA_LIMIT + 1))
        case Ship():
            in_storm = [place for place in PRINTED_PLACES if place.sector == game.storm]
            yield replace(wish, forces=Forces(min(too_much, game.reserves[seat].ordinary + 1)))
            yield replace(wish, to=bot.any_of(in_storm))
        case Move(source=(first, *rest)):
            whole = next(stack for stack in game.board[seat] if stack.place == first.place)
            yield replace(wish, source=(_with_one_more(whole), *rest))
            yield replace(wish, to=bot.any_of(neighbours(wish.to) or [wish.to]))
        case Battle(plans=plans):
            for plan, other in (plans, plans[::-1]):
                yield from (replace(wish, plans=(spoilt, other)) for spoilt in _spoilt_plans(bot, plan))


def _spoilt_plans(bot: Bot, plan: Plan) -> Iterator[Plan]:
    yield replace(plan, dial=plan.dial + 1)
    yield replace(plan, leader=None)
    yield replace(plan, leader=_any_leader(bot, plan.faction))
    yield replace(plan, weapon=bot.any_of(_BATTLE_CARDS))
    yield replace(plan, weapon=plan.defence, defence=plan.weapon)
    if bot.game.advanced and plan.faction is Faction.ATREIDES:
        yield replace(plan, kwisatz_haderach=True)


def _card_not_held(bot: Bot, wish: Action) -> Iterator[Action]:
    seat = bot.seat
    match wish:
        case DialStorm():
            yield from (PlayWeatherControl(seat, 1), PlayFamilyAtomics(seat))
        case Bid():
            yield TakeCard(seat)
        case Revive(forces=forces) if forces.total:
            yield PlayGhola(seat, forces)
        case Bribe() if bot.hand:
            yield replace(wish, card=bot.any_of(bot.hand))
        case Move():
            yield PlayHajr(seat)


def _with_one_more(stack: Stack) -> Stack:
    return replace(stack, forces=stack.forces + Forces(1))


def _any_leader(bot: Bot, faction: Faction) -> str:
    return bot.any_of([name for name, leader in LEADERS.items() if leader.faction is faction])
