import pytest
from msgspec.structs import replace

from conformance.comparison.conservation import broken_conservation
from conformance.comparison.differences import Transition
from conformance.game import Card, Faction, Mode, TechToken, TerrorToken
from conformance.protocol import SUPPLY, Deposit, Forces, Position, State, Terror
from tests.reference_engine.positions import at, seat, terror

EMPEROR, GUILD = (seat(faction, mode=Mode.ADVANCED) for faction in (Faction.EMPEROR, Faction.GUILD))
BEFORE = State((EMPEROR, GUILD), terror=terror(), tech_tokens={TechToken.HEIGHLINERS: Faction.GUILD})


def with_emperor(**fields):
    return replace(BEFORE, seats=(replace(EMPEROR, **fields), GUILD))


def broken(after):
    return [
        fault.item
        for fault in broken_conservation(Transition(BEFORE, after), Position(Mode.ADVANCED, BEFORE))
    ]


def test_pieces_may_change_places():
    assert (
        broken(with_emperor(reserves=Forces(14, 4), tanks=Forces(1, 1), spice=0, hand=(Card.LASGUN,))) == []
    )


@pytest.mark.parametrize(
    ("after", "item"),
    [
        (with_emperor(tanks=Forces(1)), "Emperor forces in the game"),
        (with_emperor(reserves=Forces(16, 4)), "Emperor elites in the game"),
        (with_emperor(reserves=Forces(16, 5), tanks=Forces(-1)), "Emperor forces in the Tanks"),
        (with_emperor(reserves=Forces(15, -1), tanks=Forces(0, 6)), "Emperor forces in reserves"),
        (with_emperor(spice=-1), "Emperor spice"),
        (with_emperor(hand=(Card.LASGUN, Card.LASGUN)), "Lasgun cards in all hands"),
        (replace(BEFORE, seats=(EMPEROR,)), "factions in the game"),
        (replace(BEFORE, tech_tokens={}), "Tech Tokens in the game"),
        (replace(BEFORE, terror=Terror({TerrorToken.ROBBERY: SUPPLY})), "Terror tokens in the game"),
        (replace(BEFORE, deposits=(Deposit(at("Red Chasm"), -1),)), "spice lying in Red Chasm"),
    ],
)
def test_each_breach_is_named(after, item):
    assert broken(after) == [item]
