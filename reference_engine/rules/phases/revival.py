"""The Revival phase."""

from typing import NamedTuple

from msgspec import Struct

from conformance.game import Faction, Phase
from conformance.protocol import Forces, Power, Revive
from reference_engine.errors import is_legal, require
from reference_engine.game import Game
from reference_engine.rulebook import closes, opens, plays
from reference_engine.rules.arithmetic import half_rounded_up
from reference_engine.rules.board import dead_leaders, revival_karama
from reference_engine.rules.board.after_revival import follow_revival
from reference_engine.rules.board.tanks import bring_back, check_revivable, pay_for_revival, usual_price
from reference_engine.rules.cards import recruits
from reference_engine.rules.factions.choam import revival as choam
from reference_engine.rules.factions.ecaz import ambassador_supply
from reference_engine.rules.factions.free_revivals import printed_free_revivals
from reference_engine.rules.factions.fremen import ally_revivals
from reference_engine.rules.factions.tleilaxu import gholas, zoal
from reference_engine.rules.factions.tleilaxu import revival as tleilaxu
from reference_engine.rules.modules import nexus_cards, tech_tokens
from reference_engine.rules.modules.homeworlds import revivals as homeworlds
from reference_engine.rules.modules.homeworlds.advantages import low_world_aid, salusa_bars_from_free_revival
from reference_engine.rules.payment import check_funds
from reference_engine.table import Table

REVIVAL_LIMIT = 3
FREMEN_CARD_REVIVALS = 3


class Terms(NamedTuple):
    """What the Fremen and the Tleilaxu allow for one revival."""

    granted: bool
    raised: bool
    halved: bool


class Bill(Struct, frozen=True):
    price: int
    free: Forces


@opens(Phase.REVIVAL)
def open_revival(table: Table) -> None:
    homeworlds.note_whether_tleilax_is_low(table.game)


@plays(Revive, Phase.REVIVAL)
def revive(table: Table, action: Revive) -> None:
    """Each faction, in any order, brings forces and a leader back from the Tanks.

    If a Karama takes away the Fremen's grant, nothing is revived and the ally chooses again. After a Karama
    against any other power, the revival goes ahead on the usual terms if it can.

    Claims: revival.order, karama.fremen.ally-revival.again, tleilaxu.discount.karama.again
    """
    game, faction = table.game, action.faction
    # What no favour could make legal is rejected before anyone is asked.
    _try_out(game, action, _best_terms(game, faction))
    terms = _ask_for_terms(table, action)
    _try_out(game, action, terms)
    if tleilaxu.stop(table, faction) or (terms.granted and ally_revivals.are_cancelled(table, faction)):
        return
    for power in _powers_used(game, action, terms):
        if revival_karama.cancels(table, faction, power):
            terms = _without(table, power, action, terms)
            if not is_legal(_try_out, game, action, terms):
                return
    _settle(table, action, terms)


def _best_terms(game: Game, faction: Faction) -> Terms:
    return Terms(
        granted=ally_revivals.may_be_granted(game, faction),
        raised=tleilaxu.may_raise_limit(game, faction),
        halved=tleilaxu.may_halve_price(game, faction),
    )


def _ask_for_terms(table: Table, action: Revive) -> Terms:
    """Nobody is asked for a favour that would make no difference."""
    game, faction = table.game, action.faction
    free_unaided = _free_among(game, faction, action.forces, granted=False)
    needs_grant = not action.nexus_card and free_unaided != action.forces
    granted = needs_grant and ally_revivals.are_granted(table, faction)
    raised = _needs_raised_limit(game, action) and tleilaxu.raise_limit(table, faction)
    pays = action.leader or _free_among(game, faction, action.forces, granted) != action.forces
    halved = bool(pays) and tleilaxu.halve_price(table, faction)
    return Terms(granted, raised, halved)


def _powers_used(game: Game, action: Revive, terms: Terms) -> list[Power]:
    faction = action.faction
    used = {
        Power.FOREIGN_REVIVAL: gholas.would_be_one(faction, action.leader),
        Power.UNLIMITED_REVIVAL: tleilaxu.have_no_limit(game, faction) and _exceeds_limit(game, action),
        Power.CHOAM_REVIVAL: choam.revives_on_own_terms(game, faction) and action.forces.total > 0,
        Power.RAISED_LIMIT: terms.raised,
        Power.REVIVAL_DISCOUNT: terms.halved,
    }
    return [power for power, is_used in used.items() if is_used]


def _without(table: Table, power: Power, action: Revive, terms: Terms) -> Terms:
    """A cancelled favour is gone. CHOAM, once it is held to the limit, may have that raised like anyone."""
    if power is Power.CHOAM_REVIVAL:
        raised = _needs_raised_limit(table.game, action) and tleilaxu.raise_limit(table, action.faction)
    else:
        raised = terms.raised and power is not Power.RAISED_LIMIT
    return Terms(terms.granted, raised, terms.halved and power is not Power.REVIVAL_DISCOUNT)


def _try_out(game: Game, action: Revive, terms: Terms) -> None:
    _bring_back(game.copy(), action, terms)


def _settle(table: Table, action: Revive, terms: Terms) -> None:
    game, faction = table.game, action.faction
    had_free_revival = bool(game.notes.revived_free.get(faction))
    bill = _bring_back(game, action, terms)
    takes_free_revival = bill.free.total > 0
    is_first_free = takes_free_revival and not had_free_revival
    is_rewarded = is_first_free and not homeworlds.earns_tleilaxu_nothing(game, faction)
    pay_for_revival(table, faction, bill.price, first_free=is_rewarded)
    if takes_free_revival:
        tech_tokens.trigger_axlotl_tanks(game, faction)
    follow_revival(table, faction, action.forces, action.leader, bill.free)


def _bring_back(game: Game, action: Revive, terms: Terms) -> Bill:
    """A faction must have the whole price in hand: no ally can help to pay it.

    Claims: revival.ally-cannot-pay
    """
    faction, leader = action.faction, action.leader
    tleilaxu.check_not_stopped(game, faction)
    leader_price = _revive_leader(game, faction, leader, terms) if leader else 0
    has_forces = action.forces.total or action.nexus_card or not leader
    for_forces = _revive_forces(game, action, terms) if has_forces else Bill(0, Forces())
    price = leader_price + for_forces.price
    check_funds(game, faction, price, {})
    return Bill(price, for_forces.free)


def _revive_leader(game: Game, faction: Faction, leader: str, terms: Terms) -> int:
    """Besides its forces, a faction may revive one leader a turn. The result is its price.

    Claims: revival.leader, revival.leader.cost
    """
    if gholas.would_be_one(faction, leader):
        gholas.take(game, leader)
    elif tleilaxu.choose_leaders_freely(faction):
        dead_leaders.check_is_dead(game, faction, leader)
    else:
        dead_leaders.count_as_the_turns_leader(game, faction)
        dead_leaders.check_is_dead(game, faction, leader)
        dead_leaders.check_is_due(game, faction, leader)
    dead_leaders.bring_back_leader(game, faction, leader)
    return zoal.revival_price(leader) or _discounted(dead_leaders.price_of(leader), terms)


def _revive_forces(game: Game, action: Revive, terms: Terms) -> Bill:
    """Some forces are free, and each of the rest costs 2 spice. None comes back unasked.

    A faction may revive in several batches, which share the turn's limit and its free revivals.

    Claims: battle.revival, battle.revival.price, suk.homeworld.revival, revival.open.compulsory
    """
    faction, forces = action.faction, action.forces
    check_revivable(game, faction, forces)
    _count_against_limit(game, action, terms.raised)
    if action.nexus_card:
        nexus_cards.revive_by_fremen_card(game, faction)
        free = _elites_first(forces, FREMEN_CARD_REVIVALS)
    else:
        free = _free_among(game, faction, forces, terms.granted)
    bought = forces - free
    is_cheap = choam.revives_on_own_terms(game, faction)
    price = choam.CHOAM_REVIVAL_PRICE * bought.total if is_cheap else usual_price(faction, bought)
    game.notes.revived_free[faction] = game.notes.revived_free.get(faction, 0) + free.total
    bring_back(game, faction, forces + homeworlds.free_suboids(game, faction, forces, bought))
    return Bill(_discounted(price, terms), free)


def _discounted(price: int, terms: Terms) -> int:
    """Half price is rounded up, once for all the forces and once for a leader.

    Claims: tleilaxu.ally.rounding
    """
    return half_rounded_up(price) if terms.halved else price


def _free_allowance(game: Game, faction: Faction) -> int:
    return printed_free_revivals(faction) + low_world_aid(game, faction)


def _usual_limit(game: Game, faction: Faction) -> int:
    if game.notes.recruits:
        return recruits.RECRUITS_LIMIT
    return max(REVIVAL_LIMIT, _free_allowance(game, faction))


def _has_no_limit(game: Game, faction: Faction) -> bool:
    return tleilaxu.have_no_limit(game, faction) or choam.revives_on_own_terms(game, faction)


def _revived_with(game: Game, action: Revive) -> int:
    return game.notes.revived.get(action.faction, 0) + action.forces.total


def _exceeds_limit(game: Game, action: Revive) -> bool:
    return action.forces.total > 0 and _revived_with(game, action) > _usual_limit(game, action.faction)


def _needs_raised_limit(game: Game, action: Revive) -> bool:
    return _exceeds_limit(game, action) and not _has_no_limit(game, action.faction)


def _count_against_limit(game: Game, action: Revive, raised: bool) -> None:
    """A faction revives at most three forces a turn, or all its free revivals if those are more.

    Claims: battle.revival, battle.revival.homeworld.limit
    """
    faction, revived = action.faction, _revived_with(game, action)
    limit = max(_usual_limit(game, faction), tleilaxu.RAISED_LIMIT if raised else 0)
    is_within = revived <= limit or _has_no_limit(game, faction)
    require(is_within, f"{faction} can revive only {limit} forces a turn.")
    game.notes.revived[faction] = revived


def _free_among(game: Game, faction: Faction, forces: Forces, granted: bool) -> Forces:
    """Free revivals are used first, as far as any are left this turn. Elites, never the cheaper, get them.

    Claims: revival.free
    """
    if choam.denies_free_revival(game, faction):
        return Forces()
    used = game.notes.revived_free.get(faction, 0)
    rate = max(_free_allowance(game, faction), ally_revivals.GRANTED_REVIVALS if granted else 0)
    left = max(recruits.doubled(game, rate) - used, 0)
    barred = Forces(0, salusa_bars_from_free_revival(game, faction, forces))
    return _elites_first(forces - barred, left)


def _elites_first(forces: Forces, most: int) -> Forces:
    elite = min(forces.elite, most)
    return Forces(min(forces.ordinary, most - elite), elite)


@closes(Phase.REVIVAL)
def close_revival(table: Table) -> None:
    ambassador_supply.place(table)
