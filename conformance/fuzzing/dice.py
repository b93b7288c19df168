"""A generator's choices. Hypothesis shrinks each towards its first option, so the plainest goes first."""

from collections.abc import Callable, Iterable
from functools import cache
from typing import TypeVar

from hypothesis import strategies

T = TypeVar("T")


class Unfit(Exception):
    """What was drawn cannot be played, or could not be judged fairly."""


@cache
def _indices(length: int) -> strategies.SearchStrategy[int]:
    return strategies.sampled_from(range(length))


@strategies.composite
def _in_one_span(draw: strategies.DrawFn, choices: Callable[[strategies.DrawFn], T]) -> T:
    return choices(draw)


class Dice:
    def __init__(self, draw: strategies.DrawFn) -> None:
        self._draw = draw

    def pick(self, options: Iterable[T]) -> T:
        among = list(options)
        if not among:
            raise Unfit
        return among[self._draw(_indices(len(among)))]

    def together(self, choices: Callable[[], T]) -> T:
        """Hypothesis can undo these choices as one, and leave the later ones as they were."""
        return self._draw(_in_one_span(lambda draw: choices()))

    def number(self, least: int, most: int) -> int:
        return self.pick(range(least, most + 1))

    def chance(self, times: int, out_of: int) -> bool:
        return self.number(1, out_of) > out_of - times

    def some(self, options: Iterable[T], number: int) -> list[T]:
        """That many different ones, or all that there are."""
        left = list(options)
        return [left.pop(self.number(0, len(left) - 1)) for _ in range(min(number, len(left)))]
