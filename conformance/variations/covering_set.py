"""The variations of the default run, which are listed so that they are the same on every machine."""

import sys
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable
from functools import cache

from conformance.loading.suite import COVERING_SET
from conformance.model.results import VARIED

_HEADING = "# Written by `python -m benchmarks.covering`. A line is the id of one variation.\n"
_LAST_LETTER = chr(sys.maxunicode)


@cache
def covering_set() -> dict[str, list[str]]:
    """By scenario, the changes of each of its variations."""
    listed = defaultdict(list)
    for line in _ids():
        name, _, changes = line.partition(VARIED)
        listed[name].append(changes)
    return dict(listed)


def vetted_changes(scenario: str) -> list[str]:
    """The same for one scenario, without the time that it takes to go through the whole set."""
    ids, start = _ids(), scenario + VARIED
    first, end = bisect_left(ids, start), bisect_left(ids, start + _LAST_LETTER)
    return [line.removeprefix(start) for line in ids[first:end]]


@cache
def _ids() -> list[str]:
    return sorted(COVERING_SET.read_text(encoding="utf-8").splitlines()[1:])


def write_covering_set(ids: Iterable[str]) -> None:
    COVERING_SET.write_text(_HEADING + "".join(f"{name}\n" for name in sorted(ids)), encoding="utf-8")
    for reader in (covering_set, _ids):
        reader.cache_clear()
