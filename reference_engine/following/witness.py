"""Seeing which rules do something during an action, and so which claims it exercises.

A rule is a function whose docstring names claims. It does something if it refuses the action, changes the
game, or gives a result other than nothing, no or zero. Each is wrapped where it stands, so that the rules
stay free of bookkeeping. Tracing instead would double the time of every call. A claim that has a condition
is left to that.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache, wraps
from threading import local
from types import FunctionType
from typing import Any, NamedTuple

from conformance.protocol.claims import claims_named
from reference_engine import dispatch, rulebook
from reference_engine.errors import Illegal
from reference_engine.following.conditions import CONDITIONAL
from reference_engine.game import Game
from reference_engine.rule_modules import every_rule_module

Claims = tuple[str, ...]


class Deed(NamedTuple):
    """`refusal` is what the rule raised, which a caller may have caught. `change` is the game around it."""

    claims: Claims
    refusal: Illegal | None = None
    change: tuple[Game, Game] | None = None


@dataclass(slots=True)
class Watch:
    """A rule whose claims are all `settled` is not watched, which saves copying the game."""

    game: Game
    settled: frozenset[str]
    deeds: list[Deed] = field(default_factory=list)
    _latest: Game | None = None

    def __enter__(self) -> None:
        _wrapping.fit(self.settled)
        _current.watch = self

    def __exit__(self, *raised: object) -> None:
        _current.watch = None

    def snapshot(self) -> Game:
        """Most rules change nothing, and comparing a game costs far less than copying it."""
        if self._latest is None or self._latest != self.game:
            self._latest = self.game.copy()
        return self._latest


class _Current(local):
    watch: Watch | None = None


_current = _Current()


class _Site(NamedTuple):
    """A place from which a rule is called."""

    holder: dict[Any, Any]
    key: object
    claims: Claims
    rule: FunctionType
    watched: Callable[..., Any]


class _Wrapping:
    """Rules whose claims are settled stand bare, and cost nothing."""

    def __init__(self) -> None:
        self._settled: frozenset[str] | None = None
        self._wrapped: list[_Site] = []

    def fit(self, settled: frozenset[str]) -> None:
        if settled is self._settled:
            return
        has_grown = self._settled is not None and self._settled <= settled
        sites, self._wrapped, self._settled = self._wrapped if has_grown else _sites(), [], settled
        for site in sites:
            holder, key, claims, rule, watched = site
            if is_wanted := not settled.issuperset(claims):
                self._wrapped.append(site)
            if holder.get(key) in (rule, watched):  # Whatever else has been put in its place stays.
                holder[key] = watched if is_wanted else rule


_wrapping = _Wrapping()


@cache
def _sites() -> list[_Site]:
    modules = every_rule_module()
    indexes: list[dict[Any, Any]] = [rulebook.RULES, rulebook.OPENINGS, rulebook.CLOSINGS]
    return [
        _Site(holder, key, claims, rule, _watched(rule, claims))
        for holder in (*indexes, *map(vars, (*modules, dispatch)))
        for key, rule in holder.items()
        if isinstance(rule, FunctionType) and (claims := _unconditional_claims(rule))
    ]


@cache
def _unconditional_claims(rule: FunctionType) -> Claims:
    return tuple(claim for claim in claims_named(rule.__doc__) if claim not in CONDITIONAL)


@cache
def _watched(rule: FunctionType, claims: Claims) -> Callable[..., Any]:
    @wraps(rule)
    def watched(*arguments: Any, **named: Any) -> Any:
        watch = _current.watch
        if watch is None:
            return rule(*arguments, **named)
        before = watch.snapshot()
        try:
            result = rule(*arguments, **named)
        except Illegal as refusal:
            watch.deeds.append(Deed(claims, refusal))
            raise
        if watch.game != before:
            watch.deeds.append(Deed(claims, change=(before, watch.snapshot())))
        elif result:
            watch.deeds.append(Deed(claims))
        return result

    return watched
