"""Where the match lives between calls. This one keeps it in memory."""

from collections.abc import Callable

from reference_engine.match import Match, Played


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
