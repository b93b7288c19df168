"""Drawing the parts of a position that every contract needs."""

from collections.abc import Callable, Iterable, Sequence
from typing import Concatenate, NamedTuple, ParamSpec, TypeVar

from conformance.fuzzing.effects import troops
from conformance.fuzzing.table import Table
from conformance.game import (
    HOMEWORLD_OF,
    HOMEWORLDS,
    SECTORS,
    STRONGHOLDS,
    TERRITORIES,
    Faction,
    Mode,
    Module,
    Phase,
    Place,
    TechToken,
    Terrain,
    places_in,
)
from conformance.plain_text import listed
from conformance.protocol import Forces, Stack

P = ParamSpec("P")
T = TypeVar("T")

STRONGHOLD_PLACES = tuple(places_in(name)[0] for name in STRONGHOLDS)
OPEN_PLACES = tuple(place for name in TERRITORIES if name not in STRONGHOLDS for place in places_in(name))


class Theme(NamedTuple):
    """One way to build a case, and the capabilities without which it builds none."""

    build: Callable[[Table], None]
    needs: tuple[str, ...]


def part(draw: Callable[Concatenate[Table, P], T]) -> Callable[Concatenate[Table, P], T]:
    """Marks a part of a case that can shrink away as a whole."""

    def drawn_together(table: Table, /, *args: P.args, **kwargs: P.kwargs) -> T:
        return table.dice.together(lambda: draw(table, *args, **kwargs))

    return drawn_together


@part
def start(
    table: Table, phase: Phase, *wanted: Faction, seats: int = 0, without: Sequence[Faction] = ()
) -> list[Faction]:
    """Seat the wanted factions and others, and give those who may act: all but a bystander, who sits last."""
    dice = table.dice
    table.mode = dice.pick(mode for mode in Mode if table.has(f"mode:{mode}"))
    others = [one for one in Faction if table.has(f"faction:{one}") and one not in (*wanted, *without)]
    seats = seats or dice.number(3, 5)
    *actors, bystander = dice.some(others, max(seats - len(wanted), 1)) or [dice.pick(others)]
    for faction in wanted:
        actors.insert(dice.number(0, len(actors)), faction)
    table.seats = [*actors, bystander]
    name = phase if phase is Phase.MENTAT else f"{phase} phase"
    table.given(
        f"the {name} of {'an' if table.advanced else 'a'} {table.mode} game with {listed(table.seats)}"
    )
    return actors


def sometimes(table: Table, times: int, out_of: int, *needs: str) -> bool:
    return table.has(*needs) and table.dice.chance(times, out_of)


def use_module(table: Table, module: Module, times: int, out_of: int, *needs: str) -> bool:
    if used := sometimes(table, times, out_of, f"module:{module}", *needs):
        table.given(f"the {module} module is in play")
    return used


def use_homeworlds(table: Table, times: int, out_of: int) -> bool:
    salusa = ("part:salusa",) if table.advanced and Faction.EMPEROR in table.seats else ()
    return use_module(table, Module.HOMEWORLDS, times, out_of, *salusa)


def is_low(table: Table, faction: Faction) -> bool:
    return table.seat(faction).reserves.total < HOMEWORLDS[HOMEWORLD_OF[faction]].high_from


def near_threshold(table: Table, faction: Faction) -> None:
    """Leave the faction's Homeworld just high or just low. Its forces must be on the board already."""
    high_from = HOMEWORLDS[HOMEWORLD_OF[faction]].high_from
    reserves = table.seat(faction).reserves
    forces = Forces(min(high_from + table.dice.pick((0, -1, 1, -2, 2)), reserves.ordinary))
    table.given(f"{faction} has {troops(faction, forces)} in reserves")


def deal_tech_tokens(table: Table, favourite: Faction) -> None:
    for token in TechToken:
        holder = table.dice.pick(table.seats) if table.dice.chance(1, 3) else favourite
        table.given(f"{holder} holds the {token} token")


@part
def draw_storm(table: Table) -> None:
    if table.dice.chance(1, 2):
        table.given(f"the storm is in sector {table.dice.number(2, SECTORS)}")


@part
def draw_spice(table: Table, factions: Iterable[Faction], most: int = 20) -> None:
    for faction in factions:
        if table.dice.chance(1, 3):
            table.given(f"{faction} has {table.dice.number(0, most)} spice")


def draw_alliance(table: Table, faction: Faction, others: Iterable[Faction]) -> Faction:
    ally = table.dice.pick(other for other in others if other is not faction)
    table.given(f"{faction} and {ally} are allies")
    return ally


def draw_pledge(table: Table, donor: Faction, recipient: Faction) -> int:
    """Seldom for an engine without pledges, which can play only the cases that go on to name a share."""
    spice = table.seat(donor).spice
    if not (spice and table.dice.chance(4 if table.has("part:pledges") else 1, 6)):
        return 0
    pledged = table.dice.number(1, spice)
    table.given(f"{donor} has pledged {pledged} spice to {recipient}")
    return pledged


def draw_forces(table: Table, among: Forces, most: int = 8) -> Forces:
    """At least one, and no more than there are."""
    return draw_types(table, among, table.dice.number(1, min(most, among.total)))


def draw_types(table: Table, among: Forces, total: int) -> Forces:
    elite = table.dice.number(max(total - among.ordinary, 0), min(total, among.elite))
    return Forces(total - elite, elite)


@part
def draw_place(table: Table) -> Place:
    """Strongholds are few, and most rules are about them."""
    return table.dice.pick(OPEN_PLACES if table.dice.chance(1, 2) else STRONGHOLD_PLACES)


def storm(table: Table) -> int:
    assert table.state.clock
    return table.state.clock.storm


def stacks_in(table: Table, territory: str) -> dict[Faction, Stack]:
    seats = table.state.seats
    return {
        seat.faction: stack for seat in seats for stack in seat.board if stack.place.territory == territory
    }


def put(table: Table, faction: Faction, place: Place, most: int = 6) -> None:
    forces = draw_forces(table, table.seat(faction).reserves, most)
    table.given(f"{faction} has {troops(faction, forces)} in {place}")


def put_if_room(table: Table, faction: Faction, place: Place) -> None:
    """Not beside an ally or two others, nor on sand that the storm has just swept."""
    there = stacks_in(table, place.territory).keys() - {faction}
    swept = place.sector == storm(table) and TERRITORIES[place.territory].terrain is Terrain.SAND
    taken = any(stack.place == place for stack in table.seat(faction).board)
    if len(there) < 2 and table.ally(faction) not in there and not swept and not taken:
        put(table, faction, place)


@part
def scatter(table: Table, factions: Sequence[Faction], most: int) -> None:
    for _ in range(most):
        maybe_put(table, factions, 2)


@part
def maybe_put(table: Table, factions: Sequence[Faction], one_in: int, places: Sequence[Place] = ()) -> None:
    if table.dice.chance(1, one_in):
        put_if_room(
            table, table.dice.pick(factions), table.dice.pick(places) if places else draw_place(table)
        )
