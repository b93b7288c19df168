"""Which scenarios a replay takes, where it does not take them all."""

from collections.abc import Hashable, Iterator, Sequence
from functools import cached_property
from itertools import zip_longest

from conformance.execution.session import Session
from conformance.integrity.bench import lot
from conformance.model.scenario import Acting, Play, Scenario, refuses
from conformance.protocol import kind_of, topic_of


class SourceGroup:
    """The scenarios from which one replay draws."""

    def __init__(self, sources: Sequence[Scenario]) -> None:
        self.sources = sources

    @cached_property
    def in_drawn_order(self) -> list[Scenario]:
        """By lot, but one from every file before a second from any."""
        files: dict[str, list[Scenario]] = {}
        for source in sorted(self.sources, key=lambda source: lot(source.id)):
            files.setdefault(source.file, []).append(source)
        return [source for draw in zip_longest(*files.values()) for source in draw if source]


class Representatives:
    """One scenario for each way in which a game has something to remember.

    Of those that have a trait, the plainest that the engine can play stands for them all.
    """

    def __init__(self, sources: Sequence[Scenario]) -> None:
        self._sources = sources
        self._by_engine: dict[frozenset[str], frozenset[str]] = {}

    def on(self, session: Session) -> frozenset[str]:
        """Their ids."""
        if session.capabilities not in self._by_engine:
            chosen: dict[Hashable, str] = {}
            for source in sorted(self._sources, key=lambda each: (len(each.needs), lot(each.id))):
                for trait in () if session.missing(source.needs) else _traits(source):
                    chosen.setdefault(trait, source.id)
            self._by_engine[session.capabilities] = frozenset(chosen.values())
        return self._by_engine[session.capabilities]


def _traits(source: Scenario) -> Iterator[Hashable]:
    """What one action leaves for a later one to respect, and each decision at which an action can wait."""
    plays = [play for play in source.plays if not play.implicit]
    if len(plays) > 1:
        yield source.claims, *((_kind(play), any(map(refuses, play.expect.results))) for play in plays)
    for play in plays:
        yield from ((_kind(play), topic_of(plan.reaction)) for plan in play.planned if not plan.tried)


def _kind(play: Play) -> Hashable:
    return kind_of(play.deed.action) if isinstance(play.deed, Acting) else type(play.deed)
