"""Variations in a run, on engines that forget a rule in one circumstance."""

import pytest

from conformance.game import Book
from conformance.loading.suite import FEATURES
from conformance.model.results import VARIED, Outcome, written_id
from conformance.reporting import results_file
from tests.support import cli

FILE = FEATURES / "guild/rate.feature"
WRITTEN = "guild/rate/the-guild-pays-half/3-5-arrakeen-3/basic"


@pytest.fixture
def run(tmp_path):
    def run(engine, *options):
        engine = engine if ":" in engine else f"tests.variations.forgetful:{engine}"
        result = cli(
            "run",
            FILE,
            "--jobs=1",
            "--tags=not integrity",
            f"--engine={engine}",
            f"--out={tmp_path}",
            *options,
        )
        return result.exit_code, results_file.load(tmp_path)

    return run


def variations(results):
    return [each for each in results.scenarios if VARIED in each.id]


def failures(results):
    return [each for each in results.scenarios if each.outcome is Outcome.FAILED]


def test_they_carry_their_scenarios_claims_and_can_be_left_out(run):
    code, results = run("reference_engine:ReferenceEngine")
    claims = {each.id: each.claims for each in results.scenarios}
    assert code == 0
    assert {each.claims == claims[written_id(each.id)] for each in variations(results)} == {True}
    assert run("LastTurn", "--tags=not variation and not integrity")[0] == 0


def test_a_failure_is_one_finding_that_names_the_change_that_matters(run):
    code, results = run("LastTurn")
    (finding,) = results.findings
    example = next(each for each in results.scenarios if each.id == finding.example)
    assert code == 1
    assert "once it is the last turn, though" in finding.title
    assert example.notes == ("It passes as written, and fails once it is the last turn.",)
    assert run("LastTurn", f"--scenario={example.id}")[0] == 1


@pytest.mark.parametrize(
    ("engine", "circumstances"),
    [
        ("BesideTheTleilaxu", {"with-tleilaxu", "as-an-expansion-faction"}),
        ("AtALargerTable", {"with-fremen", "with-ecaz", "with-choam"}),
    ],
)
def test_one_bug_is_one_finding_whichever_change_brings_it_out(run, engine, circumstances):
    _, results = run(engine, FEATURES / "guild/aid.feature")
    assert {name for each in failures(results) for name in each.finding.circumstances} >= circumstances
    assert len({each.claims[0] for each in failures(results)}) > 2
    assert len(results.findings) == 1


def test_a_fault_that_takes_an_expansion_is_that_expansions(run):
    assert {each.book for each in failures(run("MobileStronghold")[1])} == {Book.IXIANS_TLEILAXU}
    assert run("MobileStronghold", "--book=base")[0] == 0


def test_a_baseline_for_a_scenario_covers_its_variations(run, tmp_path):
    baseline = f"--baseline={tmp_path / 'baseline.yaml'}"
    _, results = run("Always", baseline, "--update-baseline")
    failed = {each.id for each in failures(results)}
    assert WRITTEN in failed
    assert [each.id for each in variations(results) if written_id(each.id) in failed] == []
    assert run("Always", baseline)[0] == 0


def test_an_engine_is_sent_none_that_needs_what_it_does_not_declare(run):
    _, results = run("tests.reporting.base_engines:BaseOnly")
    assert {(each.book, each.outcome) for each in variations(results)} == {(Book.BASE, Outcome.PASSED)}


def test_any_other_variation_can_be_named_and_an_unfair_one_does_not_count(run):
    assert run("LastTurn", f"--scenario={WRITTEN}~last-turn")[0] == 1
    assert not run("LastTurn", f"--scenario={WRITTEN}~as-harkonnen")[1].scenarios
    assert 'no change "last-trun"' in cli("run", FILE, f"--scenario={WRITTEN}~last-trun").output
    assert "once it is the last turn" in cli("explain", FILE, f"{WRITTEN}~last-turn", "--play").output


def test_an_exhaustive_run_tries_each_change_on_each_scenario(run):
    (failed,) = run("BesideTheFremen", f"--scenario={WRITTEN}~each", "--exhaustive")[1].scenarios
    assert failed.finding.circumstances == ("with-fremen",)


def test_explain_plays_the_single_change_that_failed():
    engine = "--engine=tests.variations.forgetful:BesideTheFremen"
    assert f"{WRITTEN}~with-fremen" in cli("explain", FILE, f"{WRITTEN}~each", "--play", engine).output
