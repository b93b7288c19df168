"""What a Battle Plan may hold, and what it costs."""

from conformance.game import Card
from conformance.game.leaders import KWISATZ_HADERACH
from conformance.protocol import Voice
from reference_engine.errors import require
from reference_engine.game import Game
from reference_engine.rules.board.leaders import at_hand, disc_of, fought_elsewhere
from reference_engine.rules.board.sides import Side
from reference_engine.rules.cards import harass_and_withdraw, reinforcements
from reference_engine.rules.cards.battle_cards import (
    cards_of,
    check_second_roles,
    fits_as_defence,
    fits_as_weapon,
)
from reference_engine.rules.factions import harkonnen
from reference_engine.rules.factions.atreides import kwisatz_haderach
from reference_engine.rules.factions.bene_gesserit import voice
from reference_engine.rules.factions.choam import support as choam_support
from reference_engine.rules.modules import stronghold_cards
from reference_engine.rules.modules.leader_skills import payments, skill_cards, strength_bonuses
from reference_engine.rules.payment import spendable
from reference_engine.rules.phases.battle.strength import dialled_forces


def available_leaders(game: Game, side: Side) -> list[str]:
    """A faction's own leaders that are at hand, and any captives.

    A captive who fought elsewhere before its capture is as used as any other leader.

    Claims: battle.plan, battle.capture.used
    """
    captives = harkonnen.captives_of(game, side.faction)
    unused = [leader for leader in captives if not fought_elsewhere(game, leader, side.territory)]
    return at_hand(game, side.faction, side.territory) + unused


def able_to_fight(game: Game, side: Side) -> list[str]:
    """The leaders that a faction may put in its plan."""
    kept_back = skill_cards.kept_from_battle(game)
    return [leader for leader in available_leaders(game, side) if leader not in kept_back]


def check_plan(game: Game, side: Side) -> None:
    """A plan has a leader if it can, at most a weapon and a defence, and the spice for its support.

    Claims: battle.plan
    """
    plan = side.plan
    _check_leader(game, side)
    _check_cards(game, side)
    strength_bonuses.check_banker(game, side)
    check_support(game, side)
    if plan.kwisatz_haderach:
        kwisatz_haderach.check_may_join(game, side)


def _check_leader(game: Game, side: Side) -> None:
    """A faction must play a leader or a Cheap Hero if it can. With neither, it fights without cards.

    Claims: battle.plan.leader, battle.plan.no-leader
    """
    plan, faction = side.plan, side.faction
    leaders = able_to_fight(game, side)
    if plan.leader is None:
        require(not leaders, f"{faction} has a leader who can fight, and must play one.")
        require(not cards_of(plan), "Without a leader or a Cheap Hero no cards can be played.")
    else:
        require(plan.leader in (*leaders, Card.CHEAP_HERO), f"{plan.leader} cannot fight for {faction} here.")


def _check_cards(game: Game, side: Side) -> None:
    """The cards come from the hand, each in its own place. A Worthless card may take either, as a bluff.

    Claims: battle.plan.cards, card.worthless
    """
    plan = side.plan
    has_weapon = not plan.weapon or fits_as_weapon(plan.weapon)
    require(has_weapon or strength_bonuses.plays_special_card(game, side), f"{plan.weapon} is not a weapon.")
    require(not plan.defence or fits_as_defence(plan.defence), f"{plan.defence} is not a defence.")
    check_second_roles(plan)
    reinforcements.check_reserves(game, side)
    harass_and_withdraw.check_away_from_home(side)
    hand, played = game.hands[plan.faction], cards_of(plan)
    are_held = all(played.count(card) <= hand.count(card) for card in played)
    require(are_held, f"{plan.faction} does not hold those cards.")


def check_after_powers(game: Game, side: Side, command: Voice | None) -> None:
    """A plan obeys the Voice, and does without the Kwisatz Haderach once a Karama has kept him out.

    Claims: battle.voice, karama.atreides.kwisatz
    """
    _check_cheap_hero(game, side, command)
    if command:
        voice.check_obeys(game, side, command)
    if side.plan.kwisatz_haderach:
        kwisatz_haderach.check_may_join(game, side)


def _check_cheap_hero(game: Game, side: Side, command: Voice | None) -> None:
    """A faction with no leader must play a Cheap Hero that it holds. Only the Voice excuses it.

    Claims: battle.plan
    """
    withheld = not side.plan.leader and Card.CHEAP_HERO in game.hands[side.faction]
    excused = voice.forbids_cheap_hero(command)
    require(not withheld or excused, f"{side.faction} has no leader, and must play its Cheap Hero.")


def check_dial(game: Game, ways: list[Side], foe: Side) -> None:
    """Some of a side's forces give just that dial with just that spice, in one of the ways it may fight.

    Claims: battle.plan, battle.support, battle.support.exact, battle.plan.impossible-dial
    """
    plan = ways[0].plan
    require(
        any(dialled_forces(game, side, foe) for side in ways),
        f"No forces of {plan.faction} there make a dial of {plan.dial:g} with {plan.spice} spice.",
    )


def check_support(game: Game, side: Side) -> None:
    """A faction supports its forces with its own spice. No ally but CHOAM may help.

    Claims: battle.support.no-ally
    """
    can_pay = own_support(game, side) + side.plan.banker <= spendable(game, side.faction)
    require(can_pay, f"{side.faction} cannot pay {side.plan.spice + side.plan.banker} spice.")


def own_support(game: Game, side: Side) -> int:
    """What a side pays from its own spice for the support in its plan.

    Claims: battle.support
    """
    from_the_bank = stronghold_cards.support_from_the_bank(game, side)
    from_choam = choam_support.paid_for_ally(game, side)
    return side.plan.spice - from_the_bank - from_choam


def pay_support(game: Game, side: Side) -> None:
    """Support goes to the bank before anything is rescued, and none of it comes back.

    So does the Spice Banker's spice.

    Claims: battle.support, suk.support, skill.open.banker-unpaid
    """
    payments.note_paid_to_bank(game, side.faction, own_support(game, side))
    game.spice[side.faction] -= own_support(game, side)
    game.spice[side.faction] -= side.plan.banker
    choam_support.pay_for_ally(game, side)


def take_the_field(game: Game, side: Side) -> None:
    """Whoever fights is bound to that territory for the turn."""
    if leader := disc_of(side.plan):
        game.notes.fought_in[leader] = side.territory
    if side.plan.kwisatz_haderach:
        game.notes.fought_in[KWISATZ_HADERACH] = side.territory
