"""Who is in a territory, and when a stronghold is full."""

from conformance.game import ARRAKEEN, CARTHAG, Faction
from conformance.game.discoveries import LOCATIONS
from reference_engine.game import Game
from reference_engine.rules.board.arrakis import is_stronghold
from reference_engine.rules.board.forces import are_advisors
from reference_engine.rules.factions.ecaz import occupy
from reference_engine.rules.factions.richese import no_field

STRONGHOLD_ROOM = 2


def present_in(game: Game, territory: str) -> list[Faction]:
    """Those with forces, advisors or a concealed No-Field there, in storm order.

    Claims: mobility.no-field.presence
    """
    present = [
        f for f, stacks in game.board.items() for stack in stacks if stack.place.territory == territory
    ]
    present += no_field.owners_in(game, territory)
    return list(filter(present.__contains__, game.factions))


def occupants(game: Game, territory: str) -> list[Faction]:
    """Those present other than as advisors, in storm order."""
    return [faction for faction in present_in(game, territory) if not are_advisors(game, faction, territory)]


def holds_a_city(game: Game, faction: Faction) -> bool:
    """Fighters in Arrakeen or Carthag bring ornithopters and harvesters.

    Claims: mobility.advisors.no-effect, collection.rates.advisors, collection.ecaz.stronghold.rate
    """
    return any(faction in occupants(game, city) for city in (ARRAKEEN, CARTHAG))


def is_full_for(game: Game, faction: Faction, territory: str) -> bool:
    """Two other factions fill a stronghold, or a Discovery location.

    Advisors occupy nothing, so they take no place. Other territories have room for everyone.

    Claims: guild.full-stronghold.advisors, mobility.advisors.no-effect, mobility.ambassador.guild.occupancy,
    discovery.location.room
    """
    if not is_stronghold(territory) and territory not in LOCATIONS:
        return False
    inside = {occupy.counted_as(game, occupant) for occupant in occupants(game, territory)}
    others = inside - {occupy.counted_as(game, faction)}
    return len(others) >= STRONGHOLD_ROOM
