"""The Homeworld cards."""

from typing import NamedTuple

from conformance.game.factions import Faction


class Homeworld(NamedTuple):
    native: Faction
    high_from: int
    high_bonus: int = 2
    low_bonus: int = 2
    occupier_income: int = 2


KAITAIN = "Kaitain"
SALUSA_SECUNDUS = "Salusa Secundus"

HOMEWORLDS: dict[str, Homeworld] = {
    "Caladan": Homeworld(Faction.ATREIDES, 6),
    "Giedi Prime": Homeworld(Faction.HARKONNEN, 7),
    "Southern Hemisphere": Homeworld(Faction.FREMEN, 3),
    "Junction": Homeworld(Faction.GUILD, 5),
    "Wallach IX": Homeworld(Faction.BENE_GESSERIT, 11, high_bonus=3, occupier_income=1),
    KAITAIN: Homeworld(Faction.EMPEROR, 5, low_bonus=3),
    SALUSA_SECUNDUS: Homeworld(Faction.EMPEROR, 2, high_bonus=3, occupier_income=0),
    "Ix": Homeworld(Faction.IXIANS, 5),
    "Tleilax": Homeworld(Faction.TLEILAXU, 9),
    "Tupile": Homeworld(Faction.CHOAM, 11),
    "Richese": Homeworld(Faction.RICHESE, 10, occupier_income=1),
    "Ecaz": Homeworld(Faction.ECAZ, 7),
    "Grumman": Homeworld(Faction.MORITANI, 8),
}
HOMEWORLD_OF: dict[Faction, str] = {
    world.native: name for name, world in HOMEWORLDS.items() if name != SALUSA_SECUNDUS
}
