"""Where counters are, and the one way in which they change place."""

from collections.abc import Iterable

from conformance.game import Faction, Place
from conformance.protocol import RESERVES, TANKS, Forces, Stack
from reference_engine.errors import require
from reference_engine.game import Game
from reference_engine.rules.modules.homeworlds import salusa

IN_RESERVES = Place(RESERVES)
IN_TANKS = Place(TANKS)


def total(stacks: Iterable[Stack]) -> Forces:
    forces = Forces()
    for stack in stacks:
        forces += stack.forces
    return forces


def covers(held: Forces, wanted: Forces) -> bool:
    return wanted.ordinary <= held.ordinary and wanted.elite <= held.elite


def stacks_in(game: Game, faction: Faction, territory: str) -> list[Stack]:
    return [stack for stack in game.board.get(faction, ()) if stack.place.territory == territory]


def territories_with_forces(game: Game) -> set[str]:
    """Where any faction has counters, advisors included. A concealed No-Field is not among them."""
    return {stack.place.territory for stacks in game.board.values() for stack in stacks}


def forces_at(game: Game, faction: Faction, place: Place) -> Forces:
    if place == IN_RESERVES:
        return game.reserves[faction]
    if place == IN_TANKS:
        return game.tanks[faction]
    return total([stack for stack in game.board[faction] if stack.place == place])


def are_advisors(game: Game, faction: Faction, territory: str) -> bool:
    return territory in [stack.place.territory for stack in game.board.get(faction, ()) if stack.advisors]


def check_has(game: Game, faction: Faction, forces: Forces, place: Place) -> None:
    """A faction can use only the counters that it has there, of each type.

    Claims: setup.elites, ixians.setup.forces
    """
    require(
        covers(forces_at(game, faction, place), forces), f"{faction} does not have those forces in {place}."
    )


def shift(game: Game, faction: Faction, forces: Forces, source: Place, to: Place) -> None:
    """Pick counters up and put them down. They take the stance that their faction already has there.

    Claims: mobility.wallach.stance, integrity.conservation, battle.twenty-forces
    """
    advisors = are_advisors(game, faction, to.territory)
    _add(game, faction, Forces() - forces, source, are_advisors(game, faction, source.territory))
    _add(game, faction, forces, to, advisors)


def kill_all(game: Game, faction: Faction, stacks: Iterable[Stack]) -> None:
    for stack in stacks:
        shift(game, faction, stack.forces, stack.place, IN_TANKS)
        game.tell(f"{faction} loses {stack.forces.total} in {stack.place}.")


def _add(game: Game, faction: Faction, change: Forces, place: Place, advisors: bool) -> None:
    if place == IN_RESERVES:
        game.reserves[faction] += change
        salusa.follow_reserves(game, faction, change)
    elif place == IN_TANKS:
        game.tanks[faction] += change
    else:
        here = Stack(place, forces_at(game, faction, place) + change, advisors)
        elsewhere = [stack for stack in game.board[faction] if stack.place != place]
        game.board[faction] = (*elsewhere, here) if here.forces.total else tuple(elsewhere)
