"""Writing files so that a reader sees the old one or the new one, never a part."""

import os
from pathlib import Path

from conformance.model.errors import InputError


def require_writable(folder: Path) -> None:
    """For use before a run, so that nothing is lost for want of the folder. It is not made yet."""
    nearest = next(path for path in (folder, *folder.absolute().parents) if os.path.lexists(path))
    if not (nearest.is_dir() and os.access(nearest, os.W_OK)):
        raise InputError(f"Cannot write here: {nearest} is no folder that can be written.", str(folder))


def write_atomically(path: Path, data: str | bytes) -> None:
    target = Path(os.path.realpath(path))  # Through a symbolic link, so that the link survives.
    draft = target.with_name(f".{target.name}.{os.getpid()}.tmp")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        try:
            draft.write_bytes(data.encode(errors="backslashreplace") if isinstance(data, str) else data)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise InputError(f"Cannot write it: {error.strerror}.", str(path)) from error
