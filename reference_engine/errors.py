"""How a rule says no."""

from collections.abc import Callable
from typing import ParamSpec

from conformance.protocol import Unsupported

P = ParamSpec("P")


class Illegal(Exception):
    """A rule forbids this. The message is for the player, and holds no other seat's secret."""


def require(condition: object, reason: str) -> None:
    if not condition:
        raise Illegal(reason)


def within_contracts(condition: object, subject: str) -> None:
    """Where the contracts do not say what happens, the engine does not guess."""
    if not condition:
        raise Unsupported(f"{subject} is outside the contracts.")


def is_legal(check: Callable[P, object], *args: P.args, **kwargs: P.kwargs) -> bool:
    """Whether a check, which must change nothing, lets these arguments through."""
    try:
        check(*args, **kwargs)
    except Illegal:
        return False
    return True
