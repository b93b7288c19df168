"""Turning groups of failures into findings: each with an id, an example and its place in the order."""

from collections import Counter
from collections.abc import Mapping, Sequence
from hashlib import sha256

from conformance.findings.evidence import Evidence
from conformance.findings.grouping import BASIC_GAME, Group, group
from conformance.findings.titles import BASIC_GAME_TITLE, title
from conformance.model.claim import Authority, Level, binds
from conformance.model.results import REPLAY, ClaimResult, Finding, Harm, ScenarioResult, Symptom
from conformance.model.status import Status

_RANK = {harm: rank for rank, harm in enumerate(Harm)}
_BY_SYMPTOM = {
    Symptom.CRASH: Harm.CRASH,
    Symptom.STAGING: Harm.CRASH,
    Symptom.NOT_CONSERVED: Harm.NOT_CONSERVED,
}
_BY_LEVEL: dict[Level | None, Harm] = {Level.PUBLISHED: Harm.PUBLISHED, Level.COMPOSED: Harm.COMPOSED}


def ranked(
    scenarios: Sequence[ScenarioResult], claims: Sequence[ClaimResult], level: Level
) -> tuple[Finding, ...]:
    by_id = {claim.id: claim for claim in claims}
    found = (_finding(each, by_id, level) for each in group(scenarios))
    return tuple(
        sorted(found, key=lambda each: (_RANK[each.harm], -len(each.claims), -len(each.scenarios), each.id))
    )


def _finding(found: Group, claims: Mapping[str, ClaimResult], level: Level) -> Finding:
    members = found.members
    example = min(
        members,
        key=lambda each: (
            _RANK[_harm(each, claims)],
            each.subject != found.claim,
            each.symptom != found.manner,
            _size(each),
        ),
    )
    harm = _harm(example, claims)
    tested = Counter(claim for each in members for claim in each.scenario.claims)
    first = [claim for claim in (found.claim, example.subject) if claim in tested][:1]
    ordered = tuple(dict.fromkeys([*first, *sorted(tested, key=lambda claim: (-tested[claim], claim))]))
    if harm is Harm.CRASH:
        status = Status.ERROR
    else:
        status = (
            Status.FAILED
            if any(binds(each.scenario.binds_from, level) for each in members)
            else Status.DIFFERS
        )
    known = [each.scenario.known for each in (example, *members) if each.scenario.known]
    return Finding(
        id=_id(found),
        title=BASIC_GAME_TITLE if found.manner == BASIC_GAME else title(example, members, harm, claims),
        status=status,
        harm=harm,
        symptom=example.symptom,
        area=claims[ordered[0]].area if ordered and ordered[0] in claims else None,
        claims=ordered,
        example=example.scenario.id,
        scenarios=tuple(sorted(each.scenario.id for each in members)),
        reason="\n".join(dict.fromkeys(each.reason for each in known if each.reason)),
        players_can_reach=_reach(members),
    )


def _reach(members: Sequence[Evidence]) -> bool | None:
    """Players reach a finding by any one of its scenarios, and are kept from it only by all."""
    said = {each.scenario.known.players_can_reach if each.scenario.known else None for each in members}
    return True if True in said else None if None in said else False


def _id(found: Group) -> str:
    """It holds nothing of which scenarios were run: only a claim and a symptom, a mode or a crash's words."""
    if found.claim:
        return f"{found.claim}/{found.manner}"
    if found.manner == BASIC_GAME:
        return BASIC_GAME
    return f"{found.members[0].symptom}/{sha256(found.manner.encode(errors='replace')).hexdigest()[:8]}"


def _harm(evidence: Evidence, claims: Mapping[str, ClaimResult]) -> Harm:
    if harm := _BY_SYMPTOM.get(evidence.symptom) or _BY_LEVEL.get(evidence.scenario.binds_from):
        return harm
    authorities = {claims[name].authority for name in evidence.named if name in claims}
    is_reading = Authority.INTERPRETATION in authorities or Authority.INTEGRITY not in authorities
    return Harm.INTERPRETATION if is_reading else Harm.INTEGRITY


def _size(evidence: Evidence) -> tuple[bool, int, int, int, int, str]:
    """A replay is one step long, but stands for many scenarios. The surest rule makes the plainest case."""
    scenario = evidence.scenario
    steps = sum(1 + len(step.table) for step in scenario.steps)
    return (
        scenario.id.startswith(REPLAY),
        len(evidence.problem.circumstances),
        (*Level, None).index(scenario.binds_from),
        len(evidence.named),
        steps,
        scenario.id,
    )
