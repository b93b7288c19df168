"""The four temperaments, and a bot in its seat."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple, TypeVar

from msgspec import Struct

from conformance.game import Card, Faction
from conformance.protocol import Forces, Unsupported
from reference_engine.game import Game

T = TypeVar("T")


class Profile(Struct, frozen=True):
    """`nerve` is how much of the most that it could stake it likes to, give or take its `whim`."""

    nerve: float
    whim: float

    def rank(self, choices: Sequence[T], chance: Random) -> list[T]:
        """Choices that run from the least at stake to the most, in the order of its liking."""
        liked = (self.nerve + chance.uniform(-self.whim, self.whim)) * (len(choices) - 1)
        return [choices[index] for index in sorted(range(len(choices)), key=lambda index: abs(index - liked))]

    def dares(self, odds: float, chance: Random) -> bool:
        """`odds` are those of a steady bot."""
        return chance.random() < odds * (0.5 + self.nerve)


PROFILES = {
    "cautious": Profile(nerve=0.1, whim=0.1),
    "steady": Profile(nerve=0.5, whim=0.1),
    "bold": Profile(nerve=0.9, whim=0.1),
    "erratic": Profile(nerve=0.5, whim=0.6),
}


def profile_named(name: str) -> Profile:
    if name not in PROFILES:
        raise Unsupported(f'There is no bot "{name}", only {", ".join(PROFILES)}.')
    return PROFILES[name]


class Bot(NamedTuple):
    """It reads its `game`, and never changes it."""

    seat: Faction
    game: Game
    profile: Profile
    chance: Random
    # For an engine without spice support: no spice in a plan, and no half on the dial.
    dials_plainly: bool = False

    @property
    def hand(self) -> tuple[Card, ...]:
        return self.game.hands[self.seat]

    @property
    def others(self) -> list[Faction]:
        return [faction for faction in self.game.factions if faction is not self.seat]

    def rank(self, choices: Sequence[T]) -> list[T]:
        return self.profile.rank(choices, self.chance)

    def dares(self, odds: float) -> bool:
        return self.profile.dares(odds, self.chance)

    def any_of(self, choices: Sequence[T]) -> T:
        return self.chance.choice(choices)

    def some_of(self, held: Forces, most: int) -> Forces:
        """From one counter to `most`, as its nerve has it, if it holds any."""
        count = self.rank(range(1, min(held.total, most) + 1) or [0])[0]
        elite = self.chance.randint(max(count - held.ordinary, 0), min(count, held.elite))
        return Forces(count - elite, elite)
