"""How the tests are run: their cache, their order, and which of them are traced."""

import functools
import gc
import os
import tempfile
from contextlib import suppress
from importlib import import_module
from pkgutil import walk_packages

import pytest
from coverage import Coverage
from msgspec.structs import replace

import conformance
import reference_engine
from conformance.loading import cache
from conformance.loading.catalog import load_catalog
from conformance.loading.suite import load_scenarios, scenario_files
from conformance.model.errors import InputError
from conformance.reporting import formats, page
from reference_engine.rule_modules import every_rule_module

# No test leaves anything in the user's own cache, or finds anything there.
# The workers of one run share theirs, with the bytecode of the many commands that the tests start.
if "PYTEST_XDIST_WORKER" not in os.environ:
    _CACHE = tempfile.TemporaryDirectory(prefix="dune-conformance-tests-")
    os.environ["XDG_CACHE_HOME"] = _CACHE.name
    if os.environ.pop("PYTHONDONTWRITEBYTECODE", None):
        os.environ["PYTHONPYCACHEPREFIX"] = f"{_CACHE.name}/bytecode"

# A worker holds the whole suite, and the collector would walk it again and again.
gc.set_threshold(50_000, 20, 20)

# Many tests replace or list rules, which the engine would import only as it needs them.
every_rule_module()


def pytest_addoption(parser):
    parser.addoption("--whole", action="store_true", help="Play the whole suite where tests take a sample.")


@pytest.fixture(scope="session")
def whole(request):
    return request.config.getoption("whole")


@pytest.fixture(scope="session", autouse=True)
def _untraced_commands():
    """Tracing would double the time of each command that a test starts, and covers little else."""
    os.environ.pop("COVERAGE_PROCESS_START", None)


@pytest.fixture(scope="session", autouse=True)
def _unpickled_once():
    """Many commands run in a worker's own process, and each would build the same scenarios from the cache."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(cache, "_unpickled", functools.cache(cache._unpickled))
        yield


@pytest.fixture(autouse=True)
def _short_report(request, monkeypatch):
    """Drawing all the claims that a small run never reaches would take most of its time."""
    if request.path.parent.name != "reporting":
        monkeypatch.setitem(formats._REPORTS, "report.html", _page_of_reached_claims)


def _page_of_reached_claims(results):
    reached = {claim for scenario in results.scenarios for claim in scenario.claims}
    return page.draw(replace(results, claims=tuple(each for each in results.claims if each.id in reached)))


def pytest_sessionstart(session):
    """Each worker compiles its share of the suite into the cache, so that no file is compiled twice."""
    if worker := getattr(session.config, "workerinput", None):
        number = int(worker["workerid"].removeprefix("gw"))
        with suppress(InputError):  # The tests will name it.
            load_scenarios(load_catalog(), scenario_files()[number :: worker["workercount"]])


def pytest_collection_finish():
    """A module that a heavy test was the first to import would seem never to have been imported."""
    for package in (conformance, reference_engine) if Coverage.current() else ():
        for module in walk_packages(package.__path__, f"{package.__name__}."):
            if not module.name.endswith("__main__"):
                import_module(module.name)


def pytest_collection_modifyitems(items):
    """The files with heavy tests go first, so that no worker is left with one at the end."""
    heavy = {item.path for item in items if item.get_closest_marker("heavy")}
    items.sort(key=lambda item: item.path not in heavy)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_protocol(item):
    tracer = Coverage.current() if item.get_closest_marker("heavy") else None
    if tracer:
        tracer.stop()
    try:
        return (yield)
    finally:
        if tracer:
            tracer.start()
