"""Which rule plays each action, and which rules open and close each phase."""

from collections.abc import Callable
from typing import Any

from conformance import protocol
from conformance.game import LAST_TURN, Phase
from conformance.protocol import Action, Begin, Finish, Skip
from reference_engine.errors import require
from reference_engine.game import PhaseNotes
from reference_engine.rules import homeworlds, payment
from reference_engine.table import Table
from reference_engine.well_formed import check_well_formed

Hook = Callable[[Table], None]
PHASES = tuple(Phase)

OPENINGS: dict[Phase, tuple[Hook, ...]] = {}
CLOSINGS: dict[Phase, tuple[Hook, ...]] = {}


def begin(table: Table, action: Begin) -> None:
    game = table.game
    game.begun = True
    game.sights = []
    game.tell(f"Turn {game.turn}: the {game.phase} phase begins.")
    for hook in OPENINGS.get(game.phase, ()):
        hook(table)


def finish(table: Table, action: Finish) -> None:
    game = table.game
    for hook in CLOSINGS.get(game.phase, ()):
        hook(table)
    payment.lapse_pledges(game)
    game.begun = False
    game.notes = PhaseNotes()
    if game.phase is not Phase.MENTAT:
        game.phase = PHASES[PHASES.index(game.phase) + 1]
    elif not game.winners:
        game.turn, game.phase = game.turn + 1, Phase.STORM


def skip(table: Table, action: Skip) -> None:
    game = table.game
    ahead = (action.turn, PHASES.index(action.phase)) >= (game.turn, PHASES.index(game.phase))
    require(ahead and action.phase is not Phase.LOBBY, "The clock cannot go back.")
    require(action.turn <= LAST_TURN, f"The game has only {LAST_TURN} turns.")
    game.turn, game.phase = action.turn, action.phase


# Each action's rule, by the phase in which it is played. None stands for any phase.
ACTIONS: dict[type[Action], dict[Phase | None, Callable[[Table, Any], None]]] = {
    Begin: {None: begin},
    Finish: {None: finish},
    Skip: {None: skip},
    protocol.SetPledge: {None: payment.set_pledge},
}


def play(table: Table, action: Action) -> None:
    """Play one action on the table's game, which is left half-changed if the action is illegal."""
    game = table.game
    require(not game.winners, "The game is over.")
    check_well_formed(game, action)
    if isinstance(action, Begin | Skip):
        require(not game.begun, f"The {game.phase} phase is under way.")
    else:
        require(game.begun, f"The {game.phase} phase has not begun.")
    rules = ACTIONS[type(action)]
    require(game.phase in rules or None in rules, f"That cannot be done in the {game.phase} phase.")
    rules[game.phase if game.phase in rules else None](table, action)
    homeworlds.note_lone_occupiers(game)
