"""An engine with the right rules and a wrong component never passes."""

import sys
from contextlib import contextmanager
from importlib import import_module

import pytest

from benchmarks.mutation.facts import misprinted, misprints
from conformance.game import LEADERS, Place, neighbours
from conformance.model.claim import Level
from conformance.model.results import Outcome
from tests.strength.variants import run, shipped

MISPRINTS = {misprint.name: misprint for misprint in misprints()}


@contextmanager
def reference_misprinted(misprint):
    """The engine is imported afresh, so that it alone gets the wrong fact."""

    def forget():
        return {
            name: sys.modules.pop(name) for name in list(sys.modules) if name.startswith("reference_engine")
        }

    real = forget()
    try:
        with misprinted(misprint):
            import_module("reference_engine.rule_modules").every_rule_module()
        yield
    finally:
        forget()
        sys.modules.update(real)


def failures(table, *words):
    """The rows that fail among those of a table that have these words and bind by default."""
    rows = [
        scenario
        for scenario in shipped()
        if scenario.id.startswith(table)
        and any(word in scenario.id for word in words)
        and scenario.binds_from in (Level.PUBLISHED, Level.COMPOSED)
    ]
    assert rows
    return {
        "/".join(row.id.split("/")[-2:])
        for row, result in zip(rows, run(rows), strict=True)
        if result.outcome is Outcome.FAILED
    }


def in_both_modes(*rows):
    return {f"{row}/{mode}" for row in rows for mode in ("basic", "advanced")}


def test_two_leaders_with_each_others_strength_fail_by_name():
    table = "battle/leader-strengths/"
    swapped = LEADERS | {"Chani": LEADERS["Otheym"], "Otheym": LEADERS["Chani"]}
    with reference_misprinted(MISPRINTS["LEADERS / Chani / strength: 5"]._replace(value=swapped)):
        assert failures(table, "fremen") == in_both_modes("fremen-chani-6", "fremen-otheym-5")
    assert not failures(table, "fremen")


@pytest.mark.parametrize(
    ("misprint", "table", "row"),
    [
        ("border / Gara Kulon / Red Chasm: added", "mobility/non-borders/", "gara-kulon-red-chasm-16"),
        (
            "border / Imperial Basin / Shield Wall: dropped",
            "mobility/borders/a-force-on-foot",
            "imperial-basin-sector-9-shield-wall-sector-9-16",
        ),
    ],
)
def test_a_wrong_map_fails_at_the_border_that_is_wrong(misprint, table, row):
    words = ("gara-kulon", "shield-wall")
    with reference_misprinted(MISPRINTS[misprint]):
        assert failures(table, *words) == in_both_modes(row)
    assert not failures(table, *words)


def test_the_suite_keeps_the_true_facts_while_the_engine_has_false_ones():
    with reference_misprinted(MISPRINTS["border / Gara Kulon / Red Chasm: added"]):
        engines_map = import_module("reference_engine.rules.board.routes").neighbours
        assert Place("Red Chasm", 7) in engines_map(Place("Gara Kulon", 8))
        assert import_module("conformance.game").neighbours is neighbours
        assert Place("Red Chasm", 7) not in neighbours(Place("Gara Kulon", 8))


def test_every_pair_two_steps_apart_has_its_row():
    tried = [scenario for scenario in shipped() if scenario.id.startswith("mobility/non-borders/")]
    named = [
        {stack.place.territory for seat in row.position.state.seats for stack in seat.board} for row in tried
    ]
    wording = [repr([step.text for step in row.steps]) for row in tried]
    for misprint in MISPRINTS.values():
        if misprint.wrong == "added" and misprint.subjects != ("Arrakeen", "Carthag"):
            pair = set(misprint.subjects)
            city = pair & {"Arrakeen", "Carthag"}
            assert any(
                starts == pair - city and all(name in words for name in city)
                for starts, words in zip(named, wording, strict=True)
            ), misprint.name
