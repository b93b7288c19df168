"""The expansions' set-up, their traitor cards, and their ways to win."""

from collections.abc import Collection

from conformance.game import HABBANYA_SIETCH, HOMEWORLDS, LAST_TURN, SIETCH_TABR, TUEKS_SIETCH, Faction, Phase
from conformance.game.traitor_deck import CHEAP_HERO_TRAITOR
from conformance.protocol import (
    Assassinate,
    Battle,
    CallTraitor,
    ExchangeTraitor,
    FaceDance,
    Finish,
    HarkonnenBetrayal,
    HarkonnenSecretAlly,
    KeepStartingCard,
    OpenBattle,
    PlaceMoritani,
    Plan,
    PlayOn,
    PlayTruthtrance,
    Power,
    Progress,
    SealPlan,
    SwapFaceDancer,
    TakeTechToken,
    TleilaxuBetrayal,
    Truthtrance,
)
from conformance.protocol.state import Kind
from reference_engine.following.conditions.declaration import (
    ANYTHING,
    CARDS,
    CLOCK,
    FORCES,
    LEGALITY,
    NOTHING,
    SPICE,
    Condition,
    always,
    kinds,
    refused,
    when,
)
from reference_engine.following.conditions.event import Event
from reference_engine.following.conditions.fights import plans_of
from reference_engine.rules.alliances import are_allies, side_of
from reference_engine.rules.board.occupancy import occupants, present_in
from reference_engine.rules.cards.traitor_deck import revealed
from reference_engine.rules.modules.homeworlds.occupation import occupier
from reference_engine.rules.modules.tech_tokens import strongholds_for
from reference_engine.rules.phases import set_up
from reference_engine.rules.phases.victory import progress

ECAZ, FREMEN, MORITANI, TLEILAXU = Faction.ECAZ, Faction.FREMEN, Faction.MORITANI, Faction.TLEILAXU
TRAITORS = kinds(Kind.TRAITOR, Kind.IN_TRAITOR_DECK, Kind.TRAITOR_REVEALED, Kind.TRAITOR_SET_ASIDE)
DEATHS = kinds(Kind.LEADER, Kind.SKILL, Kind.FACE_UP)


def _reaches(e: Event, step: set_up.SetUpStep) -> bool:
    return step in set_up.steps(e.before)[e.before.notes.set_up_steps : e.after.notes.set_up_steps]


def _starts(faction: Faction) -> Condition:
    return lambda e: e.seats(faction) and _reaches(e, set_up.FORCES)


when(Phase.SET_UP)(
    SPICE | FORCES,
    {
        "ixians.setup.forces": _starts(Faction.IXIANS),
        "ixians.setup.spice": _starts(Faction.IXIANS),
        "tleilaxu.setup": _starts(TLEILAXU),
        "choam.setup": _starts(Faction.CHOAM),
        "richese.setup": _starts(Faction.RICHESE),
        "ecaz.setup": _starts(ECAZ),
        "moritani.setup": _starts(MORITANI),
    },
)
when(Phase.SET_UP)(
    TRAITORS,
    {
        "excard.cheap-hero-traitor.deck": lambda e: (
            e.before.cheap_hero_traitor and _reaches(e, set_up.TRAITORS)
        )
    },
)
when(PlaceMoritani)(LEGALITY | FORCES, {"moritani.setup.place": always})
when(KeepStartingCard)(LEGALITY | CARDS, {"ixians.setup.card": always})


def _dances_on(e: Event) -> list[Plan | SealPlan]:
    """The winning plan, if the Tleilaxu tried a Face Dancer on it."""
    return [plan for plan in plans_of(e) if plan.faction is e.after.last_battle.winner and e.tried(FaceDance)]


def _won_jointly(e: Event) -> bool:
    there = present_in(e.before, e.action.territory)
    return any(
        ECAZ in (plan.faction, other) and are_allies(e.before, plan.faction, other)
        for plan in _dances_on(e)
        for other in there
    )


def _aims_at(e: Event, leaders: Collection[str]) -> bool:
    return any(each.leader in leaders for each in e.tried(Assassinate))


_in_battle = when(Battle, OpenBattle, with_reactions=True)
_in_battle(
    LEGALITY | FORCES | DEATHS | TRAITORS,
    {
        "tleilaxu.dancers.sources": lambda e: any(each.source for each in e.did(FaceDance)),
        "tleilaxu.dancers.once": lambda e: e.did(FaceDance) and revealed(e.after, TLEILAXU),
        "tleilaxu.dancers.kwisatz-haderach": lambda e: any(plan.kwisatz_haderach for plan in _dances_on(e)),
        "tleilaxu.dancers.cheap-hero": lambda e: any(
            plan.leader == CHEAP_HERO_TRAITOR for plan in _dances_on(e)
        ),
        "tleilaxu.dancers.open.joint": _won_jointly,
        "homeworld.tleilax.occupied": lambda e: e.tried(FaceDance) and occupier(e.before, "Tleilax"),
    },
)
_in_battle(
    LEGALITY | SPICE | DEATHS | TRAITORS,
    {
        "moritani.assassinate.dead-target": lambda e: (
            e.did(Assassinate) and _aims_at(e, e.before.dead_leaders)
        ),
        "moritani.assassinate.once": lambda e: e.tried(Assassinate) and e.before.traitors_set_aside,
        "moritani.assassinate.forfeit": lambda e: (
            e.tried(Assassinate) and (MORITANI in e.before.traitor_callers or revealed(e.before, MORITANI))
        ),
        "moritani.assassinate.open.away": lambda e: _aims_at(
            e, (*e.before.captured_leaders, *e.before.gholas)
        ),
    },
)
_in_battle(
    NOTHING,
    {
        "moritani.assassinate.karama": lambda e: e.did(Assassinate) and e.aimed_at(Power.ASSASSINATION),
        "excard.cheap-hero-traitor": lambda e: (
            e.did(CallTraitor)
            and CHEAP_HERO_TRAITOR in e.after.revealed_traitors
            and any(plan.leader == CHEAP_HERO_TRAITOR for plan in plans_of(e))
        ),
    },
)
when(Finish, Phase.MENTAT, with_reactions=True)(
    TRAITORS | CARDS,
    {
        "tleilaxu.dancers.swap": lambda e: e.did(SwapFaceDancer),
        "tleilaxu.dancers.karama": lambda e: e.cancelled(Power.FACE_DANCER_SWAP),
    },
)


def _ends_with_fremen(e: Event) -> bool:
    return e.turn == LAST_TURN and e.seats(FREMEN)


def _richese_in_tueks(e: Event) -> bool:
    return _ends_with_fremen(e) and Faction.RICHESE in occupants(e.before, TUEKS_SIETCH)


def _allied_ecaz_in(e: Event, sietch: str) -> bool:
    return _ends_with_fremen(e) and are_allies(e.before, ECAZ, FREMEN) and ECAZ in occupants(e.before, sietch)


def _shares_tabr(e: Event) -> bool:
    return _allied_ecaz_in(e, SIETCH_TABR) and FREMEN in occupants(e.before, SIETCH_TABR)


when(Finish, Phase.MENTAT)(
    CLOCK | kinds(Kind.WINNERS),
    {
        "richese.fremen-victory": lambda e: e.advanced and _richese_in_tueks(e),
        "richese.open.fremen-victory": lambda e: not e.advanced and _richese_in_tueks(e),
        "ecaz.occupy.fremen-victory": _shares_tabr,
        "ecaz.open.fremen-victory": lambda e: (
            _allied_ecaz_in(e, HABBANYA_SIETCH) or (_allied_ecaz_in(e, SIETCH_TABR) and not _shares_tabr(e))
        ),
    },
)
refused({"moritani.setup.place": "Moritani starts in", "ixians.setup.card": "among the starting cards"})


def _worlds_of_ecaz(e: Event) -> list[Faction]:
    """The natives of the Homeworlds that Ecaz and its ally occupy."""
    side = side_of(e.after, ECAZ) if e.seats(ECAZ) else ()
    return [world.native for name, world in HOMEWORLDS.items() if occupier(e.after, name) in side]


def _qualifying(e: Event) -> list[Progress]:
    return [each for each in progress(e.after) if each.target is not None and each.strongholds >= each.target]


def _deals_tokens(e: Event) -> bool:
    return e.after.tech_tokens != e.before.tech_tokens


when(Finish, Phase.MENTAT)(
    CLOCK | kinds(Kind.WINNERS, Kind.PROGRESS),
    {
        "homeworld.ecaz.high-victory": lambda e: len({*_worlds_of_ecaz(e)}) > 1,
        "homeworld.ecaz.open.two-worlds": lambda e: _worlds_of_ecaz(e) == [Faction.EMPEROR] * 2,
        "tech.victory.tie": lambda e: (
            len(_qualifying(e)) > 1 and any(strongholds_for(e.after, each.side) for each in _qualifying(e))
        ),
        "alliance.victory.play-on": lambda e: e.tried(PlayOn),
    },
)
when(Finish, Phase.STORM)(
    kinds(Kind.TECH_TOKEN),
    {
        "tech.setup.rest": _deals_tokens,
        "tech.open.two-players": lambda e: _deals_tokens(e) and len(e.before.factions) == 2,
    },
)
when(Battle, OpenBattle)(
    kinds(Kind.TECH_TOKEN),
    {"tech.transfer.choice": lambda e: _deals_tokens(e) and (e.did(TakeTechToken) or e.did(CallTraitor))},
)
when(Finish, Phase.CHARITY)(
    SPICE, {"tech.production.choam": lambda e: e.seats(Faction.CHOAM) and e.before.tech_tokens}
)
_in_battle(
    LEGALITY | TRAITORS,
    {
        "skill.rihani.battle": lambda e: e.did(ExchangeTraitor),
        "skill.rihani.tleilaxu": lambda e: any(each.faction is TLEILAXU for each in e.did(ExchangeTraitor)),
    },
)
_in_battle(
    ANYTHING,
    {
        "nexus.harkonnen.betrayal": lambda e: e.did(HarkonnenBetrayal),
        "nexus.tleilaxu.betrayal": lambda e: e.did(TleilaxuBetrayal),
    },
)
when(HarkonnenSecretAlly)(
    LEGALITY | TRAITORS,
    {
        "nexus.harkonnen.secret-ally.revealed": lambda e: (
            e.faction is TLEILAXU and revealed(e.before, TLEILAXU)
        )
    },
)


def _asks_after_a_face_dancer(e: Event) -> bool:
    asked = [e.action] if isinstance(e.action, PlayTruthtrance) else e.did(Truthtrance)
    dancers = {*e.before.traitors.get(TLEILAXU, ())}
    return any(each.to is TLEILAXU and dancers.intersection(each.question.traitors) for each in asked)


when(PlayTruthtrance, OpenBattle)(ANYTHING, {"tleilaxu.dancers.open.truthtrance": _asks_after_a_face_dancer})
