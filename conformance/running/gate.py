"""What a run comes to, under its level and its baseline."""

from pathlib import Path
from typing import NamedTuple

from conformance.files import require_writable
from conformance.model.capabilities import declared
from conformance.model.claim import Level, binds
from conformance.model.errors import InputError
from conformance.model.results import Outcome
from conformance.running.baseline import Baseline, Comparison, compare, read_baseline, updated, write_baseline
from conformance.running.exit_code import ExitCode, exit_code
from conformance.running.lineup import Lineup
from conformance.running.runner import INTERRUPTED, Run


class Conclusion(NamedTuple):
    """`known` has the reason for each scenario that did as the baseline says; `remarks` are on that file."""

    code: ExitCode
    known: dict[str, str]
    remarks: list[str]


class Gate:
    """It is made before the run, so that a faulty baseline wastes none."""

    def __init__(self, level: Level, path: Path | None, *, update: bool) -> None:
        if update:
            if path is None:
                raise InputError("--update-baseline needs --baseline FILE.")
            require_writable(path.parent)
        self._level = level
        self._path = path
        self._update = update
        self._listed = read_baseline(path) if path and (path.exists() or not update) else None

    def conclude(self, run: Run, lineup: Lineup) -> Conclusion:
        binding = {result.id: result for result in run.results if binds(result.binds_from, self._level)}
        (known, stale), remarks = self._compare(run, lineup, set(binding))
        if stale:
            heading = "The baseline is out of date; --update-baseline mends it."
            remarks = [heading, *(f"  {entry}" for entry in stale), *remarks]
        code = exit_code(binding.values(), known, stale=bool(stale))
        # Even where nothing binding is amiss, a run that was cut off or that judged nothing is no pass.
        judged = any(result.outcome is not Outcome.ERROR or result.id in known for result in run.results)
        if code is ExitCode.PASSED and (run.stopped == INTERRUPTED or not (run.engine and judged)):
            code = ExitCode.INCOMPLETE
        return Conclusion(code, known, remarks)

    def _compare(self, run: Run, lineup: Lineup, binding: set[str]) -> tuple[Comparison, list[str]]:
        if self._path is None:
            return Comparison({}, []), []
        baseline, ids, remarks = self._listed or Baseline(), lineup.suite_ids(), []
        has = declared(run.engine.capabilities) if run.engine else frozenset()
        if self._update and (run.stopped or not run.engine):
            remarks.append(f"Left {self._path} as it was, since the run is incomplete.")
        elif self._update:
            baseline = updated(baseline, run.results, binding, ids, has)
            if baseline == self._listed:  # Writing would drop its comments for nothing.
                remarks.append(f"{self._path} is up to date.")
            else:
                write_baseline(baseline, self._path)
                remarks.append(f"Wrote {self._path}.")
        needed = {need for trial in lineup.trials if trial.id in binding for need in trial.needs}
        return compare(baseline, run.results, binding, ids, needed & has), remarks
