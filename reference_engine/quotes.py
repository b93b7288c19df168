"""What a shipment would cost, without making it."""

from conformance.protocol import Action, Quote, Unsupported
from reference_engine.dispatch import play
from reference_engine.errors import is_legal
from reference_engine.game import ShipmentTurn
from reference_engine.match import Match
from reference_engine.rules.phases.shipment import shipment
from reference_engine.table import PlannedTable


def quote(match: Match, action: Action) -> Quote:
    """Claims: integrity.quotes"""
    if not isinstance(action, shipment.Shipment):
        raise Unsupported("Only a shipment has a quote.")
    game = match.game
    if match.pending or not is_legal(play, PlannedTable(game.copy(), ()), action):
        return Quote(None)
    return Quote(shipment.quote(game, action, game.notes.turn or ShipmentTurn(action.faction)))
