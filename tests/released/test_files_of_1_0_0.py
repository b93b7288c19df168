"""What 1.0.0 wrote, and the adapters that were written for it, go on working."""

import json
import shutil
from pathlib import Path

import msgspec
import pytest
import yaml

from conformance import __version__
from conformance.protocol.engine import SIGNATURES
from conformance.releases import load_release
from conformance.reporting import results_file
from conformance.running.baseline import read_baseline
from tests.released.common import EACH_STARTER, holds, starter
from tests.support import cli, lines_of, load

OLD = Path(__file__).with_name("1.0.0")
ADAPTERS = OLD / "adapters"


def test_results_open_whole():
    opened = json.loads(results_file.encode(results_file.load(OLD)))
    stored = json.loads((OLD / "results.json").read_text())
    assert holds(opened, stored | {"format": opened["format"]})


def test_results_are_reported_with_every_scenario(tmp_path):
    assert cli("report", OLD, "--out", tmp_path).exit_code == 0
    assert "boardzorg" in (tmp_path / "report.html").read_text(encoding="utf-8")
    cases = (tmp_path / "junit.xml").read_text(encoding="utf-8").count("<testcase ")
    assert cases == len(json.loads((OLD / "results.json").read_text())["scenarios"])


def test_results_are_compared_with_todays(tmp_path):
    today = tmp_path / "today"
    cli("run", "--claim", "guild.rate.*", "--tags", "not integrity", "--out", today)
    mended = cli("diff", OLD, today)
    assert (mended.exit_code, "MENDED" in mended.stdout) == (0, True)
    assert cli("diff", today, OLD).exit_code == 1
    assert cli("report", OLD, today, "--out", tmp_path).exit_code == 0
    assert "boardzorg" in (tmp_path / "matrix.md").read_text(encoding="utf-8")


def test_verify_says_that_results_are_another_versions():
    done = cli("verify", OLD)
    assert done.exit_code == 1
    assert "made with suite 1.0.0" in done.stdout
    assert f"this is {__version__}" in done.stdout


def test_a_baseline_opens_whole_and_an_update_loses_nothing_that_was_not_run(tmp_path):
    path = Path(shutil.copy(OLD / "baseline.yaml", tmp_path))
    stored = yaml.safe_load(path.read_text())
    opened = read_baseline(path)
    assert opened.suite == "1.0.0"
    assert json.loads(msgspec.json.encode(opened.capabilities)) == stored["capabilities"]
    findings = [
        {"reason": entry["reason"], "scenarios": dict.fromkeys(entry["ids"], entry["outcome"])}
        for entry in stored["scenarios"]
    ]
    assert [{"reason": each.reason, "scenarios": each.scenarios} for each in opened.findings] == findings

    own = OLD / "adapters/python/first.feature"
    done = cli(
        "run",
        own,
        "--tags=not integrity",
        "--exec",
        starter(ADAPTERS, "python"),
        "--baseline",
        path,
        "--update-baseline",
    )
    assert done.exit_code == 0
    kept = [entry for entry in stored["capabilities"] if f"Removed {entry['absent']}: " not in done.stdout]
    assert len(kept) == len(stored["capabilities"]) - 1  # The starter has the Basic game.
    assert yaml.safe_load(path.read_text()) == {
        "findings": findings,
        "format": 2,
        "suite": __version__,
        "capabilities": kept,
    }


def test_yaml_scenarios_pass_under_the_same_ids():
    ids = [scenario.id for scenario in load(OLD / "scenarios.yaml")]
    assert len(ids) == 22
    assert (
        ids[-1]
        == "scenarios/a-return-one-short-of-the-full-price-comes-back-and-a-smaller-one-meets-it/advanced"
    )
    done = cli("run", OLD / "scenarios.yaml", "--tags=not integrity", "--level", "strict")
    assert (done.exit_code, "22 passed" in done.stdout) == (0, True)


def test_every_message_of_a_wire_log_is_one_of_todays_protocol():
    messages = [entry["message"] for entry in lines_of(OLD / "wire.jsonl")]
    assert len(messages) == 12
    for request, reply in zip(messages[::2], messages[1::2], strict=True):
        signature = SIGNATURES[request["method"]]
        for sent, shape in ((request["params"], signature.params), (reply["result"], signature.result)):
            assert holds(json.loads(msgspec.json.encode(msgspec.convert(sent, shape))), sent)


def test_a_wire_log_is_written_as_it_was(tmp_path):
    own = OLD / "adapters/python/first.feature"
    cli(
        "run",
        own,
        "--tags=not integrity",
        "--exec",
        starter(ADAPTERS, "python"),
        "--wire",
        tmp_path / "wire.jsonl",
    )
    then, now = lines_of(OLD / "wire.jsonl")[0], lines_of(tmp_path / "wire.jsonl")[0]
    assert holds(now, then | {"connection": now["connection"]})


@EACH_STARTER
def test_a_starter_passes_its_own_scenario_and_the_doctor(language):
    own = ADAPTERS / language / "first.feature"
    assert cli("doctor", own, "--exec", starter(ADAPTERS, language)).exit_code == 0
    done = cli("run", own, "--exec", starter(ADAPTERS, language))
    assert (done.exit_code, " passed" in done.stdout) == (0, True)


@pytest.mark.heavy
@EACH_STARTER
def test_a_starter_gates_on_the_whole_suite_as_it_did(language, whole, tmp_path):
    sample = () if whole else ("--claim=guild.*", "--claim=mobility.*", "--claim=integrity.rejection*")
    options = ("--level", "strict", "--baseline", OLD / "starters-baseline.yaml", "--out", tmp_path)
    done = cli("run", "--exec", starter(ADAPTERS, language), *sample, *options)
    assert done.exit_code == 0, done.stdout[-3000:]
    results = results_file.load(tmp_path).scenarios
    assert [one.id for one in results if one.outcome == "error"] == []
    released = load_release("1.0.0").cases.keys()
    assert sum(
        one.outcome == "passed" and not released.isdisjoint((one.id, *one.aliases)) for one in results
    ) >= (40 if whole else 30)
