"""A variation: a written scenario and the changes that are made to it."""

from collections.abc import Iterable
from typing import NamedTuple

from msgspec.structs import replace

from conformance.game import Book
from conformance.model.capabilities import needs_of
from conformance.model.errors import InputError, did_you_mean
from conformance.model.results import VARIED
from conformance.model.scenario import Scenario
from conformance.model.scope import PUBLISHERS_RULES, latest
from conformance.plain_text import listed
from conformance.variations.change import AND, Change
from conformance.variations.clock import STORMS, TURNS
from conformance.variations.clutter import CLUTTER
from conformance.variations.forces import FORCES
from conformance.variations.places import PLACES
from conformance.variations.roles import RECASTING, SEATING
from conformance.variations.table import TABLES

# They are made in this order, so that pieces are put down once it is settled who plays and where.
CHANGES = {
    each.name: each for each in (*TURNS, *RECASTING, *FORCES, *PLACES, *STORMS, *TABLES, *SEATING, *CLUTTER)
}
_ORDER = {name: at for at, name in enumerate(CHANGES)}
# The reference shows only one of several right results to hold. Other sorts might alter the rest.
_KEEP_EVERY_RESULT = ("turn", "traitors", "cards", "tanks", "spice", "garrisons")


def _lists_results(scenario: Scenario) -> bool:
    return any(len(play.expect.results) > 1 for play in scenario.plays)


class Variation(NamedTuple):
    written: Scenario
    changes: tuple[Change, ...] = ()

    @classmethod
    def named(cls, written: Scenario, names: str) -> "Variation":
        """From what follows the scenario's id in a variation's."""
        for name in names.split(AND):
            if name not in CHANGES:
                raise InputError(f'A variation has no change "{name}".{did_you_mean(name, CHANGES)}')
        return cls(written).with_changes(CHANGES[name] for name in names.split(AND))

    @property
    def id(self) -> str:
        return f"{self.written.id}{VARIED}{AND.join(change.name for change in self.changes)}"

    @property
    def book(self) -> Book:
        return latest([self.written.book, *(change.book for change in self.changes)])

    @property
    def words(self) -> str:
        return listed(change.words for change in self.changes)

    @property
    def may_alter_the_results(self) -> bool:
        return _lists_results(self.written) and any(
            each.sort not in _KEEP_EVERY_RESULT for each in self.changes
        )

    def with_changes(self, changes: Iterable[Change]) -> "Variation":
        return self._replace(
            changes=tuple(sorted((*self.changes, *changes), key=lambda each: _ORDER[each.name]))
        )

    def without(self, change: Change) -> "Variation":
        return self._replace(changes=tuple(each for each in self.changes if each is not change))

    def scenario(self) -> Scenario | None:
        """None if one of the changes has nothing to change, or might change which results are right."""
        if self.may_alter_the_results:
            return None
        varied = self.written
        for change in self.changes:
            if (changed := change.apply(varied)) is None:
                return None
            varied = changed
        needs = {*needs_of(varied.position, varied.plays), *({PUBLISHERS_RULES} & {*self.written.needs})}
        return replace(varied, id=self.id, needs=tuple(sorted(needs)))
