"""Switching off a rule of the reference, as an engine does that has forgotten it.

A rule is a function whose docstring names claims. A forgotten one does nothing, checks nothing, and answers
no, none or zero. One that adjusts a quantity hands it back as it came.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from inspect import signature
from types import FunctionType, NoneType, UnionType
from typing import Any, NamedTuple, get_args, get_origin

from conformance.protocol import Forces
from conformance.protocol.claims import claims_named
from reference_engine import rules
from reference_engine.rule_modules import every_rule_module

Call = Callable[..., Any]
_EMPTY = (bool, int, float, list, tuple, dict, set, frozenset, Forces)


class Rule(NamedTuple):
    name: str
    claims: tuple[str, ...]
    function: Call
    forgotten: Call


@cache
def forgettable_rules() -> list[Rule]:
    """A rule that must come up with something, such as a battle's winner, cannot simply be left out."""
    prefix = f"{rules.__name__}."
    found = (
        (f"{path.removeprefix(prefix)}.{name}", getattr(each, "__wrapped__", each), path)
        for path, module in sorted((module.__name__, module) for module in every_rule_module())
        for name, each in vars(module).items()
        if isinstance(each, FunctionType)
    )
    return [
        Rule(name, claims, function, forgotten)
        for name, function, path in found
        if function.__module__ == path and (claims := claims_named(function.__doc__))
        if (forgotten := _forgotten(function))
    ]


def _forgotten(function: FunctionType) -> Call | None:
    declared = signature(function)
    result = declared.return_annotation
    if result is None or (isinstance(result, UnionType) and NoneType in get_args(result)):
        return lambda *args, **named: None
    inputs = [name for name, each in declared.parameters.items() if each.annotation == result]
    if inputs and result is not bool:
        return lambda *args, **named: declared.bind(*args, **named).arguments.get(inputs[0])
    kind = get_origin(result) or result
    is_a_record = kind is tuple and ... not in get_args(result)
    return (lambda *args, **named: kind()) if kind in _EMPTY and not is_a_record else None


def _detour(*args: object, _to: Call, **named: object) -> object:
    return _to(*args, **named)


@contextmanager
def diverted(function: Call, stand_in: Call) -> Iterator[None]:
    """Calls go to `stand_in(original, *args)`. Its code is swapped, so it matters not who holds it."""
    code, keywords = function.__code__, function.__kwdefaults__
    original = FunctionType(code, function.__globals__, argdefs=function.__defaults__)
    original.__kwdefaults__ = keywords
    function.__code__ = _detour.__code__
    function.__kwdefaults__ = {"_to": lambda *args, **named: stand_in(original, *args, **named)}
    try:
        yield
    finally:
        function.__code__, function.__kwdefaults__ = code, keywords


@contextmanager
def forgetting(
    rule: Rule, when: Callable[[tuple[object, ...]], object] = lambda args: True
) -> Iterator[None]:
    """`when` is given the arguments of each call."""

    def stand_in(original: Call, *args: object, **named: object) -> object:
        return (rule.forgotten if when(args) else original)(*args, **named)

    with diverted(rule.function, stand_in):
        yield
