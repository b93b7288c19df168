"""The order of a battle."""

from conformance.game import ARRAKEEN, LEADERS, Skill
from conformance.protocol import Battle, LastBattle, LeaderSkill
from reference_engine.errors import within_contracts
from reference_engine.game import Game
from reference_engine.rules import no_field
from reference_engine.rules.battle.aftermath import play_aftermath
from reference_engine.rules.battle.leaders import release_captive, take_the_field
from reference_engine.rules.battle.plans import check_dial, check_plan
from reference_engine.rules.battle.prescience import use_prescience
from reference_engine.rules.battle.resolution import resolve
from reference_engine.rules.battle.sides import Sides, check_enemies, each_way, take_sides, touches_storm
from reference_engine.rules.battle.strength import after_any_karama, face_karamas
from reference_engine.rules.battle.voice import check_obeys, use_voice
from reference_engine.rules.forces import has_no_field_in
from reference_engine.table import Table

# Face up, these skills have no bearing on a battle.
PEACEFUL_SKILLS = (Skill.BUREAUCRAT, Skill.SANDMASTER, Skill.SMUGGLER, Skill.PLANETOLOGIST)


def fight(table: Table, battle: Battle) -> None:
    """Karamas, the Voice, Prescience, the plans revealed, the result, and a winner's aftermath.

    A captive goes home last, so that its skill still serves the captor.

    Claims: battle.prescience, alliance.group.prescience, suk.options
    """
    game = table.game
    aggressor, defender = sides = take_sides(game, battle)
    _check_sealed_plans(game, sides)

    aggressor = face_karamas(table, aggressor, defender)
    sides = aggressor, face_karamas(table, defender, aggressor)
    commands = use_voice(table, sides)
    use_prescience(table, sides)

    check_enemies(game, sides)
    _reveal_no_field(game, sides)
    for side, foe in each_way(sides):
        check_dial(game, [side], foe)
        check_obeys(game, side, commands.get(side.faction))
        take_the_field(game, side)
        game.tell(f"{side.faction} dials {side.plan.dial:g} with {side.plan.leader or 'no leader'}.")

    victory = resolve(table, sides)
    game.last_battle = LastBattle(battle.territory, victory.winner.faction if victory else None)
    game.tell(f"{game.last_battle.winner or 'Nobody'} wins the battle in {battle.territory}.")
    if victory:
        play_aftermath(table, victory)
    for side in sides:
        release_captive(game, side)


def _check_sealed_plans(game: Game, sides: Sides) -> None:
    """Turn down at once what no Karama and no Voice could make legal."""
    _check_within_contracts(game, sides)
    check_enemies(game, sides)
    revealed = game.copy()
    _reveal_no_field(revealed, sides)
    for side, foe in each_way(sides):
        check_plan(game, side)
        check_dial(revealed, after_any_karama(side), foe)


def _reveal_no_field(game: Game, sides: Sides) -> None:
    """A No-Field is revealed with the Battle Plan, however low Richese is.

    Claims: mobility.richese.other-actions, collection.terror.not-entries, battle.no-field
    """
    if any(has_no_field_in(game, faction, side.territory) for side in sides for faction in side.factions):
        no_field.reveal(game)


def _check_within_contracts(game: Game, sides: Sides) -> None:
    """Of the skills only the Suk Graduate is played here. The others may stand by where they do nothing.

    Claims: battle.idle-skill
    """
    territory, combatants = sides[0].territory, [side.faction for side in sides]

    def could_matter(skill: LeaderSkill) -> bool:
        watches = LEADERS[skill.leader].faction in combatants or skill.skill is Skill.SPICE_BANKER
        fights = any(skill.leader == side.plan.leader for side in sides)
        return fights or (skill.face_up and watches and skill.skill not in PEACEFUL_SKILLS)

    within_contracts(not touches_storm(game, territory), "A battle in a territory that the storm touches")
    within_contracts(
        territory == ARRAKEEN or game.stronghold_cards.get(territory) not in combatants,
        f"The Stronghold card of {territory}",
    )
    for skill in filter(could_matter, game.skills):
        within_contracts(skill.skill is Skill.SUK_GRADUATE, f"The {skill.skill} skill")
