"""Where the match lives between calls: in memory, or in a store."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from reference_engine import saves
from reference_engine.match import Match, Played

if TYPE_CHECKING:
    from reference_engine.store import Store


class NoGame(RuntimeError):
    """A method that needs a game was called before there was one."""


class Storage:
    def __init__(self) -> None:
        self._match: Match | None = None

    def latest(self) -> Match | None:
        return self._match

    def match(self) -> Match:
        if (match := self.latest()) is None:
            raise NoGame("There is no game yet: stage or restore one first.")
        return match

    def put(self, match: Match) -> None:
        while not self._commit(match):
            self.latest()

    def play(self, move: Callable[[Match], Played]) -> Played:
        """Whoever loses a race plays again on the winner's game, where its answer is stale.

        Claims: integrity.concurrent
        """
        while True:
            before = self.match()
            played = move(before)
            if played.match is before or self._commit(played.match):
                return played

    def _commit(self, match: Match) -> bool:
        self._match = match
        return True


class DurableStorage(Storage):
    """Nothing is acknowledged before it is in the store."""

    def __init__(self, store: "Store", game: str) -> None:
        super().__init__()
        self._store = store
        self._game = game
        self._revision = 0

    def latest(self) -> Match | None:
        if stored := self._store.read(self._game, unless_at=self._revision):
            self._match, self._revision = saves.decode(stored.save), stored.revision
        return self._match

    def _commit(self, match: Match) -> bool:
        if not self._store.commit(self._game, self._revision, saves.encode(match)):
            return False
        self._revision += 1
        return super()._commit(match)
