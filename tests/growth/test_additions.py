"""Today's additions to the protocol, and the record of what came before them."""

from collections import Counter
from contextlib import closing
from pathlib import Path
from random import Random
from typing import Literal, get_origin

import pytest
from msgspec.structs import replace

from conformance import protocol
from conformance.game import CARD_TYPES, COPIES, Book, Card, CardType, Phase
from conformance.game.turn import PHASE_ORDER, following
from conformance.model.capabilities import ALL_CAPABILITIES, needs_of
from conformance.model.scenario import Acting
from conformance.protocol.additions import ORIGINAL_CARDS, needs_in
from conformance.transports.target import Target
from tests.growth import first_release
from tests.support import GAME, feature, load


def test_the_originals_are_those_of_the_first_release():
    lines = Path(protocol.__file__).with_name("originals.txt").read_text().splitlines()
    listed = dict(line.split(":") for line in lines if line and not line.startswith("#"))
    assert listed.keys() >= set(first_release.PARAMS.values())
    for name in listed.keys() & first_release.TYPES.keys():
        shape = first_release.TYPES[name]
        members = first_release.names(name) if get_origin(shape) is Literal else shape.__annotations__
        assert listed[name].strip() == ", ".join(member for member in members if member != "kind")


def test_the_standard_deck_is_that_of_the_first_release():
    assert tuple(COPIES) == ORIGINAL_CARDS
    assert sum(COPIES.values()) == 29
    kinds = Counter(CARD_TYPES.get(card) for card in Counter(COPIES).elements())
    assert [kinds[kind] for kind in CardType][:7] == [4, 4, 1, 4, 4, 5, 3]


def test_every_phase_has_its_place_in_the_turn():
    assert sorted(PHASE_ORDER) == sorted(Phase)
    assert following((3, Phase.STORM)) == (3, Phase.NEXUS)
    assert following((3, Phase.MENTAT)) == (4, Phase.STORM)


@pytest.mark.parametrize(
    ("steps", "card"),
    [
        ("And the Emperor holds Kulon\nWhen the phase begins\nThen nothing changes", Card.KULON),
        ("And the Treachery Deck starts with Hajr\nWhen the phase begins\nThen nothing changes", Card.HAJR),
        ("When the phase begins\nThen the Emperor draws Lasgun", Card.LASGUN),
        (
            "When the Emperor takes the card on auction with Baliset\nThen the action is rejected",
            Card.BALISET,
        ),
    ],
)
def test_a_scenario_needs_the_cards_that_it_names(tmp_path, steps, card):
    (scenario,) = load(feature(tmp_path, f"{GAME}\n{steps}"))
    assert [need for need in scenario.needs if need.startswith("card:")] == [f"card:{card}"]


@pytest.fixture
def whole_deck(tmp_path):
    (scenario,) = load(feature(tmp_path, f"{GAME}\nWhen the phase begins\nThen nothing changes"))
    return replace(scenario.position, treachery_books=(Book.BASE,))


def test_a_whole_deck_needs_its_field_and_all_its_cards(whole_deck):
    assert {"addition:Position.treachery_books", "card:Hajr", "card:Shield"} <= set(needs_of(whole_deck, []))


def test_a_field_that_is_set_is_never_dropped_in_silence(whole_deck):
    with closing(Target(engine=f"{first_release.__name__}:AllOfTheFirstRelease").connect()) as client:
        client.call("hello", protocol.Greeting(1))
        with pytest.raises(protocol.Unsupported, match=r"addition:Position\.treachery_books"):
            client.call("stage", whole_deck)


@pytest.mark.parametrize("share", [0.5, 0.9])
def test_passing_over_what_an_engine_knows_hides_nothing_that_it_lacks(share):
    chance = Random(1)
    known = frozenset(name for name in sorted(ALL_CAPABILITIES) if chance.random() < share)
    lacking = set()
    for scenario in load()[::10]:
        actions = [play.deed.action for play in scenario.plays if isinstance(play.deed, Acting)]
        reactions = [plan.reaction for play in scenario.plays for plan in play.planned]
        for sent in (scenario.position, *(protocol.Act(action, tuple(reactions)) for action in actions)):
            assert needs_in(sent, besides=known) == needs_in(sent) - known, scenario.id
            lacking |= needs_in(sent) - known
    assert lacking
