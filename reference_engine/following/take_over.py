"""Adopting a recorded state, while keeping all that no state shows."""

from itertools import pairwise

from conformance.game import Faction, Phase
from conformance.game.turn import following
from conformance.protocol import Action, Begin, Clock, Finish, Skip, State
from conformance.protocol.parts import DECLARATIONS
from reference_engine.following import unseen_cards
from reference_engine.game import Game, PhaseNotes
from reference_engine.rules.board.storm_order import settle_storm_order
from reference_engine.rules.phases import set_up, spice_blow
from reference_engine.staging import fields_for, part_of

# The game knows more of an invitation than a state does, and these others have rules of their own here.
_APART = ("invitations", "clock", "treachery_cards")


def adopt(game: Game, shown: State) -> None:
    _remember(game, shown)
    spice = {faction: own + game.bribes.get(faction, 0) for faction, own in game.spice.items()}
    for name in DECLARATIONS:
        content = getattr(shown, name)
        if content is not None and name not in _APART and content != part_of(game, name):
            for field, value in fields_for({name: content}).items():
                setattr(game, field, value)
    for seat in shown.seats:
        spice[seat.faction] = seat.spice
        game.reserves[seat.faction] = seat.reserves
        game.tanks[seat.faction] = seat.tanks
        game.board[seat.faction] = tuple(stack for stack in seat.board if stack.forces.total)
    game.spice = {faction: held - game.bribes.get(faction, 0) for faction, held in spice.items()}
    unseen_cards.take_over(game, shown)
    _catch_up_with_set_up(game)
    if shown.spice_cards:
        game.spice_deck = shown.spice_cards.deck
    if shown.clock and shown.clock.storm != game.storm:
        game.storm = shown.clock.storm
        settle_storm_order(game)


def _catch_up_with_set_up(game: Game) -> None:
    """The engine may have dealt after a choice that the reference refused, and nothing is dealt twice."""
    is_dealt = {
        set_up.TRAITORS: any(game.traitors.values()),
        set_up.FORCES: any(game.spice.values()),
        set_up.CARDS: any(game.hands.values()),
        set_up.SKILLS: game.skills or any(game.skills_dealt.values()),
    }
    for number, (step, following_step) in enumerate(pairwise(set_up.steps(game)), start=1):
        if number == game.notes.set_up_steps and not step.waits(game) and is_dealt[following_step]:
            game.notes.set_up_steps += 1


def _remember(game: Game, shown: State) -> None:
    """Note the revivals and losses that the shown state implies, where it has no part for them."""
    for leader in game.dead_leaders if shown.leaders and shown.leader_revivals is None else ():
        if shown.leaders and leader not in shown.leaders.dead and game.phase is not Phase.BATTLE:
            game.leader_revivals[leader] = game.leader_revivals.get(leader, 0) + 1
    for seat in shown.seats:
        dead = game.tanks[seat.faction]
        if seat.tanks.elite < dead.elite and game.phase is Phase.REVIVAL:
            game.elite_revived_in[seat.faction] = game.turn
        if (
            shown.atreides_losses is None
            and game.phase is Phase.BATTLE
            and game.advanced
            and seat.faction is Faction.ATREIDES
        ):
            game.atreides_losses = max(game.atreides_losses + seat.tanks.total - dead.total, 0)


def keep_pace(game: Game, action: Action, clock: Clock | None) -> None:
    """Open or close the phase as the engine has, even where the reference could not."""
    if isinstance(action, Begin):
        game.begun = True
    elif isinstance(action, Finish | Skip):
        now: tuple[int, Phase] = (game.turn, game.phase)
        if isinstance(action, Skip):
            game.turn, game.phase = action.turn, action.phase
        elif clock and not (game.begun and (clock.turn, clock.phase) == now):
            game.turn, game.phase = clock.turn, clock.phase
        elif game.begun:
            game.turn, game.phase = following(now, game.extra_phases)
        if game.phase is not Phase.NEXUS:
            spice_blow.abandon(game)
        game.begun, game.notes = False, PhaseNotes()
