"""The exit code of a run, decided once whatever the output format."""

from collections.abc import Collection, Iterable
from enum import IntEnum

from conformance.model.results import Outcome, ScenarioResult


class ExitCode(IntEnum):
    PASSED = 0
    FAILED = 1
    INCOMPLETE = 3


def exit_code(
    binding: Iterable[ScenarioResult], known: Collection[str] = (), *, stale: bool = False
) -> ExitCode:
    """`known` are the ids of scenarios that did as the baseline says."""
    outcomes = {result.outcome for result in binding if result.id not in known}
    if stale or Outcome.FAILED in outcomes:
        return ExitCode.FAILED
    return ExitCode.INCOMPLETE if outcomes - {Outcome.PASSED} else ExitCode.PASSED
