"""A generator's choices. Hypothesis shrinks each towards its first option, so the plainest goes first."""

from collections.abc import Iterable
from typing import TypeVar

from hypothesis import strategies

T = TypeVar("T")


class Unfit(Exception):
    """What was drawn cannot be played, or could not be judged fairly."""


class Dice:
    def __init__(self, draw: strategies.DrawFn) -> None:
        self._draw = draw
        self._rolls = 0

    def pick(self, options: Iterable[T]) -> T:
        among = list(options)
        if not among:
            raise Unfit
        # Hypothesis makes near copies of a case by swapping draws that look alike, so no two do.
        self._rolls += 1
        _, index = self._draw(strategies.sampled_from([(self._rolls, index) for index in range(len(among))]))
        return among[index]

    def number(self, least: int, most: int) -> int:
        return self.pick(range(least, most + 1))

    def chance(self, times: int, out_of: int) -> bool:
        return self.number(1, out_of) > out_of - times

    def some(self, options: Iterable[T], number: int) -> list[T]:
        """That many different ones, or all that there are."""
        left = list(options)
        return [left.pop(self.number(0, len(left) - 1)) for _ in range(min(number, len(left)))]
