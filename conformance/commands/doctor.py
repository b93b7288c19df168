"""`dune-conformance doctor`."""

from collections.abc import Iterator
from contextlib import closing

import click

from conformance.commands.claim_options import claim_options
from conformance.commands.engine_options import engine_options
from conformance.diagnosis.examination import DoctorProblem, examine
from conformance.game import Book
from conformance.loading.catalog import load_catalog
from conformance.loading.selection import load_for, narrow
from conformance.model.claim import Area, Level
from conformance.model.results import Selection
from conformance.model.scenario import Scenario
from conformance.reporting.console import line, open_console
from conformance.running.exit_code import ExitCode
from conformance.transports.target import Target

_MISMATCHES = 8


@click.command("doctor")
@click.argument("paths", metavar="[PATH]...", nargs=-1)
@engine_options
@claim_options
def command(
    paths: tuple[str, ...],
    target: Target,
    claim: tuple[str, ...],
    area: tuple[Area, ...],
    book: tuple[Book, ...],
) -> None:
    """Check that an adapter talks to the suite correctly, and say how to mend it if not.

    Run this before `run`. It tests no rule of the game: it checks that the adapter starts, answers in the
    right form and sets up the positions that it is given. Those come from the scenarios under each PATH, or
    else from the whole suite. --claim, --area and --book narrow them as they do for `run`. The exit code is 1
    if it finds a fault.

    \b
    Example:
      dune-conformance doctor --exec "node adapter.mjs"
    """
    catalog = load_catalog()
    selection = Selection(Level.STRICT, paths, claim, areas=area, books=book)

    def load() -> list[Scenario]:
        scenarios = load_for(catalog, selection)
        return narrow(scenarios, catalog, selection) if selection.by_claim else scenarios

    console = open_console()
    sound = True
    with closing(target.connect()) as client:
        hide = client.redactor.text
        for name, seen, problem in examine(client, load):
            if problem:
                sound = False
                console.print(line(("FAULT ", "bold red"), f"{name}: {hide(problem.symptom)}"))
                for detail in _details(problem):
                    console.print(line(f"      {hide(detail)}"))
                console.print(line(f"      To mend it: {problem.remedy}"))
            elif seen:
                console.print(line(("ok    ", "green"), f"{name}: {hide(seen)}"))
            else:
                console.print(line((f"-     {name}: not checked", "dim")))
    if not sound:
        click.get_current_context().exit(ExitCode.FAILED)
    console.print(line("The wiring is sound. `dune-conformance run` judges the rules."))


def _details(problem: DoctorProblem) -> Iterator[str]:
    for mismatch in problem.mismatches[:_MISMATCHES]:
        yield f"{mismatch.item}: expected {mismatch.expected}, got {mismatch.actual}"
    if (more := len(problem.mismatches) - _MISMATCHES) > 0:
        yield f"and {more} more"
    yield from (f"| {text}" for text in problem.stderr.splitlines())
