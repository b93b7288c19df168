"""How far the next storm will go."""

from collections.abc import Iterator

from msgspec.structs import replace

from conformance.game import Faction, Phase
from conformance.integrity.recording import RecordedMoment
from conformance.integrity.twins import Twins, action_of, allies, first_phase, phase_of, seated
from conformance.model.edits import with_action, with_plays, with_position, with_state
from conformance.model.scenario import Scenario, refuses
from conformance.protocol import DialStorm, State, StormCard


def dials(source: Scenario) -> Iterator[Twins]:
    """The first of the two dials, for as long as the other is not fixed. Any storm may be dialled 1 or 2."""
    for index, play in enumerate(source.plays):
        if isinstance(dial := action_of(play), DialStorm) and not any(map(refuses, play.expect.results)):
            alone = with_plays(source, source.plays[: index + 1])
            first, second = (with_action(alone, index, replace(dial, sectors=n)) for n in (1, 2))
            yield Twins(f"the storm dial of {dial.faction}", (dial.faction,), first, second)
            return


def forecast(source: Scenario) -> Iterator[Twins]:
    """The Storm card as it is drawn after a storm, and as it lies through the turn."""
    if Faction.FREMEN not in seated(source) or phase_of(source) is Phase.MENTAT:
        return
    one_phase = first_phase(source)
    if phase_of(source) is not Phase.STORM:
        first, second = (with_state(one_phase, storm_card=StormCard(n, foreseen=True)) for n in (2, 5))
    elif source.position.storm_deck:
        first, second = (with_position(one_phase, storm_deck=(n,)) for n in (2, 5))
    else:
        return
    fremen = (Faction.FREMEN, *allies(source, Faction.FREMEN))

    def shown(seat: Faction, state: State) -> bool:
        return seat in fremen and state.storm_card is not None and state.storm_card.foreseen

    def is_next_turn(moment: RecordedMoment) -> bool:
        now, staged = moment.reply.state.clock, source.position.state.clock
        return now is not None and staged is not None and now.turn > staged.turn

    needs = ("part:storm_card",)
    yield Twins("the next Storm card", (), first, second, needs, shown=shown, discloses=is_next_turn)
