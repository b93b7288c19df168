"""A case for each rule that the engine lacks, and beside each a near miss that it plays."""

from pathlib import Path

import pytest

from conformance.game import (
    Card,
    Faction,
    Mode,
    Module,
    Option,
    Phase,
    Skill,
    TerrorToken,
    leaders_of,
)
from conformance.loading.catalog import load_catalog
from conformance.model.claim import Authority
from conformance.protocol import (
    REVEALED,
    Alliance,
    AuctionMethod,
    Battle,
    Begin,
    Bid,
    BlackMarket,
    Bribe,
    CallTraitor,
    Capture,
    ClaimCharity,
    CrossShip,
    Deposit,
    FaceDance,
    Finish,
    Forces,
    FremenAmbassador,
    Inflation,
    Karama,
    Leaders,
    LeaderSkill,
    MobileStronghold,
    Move,
    MoveStronghold,
    Pass,
    Place,
    PlaceTerror,
    Plan,
    PlayBaliset,
    PlayDistrans,
    PlayGhola,
    PlayKulon,
    Power,
    Ship,
    TakeCard,
)
from conformance.protocol.claims import claims_named
from reference_engine.gaps import moments
from reference_engine.gaps.missing import GAPS
from tests.reference_engine.positions import terror
from tests.reference_engine.staged import Staged, at
from tests.support import cli

ATREIDES, SISTERS, EMPEROR, FREMEN = Faction.ATREIDES, Faction.BENE_GESSERIT, Faction.EMPEROR, Faction.FREMEN
GUILD, HARKONNEN, IXIANS, TLEILAXU = Faction.GUILD, Faction.HARKONNEN, Faction.IXIANS, Faction.TLEILAXU
CHOAM, RICHESE, ECAZ, MORITANI = Faction.CHOAM, Faction.RICHESE, Faction.ECAZ, Faction.MORITANI
ARRAKEEN, CARTHAG, TABR, TUEKS, CHASM = "Arrakeen", "Carthag", "Sietch Tabr", "Tuek's Sietch", "Red Chasm"
HABBANYA, MOBILE, CISTERN = "Habbanya Sietch", "Hidden Mobile Stronghold", "Cistern"
BEWT, FENRING, FEYD = "Master Bewt", "Hasimir Fenring", "Feyd Rautha"
ADVANCED = {"mode": Mode.ADVANCED}
WORLDS = {"modules": (Module.HOMEWORLDS,)}
CASES = []


def case(subject, phase, board, *plays, near, **given):
    """The last play is unsupported. With `near` changed in the position, or in its `plays`, none is."""
    setting = {"phase": phase, "board": board, "plays": plays, **given}
    CASES.append(pytest.param(subject, setting, near, id=subject))


def to(territory):
    return at(territory, 0).place


def seats(*factions):
    return {faction: [] for faction in factions}


def meeting(where, *factions):
    return {faction: [at(where, 6)] for faction in factions}


def plan(faction, dial=0, leader=0, **rest):
    return Plan(faction, leaders_of(faction)[leader] if isinstance(leader, int) else leader, dial, **rest)


def fight(where, first, second, *reactions):
    return (Battle(where, (first, second)), *reactions)


def skilled(skill, leader=BEWT, face_up=False):
    return {"skills": (LeaderSkill(leader, skill, face_up),)}


def allied(*members):
    return {"alliances": (Alliance(members),)}


def duel(subject, where=TABR, *, near, emperor=None, guild=None, **given):
    """The Emperor, whose Fenring is 6, attacks the Guild, whose Bewt is 3. `near` may change either plan."""

    def battle(emperor, guild):
        return fight(
            where,
            plan(EMPEROR, leader=FENRING, **emperor or {}),
            plan(GUILD, **{"leader": BEWT} | (guild or {})),
        )

    near = dict(near)
    near["plays"] = [battle(near.pop("emperor", emperor), near.pop("guild", guild))]
    board = given.pop("board", meeting(where, EMPEROR, GUILD))
    case(subject, Phase.BATTLE, board, battle(emperor, guild), near=near, **given)


# Homeworlds
case(
    "without Junction's offer",
    Phase.SHIPMENT,
    {GUILD: [at(TABR, 2), at("Caladan", 2)]} | seats(ATREIDES),
    CrossShip(GUILD, (at("Caladan", 2),), to(CARTHAG)),
    **WORLDS,
    near={"plays": [CrossShip(GUILD, (at(TABR, 2),), to(CARTHAG))]},
)

# Cards in battle
duel(
    "Stone Burner whose winner",
    board={EMPEROR: [at(TABR, 4, elite=1)], GUILD: [at(TABR, 4)]} | seats(RICHESE),
    emperor={"dial": 1},
    guild={"weapon": Card.STONE_BURNER},
    hands={GUILD: [Card.STONE_BURNER]},
    **ADVANCED,
    near={"emperor": {}},
)
duel(
    "Reinforcements on one's own Homeworld",
    "Junction",
    board={EMPEROR: [at("Junction", 6)]} | seats(GUILD),
    guild={"weapon": Card.REINFORCEMENTS},
    hands={GUILD: [Card.REINFORCEMENTS]},
    **WORLDS,
    near={"guild": {}},
)

# Discoveries
case(
    "for travel to or from a Cistern",
    Phase.SHIPMENT,
    meeting(CISTERN, GUILD) | seats(EMPEROR),
    Ship(GUILD, Forces(1), to(CISTERN)),
    near={"plays": [Ship(GUILD, Forces(1), to(TABR))]},
)
ENTRY = Ship(GUILD, Forces(3), to(TABR))
case(
    "an Ambassador's travel",
    Phase.SHIPMENT,
    seats(GUILD) | meeting(CISTERN, ECAZ),
    (ENTRY, FremenAmbassador(ECAZ, ECAZ, (at(CISTERN, 2),), to(CARTHAG))),
    ambassadors={FREMEN: TABR},
    near={"plays": [ENTRY]},
)

# The factions' own powers
case(
    "a bid of Richese for its own",
    Phase.BIDDING,
    seats(RICHESE, GUILD),
    Bid(RICHESE, 1),
    **ADVANCED,
    hands={RICHESE: [Card.KULON]},
    opening=[BlackMarket(RICHESE, Card.KULON, AuctionMethod.ORDINARY)],
    near={"opening": []},
)
case(
    "charity that CHOAM cannot pay",
    Phase.CHARITY,
    seats(GUILD, CHOAM, EMPEROR),
    Bribe(CHOAM, EMPEROR, 5),
    ClaimCharity(GUILD),
    spice={GUILD: 0, CHOAM: 0},
    near={"spice": {GUILD: 1, CHOAM: 0}},
)
case(
    "a low Homeworld's charity under Double",
    Phase.CHARITY,
    seats(GUILD, CHOAM),
    ClaimCharity(GUILD),
    spice={GUILD: 0},
    tanks={GUILD: Forces(18)},
    inflation=Inflation.DOUBLE,
    **WORLDS,
    near={"inflation": Inflation.SPENT},
)
case(
    "CHOAM's other discards",
    Phase.SHIPMENT,
    meeting(TABR, CHOAM) | seats(EMPEROR),
    (PlayKulon(CHOAM), Karama(EMPEROR, Power.WORTHLESS_EFFECT)),
    PlayBaliset(CHOAM, EMPEROR, TABR),
    hands={CHOAM: [Card.KULON, Card.BALISET], EMPEROR: [Card.KARAMA]},
    near={"plays": [PlayKulon(CHOAM), PlayBaliset(CHOAM, EMPEROR, TABR)]},
)
case(
    "a No-Field that is sent",
    Phase.SHIPMENT,
    seats(RICHESE, ATREIDES),
    Ship(RICHESE, Forces(), to("Caladan"), no_field=3),
    **WORLDS,
    near={"plays": [Ship(RICHESE, Forces(), to(TABR), no_field=3)]},
)

# Leaders
TWO_FRONTS = {faction: [at(TABR, 4), at(CARTHAG, 4)] for faction in (GUILD, HARKONNEN)}
BETRAYAL = fight(TABR, plan(GUILD, leader=BEWT), plan(HARKONNEN, leader=FEYD), CallTraitor(GUILD))
BETRAYED = {**ADVANCED, "traitors": {GUILD: (FEYD,)}}
RABBAN = plan(HARKONNEN, 2, "Beast Rabban")
case(
    "who won by a traitor call counts as used",
    Phase.BATTLE,
    TWO_FRONTS,
    BETRAYAL,
    fight(CARTHAG, plan(GUILD, leader=BEWT), RABBAN),
    **BETRAYED,
    near={"plays": [BETRAYAL, fight(CARTHAG, plan(GUILD, leader="Esmar Tuek"), RABBAN)]},
)
CAPTIVE_WINS = fight(
    TABR, plan(GUILD, leader="Esmar Tuek"), plan(HARKONNEN, leader=BEWT), CallTraitor(HARKONNEN)
)
for faction, other in [(GUILD, RABBAN), (HARKONNEN, plan(GUILD, leader="Staban Tuek"))]:
    case(
        "who won by a traitor call counts as used",
        Phase.BATTLE,
        TWO_FRONTS,
        CAPTIVE_WINS,
        fight(CARTHAG, plan(faction, leader=BEWT), other),
        leaders=Leaders(captured=(BEWT,)),
        traitors={HARKONNEN: ("Esmar Tuek",)},
        **ADVANCED,
        near={"plays": [CAPTIVE_WINS, fight(CARTHAG, plan(GUILD, leader="Staban Tuek"), RABBAN)]},
    )
SECOND = fight(CARTHAG, plan(GUILD, leader="Esmar Tuek"), RABBAN)
case(
    "can be drawn at random",
    Phase.BATTLE,
    TWO_FRONTS,
    BETRAYAL,
    (*SECOND, Capture(HARKONNEN)),
    **BETRAYED,
    near={"plays": [BETRAYAL, SECOND]},
)

# The base game
case(
    "Karama was spent elsewhere",
    Phase.BIDDING,
    seats(GUILD, SISTERS, EMPEROR),
    Bid(GUILD, 11),
    (TakeCard(SISTERS, Card.KULON), Karama(GUILD, Power.WORTHLESS_AS_KARAMA)),
    *(Pass(SISTERS), Pass(EMPEROR)),
    hands={GUILD: [Card.KARAMA], SISTERS: [Card.KULON]},
    **ADVANCED,
    near={"spice": {GUILD: 11}},
)
case(
    "a group's target",
    Phase.MENTAT,
    {GUILD: [at(TABR, 1), at(CARTHAG, 1), at(ARRAKEEN, 1)]} | seats(EMPEROR, FREMEN, HARKONNEN),
    Finish(),
    options=(Option.GROUPS,),
    **allied(GUILD, EMPEROR, FREMEN),
    near={"group_target": 5},
)
case(
    "placing Extortion",
    Phase.MENTAT,
    seats(MORITANI, ATREIDES),
    PlaceTerror(MORITANI, TerrorToken.EXTORTION, CARTHAG),
    terror=terror(extortion=REVEALED),
    near={"terror": terror()},
)
case(
    "a step of the Hidden Mobile Stronghold",
    Phase.STORM,
    {IXIANS: [at(MOBILE, 2)]} | seats(ATREIDES),
    MoveStronghold(IXIANS, (Place("Pasty Mesa", 6),)),
    mobile_stronghold=MobileStronghold(Place("Pasty Mesa", 7)),
    near={"mobile_stronghold": MobileStronghold(Place("Red Chasm", 7))},
)


def last_reply(plays, opening=(), **position):
    game = Staged(**position, begun=False)
    *earlier, last = (play if isinstance(play, tuple) else (play,) for play in ((Begin(), *opening), *plays))
    for play in earlier:
        game.play(*play)
    before = game.engine.match
    reply = game.attempt(*last)
    assert reply.verdict == "accepted" or game.engine.match is before
    return reply


@pytest.mark.parametrize(("subject", "setting", "near"), CASES)
def test_a_missing_rule_is_unsupported_only_where_it_matters(subject, setting, near):
    reply = last_reply(**setting)
    assert (reply.verdict, subject in reply.reason) == ("unsupported", True), reply.reason
    assert last_reply(**setting | near).verdict != "unsupported"


def test_a_leader_who_won_by_a_traitor_call_is_in_no_doubt_once_killed_and_revived():
    plays = [
        (*BETRAYAL, FaceDance(TLEILAXU, 0)),
        PlayGhola(GUILD, leader=BEWT),
        fight(CARTHAG, plan(GUILD, leader=BEWT), RABBAN),
    ]
    reply = last_reply(
        plays,
        phase=Phase.BATTLE,
        board=TWO_FRONTS | seats(TLEILAXU),
        traitors={GUILD: (FEYD,), TLEILAXU: (BEWT,)},
        hands={GUILD: [Card.GHOLA]},
    )
    assert (reply.verdict, reply.state.last_battle.territory) == ("accepted", CARTHAG)


def test_a_card_given_to_a_faction_is_no_travel_to_a_cistern():
    reply = last_reply(
        [PlayDistrans(GUILD, EMPEROR, Card.BALISET)],
        phase=Phase.SHIPMENT,
        board=meeting(CISTERN, GUILD) | seats(EMPEROR),
        hands={GUILD: [Card.DISTRANS, Card.BALISET]},
    )
    assert reply.verdict == "accepted"


def test_every_gap_has_a_case():
    reasons = {last_reply(**each.values[1]).reason for each in CASES}
    assert reasons == {
        f"The reference engine has no rule for {subject}." for row in GAPS.values() for subject in row
    }


def test_every_gap_is_an_unresolved_point_or_an_incomplete_position():
    claims = load_catalog().claims
    rows = {subject: claims_named(bears.__doc__) for row in GAPS.values() for subject, bears in row.items()}
    assert [subject for subject, named in rows.items() if not named] == [
        subject for subject in rows if subject.endswith("a Cistern whose place is not given")
    ]
    assert {claims[name].authority for named in rows.values() for name in named} == {Authority.UNRESOLVED}


def test_every_moment_has_a_gap():
    declared = {
        each for each in vars(moments).values() if getattr(each, "__module__", "") == moments.__name__
    }
    assert declared == {moment for moment, row in GAPS.items() if row}


def test_two_results_that_were_once_wrong_are_right():
    output = cli(
        "run", Path(__file__).parent / "wrong-values.feature", "--tags", "not integrity", "--jobs", 1
    ).output
    assert "4 passed" in output  # Each of the two, in Basic and in Advanced.


@pytest.mark.parametrize(
    "skill", [Skill.DIPLOMAT, Skill.RIHANI_DECIPHERER, Skill.SANDMASTER, Skill.BUREAUCRAT]
)
def test_an_optional_skill_that_nobody_uses_changes_nothing(skill):
    plays = [
        Ship(EMPEROR, Forces(6), to(ARRAKEEN)),
        Pass(EMPEROR),
        Move(ATREIDES, (at("Pasty Mesa", 6, part=2),), to(CHASM)),
    ]
    board = seats(EMPEROR) | {ATREIDES: [at("Pasty Mesa", 6, part=2)]} | seats(GUILD)
    given = {"phase": Phase.SHIPMENT, "board": board, "deposits": (Deposit(to(CHASM), 8),)}
    reply = last_reply(plays, **given, **skilled(skill, "Duncan Idaho", face_up=True))
    assert (reply.verdict, reply.state.seats) == ("accepted", last_reply(plays, **given).state.seats)
