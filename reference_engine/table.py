"""The table, at which a rule asks a faction to choose. Its two kinds differ in where answers come from."""

from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, Literal, TypeVar, cast, overload

from msgspec import Struct
from msgspec.structs import replace

from conformance.game import Faction
from conformance.protocol import Amendment, Decision, Power, Reaction, Uptake, topic_of
from conformance.protocol.reactions import RETRIED_REACTIONS
from reference_engine import gaps, questions
from reference_engine.amendments import apply_amendment
from reference_engine.errors import Illegal, is_legal
from reference_engine.game import Game
from reference_engine.gaps.moments import Attempted
from reference_engine.questions import Asked
from reference_engine.well_formed import check_well_formed

R = TypeVar("R", bound=Reaction)


def _anything(reaction: object) -> bool:
    return True


class Question(Struct):
    game: Game
    owner: Faction
    topic: str
    candidates: Callable[[], Iterable[Reaction]]
    rule: Callable[[Any], object]
    fits: Callable[[Any], bool]
    required: bool
    since: int  # The version of the saves that brought it.

    def is_answered_by(self, reaction: Reaction) -> bool:
        return reaction.faction is self.owner and topic_of(reaction) == self.topic and self.fits(reaction)

    def was(self, asked: Asked) -> bool:
        """Whether this is the question on record. One that is newer than the record never is."""
        named = asked.owner in (None, self.owner) and asked.topic in (None, self.topic)
        return named and self.since <= asked.version

    def unanswered(self) -> Reaction | None:
        """It is declined if it may be, and otherwise takes its first option."""
        return next(self.options()) if self.required else None

    def check(self, reaction: Reaction) -> None:
        check_well_formed(self.game, reaction)
        self.rule(reaction)

    def options(self) -> Iterator[Reaction]:
        return (option for option in dict.fromkeys(self.candidates()) if is_legal(self.check, option))


class Table(ABC):
    def __init__(self, game: Game) -> None:
        self.game = game
        self._since = 1

    @overload
    def ask(
        self,
        owner: Faction,
        kind: type[R],
        *,
        options: Callable[[], Iterable[R]],
        check: Callable[[R], object] = ...,
        fits: Callable[[R], bool] = ...,
        required: Literal[True],
    ) -> R: ...

    @overload
    def ask(
        self,
        owner: Faction,
        kind: type[R],
        *,
        options: Callable[[], Iterable[R]] | None = ...,
        check: Callable[[R], object] = ...,
        fits: Callable[[R], bool] = ...,
        required: bool = ...,
        power: Power | None = ...,
    ) -> R | None: ...

    def ask(
        self,
        owner: Faction,
        kind: type[R],
        *,
        options: Callable[[], Iterable[R]] | None = None,
        check: Callable[[R], object] = _anything,
        fits: Callable[[R], bool] = _anything,
        required: bool = False,
        power: Power | None = None,
    ) -> R | None:
        """Let `owner` choose a reaction of this kind, or decline (None).

        `check` raises Illegal for a choice that is not allowed; it reads the live game and changes nothing.
        `options` gives candidates, of which those that pass `check` are shown; a plain yes needs none.
        `fits` tells apart two questions on one topic. A `required` choice that nobody planned takes the
        first option.
        """
        topic = f"karama:{power}" if power else str(kind.__struct_config__.tag)
        candidates = options or (lambda: [cast(Any, kind)(owner)])
        since = max(self._since, questions.TOPIC_SINCE.get(topic, questions.SAVE_VERSION))
        question = Question(self.game, owner, topic, candidates, check, fits, required, since)
        return cast("R | None", self._answer(question))

    @contextmanager
    def since(self, version: int) -> Iterator[None]:
        """Whatever is asked within came with this version of the saves. See `questions`."""
        outer, self._since = self._since, max(self._since, version)
        try:
            yield
        finally:
            self._since = outer

    def dry_run(self) -> "Table":
        """A copy of the game at which everyone declines, for trying an action out."""
        return PlannedTable(self.game.copy(), ())

    @abstractmethod
    def _answer(self, question: Question) -> Reaction | None: ...


class PlannedTable(Table):
    """For `act`: each planned reaction is tried once, and everything else is declined."""

    def __init__(self, game: Game, planned: Sequence[Reaction]) -> None:
        super().__init__(game)
        self._planned = planned
        self.uptakes = [Uptake.NOT_OFFERED] * len(planned)

    def _answer(self, question: Question) -> Reaction | None:
        for index, reaction in enumerate(self._planned):
            if self.uptakes[index] is Uptake.NOT_OFFERED and question.is_answered_by(reaction):
                gaps.check(self.game, Attempted(reaction))
                if is_legal(question.check, reaction):
                    self.uptakes[index] = Uptake.USED
                    return reaction
                self.uptakes[index] = Uptake.REFUSED
                if not isinstance(reaction, RETRIED_REACTIONS):
                    break
        return self._unplanned(question)

    def _unplanned(self, question: Question) -> Reaction | None:
        return question.unanswered()


class Step(Struct, frozen=True):
    """What happened at a pending decision: it was answered with `reactions`, or the table was amended."""

    asked: Asked
    reactions: tuple[Reaction, ...] = ()
    amendment: Amendment | None = None


class Pause(Exception):
    """The recorded answers have run out at this question."""

    def __init__(self, question: Question, version: int) -> None:
        self.question = question
        self.asked = Asked(question.owner, question.topic, version)

    def decision(self, decision_id: str) -> Decision:
        asked = self.question
        return Decision(decision_id, asked.owner, asked.topic, tuple(asked.options()), asked.required)


class BadAnswer(Exception):
    """An answer is turned down, and its decision stays."""


class LostPlace(Exception):
    """The rules no longer come to a question that a save records."""


class ReplayedTable(Table):
    """For stepwise play: the answers and amendments so far, and then the decision that was `waiting`, if any.

    A question on the way that is none of those was added later, and goes unanswered. `taken` are the steps
    that have been replayed, each naming its question, and `uptakes` are the last answer's.
    """

    def __init__(self, game: Game, steps: Iterable[Step], waiting: Asked | None) -> None:
        super().__init__(game)
        self._steps = deque(steps)
        self._waiting = waiting
        self.taken: list[Step] = []
        self.uptakes: list[Uptake] = []

    @property
    def expected(self) -> Asked | None:
        """The next question on record."""
        return self._steps[0].asked if self._steps else self._waiting

    def _answer(self, question: Question) -> Reaction | None:
        while asked := self.expected:
            if not question.was(asked):
                return question.unanswered()
            if not self._steps:
                raise Pause(question, asked.version)
            step = replace(self._steps.popleft(), asked=Asked(question.owner, question.topic, asked.version))
            self.taken.append(step)
            if step.amendment is None:
                return self._chosen(question, step.reactions)
            apply_amendment(self.game, step.amendment)
        raise Pause(question, questions.SAVE_VERSION)

    def _chosen(self, question: Question, reactions: Sequence[Reaction]) -> Reaction | None:
        self.uptakes = [Uptake.NOT_OFFERED] * len(reactions)
        for index, reaction in enumerate(reactions):
            if question.is_answered_by(reaction):
                gaps.check(self.game, Attempted(reaction))
                try:
                    question.check(reaction)
                except Illegal as refusal:
                    self.uptakes[index] = Uptake.REFUSED
                    raise BadAnswer(str(refusal)) from refusal
                self.uptakes[index] = Uptake.USED
                return reaction
        if question.required:
            raise BadAnswer("This choice cannot be declined.")
        return None
