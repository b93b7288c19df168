"""Our modules' bytecode is kept in one file, and is never stale."""

import os
import sys
from importlib import import_module, invalidate_caches
from importlib.machinery import SourceFileLoader

import pytest

from conformance import bundle
from conformance.loading import cache, snapshot


@pytest.fixture(autouse=True)
def source(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    monkeypatch.delenv(cache.SWITCH, raising=False)
    monkeypatch.setattr(snapshot, "_TICK_NS", 0)
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    monkeypatch.syspath_prepend(tmp_path)
    (tmp_path / "bundled_rules").mkdir()
    (tmp_path / "bundled_rules/rate.py").write_text("RATE = 1")
    return tmp_path / "bundled_rules/rate.py"


def rate():
    """As a new run finds it."""
    invalidate_caches()
    try:
        with bundle.bundled(("bundled_rules.",)):
            return import_module("bundled_rules.rate").RATE
    finally:
        sys.modules.pop("bundled_rules.rate", None)
        sys.modules.pop("bundled_rules", None)


def kept(tmp_path):
    return [path for path in (tmp_path / "cache").rglob("*") if path.is_file()]


def test_a_second_run_reads_no_source(monkeypatch):
    rate()
    monkeypatch.setattr(SourceFileLoader, "get_data", lambda *_: pytest.fail("It was read."))
    assert rate() == 1


def test_an_edit_that_keeps_the_size_and_puts_the_time_back_is_seen(source):
    rate()
    before = source.stat()
    while source.stat().st_ctime_ns == before.st_ctime_ns:
        source.write_text("RATE = 2")
    os.utime(source, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert rate() == 2


def test_a_file_that_was_just_edited_is_not_kept(tmp_path, monkeypatch):
    monkeypatch.setattr(snapshot, "_TICK_NS", 10**15)
    assert rate() == 1
    assert kept(tmp_path) == []


def test_a_deleted_module_is_gone(source):
    rate()
    source.unlink()
    with pytest.raises(ModuleNotFoundError):
        rate()


def test_a_copy_in_another_folder_runs_its_own_code(tmp_path, monkeypatch):
    rate()
    (tmp_path / "other/bundled_rules").mkdir(parents=True)
    (tmp_path / "other/bundled_rules/rate.py").write_text("RATE = 2")
    monkeypatch.syspath_prepend(tmp_path / "other")
    assert rate() == 2


@pytest.mark.parametrize("damage", [lambda _: b"", lambda data: data[:-9], lambda data: data[:-9] + bytes(9)])
def test_a_damaged_bundle_costs_only_time(tmp_path, damage):
    rate()
    (path,) = kept(tmp_path)
    path.write_bytes(damage(path.read_bytes()))
    assert rate() == 1


def test_a_cache_that_cannot_be_written_costs_only_time(tmp_path):
    (tmp_path / "cache").write_text("A file is in the way.")
    assert [rate(), rate()] == [1, 1]


def test_nothing_is_kept_with_the_cache_switched_off(tmp_path, monkeypatch):
    monkeypatch.setenv(cache.SWITCH, "1")
    assert rate() == 1
    assert kept(tmp_path) == []
