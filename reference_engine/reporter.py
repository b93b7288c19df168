"""Reporting one state after another. Most actions change few parts, so the others are kept."""

from collections.abc import Iterable
from itertools import compress
from operator import attrgetter, ne
from typing import Any

from msgspec.structs import replace

from conformance.protocol import State
from reference_engine.game import Game
from reference_engine.staging import READS, part_of, state_of

_FIELDS = sorted({field for fields in READS.values() for field in fields})
_READERS = [[name for name, fields in READS.items() if field in fields] for field in _FIELDS]
_CONTAINERS = frozenset([list, dict])
_values_in = attrgetter(*_FIELDS)


class Reporter:
    def __init__(self) -> None:
        self._state: State | None = None
        self._values: list[Any] = []

    def state_of(self, game: Game) -> State:
        """The same as `staging.state_of`, for any game."""
        values = _values_in(game)
        if self._state is None:
            self._state = state_of(game)
            self._values = _kept(values)
        elif changed := list(compress(range(len(values)), map(ne, values, self._values))):
            stale = {name for index in changed for name in _READERS[index]}
            self._state = replace(self._state, **{name: part_of(game, name) for name in stale})
            for index, value in zip(changed, _kept([values[index] for index in changed]), strict=True):
                self._values[index] = value
        return self._state


def _kept(values: Iterable[Any]) -> list[Any]:
    """As they are now, since the rules change lists and dicts in place."""
    return [value.copy() if type(value) in _CONTAINERS else value for value in values]
