"""The points on which the engine adopts no rule: a row to each, with the moment at which it would matter.

Each row names its unresolved claim. Only the Cistern's do not: there it is the position that is incomplete.
"""

from collections import defaultdict
from collections.abc import Callable
from functools import partial
from itertools import pairwise
from typing import Any, TypeVar

from conformance import protocol
from conformance.game import (
    CISTERN,
    HOMEWORLDS,
    Card,
    Faction,
    Place,
    TerrorToken,
    leaders_of,
)
from conformance.game.leaders import KWISATZ_HADERACH
from reference_engine.game import Game
from reference_engine.gaps import moments as at
from reference_engine.rules.board.occupancy import present_in
from reference_engine.rules.modules.homeworlds.population import is_native

M = TypeVar("M")
Test = Callable[[Game, M], object]

GAPS: dict[type, dict[str, Test[Any]]] = defaultdict(dict)


def gap(moment: type[M], subject: str) -> Callable[[Test[M]], None]:
    """A row. Its subject completes the sentence "The reference engine has no rule for …"."""
    return partial(GAPS[moment].__setitem__, subject)


# Homeworlds


def _ends_of(action: object) -> set[str]:
    """The territories that an action or a reaction takes forces from and to."""
    source = getattr(action, "source", ())
    starts = [stack.place for stack in source] if isinstance(source, tuple) else [source]
    places = [*starts, getattr(action, "to", None)]
    return {place.territory for place in places if isinstance(place, Place)}


@gap(at.Declared, "transport from a foreign Homeworld without Junction's offer")
def _(game: Game, declared: at.Declared) -> object:
    """Claims: homeworld.open.ship-garrison"""
    transport = declared.action
    return (
        isinstance(transport, protocol.CrossShip | protocol.Return)
        and any(
            transport.faction in present_in(game, world)
            for world in _starts_of(transport) & HOMEWORLDS.keys()
        )
        and transport.faction not in game.notes.junction_offers
    )


def _starts_of(transport: protocol.CrossShip | protocol.Return) -> set[str]:
    return {stack.place.territory for stack in transport.source}


# Discoveries


def _is_to_or_from_a_lost_cistern(game: Game, travel: object) -> object:
    """A position in the form of release 1.0.0 can have forces in the Cistern, and not say where it lies."""
    is_an_end = CISTERN in _ends_of(travel)
    return is_an_end and CISTERN not in game.discoveries.revealed and present_in(game, CISTERN)


@gap(at.Declared, "travel to or from a Cistern whose place is not given")
def _(game: Game, declared: at.Declared) -> object:
    return _is_to_or_from_a_lost_cistern(game, declared.action)


@gap(at.Attempted, "an Ambassador's travel to or from a Cistern whose place is not given")
def _(game: Game, attempted: at.Attempted) -> object:
    return _is_to_or_from_a_lost_cistern(game, attempted.reaction)


# The factions' own powers


@gap(at.OwnCardBidOn, "a bid of Richese for its own Black Market card")
def _(game: Game, bid: at.OwnCardBidOn) -> object:
    """Claims: richese.open.own-bid"""
    return True


@gap(at.ChoamDiscarding, "CHOAM's other discards in a phase in which a Karama has stopped one")
def _(game: Game, discarding: at.ChoamDiscarding) -> object:
    """Claims: choam.open.karama-scope"""
    return game.notes.discards_stopped


@gap(at.CharityOwed, "charity that CHOAM cannot pay")
def _(game: Game, owed: at.CharityOwed) -> object:
    """Claims: choam.open.charity-insolvent"""
    return owed.spice > game.spice[Faction.CHOAM]


@gap(at.LowWorldAided, "a low Homeworld's charity under Double")
def _(game: Game, aided: at.LowWorldAided) -> object:
    """Claims: homeworld.open.charity-inflation"""
    return aided.spice and game.inflation in (protocol.Inflation.DOUBLE, protocol.Inflation.TURNED_TO_DOUBLE)


@gap(at.Declared, "a No-Field that is sent off-planet")
def _(game: Game, declared: at.Declared) -> object:
    """Claims: mobility.open.no-field-custody"""
    ship = declared.action
    return isinstance(ship, protocol.Ship) and ship.no_field is not None and ship.to.territory in HOMEWORLDS


@gap(at.Declared, "a step of the Hidden Mobile Stronghold within one territory")
def _(game: Game, declared: at.Declared) -> object:
    """Claims: mobility.open.stronghold-sector"""
    move, start = declared.action, game.mobile_stronghold
    return (
        isinstance(move, protocol.MoveStronghold)
        and start
        and any(here.territory == there.territory for here, there in pairwise((start, *move.route)))
    )


@gap(at.Declared, "placing Extortion in the Mentat Pause in which it pays")
def _(game: Game, declared: at.Declared) -> object:
    """Claims: collection.open.extortion-again"""
    placement = declared.action
    return (
        isinstance(placement, protocol.PlaceTerror)
        and placement.token is TerrorToken.EXTORTION
        and game.terror.get(placement.token) == protocol.REVEALED
    )


# Leaders


def _perhaps_used(game: Game, territory: str | None) -> set[str]:
    """Those who won by a traitor call: as a captive, or in another territory this turn."""
    fought_in = game.notes.fought_in  # A leader who has been revived since is no longer in it.
    elsewhere = [name for name in game.notes.won_by_traitor if fought_in.get(name, territory) != territory]
    return {*elsewhere, *game.captives_won_by_traitor} - {*game.dead_leaders}


@gap(at.PlanSealed, "whether a leader who won by a traitor call counts as used")
def _(game: Game, sealed: at.PlanSealed) -> object:
    """Claims: battle.open.traitor-leader"""
    plan, in_doubt = sealed.side.plan, _perhaps_used(game, sealed.side.territory)
    if plan.leader is None:
        captives = game.captives_won_by_traitor if plan.faction is Faction.HARKONNEN else []
        return in_doubt.intersection((*leaders_of(plan.faction), *captives))
    return plan.leader in in_doubt or (plan.kwisatz_haderach and KWISATZ_HADERACH in in_doubt)


@gap(at.LeaderDrawn, "whether a leader who won by a traitor call can be drawn at random")
def _(game: Game, drawn: at.LeaderDrawn) -> object:
    """Claims: battle.open.traitor-leader"""
    return _perhaps_used(game, drawn.battle_in).intersection(leaders_of(drawn.faction))


# Cards in battle


@gap(at.CountersInDoubt, "a Stone Burner whose winner depends on which counters were dialled")
def _(game: Game, counted: at.CountersInDoubt) -> object:
    """Claims: excard.open.stone-burner-mixed"""
    return counted.changes_winner


@gap(at.PlanRevealed, "Reinforcements on one's own Homeworld, where the reserves are the army")
def _(game: Game, shown: at.PlanRevealed) -> object:
    """Claims: excard.open.reinforcements-home"""
    side = shown.side
    is_played = Card.REINFORCEMENTS in (side.plan.weapon, side.plan.defence)
    return is_played and is_native(side.faction, side.territory)


# The base game


@gap(at.Overbid, "a winning bid whose Karama was spent elsewhere, taken or cancelled")
def _(game: Game, overbid: at.Overbid) -> object:
    """Claims: bidding.open.unfunded"""
    return True


@gap(at.TurnEnded, "a group's target, unless it is agreed")
def _(game: Game, ended: at.TurnEnded) -> object:
    """No group can need fewer strongholds than a faction alone.

    Claims: alliance.open.group-target
    """
    return any(each.target is None and each.strongholds >= 3 for each in ended.standings)
