"""How large and how deep a message may be, in both directions and on every transport."""

import re
from itertools import accumulate

import msgspec

MAX_MESSAGE_BYTES = 8 * 1024 * 1024
MAX_DEPTH = 200
TOO_LARGE = f"larger than the limit of {MAX_MESSAGE_BYTES >> 20} MiB"
TOO_DEEP = f"nested deeper than the limit of {MAX_DEPTH} levels"

# The closing quote is optional, so that a string which never ends is passed over only once.
_STRING = re.compile(rb'"(?:[^"\\]++|\\.)*+"?', re.DOTALL)
_NOT_BRACKETS = bytes(set(range(256)) - set(b"[]{}"))
_NOT_OPENING = _NOT_BRACKETS + b"]}"


def excess(message: bytes) -> str | None:
    """The limit that a message breaks, in words, or None."""
    if len(message) > MAX_MESSAGE_BYTES:
        return TOO_LARGE
    if len(message.translate(None, _NOT_OPENING)) <= MAX_DEPTH:
        return None
    brackets = _STRING.sub(b"", message).translate(None, _NOT_BRACKETS)
    depths = accumulate(1 if bracket in b"[{" else -1 for bracket in brackets)
    return TOO_DEEP if any(depth > MAX_DEPTH for depth in depths) else None


def is_json(message: bytes) -> bool:
    """Whether a message is valid JSON within the limits."""
    if excess(message):
        return False
    try:
        msgspec.json.decode(message)
    except (msgspec.DecodeError, UnicodeError):
        return False
    return True
