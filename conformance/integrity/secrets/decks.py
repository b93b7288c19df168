"""The top cards of the decks, in phases that draw none."""

from collections.abc import Iterator
from functools import partial

from conformance.game import Faction, Phase
from conformance.integrity.recording import RecordedMoment
from conformance.integrity.twins import (
    BLOW_CARDS,
    Twins,
    allies,
    first_phase,
    idle_cards,
    is_base_game,
    phase_of,
)
from conformance.model.edits import with_position
from conformance.model.scenario import Scenario

_WITHOUT_DRAWS = (Phase.REVIVAL, Phase.SHIPMENT, Phase.BATTLE, Phase.COLLECTION)


def top_cards(source: Scenario) -> Iterator[Twins]:
    """Atreides may still be shown the Spice card that it saw, and so may its ally."""
    if phase_of(source) not in _WITHOUT_DRAWS or not is_base_game(source):
        return
    game = first_phase(source)
    twins = partial(Twins, discloses=_may_have_drawn)
    if len(idle := idle_cards(source)) > 1:
        one, other = idle[:2]
        first, second = (with_position(game, treachery_deck=top) for top in ((one, other), (other, one)))
        yield twins("the top Treachery card", (), first, second, (f"card:{one}", f"card:{other}"))
    top_two = BLOW_CARDS[:2]
    first, second = (with_position(game, spice_deck=top) for top in (top_two, top_two[::-1]))
    yield twins("the top Spice card", (Faction.ATREIDES, *allies(source, Faction.ATREIDES)), first, second)


def _may_have_drawn(moment: RecordedMoment) -> bool:
    clock = moment.reply.state.clock
    return clock is not None and clock.phase not in _WITHOUT_DRAWS
