import json
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from tests.support import EXAMPLES, cli

MIXED = Path(__file__).with_name("mixed.feature")
NO_REPLAYS = "--tags=not integrity"
SERVE = f"{shlex.quote(sys.executable)} -m conformance serve"


def outcomes(folder):
    return {
        one["id"]: one["outcome"] for one in json.loads((folder / "results.json").read_text())["scenarios"]
    }


@pytest.mark.parametrize(
    ("options", "code"),
    [
        ("", 1),
        ("--claim guild.rate.*", 0),
        ("--claim guild.rate.* --level composed", 0),
        ("--claim guild.rate.* --level strict", 1),
        ("--claim guild.open.* --level strict", 0),
        ("--tags label:quick", 0),
        ("--tags '@published and not (negative or label:quick)'", 1),
        ("--scenario mixed/old-name", 0),
        ("--scenario mixed/f*", 1),
    ],
)
def test_the_level_and_the_selection_decide_the_exit_code(options, code):
    assert cli("run", MIXED, *shlex.split(options)).exit_code == code


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ("--claim guild", 'Did you mean "guild.*"'),
        ("--claim suk.*", "no scenario"),
        ("--tags basci", 'Did you mean "@basic"'),
        ("--tags 'basic and'", "no tag expression"),
        ("--scenario mixed/pases", 'Did you mean "mixed/passes"'),
        ("--update-baseline", "needs --baseline"),
        ("--baseline absent.yaml", "Cannot read"),
    ],
)
def test_bad_usage(options, words):
    result = cli("run", MIXED, *shlex.split(options))
    assert result.exit_code == 2
    assert words in result.stderr


def test_a_failure_says_how_to_rerun_it_alone():
    rerun = next(line for line in cli("run", MIXED).stdout.splitlines() if "mixed/fails" in line)
    result = cli(*shlex.split(rerun.split("dune-conformance", 1)[1]))
    assert result.exit_code == 1
    assert "Guild spice: expected 6, actual 8" in result.stdout
    assert "Differs" not in result.stdout


def test_stdio_and_jobs_give_the_same_results_in_the_same_order(tmp_path):
    cli("run", EXAMPLES, MIXED, NO_REPLAYS, "--out", tmp_path / "one")
    cli("run", EXAMPLES, MIXED, NO_REPLAYS, "--out", tmp_path / "many", "--exec", SERVE, "--jobs", 3)
    assert (tmp_path / "many/results.json").read_text() == (tmp_path / "one/results.json").read_text()


def test_help_imports_no_heavy_library():
    code = "from conformance.commands import main; main(['--help'], standalone_mode=False)\n"
    code += "import sys; print(*sys.modules)"
    modules = set(subprocess.check_output([sys.executable, "-c", code], text=True).split())
    assert "click" in modules
    assert not modules & {"rich", "yaml", "msgspec", "jinja2", "gherkin", "hypothesis", "jsonschema", "httpx"}


class TestBaseline:
    @pytest.fixture
    def path(self, tmp_path):
        return tmp_path / "baseline.yaml"

    def run(self, path, entries, *options, absent=()):
        scenarios = [
            {"outcome": outcome, "reason": "Known.", "ids": [name]} for name, outcome in entries.items()
        ]
        capabilities = [{"absent": name, "reason": "Known."} for name in absent]
        path.write_text(yaml.safe_dump({"format": 1, "scenarios": scenarios, "capabilities": capabilities}))
        return cli("run", MIXED, NO_REPLAYS, "--baseline", path, *options)

    @pytest.mark.parametrize(
        ("entries", "options", "code"),
        [
            ({"mixed/fails": "failed"}, [], 0),
            ({}, [], 1),
            ({"mixed/fails": "error"}, [], 1),
            ({"mixed/fails": "failed", "mixed/passes": "failed"}, [], 1),
            ({"mixed/fails": "failed", "mixed/old-name": "failed"}, [], 1),
            ({"mixed/fails": "failed", "mixed/gone": "failed"}, [], 1),
            ({"mixed/fails": "failed", "mixed/differs": "error"}, [], 0),
            ({"mixed/fails": "failed", "mixed/passes": "failed"}, ["--claim", "guild.tariff"], 0),
        ],
    )
    def test_exit_code(self, path, entries, options, code):
        assert self.run(path, entries, *options).exit_code == code

    def test_a_capability_that_has_arrived_is_out_of_date(self, path):
        result = self.run(path, {"mixed/fails": "failed"}, absent=["mode:Basic"])
        assert result.exit_code == 1
        assert 'now declares "mode:Basic"' in result.stdout

    def test_an_absent_capability_covers_what_needs_it(self, path):
        engine = ("--engine", "tests.running.engines:AdvancedOnly")
        assert self.run(path, {}, *engine).exit_code == 3
        assert self.run(path, {}, *engine, "--update-baseline").exit_code == 0
        assert [entry["absent"] for entry in yaml.safe_load(path.read_text())["capabilities"]] == [
            "mode:Basic"
        ]

    def test_it_never_changes_the_results(self, path, tmp_path):
        self.run(path, {"mixed/fails": "failed"}, "--out", tmp_path)
        assert outcomes(tmp_path)["mixed/fails"] == "failed"

    def test_updating_keeps_reasons_and_drops_what_is_stale(self, path):
        entries = {"mixed/fails": "failed", "mixed/passes": "failed", "mixed/gone": "error"}
        assert self.run(path, entries, "--update-baseline", "--level", "strict").exit_code == 0
        written = {
            entry["ids"][0]: entry["reason"] for entry in yaml.safe_load(path.read_text())["scenarios"]
        }
        assert written == {
            "mixed/fails": "Known.",
            "mixed/differs": "The engine accepted what the rules forbid.",
        }

    def test_an_engine_that_never_starts_leaves_it_alone(self, path):
        result = self.run(path, {"mixed/fails": "failed"}, "--update-baseline", "--exec", "false")
        assert result.exit_code != 0
        assert yaml.safe_load(path.read_text())["scenarios"][0]["ids"] == ["mixed/fails"]

    @pytest.mark.parametrize(
        ("text", "words"),
        [
            ("scenarios: [{outcome: failed, ids: [a]}]", "'reason' is a required"),
            ("scenarios: [{outcome: faild, reason: x, ids: [a]}]", 'Did you mean "failed"'),
            ("scenarios: [{outcome: failed, reason: x, ids: [a, a]}]", "twice"),
            ("capabilities: [{absent: 'mode:basc', reason: x}]", 'Did you mean "mode:Basic"'),
        ],
    )
    def test_a_bad_one_is_exit_2(self, path, text, words):
        path.write_text(f"format: 1\n{text}")
        result = cli("run", MIXED, "--baseline", path)
        assert result.exit_code == 2
        assert f"{path}:2: " in result.stderr
        assert words in result.stderr


class TestConfiguration:
    @pytest.fixture(autouse=True)
    def folder(self, tmp_path, monkeypatch):
        monkeypatch.chdir(tmp_path)

    @pytest.mark.parametrize(
        ("name", "heading"), [("dune-conformance.toml", ""), ("pyproject.toml", "[tool.dune-conformance]")]
    )
    def test_options_come_from_the_file_unless_they_are_typed(self, name, heading):
        text = f"{heading}\r\npaths = ['{MIXED}']\r\nclaim = 'guild.rate.*'\r\nlevel = 'strict'\r\n"
        Path(name).write_text(text, encoding="utf-8-sig")
        assert cli("run").exit_code == 1
        assert cli("run", "--level", "published").exit_code == 0

    @pytest.mark.parametrize(
        ("text", "words"),
        [
            ("levl = 'strict'", 'toml:1: Unknown option "levl". Did you mean "level"'),
            ("jobs = 'x'", "whole number"),
            ("=", "TOML"),
        ],
    )
    def test_a_bad_file_is_exit_2(self, text, words):
        Path("dune-conformance.toml").write_text(text)
        result = cli("run", MIXED)
        assert result.exit_code == 2
        assert words in result.stderr
