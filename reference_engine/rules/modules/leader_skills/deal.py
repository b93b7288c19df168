"""The Skill Deck, and the choice of a skilled leader."""

from collections.abc import Sequence

from msgspec import Struct

from conformance.game import Faction, Skill, leaders_of
from conformance.protocol import AssignSkill, LeaderSkill
from reference_engine.errors import require
from reference_engine.game import Game

SKILLS_DEALT = 2


class SkillDraw(Struct, frozen=True):
    faction: Faction
    skill: Skill


def deal(game: Game, faction: Faction) -> Sequence[Skill]:
    """A faction draws two of the skills that no leader has, in secret. Any that are stacked come first.

    Claims: skill.deal
    """
    for _ in range(SKILLS_DEALT):
        dealt = (skill for hand in game.skills_dealt.values() for skill in hand)
        taken = {*dealt, *(held.skill for held in game.skills)}
        deck = [SkillDraw(faction, skill) for skill in Skill if skill not in taken]
        skill = game.skill_deck.pop(0) if game.skill_deck else game.pick(deck).skill
        game.skills_dealt[faction] = (*game.skills_dealt.get(faction, ()), skill)
    game.tell(f"{faction} is dealt the skills {' and '.join(game.skills_dealt[faction])}.", faction)
    return game.skills_dealt[faction]


def keep(game: Game, faction: Faction, leader: str, skill: Skill) -> None:
    """One skill goes face up with the leader, for all to see, and the other is shuffled back.

    Claims: skill.deal
    """
    del game.skills_dealt[faction]
    game.skills.append(LeaderSkill(leader, skill, face_up=True))
    game.tell(f"{leader} is the {skill}.")


def assign(game: Game, action: AssignSkill) -> None:
    """In set-up the skill may go to any of a faction's five leaders.

    Claims: skill.deal
    """
    faction, dealt = action.faction, game.skills_dealt.get(action.faction, ())
    require(dealt, f"{faction} has no skill to choose now.")
    skill = action.skill or dealt[0]
    require(skill in dealt, f"{faction} was not dealt that skill.")
    require(action.leader in leaders_of(faction), f"{action.leader} cannot take a skill of {faction}.")
    keep(game, faction, action.leader, skill)
