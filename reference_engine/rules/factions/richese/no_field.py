"""A No-Field token on the planet. While concealed, it stands for a single force."""

from msgspec.structs import replace

from conformance.game import Faction, Place
from conformance.protocol import Forces, NoField
from reference_engine.errors import Illegal
from reference_engine.game import Game
from reference_engine.rules.board.forces import IN_RESERVES, shift

RICHESE = Faction.RICHESE


def stands_in(game: Game, faction: Faction, territory: str) -> bool:
    """Whether this faction has a concealed No-Field in the territory."""
    marker = game.no_field.place
    return faction is RICHESE and marker is not None and marker.territory == territory


def owners_in(game: Game, territory: str) -> list[Faction]:
    return [RICHESE] if stands_in(game, RICHESE, territory) else []


def counted_at(game: Game, faction: Faction, place: Place) -> int:
    """How many forces a faction's No-Field stands for in a sector: one, whatever its number."""
    return 1 if faction is RICHESE and game.no_field.place == place else 0


def places_of(game: Game, faction: Faction) -> list[Place]:
    """Where this faction has a concealed No-Field, if it has one."""
    return [game.no_field.place] if faction is RICHESE and game.no_field.place else []


def marker_of(game: Game, faction: Faction) -> Place:
    if faction is not RICHESE or game.no_field.place is None:
        raise Illegal(f"{faction} has no concealed No-Field.")
    return game.no_field.place


def put_down(game: Game, place: Place) -> None:
    game.no_field = replace(game.no_field, place=place)


def reveal(game: Game) -> None:
    """Put down the number shown, or as many as the reserves hold. Nobody enters, so nothing is triggered.

    Claims: mobility.richese.other-actions, collection.terror.not-entries, mobility.no-field.reveal
    """
    place, value = marker_of(game, RICHESE), game.no_field.value
    forces = min(value or 0, game.reserves[RICHESE].total)
    shift(game, RICHESE, Forces(forces), IN_RESERVES, place)
    game.no_field = NoField(value)
    game.tell(f"The No-Field in {place} is revealed as {value}.")


def reveal_if_in(game: Game, territory: str) -> None:
    """An explosion or Atomics reveal a No-Field, so that its forces die with the rest.

    Claims: battle.open.explosion-no-field, collection.open.atomics-no-field
    """
    if stands_in(game, RICHESE, territory):
        reveal(game)
