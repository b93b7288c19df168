"""python -m benchmarks.mutation [MODULE]..."""

import gc
import os
import sys
from pathlib import Path

import click

from benchmarks.mutation.equivalence import read_equivalences
from benchmarks.mutation.hunt import hunt, reach_of
from benchmarks.mutation.mutants import RULES, Mutant, mutants_of
from conformance.loading.catalog import load_catalog
from conformance.loading.suite import load_scenarios

GOAL = 0.95


@click.command()
@click.argument("modules", nargs=-1)
@click.option("--jobs", default=os.cpu_count(), help="Mutants to try at once.")
@click.option(
    "--again",
    type=click.Path(dir_okay=False, exists=True, path_type=Path),
    help="Try only the survivors in this earlier output. It gives no rate.",
)
def main(modules: tuple[str, ...], jobs: int, again: Path | None) -> None:
    """Mutate the rule modules, or those that a glob matches, and run the scenarios on each mutant."""
    paths = sorted({path for glob in modules or ["**/*.py"] for path in RULES.glob(glob)})
    if not paths:
        raise click.UsageError(f"No module under {RULES} matches.")
    mutants = [mutant for path in paths for mutant in mutants_of(path)]
    listed = {one: {mutant for mutant in mutants if one.covers(mutant)} for one in read_equivalences()}
    stale = [one for one, covered in listed.items() if not covered and RULES / one.module in paths]
    equivalent = set().union(*listed.values())
    tried = [mutant for mutant in mutants if mutant not in equivalent]
    if again:
        earlier = again.read_text(encoding="utf-8")
        tried = [m for m in tried if f"was: {m.was()}\n" in earlier and str(m).partition(" ")[2] in earlier]
    killed = len(tried) - _survivors(tried, jobs)
    for one in stale:
        click.echo(f"Listed as equivalent, but there is no such mutant: {one.module}: {one.was}")
    click.echo(f"Killed {killed:,} of the {len(tried):,} mutants tried.")
    if not again:
        click.echo(
            f"That is {killed / len(tried):.1%}; with the {len(equivalent):,} listed as equivalent "
            f"counted as survivors, {killed / len(mutants):.1%}."
        )
        raise SystemExit(killed / len(tried) < GOAL or bool(stale))


def _survivors(mutants: list[Mutant], jobs: int) -> int:
    scenarios = load_scenarios(load_catalog())
    reach = reach_of(scenarios)
    gc.freeze()  # Or each child's first collection would copy every page.
    survivors = 0
    with click.progressbar(hunt(mutants, scenarios, reach, jobs), len(mutants), file=sys.stderr) as fates:
        for mutant, survived in fates:
            if survived:
                survivors += 1
                click.echo(str(mutant))
    return survivors


if __name__ == "__main__":
    main()
