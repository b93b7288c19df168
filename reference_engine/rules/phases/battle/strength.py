"""What forces are worth on the dial, and so which of them a dial and its spice can stand for."""

from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from conformance.protocol import Forces, Power
from conformance.protocol.nexus_uses import NexusUse, Panel
from reference_engine.game import Game
from reference_engine.rules.board.armies import army, parts_of
from reference_engine.rules.board.sides import Side
from reference_engine.rules.cards.karama_in_battle import after_any_karama, unless_cancelled
from reference_engine.rules.factions import emperor, fremen, sardaukar
from reference_engine.rules.factions.atreides import kwisatz_haderach
from reference_engine.rules.factions.ecaz import joint_battle
from reference_engine.rules.factions.ixians import cyborgs
from reference_engine.rules.factions.ixians import nexus_card as ixian_card
from reference_engine.rules.modules import nexus_cards
from reference_engine.rules.modules.homeworlds.advantages import salusa_supports_elites
from reference_engine.table import Table

ORDINARY_STRENGTH = 1
ELITE_STRENGTH = 2


class Worth(Struct, frozen=True):
    """One type of counter's full strength, and whether that takes 1 spice. Without, it gives half."""

    strength: float
    needs_spice: bool

    def supportable(self, counters: int) -> range:
        return range(counters + 1 if self.needs_spice else 1)

    def of(self, counters: int, supported: int) -> float:
        unsupported = counters - supported if self.needs_spice else 0
        at_full_strength = counters - unsupported
        return self.strength * at_full_strength + self.strength / 2 * unsupported


def _needs_spice(game: Game, side: Side) -> bool:
    """In the Advanced game a force counts in full only if 1 spice supports it, and otherwise half.

    Claims: battle.support
    """
    return game.advanced and not fremen.fights_without_support(game, side)


def _ordinary_worth(game: Game, side: Side) -> Worth:
    """An ordinary force is worth 1 on the dial."""
    if cyborgs.has_suboids(side.dialler):
        in_full = ixian_card.suboids_are_strengthened(game, side)
        return Worth(ORDINARY_STRENGTH if in_full else cyborgs.SUBOID_STRENGTH, needs_spice=False)
    return Worth(ORDINARY_STRENGTH, _needs_spice(game, side))


def _counts_double(game: Game, side: Side, foe: Side) -> bool:
    """Sardaukar, Fedaykin and Cyborgs are worth two ordinary forces, unless a Karama has cancelled that.

    Claims: battle.elites, battle.ixians, ixians.cyborg.karama, ixians.open.cyborg-karama-advanced
    """
    return Power.ELITE_STRENGTH not in side.cancelled and not emperor.sardaukar_count_single(game, side, foe)


def as_it_fought(game: Game, side: Side, foe: Side) -> Side:
    """Elites that fought as ordinary forces are lost as such, even if the win frees Salusa Secundus."""
    if _counts_double(game, side, foe):
        return side
    return replace(side, cancelled=(*side.cancelled, Power.ELITE_STRENGTH))


def _elite_worth(game: Game, side: Side, foe: Side) -> Worth:
    """An elite force takes the same 1 spice of support as any other.

    Claims: ixians.cyborg.support
    """
    strength = ELITE_STRENGTH if _counts_double(game, side, foe) else ORDINARY_STRENGTH
    needs_spice = _needs_spice(game, side) and not salusa_supports_elites(game, side.dialler)
    return Worth(strength, needs_spice)


def dialled_forces(game: Game, side: Side, foe: Side) -> list[Forces]:
    """Every selection from the dialler's army that matches both the dial and the spice.

    Claims: battle.plan, battle.support, battle.casualties, suk.battle.baseline, suk.homeworld.support,
    ecaz.occupy.dial
    """
    if side.withdrawn is side.dialler:
        return [army(game, side.dialler, side.territory)]
    ordinary = _ordinary_worth(game, side)
    elite = _elite_worth(game, side, foe)
    dial = side.plan.dial - joint_battle.ecaz_commitment(game, side).total
    selections = _selections(sardaukar.as_counted(game, side), ordinary, elite, dial, side.plan.spice)
    return list(dict.fromkeys([sardaukar.as_counters(side, forces) for forces in selections]))


@lru_cache(maxsize=1024)
def _selections(
    counted: Forces, ordinary: Worth, elite: Worth, dial: float, spice: int
) -> tuple[Forces, ...]:
    return tuple(
        forces
        for forces in parts_of(counted)
        if any(
            ordinary.of(forces.ordinary, spice - on_elites) + elite.of(forces.elite, on_elites) == dial
            for on_elites in elite.supportable(forces.elite)
            if spice - on_elites in ordinary.supportable(forces.ordinary)
        )
    )


def dials(game: Game, side: Side, foe: Side) -> dict[float, int]:
    """Every dial that a side's forces can make, from the lowest, with the least spice that it takes."""
    ordinary = _ordinary_worth(game, side)
    elite = _elite_worth(game, side, foe)
    committed = joint_battle.ecaz_commitment(game, side).total
    ways = {
        (
            committed + ordinary.of(forces.ordinary, on_ordinary) + elite.of(forces.elite, on_elites),
            on_ordinary + on_elites,
        )
        for forces in parts_of(sardaukar.as_counted(game, side))
        for on_ordinary in ordinary.supportable(forces.ordinary)
        for on_elites in elite.supportable(forces.elite)
    }
    cheapest: dict[float, int] = {}
    for dial, spice in sorted(ways):
        cheapest.setdefault(dial, spice)
    return cheapest


def face_karamas(table: Table, side: Side, foe: Side) -> Side:
    """Before the plans, rivals may cancel Occupy, elite strength, free support and the Kwisatz Haderach.

    They are asked only about an advantage that would count in this battle.

    Claims: battle.elites, battle.support, battle.elites.karama, karama.atreides.kwisatz
    """
    game = table.game
    side = joint_battle.face_karama(table, side)
    has_elites = army(game, side.dialler, side.territory).elite
    if has_elites and _counts_double(game, side, foe):
        side = unless_cancelled(table, side, Power.ELITE_STRENGTH, side.dialler)
    if has_elites and _counts_double(game, side, foe):
        side = sardaukar.face_betrayal(table, side)
    if fremen.fights_without_support(game, side):
        side = unless_cancelled(table, side, Power.FREE_SUPPORT, side.dialler)
    if kwisatz_haderach.could_join(game, side):
        side = unless_cancelled(table, side, Power.KWISATZ_HADERACH, side.faction)
    return side


def use_cunning(table: Table, side: Side) -> Side:
    """The Emperor and the Ixians can each strengthen their forces with their own Nexus card."""
    ixian_card.use_cunning(table, side)
    return sardaukar.use_cunning(table, side)


def ways_to_fight(game: Game, side: Side) -> list[Side]:
    """The side as it stands, and as Karamas or its own Cunning could leave it."""
    ways = after_any_karama(side)
    could_be_cunning = nexus_cards.could_use(game, side.faction, NexusUse(side.faction, Panel.CUNNING))
    return [*ways, *(replace(way, cunning=True) for way in ways if could_be_cunning)]
