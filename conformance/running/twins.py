"""A rejection's legal twins. An engine that refuses them too has not shown that it knows the rule."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import partial
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from conformance.findings.unproven import unproven
from conformance.game import Card, Faction
from conformance.loading.cache import cached
from conformance.loading.suite import FEATURES
from conformance.model.claim import Level, binds
from conformance.model.results import Outcome, ScenarioResult
from conformance.model.scenario import Acting, Answering, Play, Ruling, Scenario, refuses
from conformance.protocol import Power, Verdict, kind_of

_MOST = 3
_WORTH_KEEPING = 1000
_CARD = " (a card)"
_KINDS_OF_GAME = ("module:", "option:")


class _Attempt(Struct, frozen=True):
    """One play of a scenario. Its `parts` are such as "weapon", and its `details` such as "Lasgun".

    `game` has the modules and options that it needs.
    """

    scenario: Scenario
    parts: frozenset[str]
    details: frozenset[str]
    game: frozenset[str]


def with_twins(results: Sequence[ScenarioResult], scenarios: Collection[Scenario]) -> list[ScenarioResult]:
    """The results, with each rejection's twins and whether its pass is unproven."""
    judged = {result.id for result in results if result.outcome is not Outcome.UNSUPPORTED}
    twins = _twins_of_judged(judged, scenarios)
    actions = {each.id: _action(each.plays[-1]) for each in scenarios if each.id in twins}
    paired = [
        replace(each, twins=twins[each.id], twin_action=actions[each.id]) if twins.get(each.id) else each
        for each in results
    ]
    doubtful = unproven(paired)
    return [replace(each, unproven=True) if each.id in doubtful else each for each in paired]


def _twins_of_judged(judged: set[str], scenarios: Collection[Scenario]) -> dict[str, tuple[str, ...]]:
    if len(judged) < _WORTH_KEEPING or not all(each.shipped for each in scenarios):
        return twins_of([each for each in scenarios if each.id in judged], scenarios)
    ids, search = " ".join(each.id for each in scenarios), partial(twins_of, scenarios, scenarios)
    kept = cached("twins", ids, search, reads=[FEATURES, Path(__file__)])
    return {name: twins for name, twins in kept.items() if name in judged}


def twins_of(scenarios: Iterable[Scenario], among: Iterable[Scenario]) -> dict[str, tuple[str, ...]]:
    """The twins of those scenarios that end in a rejection, by id."""
    rejections = [_attempt(each, each.plays[-1]) for each in scenarios if _is_rejection(each)]
    legal: dict[tuple[str, str], dict[frozenset[str], list[_Attempt]]] = defaultdict(
        lambda: defaultdict(list)
    )
    kinds = {_kind(each.scenario, each.scenario.plays[-1]) for each in rejections}
    for scenario in among if rejections else ():
        for play in () if scenario.negative else scenario.plays:
            if not play.implicit and (kind := _kind(scenario, play)) in kinds and _is_legal(play):
                attempt = _attempt(scenario, play)
                legal[kind][attempt.parts].append(attempt)
    return {
        each.scenario.id: _nearest(each, legal[_kind(each.scenario, each.scenario.plays[-1])])
        for each in rejections
    }


def _is_rejection(scenario: Scenario) -> bool:
    last = scenario.plays[-1]
    refused = any(map(refuses, last.expect.results)) or any(plan.tried for plan in last.planned)
    return scenario.binds_from is not None and refused


def _is_legal(play: Play) -> bool:
    rulings = [effect for result in play.expect.results for effect in result if isinstance(effect, Ruling)]
    accepted = all(ruling.verdicts == (Verdict.ACCEPTED,) for ruling in rulings)
    return accepted and not any(plan.tried for plan in play.planned)


def _nearest(rejection: _Attempt, legal: dict[frozenset[str], list[_Attempt]]) -> tuple[str, ...]:
    """The engine may refuse any one part outright. So a twin has all that it can, and no card besides."""
    ours = rejection.scenario
    tiers: dict[tuple[int, int], list[_Attempt]] = defaultdict(list)
    for parts, attempts in legal.items():
        cards = sum(part.endswith(_CARD) for part in parts - rejection.parts)
        tiers[len(rejection.parts - parts), cards] += attempts
    fit = ([each for each in tiers[tier] if _may_judge(each.scenario, ours)] for tier in sorted(tiers))
    candidates = next(filter(None, fit), [])
    claims, words = set(ours.claims), {step.text for step in ours.steps}
    candidates = [each for each in candidates if not claims.isdisjoint(each.scenario.claims)] or candidates

    def distance(other: _Attempt) -> tuple[int, ...]:
        return (
            not other.game <= rejection.game,
            len(rejection.details - other.details),
            len(other.parts - rejection.parts),
        )

    distances = list(map(distance, candidates))
    least = min(distances, default=())
    nearest = {
        each.scenario.id: each.scenario
        for each, far in zip(candidates, distances, strict=True)
        if far == least
    }
    ranked = sorted(nearest, key=lambda name: (len(words ^ {s.text for s in nearest[name].steps}), name))
    return tuple(ranked[:_MOST])


def _may_judge(twin: Scenario, rejection: Scenario) -> bool:
    """Neither another reading of an open rule nor a user's own file casts doubt on a firmer scenario."""
    firm = binds(twin.binds_from, rejection.binds_from or Level.STRICT)
    return firm and (twin.shipped or not rejection.shipped)


def _kind(scenario: Scenario, play: Play) -> tuple[str, str]:
    return scenario.position.mode, _action(play) or type(play.deed).__name__


def _action(play: Play) -> str:
    return kind_of(play.deed.action) if isinstance(play.deed, Acting) else ""


def _attempt(scenario: Scenario, play: Play) -> _Attempt:
    deed = play.deed
    reactions = [plan.reaction for plan in play.planned]
    reactions += [deed.reaction] if isinstance(deed, Answering) and deed.reaction else []
    parts = {kind_of(reaction) for reaction in reactions}
    details = set()
    for message in (*reactions, *([deed.action] if isinstance(deed, Acting) else ())):
        for name, value in _fields(message):
            if isinstance(value, Faction | Card):
                details.add(f"{name} {value}")
            if isinstance(value, Card):
                parts.add(f"{kind_of(message)} {name}{_CARD}")
            elif not isinstance(value, Faction):
                parts.add(f"{kind_of(message)} {value if isinstance(value, Power) else name}")
    game = (need for need in scenario.needs if need.startswith(_KINDS_OF_GAME))
    return _Attempt(scenario, frozenset(parts), frozenset(details), frozenset(game))


def _fields(value: object, name: str = "") -> Iterator[tuple[str, object]]:
    """The fields in use, however deep, such as a plan's weapon or a shipment's elites."""
    if isinstance(value, Struct):
        for field in value.__struct_fields__:
            yield from _fields(getattr(value, field), field)
    elif isinstance(value, tuple):
        for each in value:
            yield from _fields(each, name)
    elif value:
        yield name, value
