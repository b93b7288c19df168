"""A match that lives in a store, and so outlasts the process."""

from reference_engine import saves
from reference_engine.match import Match
from reference_engine.storage import Storage
from reference_engine.store import Store


class DurableStorage(Storage):
    """Nothing is acknowledged before it is in the store."""

    def __init__(self, store: Store, game: str) -> None:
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
