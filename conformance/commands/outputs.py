"""The options and the ending that `run`, `referee` and `play` share: a baseline, reports and an exit code."""

from collections.abc import Callable, Sequence
from contextlib import ExitStack, nullcontext
from functools import partial, wraps
from pathlib import Path
from typing import Any, NamedTuple, NoReturn

import click

from conformance.files import require_writable
from conformance.model.errors import InputError
from conformance.model.results import Results
from conformance.reporting import terminal
from conformance.reporting.annotations import annotate
from conformance.reporting.conclusions import concluded, with_findings
from conformance.reporting.rerun import rerun_command
from conformance.running.case_list import Cases
from conformance.running.gate import Gate
from conformance.running.interrupts import uninterrupted
from conformance.running.runner import Run

Command = Callable[..., Any]


class Judged(NamedTuple):
    run: Run
    results: Results


class Outputs:
    """It is made before the engine is judged, so that a faulty baseline or folder wastes no time."""

    def __init__(
        self, out: Path | None, compress: bool, baseline: Path | None, update_baseline: bool, verbose: bool
    ) -> None:
        self._gate = Gate(baseline, update=update_baseline)
        if out:
            require_writable(out)
        elif compress:
            raise InputError("--compress needs --out DIR, the folder to write results.json.gz into.")
        self.out = out
        self._compress = compress
        self._verbose = verbose

    def deliver(
        self,
        select: Callable[[], Cases],
        judge: Callable[[Cases], Judged],
        has_begun: Callable[[], bool],
        engine_arguments: Sequence[str] = (),
    ) -> NoReturn:
        """Bad input leaves an earlier run's reports as they were, unless the judging `has_begun`."""
        out = self.out
        if out:
            from conformance.reporting import formats  # Its templates are slow to import.
        with ExitStack() as keeping:
            with formats.vacated(out, has_begun) if out else nullcontext():
                cases = select()
                keeping.enter_context(uninterrupted())
                run, results = judge(cases)
            remarks: list[str] = []
            try:
                try:
                    code, results, notes = self._gate.conclude(run, results, cases)
                finally:  # The baseline may lead to a faulty scenario file that the run did not read.
                    results = concluded(results) if out else with_findings(results)
                    if out:
                        formats.write_all(results, out, compress=self._compress)
                self._gate.save()
                remarks = [*notes, *([f"Wrote the results and {out / 'report.html'}."] if out else [])]
            finally:  # A file that cannot be written must not cost the results.
                keeping.close()
                rerun = partial(rerun_command, results.selection, engine_arguments=engine_arguments)
                terminal.show(results, rerun, [run.stopped, *remarks], verbose=self._verbose)
        annotate(results)
        click.get_current_context().exit(code)


def output_options(
    out_help: str = "Write results.json, report.html and the other reports into this folder.",
    default_out: str | None = None,
) -> Callable[[Command], Command]:
    """Add the options to a command, which gets them as one argument, `outputs`."""
    options = (
        click.option(
            "--out",
            metavar="DIR",
            type=click.Path(file_okay=False, path_type=Path),
            default=default_out,
            show_default=True,
            help=out_help,
        ),
        click.option("--compress", is_flag=True, help="Write results.json.gz in place of results.json."),
        click.option(
            "--baseline",
            metavar="FILE",
            type=click.Path(dir_okay=False, path_type=Path),
            help="Read the engine's known faults from this file, so that they do not fail the run.",
        ),
        click.option(
            "--update-baseline", is_flag=True, help="Record what does not pass now in the --baseline file."
        ),
        click.option("--verbose", "-v", is_flag=True, help="Show every finding and every list in full."),
    )

    def decorate(function: Command) -> Command:
        @wraps(function)
        def with_outputs(*arguments: Any, **given: Any) -> Any:
            names = ("out", "compress", "baseline", "update_baseline", "verbose")
            outputs = Outputs(*(given.pop(name) for name in names))
            return function(*arguments, outputs=outputs, **given)

        decorated: Command = with_outputs
        for option in reversed(options):
            decorated = option(decorated)
        return decorated

    return decorate
