"""Have bots play seeded games on the reference, and say how they ended and which claims they exercised.

    python -m benchmarks.whole_games [--base] [--games 1000] [--jobs 2]

It exits 1 unless every game ends in a victory with every action agreed on, and the games together exercise
85% of the published claims, or with `--base` 90% of the base game's.
Those that no record can show, such as secrecy, are not counted.
"""

import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from conformance.__main__ import spare_the_collector
from conformance.execution.session import Session
from conformance.game import Book
from conformance.games.playing import play_game
from conformance.games.series import tally_games
from conformance.games.tables import table_for
from conformance.games.tally import Tally
from conformance.loading.catalog import load_catalog
from conformance.model.claim import Authority
from conformance.transports.target import Target
from reference_engine.following.conditions import UNSEEN

# The books of a run, and the least share of their published claims that it must exercise.
ALL_BOOKS = (tuple(Book), 0.85)
BASE_GAME = ((Book.BASE,), 0.9)


def play(
    books: tuple[Book, ...], games: Sequence[int], seed: int, jobs: int, folder: Path
) -> tuple[Tally, str]:
    """Only the records of games that went wrong are kept."""

    exercised: set[str] = set()

    def work(share: range) -> Iterator[Tally]:
        with closing(Target().connect()) as client:
            session = Session(client)
            for number in (games[index] for index in share):
                position = table_for(session.hello.capabilities, books, seed, number - 1)
                path = folder / f"seed-{seed}-game-{number:04}.jsonl"
                try:
                    tally = play_game(
                        session, position, path, number - 1, load_catalog(), exercised=exercised
                    )
                except Exception as error:  # One game that breaks the bots must not cost the whole run.
                    tally = Tally(records=1, skipped=Counter([f"Game {number} broke off: {error!r}"]))
                exercised.update(tally.exercised)
                if not faults(tally):
                    path.unlink()
                yield tally

    return tally_games(work, len(games), jobs, lambda done: None)


def faults(tally: Tally) -> list[str]:
    seen = (
        f"{each.games} x {name}: {each.example.file}:{each.example.line}"
        for name, each in sorted(tally.sightings.items())
    )
    skipped = (f"{times} skipped: {reason}" for reason, times in tally.skipped.items())
    unwon = [f"{tally.records - tally.won} without a victory"] if tally.won < tally.records else []
    return [*seen, *skipped, *unwon]


def published_claims(books: tuple[Book, ...]) -> list[str]:
    claims = load_catalog().claims.values()
    return [each.id for each in claims if each.book in books and each.authority is Authority.PUBLISHED]


@click.command()
@click.option("--base", is_flag=True, help="Play the base game alone.")
@click.option("--games", default=1000, show_default=True)
@click.option("--only", multiple=True, type=click.IntRange(1), help="Play just the game of this number.")
@click.option("--seed", default=0, show_default=True)
@click.option("--jobs", default=2, show_default=True)
@click.option("--keep", type=click.Path(path_type=Path), help="Keep the records of faulty games here.")
def main(base: bool, games: int, only: tuple[int, ...], seed: int, jobs: int, keep: Path | None) -> None:
    spare_the_collector()
    books, least_share = BASE_GAME if base else ALL_BOOKS
    with TemporaryDirectory() as scratch:
        tally, stopped = play(books, only or range(1, games + 1), seed, jobs, keep or Path(scratch))
    published = published_claims(books)
    counted = [claim for claim in published if claim not in UNSEEN]
    unmet = [claim for claim in counted if claim not in tally.exercised]
    share = 1 - len(unmet) / len(counted)
    print(f"{tally.records:,} games, {tally.won:,} won, {tally.judged:,} actions judged. {stopped}".strip())
    print(f"Exercised {len(counted) - len(unmet)} of {len(counted)} published claims ({share:.1%}).")
    print(f"Not counted: {len(published) - len(counted)} more that no record can show.")
    print("Never met:", ", ".join(unmet) or "none")
    print(*faults(tally), sep="\n")
    sys.exit(bool(stopped or faults(tally) or share < least_share))


if __name__ == "__main__":
    main()
