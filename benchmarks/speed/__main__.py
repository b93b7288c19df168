"""Time `run` beside release 1.0.0, pytest-bdd, a bare loop over stdio, and itself on a larger suite.

It needs the git history, for 1.0.0. A goal that is missed is marked, and makes it exit 1.
"""

import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

import click

from benchmarks.speed.costs import TOOL, Command, side_by_side, start_with_empty_caches
from benchmarks.speed.stdio import own_and_bare
from conformance.__main__ import spare_the_collector
from conformance.execution.cases import case_of
from conformance.loading.catalog import load_catalog
from conformance.loading.suite import load_scenarios, scenario_files, source_of

ROOT = Path(__file__).parents[2]
_RELEASE = "4332737"
_ONE_CLAIM = ("run", "--claim", "guild.rate.own")
_WRITTEN_ONLY = "not integrity and not variation"
# The slower comparisons take one file or scenario in so many.
_SHARE = 8


class Figure(NamedTuple):
    words: str
    is_met: bool = True


@click.command(help=__doc__)
@click.option("--rounds", default=3, show_default=True, help="Most figures are the median of this many runs.")
def main(rounds: int) -> None:
    spare_the_collector()
    missed = False
    with TemporaryDirectory() as directory:
        scratch = Path(directory)
        start_with_empty_caches(scratch)
        for measure in (_beside_the_release, _beside_pytest, _over_stdio, _growth):
            for figure in measure(scratch, rounds):
                click.echo(figure.words + ("" if figure.is_met else "  GOAL MISSED"))
                missed |= not figure.is_met
    sys.exit(missed)


def _beside_the_release(scratch: Path, rounds: int) -> Iterator[Figure]:
    release = _unpacked(_RELEASE, scratch / "release")
    one_claim = [Command([*TOOL, *_ONE_CLAIM], folder) for folder in (ROOT, release)]
    whole = [Command([*TOOL, "run"], folder) for folder in (ROOT, release)]
    side_by_side(one_claim, 1)  # For the bytecode.
    yield Figure(f"The first default run, which fills the cache: {whole[0].cost().seconds:.1f} s")

    now, then = side_by_side(one_claim, 5 * rounds)
    ratio = now.seconds / then.seconds
    yield Figure(f"One claim: {now.seconds:.2f} s; 1.0.0 {then.seconds:.2f} s; {ratio:.2f}x", ratio <= 0.5)

    now, then = side_by_side(whole, rounds)
    ratio = now.seconds / then.seconds
    yield Figure(
        f"The default run: {now.seconds:.1f} s; 1.0.0 {then.seconds:.1f} s; {ratio:.2f}x", ratio <= 2
    )
    yield Figure(f"Its largest process: {now.mebibytes:.0f} MiB", now.mebibytes < 400)


def _unpacked(commit: str, folder: Path) -> Path:
    folder.mkdir()
    archive = subprocess.run(["git", "archive", commit], cwd=ROOT, capture_output=True)
    if archive.returncode:
        raise click.ClickException(f"git does not have commit {commit}. Fetch the whole history.")
    subprocess.run(["tar", "-x"], cwd=folder, input=archive.stdout, check=True)
    return folder


def _beside_pytest(scratch: Path, rounds: int) -> Iterator[Figure]:
    module = scratch / "test_suite.py"
    module.write_text(f"from conformance.pytest import add_suite\nadd_suite(tags={_WRITTEN_ONLY!r})\n")
    alone = Command([*TOOL, "run", "--tags", _WRITTEN_ONLY, "--jobs", "1"], ROOT)
    under_pytest = Command([sys.executable, "-m", "pytest", "-q", module.name], scratch)
    # pytest is too slow to repeat, so our runs come before and after its one.
    first, second, theirs, *later = (
        each.cost().seconds for each in (alone, alone, under_pytest, alone, alone)
    )
    ours = median([first, second, *later])
    ratio = theirs / ours
    times = f"run --jobs 1 {ours:.1f} s; pytest-bdd {theirs:.1f} s"
    yield Figure(f"The written scenarios: {times}; {ratio:.1f}x as fast", ratio >= 8)


def _over_stdio(scratch: Path, rounds: int) -> Iterator[Figure]:
    written = [each for each in load_scenarios(load_catalog()) if "@integrity" not in each.tags]
    own, bare = own_and_bare([*map(case_of, written[::_SHARE])], scratch / "wire.jsonl", rounds)
    words = f"Own CPU time over stdio: {own:.2f} s; a bare loop {bare:.2f} s; {own / bare:.1f}x"
    yield Figure(words, own <= 2 * bare)


def _growth(scratch: Path, rounds: int) -> Iterator[Figure]:
    """The copies are a user's own files, so they are compiled in every run."""
    suites = [_copies(scratch / f"{times}x", times) for times in (1, 10)]
    commands = [
        Command([*TOOL, "run", str(each), "--tags", "not integrity", "--jobs", "1"], ROOT) for each in suites
    ]
    small, large = side_by_side(commands, 1)
    ratio = large.seconds / small.seconds
    words = f"Ten times the scenarios: {large.seconds:.1f} s against {small.seconds:.1f} s; {ratio:.1f}x"
    yield Figure(words, ratio <= 11)


def _copies(folder: Path, times: int) -> Path:
    folder.mkdir()
    # The copies of a file would all claim its aliases.
    features = (path for path in scenario_files() if path.suffix == ".feature")
    files = [path for path in features if b"@alias:" not in path.read_bytes()]
    for path in files[::_SHARE]:
        for copy in range(times):
            name = f"{source_of(path).prefix.replace('/', '-')}-{copy}{path.suffix}"
            (folder / name).write_bytes(path.read_bytes())
    return folder


if __name__ == "__main__":
    main()
