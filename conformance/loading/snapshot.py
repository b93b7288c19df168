"""What the file system says of some files, which is far quicker to learn than what they hold."""

import marshal
import os
import sys
import time
from collections.abc import Iterable, Iterator
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

# Two edits within one tick of a file system's clock get the same time. The coarsest tick is two seconds.
_TICK_NS = 3 * 10**9
# Elsewhere `st_ctime` is the time of the last change, and no program can set it back.
_KEEPS_TIME_OF_CHANGE = sys.platform != "win32"


# A file's path, size and inode, and when it was modified and changed.
_Stamp = tuple[str, int, int, int, int]


class Snapshot:
    """The files at or under some paths, without bytecode."""

    def __init__(self, paths: Iterable[Path]) -> None:
        self._taken = time.time_ns()
        self._stamps = sorted(stamp for path in paths for stamp in _stamps(str(path)))
        self.stamp = sha256(marshal.dumps(self._stamps, 2)).digest()

    @property
    def is_telling(self) -> bool:
        """Whether any later edit is sure to give another `stamp`. This is git's rule for its index."""
        return _KEEPS_TIME_OF_CHANGE and self.is_older_than(self._taken - _TICK_NS)

    def is_older_than(self, time_ns: int) -> bool:
        return all(changed < time_ns for *_, changed in self._stamps)

    def read_digest(self) -> bytes:
        """A digest of the files' names and of every byte in them."""
        digest = sha256()
        for path, *_ in self._stamps:
            with suppress(OSError):
                content = Path(path).read_bytes()
                digest.update(ascii((path, len(content))).encode() + content)
        return digest.digest()


def settled_stamp(path: str) -> _Stamp | None:
    """The stamp of one file, if any later edit is sure to change it."""
    try:
        stamp = _stamp(path, os.stat(path))  # noqa: PTH116
    except OSError:
        return None
    return stamp if _KEEPS_TIME_OF_CHANGE and stamp[-1] < time.time_ns() - _TICK_NS else None


def _stamps(path: str) -> Iterator[_Stamp]:
    if not os.path.isdir(path):  # noqa: PTH112 - pathlib would take most of the time
        with suppress(OSError):
            yield _stamp(path, os.stat(path))  # noqa: PTH116
        return
    with suppress(OSError), os.scandir(path) as entries:
        for entry in entries:
            try:
                if not entry.is_dir():
                    yield _stamp(entry.path, entry.stat())
                elif entry.name != "__pycache__":
                    yield from _stamps(entry.path)
            except OSError:  # An editor's lock file may point nowhere.
                continue


def _stamp(path: str, status: os.stat_result) -> _Stamp:
    changed = status.st_ctime_ns if _KEEPS_TIME_OF_CHANGE else status.st_mtime_ns
    return path, status.st_size, status.st_ino, status.st_mtime_ns, changed
