"""One phase of a game, played through the engine's Session by text commands."""

from copy import deepcopy

import protocol_types as wire
from boardzorg.actions.action import Action
from boardzorg.exceptions import BadCommand, IllegalAction
from boardzorg.session import Session
from boardzorg.state.game import GameState
from names import ROUNDS
from staging import cache_ornithopters, set_phase

REFUSALS = (BadCommand, IllegalAction)


class OneRound(Session):  # type: ignore[misc]
    """A Session that makes its automatic steps only in the round in which it began."""

    def execute_supervisor(self) -> None:
        if self.game_log[-1].round != self.game_log[0].round:
            return
        try:
            super().execute_supervisor()
        except REFUSALS as refusal:
            raise RuntimeError(f"The engine refused an automatic step of its own: {refusal}") from refusal


class Table:
    def __init__(self, game: GameState, phase: wire.Phase) -> None:
        self.phase = phase
        self.log: list[GameState] = [game]
        self.session: OneRound | None = None
        # Who has announced Hajr. The engine takes the card only together with the extra move.
        self.hajr: str | None = None

    @property
    def game(self) -> GameState:
        return self.log[-1]

    @property
    def in_phase(self) -> bool:
        return bool(self.game.round == ROUNDS[self.phase])

    def begin(self) -> None:
        """A Session plays the opening of its round as soon as it exists."""
        self.session = OneRound(self.game)
        self.log = self.session.game_log

    def skip(self, turn: int, phase: wire.Phase) -> None:
        game = deepcopy(self.game)
        if turn != self.log[0].turn:
            cache_ornithopters(game)
        game.turn = turn
        set_phase(game, phase)
        self.phase, self.log, self.session = phase, [game], None

    def send(self, faction: str, command: str) -> None:
        assert self.session, "The phase has not begun."
        self.session.handle_cmd(faction, command)

    def check(self, faction: str, command: str) -> None:
        """Raise the engine's refusal, unless it offers the command to the faction."""
        Action.get_action(command).check(self.game, faction)

    def offered_to(self, command: str) -> list[str]:
        offered = []
        for faction in self.game.factions:
            try:
                self.check(faction, command)
            except IllegalAction:
                continue
            offered.append(faction)
        return offered
