"""Beginning and finishing a phase, and going on to the next."""

from conformance.game import LAST_TURN, Phase
from conformance.game.turn import PHASE_ORDER, Moment, comes_before, following
from conformance.protocol import Begin, Finish, Skip
from reference_engine.errors import require
from reference_engine.game import Game, PhaseNotes
from reference_engine.rulebook import CLOSINGS, OPENINGS, plays
from reference_engine.rules import payment
from reference_engine.rules.cards import amal
from reference_engine.rules.factions.choam import market
from reference_engine.rules.modules import tech_tokens
from reference_engine.table import Table


@plays(Begin, *Phase)
def begin(table: Table, action: Begin) -> None:
    """A phase begins with whatever happens before anyone acts. Looks from the last phase are over."""
    game = table.game
    game.begun = True
    game.sights = []
    game.shown_cards = {}
    game.shown_traitors = {}
    game.traitor_answers = {}
    game.tell(f"Turn {game.turn}: the {game.phase} phase begins.")
    amal.offer(table)
    if opening := OPENINGS.get(game.phase):
        opening(table)


@plays(Finish, *Phase)
def finish(table: Table, action: Finish) -> None:
    """A phase ends with its own closing. Then Tech Tokens pay, CHOAM does business, and pledges lapse.

    The phases come in their printed order, and after the last comes the next turn. A win stops the clock.

    Claims: setup.phases, victory.next-turn, victory.ends
    """
    game = table.game
    if closing := CLOSINGS.get(game.phase):
        closing(table)
    tech_tokens.pay_income(game)
    market.close_phase(table)
    payment.lapse_pledges(game)
    game.begun = False
    game.notes = PhaseNotes()
    if not game.winners:
        game.turn, game.phase = _next_moment(game)


def _next_moment(game: Game) -> Moment:
    """The Spice Blow has a Nexus for each blow with a worm, and otherwise none.

    Claims: spice.nexus
    """
    if game.nexus_due:
        return game.turn, Phase.NEXUS
    just_over = Phase.NEXUS if game.phase is Phase.SPICE_BLOW else game.phase
    return following((game.turn, just_over), game.extra_phases)


@plays(Skip, *Phase)
def skip(table: Table, action: Skip) -> None:
    """The clock jumps ahead to a later phase or turn, and nothing in between is played."""
    from reference_engine.rules.phases import spice_blow  # A run of another phase seldom needs it.

    game = table.game
    now = (game.turn, PHASE_ORDER.index(game.phase))
    then = (action.turn, PHASE_ORDER.index(action.phase))
    require(then >= now and not comes_before(action.phase, Phase.STORM), "The clock cannot go back.")
    require(action.turn <= LAST_TURN, f"The game has only {LAST_TURN} turns.")
    spice_blow.abandon(game)
    game.turn = action.turn
    game.phase = action.phase
