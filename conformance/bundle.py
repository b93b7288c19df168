"""The bytecode of our own modules, kept in one file. A small run would spend a sixth of its time finding it.

A module is taken from the bundle only while its source is the very file that it was, unchanged.
"""

import marshal
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from pathlib import Path
from types import CodeType, ModuleType
from typing import cast
from zlib import adler32

from conformance.files import write_atomically
from conformance.loading.cache import is_switched_off, place_of
from conformance.loading.snapshot import settled_stamp
from conformance.model.errors import InputError

# A module's source file, the stamp of that file, and its code.
_Entry = tuple[str, object, bytes | memoryview]
_CHECKSUM_BYTES = 4


@contextmanager
def bundled(prefixes: tuple[str, ...]) -> Iterator[None]:
    """For the modules whose names start so. One that is not in the bundle yet is added at the end."""
    if is_switched_off():
        yield
        return
    bundle = _Bundle(place_of(f"bytecode {sys.version} {sys.flags.optimize}"), prefixes)
    sys.meta_path.insert(0, bundle)
    try:
        yield
    finally:
        sys.meta_path.remove(bundle)
        bundle.save()


class _Bundle:
    def __init__(self, path: Path, prefixes: tuple[str, ...]) -> None:
        self._path = path
        self._prefixes = prefixes
        self._entries: dict[str, _Entry] = {}
        self._fresh: dict[str, _Entry] = {}
        with suppress(OSError):
            self._entries = _unpacked(path.read_bytes())

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if not name.startswith(self._prefixes):
            return None
        entry = self._entries.get(name)
        if entry and path and entry[0].startswith(path[0]) and settled_stamp(entry[0]) == entry[1]:
            return self._spec(name, entry[0], marshal.loads(entry[2]))
        found = PathFinder.find_spec(name, path)
        if not (
            found and type(found.loader) is SourceFileLoader and (stamp := settled_stamp(found.loader.path))
        ):
            return found
        code = cast(CodeType, found.loader.get_code(name))
        self._fresh[name] = (found.loader.path, stamp, marshal.dumps(code))
        return self._spec(name, found.loader.path, code)

    def _spec(self, name: str, source: str, code: CodeType) -> ModuleSpec:
        spec = ModuleSpec(name, _Loader(name, source, code), origin=source)
        spec.has_location, spec.cached = True, str(self._path)
        if source.endswith("__init__.py"):
            spec.submodule_search_locations = [source[: -len("/__init__.py")]]
        return spec

    def save(self) -> None:
        if self._fresh:
            with suppress(InputError):
                write_atomically(self._path, _packed(self._entries | self._fresh))


def _packed(entries: dict[str, _Entry]) -> bytes:
    """A checksum, an index, and then each module's code."""
    index = [(name, source, stamp, len(code)) for name, (source, stamp, code) in entries.items()]
    content = b"".join([marshal.dumps(index), *(code for _, _, code in entries.values())])
    return adler32(content).to_bytes(_CHECKSUM_BYTES) + content


def _unpacked(data: bytes) -> dict[str, _Entry]:
    """A damaged bundle holds nothing."""
    content = memoryview(data)[_CHECKSUM_BYTES:]
    if not content or data[:_CHECKSUM_BYTES] != adler32(content).to_bytes(_CHECKSUM_BYTES):
        return {}
    entries: dict[str, _Entry] = {}
    for name, source, stamp, size in reversed(marshal.loads(content)):
        entries[name], content = (source, stamp, content[-size:]), content[:-size]
    return entries


class _Loader(SourceFileLoader):
    def __init__(self, name: str, source: str, code: CodeType) -> None:
        super().__init__(name, source)
        self._code = code

    def get_code(self, fullname: str) -> CodeType:
        return self._code
