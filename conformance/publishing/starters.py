"""The starter adapters that `init` copies."""

import os
from pathlib import Path

from conformance.model.errors import InputError

# The program that runs each starter, and its entry file.
STARTERS = {"python": ("python3", "adapter.py"), "node": ("node", "adapter.mjs")}
_PACKAGE = Path(__file__).parents[1]


def starter_directory(language: str) -> Path:
    """A wheel holds the starters inside the package, and a checkout beside it."""
    packaged = _PACKAGE / "starters" / language
    return packaged if packaged.is_dir() else _PACKAGE.parent / "adapters" / language


def copy_starter(language: str, directory: Path) -> list[Path]:
    """Write the starter's files, or none of them if one is there already."""
    sources = sorted(path for path in starter_directory(language).glob("[!.]*") if path.is_file())
    copies = [directory / source.name for source in sources]
    if taken := [copy.name for copy in copies if os.path.lexists(copy)]:
        message = (
            f"Nothing was written, because this would overwrite {', '.join(taken)}. Name a new directory."
        )
        raise InputError(message, str(directory))
    try:
        directory.mkdir(parents=True, exist_ok=True)
        for source, copy in zip(sources, copies, strict=True):
            with copy.open("xb") as file:
                file.write(source.read_bytes())
    except OSError as error:
        raise InputError(f"Cannot write the starter here: {error.strerror}.", str(directory)) from None
    return copies
