"""Who wins, which leaders die, and what becomes of those who do not win."""

from collections import Counter
from collections.abc import Sequence

from msgspec import Struct

from conformance.game import Card
from reference_engine.game import Game
from reference_engine.rules.board.leaders import disc_of, kill_leader, strength_of
from reference_engine.rules.board.losses import lose_all
from reference_engine.rules.board.occupancy import present_in
from reference_engine.rules.board.sides import Side, Sides, each_way
from reference_engine.rules.cards import harass_and_withdraw, reinforcements
from reference_engine.rules.cards.battle_cards import cards_of
from reference_engine.rules.cards.hands import discard
from reference_engine.rules.cards.weapons import explodes, is_slain, is_used
from reference_engine.rules.factions.atreides import kwisatz_haderach
from reference_engine.rules.factions.choam import support as choam_support
from reference_engine.rules.factions.ecaz import ambassador_supply
from reference_engine.rules.factions.moritani import played_cards
from reference_engine.rules.factions.richese import no_field
from reference_engine.rules.modules.homeworlds.explosions import explosion_at_home
from reference_engine.rules.modules.homeworlds.population import is_native
from reference_engine.rules.modules.leader_skills import diplomat
from reference_engine.rules.phases.battle.plans import pay_support
from reference_engine.rules.phases.battle.strength import as_it_fought, dialled_forces
from reference_engine.rules.phases.battle.totals import winner_and_loser
from reference_engine.rules.phases.battle.traitors import calls_traitor, note_win_by_traitor
from reference_engine.table import Table


class Victory(Struct, frozen=True):
    winner: Side
    loser: Side
    by_traitor: bool


def resolve(table: Table, sides: Sides) -> Victory | None:
    """Traitors come first, then an explosion, then weapons and totals. There may be no winner.

    Claims: battle.traitor, battle.mutual-traitors, battle.explosion, suk.no-casualties
    """
    game = table.game
    calls = [(side, foe) for side, foe in each_way(sides) if calls_traitor(table, side, foe)]
    for side in sides:
        reinforcements.pay(game, side)
    match calls:
        case [(caller, betrayed)]:
            return _betrayal(table, _withdraw(table, caller, betrayed), betrayed)
        case [_, _]:
            _mutual_betrayal(game, sides)
            return None
    aggressor, defender = (_withdraw(table, side, foe) for side, foe in each_way(sides))
    if explodes(sides):
        _explosion(table, (aggressor, defender))
        return None
    return _clash(table, (aggressor, defender))


def _withdraw(table: Table, side: Side, foe: Side) -> Side:
    """Only a side that is not betrayed comes to this.

    Claims: excard.harass.limits
    """
    return harass_and_withdraw.withdraw(table, side, lambda: dialled_forces(table.game, side, foe))


def _betrayal(table: Table, caller: Side, betrayed: Side) -> Victory:
    """The caller pays no support and gains the value of the traitor, who dies.

    Claims: battle.traitor, alliance.pair.traitor, alliance.group.traitor, battle.traitor.support
    """
    game = table.game
    game.tell(f"{betrayed.plan.leader} is a traitor.")
    game.spice[caller.faction] += strength_of(betrayed.plan, caller.plan)
    _kill(game, betrayed)
    _defeat(game, betrayed, played_cards.kept_by_loser(table, betrayed))
    note_win_by_traitor(game, caller)
    return Victory(caller, betrayed, by_traitor=True)


def _mutual_betrayal(game: Game, sides: Sides) -> None:
    """Both leaders die, both sides are defeated, and nobody gains spice.

    Claims: battle.mutual-traitors
    """
    game.tell("Both leaders are traitors.")
    for side in sides:
        _kill(game, side)
        _defeat(game, side)


def _explosion(table: Table, sides: Sides) -> None:
    """An explosion kills both leaders, and destroys all the forces and spice in the territory.

    Bystanders die too, but no leader of an earlier battle there. Nobody wins, and nobody gains spice.

    Claims: battle.explosion, battle.leader.safe
    """
    game, territory = table.game, sides[0].territory
    game.tell("A Lasgun meets a Shield.")
    ambassador_supply.meet_explosion(game, territory)
    for side in sides:
        _kill(game, side)
        _forfeit(game, side)
        kwisatz_haderach.die_in_explosion(game, side.plan)
        if is_native(side.faction, territory):
            explosion_at_home(table, side)
    no_field.reveal_if_in(game, territory)
    for faction in present_in(game, territory):
        lose_all(game, faction, territory)
    game.deposits = [deposit for deposit in game.deposits if deposit.place.territory != territory]
    choam_support.collect_income(table, sides)


def _clash(table: Table, sides: Sides) -> Victory:
    """Both sides pay their support, and either leader may be killed, whoever wins."""
    game = table.game
    winner, loser = winner_and_loser(game, sides)
    winner = as_it_fought(game, winner, loser)
    pay_support(game, winner)
    _use_weapons(game, sides, winner)
    diplomat.retreat(table, loser, winner, lambda: dialled_forces(game, loser, winner))
    _defeat(game, loser, played_cards.kept_by_loser(table, loser))
    choam_support.collect_income(table, sides)
    return Victory(winner, loser, by_traitor=False)


def _use_weapons(game: Game, sides: Sides, winner: Side) -> None:
    """The bank pays the winner the strength of every leader who is killed, its own included.

    After an Artillery Strike it pays for none.

    Claims: battle.bounty, excard.artillery.bounty, excard.stone-burner.ordinary, excard.stone-burner.bounty
    """
    for side, foe in each_way(sides):
        if is_slain(game, side, foe):
            bounty = 0 if is_used(Card.ARTILLERY_STRIKE, sides) else strength_of(side.plan, foe.plan)
            game.spice[winner.faction] += bounty
            _kill(game, side)


def _kill(game: Game, side: Side) -> None:
    if leader := disc_of(side.plan):
        kill_leader(game, leader)


def _defeat(game: Game, side: Side, kept: Sequence[Card] = ()) -> None:
    """A beaten side loses every force that it has there.

    Claims: battle.losses, suk.battle.baseline, ecaz.occupy.defeat
    """
    _forfeit(game, side, kept)
    for faction in side.factions:
        lose_all(game, faction, side.territory)


def _forfeit(game: Game, side: Side, kept: Sequence[Card] = ()) -> None:
    """Whoever does not win pays its support and discards what it played.

    Claims: battle.support, battle.cards, battle.support.explosion
    """
    pay_support(game, side)
    for card in (Counter(cards_of(side.plan)) - Counter(kept)).elements():
        discard(game, side.faction, card)
