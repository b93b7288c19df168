"""A check and the scenarios that it replays, as one case of a run.

Which replays there are depends on the scenarios alone, never on the engine.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from conformance.comparison.differences import state_differences
from conformance.execution.cases import Case
from conformance.execution.judgement import Judgement, RuleBroken, judge
from conformance.execution.session import Session
from conformance.game import Book
from conformance.integrity.bench import Bench
from conformance.integrity.checks import CHECKS, Check
from conformance.integrity.recording import Unplayable, record
from conformance.integrity.sampling import Representatives, SourceGroup
from conformance.loading.cache import PACKAGE, cached
from conformance.loading.catalog import load_catalog
from conformance.loading.tags import CLAIM, STEPWISE
from conformance.model.claim import Authority, Level
from conformance.model.results import NOT_RUN, REPLAY, Outcome, Problem, ScenarioResult, Step
from conformance.model.scenario import Scenario
from conformance.model.scope import PUBLISHERS_RULES, is_scope
from conformance.plain_text import count
from conformance.protocol import Method
from conformance.transports.client import EngineError

_CATALOG = "catalog/claims/base/integrity.yaml"
# A toss of a coin comes out the same this many times about once in a million.
_STEADY_RUNS = 20


def replays_of(
    scenarios: Iterable[Scenario],
    *,
    exhaustive: bool = False,
    wanted: Callable[[Sequence[str]], bool] = bool,
    are_the_suite: bool = False,
) -> list[Case]:
    """Those whose tags are `wanted`. An unresolved scenario is no source: a right engine need not play it.

    If the scenarios `are_the_suite`, whole and as it is shipped, the search for sources is made only once.
    """
    sources = [scenario for scenario in scenarios if scenario.binds_from is not None]
    checks = [check for check in CHECKS if wanted(_tags(check))]
    by_file, sampled = _groups(sources, sampled=False), _groups(sources, sampled=True)
    groups = {check.name: by_file if check.sample is None else sampled for check in checks}

    def search() -> dict[str, dict[str, Book]]:
        return {check.name: _first_books(check, groups[check.name]) for check in checks}

    if are_the_suite and checks:
        origin = " ".join(source.id for source in sources)
        books = cached(f"replays {' '.join(groups)}", origin, search, reads=[PACKAGE])
    else:
        books = search()
    chosen = Representatives([source for source in sources if source.shipped])
    return [
        _case(
            Replay(check, groups[check.name][name], exhaustive, chosen), f"{REPLAY}{check.name}{name}", book
        )
        for check in checks
        for name, book in books[check.name].items()
    ]


def _first_books(check: Check, groups: dict[str, SourceGroup]) -> dict[str, Book]:
    """For each group that has anything to replay, the first book with which it does."""
    books = {}
    for name, group in groups.items():
        by_book = (each for book in Book for each in group.sources if each.book is book)
        if first := next(filter(check.applies, by_book), None):
            books[name] = first.book
    return books


def _groups(sources: Sequence[Scenario], *, sampled: bool) -> dict[str, SourceGroup]:
    """By the end of their replay's id.

    A sample is drawn from the whole shipped suite, and from each of a user's files.
    """
    groups: dict[str, list[Scenario]] = {}
    for source in sources:
        folder, _, rest = source.id.partition("/")
        if not source.shipped:
            name = f"/{folder}"
        else:
            name = "" if sampled else f"/{folder}/{rest.partition('/')[0]}"
        groups.setdefault(name, []).append(source)
    return {name: SourceGroup(members) for name, members in groups.items()}


def _case(replay: "Replay", name: str, book: Book) -> Case:
    check, first = replay.check, replay.group.sources[0]
    of_one_file = check.sample is None or not first.shipped
    unrun = ScenarioResult(
        id=name,
        claims=check.claims,
        outcome=Outcome.ERROR,
        binds_from=Level.STRICT,
        name=check.title,
        file=first.file if of_one_file else _CATALOG,
        line=1,
        shipped=first.shipped,
        steps=(Step("Then", check.title[0].lower() + check.title[1:], 1),),
        finding=NOT_RUN,
        book=book,
    )
    return Case(unrun, _tags(check), replay.needs, replay.judge)


def _tags(check: Check) -> tuple[str, ...]:
    """Saves and views are checked at every decision too, where an engine has decisions."""
    stepwise = [STEPWISE] if {Method.STEPWISE, Method.SAVES, Method.VIEWS} & {*check.methods} else []
    return (*(CLAIM + claim for claim in check.claims), f"@{Authority.INTEGRITY}", *stepwise)


class Replay(NamedTuple):
    check: Check
    group: SourceGroup
    exhaustive: bool
    representatives: Representatives

    @property
    def needs(self) -> tuple[str, ...]:
        methods = (f"method:{method}" for method in self.check.methods)
        parts = (f"part:{part}" for part in self.check.parts)
        departs = any(load_catalog().claims[claim].landsraad_differs for claim in self.check.claims)
        return (*methods, *parts, *([PUBLISHERS_RULES] if departs else []))

    def judge(self, session: Session) -> Judgement:
        return judge(session, (), lambda: self._judge(session))

    def _judge(self, session: Session) -> Judgement:
        if session.missing(self.needs):
            return Judgement(Outcome.UNSUPPORTED, missing=self._missing(session))
        check = self.check
        left, chosen = self._sample(session)
        checked = replayed = 0
        with Bench(session, exhaustive=self.exhaustive) as bench:
            for source in self.group.in_drawn_order:
                always = check.always(source) or source.id in chosen
                due = (left or always) and not session.missing(source.needs) and check.applies(source)
                if due and (done := _replay(check, bench, source)):
                    checked, replayed, left = checked + done, replayed + 1, left - (not always)
        if not checked and (missing := self._missing(session)):
            return Judgement(Outcome.UNSUPPORTED, missing=missing)
        if not checked:
            return Judgement(Outcome.UNSUPPORTED, Problem("The engine's play left nothing to check."))
        return Judgement(
            Outcome.PASSED, notes=(f"{count(checked, check.unit)} in {count(replayed, 'scenario')}.",)
        )

    def _sample(self, session: Session) -> tuple[int, frozenset[str]]:
        """How many sources are drawn by lot, and the ids of those that are taken besides."""
        if self.exhaustive or not (self.check.sample or self.group.sources[0].shipped):
            return len(self.group.sources), frozenset()
        if self.check.sample:
            return self.check.sample, frozenset()
        chosen = self.representatives.on(session)
        return int(chosen.isdisjoint(source.id for source in self.group.sources)), chosen

    def _missing(self, session: Session) -> tuple[str, ...]:
        """Nothing if a source can be played. It is outside the engine's scope only if all of them are."""
        gaps = []
        for source in filter(self.check.applies, self.group.sources):
            gaps.append(session.missing(source.needs))
            if not gaps[-1]:
                break
        least = min(gaps, key=lambda gap: (any(map(is_scope, gap)), len(gap)))
        return tuple(sorted({*least, *session.missing(self.needs)}))


def _replay(check: Check, bench: Bench, source: Scenario) -> int:
    place = f"Replaying {source.id} ({source.file}:{source.line})."
    try:
        return check.run(bench, source)
    except Unplayable:
        return 0
    except RuleBroken as broken:
        if not _is_steady(bench, source):
            return 0
        raise RuleBroken(f"{broken.finding.message} {place}", 0, broken.finding.mismatches) from None
    except EngineError as error:
        raise EngineError(f"{error.message} {place}", error.stderr, lost=error.lost) from None


def _is_steady(bench: Bench, source: Scenario) -> bool:
    """Whether undisturbed runs agree. Where an engine ignores the seed, a difference proves nothing."""
    session = bench.session
    try:
        first, *others = (record(session, source, stepwise=False) for _ in range(_STEADY_RUNS))
    except Unplayable:
        return True
    return not any(
        state_differences(one.reply.state, other.reply.state, session.parts)
        for again in others
        for one, other in zip(first, again, strict=False)
    )
