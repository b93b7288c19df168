"""The types that a message can hold."""

from collections.abc import Iterable
from enum import Enum
from functools import cache
from inspect import get_annotations
from typing import Any, get_args

from msgspec import Struct

from conformance.protocol.engine import SIGNATURES

_NAMED = (Struct, Enum)


@cache
def reachable(side: str) -> list[type[Any]]:
    """The enums and records in every method's params, or in its result."""
    return types_within(getattr(signature, side) for signature in SIGNATURES.values())


def types_within(hints: Iterable[object]) -> list[type[Any]]:
    """Every run asks for them, and `msgspec.inspect` would take ten times as long."""
    found: dict[type[Any], None] = {}

    def visit(hint: object) -> None:
        if not isinstance(hint, type):
            for argument in get_args(hint):
                visit(argument)
        elif hint not in found and issubclass(hint, _NAMED):
            found[hint] = None
            for base in reversed(hint.__mro__) if issubclass(hint, Struct) else ():
                for field in _hints_of(base):
                    visit(field)

    for hint in hints:
        visit(hint)
    return list(found)


@cache
def _hints_of(record: type) -> list[object]:
    return list(get_annotations(record).values())
