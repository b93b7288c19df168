"""Invading another faction's Homeworld, and what its occupier gains."""

from collections.abc import Sequence

from conformance.game import HOMEWORLDS, SALUSA_SECUNDUS, Faction
from reference_engine.errors import require
from reference_engine.game import Game
from reference_engine.rules.alliances import side_of
from reference_engine.rules.board.harvest import Income
from reference_engine.rules.board.occupancy import present_in
from reference_engine.rules.modules.homeworlds.advantages import GRUMMAN, WALLACH_IX
from reference_engine.rules.modules.homeworlds.population import natives, worlds_in_play


def check_may_invade(game: Game, faction: Faction, world: str) -> None:
    """A faction may ship to any Homeworld in play but its own or an ally's.

    Claims: guild.homeworld.shipment, guild.homeworld.ally, guild.homeworld.in-play, homeworld.ship.own-world,
    homeworld.open.ship-room
    """
    native = HOMEWORLDS[world].native
    require(native not in side_of(game, faction), "Nobody invades their own or an ally's world.")


def occupier(game: Game, world: str) -> Faction | None:
    """The faction that has occupied a world, for as long as it has forces there.

    Claims: homeworld.open.occupier-end
    """
    faction = game.occupiers.get(world)
    return faction if faction and faction in present_in(game, world) else None


def note_occupiers(game: Game) -> None:
    """Foreign forces that are on a world as the turn ends occupy it.

    Claims: collection.occupier, alliance.occupier
    """
    game.occupiers = {
        world: occupier(game, world) or visitor
        for world in worlds_in_play(game)
        for visitor in present_in(game, world)
    }


def note_lone_occupiers(game: Game) -> None:
    """Foreign forces that are ever alone on a world occupy it.

    Claims: collection.occupier, alliance.occupier
    """
    for world in worlds_in_play(game):
        if not natives(game, world).total and len(visitors := present_in(game, world)) == 1:
            game.occupiers[world] = visitors[0]


def check_no_occupation_between(game: Game, members: Sequence[Faction]) -> None:
    """No alliance forms while one member occupies another's Homeworld.

    Claims: alliance.pair.occupier, collection.terror.offer-occupation
    """
    for world in worlds_in_play(game):
        parties = {HOMEWORLDS[world].native, occupier(game, world)}
        require(not parties <= set(members), f"No alliance can form while one member occupies {world}.")


def occupiers_income(game: Game) -> list[Income]:
    """In Spice Collection an occupier collects what the world's card shows.

    Claims: collection.giedi.homeworld, collection.open.giedi-shared-occupation, collection.homeworld-income,
    collection.open.southern-income
    """
    return [
        Income(faction, HOMEWORLDS[world].occupier_income, world)
        for world in worlds_in_play(game)
        if (faction := occupier(game, world))
    ]


def salusa_is_occupied(game: Game) -> bool:
    """While Salusa Secundus is occupied, Sardaukar count as ordinary forces.

    Claims: battle.salusa.occupied
    """
    return occupier(game, SALUSA_SECUNDUS) is not None


def grumman_shields(game: Game, faction: Faction) -> bool:
    """Grumman's occupier and its allies are safe from Terror.

    Claims: collection.terror.occupier
    """
    return occupier(game, GRUMMAN) in side_of(game, faction)


def check_voice_reaches(game: Game, faction: Faction) -> None:
    """The occupier of Wallach IX and its allies are immune to the Voice.

    Claims: homeworld.wallach.occupied
    """
    is_immune = occupier(game, WALLACH_IX) in side_of(game, faction)
    require(not is_immune, f"The occupation of Wallach IX makes {faction} immune to the Voice.")
