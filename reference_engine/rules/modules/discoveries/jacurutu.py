"""The spoils of a battle in Jacurutu Sietch."""

from collections.abc import Callable

from msgspec import Struct

from conformance.game import Faction
from conformance.game.discoveries import Discovery
from conformance.protocol import Forces
from reference_engine.game import Game
from reference_engine.rules.board.forces import stacks_in, total
from reference_engine.rules.board.sides import Side, Sides, each_way
from reference_engine.rules.factions.ecaz import joint_battle

# Every selection of a side's counters that makes its dial against a foe.
Dialled = Callable[[Game, Side, Side], list[Forces]]


class Stake(Struct, frozen=True):
    """A side's counters as the plans are revealed."""

    dialled: int
    undialled: int
    in_tanks: int


def stakes(game: Game, sides: Sides, dialled_forces: Dialled) -> dict[Faction, Stake]:
    """They are counted only for a battle there."""
    if sides[0].territory != Discovery.JACURUTU:
        return {}
    return {
        side.faction: _stake(game, side, dialled_forces(game, side, foe)) for side, foe in each_way(sides)
    }


def _stake(game: Game, side: Side, selections: list[Forces]) -> Stake:
    """Where several selections make the dial, the side is taken to have dialled the most counters."""
    present = sum(total(stacks_in(game, faction, side.territory)).total for faction in side.factions)
    own = max(forces.total for forces in selections)
    dialled = own + joint_battle.ecaz_commitment(game, side).total
    return Stake(dialled, present - dialled, _in_tanks(game, side))


def pay_winner(game: Game, winner: Side, loser: Side, before: dict[Faction, Stake]) -> None:
    """The bank pays the winner 1 spice for each undialled force of the loser that has gone to the Tanks.

    Claims: discovery.jacurutu.spice
    """
    if stake := before.get(loser.faction):
        fallen = _in_tanks(game, loser) - stake.in_tanks
        undialled_fallen = min(max(fallen - stake.dialled, 0), stake.undialled)
        game.spice[winner.faction] += undialled_fallen


def _in_tanks(game: Game, side: Side) -> int:
    return sum(game.tanks[faction].total for faction in side.factions)
