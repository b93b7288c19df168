"""What may change without a step's saying so, because right engines keep it in different ways.

An allowance permits a change and never demands one: the rule behind it has scenarios of its own. So a fault
in that rule fails its claim and no other. docs/comparison.md gives the reason for each.
"""

from collections.abc import Callable

from conformance.comparison import (
    battle_allowances,
    ecaz_allowances,
    revival_allowances,
    storm_allowances,
    traitor_allowances,
    treachery_allowances,
)
from conformance.comparison.bribe_allowance import waiting_bribes
from conformance.comparison.course import Course
from conformance.comparison.differences import Difference
from conformance.game import Card, Faction, Module, Phase
from conformance.model.ledger import PART_OF, Kind, side
from conformance.protocol import (
    Begin,
    Consent,
    DrawNexusCard,
    Finish,
    Leave,
    Position,
    Predict,
    Propose,
    Secret,
    SetPledge,
    SetShortVictory,
    State,
)
from conformance.protocol.declaration import ACTIONS, REACTIONS
from conformance.protocol.parts import DECLARATIONS
from conformance.protocol.parts.part import factions_in

_DRAWING = ((Phase.SPICE_BLOW, Begin), (Phase.SPICE_BLOW, Finish), (Phase.NEXUS, Finish))
_LOOKS = (Secret.SPICE_CARD, Secret.SECOND_SPICE_CARD, Secret.AUCTION_CARD)


def is_allowed(change: Difference, course: Course) -> bool:
    """Whether an item that no step names may go from `change.expected` to `change.actual`."""
    allowance = ALLOWANCES.get(change.item.kind)
    if change.step is not None or allowance is None:
        return False
    return _is_in_the_game(change.item.kind, course.position) and allowance(change, course)


def _is_in_the_game(kind: Kind, position: Position) -> bool:
    """Nothing of an absent faction or module may appear."""
    part = DECLARATIONS.get(PART_OF[kind])
    if part is None or part.belongs is None:
        return True
    return part.has_its_owner(factions_in(position), position.modules)


def _clock(change: Difference, course: Course) -> bool:
    clock = course.after.clock
    assert clock is not None
    moments = [course.moment, *(course.next_moments if course.may_have_ended else ())]
    return (clock.turn, clock.phase) in moments


def _skill(change: Difference, course: Course) -> bool:
    leaders = course.after.leaders
    return change.actual is None and (leaders is None or change.item.what in leaders.dead)


def _face_up(change: Difference, course: Course) -> bool:
    skilled = any(skill.leader == change.item.what for skill in course.after.skills or ())
    return course.phase is Phase.BATTLE or course.between_phases or not skilled


def _last_no_field(change: Difference, course: Course) -> bool:
    was, now = course.before.no_field, course.after.no_field
    assert was is not None and now is not None
    return now.place is not None or (was.place is not None and change.actual == was.value)


def _allied_since(change: Difference, course: Course) -> bool:
    return _side_of(course.before, change.item.owner) != _side_of(course.after, change.item.owner)


def _side_of(state: State, faction: str) -> set[str]:
    return next(({*one.members} for one in state.alliances or () if faction in one.members), {faction})


def _pledge(change: Difference, course: Course) -> bool:
    pair, action = (change.item.owner, change.item.what), course.action
    was, now = int(change.expected or 0), int(change.actual or 0)
    if isinstance(action, SetPledge) and (action.faction, action.ally) == pair:
        return now == action.spice
    staged = (
        each.spice for each in course.position.state.pledges or () if (each.donor, each.recipient) == pair
    )
    if isinstance(action, Begin) and now in staged:
        return True
    parted = change.item.what not in _side_of(course.after, change.item.owner)
    spending = course.phase in (Phase.BIDDING, Phase.SHIPMENT)
    return now < was and (spending or parted or course.between_phases)


def _locked(change: Difference, course: Course) -> bool:
    return course.phase is Phase.BIDDING


def _sight(change: Difference, course: Course) -> bool:
    viewer, secret = change.item.owner, change.item.what
    if change.actual is None:
        return True
    if secret in _LOOKS:
        lookers = (Faction.ATREIDES, course.position.occupiers.get("Caladan", ""))
        return any(viewer in _side_of(course.after, looker) for looker in lookers)
    return battle_allowances.sight(change, course)


def _special_karama(change: Difference, course: Course) -> bool:
    owner = change.item.owner
    held = any(seat.faction == owner and Card.KARAMA in seat.hand for seat in course.outset.seats)
    powers = tuple(declared.struct for declared in (*ACTIONS, *REACTIONS) if owner in declared.owners)
    # The Guild's stop may be the very reason for a refusal, and then stays spent.
    played = course.reactions if course.refused else (course.action, *course.reactions)
    return bool(change.actual) and held and any(isinstance(play, powers) for play in played)


def _nexus_discard(change: Difference, course: Course) -> bool:
    """A card may go there from its holder. A draw may discard or reshuffle any."""
    was, now = ((state.nexus_cards or {}).values() for state in (course.outset, course.after))
    has_left = change.item.what in was and change.item.what not in now
    draws = not course.refused and any(isinstance(reaction, DrawNexusCard) for reaction in course.reactions)
    return draws or (has_left and bool(change.actual))


def _spice_cards(change: Difference, course: Course) -> bool:
    drawing = (course.phase, type(course.action)) in _DRAWING
    return drawing and not course.refused and Phase.SPICE_BLOW in course.position.extra_phases


def _invitation(change: Difference, course: Course) -> bool:
    action = course.action
    if course.refused:
        return False
    if change.actual is None:
        return isinstance(action, Propose | Consent | Leave) or course.between_phases
    return isinstance(action, Propose | Consent) and change.item.what == side(action.members)


def _progress(change: Difference, course: Course) -> bool:
    sides = (
        side(_side_of(state, seat.faction)) for state in (course.before, course.after) for seat in state.seats
    )
    return change.item.what in sides


def _lobby(change: Difference, course: Course) -> bool:
    action = course.action
    if course.refused or course.phase is not Phase.LOBBY:
        return False
    if isinstance(action, SetShortVictory) and change.item.kind is Kind.SHORT_VICTORY:
        return bool(change.actual) == action.on
    unready = isinstance(action, SetShortVictory) and change.item.kind is Kind.READY
    return change.actual is None and (unready or isinstance(action, Finish))


def _prediction(change: Difference, course: Course) -> bool:
    action = course.action
    if course.refused or not isinstance(action, Predict):
        return False
    return change.actual == (action.turn if change.item.kind is Kind.PREDICTED_TURN else action.winner)


def _new_location(change: Difference, course: Course) -> bool:
    if change.actual is None:
        return course.phase is Phase.STORM or course.between_phases
    was, now = course.before.discoveries, course.after.discoveries
    assert was is not None and now is not None
    return change.item.what in now.revealed.keys() - was.revealed.keys()


def _stronghold_card(change: Difference, course: Course) -> bool:
    """In the Mentat Pause a card may be set aside, or go to a faction that is in its stronghold."""
    state, name = course.after, change.item.what
    inside = {seat.faction for seat in state.seats for stack in seat.board if stack.place.territory == name}
    if state.no_field and state.no_field.place and state.no_field.place.territory == name:
        inside.add(Faction.RICHESE)
    turn_ends = Phase.MENTAT in (course.phase, state.clock and state.clock.phase)
    return (
        turn_ends and Module.STRONGHOLD_CARDS in course.position.modules and change.actual in (None, *inside)
    )


def _view(change: Difference, course: Course) -> bool:
    """A view is asked for only where a step names it, so there is nothing earlier to compare it with."""
    return True


ALLOWANCES: dict[Kind, Callable[[Difference, Course], bool]] = {
    Kind.TURN: _clock,
    Kind.PHASE: _clock,
    Kind.STORM: storm_allowances.storm,
    Kind.WHEEL: storm_allowances.wheel,
    Kind.STORM_CARD: storm_allowances.storm_card,
    Kind.FORECAST: storm_allowances.storm_card,
    Kind.SHIELD_WALL: storm_allowances.shield_wall,
    Kind.TRAITOR: traitor_allowances.held,
    Kind.IN_TRAITOR_DECK: traitor_allowances.in_deck,
    Kind.TRAITOR_REVEALED: traitor_allowances.revealed,
    Kind.TRAITOR_SET_ASIDE: traitor_allowances.set_aside,
    Kind.LOYAL_LEADER: traitor_allowances.loyal_leader,
    Kind.SKILL_DEALT: traitor_allowances.skills_dealt,
    Kind.SKILL: _skill,
    Kind.FACE_UP: _face_up,
    Kind.ATREIDES_LOSSES: battle_allowances.atreides_losses,
    Kind.BATTLE_WINNER: battle_allowances.last_battle,
    Kind.BATTLEFIELD: battle_allowances.last_battle,
    Kind.TRUTH_ASKER: battle_allowances.last_truthtrance,
    Kind.TRUTH: battle_allowances.last_truthtrance,
    Kind.REVIVALS: revival_allowances.revivals,
    Kind.KWISATZ_DEAD: revival_allowances.kwisatz_dead,
    Kind.LAST_NO_FIELD: _last_no_field,
    Kind.ALLIED_SINCE: _allied_since,
    Kind.PLEDGE: _pledge,
    Kind.LOCKED: _locked,
    Kind.BRIBE: waiting_bribes,
    Kind.SIGHT: _sight,
    Kind.NEXUS_DISCARD: _nexus_discard,
    Kind.AMBASSADOR_STATUS: ecaz_allowances.supply,
    Kind.AMBASSADOR_COUNT: ecaz_allowances.supply,
    Kind.TRAITOR_ANSWER: ecaz_allowances.traitor_answer,
    Kind.STRONGHOLD_CARD: _stronghold_card,
    Kind.DUKE_HOLDER: ecaz_allowances.duke,
    Kind.SHOWN_TRAITOR: traitor_allowances.looked_at,
    Kind.SHOWN_CARD: battle_allowances.shown_card,
    Kind.AUDITOR: battle_allowances.auditor,
    Kind.SPECIAL_KARAMA: _special_karama,
    Kind.IN_TREACHERY_DECK: treachery_allowances.piles,
    Kind.IN_AUCTION_ROW: treachery_allowances.piles,
    Kind.DISCARDED: treachery_allowances.piles,
    Kind.PILE_SIZE: treachery_allowances.piles,
    Kind.IN_CACHE: treachery_allowances.cache,
    Kind.IN_SPICE_DECK: _spice_cards,
    Kind.IN_FIRST_SPICE_PILE: _spice_cards,
    Kind.IN_SECOND_SPICE_PILE: _spice_cards,
    Kind.TOP_SPICE_CARD: _spice_cards,
    Kind.INVITATION: _invitation,
    Kind.PROGRESS: _progress,
    Kind.HOST: _lobby,
    Kind.BOT: _lobby,
    Kind.READY: _lobby,
    Kind.SHORT_VICTORY: _lobby,
    Kind.PREDICTED_WINNER: _prediction,
    Kind.PREDICTED_TURN: _prediction,
    Kind.NEW_LOCATION: _new_location,
    Kind.PLEDGE_SEEN: _view,
    Kind.LOCKED_SEEN: _view,
}
