"""Choose variations so that each claim meets each circumstance that can apply to it.

Variations that are listed and still fair keep their ids. Name claims, or globs, to look only at those.
"""

import subprocess
import sys
from collections import defaultdict
from collections.abc import Mapping, Sequence
from contextlib import closing

import click

from benchmarks.covering.planning import listed_for, plan
from conformance.__main__ import spare_the_collector
from conformance.loading.catalog import load_catalog
from conformance.loading.suite import FEATURES, load_scenarios
from conformance.model.results import VARIED
from conformance.model.scenario import Scenario
from conformance.running.workers import in_forks
from conformance.variations.change import can_vary
from conformance.variations.covering_set import covering_set, write_covering_set
from conformance.variations.fairness import Examiner


@click.command(help=__doc__)
@click.argument("globs", metavar="[CLAIM]...", nargs=-1)
@click.option("--afresh", is_flag=True, help="Keep none of the listed variations.")
@click.option(
    "--since",
    metavar="COMMIT",
    help="Look only at claims that have no variation, one that the reference fails, or a file changed since.",
)
@click.option("--jobs", default=2, show_default=True)
def main(globs: tuple[str, ...], afresh: bool, since: str | None, jobs: int) -> None:
    spare_the_collector()
    changed = _files_changed(since) if since else None
    catalog = load_catalog()
    scenarios = list(filter(can_vary, load_scenarios(catalog)))
    by_claim = defaultdict(list)
    for scenario in scenarios:
        for name in scenario.claims:
            by_claim[name].append(scenario)
    names = [name for name in by_claim if not globs or any(map(catalog.claims[name].matches, globs))]
    if globs and not names:
        raise click.UsageError("No claim that matches has a scenario that can be varied.")
    if changed is not None:
        names = _in_doubt({name: by_claim[name] for name in names}, changed)
    others = {each.id for each in scenarios} - {each.id for name in names for each in by_claim[name]}
    ids = {f"{name}{VARIED}{changes}" for name in others for changes in covering_set().get(name, ())}

    def work(share: range) -> list[list[str]]:
        return [plan(catalog.claims[names[at]], by_claim[names[at]], afresh) for at in share]

    with click.progressbar(length=len(names), file=sys.stderr) as progress:
        for plans in in_forks(work, len(names), jobs):
            ids.update(*plans)
            progress.update(len(plans))
    write_covering_set(ids)
    click.echo(f"Looked at {len(names):,} claims. There are {len(ids):,} variations.")


def _files_changed(commit: str) -> set[str]:
    """The package's files that differ from the commit's, or that git does not know yet."""
    listings = (["diff", "--name-only", "--relative", commit, "--"], ["ls-files", "--others"])
    done = [
        subprocess.run(["git", *each], cwd=FEATURES.parent, capture_output=True, text=True)
        for each in listings
    ]
    if failed := next((each for each in done if each.returncode), None):
        raise click.UsageError(f"git cannot say what has changed since {commit}: {failed.stderr.strip()}")
    return {name for each in done for name in each.stdout.splitlines()}


def _in_doubt(by_claim: Mapping[str, Sequence[Scenario]], changed: set[str]) -> list[str]:
    def is_settled(scenarios: Sequence[Scenario]) -> bool:
        varied = [each for each in scenarios if each.id in covering_set()]
        is_touched = any(each.file in changed for each in varied)
        return bool(varied) and not is_touched and all(map(_still_passes, varied))

    return [name for name, scenarios in by_claim.items() if not is_settled(scenarios)]


def _still_passes(written: Scenario) -> bool:
    with closing(Examiner(written)) as examiner:
        passing = sum(examiner.passes(varied) for _, varied in listed_for(written))
    return passing == len(covering_set()[written.id])


if __name__ == "__main__":
    main()
