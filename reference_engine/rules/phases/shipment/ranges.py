"""How far a group can move."""

from reference_engine.errors import require
from reference_engine.game import Game, ShipmentTurn
from reference_engine.rules.board.arrakis import in_storm
from reference_engine.rules.board.forces import are_advisors, total
from reference_engine.rules.board.groups import Arrival
from reference_engine.rules.board.occupancy import holds_a_city
from reference_engine.rules.board.routes import reachable
from reference_engine.rules.factions import fremen
from reference_engine.rules.factions.choam import kulon
from reference_engine.rules.factions.ixians import cyborg_range
from reference_engine.rules.modules.leader_skills import travel

FOOT_RANGE = 1
ORNITHOPTER_RANGE = 3


def range_of(game: Game, group: Arrival, turn: ShipmentTurn, moves_alone: bool) -> int:
    """A group moves one territory on foot, or up to three by ornithopter. Skills and cards add to that.

    Claims: mobility.move.range
    """
    on_foot = cyborg_range.range_on_foot(turn, total(group.source), fremen.range_on_foot(turn, FOOT_RANGE))
    usual = ORNITHOPTER_RANGE if turn.has_flight or _flies(game, group) else on_foot
    with_skill = travel.planetologist_range(game, group.faction, usual) if moves_alone else usual
    return with_skill + kulon.extra_range(turn)


def _flies(game: Game, group: Arrival) -> bool:
    """A faction has ornithopters if it holds Arrakeen or Carthag as this move starts, wherever the group is.

    Advisors never use them.

    Claims: mobility.move.ornithopters, mobility.move.ornithopters.each-move, movement.advisors.on-foot
    """
    return holds_a_city(game, group.faction) and not are_advisors(game, group.faction, group.origin)


def check_route(game: Game, group: Arrival, reach: int) -> None:
    """Every part of the group has a way that is in range and crosses no storm.

    Nor may it cross a full stronghold, but in any storm the board has an equally short way round each.
    Rivals on the way do not stop it.

    Claims: mobility.move.storm, mobility.move.occupancy, mobility.move.sectors, mobility.move.borders,
    movement.through-rivals
    """
    for start in group.starts:
        in_range = group.to in reachable(game, start, reach, lambda place: not in_storm(game, place))
        require(in_range, f"No open way leads from {start} to {group.to} within a range of {reach}.")
