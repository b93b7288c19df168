"""Compiled scenarios written back as plain Gherkin, which leaves pytest-bdd nothing to misread.

Each is named by its id, so no two share a name, and none has a tag, so none is skipped.
"""

from collections.abc import Iterable, Iterator

from conformance.model.results import ScenarioResult


def as_feature(scenarios: Iterable[ScenarioResult]) -> str:
    return "\n".join(["Feature: Dune conformance", *(line for one in scenarios for line in _lines(one)), ""])


def _lines(scenario: ScenarioResult) -> Iterator[str]:
    yield f"  Scenario: {scenario.id}"
    for index, step in enumerate(scenario.steps):
        known = step.keyword in ("When", "Then") or (index and step.keyword in ("And", "But"))
        yield f"    {step.keyword if known else 'Given' if not index else 'And'} {step.text}"
