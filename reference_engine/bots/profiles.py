"""The four temperaments, and a bot in its seat."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple, TypeVar

from reference_engine.game import Game
from reference_engine.views import Knowledge

T = TypeVar("T")


class Profile(NamedTuple):
    """`nerve` is how much of the most that it could stake it likes to, give or take its `whim`."""

    nerve: float
    whim: float

    def rank(self, choices: Sequence[T], chance: Random) -> list[T]:
        """Choices that run from the least at stake to the most, in the order of its liking."""
        liked = (self.nerve + chance.uniform(-self.whim, self.whim)) * (len(choices) - 1)
        return [choices[index] for index in sorted(range(len(choices)), key=lambda index: abs(index - liked))]


PROFILES = {
    "cautious": Profile(nerve=0.1, whim=0.1),
    "steady": Profile(nerve=0.5, whim=0.1),
    "bold": Profile(nerve=0.9, whim=0.1),
    "erratic": Profile(nerve=0.5, whim=0.6),
}


class Bot(NamedTuple):
    knows: Knowledge
    profile: Profile
    chance: Random

    def rank(self, choices: Sequence[T]) -> list[T]:
        return self.profile.rank(choices, self.chance)

    def imagine(self) -> Game:
        """A game to try things out in, where the others have no spice and no cards."""
        game = self.knows.game.copy()
        game.spice = dict.fromkeys(game.factions, 0) | game.spice
        game.hands = dict.fromkeys(game.factions, ()) | game.hands
        return game
