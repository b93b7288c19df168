"""The compiled suite is kept between runs, and is never stale."""

import os
import time
import tomllib

import pytest

from conformance.loading import cache, snapshot
from conformance.loading.catalog import load_catalog
from conformance.loading.suite import FEATURES, SCENARIOS, load_scenarios


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    yield tmp_path / "cache"
    forget()


def forget():
    """What a process has seen of the package."""
    cache._foundation.cache_clear()
    cache._inputs.cache_clear()


def entries(folder):
    return [path for path in folder.rglob("*") if path.is_file()]


def test_a_kept_file_is_what_a_fresh_compilation_gives(folder):
    paths = [FEATURES / "guild", FEATURES / "storm"]
    fresh = load_scenarios(load_catalog(), paths)
    written = {path: path.stat().st_mtime_ns for path in entries(folder)}
    assert written
    assert load_scenarios(load_catalog(), paths) == fresh
    assert {path: path.stat().st_mtime_ns for path in entries(folder)} == written


def test_another_text_is_worked_out_anew_and_replaces_the_entry(folder):
    assert [cache.cached("a", text, lambda n=n: n) for n, text in enumerate("xxy", 1)] == [1, 1, 3]
    assert cache.cached("a", "x", lambda: 4) == 4


@pytest.fixture
def package(tmp_path, monkeypatch):
    (tmp_path / "package/reporting").mkdir(parents=True)
    (tmp_path / "package/phrases.py").write_text("one")
    monkeypatch.setattr(cache, "PACKAGE", tmp_path / "package")
    return tmp_path / "package"


@pytest.fixture
def in_a_new_run(monkeypatch):
    def made(value, **options):
        monkeypatch.setattr(cache, "_STARTED", time.time_ns())
        forget()
        return cache.cached("a", "", value if callable(value) else lambda: value, **options)

    return made


def test_an_edit_to_the_package_outdates_every_entry(package, in_a_new_run):
    found = []
    for number, text in enumerate(("one", "one", "two"), 1):
        (package / "phrases.py").write_text(text)
        found.append(in_a_new_run(number))
    assert found == [1, 1, 3]


def test_an_edit_to_a_higher_layer_outdates_only_what_reads_it(package, in_a_new_run):
    for reads, expected in (([], [1, 1]), ([package / "reporting"], [1, 2])):
        found = []
        for number in (1, 2):
            (package / "reporting/page.py").write_text(str(number))
            found.append(in_a_new_run(number, reads=reads))
        assert found == expected


def test_the_higher_layers_are_those_that_loading_cannot_import():
    project = tomllib.loads((cache.PACKAGE.parent / "pyproject.toml").read_text())
    contracts = project["tool"]["importlinter"]["contracts"]
    (layers,) = (each["layers"] for each in contracts if each.get("containers") == ["conformance"])
    above = {name for layer in layers[: layers.index("loading")] for name in layer.split(" | ")}
    assert {*cache.HIGHER_LAYERS} <= above


def test_files_that_have_long_been_as_they_are_are_not_read_again(package, in_a_new_run, monkeypatch):
    monkeypatch.setattr(snapshot, "_TICK_NS", 0)
    in_a_new_run(1)
    monkeypatch.setattr(snapshot.Snapshot, "read_digest", lambda _: pytest.fail("They were read."))
    assert in_a_new_run(2) == 1


def test_an_edit_that_keeps_the_size_and_puts_the_time_back_is_seen(package, in_a_new_run, monkeypatch):
    monkeypatch.setattr(snapshot, "_TICK_NS", 0)
    in_a_new_run(1)
    before = (package / "phrases.py").stat()
    while (package / "phrases.py").stat().st_ctime_ns == before.st_ctime_ns:
        (package / "phrases.py").write_text("two")
    os.utime(package / "phrases.py", ns=(before.st_atime_ns, before.st_mtime_ns))
    assert in_a_new_run(2) == 2


def test_an_edit_within_one_tick_of_the_clock_is_seen(package, in_a_new_run, monkeypatch):
    now = time.time_ns()
    monkeypatch.setattr(snapshot, "_TICK_NS", 10**15)
    monkeypatch.setattr(snapshot, "_stamp", lambda path, _: (path, 3, 1, now, now))
    in_a_new_run(1)
    (package / "phrases.py").write_text("two")
    assert in_a_new_run(2) == 2


def test_nothing_is_kept_of_a_run_during_which_the_package_was_edited(package, in_a_new_run):
    assert in_a_new_run(lambda: (package / "phrases.py").write_text("three")) == 5
    (package / "phrases.py").write_text("one")
    assert in_a_new_run(2) == 2


def test_nothing_is_kept_if_an_edit_came_between_the_imports_and_the_first_look(package, in_a_new_run):
    forget()
    assert cache.cached("a", "", lambda: "by the old code") == "by the old code"
    assert in_a_new_run("by the new code") == "by the new code"


def test_the_files_of_a_claim_hold_all_its_scenarios():
    paths = [FEATURES / "guild", SCENARIOS / "guild"]
    whole = load_scenarios(load_catalog(), paths)
    claim = "guild.rate.own"
    some = load_scenarios(load_catalog(), paths, [claim])
    assert [each for each in some if claim in each.claims] == [each for each in whole if claim in each.claims]
    assert 0 < len(some) < len(whole)


def test_a_damaged_entry_is_worked_out_anew(folder):
    cache.cached("a", "", lambda: "first")
    for entry in entries(folder):
        entry.write_bytes(entry.read_bytes()[:-2])
    assert cache.cached("a", "", lambda: "second") == "second"


def test_it_works_where_nothing_can_be_written(folder):
    folder.write_text("A file stands where the folder would.")
    assert [cache.cached("a", "", lambda n=n: n) for n in (1, 2)] == [1, 2]


def test_it_can_be_switched_off(folder, monkeypatch):
    monkeypatch.setenv(cache.SWITCH, "1")
    assert [cache.cached("a", "", lambda n=n: n) for n in (1, 2)] == [1, 2]
    assert not folder.exists()
