"""The covering set's variations, ready to play. With the cache filled, no change need even be imported."""

from functools import cache, lru_cache, partial
from pathlib import Path

from msgspec.structs import replace

from conformance.game import Book
from conformance.loading.cache import cached
from conformance.loading.catalog import load_catalog
from conformance.loading.suite import ROOT, load_scenarios
from conformance.loading.text import read_text
from conformance.model.scenario import Scenario
from conformance.model.scope import latest
from conformance.variations.change import AND, can_vary
from conformance.variations.covering_set import vetted_changes

_FOLDER = Path(__file__).parent


def prepared(written: Scenario, changes: str) -> Scenario | None:
    """The same as `Variation.named(written, changes).scenario()`, for one that the covering set lists."""
    varied = _of_file(written.file)[written.id, changes]
    return varied and replace(varied, steps=written.steps)


def book_of(written: Scenario, changes: str) -> Book:
    """The same as that variation's `book`."""
    return latest([written.book, *map(_books().__getitem__, changes.split(AND))])


@cache
def _books() -> dict[str, Book]:
    def of_changes() -> dict[str, Book]:
        from conformance.variations.variation import CHANGES

        return {name: change.book for name, change in CHANGES.items()}

    return cached("books of changes", "", of_changes, reads=[_FOLDER])


# A run takes the files one after another.
@lru_cache(maxsize=2)
def _of_file(file: str) -> dict[tuple[str, str], Scenario | None]:
    path = ROOT / file
    return cached(f"variations of {file}", read_text(path), partial(_made, path), reads=[_FOLDER])


def _made(path: Path) -> dict[tuple[str, str], Scenario | None]:
    from conformance.variations.variation import Variation

    return {
        (written.id, changes): Variation.named(replace(written, steps=()), changes).scenario()
        for written in filter(can_vary, load_scenarios(load_catalog(), [path]))
        for changes in vetted_changes(written.id)
    }
