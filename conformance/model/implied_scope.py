"""The modes, factions, modules and options that a scenario speaks of without playing in them.

"In Basic the Guild cannot stop a shipment" is a fair test of an engine that has both modes. One that has
only Basic has no way to say it, and is not the worse for that.
"""

from collections.abc import Iterable, Iterator

from conformance.game import HOMEWORLDS, MOBILE_STRONGHOLD, Faction, Mode, Module, Option
from conformance.model.scenario import Acting, Play
from conformance.protocol import Action, Battle, Move, MoveStronghold, Power, Propose, Ship

_ADVANCED = f"mode:{Mode.ADVANCED}"
_HOMEWORLDS = f"module:{Module.HOMEWORLDS}"
_IXIANS = f"faction:{Faction.IXIANS}"
_RICHESE = f"faction:{Faction.RICHESE}"

_BELONGINGS = {
    _ADVANCED: (
        "action:defer",
        "action:flip",
        "reaction:assassinate",
        "reaction:become_advisors",
        "reaction:capture",
        "reaction:stop_shipment",
        f"karama:{Power.ECAZ_INCOME}",
        f"karama:{Power.ELITE_STRENGTH}",
        f"karama:{Power.FREE_SUPPORT}",
        f"karama:{Power.GUILD_TURN_ORDER}",
        f"karama:{Power.WORTHLESS_AS_KARAMA}",
    ),
    _HOMEWORLDS: ("action:add_terror", "action:remove_terror"),
    _IXIANS: ("action:move_stronghold", "action:place_stronghold", "reaction:substitute"),
    _RICHESE: ("action:reveal_no_field",),
    f"faction:{Faction.CHOAM}": ("action:play_baliset",),
    f"faction:{Faction.ECAZ}": ("reaction:divide", "reaction:fremen_ambassador", "reaction:guild_ambassador"),
    f"faction:{Faction.MORITANI}": ("action:place_terror", "reaction:assassinate", "reaction:reveal_terror"),
    f"faction:{Faction.TLEILAXU}": ("reaction:face_dance",),
    f"module:{Module.LEADER_SKILLS}": ("reaction:rescue",),
    f"module:{Module.TECH_TOKENS}": ("reaction:take_tech_token",),
    f"option:{Option.SHORT_VICTORY}": ("action:set_short_victory",),
}


def implied_scope(needs: Iterable[str], plays: Iterable[Play]) -> list[str]:
    needed = set(needs)
    implied = {scope for scope, belongings in _BELONGINGS.items() if not needed.isdisjoint(belongings)}
    for play in plays:
        if isinstance(play.deed, Acting):
            implied.update(_spoken_of(play.deed.action))
    return sorted(implied - needed)


def _spoken_of(action: Action) -> Iterator[str]:
    territory = getattr(getattr(action, "to", action), "territory", None)
    if territory in HOMEWORLDS:
        yield _HOMEWORLDS
    if territory == MOBILE_STRONGHOLD:
        yield _IXIANS
    if getattr(action, "cunning", False) or getattr(action, "nexus_card", False):
        yield f"module:{Module.NEXUS_CARDS}"
    match action:
        case Ship(no_field=int()) | Move(no_field=True):
            yield _RICHESE
        case Propose(members=(_, _, _, *_)):
            yield f"option:{Option.GROUPS}"
        case MoveStronghold(karama=True):
            yield _ADVANCED
        case Battle(plans=plans) if any(plan.spice or plan.kwisatz_haderach for plan in plans):
            yield _ADVANCED
