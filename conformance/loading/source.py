"""Where a scenario comes from, and how that gives it an id."""

import re
import unicodedata

from msgspec import Struct


class SourceFile(Struct, frozen=True):
    """A file: where it is, how results name it, and how its scenarios' ids start."""

    path: str
    file: str
    prefix: str
    shipped: bool


def slug(text: str) -> str:
    """The part of an id that a name or a value gives."""
    folded = unicodedata.normalize("NFC", text).casefold().replace("'", "")
    return "-".join(re.findall(r"\w+(?:\.\d+)?", folded))
