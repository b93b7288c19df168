"""One thing that a variation changes."""

from collections.abc import Callable
from typing import NamedTuple

from conformance.game import Book
from conformance.model.scenario import Acting, Scenario

# It joins the names of the changes in a variation's id.
AND = "+"
# In place of those names, it stands for every change by itself.
EACH = "each"


class Change(NamedTuple):
    """`name` is its part of a variation's id, and `words` follow "It passes as written, and fails once".

    Several changes may bring about one `circumstance`, as each sand territory does for "sand". A variation
    has at most one change of a `sort`. `apply` gives None where it has nothing to change.
    """

    name: str
    circumstance: str
    sort: str
    words: str
    apply: Callable[[Scenario], Scenario | None]
    book: Book = Book.BASE
    # Other sorts that would undo it.
    rules_out: tuple[str, ...] = ()

    def goes_with(self, other: "Change") -> bool:
        return self.sort not in (other.sort, *other.rules_out) and other.sort not in self.rules_out


def single(
    name: str, words: str, apply: Callable[[Scenario], Scenario | None], book: Book = Book.BASE
) -> Change:
    """A change that is a circumstance of its own, and goes with any other."""
    return Change(name, name, name, words, apply, book)


def can_vary(scenario: Scenario) -> bool:
    """An open point has nothing to keep, and play by single decisions is the replays' business."""
    is_plain = all(isinstance(play.deed, Acting) and not play.deed.stepwise for play in scenario.plays)
    return scenario.shipped and scenario.binds_from is not None and is_plain
