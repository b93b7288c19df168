"""A faction's one shipment: from reserves, across the planet, or back to reserves."""

from functools import partial

from msgspec.structs import replace

from conformance.game import Faction, Phase
from conformance.protocol import CrossShip, Return, Ship
from reference_engine.errors import is_legal, require
from reference_engine.game import Game, ShipmentTurn
from reference_engine.rulebook import plays
from reference_engine.rules.board.arrival import arrive
from reference_engine.rules.board.entry import check_arrival
from reference_engine.rules.board.forces import IN_RESERVES
from reference_engine.rules.board.groups import Arrival, Way, from_reserves
from reference_engine.rules.cards.karama import check_karama, play_karama
from reference_engine.rules.factions import fremen, guild
from reference_engine.rules.factions.richese import no_field_play, second_no_field
from reference_engine.rules.modules.homeworlds import junction
from reference_engine.rules.modules.leader_skills import payments, travel
from reference_engine.rules.payment import Shares, agree_shares, check_funds, pay
from reference_engine.rules.phases.shipment import nexus_cards, tariff
from reference_engine.rules.turn_order import in_turn, use_shipment
from reference_engine.table import Table

Shipment = Ship | CrossShip | Return


@plays(Shipment, Phase.SHIPMENT)
@in_turn
def ship(table: Table, action: Shipment, turn: ShipmentTurn) -> None:
    """A faction declares its shipment, rivals answer it, and only then is it paid for and put down.

    They answer in a fixed order: the Guild's stop, then Karama against the route, the rate and the Guild's
    income. A card that was played to buy the Guild rate is spent first, whatever follows.

    Claims: guild.window.before-payment, guild.window.stop-first, guild.card-rate.for-another,
    guild.open.card-after-stop, guild.open.card-after-cancel
    """
    game, shipper, card = table.game, action.faction, action.rate_card
    shipment = _shipment(action, turn)
    shares = agree_shares(game, shipper, quote(game, action, turn), action.shares)
    game.tell(f"{shipper} declares a shipment of {shipment.count} to {shipment.to}.")

    rate_bought = card is not None and play_karama(table, card.faction, card.card)
    if _is_stopped(table, shipment, turn) or _is_forbidden(table, action, turn):
        game.tell("The shipment does not happen.")
        return
    if not rate_bought:
        _answer_rate(table, shipment, turn)

    stands = partial(_still_stands, game, action, turn, rate_bought, shares)
    pays_guild = not rate_bought and stands() and guild.is_paid_for(table, shipment)
    if not stands():
        game.tell("The declaration is withdrawn.")
        return
    _pay_fare(table, shipper, tariff.price(game, turn, shipment, rate_bought), shares, pays_guild)
    use_shipment(turn)
    _land(table, shipment, action.no_field if isinstance(action, Ship) else None)


def quote(game: Game, action: Shipment, turn: ShipmentTurn) -> int:
    """What a legal declaration costs if nobody answers it. It changes nothing.

    Claims: integrity.quotes
    """
    bought = action.rate_card is not None
    if action.rate_card:
        check_karama(game, action.rate_card.faction, action.rate_card.card)
    price = tariff.price(game, turn, _shipment(action, turn), bought)
    _check(game, action, turn, bought, agree_shares(game, action.faction, price, action.shares))
    return price


def _shipment(action: Shipment, turn: ShipmentTurn) -> Arrival:
    if isinstance(action, Return):
        return Arrival(action.faction, Way.RETURN, action.source, IN_RESERVES)
    if isinstance(action, CrossShip):
        return Arrival(action.faction, Way.CROSS_PLANET, action.source, action.to)
    way = Way.FREMEN_ARRIVAL if fremen.arrives_free(action.faction, action.to) else Way.OFF_PLANET
    shipment = Arrival(action.faction, way, from_reserves(action.forces), action.to)
    if turn.ships_five_as_one:
        return nexus_cards.as_one_force(shipment)
    return shipment if action.no_field is None else no_field_play.with_token(shipment)


def _check(game: Game, action: Shipment, turn: ShipmentTurn, rate_bought: bool, shares: Shares) -> None:
    """A faction ships once in its turn, by a route that is open to it, and must be able to pay.

    Claims: guild.one-shipment
    """
    shipper, shipment = action.faction, _shipment(action, turn)
    require(turn.may_ship or turn.has_second_shipment, f"{shipper} has no shipment left this turn.")
    require(shipment.count, "At least one force must go.")
    if junction.carries(game, shipment):
        junction.check_origin(game, shipment)
    elif not isinstance(action, Ship):
        guild.check_transport(game, shipment, turn)
    elif action.no_field is not None:
        no_field_play.check_may_ship(game, action, action.no_field, turn)
    check_arrival(game, shipment)
    check_funds(game, shipper, tariff.price(game, turn, shipment, rate_bought), shares)


def _land(table: Table, shipment: Arrival, no_field: int | None) -> None:
    """Forces that come free join the shipment once it is paid for, and all arrive as one group."""
    if no_field is not None:
        shipment = second_no_field.join(table, shipment, no_field)
    shipment = travel.smuggle(table, shipment)
    if no_field is not None:
        no_field_play.take_token(table.game, shipment.faction, no_field)
    arrive(table, shipment)


def _is_stopped(table: Table, shipment: Arrival, turn: ShipmentTurn) -> bool:
    """A shipment that the Guild stops is used up."""
    is_stopped = guild.stops_shipment(table, shipment)
    if is_stopped:
        use_shipment(turn)
    return is_stopped


def _is_forbidden(table: Table, action: Shipment, turn: ShipmentTurn) -> bool:
    """Karama can forbid a shipment that rests on a faction's power. The turn's shipment stays unused."""
    if isinstance(action, Ship):
        return action.no_field is not None and no_field_play.is_forbidden(table, turn)
    rests_on_guild = not turn.ships_as_guild and not junction.carries(table.game, _shipment(action, turn))
    return rests_on_guild and guild.transport_is_forbidden(table, action.faction, turn)


def _answer_rate(table: Table, shipment: Arrival, turn: ShipmentTurn) -> None:
    """Rivals may answer the Guild rate only where it saves the shipper something.

    Claims: guild.window.no-saving
    """
    without_rate = tariff.price(table.game, replace(turn, rate_cancelled=True), shipment, rate_bought=False)
    saving = without_rate - tariff.price(table.game, turn, shipment, rate_bought=False)
    if saving > 0:
        guild.face_karama_on_rate(table, shipment.faction, turn)


def _still_stands(
    game: Game, action: Shipment, turn: ShipmentTurn, rate_bought: bool, shares: Shares
) -> bool:
    """Whether a declaration is still legal and affordable after the answers to it.

    The forces and the allies' shares stay as declared, so a higher price falls on the shipper. One that no
    longer stands is withdrawn, and the faction may declare another.

    Claims: guild.window.declaration-fixed, guild.window.board-changed, guild.window.repriced,
    guild.unaffordable.returns, guild.unaffordable.share-fixed, integrity.restore-rechecks
    """
    return is_legal(_check, game, action, turn, rate_bought, shares)


def _pay_fare(table: Table, shipper: Faction, price: int, shares: Shares, pays_guild: bool) -> None:
    """The shipper and its donors pay, and the bank takes whatever the Guild does not.

    An ally's share buys it no part in the shipment.

    Claims: guild.karama.aid-survives, guild.aid.shipper-stays
    """
    game = table.game
    paid = pay(game, shipper, price, shares)
    if nexus_cards.fare_is_betrayed(table, price):
        return
    to_guild = guild.collect_fare(table, shipper, paid) if pays_guild else 0
    payments.note_paid_to_bank(game, shipper, price - to_guild)
