"""What test_grown_suite.py runs inside its copy of the suite."""

import json
import shlex
import shutil
import sys
from contextlib import closing
from functools import cache

import pytest
from msgspec.structs import replace

from conformance.comparison.conservation import broken_conservation
from conformance.comparison.course import Course
from conformance.comparison.differences import Transition
from conformance.execution.cases import case_of
from conformance.execution.session import Session
from conformance.game import COPIES, Book, Card, Faction, Phase, Place
from conformance.game.turn import successors
from conformance.model.capabilities import needs_of
from conformance.model.results import Outcome
from conformance.model.scenario import Acting, Play
from conformance.protocol import (
    Act,
    Begin,
    Clock,
    Finish,
    Forces,
    Greeting,
    Reply,
    Ship,
    Skip,
    Unsupported,
    Verdict,
)
from conformance.protocol.decks import cards_in_game
from conformance.protocol.subjects.charity import Whistle
from conformance.reporting.scope import outside_scope
from conformance.steps import schedule
from conformance.transports.target import Target
from reference_engine.engine import ReferenceEngine
from reference_engine.staging import game_at
from tests.growth import first_release
from tests.growth.first_release import STARTERS
from tests.support import GAME, feature, load

FIRST = {"engine": f"{first_release.__name__}:AllOfTheFirstRelease"}
PYTHON = {"command": shlex.join([sys.executable, "-B", str(STARTERS / "python" / "adapter.py")])}
NODE = {"command": shlex.join(["node", str(STARTERS / "node" / "adapter.mjs")])}
NO_NODE = pytest.mark.skipif(not shutil.which("node"), reason="Node.js is not installed")
IDLE = "When the phase begins\nThen nothing changes"
ESCORTED = Ship(Faction.GUILD, Forces(1), Place("Arrakeen", 10), escort=1)


class BaseGameOnly(ReferenceEngine):
    """It lacks Hajr."""

    def hello(self, greeting):
        hello = super().hello(greeting)
        factions = tuple(faction for faction in Faction if faction.book is Book.BASE)
        cards = tuple(card for card in COPIES if card is not Card.HAJR)
        return replace(
            hello, capabilities=replace(hello.capabilities, factions=factions, modules=(), cards=cards)
        )


def results(scenarios, **target):
    with closing(Target(**target).connect()) as client:
        session = Session(client)
        return [case_of(scenario).run(session) for scenario in scenarios]


def requests(wire):
    lines = map(json.loads, wire.read_text().splitlines())
    return [line["message"] for line in lines if line["from"] == "suite"]


@cache
def samples():
    """The scenarios of a first adapter, and one for each capability."""
    by_need = {need: scenario for scenario in load() for need in scenario.needs}
    return [*load(STARTERS / "python" / "first.feature"), *{s.id: s for s in by_need.values()}.values()]


@pytest.fixture
def compiled(tmp_path):
    return lambda steps: load(feature(tmp_path, steps))[0]


@pytest.fixture
def position(compiled):
    return compiled(f"{GAME}\n{IDLE}").position


@pytest.mark.parametrize("target", [FIRST, PYTHON, pytest.param(NODE, marks=NO_NODE)])
def test_an_old_adapter_gets_only_the_old_messages(tmp_path, target):
    wire = tmp_path / "wire.jsonl"
    first, *others = results(samples(), wire=wire, **target)
    assert first.outcome is Outcome.PASSED
    if target is FIRST:
        assert [one for one in others if one.outcome in (Outcome.FAILED, Outcome.ERROR)] == []
    assert [request for request in requests(wire) if not first_release.is_request(request)] == []


def test_an_engine_that_declares_the_additions_gets_them(tmp_path):
    wire = tmp_path / "wire.jsonl"
    assert results(samples()[:1], wire=wire)[0].outcome is Outcome.PASSED
    _, stage, *_, ship = requests(wire)
    assert (stage["params"]["state"]["dew"], ship["params"]["action"]["escort"]) == (0, 0)
    assert not any(map(first_release.is_request, (stage, ship)))


@pytest.mark.parametrize(
    ("given", "missing"),
    [
        (f"{GAME}\nAnd the Emperor holds Omen", "card:Omen"),
        (f"{GAME}\nAnd the Treachery Deck starts with Spanner", "card:Spanner"),
        (
            f"{GAME}\nAnd the Leader Skills module is in play\nAnd Hasimir Fenring is a face-up Juggler",
            "skill:Juggler",
        ),
        (GAME.replace("Shipment", "Dawn"), "addition:Position.extra_phases phase:Dawn"),
    ],
)
def test_a_scenario_with_a_new_name_is_a_gap_of_an_old_adapter(compiled, given, missing):
    scenario = compiled(f"{given}\n{IDLE}")
    (old,), (new,) = results([scenario], **FIRST), results([scenario])
    assert (old.outcome, " ".join(old.missing), outside_scope(old)) == (Outcome.UNSUPPORTED, missing, False)
    assert new.outcome is Outcome.PASSED


@pytest.mark.parametrize(("card", "excused"), [("Hajr", False), ("Omen", False), ("Spanner", True)])
def test_a_card_is_out_of_scope_only_with_its_book(compiled, card, excused):
    scenario = compiled(f"{GAME}\nAnd the Emperor holds {card}\n{IDLE}")
    (result,) = results([scenario], engine=f"{__name__}:BaseGameOnly")
    assert (result.outcome, outside_scope(result)) == (Outcome.UNSUPPORTED, excused)


@pytest.mark.parametrize(
    ("action", "need"),
    [
        (ESCORTED, "addition:Ship.escort"),
        (Whistle(Faction.GUILD), "action:whistle"),
        (Skip(3, Phase.DAWN), "phase:Dawn"),
    ],
)
def test_an_addition_is_needed_and_is_held_back_whoever_sends_it(position, action, need):
    assert need in needs_of(position, [Play(Acting(action), 0)])
    with closing(Target(**FIRST).connect()) as client:
        client.call("hello", Greeting(1))
        with pytest.raises(Unsupported, match=need):
            client.call("act", Act(action))


def test_a_deck_has_the_new_cards_only_where_the_position_names_their_books(position):
    base = replace(position, treachery_books=(Book.BASE,))
    both = replace(position, treachery_books=(Book.BASE, Book.IXIANS_TLEILAXU))
    decks = [game_at(each).treachery_deck for each in (position, base, both)]
    assert [(deck.count(Card.OMEN), deck.count(Card.SPANNER)) for deck in decks] == [(0, 0), (2, 0), (2, 1)]
    assert cards_in_game(position) == COPIES
    assert sum(COPIES.values()) == 29


def test_drawing_a_card_that_is_not_in_the_game_is_a_fault(position):
    before = position.state
    after = replace(before, seats=(replace(before.seats[0], hand=(Card.OMEN,)), *before.seats[1:]))
    assert [fault.expected for fault in broken_conservation(Transition(before, after), position)] == [
        "at most 0"
    ]
    assert not broken_conservation(Transition(before, after), replace(position, treachery_books=(Book.BASE,)))


def test_a_new_phase_is_passed_over_unless_the_position_lists_it():
    assert successors((2, Phase.STORM)) == [(2, Phase.NEXUS)]
    assert successors((2, Phase.NEXUS)) == [(2, Phase.CHARITY)]
    assert successors((2, Phase.STORM), [Phase.DAWN]) == [(2, Phase.DAWN)]
    assert successors((2, Phase.DAWN), [Phase.DAWN]) == [(2, Phase.NEXUS), (2, Phase.CHARITY)]
    assert successors((2, Phase.NEXUS), [Phase.DAWN]) == [(2, Phase.CHARITY), (2, Phase.DAWN)]


@pytest.mark.parametrize(
    ("extra", "start", "goal", "skips"),
    [
        ((), "Storm", "Nexus", False),
        ((), "Storm", "Dawn", True),
        ((Phase.DAWN,), "Storm", "Dawn", False),
        ((Phase.DAWN,), "Storm", "Nexus", True),
        ((Phase.DAWN,), "Dawn", "Nexus", False),
        ((Phase.DAWN,), "Dawn", "Charity", False),
        ((Phase.DAWN,), "Nexus", "Dawn", False),
    ],
)
def test_the_next_phase_is_reached_without_a_skip_wherever_finish_may_lead(
    compiled, monkeypatch, extra, start, goal, skips
):
    plain = schedule.Schedule.__init__
    monkeypatch.setattr(
        schedule.Schedule,
        "__init__",
        lambda self, position: plain(self, replace(position, extra_phases=extra)),
    )
    steps = f"{IDLE}\nWhen the next {goal} phase begins\nThen nothing changes"
    scenario = compiled(f"{GAME.replace('Shipment', start)}\n{steps}")
    assert any(isinstance(play.deed.action, Skip) for play in scenario.plays) == skips


@pytest.mark.parametrize("reached", [Phase.NEXUS, Phase.CHARITY])
def test_the_suite_follows_an_engine_down_either_way(position, reached):
    def at(phase):
        return replace(position.state, clock=Clock(2, phase, 1))

    course = Course(replace(position, state=at(Phase.DAWN), extra_phases=(Phase.DAWN,)), at(Phase.DAWN))
    for action, phase in ((Begin(), Phase.DAWN), (Finish(), reached), (Begin(), reached)):
        course.follow(Play(Acting(action), 0), Reply(Verdict.ACCEPTED, at(phase)))
    assert course.moment == (2, reached)
