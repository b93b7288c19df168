"""What becomes of each lapse in the default run."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing
from enum import Enum
from itertools import chain
from random import Random
from statistics import fmean
from typing import NamedTuple

from benchmarks.covering.planning import listed_for
from benchmarks.forgetting import Rule
from benchmarks.mutation.lapses import witnesses
from benchmarks.mutation.lapses.circumstances import CIRCUMSTANCES
from benchmarks.mutation.lapses.lapse import Lapse, planted, watching
from conformance.execution.executor import execute
from conformance.execution.session import Session
from conformance.integrity.bench import lot
from conformance.loading.catalog import load_catalog
from conformance.model.claim import BINDS_FROM, Level, binds
from conformance.model.results import VARIED, Outcome, written_id
from conformance.model.scenario import Scenario
from conformance.running.workers import in_forks
from conformance.transports.target import Target
from conformance.variations.change import can_vary

_GAMES = 12
# A survivor is tried on the simple variations of so many scenarios that fail without its rule.
_SCENARIOS_A_RULE = 3
_REDRAWS = 1000


class Fate(Enum):
    WRITTEN = "killed by a written scenario"
    VARIED = "killed only by a variation"
    SURVIVED = "survived"
    HARMLESS = "changed no result"


class Verdict(NamedTuple):
    """`witness` is where it changes a result. `can_bind` is whether a claim of its rule binds at composed.

    A survivor's `remedy` is a fair variation that would kill it, if it were in the covering set.
    """

    lapse: Lapse
    can_bind: bool
    fate: Fate
    witness: str = ""
    remedy: str = ""


def try_lapses(rules: Sequence[Rule], written: Sequence[Scenario], seed: int, jobs: int) -> Iterator[Verdict]:
    judged = [each for each in written if each.binds_from]
    scenarios = [*judged, *(varied for each in judged for _, varied in listed_for(each))]
    suspects = _suspects(rules, scenarios, jobs)
    turns = witnesses.turns_of_games(rules, _GAMES, seed)
    by_id = {each.id: each for each in judged}

    def work(share: range) -> list[Verdict]:
        return [verdict for at in share for verdict in _verdicts(rules[at], suspects, turns, by_id)]

    for verdicts in in_forks(work, len(rules), jobs):
        yield from verdicts


def _suspects(rules: Sequence[Rule], scenarios: Sequence[Scenario], jobs: int) -> dict[Lapse, list[Scenario]]:
    """The scenarios in which each lapse could show. One that the reference fails could prove nothing."""

    def work(share: range) -> list[tuple[int, list[Lapse]]]:
        found = []
        with closing(Target().connect()) as client, watching(rules) as felt:
            session = Session(client)
            for at in share:
                felt.clear()
                if execute(scenarios[at], session).outcome is Outcome.PASSED:
                    found.append((at, [*felt]))
        return found

    suspects = defaultdict(list)
    for at, lapses in sorted(each for batch in in_forks(work, len(scenarios), jobs) for each in batch):
        for lapse in lapses:
            suspects[lapse].append(scenarios[at])
    return dict(suspects)


def _verdicts(
    rule: Rule,
    suspects: Mapping[Lapse, Sequence[Scenario]],
    turns: Mapping[Lapse, Sequence[witnesses.Turn]],
    written: Mapping[str, Scenario],
) -> Iterator[Verdict]:
    claims = load_catalog().claims
    can_bind = any(binds(BINDS_FROM[claims[name].authority], Level.COMPOSED) for name in rule.claims)
    verdicts, killers = [], set()
    for lapse in (Lapse(rule.name, each) for each in CIRCUMSTANCES):
        if killer := _first_to_fail(rule, lapse, suspects.get(lapse, ())):
            killers.add(written_id(killer.id))
            fate = Fate.VARIED if VARIED in killer.id else Fate.WRITTEN
            verdicts.append(Verdict(lapse, can_bind, fate if _counts(killer) else Fate.SURVIVED, killer.id))
        elif witnesses.changes_a_game(rule, lapse.circumstance, turns.get(lapse, ())):
            verdicts.append(Verdict(lapse, can_bind, Fate.SURVIVED, "a game of the bots"))
        else:
            verdicts.append(Verdict(lapse, can_bind, Fate.HARMLESS))
    alive = [each.lapse.circumstance for each in verdicts if each.fate in (Fate.SURVIVED, Fate.HARMLESS)]
    variable = (written[name] for name in killers if can_vary(written[name]))
    telling = sorted(variable, key=lambda each: (not _counts(each), lot(each.id)))
    found = witnesses.in_variations(rule, alive, telling[:_SCENARIOS_A_RULE])
    for verdict in verdicts:
        if witness := found.get(verdict.lapse.circumstance):
            remedy = witness if _counts(written[written_id(witness)]) else ""
            yield verdict._replace(fate=Fate.SURVIVED, witness=witness, remedy=remedy)
        else:
            yield verdict


def _counts(scenario: Scenario) -> bool:
    return binds(scenario.binds_from, Level.COMPOSED)


def _first_to_fail(rule: Rule, lapse: Lapse, scenarios: Sequence[Scenario]) -> Scenario | None:
    """Those that count come first, and of them the written ones. A turn to unsupported is no kill."""

    def rank(scenario: Scenario) -> tuple[object, ...]:
        is_foreign = {*rule.claims}.isdisjoint(scenario.claims)
        return not _counts(scenario), VARIED in scenario.id, is_foreign, lot(scenario.id)

    with closing(Target(timeout=5).connect()) as client, planted(rule, lapse.circumstance):
        session = Session(client)
        faults = (Outcome.FAILED, Outcome.ERROR)
        return next(
            (each for each in sorted(scenarios, key=rank) if execute(each, session).outcome in faults), None
        )


def rate_and_summary(verdicts: Sequence[Verdict]) -> tuple[float, str]:
    """The share that dies of those that change a result, and whose rule can bind."""
    harmful = [each for each in verdicts if each.fate is not Fate.HARMLESS]
    fates = Counter(each.fate for each in harmful if each.can_bind)
    total, killed = fates.total(), fates[Fate.WRITTEN] + fates[Fate.VARIED]
    rate, bare_rate = killed / (total or 1), fates[Fate.WRITTEN] / (total or 1)
    low, high = _interval([each for each in harmful if each.can_bind])
    return rate, (
        f"Of {len(verdicts):,} mutants of one rule in one circumstance, {len(harmful):,} change a result.\n"
        f"Set apart: {len(harmful) - total:,} whose rule has no claim that binds at composed.\n"
        f"Killed at composed: {killed:,} of {total:,}, or {rate:.1%} "
        f"(95% interval {low:.1%} to {high:.1%}).\n"
        f"Without variations: {fates[Fate.WRITTEN]:,}, or {bare_rate:.1%}."
    )


def _interval(verdicts: Sequence[Verdict]) -> tuple[float, float]:
    """By the bootstrap. The mutants of one rule tend to share a fate, so whole rules are drawn again."""
    by_rule = defaultdict(list)
    for each in verdicts:
        by_rule[each.lapse.rule].append(each.fate is not Fate.SURVIVED)
    rules, chance = list(by_rule.values()) or [[False]], Random(0)
    rates = sorted(fmean(chain(*chance.choices(rules, k=len(rules)))) for _ in range(_REDRAWS))
    return rates[_REDRAWS // 40], rates[-1 - _REDRAWS // 40]
