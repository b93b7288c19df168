"""Looking for a result that a surviving lapse changes. Without one it may be no mistake at all."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import cast

from benchmarks.forgetting import Call, Rule, diverted
from benchmarks.mutation.lapses.lapse import Lapse, planted, watching
from conformance.execution.session import Session
from conformance.game import Book
from conformance.games.playing import play_game
from conformance.games.tables import table_for
from conformance.loading.catalog import load_catalog
from conformance.model.scenario import Scenario
from conformance.protocol import Act
from conformance.transports.target import Target
from conformance.variations.fairness import Examiner, is_possible
from conformance.variations.table import NEWCOMERS
from conformance.variations.variation import CHANGES, Variation
from reference_engine import match
from reference_engine.match import Match, Played
from reference_engine.staging import state_of

Turn = tuple[Match, Act]
_TURNS_A_LAPSE = 12


def in_variations(rule: Rule, circumstances: Iterable[str], written: Iterable[Scenario]) -> dict[str, str]:
    """By circumstance, a fair variation that the lapse fails."""
    wanted, found = {*circumstances}, dict[str, str]()
    for scenario in written:
        with closing(Examiner(scenario)) as examiner:
            for variation in _simple_variations(scenario):
                if not wanted:
                    return found
                varied = variation.scenario()
                if varied is None or not is_possible(varied):
                    continue
                with watching([rule]) as felt:
                    passes = examiner.passes(varied)
                for circumstance in sorted(wanted & {each.circumstance for each in felt}) if passes else ():
                    with planted(rule, circumstance):
                        fails = not examiner.is_passed(varied)
                    if fails and examiner.is_fair(varied):
                        wanted.remove(circumstance)
                        found[circumstance] = variation.id
    return found


def _simple_variations(written: Scenario) -> Iterator[Variation]:
    """Each single change, and then one more seat after another."""
    yield from (Variation(written, (change,)) for change in CHANGES.values())
    larger = Variation(written)
    for newcomer in NEWCOMERS:
        if (more := larger.with_changes([newcomer])).scenario():
            yield (larger := more)


def turns_of_games(rules: Sequence[Rule], games: int, seed: int) -> dict[Lapse, list[Turn]]:
    """For each lapse, some actions of the bots' games in which it could show."""
    turns: defaultdict[Lapse, list[Turn]] = defaultdict(list)
    played = _bots_turns(games, seed)
    with watching(rules) as felt:
        for turn in played:
            felt.clear()
            state_of(match.act(*turn).match.game)
            for lapse in felt:
                turns[lapse].append(turn)
    return {lapse: each[:: -(-len(each) // _TURNS_A_LAPSE)] for lapse, each in turns.items()}


def _bots_turns(games: int, seed: int) -> list[Turn]:
    """Two games in three have the expansions."""
    turns: list[Turn] = []

    def act(original: Call, now: Match, planned: Act) -> Played:
        turns.append((now, planned))
        return cast(Played, original(now, planned))

    catalog = load_catalog()
    with closing(Target().connect()) as client, TemporaryDirectory() as folder:
        session = Session(client)
        for number in range(games):
            books = tuple(Book) if number % 3 else (Book.BASE,)
            position = table_for(session.hello.capabilities, books, seed, number)
            with diverted(match.act, act):
                play_game(
                    session, position, Path(folder, "game"), number, catalog, exercised={*catalog.claims}
                )
    return turns


def changes_a_game(rule: Rule, circumstance: str, turns: Iterable[Turn]) -> bool:
    def result(turn: Turn) -> object:
        try:
            played = match.act(*turn)
            return played.verdict, state_of(played.match.game)
        except Exception as crash:
            return crash

    for turn in turns:
        right = result(turn)
        with planted(rule, circumstance):
            if result(turn) != right:
                return True
    return False
