"""A command imports only what it uses, since imports are most of the time that a small run takes."""

import subprocess
import sys
import tomllib

import pytest
from msgspec import inspect

from conformance.loading.catalog import load_catalog
from conformance.model.results import Selection
from conformance.protocol import SIGNATURES
from conformance.protocol.reachable import reachable
from conformance.running.case_list import CaseList
from conformance.transports.engines import OWN_ENGINES
from conformance.variations.covering_set import covering_set
from tests.support import ROOT

HEAVY = {
    *("rich", "jinja2", "yaml", "gherkin", "cucumber_expressions", "cucumber_tag_expressions"),
    *("httpx", "jsonschema", "waitress", "importlib.metadata", "concurrent.futures", "multiprocessing"),
    *("sqlite3", "tomllib", "difflib"),
    "conformance.loading.compiler",
    "conformance.steps.parameters",
    "conformance.integrity.checks",
    "conformance.running.baseline",
    "conformance.reporting.formats",
    "reference_engine.bots.choice",
    "reference_engine.following",
    "reference_engine.saves",
    "reference_engine.views",
    "reference_engine.rules.phases.spice_blow",
    "reference_engine.rules.phases.battle.resolution",
}


def imported_by(*arguments):
    script = """
import sys
from conformance.commands import main
before = set(sys.modules)
main(standalone_mode=False)
print(*set(sys.modules) - before, file=sys.stderr)
"""
    done = subprocess.run(
        [sys.executable, "-c", script, *arguments], cwd=ROOT, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    return set(done.stderr.split())


def test_a_run_of_one_claim_from_the_cache_imports_nothing_heavy(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    monkeypatch.delenv("DUNE_CONFORMANCE_NO_CACHE", raising=False)
    assert "gherkin" in imported_by("run", "--claim", "guild.rate.own")
    assert imported_by("run", "--claim", "guild.rate.own") & HEAVY == set()


def test_the_engines_that_are_found_at_once_are_the_declared_entry_points():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    assert project["entry-points"]["dune_conformance.engines"] == OWN_ENGINES


@pytest.mark.parametrize("side", ["params", "result"])
def test_the_quick_walk_over_the_protocol_finds_the_types_that_msgspec_does(side):
    found = set()

    def visit(kind):
        if hasattr(kind, "cls"):
            if kind.cls in found:
                return
            found.add(kind.cls)
        for part in (getattr(kind, name) for name in kind.__struct_fields__):
            for each in part if isinstance(part, tuple) else [part]:
                if isinstance(each, inspect.Type | inspect.Field):
                    visit(each)

    for kind in inspect.multi_type_info([getattr(each, side) for each in SIGNATURES.values()]):
        visit(kind)
    assert set(reachable(side)) == found


def test_an_exact_id_loads_its_own_file_and_gives_the_same_case_as_a_glob():
    name = next(name for name in covering_set() if name.startswith("guild/"))
    exact, globbed = (
        CaseList(load_catalog(), Selection(scenarios=(each,))) for each in (name, f"?{name[1:]}")
    )
    assert [case.unrun for case in exact.cases] == [case.unrun for case in globbed.cases]
    assert {each.file for each in exact.scenarios.values()} == {exact.cases[0].unrun.file}


def test_a_file_that_an_engine_leaves_open_is_written_out_as_the_command_ends(tmp_path):
    (tmp_path / "logging_engine.py").write_text(
        "from reference_engine import ReferenceEngine\n"
        "LOG = open('engine.log', 'w')\n"
        "class Engine(ReferenceEngine):\n"
        "    def stage(self, position):\n"
        "        LOG.write('staged')\n"
        "        return super().stage(position)\n"
    )
    options = ["--engine", "logging_engine:Engine", "--claim", "guild.rate.own"]
    subprocess.run([sys.executable, "-m", "conformance", "run", *options], cwd=tmp_path, check=True)
    assert "staged" in (tmp_path / "engine.log").read_text()
