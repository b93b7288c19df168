import pytest

from conformance.protocol import kind_of
from tests.support import feature, load

SEATS = "with Atreides, the Guild, the Emperor and Harkonnen"


def ships(faction):
    return f"{faction} ships 1 force to Arrakeen"


@pytest.mark.parametrize(
    ("game", "steps", "actions"),
    [
        ("Shipment phase of a Basic", [ships("the Emperor")], "begin, pass A, pass G, ship E"),
        ("Shipment phase of a Basic", [ships("the Emperor") + " out of turn"], "begin, ship E"),
        (
            "Shipment phase of a Basic",
            [ships("Atreides"), ships("the Guild")],
            "begin, ship A, pass A, ship G",
        ),
        (
            "Shipment phase of a Basic",
            ["the phase is played out"],
            "begin, pass A, pass G, pass E, pass H, finish",
        ),
        ("Shipment phase of an Advanced", [ships("the Emperor")], "begin, defer G, pass A, pass G, ship E"),
        (
            "Shipment phase of an Advanced",
            [ships("the Guild") + " out of turn", ships("the Emperor")],
            "begin, ship G, pass G, pass A, ship E",
        ),
        (
            "Shipment phase of an Advanced",
            ["the Guild defers its turn", ships("the Emperor"), ships("the Guild")],
            "begin, defer G, pass A, defer G, ship E, pass E, ship G",
        ),
        (
            "Shipment phase of an Advanced",
            ["the Guild defers its turn", "the phase is played out"],
            "begin, defer G, pass A, defer G, pass E, defer G, pass H, pass G, finish",
        ),
        (
            "Bidding phase of a Basic",
            ["the Guild bids 1 spice", "the others pass", "the Emperor bids 1 spice"],
            "begin, pass A, bid G, pass E, pass H, pass A, pass G, bid E",
        ),
        (
            "Bidding phase of a Basic",
            ["Atreides takes the card on auction with a Karama", "the phase is played out"],
            "begin, take_card A, pass G, pass E, pass H, pass A, finish",
        ),
        (
            "Collection phase of a Basic",
            ["the phase begins", "the next Mentat Pause begins"],
            "begin, finish, begin",
        ),
        (
            "Battle phase of a Basic",
            ["the phase begins", "the next Battle phase begins"],
            "begin, finish, skip, begin",
        ),
    ],
)
def test_the_compiler_works_out_turn_order(tmp_path, game, steps, actions):
    text = f"Given the {game} game {SEATS}\nWhen " + "\nAnd ".join(steps) + "\nThen nothing changes"
    sent = [play.deed.action for play in load(feature(tmp_path, text))[0].plays]
    words = [f"{kind_of(action)} {getattr(action, 'faction', ' ')[0]}".strip() for action in sent]
    assert ", ".join(words) == actions
