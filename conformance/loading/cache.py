"""Keeping what is worked out from the shipped files, so that the next run need not work it out again.

An entry is used only if every byte that it came from is as it was. One that is absent, damaged or cannot be
written costs only time.
"""

import gc
import os
import pickle
import sys
import time
import zlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from functools import cache
from hashlib import sha256
from importlib.util import find_spec
from pathlib import Path
from typing import Any, TypeVar

from msgspec import Struct

from conformance import __version__
from conformance.files import cache_folder, write_atomically
from conformance.loading.snapshot import Snapshot
from conformance.model.errors import InputError

SWITCH = "DUNE_CONFORMANCE_NO_CACHE"
PACKAGE = Path(__file__).resolve().parent.parent
# The layers that loading cannot import. An edit to one of them leaves the compiled scenarios as they are.
HIGHER_LAYERS = (
    *("commands", "pytest", "publishing", "fuzzing", "diagnosis", "auditing", "games", "reporting"),
    *("running", "integrity", "variations", "findings", "drafting", "execution", "transports"),
)
_LIBRARIES = ("gherkin", "cucumber_expressions", "msgspec", "yaml", "jinja2")
_STARTED = time.time_ns() - time.process_time_ns()
_Made = TypeVar("_Made")


class _Inputs(Struct, frozen=True):
    """Some files as they were when they were looked at, with a digest of what they held."""

    paths: tuple[Path, ...]
    snapshot: Snapshot
    digest: bytes

    def are_untouched(self) -> bool:
        """After an edit during this process, there is no telling which text it imported or read."""
        return self.snapshot.is_older_than(_STARTED) and Snapshot(self.paths).stamp == self.snapshot.stamp


class _Entry(Struct, frozen=True):
    path: Path
    content: bytes
    inputs: tuple[_Inputs, ...]


_BATCH: ContextVar[list[_Entry]] = ContextVar("batch")


def cached(
    name: str,
    text: str,
    make: Callable[[], _Made],
    keep: Callable[[_Made], bool] = bool,
    reads: Sequence[Path] = (),
) -> _Made:
    """What `make` gives.

    It may depend on `text`, on the files that it `reads`, and on any file of the package but the features
    and the higher layers.
    """
    if is_switched_off():
        return make()
    inputs = (_foundation(), *([_inputs(tuple(reads))] if reads else []))
    return _entry(name, _digest(_tools(), [each.digest for each in inputs], text), make, keep, inputs)


def is_switched_off() -> bool:
    return bool(os.environ.get(SWITCH))


def place_of(name: str) -> Path:
    """Each install has a folder of its own."""
    return cache_folder() / f"compiled/{_digest(PACKAGE).hex()[:12]}/{_digest(name).hex()[:16]}"


@contextmanager
def in_one_batch() -> Iterator[None]:
    """Write what is made within the block at its end, so that the inputs are checked only once."""
    batch: list[_Entry] = []
    token = _BATCH.set(batch)
    try:
        yield
    finally:
        _BATCH.reset(token)
        _write(batch)


def _entry(
    name: str,
    key: bytes,
    make: Callable[[], _Made],
    keep: Callable[[_Made], bool],
    inputs: tuple[_Inputs, ...] = (),
) -> _Made:
    path = place_of(name)
    key = _digest(name, key)
    with suppress(OSError, zlib.error):
        stored = path.read_bytes()
        if stored.startswith(key):
            found: _Made = _unpickled(zlib.decompress(stored[len(key) :]))
            return found
    made = make()
    if keep(made):
        entry = _Entry(path, key + zlib.compress(pickle.dumps(made, pickle.HIGHEST_PROTOCOL), 1), inputs)
        if (batch := _BATCH.get(None)) is None:
            _write([entry])
        else:
            batch.append(entry)
    return made


def _write(entries: Sequence[_Entry]) -> None:
    if all(each.are_untouched() for each in {each for entry in entries for each in entry.inputs}):
        for entry in entries:
            with suppress(InputError):
                write_atomically(entry.path, entry.content)


def _unpickled(data: bytes) -> Any:
    """Nothing here is garbage, and the collector would take most of the time."""
    was_collecting = gc.isenabled()
    gc.disable()
    try:
        return pickle.loads(data)
    finally:
        # This moves every object to the oldest generation, where it is seldom visited.
        gc.freeze()
        gc.unfreeze()
        if was_collecting:
            gc.enable()


@cache
def _foundation() -> _Inputs:
    apart = {"__pycache__", "features", *HIGHER_LAYERS}
    return _inputs(tuple(sorted(path for path in PACKAGE.iterdir() if path.name not in apart)))


@cache
def _inputs(paths: tuple[Path, ...]) -> _Inputs:
    """The files are read again unless their snapshot proves that they are as they were."""
    snapshot = Snapshot(paths)
    key = _digest(__version__, snapshot.stamp)
    digest = _entry(f"digest of {paths}", key, snapshot.read_digest, lambda _: snapshot.is_telling)
    return _Inputs(paths, snapshot, digest)


@cache
def _tools() -> bytes:
    """An upgrade of a library writes its files anew."""
    origins = (library.origin for library in map(find_spec, _LIBRARIES) if library)
    return _digest(sys.version, Snapshot(map(Path, filter(None, origins))).stamp)


def _digest(*parts: object) -> bytes:
    return sha256(ascii(parts).encode()).digest()
