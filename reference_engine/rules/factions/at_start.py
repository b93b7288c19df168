"""What each faction's sheet gives it at the start."""

from msgspec import Struct

from conformance.game import (
    ARRAKEEN,
    CARTHAG,
    MOBILE_STRONGHOLD,
    POLAR_SINK,
    RICHESE_CACHE,
    SIETCH_TABR,
    TERRITORIES,
    TUEKS_SIETCH,
    Faction,
    Place,
    places_in,
)
from conformance.protocol import Forces, PlaceAdvisor, PlaceFremen, PlaceMoritani
from reference_engine.errors import require
from reference_engine.game import Game
from reference_engine.rules.board.forces import IN_RESERVES, check_has, shift, total
from reference_engine.rules.board.occupancy import present_in
from reference_engine.rules.factions.bene_gesserit.stances import set_stance


class Start(Struct, frozen=True):
    spice: int
    forces: Forces = Forces()
    place: Place | None = None


STARTS = {
    Faction.ATREIDES: Start(spice=10, forces=Forces(10), place=places_in(ARRAKEEN)[0]),
    Faction.HARKONNEN: Start(spice=10, forces=Forces(10), place=places_in(CARTHAG)[0]),
    Faction.EMPEROR: Start(spice=10),
    Faction.GUILD: Start(spice=5, forces=Forces(5), place=places_in(TUEKS_SIETCH)[0]),
    Faction.FREMEN: Start(spice=3),
    Faction.BENE_GESSERIT: Start(spice=5, forces=Forces(1), place=places_in(POLAR_SINK)[0]),
    Faction.IXIANS: Start(spice=10, forces=Forces(3, elite=3), place=Place(MOBILE_STRONGHOLD)),
    Faction.TLEILAXU: Start(spice=5),
    Faction.CHOAM: Start(spice=2),
    Faction.RICHESE: Start(spice=5),
    # The sheet names only the territory, so any of its three sectors would do.
    Faction.ECAZ: Start(spice=12, forces=Forces(6), place=Place("Imperial Basin", 10)),
    Faction.MORITANI: Start(spice=12),
}
FREMEN_PLACED = 10
MORITANI_PLACED = 6
FREMEN_TERRITORIES = (SIETCH_TABR, "False Wall South", "False Wall West")


def keeps_every_traitor(faction: Faction) -> bool:
    """Harkonnen keeps all four traitor cards, its own leaders included.

    Claims: setup.traitors.harkonnen
    """
    return faction is Faction.HARKONNEN


def add_auditor(game: Game) -> None:
    """In Advanced CHOAM has a sixth leader, whose traitor card is in the deck.

    Claims: choam.auditor.setup
    """
    game.auditor = game.advanced and Faction.CHOAM in game.factions


def fill_cache(game: Game) -> None:
    """Richese has ten cards of its own, which are no part of its hand.

    Claims: richese.setup, excard.cache.list, excard.cache.karama
    """
    game.cache = list(RICHESE_CACHE) if Faction.RICHESE in game.factions else []


def with_second_card(game: Game) -> list[Faction]:
    """Harkonnen starts with two Treachery cards.

    Claims: setup.cards.harkonnen
    """
    return [faction for faction in game.factions if faction is Faction.HARKONNEN]


def take_spice_and_forces(game: Game) -> None:
    """Each faction takes its spice, and puts down the forces whose place it does not choose.

    Claims: setup.atreides, setup.harkonnen, setup.emperor, setup.guild, setup.fremen, setup.bene-gesserit,
    ixians.setup.forces, ixians.setup.spice, tleilaxu.setup, choam.setup, richese.setup, ecaz.setup,
    moritani.setup
    """
    choosing = yet_to_place(game)
    for faction in game.factions:
        start = STARTS[faction]
        game.spice[faction] = start.spice
        if start.place and faction not in choosing:
            shift(game, faction, start.forces, IN_RESERVES, start.place)
            game.tell(f"{faction} starts with {start.forces.total} in {start.place}.")


def yet_to_place(game: Game) -> list[Faction]:
    """Those who choose where to start and have not: the Fremen, in Advanced the Bene Gesserit, then Moritani.

    Claims: setup.bene-gesserit.after-fremen, moritani.setup.place
    """
    advisor = [Faction.BENE_GESSERIT] if game.advanced else []
    choosers = [Faction.FREMEN, *advisor, Faction.MORITANI]
    return [faction for faction in choosers if faction in game.factions and not game.board[faction]]


def place_fremen(game: Game, action: PlaceFremen) -> None:
    """The Fremen divide ten forces of either kind among their three territories.

    Claims: setup.fremen, setup.fremen.placement, setup.fremen.two-sectors, setup.fremen.fedaykin
    """
    _check_places_next(game, action.faction, Faction.FREMEN)
    placed = total(action.groups)
    require(placed.total == FREMEN_PLACED, f"The Fremen start with exactly {FREMEN_PLACED} on the board.")
    check_has(game, action.faction, placed, IN_RESERVES)
    for group in action.groups:
        require(group.place.territory in FREMEN_TERRITORIES, f"The Fremen cannot start in {group.place}.")
        shift(game, action.faction, group.forces, IN_RESERVES, group.place)
        game.tell(f"{action.faction} starts with {group.forces.total} in {group.place}.")


def place_advisor(game: Game, action: PlaceAdvisor) -> None:
    """In Advanced the Bene Gesserit start in any territory: as an advisor among others, or else as a fighter.

    Claims: setup.bene-gesserit.advisor, setup.bene-gesserit.alone
    """
    faction, territory = action.faction, action.to.territory
    _check_places_next(game, faction, Faction.BENE_GESSERIT)
    require(territory in TERRITORIES, f"{territory} is no territory of Arrakis.")
    in_company = bool(present_in(game, territory))
    shift(game, faction, Forces(1), IN_RESERVES, action.to)
    set_stance(game, faction, territory, advisors=in_company)
    game.tell(f"{faction} starts with 1 in {action.to}.")


def place_moritani(game: Game, action: PlaceMoritani) -> None:
    """Moritani puts six forces in any territory that nobody is in.

    Claims: moritani.setup.place
    """
    faction, territory = action.faction, action.to.territory
    _check_places_next(game, faction, Faction.MORITANI)
    is_empty = territory in TERRITORIES and not present_in(game, territory)
    require(is_empty, "Moritani starts in an empty territory of Arrakis.")
    shift(game, faction, Forces(MORITANI_PLACED), IN_RESERVES, action.to)
    game.tell(f"{faction} starts with {MORITANI_PLACED} in {action.to}.")


def _check_places_next(game: Game, faction: Faction, owner: Faction) -> None:
    require(faction is owner, f"Only the {owner} make this placement.")
    require(yet_to_place(game)[:1] == [owner], f"The {owner} have no placement to make now.")
