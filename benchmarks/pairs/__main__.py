"""Say what share of the pairs of claims that act together in bot games also do so in a shipped scenario.

A claim acts in an action if the action exercises it, just as `play` counts that. A pair is any two claims
that act in one action, accepted or refused, whether or not one sways the other. A scenario has the pair if
both act in one of its actions, whichever claims its tags name. Variations are not counted.

The figure leaves out unresolved claims, which no scenario can judge, and integrity claims, which `play` does
not count. A scenario that only records its result has no pair. The last line gives the share with all three
counted. The missing pairs are listed commonest first, each with a record and line where it occurs.

It exits 1 if less than 95% of the distinct pairs have a scenario.
"""

import sys
from collections.abc import Iterable, Iterator
from contextlib import closing
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

import click
import msgspec

from benchmarks.pairs.acting import Meeting, in_game, in_scenario
from benchmarks.pairs.tally import PairTally, judgeable
from conformance.__main__ import spare_the_collector
from conformance.execution.session import Session
from conformance.loading.catalog import load_catalog
from conformance.loading.suite import load_scenarios, scenario_files
from conformance.transports.target import Target

GOAL = 0.95


@click.command(help=__doc__)
@click.option("--games", default=100, type=click.IntRange(1), show_default=True)
@click.option("--seed", default=0, show_default=True)
@click.option(
    "--list", "listed", default=50, type=click.IntRange(0), show_default=True, help="Missing pairs."
)
@click.option(
    "--keep",
    type=click.Path(file_okay=False, path_type=Path),
    help="Keep the records and counts here, and play only new games and changed scenario files next time. "
    "Empty it after a change to a rule. After a change to a condition or a named position, "
    "delete its .json files.",
)
def main(games: int, seed: int, listed: int, keep: Path | None) -> None:
    spare_the_collector()
    with TemporaryDirectory() as scratch:
        folder = keep or Path(scratch)
        folder.mkdir(parents=True, exist_ok=True)
        played, written = list(_of_games(games, seed, folder)), list(_of_the_suite(folder))
    catalog = load_catalog()
    tally = PairTally(judgeable(played, catalog), judgeable(written, catalog))
    click.echo("\n".join(tally.lines(listed)))
    click.echo(f"With every claim and scenario counted: {PairTally(played, written).share:.1%}.")
    sys.exit(tally.share < GOAL)


def _of_games(games: int, seed: int, folder: Path) -> Iterator[Meeting]:
    for number in range(1, games + 1):
        yield from _kept(folder / f"seed-{seed}-game-{number:04}.json", in_game(seed, number, folder))


def _of_the_suite(folder: Path) -> Iterator[Meeting]:
    for path in scenario_files():
        digest = sha256(path.read_bytes()).hexdigest()[:16]
        yield from _kept(folder / f"{path.stem}-{digest}.json", _of_file(path))


def _of_file(path: Path) -> Iterator[Meeting]:
    with closing(Target().connect()) as client:
        session = Session(client)
        for scenario in load_scenarios(load_catalog(), [path]):
            yield from in_scenario(scenario, session)


def _kept(path: Path, meetings: Iterable[Meeting]) -> list[Meeting]:
    """The meetings are worked out only if the file does not have them yet."""
    if not path.exists():
        path.write_bytes(msgspec.json.encode([each for each in meetings if len(each.claims) > 1]))
    return msgspec.json.decode(path.read_bytes(), type=list[Meeting])


if __name__ == "__main__":
    main()
