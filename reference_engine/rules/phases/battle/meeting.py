"""Who fights whom, and in what order."""

from collections.abc import Iterable

from conformance.game import POLAR_SINK, Faction, Phase, Place
from conformance.protocol import Battle, Plan
from reference_engine.errors import require
from reference_engine.game import Game
from reference_engine.rulebook import closes
from reference_engine.rules.alliances import are_allies, side_of
from reference_engine.rules.board.armies import army
from reference_engine.rules.board.arrakis import in_storm, touches_storm
from reference_engine.rules.board.forces import stacks_in, territories_with_forces
from reference_engine.rules.board.occupancy import occupants
from reference_engine.rules.board.routes import within
from reference_engine.rules.board.sides import Side, Sides
from reference_engine.rules.board.storm_order import order_of_play
from reference_engine.rules.factions.ecaz import occupy
from reference_engine.rules.factions.richese import no_field
from reference_engine.rules.modules.homeworlds.population import is_native, worlds_in_play
from reference_engine.table import Table


def fighters_in(game: Game, territory: str) -> list[Faction]:
    """Who can be brought to battle there, in storm order: no advisors, and nobody in the Polar Sink.

    Claims: battle.meeting, battle.no-field.zero, battle.meeting.polar-sink, battle.meeting.advisors
    """
    visitors = occupants(game, territory) if territory != POLAR_SINK else []
    at_home = territory in worlds_in_play(game)
    return [
        faction
        for faction in game.factions
        if faction in visitors
        or (at_home and is_native(faction, territory) and army(game, faction, territory).total)
    ]


def rivals_in(game: Game, faction: Faction, territory: str) -> list[Faction]:
    """Whom a faction with fighters there must fight: the enemies that the storm does not keep from it.

    Claims: battle.storm.separated, battle.storm.under
    """
    rivals = [rival for rival in fighters_in(game, territory) if rival not in side_of(game, faction)]
    if not touches_storm(game, territory):
        return rivals

    def is_clear(place: Place) -> bool:
        return not in_storm(game, place)

    starts = filter(is_clear, _places_of(game, faction, territory))
    reached = {place for start in starts for place in within(game, start, 0, is_clear)}
    return [rival for rival in rivals if reached.intersection(_places_of(game, rival, territory))]


def _places_of(game: Game, faction: Faction, territory: str) -> list[Place]:
    places = [stack.place for stack in stacks_in(game, faction, territory)]
    if game.no_field.place and no_field.stands_in(game, faction, territory):
        places.append(game.no_field.place)
    return places


def battlefields_of(game: Game, faction: Faction) -> set[str]:
    """The territories in which a faction's forces have a rival to fight."""
    held = {stack.place.territory for stack in game.board.get(faction, ())}
    return {territory for territory in held if rivals_in(game, faction, territory)}


def yet_to_fight(game: Game) -> list[Faction]:
    """Those who still have a rival to fight, in storm order. A territory may see one battle after another.

    Claims: battle.three, battle.three.rest
    """
    held = {territory: fighters_in(game, territory) for territory in territories_with_forces(game)}
    fighting = {
        faction
        for territory, fighters in held.items()
        for faction in fighters
        if len(fighters) > 1 and rivals_in(game, faction, territory)
    }
    return [faction for faction in order_of_play(game) if faction in fighting]


def take_sides(game: Game, battle: Battle) -> Sides:
    """The aggressor, who is ahead in storm order, and the defender.

    Claims: battle.total, ecaz.occupy.tie
    """
    first, second = sorted(battle.plans, key=lambda plan: order_of_play(game).index(plan.faction))
    return _side(game, first, battle.territory), _side(game, second, battle.territory)


def _side(game: Game, plan: Plan, territory: str) -> Side:
    partner = occupy.partner_of(game, plan.faction, fighters_in(game, territory))
    return Side(plan, territory, partner)


def check_enemies(game: Game, sides: Sides) -> None:
    """Two enemies have fighters in the territory, and nobody ahead of them has a battle to fight.

    Claims: alliance.pair.one-side, alliance.group.one-side, battle.meeting, battle.aggressor,
    battle.meeting.allies
    """
    aggressor, defender = sides
    require(aggressor.faction is not defender.faction, "A battle takes two factions.")
    require(not are_allies(game, aggressor.faction, defender.faction), "Allies never fight each other.")
    for side in sides:
        require(
            side.faction in fighters_in(game, side.territory),
            f"{side.faction} has no forces that can fight in {side.territory}.",
        )
    reached = [
        rival for faction in aggressor.factions for rival in rivals_in(game, faction, aggressor.territory)
    ]
    require(
        set(reached).intersection(defender.factions),
        f"The storm keeps {aggressor.faction} and {defender.faction} from fighting.",
    )
    check_aggressor(game, sides)


def check_aggressor(game: Game, sides: Iterable[Side]) -> None:
    """The first faction in storm order that has a battle to fight is on one of these sides."""
    first = yet_to_fight(game)[0]
    require(
        any(first in (side.faction, side.partner) for side in sides),
        f"{first} is ahead in storm order, and fights its battles first.",
    )


@closes(Phase.BATTLE)
def check_all_fought(table: Table) -> None:
    """The phase goes on until no two enemies share a territory."""
    require(not yet_to_fight(table.game), "There is still a battle to fight.")
