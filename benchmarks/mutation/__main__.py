"""python -m benchmarks.mutation [MODULE]..."""

import gc
import os
import sys
from collections import Counter
from pathlib import Path

import click

from benchmarks.mutation.equivalents import read_equivalences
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
    equivalences = read_equivalences()
    scenarios = load_scenarios(load_catalog())
    reach = reach_of(scenarios)
    paths = sorted({path for glob in modules or ["**/*.py"] for path in RULES.glob(glob)})
    mutants = [mutant for path in paths for mutant in mutants_of(path)]
    if again:
        earlier = again.read_text(encoding="utf-8")
        mutants = [
            m
            for m in mutants
            if f"{m.module}:" in earlier and _account(m, m.change()).partition(" ")[2] in earlier
        ]
    gc.freeze()  # Or each child's first collection would copy every page.
    counts: Counter[str] = Counter()
    unused = {one for one in equivalences if RULES / one.module in paths}
    with click.progressbar(hunt(mutants, scenarios, reach, jobs), len(mutants), file=sys.stderr) as bar:
        for mutant, survived in bar:
            change = mutant.change() if survived else ("", "")
            listed = [one for one in equivalences if survived and one.covers(mutant, change)]
            unused -= set(listed)
            counts["equivalent" if listed else "survived" if survived else "killed"] += 1
            if survived and not listed:
                click.echo(_account(mutant, change))
    click.echo(
        f"{len(mutants):,} mutants, {len(scenarios):,} scenarios: {counts['killed']:,} killed, "
        f"{counts['equivalent']:,} listed as equivalent, {counts['survived']:,} survived."
    )
    if again or not mutants:
        return
    for stale in unused:
        click.echo(f"Listed as equivalent, but no such mutant survives: {stale.module}: {stale.was}")
    rate = counts["killed"] / (len(mutants) - counts["equivalent"])
    click.echo(
        f"Killed {counts['killed'] / len(mutants):.1%} of all, and {rate:.1%} without the equivalent ones."
    )
    raise SystemExit(rate < GOAL or bool(unused))


def _account(mutant: Mutant, change: tuple[str, str]) -> str:
    return f"{mutant.module}:{mutant.line} {mutant.operator}\n  was: {change[0]}\n  now: {change[1]}"


if __name__ == "__main__":
    main()
