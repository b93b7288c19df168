"""From a script to the scenarios that it stands for."""

import re
from collections.abc import Mapping, Sequence

import msgspec

from conformance.game import Mode
from conformance.loading.catalog import Catalog
from conformance.loading.script import Line, Script
from conformance.loading.source import SourceFile, slug
from conformance.loading.tags import CLAIM, NEGATIVE, STEPWISE, Tags, read_tags
from conformance.model.capabilities import needs_of
from conformance.model.claim import BINDS_FROM, Authority, Level, weakest
from conformance.model.errors import InputError, did_you_mean
from conformance.model.positions import impossibility
from conformance.model.reliance import relied_on
from conformance.model.scenario import Change, Fact, Play, Scenario, refuses
from conformance.model.scope import PUBLISHERS_RULES
from conformance.protocol import Method, Position
from conformance.releases import load_release, recorded_versions
from conformance.steps.draft import Draft
from conformance.steps.plain_form import plain
from conformance.steps.reader import add_step
from conformance.steps.schedule import Schedule
from conformance.steps.vocabulary import Role

_NAMED_POSITION = re.compile(r'(?:the )?position "(.+)"', re.IGNORECASE)


class Compiler:
    """Compiles the scripts of one file. `positions` are the named ones that it can use."""

    def __init__(self, source: SourceFile, catalog: Catalog, positions: Mapping[str, Sequence[str]]) -> None:
        self._source = source
        self._catalog = catalog
        self._names = tuple(positions)
        self._positions = {plain(name): steps for name, steps in positions.items()}
        # Many scenarios of a file start alike. They share one position, which is checked and stored once.
        self._possible: dict[bytes, Position] = {}

    def compile(self, script: Script) -> list[Scenario]:
        try:
            tags = read_tags(script.tags, self._catalog)
            if not slug(script.name):
                raise InputError("The scenario needs a name, from which it gets its id.")
            if not any(line.role is Role.THEN for line in script.lines):
                raise InputError("The scenario has no Then, and so checks nothing.")
            basic = self._draft(script.lines, Mode.BASIC)
            drafts = [basic, self._draft(script.lines, Mode.ADVANCED)] if basic.any_mode else [basic]
            return [self._scenario(script, tags, draft) for draft in drafts]
        except InputError as error:
            raise InputError(error.message, self._source.path, error.line or script.line) from error

    def _draft(self, lines: Sequence[Line], mode: Mode) -> Draft:
        draft = Draft(mode)
        for index, line in enumerate(lines):
            draft.step, draft.table = index, line.step.table
            try:
                if named := _NAMED_POSITION.fullmatch(line.step.text):
                    self._add_position(draft, named[1])
                else:
                    add_step(draft, line.role, line.step.text)
            except InputError as error:
                raise InputError(error.message, line=line.step.line) from error
        return draft

    def _add_position(self, draft: Draft, name: str) -> None:
        steps = self._positions.get(plain(name))
        if steps is None:
            raise InputError(f'Unknown position "{name}".{did_you_mean(name, self._names)}')
        for text in steps:
            try:
                add_step(draft, Role.GIVEN, text)
            except InputError as error:
                raise InputError(f'In the position "{name}": {error.message}') from error

    def _position(self, script: Script, draft: Draft) -> Position:
        position = draft.setting.position()
        key = msgspec.msgpack.encode(position)
        if key in self._possible:
            return self._possible[key]
        if reason := impossibility(position):
            for length, line in enumerate(script.lines, 1):
                started = self._draft(script.lines[:length], draft.mode).started
                if started and impossibility(started.position()) == reason:
                    raise InputError(f"This position is impossible. {reason}", line=line.step.line)
        self._possible[key] = position
        return position

    def _was_right(self, claims: Sequence[str], recorded: bool) -> bool:
        """A user's file goes on loading when a claim of it is settled, or is opened again."""
        releases = map(load_release, () if self._source.shipped else recorded_versions())
        return any(
            (Authority.UNRESOLVED in map(release.claims.get, claims)) == recorded
            for release in releases
            if release.claims.keys() >= set(claims)
        )

    def _scenario(self, script: Script, tags: Tags, draft: Draft) -> Scenario:
        position = self._position(script, draft)
        plays = _plays(script, draft, position)
        named = (*tags.claims, *tags.rests_on)
        authorities = [self._catalog.claims[claim].authority for claim in named]
        recorded = plays[-1].expect.recorded
        if (Authority.UNRESOLVED in authorities) != recorded and not self._was_right(named, recorded):
            raise InputError(
                'A scenario ends in "the result is recorded" if, and only if, a claim is unresolved.'
            )
        needs = needs_of(position, plays)
        levels = [BINDS_FROM[authority] for authority in authorities]
        levels += [None] if recorded else []
        if tags.claims and any(need.startswith("method:") for need in needs):
            levels.append(Level.STRICT)
        binds_from = weakest(levels)
        implied = [claim for claim in self._implied(plays, binds_from) if claim not in named]
        if any(self._catalog.claims[claim].landsraad_differs for claim in (*named, *implied)):
            needs = tuple(sorted((*needs, PUBLISHERS_RULES)))
        negative = _is_negative(plays[-1])
        derived = {
            f"@{position.mode.lower()}": True,
            **{f"@{authority}": True for authority in authorities},
            NEGATIVE: negative,
            STEPWISE: f"method:{Method.STEPWISE}" in needs,
        }
        variant = [slug(" ".join(script.values)) or "blank"] if script.values else []
        variant += [position.mode.lower()] if draft.any_mode else []
        shown = [*filter(None, script.values), *([position.mode] if draft.any_mode else [])]
        return Scenario(
            id="/".join([self._source.prefix, slug(script.name), *variant]),
            name=f"{script.name} ({', '.join(shown)})" if shown else script.name,
            file=self._source.file,
            line=script.line,
            shipped=self._source.shipped,
            claims=tags.claims,
            tags=(*(CLAIM + claim for claim in tags.claims), *tags.labels, *filter(derived.get, derived)),
            aliases=tuple("/".join([alias, *variant]) for alias in tags.aliases),
            binds_from=binds_from,
            negative=negative,
            needs=needs,
            steps=tuple(line.step for line in script.lines),
            position=position,
            plays=plays,
            rests_on=(*tags.rests_on, *implied),
        )

    def _implied(self, plays: Sequence[Play], binds_from: Level | None) -> list[str]:
        """Only a tag lowers a scenario's binding, so a weaker claim is left for `trace --check` to find."""
        claims = filter(None, map(self._catalog.claims.get, relied_on(plays)))
        return [
            claim.id for claim in claims if weakest([BINDS_FROM[claim.authority], binds_from]) is binds_from
        ]


def _plays(script: Script, draft: Draft, position: Position) -> tuple[Play, ...]:
    lines = [line.step.line for line in script.lines]
    if draft.planned:
        raise InputError("No action follows this planned reaction.", line=lines[draft.planned[0].step])
    last = draft.intent
    if not any(line.role is Role.THEN for line in script.lines[last.step :]):
        raise InputError("No Then follows the last action.", line=lines[last.step])
    schedule = Schedule(position)
    for intent in draft.intents:
        try:
            schedule.add(intent)
            if intent is last:
                schedule.end()
        except InputError as error:
            raise InputError(error.message, line=lines[intent.step]) from error
    return tuple(schedule.plays)


def _is_negative(last: Play) -> bool:
    """Whether the last play ends in a refusal, or expects only that things are absent."""
    if any(map(refuses, last.expect.results)):
        return True
    effects = last.expect.named
    happens = any((isinstance(e, Change) and e.by) or (isinstance(e, Fact) and e.value) for e in effects)
    return not (happens or last.expect.awaits or last.expect.recorded)
