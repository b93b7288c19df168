"""Cutting each disagreement of a game down to a scenario draft."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path
from time import monotonic
from typing import NamedTuple

from msgspec.structs import replace

from conformance.drafting.episode import Episode
from conformance.drafting.files import keep
from conformance.drafting.shrinking import shrunk
from conformance.drafting.writer import Writer, Written
from conformance.execution.session import Session
from conformance.games.incidents import Incident, incident_in
from conformance.games.trials import (
    Consequence,
    consequence_of,
    failure,
    replayed,
    scene_of,
    shows,
    sort_of,
)
from conformance.loading.catalog import Catalog
from conformance.loading.source import slug
from conformance.loading.tags import CLAIM
from conformance.model.claim import BINDS_FROM
from conformance.model.results import FAULTS, UNFINISHED, ScenarioResult
from conformance.model.scenario import Acting, Planned, Play
from conformance.protocol import Unsupported
from conformance.running.interrupts import interruptible
from conformance.transports.alarm import ALARM
from conformance.transports.target import Target

# Counted in tries and not in seconds, so that a seed gives the same draft on any machine.
_TRIES = 300
_TRIES_PER_HANG = 100

CONFIRMED = "The engine fails this draft too."
UNCONFIRMED = "This draft is unconfirmed: no engine has played it."
ONLY_HISTORY = "Only the history shows it: staged at the opening of this phase, the engine does right."
_NOT_STAGED = "There is no draft, since the engine could not play this phase from a staged position."
_NOT_READ = "There is no draft, since the record could not be refereed again."
_NOT_WRITTEN = "There is no draft, since no scenario could be written that shows it."


class GameDraft(NamedTuple):
    """`result` is the engine's, if one has played it."""

    written: Written
    result: ScenarioResult | None = None

    @property
    def remark(self) -> str:
        return CONFIRMED if self.result else UNCONFIRMED

    def kept(self, folder: Path, stem: str) -> Path:
        return keep(self.written.example.feature(self.remark).encode(), folder, stem)


@dataclass
class Drafter:
    """`smallest` is the best draft so far, which outlasts an interrupt."""

    reference: Session
    engine: Session | None
    catalog: Catalog
    smallest: GameDraft | None = None
    _tries: int = 0

    def draft(
        self, found: ScenarioResult, incident: Incident, more_tags: Sequence[str] = ()
    ) -> GameDraft | None:
        self.smallest, self._tries = None, _TRIES
        if found.binds_from is None:  # A scenario of an unresolved claim expects nothing.
            return None
        # A scenario binds like its weakest claim, and a disagreement like its likeliest.
        levels = {name: BINDS_FROM[self.catalog.claims[name].authority] for name in found.claims}
        claims = [name for name, level in levels.items() if level is found.binds_from]
        writer = Writer(self.reference, self.catalog, (*(CLAIM + name for name in claims), *more_tags))
        trial = self._on_engine(found, self.engine) if self.engine else self._on_reference(writer, incident)

        def shows_it(episode: Episode) -> bool:
            self._tries -= 1
            written = writer.write(episode) if self._tries >= 0 else None
            if draft := written and trial(episode, written):
                self.smallest = draft
            return bool(draft)

        if start := next(filter(shows_it, incident.episodes), None):
            keeps_enough = self._keeps_enough(start)
            shrunk(start, lambda episode: keeps_enough(episode) and shows_it(episode))
        return self.smallest

    def _keeps_enough(self, start: Episode) -> Callable[[Episode], bool]:
        """With no engine to try a cut on, the scene of the disagreement stays as it is."""
        if self.engine:
            return lambda _: True
        assert self.smallest
        consequence = consequence_of(start, self.smallest.written.scenario, self.reference)
        changed = consequence.changes if consequence else ()
        scene = scene_of(start, changed)
        return lambda episode: scene_of(episode, changed) == scene

    def why_not(self, found: ScenarioResult, incident: Incident) -> str:
        """With an engine, the whole phase is staged and played again just as it was."""
        if not incident.episodes:
            return _NOT_READ
        if self.engine is None:
            return _NOT_WRITTEN
        position, deeds, _ = incident.episodes[-1]
        plays = [
            Play(Acting(act.action), at, tuple(Planned(each, tried=True, step=at) for each in act.reactions))
            for at, (act, _) in enumerate(deeds)
        ]
        tally = replayed(position, plays, self.engine, self.catalog)
        if tally.sightings:
            is_unstaged = any(name.startswith(UNFINISHED) for name in tally.sightings)
            return _NOT_STAGED if is_unstaged and not shows(tally, sort_of(found)) else _NOT_WRITTEN
        return _NOT_STAGED if tally.skipped else ONLY_HISTORY

    def _on_engine(
        self, found: ScenarioResult, engine: Session
    ) -> Callable[[Episode, Written], GameDraft | None]:
        def trial(episode: Episode, written: Written) -> GameDraft | None:
            began = monotonic()
            result = failure(written.scenario, sort_of(found), engine, self.catalog)
            if engine.target and monotonic() - began >= engine.target.timeout:
                self._tries -= _TRIES_PER_HANG
            return GameDraft(written, result) if result else None

        return trial

    def _on_reference(
        self, writer: Writer, incident: Incident
    ) -> Callable[[Episode, Written], GameDraft | None]:
        """The action must come out as after all that led up to it, and by the same rules."""

        def consequence(episode: Episode, written: Written | None) -> Consequence | None:
            with suppress(Unsupported):
                return written and consequence_of(episode, written.scenario, self.reference)
            return None

        consequences = ((consequence(each, writer.write(each)), each) for each in reversed(incident.episodes))
        first, whole = next(((each, episode) for each, episode in consequences if each), (None, None))

        def trial(episode: Episode, written: Written) -> GameDraft | None:
            if whole is None:
                return None
            act, seated = episode.deeds[-1].act, [seat.faction for seat in episode.position.state.seats]
            is_whole = act.action == whole.deeds[-1].act.action and all(
                [*(each in act.reactions for each in incident.taken_up)]
                + [item.owner in seated for item in episode.items if item.owner]
            )
            return GameDraft(written) if is_whole and consequence(episode, written) == first else None

        return trial


def with_drafts(
    found: Sequence[ScenarioResult], folder: Path, engine: Session | None, catalog: Catalog
) -> list[ScenarioResult]:
    """Each disagreement gets a note that points to its draft, or says why it has none. Ctrl-C ends it."""
    results = list(found)
    with closing(Target().connect()) as client, suppress(KeyboardInterrupt), ALARM, interruptible():
        drafter = Drafter(Session(client), engine, catalog)
        for at, result in _disagreements(found):
            incident = incident_in(Path(result.file), result.line)
            if draft := drafter.draft(result, incident):
                stem = slug(f"{sort_of(result).claim} {sort_of(result).action}").replace("_", "-")
                note = f"Draft: {draft.kept(folder, stem).as_posix()}. {draft.remark}"
            else:
                note = drafter.why_not(result, incident)
            results[at] = replace(result, notes=(*result.notes, note))
    return results


def _disagreements(found: Sequence[ScenarioResult]) -> Iterator[tuple[int, ScenarioResult]]:
    """A record that came through a pipe cannot be read again."""
    for at, result in enumerate(found):
        is_wrong = result.outcome in FAULTS and not result.id.startswith(UNFINISHED)
        if is_wrong and Path(result.file).is_file():
            yield at, result
