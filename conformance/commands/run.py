"""`dune-conformance run`."""

import shlex
from functools import partial
from pathlib import Path

import click

from conformance.commands.engine_options import engine_options
from conformance.loading.catalog import load_catalog
from conformance.loading.suite import suite_version
from conformance.model.capabilities import declared
from conformance.model.claim import Level, binds
from conformance.model.errors import InputError
from conformance.model.results import RESULTS_FORMAT, Results, ScenarioResult, Selection
from conformance.model.verdict import claim_results
from conformance.reporting import terminal
from conformance.reporting.annotations import annotate
from conformance.reporting.console import inert
from conformance.running.baseline import Baseline, Comparison, compare, read_baseline, updated, write_baseline
from conformance.running.exit_code import ExitCode, exit_code
from conformance.running.lineup import Lineup
from conformance.running.runner import Run, run_trials
from conformance.transports.target import Target


@click.command("run")
@click.argument("paths", metavar="[PATH]...", nargs=-1)
@engine_options
@click.option(
    "--level",
    type=click.Choice([level.value for level in Level], case_sensitive=False),
    default=Level.PUBLISHED.value,
    show_default=True,
    help="The weakest authority that can fail the run.",
)
@click.option(
    "--claim", metavar="GLOB", multiple=True, help="Only scenarios of these claims, such as 'guild.*'."
)
@click.option(
    "--tags", metavar="EXPR", default="", help="Only scenarios that fit, such as 'basic and not negative'."
)
@click.option(
    "--scenario", metavar="ID", multiple=True, help="Only this scenario, or those that a glob matches."
)
@click.option(
    "--exhaustive", is_flag=True, help="Replay every scenario in every integrity check, with all kills. Slow."
)
@click.option(
    "--jobs",
    metavar="N",
    type=click.IntRange(1, 256),
    help="Copies of the engine to run at once.  [default: 1; for the reference, one a core]",
)
@click.option(
    "--out",
    metavar="DIR",
    type=click.Path(file_okay=False, path_type=Path),
    help="Write results.json and every report here.",
)
@click.option(
    "--baseline",
    metavar="FILE",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Known non-passes, which do not fail the run.",
)
@click.option("--update-baseline", is_flag=True, help="Write this run's non-passes into the baseline.")
def command(
    paths: tuple[str, ...],
    target: Target,
    level: str,
    claim: tuple[str, ...],
    tags: str,
    scenario: tuple[str, ...],
    exhaustive: bool,
    jobs: int | None,
    out: Path | None,
    baseline: Path | None,
    update_baseline: bool,
) -> None:
    """Judge an engine by the scenarios under each PATH, or by the whole suite.

    \b
    Exit 0  every binding scenario passed, or did as the baseline says
         1  a binding scenario failed, or the baseline is out of date
         2  bad usage or bad input
         3  nothing failed, but a binding scenario is unsupported, in error or was not run
    """
    if update_baseline and not baseline:
        raise InputError("--update-baseline needs --baseline FILE.")
    listing = (
        read_baseline(baseline) if baseline and (baseline.exists() or not update_baseline) else Baseline()
    )
    if out:
        _make_folder(out)
    catalog = load_catalog()
    selection = Selection(Level(level), paths, claim, tags, scenario, exhaustive)
    lineup = Lineup(catalog, selection)
    trials = lineup.trials

    with terminal.progress(len(trials)) as on_result:
        run = run_trials(trials, target, jobs, on_result)
    results = Results(
        format=RESULTS_FORMAT,
        complete=not run.stopped,
        suite=suite_version(),
        engine=run.engine,
        selection=selection,
        scenarios=tuple(run.results),
        claims=claim_results(catalog.claims.values(), run.results),
    )
    if out:
        from conformance.reporting.formats import write_all

        write_all(results, out)

    binding = {result.id: result for result in run.results if binds(result.binds_from, selection.level)}
    comparison = Comparison({}, [])
    if baseline:
        ids = lineup.suite_ids()
        has = declared(run.engine.capabilities) if run.engine else frozenset()
        if update_baseline and run.engine and not run.stopped:
            listing = updated(listing, run.results, binding, ids, has)
            write_baseline(listing, baseline)
        needed = {need for trial in trials if trial.id in binding for need in trial.needs}
        comparison = compare(listing, run.results, binding, ids, needed & has)

    terminal.show(results, partial(_rerun, target, selection.level), comparison.known)
    annotate(results, comparison.known)
    _close(run, comparison, baseline if update_baseline else None, out)
    code = exit_code(binding.values(), comparison.known, stale=bool(comparison.stale))
    if code is ExitCode.PASSED and run.engine is None:
        code = ExitCode.INCOMPLETE
    click.get_current_context().exit(code)


def _make_folder(folder: Path) -> None:
    """Before the run, so that no result is lost for want of it."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(f"Cannot make this folder: {error.strerror}.", str(folder)) from error


def _rerun(target: Target, level: Level, result: ScenarioResult) -> str:
    words = ["dune-conformance", "run", *([] if result.shipped else [result.file]), *target.arguments()]
    words += [] if level is Level.PUBLISHED else ["--level", level]
    return shlex.join([*words, "--scenario", result.id])


def _close(run: Run, comparison: Comparison, baseline: Path | None, out: Path | None) -> None:
    lines = [run.stopped] if run.stopped else []
    if comparison.stale:
        lines += [
            "The baseline is out of date; --update-baseline mends it.",
            *(f"  {s}" for s in comparison.stale),
        ]
    if baseline:
        done = run.engine and not run.stopped
        lines.append(
            f"Wrote {baseline}." if done else f"Left {baseline} as it was, since the run is incomplete."
        )
    if out:
        lines.append(f"Wrote the results and {out / 'report.html'}.")
    for line in lines:
        click.echo(inert(line))
