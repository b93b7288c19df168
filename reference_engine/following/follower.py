"""The reference, keeping pace with a recorded game."""

from collections.abc import Iterator, Set

from conformance.game import SECTORS, Phase
from conformance.protocol import (
    Act,
    Action,
    Begin,
    BeneGesseritAmbassador,
    Finish,
    PlaceAmbassador,
    PutCardBack,
    State,
    Unsupported,
)
from conformance.protocol.parts.storm import STORM_CARDS
from conformance.protocol.records import RecordHeader
from reference_engine.bots.players import Players
from reference_engine.errors import on_any_state
from reference_engine.following import take_over, unsaid, unseen_cards
from reference_engine.following.conditions import Event, Lookout
from reference_engine.following.possibility import Possibility, Setting, by_itself, outcomes
from reference_engine.game import Game
from reference_engine.reporter import Reporter
from reference_engine.staging import game_at

_FROM_THE_SUPPLY = (PlaceAmbassador, BeneGesseritAmbassador)


class Follower:
    def __init__(self, header: RecordHeader, settled: Set[str] = frozenset()) -> None:
        self.game = game_at(header.position)
        self.exercised: set[str] = set()
        self._settled = frozenset(settled)
        self._lookout = Lookout()
        self._is_adopted = False
        self._reporter = Reporter()
        self._this_turn: tuple[Event, ...] = ()

    def possibilities(self, act: Act, shown: State) -> Iterator[Possibility]:
        with on_any_state:
            yield from self._possibilities(act, shown)

    def _possibilities(self, act: Act, shown: State) -> Iterator[Possibility]:
        game, setting = self.game, Setting(shown, self._this_turn, self._settled, self._reporter)
        if _draws_spice_cards(game, act.action) and shown.spice_cards is None:
            raise Unsupported('The Spice Blow cannot be followed without the part "spice_cards".')
        if shown.ambassador_supply is None and any(
            isinstance(each, _FROM_THE_SUPPLY) for each in act.reactions
        ):
            raise Unsupported('The Ambassadors cannot be followed without the part "ambassador_supply".')
        if isinstance(act.action, PutCardBack) and shown.treachery_cards is None:
            unseen_cards.bring_into_row(game, act.action.card)
        if game.phase is Phase.STORM and shown.clock:
            # With neither dials nor a card, the distance is chance. No storm goes all the way round.
            distance = (shown.clock.storm - game.storm) % SECTORS
            game.storm_move = distance - game.notes.storm_adjusted_by
        card = shown.storm_card.sectors if shown.storm_card else None
        if game.phase is Phase.STORM and card and card in STORM_CARDS and not game.wheels:
            game.storm_deck = [card]  # An engine without dials may still have the Storm cards.

        def funded(start: Game) -> Game:
            return unsaid.with_shares_pledged(start, act.action) if shown.pledges is None else start

        yield from outcomes(funded(game), act, setting)
        has_ended = shown.clock is not None and shown.clock.phase is not game.phase
        for later in by_itself(game, act.reactions, setting, to_the_end=has_ended):
            yield from outcomes(funded(later), act, setting)
        if game.phase is Phase.COLLECTION and isinstance(act.action, Finish) and act.reactions:
            for replayed in self._with_late_choices(act, setting):
                yield from outcomes(replayed, act, setting)

    def _with_late_choices(self, finish: Act, setting: Setting) -> Iterator[Game]:
        """The phase played again with these choices at its opening: an engine may collect as it ends."""
        events = [event for event in self._this_turn if event.before.phase is self.game.phase]
        if not events or not isinstance(events[0].action, Begin):
            return
        game = events[0].before
        for event in events:
            late = finish.reactions if event is events[0] else ()
            game = next(outcomes(game, Act(event.action, (*event.planned, *late)), setting)).game
        yield game

    @on_any_state
    def go_on(self, possibility: Possibility, *, agreed: bool) -> None:
        if agreed:
            done = [claim for deed in possibility.deeds for claim in deed.claims]
            if met := done + self._lookout.touched(possibility.event, self._settled):
                self.exercised.update(met)
                self._settled = self._settled.union(met)
        if not possibility.refusal:
            self.game = possibility.game
            self.game.log.clear()
            is_same_turn = self.game.turn == possibility.start.turn
            self._this_turn = (*self._this_turn, possibility.event) if is_same_turn else ()

    def players(self, seed: str, capabilities: Set[str]) -> Players:
        return Players(lambda: self.game, lambda: self._is_adopted, seed, capabilities)

    @on_any_state
    def take_over(self, shown: State, action: Action | None = None) -> None:
        self.game, self._is_adopted = self.game.copy(), True
        take_over.adopt(self.game, shown)
        if action:
            take_over.keep_pace(self.game, action, shown.clock)
        self._this_turn = tuple(event for event in self._this_turn if event.turn == self.game.turn)


def _draws_spice_cards(game: Game, action: Action) -> bool:
    opens_blow = game.phase is Phase.SPICE_BLOW and isinstance(action, Begin)
    return opens_blow or (isinstance(action, Finish) and bool(game.piles_to_draw))
