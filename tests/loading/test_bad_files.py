"""Every slip is exit 2 with its file, its line and a way out."""

import pytest

from conformance.loading.text import MAX_FILE_BYTES
from tests.support import GAME, cli, feature

SHIP = "When the Guild ships 2 forces to Arrakeen"
PAID = "Then the Guild pays 1 spice to the bank"
BODY = f"{GAME}\n{SHIP}\n{PAID}"
OUTLINE = f"Feature: F\nScenario Outline: S\n{GAME}\nWhen the Guild ships <n> forces to Arrakeen\n{PAID}\n"


def refused(path, line, words):
    result = cli("lint", path)
    assert result.exit_code == 2
    assert f"{path}:{line}: " in result.stderr
    assert words in result.stderr


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("", 1, "empty"),
        ("# only a remark\n", 1, "empty"),
        ("Feature: F\n", 1, "no scenario"),
        (f"Featur: F\nScenario: S\n{BODY}", 1, 'Did you mean "Feature:"'),
        (f"Feature: F\nSenario: S\n{BODY}", 2, 'Did you mean "Scenario:"'),
        (f"Feature: F\nBackgroud:\n{GAME}\nScenario: S\n{BODY}", 2, 'Did you mean "Background:"'),
        (f"Feature: F\nScenario: S\n{BODY}\nSenario: T\n{BODY}", 6, 'Did you mean "Scenario:"'),
        (f"Feature: F\n{GAME}\nScenario: S\n{BODY}", 2, "no step or heading"),
        (f"Feature: F\nScenario: S\n{BODY.replace('Given', 'given')}", 3, 'Did you mean "Given"'),
        (f"Feature: F\nScenario: S\n{BODY.replace('Given', 'Gvien')}", 3, 'Did you mean "Given"'),
        (f"Feature: F\nScenario: S\n{BODY.replace('Given', 'Given:')}", 3, 'Did you mean "Given"'),
        (f"Feature: F\nScenario: S\n{BODY.replace('Then', 'Thne')}", 5, 'Did you mean "Then"'),
        (f"Feature: F\nScenario: S\n{GAME}\n{SHIP}", 2, "no Then"),
        ("Feature: F\nScenario: S\n", 2, "no Then"),
        (f"Feature: F\nScenario:\n{BODY}", 2, "needs a name"),
        (f"Feature: F\nScenario: S\n{BODY}\nScenario: s!\n{BODY}", 6, "Rename one"),
        (f'Feature: F\nScenario: S\n{BODY}\n"""\ntext\n"""', 5, "doc string"),
        (f"Feature: F\nScenario: S\n{BODY}\n| a |", 5, "takes no table"),
        (OUTLINE, 2, 'no "Examples:"'),
        (OUTLINE + "Examples:\n| n |", 6, "no rows"),
        (OUTLINE + "Examples:\n| nn |\n| 2 |", 4, 'Did you mean "nn"'),
        (OUTLINE + "Examples:\n| n | price\n| 2 | 1", 7, 'closing "|"'),
        (OUTLINE + "Examples:\n| n | n |\n| 2 | 1 |", 7, "twice"),
        (OUTLINE + "Examples:\n| n |\n| 2 | 1 |", 8, "cell count"),
    ],
)
def test_slips_that_gherkin_lets_through(tmp_path, text, line, words):
    path = tmp_path / "case.feature"
    path.write_text(text)
    refused(path, line, words)


@pytest.mark.parametrize(
    ("tag", "words"),
    [
        ("@skip", "Unknown tag"),
        ("@xfail", 'Did you mean "@label:xfail"'),
        ("@claims:guild.tariff", 'Did you mean "@claim:guild.tariff"'),
        ("@claim:guild.tarif", 'Did you mean "guild.tariff"'),
    ],
)
def test_unknown_tags_and_claims(tmp_path, tag, words):
    refused(feature(tmp_path, BODY, tag), 2, words)


@pytest.mark.parametrize(
    ("steps", "line", "words"),
    [
        (BODY.replace("Arrakeen", "Arakeen"), 5, 'Did you mean "Arrakeen"'),
        (BODY.replace("Guild ships", "Gild ships"), 5, 'Did you mean "Guild"'),
        (BODY.replace("forces", "troops"), 5, 'Did you mean "the Guild ships 2 force'),
        (BODY.replace("ships", "shisp"), 5, 'Did you mean "ship'),
        (BODY.replace(SHIP, "When the Guild sings of forces in Arrakeen"), 5, "Unknown step"),
        (BODY.replace("Then", "And"), 3, "no Then"),
        (BODY.replace("When", "And"), 5, 'Did you mean "When'),
        (BODY.replace("Guild ships", "Fremen ship"), 5, "Fremen is not in this game"),
        (BODY.replace("Arrakeen", "Arsunt"), 5, 'Did you mean "Arsunt sector 11"'),
        (BODY.replace("Arrakeen", "Arrakeen sector 3"), 5, "no sector 3"),
        (BODY.replace("2 forces", "2 Sardaukar"), 5, "Emperor forces"),
        (BODY.replace("Arrakeen", "x" * 600), 5, "limit of 500"),
        (BODY.replace("Guild ships", "Harkonnen ships"), 5, "last seat"),
        (f"{SHIP}\n{PAID}", 4, "Name the game first"),
        (f"{GAME}\n{PAID}", 5, "Nothing has happened"),
        (f"{GAME}\n{BODY}", 5, "named twice"),
        (f"{BODY}\n{SHIP}", 7, "No Then follows"),
        (f"{BODY}\nGiven the Guild has 3 spice", 7, "before the first When"),
        (f"{BODY}\nAnd Harkonnen will call a traitor", 7, "No action follows"),
        (f"{BODY}\nAnd the action is rejected", 5, "changes nothing"),
        (f"{BODY}\nAnd either the Guild discards a Karama", 5, 'no "or"'),
        (f"{BODY}\n* or the Guild discards a Karama", 7, "follows only"),
        (f"{BODY}\nAnd either the result is recorded", 7, "one of several"),
        (f"{BODY}\nWhen Harkonnen plays Karama against the Guild rate\n{PAID}", 7, "No decision is pending"),
        (f"{GAME}\n{SHIP}\nThen the result is recorded", 3, "unresolved"),
        (f"{GAME}\nWhen the phase begins\n{PAID}", 5, "different moments"),
        (f"{GAME}\nWhen the Emperor passes\n{SHIP}\n{PAID}", 6, "has had its turn"),
        (f"{BODY}\nAnd the Guild's spice is not judged", 5, "leaves that unjudged"),
        (f"{BODY}\nAnd nothing changes", 5, "contradicts"),
        (
            f"{BODY}\nAnd either the action is rejected\n* or the Guild discards a Karama",
            5,
            "changes nothing",
        ),
        (
            f"{GAME}\n{SHIP}\nThen nothing changes\n* either the action is rejected\n* or nothing changes",
            5,
            "two verdicts",
        ),
        (f"{BODY}\nWhen the phase is played out\nThen the Guild's spice is not judged", 7, "go unchecked"),
        (f"{GAME}\n{SHIP}\nThen the result is recorded\nAnd nobody is asked anything", 5, "only recorded"),
        (f"{GAME}\nWhen the game is saved and restored\nThen nobody is asked anything", 5, "no action"),
        (f"Given the Fremen will call a traitor\n{BODY}", 4, "Name the game first"),
        (f"{BODY}\nAnd the Guild are fighters in the Polar Sink", 7, "never judged"),
        (f'Given the position "nowhere"\n{SHIP}\n{PAID}', 4, "Unknown position"),
    ],
)
def test_steps_that_make_no_sense(tmp_path, steps, line, words):
    refused(feature(tmp_path, steps), line, words)


@pytest.mark.parametrize(
    ("given", "words"),
    [
        ("the Guild has 25 forces in Arrakeen", "exactly 20 forces"),
        ("the Guild has 21 forces in reserves", "exactly 20 forces"),
        ("the Guild holds 3 Karamas", "only 2 Karama"),
        ("the Guild holds 4 Shields and a Lasgun", "at most 4"),
        ("the Guild, the Emperor and Harkonnen are allies", "three with"),
        ("the Guild has pledged 2 spice to the Emperor", "only to an ally"),
        ("the storm is in sector 19", "1 to 18"),
        ("the Guild has 2 forces on Kaitain", "Homeworlds module"),
        ("the Guild has 2 forces in the Cistern", "Discoveries module"),
        ("the Guild has 2 forces in the Hidden Mobile Stronghold", "Ixians"),
        ("the Robbery token lies in Arrakeen", "needs Moritani"),
        ("the Guild holds the Heighliners token", "Tech Tokens module"),
        ("Stilgar is in the Tanks", "no faction in this game"),
        ("Caid and Caid are in the Tanks", "only once"),
        ("the 4 No-Field lies in Arrakeen", "0, 3 or 5"),
        ("two people play two factions each", "four factions"),
    ],
)
def test_impossible_positions_are_blamed_on_their_step(tmp_path, given, words):
    refused(feature(tmp_path, f"{GAME}\nAnd {given}\nAnd it is turn 3\n{SHIP}\n{PAID}"), 5, words)


@pytest.mark.parametrize(
    "given",
    [
        "3 spice lies in Red Chasm",
        "the Guild has pledged 2 spice to the Emperor",
        "Caid is a face-up Suk Graduate",
    ],
)
def test_what_stands_once_cannot_be_given_twice(tmp_path, given):
    table = f"{GAME}\nAnd the Guild and the Emperor are allies\nAnd the Leader Skills module is in play"
    refused(feature(tmp_path, f"{table}\nAnd {given}\nAnd {given}\n{SHIP}\n{PAID}"), 8, " one ")


SCENARIO = "format: 1\nscenarios:\n  - name: S\n    steps:\n      - given: " + GAME.removeprefix("Given ")


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("", 1, "format: 1"),
        ("format: 2\nscenarios: []", 1, "Upgrade"),
        ("format: 1\n", 1, "neither"),
        ("format: 1\nsenarios: []", 2, 'Did you mean "scenarios"'),
        ("format: 1\nformat: 1", 2, "twice"),
        ("format: 1\npositions:\n  a: &a [x]\n  b: *a", 4, "aliases"),
        ("format: 1\n---\nformat: 1", 3, "second YAML document"),
        ("format: 1\npositions: [\n", 3, "not valid YAML"),
        ("format: 1\npositions: " + "[" * 40 + "]" * 40, 2, "nested deeper"),
        ("format: 1\npositions: " + "[" * 5000 + "]" * 5000, 2, "nest"),
        (SCENARIO + "\n        when: the Guild passes", 5, "exactly one"),
        (SCENARIO + "\n      - wehn: the Guild passes", 6, 'Did you mean "when"'),
        (SCENARIO + "\n      - when: <who> passes\n    examples: [[how], [Guild]]", 6, 'Did you mean "how"'),
        (SCENARIO + "\n    examples:\n      - [a, b]\n      - [1]", 8, "1 cell for 2"),
        (SCENARIO + "\n    claims: [guild.tarif]", 6, 'Did you mean "guild.tariff"'),
    ],
)
def test_slips_in_yaml(tmp_path, text, line, words):
    path = tmp_path / "case.yaml"
    path.write_text(text)
    refused(path, line, words)


def test_every_fault_is_shown_at_once(tmp_path):
    feature(tmp_path, BODY.replace("Arrakeen", "Arakeen"), name="one.feature")
    feature(tmp_path, BODY, "@skip", name="two.feature")
    assert len(cli("lint", tmp_path).stderr.splitlines()) == 2


@pytest.mark.parametrize(
    ("name", "content", "words"),
    [
        ("huge.feature", b"#" * (MAX_FILE_BYTES + 1), "over the limit"),
        ("binary.feature", b"PK\x03\x04\x00\x00\x81", "not a text file"),
        ("notes.txt", b"", "ends in .feature"),
        ("absent.feature", None, "no such file"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_files_that_are_no_scenarios(tmp_path, name, content, words):
    if content is not None:
        (tmp_path / name).write_bytes(content)
    result = cli("run", tmp_path / name)
    assert result.exit_code == 2
    assert words in result.stderr
