"""Comparing what changed between two states with what a scenario says changes."""

from collections.abc import Container, Iterable, Sequence
from itertools import compress
from operator import attrgetter, ne
from typing import NamedTuple

from msgspec.structs import astuple, replace

from conformance.model.ledger import (
    COUNTED,
    EVERY_KIND,
    PART_OF,
    Item,
    Key,
    Kind,
    Ledger,
    Value,
    covers,
    in_words,
    ledger_of,
)
from conformance.model.results import Mismatch
from conformance.model.scenario import Change, Effect, Fact
from conformance.protocol import PARTS, State
from conformance.protocol.parts import DECLARATIONS

_FACTION, _OWNER = attrgetter("faction"), attrgetter("owner")
_PLACED = (Kind.FORCES, Kind.DEPOSIT)


class Difference(NamedTuple):
    """`step` is the one that names the item, if any does."""

    item: Item
    expected: Value
    actual: Value
    step: int | None = None

    def in_words(self) -> Mismatch:
        return Mismatch(str(self.item), in_words(self.expected, self.item), in_words(self.actual, self.item))


class Transition:
    """The states before and after something was done, with the `seats` and `parts` that it changed."""

    def __init__(self, before: State, after: State) -> None:
        self.before, self.after = before, after
        self.seats = [seat for seat in after.seats if seat not in before.seats]
        self.parts = changed_parts(before, after, DECLARATIONS)


def ledgers(transition: Transition, parts: Container[str], named: Sequence[Item]) -> tuple[Ledger, Ledger]:
    """Both states, but only the seats and parts that changed or that are named: most never are."""
    owners = {*map(_OWNER, named), *map(_FACTION, transition.seats)}
    wanted = {PART_OF[item.kind] for item in named}.union(transition.parts)
    entered = sorted([part for part in wanted if part in parts], key=PARTS.index)
    return ledger_of(transition.before, entered, owners), ledger_of(transition.after, entered, owners)


def differences(old: Ledger, new: Ledger, effects: Iterable[Effect]) -> list[Difference]:
    """Where `new` is not `old` with these effects and no others."""
    changes = [effect for effect in effects if isinstance(effect, Change)]
    facts = [effect for effect in effects if isinstance(effect, Fact)]
    found = [
        Difference(fact.item, fact.value, actual, fact.step)
        for fact in facts
        if (actual := _look_up(new, fact.item)) != fact.value
    ]
    unplaced = {
        (change.item.kind, change.item.owner, change.item.place) for change in changes if _whole(change.item)
    }
    expected, actuals = _merged(old, unplaced), _merged(new, unplaced)
    steps: dict[Key, int] = {}
    for change in changes:
        key = _merged_key(change.item, unplaced)
        expected[key] = expected.get(key, 0) + change.by
        steps.setdefault(key, change.step)
    for key in _unequal(expected, actuals):
        want, got = expected.get(key), actuals.get(key)
        if want or got or key[0] not in COUNTED:
            stated = facts and key not in steps and any(covers(fact.item, key) for fact in facts)
            if not stated and not _emptied(key, new):
                found.append(Difference(Item(*key), want, got, steps.get(key)))
    return found


def state_differences(
    expected: State, actual: State, parts: Container[str], kinds: frozenset[Kind] = EVERY_KIND
) -> list[Difference]:
    """Every item of these kinds, in the seats and in these parts, that is not the same in both."""
    changed = changed_parts(expected, actual, parts)
    if not changed and sorted(expected.seats, key=_FACTION) == sorted(actual.seats, key=_FACTION):
        return []
    if expected.seats == actual.seats:
        expected, actual = replace(expected, seats=()), replace(actual, seats=())
    old, new = ledger_of(expected, changed, kinds=kinds), ledger_of(actual, changed, kinds=kinds)
    return [
        Difference(Item(*key), old.get(key), new.get(key)) for key in _unequal(old, new) if key[0] in kinds
    ]


def changed_parts(before: State, after: State, parts: Container[str]) -> list[str]:
    changed = compress(State.__struct_fields__, map(ne, astuple(before), astuple(after)))
    return [name for name in changed if name in parts]


def as_mismatches(found: Iterable[Difference]) -> tuple[Mismatch, ...]:
    return tuple(difference.in_words() for difference in found)


def _unequal(old: Ledger, new: Ledger) -> list[Key]:
    if old == new:
        return []
    gained = [key for key, value in new.items() if key not in old and value is not None]
    return [key for key, value in old.items() if new.get(key) != value] + gained


def _whole(item: Item) -> bool:
    """A count in a place without a sector is over all its sectors."""
    return item.kind in _PLACED and item.sector is None


def _look_up(ledger: Ledger, item: Item) -> Value:
    if _whole(item):
        return sum(amount for key, amount in ledger.items() if key[:4] == item[:4])
    value: Value = ledger.get(item, 0 if item.kind in COUNTED else None)
    return value


def _merged_key(key: Key, unplaced: set[tuple[Kind, str, str]]) -> Key:
    return (*key[:4], None) if key[4] is not None and (key[0], key[1], key[3]) in unplaced else key


def _merged(ledger: Ledger, unplaced: set[tuple[Kind, str, str]]) -> Ledger:
    merged = dict(ledger)
    for key in ledger if unplaced else ():
        if (whole := _merged_key(key, unplaced)) is not key:
            merged[whole] = merged.get(whole, 0) + merged.pop(key)
    return merged


def _emptied(key: Key, new: Ledger) -> bool:
    """A stance goes with the last force."""
    return key[0] is Kind.ADVISORS and not any(
        covers(Item(Kind.FORCES, key[1], place=key[3]), other) for other in new
    )
