"""Pledges between allies, and sealed Battle Plans."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from conformance.game import Faction, Phase, leaders_of
from conformance.integrity.recording import RecordedMoment
from conformance.integrity.twins import Twins, action_of, allies, deeds_in_words, doing, until
from conformance.model.edits import with_action, with_plays, with_state
from conformance.model.scenario import Play, Scenario
from conformance.protocol import (
    Battle,
    Begin,
    Defer,
    Leaders,
    Pass,
    Plan,
    Pledge,
    Prescience,
    Secret,
    SeeWholePlan,
    SetPledge,
    Skip,
)

# Whatever else an engine asks in a battle, it may ask with the plans already on the table.
_ASKED_WHILE_SEALED = ("voice", "karama:voice", "prescience", "karama:prescience")


def pledges(source: Scenario, *, members: int) -> Iterator[Twins]:
    """One spice more than is ever drawn on, as it is staged and as it is pledged in play."""
    state = source.position.state
    if not state.clock or state.clock.phase not in (Phase.BIDDING, Phase.SHIPMENT):
        return
    for seat in state.seats:
        donor, side = seat.faction, allies(source, seat.faction)
        if len(side) + 1 != members or "reveal_terror" in deeds_in_words(source):
            continue
        given = [pledge for pledge in state.pledges or () if pledge.donor is donor]
        pledge = given[0] if given else Pledge(donor, side[0], 0)
        if sum(each.spice for each in given) + 2 > seat.spice:
            continue
        unused = until(source, partial(_may_depend_on, pledge))
        twins = partial(Twins, f"what {donor} has pledged to {pledge.recipient}", (donor, pledge.recipient))
        others = [each for each in state.pledges or () if each is not pledge]
        raised = with_state(unused, pledges=(*others, replace(pledge, spice=pledge.spice + 1)))
        yield twins(unused, raised, ("part:pledges",))
        if unused.plays and unused.plays[0].deed == doing(Begin()).deed:
            begin, *rest = unused.plays
            first, second = (
                with_plays(unused, (begin, doing(SetPledge(donor, pledge.recipient, spice)), *rest))
                for spice in (pledge.spice + 1, pledge.spice + 2)
            )
            yield twins(first, second, ("part:pledges", "action:set_pledge"))


def _may_depend_on(pledge: Pledge, play: Play) -> bool:
    """The donor spends what it has not pledged, and a recipient that names no shares draws what it needs."""
    action = action_of(play)
    actor = None if isinstance(action, Pass | Defer) else getattr(action, "faction", None)
    unnamed = actor is pledge.recipient and getattr(action, "shares", None) is None
    return isinstance(action, Skip) or actor is pledge.donor or unnamed


def sealed_plans(source: Scenario) -> Iterator[Twins]:
    """Each element of the first battle's plans that Prescience does not ask for."""
    for index, play in enumerate(source.plays):
        if isinstance(battle := action_of(play), Battle):
            involved = {
                seat for plan in battle.plans for seat in (plan.faction, *allies(source, plan.faction))
            }
            if source.negative or involved.isdisjoint((Faction.ATREIDES, Faction.BENE_GESSERIT)):
                return
            if any(isinstance(plan.reaction, SeeWholePlan) for plan in play.planned):
                return
            first = with_plays(source, source.plays[: index + 1])
            asked = [plan.reaction.element for plan in play.planned if isinstance(plan.reaction, Prescience)]
            for plan in battle.plans:
                for element, other in _other_plans(source, plan):
                    if element not in asked:
                        one, two = (other if each is plan else each for each in battle.plans)
                        yield Twins(
                            f"the {element} in the sealed plan of {plan.faction}",
                            (plan.faction, *allies(source, plan.faction)),
                            first,
                            with_action(first, index, replace(battle, plans=(one, two))),
                            perhaps_disclosed=_perhaps_unsealed,
                        )
            return


def _other_plans(source: Scenario, plan: Plan) -> Iterator[tuple[Secret, Plan]]:
    state = source.position.state
    gone = state.leaders or Leaders()
    busy = (plan.leader, *gone.dead, *gone.captured, *(skill.leader for skill in state.skills or ()))
    if leader := next((name for name in leaders_of(plan.faction) if name not in busy), None):
        yield Secret.LEADER, replace(plan, leader=leader)
    if plan.dial:
        yield Secret.DIAL, replace(plan, dial=0, spice=0)
    if plan.weapon:
        yield Secret.WEAPON, replace(plan, weapon=None)
    if plan.defence:
        yield Secret.DEFENCE, replace(plan, defence=None)


def _perhaps_unsealed(moment: RecordedMoment) -> bool:
    return not (moment.reply.pending and moment.reply.pending.topic in _ASKED_WHILE_SEALED)
