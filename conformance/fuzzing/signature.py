"""Telling a new disagreement from one that is already reported."""

import re
from typing import NamedTuple

from conformance.model.claim import Level, weakest
from conformance.model.ledger import KINDS, Kind
from conformance.model.results import Outcome, ScenarioResult
from conformance.model.scenario import Acting, Scenario
from conformance.protocol import kind_of

_FIELD = re.compile(r"\{\w+\}")
# The wordiest first, since "{counters} in {place}" fits many an item.
_WORDINGS = [
    (kind, re.compile(_FIELD.sub(".*", facts.words)))
    for kind, facts in sorted(KINDS.items(), key=lambda entry: -len(_FIELD.sub("", entry[1].words)))
]


class Symptom(NamedTuple):
    """How an engine went wrong, with no name or number in it, so that it stays the same as a case shrinks."""

    outcome: Outcome
    action: str
    complaint: str
    items: frozenset[Kind]


class Signature(NamedTuple):
    symptom: Symptom
    claims: frozenset[str]
    binds_from: Level | None

    def covers(self, other: "Signature") -> bool:
        """Whether the other is this one again, perhaps with more going on. A weaker one hides no stronger."""
        return self.claims <= other.claims and other.symptom == self.symptom and self.binds_like(other)

    def binds_like(self, other: "Signature") -> bool:
        """Whether it fails a run at every level at which the other does."""
        return weakest([self.binds_from, other.binds_from]) == other.binds_from


def signature_of(scenario: Scenario, result: ScenarioResult) -> Signature:
    assert result.finding
    step = result.finding.step
    deeds = [play.deed for play in scenario.plays if step is not None and play.step <= step]
    action = kind_of(deeds[-1].action) if deeds and isinstance(deeds[-1], Acting) else "stage"
    items = frozenset(
        next(kind for kind, wording in _WORDINGS if wording.fullmatch(mismatch.item))
        for mismatch in result.finding.mismatches
        if any(wording.fullmatch(mismatch.item) for _, wording in _WORDINGS)
    )
    if result.outcome is Outcome.ERROR:  # A crash is about no claim, and its words are the engine's.
        return Signature(Symptom(result.outcome, action, "", items), frozenset(), result.binds_from)
    complaint = "" if items else re.split(r"[.(]", result.finding.message)[0]
    symptom = Symptom(result.outcome, action, complaint, items)
    return Signature(symptom, frozenset(result.claims), result.binds_from)
