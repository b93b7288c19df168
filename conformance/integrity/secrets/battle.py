"""Plans that are made as a battle goes on, and Harkonnen's captives."""

from collections.abc import Iterator

from msgspec.structs import replace

from conformance.game import LEADERS, Faction, leaders_of
from conformance.integrity.recording import RecordedMoment
from conformance.integrity.twins import Twins, action_of, allies, deeds_in_words
from conformance.model.edits import with_plays, with_state
from conformance.model.scenario import Scenario
from conformance.protocol import Leaders, OpenBattle, SealPlan, topic_of

_PLAN = topic_of(SealPlan(Faction.ATREIDES, None, 0))


def plans_in_the_making(source: Scenario) -> Iterator[Twins]:
    """Another leader in one plan, while a plan is awaited, in a battle where nothing else is planned."""
    for index, play in enumerate(source.plays):
        if not isinstance(action_of(play), OpenBattle):
            continue
        if play.expect.awaits or not all(
            isinstance(p.reaction, SealPlan) and not p.tried for p in play.planned
        ):
            return
        earlier = source.plays[:index]
        for planned in play.planned:
            plan = planned.reaction
            if isinstance(plan, SealPlan) and (leader := _unused_leader(source, plan.faction)):
                other = replace(planned, reaction=replace(plan, leader=leader))
                changed = replace(play, planned=tuple(other if p is planned else p for p in play.planned))
                yield Twins(
                    f"the leader in the sealed plan of {plan.faction}",
                    (plan.faction, *allies(source, plan.faction)),
                    with_plays(source, (*earlier, play)),
                    with_plays(source, (*earlier, changed)),
                    perhaps_disclosed=_awaits_no_plan,
                )
        return


def _awaits_no_plan(moment: RecordedMoment) -> bool:
    return not (moment.reply.pending and moment.reply.pending.topic == _PLAN)


def captives(source: Scenario) -> Iterator[Twins]:
    """Another leader of the same faction in the place of a captive who does not fight."""
    fates, deeds = source.position.state.leaders or Leaders(), deeds_in_words(source)
    # A skill card goes with its leader, and a capture draws from those who are left.
    if source.position.state.skills or '"capture"' in deeds:
        return
    for captive in fates.captured:
        owner = LEADERS[captive].faction
        if captive not in deeds and (other := _unused_leader(source, owner)):
            held = tuple(other if name == captive else name for name in fates.captured)
            twin = with_state(source, leaders=replace(fates, captured=held))
            yield Twins(f"which leader of {owner} is a captive", (Faction.HARKONNEN, owner), source, twin)


def _unused_leader(source: Scenario, faction: Faction) -> str | None:
    state, deeds = source.position.state, deeds_in_words(source)
    fates = state.leaders or Leaders()
    away = (*fates.dead, *fates.captured, *(skill.leader for skill in state.skills or ()))
    return next((name for name in leaders_of(faction) if name not in away and name not in deeds), None)
