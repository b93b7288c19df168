"""A group of forces on its way somewhere."""

from enum import Enum, auto

from msgspec import Struct
from msgspec.structs import replace

from conformance.game import Faction, Place
from conformance.protocol import Forces, Stack
from reference_engine.rules.board.forces import IN_RESERVES, total


class Way(Enum):
    OFF_PLANET = auto()
    FREMEN_ARRIVAL = auto()
    CROSS_PLANET = auto()
    RETURN = auto()
    ACCOMPANIMENT = auto()
    SNEAK_ATTACK = auto()
    MOVE = auto()
    GREAT_MAKER = auto()
    REVIVAL = auto()


class Arrival(Struct, frozen=True):
    """A group on its way. `marker` is where a concealed No-Field that comes along starts from.

    A shipment pays for each counter, unless a power has it `priced_as` fewer.
    """

    faction: Faction
    way: Way
    source: tuple[Stack, ...]
    to: Place
    marker: Place | None = None
    as_fighters: bool = False
    priced_as: int | None = None

    @property
    def count(self) -> int:
        """One for each counter, elite or not, and one for a No-Field whatever its value.

        Claims: collection.terror.count, collection.terror.no-field, collection.terror.no-field-entry
        """
        counters = total(self.source).total
        no_fields = 1 if self.marker else 0
        return counters + no_fields

    @property
    def starts(self) -> list[Place]:
        places = [stack.place for stack in self.source]
        return [*places, self.marker] if self.marker else places

    @property
    def origin(self) -> str:
        return self.starts[0].territory

    @property
    def is_transport(self) -> bool:
        """Whether it is a shipment by one of the Guild's own routes."""
        return self.way in (Way.CROSS_PLANET, Way.RETURN)

    @property
    def enters(self) -> bool:
        """Changing sector is a move, but enters no territory."""
        return any(start.territory != self.to.territory for start in self.starts)


def joined_by(shipment: Arrival, more: Forces) -> Arrival:
    """A shipment with more forces from reserves."""
    return replace(shipment, source=from_reserves(total(shipment.source) + more))


def from_reserves(forces: Forces) -> tuple[Stack, ...]:
    return (Stack(IN_RESERVES, forces),)
