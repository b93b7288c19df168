"""The two sides of a battle, and who stands behind each."""

from msgspec import Struct

from conformance.game import Card, Faction
from conformance.protocol import Plan, Power
from reference_engine.errors import require
from reference_engine.game import Game
from reference_engine.rules.alliances import side_of
from reference_engine.rules.factions.ecaz import occupy


class Side(Struct, frozen=True):
    """One plan and who stands behind it. A `partner` shares the territory by Ecaz's Occupy."""

    plan: Plan
    territory: str
    partner: Faction | None
    cancelled: tuple[Power, ...] = ()
    choam_offer: int = 0  # The most that CHOAM will pay of its ally's support.
    added_to_dial: int = 0  # Strength that no forces stand for.
    cunning: bool = False  # Whether its forces fight as the Cunning of its Nexus card has them.
    # What it has chosen since the plans were revealed.
    withholds_tooth: bool = False
    burns_leaders: bool = False
    diplomats_card: Card | None = None
    withdrawn: Faction | None = None  # All that this faction has left in the territory is dialled.

    @property
    def faction(self) -> Faction:
        return self.plan.faction

    @property
    def factions(self) -> tuple[Faction, ...]:
        """Those whose forces fight. Once Occupy is cancelled, the one who leads fights alone."""
        if self.partner is None or Power.OCCUPY in self.cancelled:
            return (self.faction,)
        return (self.partner, self.faction)

    @property
    def occupies(self) -> bool:
        return self.partner in self.factions

    @property
    def dialler(self) -> Faction:
        """Whose forces the dial and the spice stand for. Under Occupy it is always Ecaz's ally."""
        return occupy.dialler(self.factions) if self.partner else self.faction


Sides = tuple[Side, Side]


def each_way(sides: Sides) -> tuple[Sides, Sides]:
    """Each side with its foe, the aggressor first."""
    aggressor, defender = sides
    return (aggressor, defender), (defender, aggressor)


def backed_by(game: Game, faction: Faction, sides: Sides) -> Sides | None:
    """The side on which a faction or its ally fights, and then the other one."""
    return next((pair for pair in each_way(sides) if pair[0].faction in side_of(game, faction)), None)


def check_backs(game: Game, faction: Faction, side: Side) -> None:
    require(side.faction in side_of(game, faction), f"{faction} is not on the side of {side.faction}.")
