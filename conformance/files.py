"""Writing files so that a reader sees the old one or the new one, never a part."""

import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from conformance.model.errors import InputError


def cache_folder() -> Path:
    """For what can be lost without harm. It may be absent, or impossible to write."""
    usual = os.path.expanduser("~/.cache")  # noqa: PTH111 - pathlib's raises for a user with no home
    return Path(
        os.environ.get("XDG_CACHE_HOME") or os.environ.get("LOCALAPPDATA") or usual, "dune-conformance"
    )


def require_writable(folder: Path) -> None:
    """For use before a run, so that nothing is lost for want of the folder. It is not made yet."""
    nearest = next(path for path in (folder, *folder.absolute().parents) if os.path.lexists(path))
    if not (nearest.is_dir() and os.access(nearest, os.W_OK)):
        raise InputError(f"Cannot write here: {nearest} is no folder that can be written.", str(folder))


def write_atomically(path: Path, data: str | bytes) -> None:
    target = _behind_links(path)
    draft = target.with_name(f".{target.name}.{os.getpid()}.tmp")
    content = data.encode(errors="backslashreplace") if isinstance(data, str) else data
    try:
        if target.is_char_device():  # Such as /dev/null, which must not be replaced.
            target.write_bytes(content)
            return
        target.parent.mkdir(parents=True, exist_ok=True)
        try:
            draft.write_bytes(content)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise InputError(f"Cannot write it: {error.strerror}.", str(path)) from error


def remove(path: Path) -> None:
    """Remove what `write_atomically` wrote, with any draft that a kill left behind."""
    import glob  # Most runs remove nothing.

    target = _behind_links(path)
    try:
        drafts = target.parent.glob(f".{glob.escape(target.name)}.*.tmp")
        for file in (target, *(draft for draft in drafts if draft.suffixes[-2][1:].isdigit())):
            if file.is_file():
                file.unlink(missing_ok=True)
    except OSError as error:
        raise InputError(f"Cannot replace it: {error.strerror}.", str(path)) from error


@contextmanager
def alone_in(folder: Path) -> Iterator[None]:
    """Wait until no other process of ours writes in the folder, where the system has such locks."""
    with ExitStack() as held:
        if sys.platform != "win32":
            with suppress(OSError, ImportError):
                import fcntl

                folder.mkdir(parents=True, exist_ok=True)
                descriptor = os.open(folder, os.O_RDONLY)
                held.callback(os.close, descriptor)
                fcntl.flock(descriptor, fcntl.LOCK_EX)
        yield


def _behind_links(path: Path) -> Path:
    """Files are written and removed through a symbolic link, so that the link survives."""
    return Path(os.path.realpath(path))
