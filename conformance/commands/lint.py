"""`dune-conformance lint`."""

import click

from conformance.loading.catalog import load_catalog
from conformance.loading.suite import load_scenarios, scenario_files
from conformance.plain_text import count


@click.command("lint")
@click.argument("paths", metavar="[PATH]...", nargs=-1)
def command(paths: tuple[str, ...]) -> None:
    """Check the scenario files under each PATH, or the whole suite, without an engine.

    Every fault is shown with its file and line, and the exit code is then 2.
    """
    scenarios = load_scenarios(load_catalog(), paths)
    click.echo(
        f"No faults in {count(len(scenarios), 'scenario')} from {count(len(scenario_files(paths)), 'file')}."
    )
