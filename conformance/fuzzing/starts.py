"""Where each contract's examples start: in bots' games on the reference, and in the shipped scenarios."""

from collections.abc import Iterator
from functools import cache
from itertools import count, cycle
from pathlib import Path
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from conformance.execution.session import Session
from conformance.fuzzing.nudges import nudged, nudged_position
from conformance.game import Book, Card, Phase
from conformance.games.episodes import staged
from conformance.games.playing import play_game
from conformance.games.record_file import RecordReader
from conformance.games.tables import table_for
from conformance.loading.catalog import Catalog, load_catalog
from conformance.loading.suite import load_scenarios
from conformance.model.capabilities import declared, needs_of
from conformance.model.claim import BINDS_FROM, Level
from conformance.model.errors import InputError
from conformance.model.positions import impossibility
from conformance.model.scenario import Acting, Scenario
from conformance.protocol import Act, Begin, Capabilities, Finish, Position, Skip, Verdict
from conformance.protocol.parts.clock import CLOCK

# The phases of a game that bear on each contract.
CONTRACTS: dict[str, tuple[Phase, ...]] = {
    "guild": (Phase.SHIPMENT,),
    "mobility": (Phase.STORM, Phase.SHIPMENT),
    "collection": (Phase.SPICE_BLOW, Phase.CHARITY, Phase.COLLECTION),
    "suk": (),
    "battle": (Phase.BATTLE,),
    "alliance": (Phase.NEXUS, Phase.BIDDING, Phase.REVIVAL, Phase.MENTAT),
}
_MOST_BARREN_GAMES = 3
_ODDS_OF_ALL_ACTS = 0.75
_SEEDS = 2**31


class FuzzStart(NamedTuple):
    """The `acts` are played before the bots take over. Whatever comes of it rests on the `readings`."""

    position: Position
    acts: tuple[Act, ...] = ()
    readings: tuple[str, ...] = ()


class Starts:
    """Within the `engine`'s capabilities.

    The games on the reference have the expansions among the `books`, and `scratch` takes their records.
    """

    def __init__(
        self,
        engine: Capabilities,
        reference: Session,
        catalog: Catalog,
        seed: int,
        scratch: Path,
        books: tuple[Book, ...] = (),
    ) -> None:
        self._engine = engine
        self._has = declared(engine)
        self._reference = reference
        self._catalog = catalog
        self._seed = seed
        self._scratch = scratch
        self._books = books

    def of(self, contract: str) -> Iterator[FuzzStart]:
        """From each source in turn, without end. There are none if the engine declares too little."""
        chance = Random(f"{contract} {self._seed}")
        sources = [self._from_scenarios(contract, chance), self._from_games(CONTRACTS[contract], chance)]
        while sources:
            source = sources.pop(0)
            if start := next(source, None):
                sources.append(source)
                yield start._replace(position=replace(start.position, seed=chance.randrange(_SEEDS)))

    def undeclared_phases(self, contract: str) -> list[Phase]:
        return [phase for phase in _own_phases(contract) if f"phase:{phase}" not in self._has]

    def _from_scenarios(self, contract: str, chance: Random) -> Iterator[FuzzStart]:
        """These have the rare cases, and suit an engine with only a part of an expansion."""
        fitting = list(filter(self._is_playable, _scenarios_of(contract)))
        if contract == "suk":  # Its other scenarios are plain battles.
            fitting = [each for each in fitting if each.position.state.skills]
        chance.shuffle(fitting)
        # A few lie in other phases. By themselves they would show next to nothing of the contract.
        central = next((each for each in fitting if _phase_of(each) in _own_phases(contract)), None)
        if central is None:
            return
        fitting.sort(key=lambda each: each is not central)
        for scenario in cycle(fitting):
            acts = list(_first_phase(scenario))
            kept = acts if chance.random() < _ODDS_OF_ALL_ACTS else acts[: chance.randint(0, len(acts))]
            named = (self._catalog.claims[name] for name in (*scenario.claims, *scenario.rests_on))
            yield FuzzStart(
                nudged_position(scenario.position, chance),
                tuple(replace(act, action=nudged(act.action, chance)) for act in kept),
                tuple(claim.id for claim in named if BINDS_FROM[claim.authority] is Level.STRICT),
            )

    def _is_playable(self, scenario: Scenario) -> bool:
        is_plain = not any(need.startswith("method:") for need in scenario.needs)
        has_begun = _phase_of(scenario) is not Phase.LOBBY
        return is_plain and has_begun and scenario.binds_from is not None and self._has >= set(scenario.needs)

    def _from_games(self, phases: tuple[Phase, ...], chance: Random) -> Iterator[FuzzStart]:
        barren = 0
        for number in count() if any(f"phase:{phase}" in self._has for phase in phases) else ():
            openings = [each for each in self._openings(number) if CLOCK.of(each.state).phase in phases]
            barren = 0 if openings else barren + 1
            if barren == _MOST_BARREN_GAMES:
                return
            yield from map(FuzzStart, chance.sample(openings, len(openings)))

    def _openings(self, number: int) -> Iterator[Position]:
        """Of the phases in which something happened."""
        path = self._scratch / f"game-{number}.jsonl"
        if not path.exists():
            engine, own = self._engine, self._reference.hello.capabilities
            table = replace(own, modes=engine.modes, factions=engine.factions, options=engine.options)
            cards = (card for card in Card if card.book is Book.BASE or f"card:{card}" in self._has)
            table = replace(table, modules=engine.modules, cards=tuple(cards))
            try:
                position = table_for(table, self._books, self._seed, number)
            except InputError:  # The engine has too few factions of these books.
                return
            play_game(self._reference, position, path, number, self._catalog)
        reader = RecordReader(path)
        game = reader.header.position
        opening = before = game.state
        for line in reader:
            if isinstance(line.entry.action, Begin):
                opening = before
            before = line.state
            is_over = isinstance(line.entry.action, Finish) and line.entry.verdict is Verdict.ACCEPTED
            if is_over and (CLOCK.of(opening).phase is not Phase.BATTLE or opening.seats != before.seats):
                position = staged(game, opening, CLOCK.of(opening), self._has)
                if self._has >= set(needs_of(position, ())) and not impossibility(position):
                    yield position


def _own_phases(contract: str) -> tuple[Phase, ...]:
    """The Suk Graduate works in battle, though too seldom for a game to show it."""
    return CONTRACTS[contract] or (Phase.BATTLE,)


def _phase_of(scenario: Scenario) -> Phase:
    return CLOCK.of(scenario.position.state).phase


@cache
def _scenarios_of(contract: str) -> list[Scenario]:
    catalog = load_catalog()
    claims = {claim.id for claim in catalog.claims.values() if claim.contract == contract}
    shipped = load_scenarios(catalog, claims=claims)
    return [scenario for scenario in shipped if claims.intersection(scenario.claims)]


def _first_phase(scenario: Scenario) -> Iterator[Act]:
    """Without its opening and its end, which the bots play."""
    for play in scenario.plays:
        assert isinstance(play.deed, Acting)
        if isinstance(play.deed.action, Finish | Skip):
            return
        if not isinstance(play.deed.action, Begin):
            yield Act(play.deed.action, tuple(plan.reaction for plan in play.planned if not plan.tried))
