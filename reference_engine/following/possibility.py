"""One way in which the rules let a recorded action go."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from conformance.protocol import Act, Finish, Reaction, Reply, State, Unsupported, Uptake, Verdict
from conformance.protocol.following import Application, Touch
from reference_engine.chance import steered
from reference_engine.dispatch import play
from reference_engine.errors import Illegal, on_any_state
from reference_engine.following import unsaid, unseen_cards
from reference_engine.following.conditions import Event, touches
from reference_engine.following.luck import Luck, every_luck
from reference_engine.following.witness import Watch
from reference_engine.game import Game
from reference_engine.reporter import Reporter
from reference_engine.staging import state_of
from reference_engine.table import PlannedTable, Question


@dataclass(slots=True)
class Setting:
    """The state that the record has `shown` after an action, and the turn's `earlier` actions.

    Nobody asks whether it exercises the claims that are `settled`.
    """

    shown: State
    earlier: Sequence[Event]
    settled: frozenset[str] = frozenset()
    reporter: Reporter = field(default_factory=Reporter)


class _OpenTable(PlannedTable):
    """A choice that must be made and was not planned is the engine's, so it is followed as chance is."""

    def __init__(self, game: Game, planned: Sequence[Reaction]) -> None:
        super().__init__(game, planned)
        self.refusals: list[Illegal] = []

    def _answer(self, question: Question) -> Reaction | None:
        rule = question.rule

        def noted(reaction: Any) -> object:
            try:
                return rule(reaction)
            except Illegal as refusal:
                if any(reaction is planned for planned in self._planned):
                    self.refusals.append(refusal)
                raise

        question.rule = noted
        return super()._answer(question)

    def _unplanned(self, question: Question) -> Reaction | None:
        return self.game.pick(list(question.options())) if question.required else None


class Possibility:
    """An action, as it goes from `start` with this luck."""

    def __init__(self, start: Game, act: Act, luck: Luck, setting: Setting) -> None:
        self.start, self.act, self._luck, self._setting = start, act, luck, setting
        table = _OpenTable(start.copy(), act.reactions)
        unseen_cards.stack_deck(table.game, setting.shown)
        watch = Watch(table.game, setting.settled)
        try:
            with steered(luck), watch:
                play(table, act.action)
        except Illegal as refusal:
            self.game, self.refusal = start, str(refusal)
            table.refusals.append(refusal)
        else:
            self.game, self.refusal = table.game, ""
            unseen_cards.match_draws(start, self.game, setting.shown)
            unsaid.do_as_shown(table, setting.shown)
        # A refusal that a rule only tried out, as when it lists the options, has decided nothing.
        self.deeds = [
            deed
            for deed in watch.deeds
            if deed.refusal in table.refusals or not (deed.refusal or self.refusal)
        ]
        for raised in (*table.refusals, *filter(None, (deed.refusal for deed in watch.deeds))):
            raised.__traceback__ = None  # Its frames would keep the game alive until a collection.
        verdict = Verdict.REJECTED if self.refusal else Verdict.ACCEPTED
        self.reply = Reply(verdict, setting.reporter.state_of(self.game), tuple(table.uptakes), self.refusal)
        used = [
            each for each, uptake in zip(act.reactions, table.uptakes, strict=True) if uptake is Uptake.USED
        ]
        refusals = " ".join(map(str, table.refusals))
        self.event = Event(
            start,
            self.game,
            act.action,
            not self.refusal,
            act.reactions,
            used,
            refusals,
            setting.earlier,
            setting.shown,
        )

    def ahead(self) -> Iterator[State]:
        for game in by_itself(self.game, self.act.reactions, self._setting, to_the_end=True):
            yield self._setting.reporter.state_of(game)

    @on_any_state
    def touches(self) -> Sequence[Touch]:
        return touches(self.event)

    @on_any_state
    def applications(self) -> Sequence[Application]:
        return self._applications

    @cached_property
    def _applications(self) -> list[Application]:
        watched = Possibility(self.start, self.act, self._luck.again(), Setting(self._setting.shown, ()))
        return [
            Application(deed.claims, bool(deed.refusal), *map(state_of, deed.change or ()))
            for deed in watched.deeds
        ]


def outcomes(game: Game, act: Act, setting: Setting) -> Iterator[Possibility]:
    return (Possibility(game, act, luck, setting) for luck in every_luck(game, act, setting.shown))


def by_itself(
    game: Game, reactions: Sequence[Reaction], setting: Setting, *, to_the_end: bool
) -> Iterator[Game]:
    """The game after each forced pass, and `to_the_end` after each way in which the phase can then end."""
    with suppress(Unsupported), on_any_state:
        while forced := unsaid.forced_pass(game):
            passed = next(outcomes(game, Act(forced, tuple(reactions)), setting))
            if passed.refusal:
                break
            yield (game := passed.game)
        if to_the_end and game.begun:
            yield from (
                each.game
                for each in outcomes(game, Act(Finish(), tuple(reactions)), setting)
                if not each.refusal
            )
            yield from unsaid.with_income_shown(game)
