"""A rejection proves nothing on an engine that refuses its legal twin too."""

import pytest
from msgspec.structs import replace

from conformance.findings.unproven import unproven
from conformance.loading.suite import FEATURES
from conformance.model.results import NOT_RUN, Outcome, Problem, Symptom
from conformance.reporting import results_file
from conformance.running.twins import twins_of
from tests.reporting.samples import scenario
from tests.support import GAME, cli, load

PLANS = (FEATURES / "battle/plan.feature", "--tags", "not integrity")
LEADERLESS = "battle/plan/without-a-leader-no-card-can-be-played/crysknife-none/basic"


def run(engine, out, *options):
    cli("run", *PLANS, "--engine", f"tests.running.engines:{engine}", "--out", out, *options)
    return results_file.load(out)


@pytest.fixture(scope="module")
def refusing(tmp_path_factory):
    out = tmp_path_factory.mktemp("refusing")
    run("RefusesWeapons", out)
    return out


def test_every_rejection_of_a_weapon_is_unproven_and_none_without_a_card(refusing):
    ran = {each.id: each for each in results_file.load(refusing).scenarios}
    rejections = [each for each in ran.values() if each.twin_action == "battle" and each.twins[0] in ran]
    passed = {each.id: each for each in rejections if each.outcome is Outcome.PASSED}
    plans = {each.id: each.plays[-1].deed.action.plans for each in load() if each.id in passed}
    armed = [name for name in passed if any(plan.weapon for plan in plans[name])]
    bare = [name for name in passed if not any(plan.weapon or plan.defence for plan in plans[name])]
    assert LEADERLESS in armed
    assert min(len(armed), len(bare)) >= 10
    assert {(passed[name].unproven, passed[name].status) for name in armed} == {(True, "unproven")}
    assert {(passed[name].unproven, passed[name].status) for name in bare} == {(False, "passed")}


def test_losing_an_unproven_pass_is_no_regression_and_losing_a_proven_one_is(refusing, tmp_path):
    run("IgnoresIllegalWeapons", tmp_path / "mended")
    done = cli("diff", refusing, tmp_path / "mended")
    assert (done.exit_code, "WAS NEVER PROVEN" in done.stdout) == (0, True)
    assert not any(each.unproven for each in run("ReferenceEngine", tmp_path / "right").scenarios)
    assert cli("diff", tmp_path / "right", tmp_path / "mended").exit_code == 1


def test_older_results_borrow_the_twins_of_the_newer(refusing, tmp_path):
    old = results_file.load(refusing)
    bare = tuple(replace(each, twins=(), twin_action="", unproven=False) for each in old.scenarios)
    (tmp_path / "old.json").write_bytes(results_file.encode(replace(old, scenarios=bare)))
    run("IgnoresIllegalWeapons", tmp_path / "mended")
    assert cli("diff", tmp_path / "old.json", tmp_path / "mended").exit_code == 0


def test_a_twin_that_was_not_selected_proves_nothing(tmp_path):
    (alone,) = run("RefusesWeapons", tmp_path, "--scenario", LEADERLESS).scenarios
    assert (alone.outcome, bool(alone.twins), alone.unproven) == (Outcome.PASSED, True, False)


def failing(symptom, action="move", outcome=Outcome.FAILED, step=1):
    return {"outcome": outcome, "finding": Problem("", step, symptom=symptom, action=action)}


REFUSED = failing(Symptom.REJECTED)


@pytest.mark.parametrize(
    ("twins", "doubtful"),
    [
        pytest.param([REFUSED], True, id="refused"),
        pytest.param([failing(Symptom.CRASH, outcome=Outcome.ERROR)], True, id="crashed"),
        pytest.param([REFUSED, {}], False, id="one of two accepted"),
        pytest.param([REFUSED, failing(Symptom.STATE)], False, id="accepted with a wrong result"),
        pytest.param([failing(Symptom.REJECTED, "ship")], False, id="another action refused"),
        pytest.param([failing(Symptom.STAGING, "", Outcome.ERROR, None)], False, id="not staged"),
        pytest.param([{"outcome": Outcome.ERROR, "finding": NOT_RUN}], False, id="not run"),
        pytest.param([{"outcome": Outcome.UNSUPPORTED}], False, id="unsupported"),
        pytest.param([REFUSED, {"outcome": Outcome.UNSUPPORTED}], True, id="refused where supported"),
    ],
)
def test_what_counts_as_not_accepting_a_twin(twins, doubtful):
    legal = [scenario(f"twin{n}", **fields) for n, fields in enumerate(twins)]
    rejection = scenario("no", twins=tuple(each.id for each in legal), twin_action="move")
    assert unproven([rejection, *legal]) == ({"no"} if doubtful else set())


def test_a_twin_has_the_same_mode_and_action_and_binds_as_firmly(tmp_path):
    def shipment(name, claim="guild.rate.own", game=GAME):
        return f"""
            @claim:{claim}
            Scenario: {name}
            {game}
            When the Guild ships 4 forces to Arrakeen
            Then the Guild pays 2 spice to the bank"""

    path = tmp_path / "f.feature"
    refusal = shipment("No").replace("the Guild pays 2 spice to the bank", "the action is rejected")
    others = shipment("Advanced", game=GAME.replace("a Basic", "an Advanced")) + shipment(
        "Weak", "guild.rate.own @claim:guild.aid.default-split"
    )
    for more, twins in [
        ("", ()),
        (shipment("Far", "guild.tariff"), ("f/far",)),
        (shipment("Far", "guild.tariff") + shipment("Near"), ("f/near",)),
    ]:
        path.write_text(f"Feature: F{refusal}{others}{more}")
        scenarios = load(path)
        assert twins_of(scenarios, scenarios) == {"f/no": twins}
