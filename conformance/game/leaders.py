"""The leader discs."""

from functools import cache
from typing import NamedTuple

from conformance.game.factions import Faction


class Leader(NamedTuple):
    faction: Faction
    strength: int | None  # Zoal has none of his own: he copies the opposing leader.


LEADERS: dict[str, Leader] = {
    "Thufir Hawat": Leader(Faction.ATREIDES, 5),
    "Lady Jessica": Leader(Faction.ATREIDES, 5),
    "Gurney Halleck": Leader(Faction.ATREIDES, 4),
    "Duncan Idaho": Leader(Faction.ATREIDES, 2),
    "Dr. Wellington Yueh": Leader(Faction.ATREIDES, 1),
    "Feyd Rautha": Leader(Faction.HARKONNEN, 6),
    "Beast Rabban": Leader(Faction.HARKONNEN, 4),
    "Piter de Vries": Leader(Faction.HARKONNEN, 3),
    "Captain Iakin Nefud": Leader(Faction.HARKONNEN, 2),
    "Umman Kudu": Leader(Faction.HARKONNEN, 1),
    "Stilgar": Leader(Faction.FREMEN, 7),
    "Chani": Leader(Faction.FREMEN, 6),
    "Otheym": Leader(Faction.FREMEN, 5),
    "Shadout Mapes": Leader(Faction.FREMEN, 3),
    "Jamis": Leader(Faction.FREMEN, 2),
    "Hasimir Fenring": Leader(Faction.EMPEROR, 6),
    "Captain Aramsham": Leader(Faction.EMPEROR, 5),
    "Caid": Leader(Faction.EMPEROR, 3),
    "Burseg": Leader(Faction.EMPEROR, 3),
    "Bashar": Leader(Faction.EMPEROR, 2),
    "Staban Tuek": Leader(Faction.GUILD, 5),
    "Master Bewt": Leader(Faction.GUILD, 3),
    "Esmar Tuek": Leader(Faction.GUILD, 3),
    "Soo-Soo Sook": Leader(Faction.GUILD, 2),
    "Guild Rep.": Leader(Faction.GUILD, 1),
    "Alia": Leader(Faction.BENE_GESSERIT, 5),
    "Margot Lady Fenring": Leader(Faction.BENE_GESSERIT, 5),
    "Mother Ramallo": Leader(Faction.BENE_GESSERIT, 5),
    "Princess Irulan": Leader(Faction.BENE_GESSERIT, 5),
    "Wanna Yueh": Leader(Faction.BENE_GESSERIT, 5),
    "Dominic Vernius": Leader(Faction.IXIANS, 4),
    "C'Tair Pilru": Leader(Faction.IXIANS, 5),
    "Tessia Vernius": Leader(Faction.IXIANS, 5),
    "Kailea Vernius": Leader(Faction.IXIANS, 2),
    "Cammar Pilru": Leader(Faction.IXIANS, 1),
    "Zoal": Leader(Faction.TLEILAXU, None),
    "Hidar Fen Ajidica": Leader(Faction.TLEILAXU, 4),
    "Master Zaaf": Leader(Faction.TLEILAXU, 3),
    "Wykk": Leader(Faction.TLEILAXU, 2),
    "Blin": Leader(Faction.TLEILAXU, 1),
    "Viscount Tull": Leader(Faction.CHOAM, 2),
    "Duke Verdun": Leader(Faction.CHOAM, 3),
    "Rajiv Londine": Leader(Faction.CHOAM, 3),
    "Lady Jalma": Leader(Faction.CHOAM, 4),
    "Frankos Aru": Leader(Faction.CHOAM, 4),
    "Auditor": Leader(Faction.CHOAM, 2),
    "Talis Balt": Leader(Faction.RICHESE, 2),
    "Haloa Rund": Leader(Faction.RICHESE, 2),
    "Flinto Kinnis": Leader(Faction.RICHESE, 3),
    "Lady Helena": Leader(Faction.RICHESE, 4),
    "Premier Ein Calimar": Leader(Faction.RICHESE, 5),
    "Sanya Ecaz": Leader(Faction.ECAZ, 4),
    "Rivvy Dinari": Leader(Faction.ECAZ, 3),
    "Ilesa Ecaz": Leader(Faction.ECAZ, 3),
    "Bindikk Narvi": Leader(Faction.ECAZ, 2),
    "Whitmore Bludd": Leader(Faction.ECAZ, 4),
    "Duke Prad Vidal": Leader(Faction.ECAZ, 6),
    "Lupino Ord": Leader(Faction.MORITANI, 5),
    "Hiih Resser": Leader(Faction.MORITANI, 4),
    "Trin Kronos": Leader(Faction.MORITANI, 2),
    "Grieu Kronos": Leader(Faction.MORITANI, 4),
    "Vando Terboli": Leader(Faction.MORITANI, 1),
}
# A token that goes with an Atreides leader, and dies and is revived like one.
KWISATZ_HADERACH = "Kwisatz Haderach"
AUDITOR = "Auditor"
DUKE_VIDAL = "Duke Prad Vidal"
# The Duke is in any game that has either.
DUKES_FACTIONS = (Faction.ECAZ, Faction.MORITANI)
# These discs are outside a faction's starting five, and outside the contracts.
_EXTRA_LEADERS = (AUDITOR, DUKE_VIDAL)


@cache
def leaders_of(faction: Faction) -> tuple[str, ...]:
    """The five leaders that a faction starts with."""
    return tuple(
        name for name, leader in LEADERS.items() if leader.faction is faction and name not in _EXTRA_LEADERS
    )
