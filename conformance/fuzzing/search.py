"""Playing examples on an engine, and making a draft of each new disagreement."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import islice
from pathlib import Path

from msgspec.structs import replace

from conformance.drafting.files import keep
from conformance.execution.session import GIVEN_UP, Session
from conformance.fuzzing.one_phase import OnePhase
from conformance.fuzzing.starts import FuzzStart, Starts
from conformance.game import Phase
from conformance.games.drafts import Drafter, GameDraft
from conformance.games.incidents import at_staging, incident_in
from conformance.games.playing import play_game
from conformance.games.trials import Sort, sort_of
from conformance.loading.source import slug
from conformance.loading.tags import RESTS_ON
from conformance.model.claim import Level, binds
from conformance.model.results import UNFINISHED, Outcome, ScenarioResult, Symptom

RECORD_SUFFIX = ".jsonl"


@dataclass
class ContractTally:
    """How one contract's examples came out. `declared` is whether the engine has what any of them needs."""

    undeclared_phases: Sequence[Phase] = ()
    declared: bool = True
    outcomes: Counter[Outcome] = field(default_factory=Counter)

    @property
    def compared(self) -> bool:
        """An engine that declines most of what it declares has not been compared with anything."""
        return self.outcomes[Outcome.UNSUPPORTED] * 2 < self.outcomes.total()


class Stopped(Exception):
    """The search cannot go on."""


@dataclass
class Search:
    """Each example is recorded at `record`. What is found goes into the folder `out`, and into `drafts`."""

    engine: Session
    drafter: Drafter
    record: Path
    out: Path
    on_example: Callable[[], None]
    tallies: dict[str, ContractTally]
    drafts: list[ScenarioResult]
    _reported: dict[Sort, Level] = field(default_factory=dict)
    _undrafted: set[Sort] = field(default_factory=set)

    def explore(self, contract: str, starts: Starts, examples: int) -> None:
        tally = self.tallies[contract] = ContractTally(starts.undeclared_phases(contract))
        for start in islice(starts.of(contract), examples):
            outcome, found = self._played(start)
            tally.outcomes[outcome] += 1
            self.on_example()
            given_up = self.engine.given_up
            for result in () if given_up else found:
                self._report(contract, start, result, is_first=result is found[0])
            if given_up:
                raise Stopped(GIVEN_UP)
        tally.declared = bool(tally.outcomes)

    def _played(self, start: FuzzStart) -> tuple[Outcome, list[ScenarioResult]]:
        players = partial(OnePhase, start.acts, self.engine.capabilities)
        game = play_game(self.engine, start.position, self.record, 0, self.drafter.catalog, players)
        seen = [sighting.example for sighting in game.sightings.values()]
        declined = [
            each for each in seen if each.id.startswith(UNFINISHED) and sort_of(each).symptom is Symptom.OTHER
        ]
        if found := [each for each in seen if each not in declined]:
            return found[0].outcome, found
        is_compared = game.judged > game.skipped.total() and not declined
        return Outcome.PASSED if is_compared else Outcome.UNSUPPORTED, []

    def _report(self, contract: str, start: FuzzStart, found: ScenarioResult, *, is_first: bool) -> None:
        """Unless one of its sort, which binds as strongly, has been reported.

        One that comes after another in its phase may only follow from that, so it counts only with a draft.
        """
        sort, readings = sort_of(found), () if found.outcome is Outcome.ERROR else start.readings
        level = found.binds_from and (Level.STRICT if readings else found.binds_from)
        if level is None or binds(self._reported.get(sort), level):
            return
        if sort in self._undrafted and not is_first:
            return
        self._reported[sort] = level
        is_unstaged = found.id.startswith(UNFINISHED)
        incident = at_staging(start.position) if is_unstaged else incident_in(self.record, found.line)
        stem = f"{contract}-{slug(sort.action or 'stage').replace('_', '-')}"
        try:
            self.drafter.draft(found, incident, [RESTS_ON + name for name in readings])
        finally:
            if draft := self.drafter.smallest:
                self.drafts.append(_as_run(draft, draft.kept(self.out, stem)))
            elif is_unstaged:
                self.drafts.append(found)
            elif not is_first:
                del self._reported[sort]
                self._undrafted.add(sort)
            else:
                path = keep(self.record.read_bytes(), self.out, stem, RECORD_SUFFIX)
                notes = ("No scenario shows it, so the phase is kept as a game record.",)
                self.drafts.append(replace(found, file=path.as_posix(), binds_from=level, notes=notes))


def _as_run(draft: GameDraft, path: Path) -> ScenarioResult:
    """Its result as `run` would give it for that file."""
    assert draft.result
    return replace(draft.result, id=f"{path.stem}/{slug(draft.result.name)}", file=path.as_posix())
