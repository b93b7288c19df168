"""Where the contracts end. Beyond this the engine answers unsupported, and does not guess."""

from conformance.game import CISTERN, HOMEWORLDS, KAITAIN, SALUSA_SECUNDUS, Faction, Skill
from conformance.protocol import Action, CrossShip, Move, Return, Ship
from reference_engine.errors import within_contracts
from reference_engine.game import Game
from reference_engine.rules.alliances import are_allies
from reference_engine.rules.forces import has_two_homeworlds

_TRAVEL_SKILLS = (Skill.SMUGGLER, Skill.PLANETOLOGIST, Skill.SANDMASTER, Skill.BUREAUCRAT, Skill.SPICE_BANKER)


def check_in_scope(game: Game, action: Action) -> None:
    """Claims: mobility.open.no-field-custody"""
    if not isinstance(action, Ship | CrossShip | Return | Move):
        return
    sources = set() if isinstance(action, Ship) else {stack.place.territory for stack in action.source}
    ends = sources if isinstance(action, Return) else sources | {action.to.territory}
    off_planet = ends & HOMEWORLDS.keys()
    within_contracts(CISTERN not in ends, "Travel to or from a Discovery token")
    skilled = any(skill.skill in _TRAVEL_SKILLS for skill in game.skills)
    within_contracts(not skilled, "A Leader Skill that bears on shipment and movement")
    if isinstance(action, CrossShip | Return):
        within_contracts(not off_planet, "Guild transport to or from a Homeworld")
    elif isinstance(action, Move):
        transfer = has_two_homeworlds(game, action.faction) and action.to.territory in (
            KAITAIN,
            SALUSA_SECUNDUS,
        )
        within_contracts(not transfer, "The Emperor's move between its Homeworlds")
    elif action.no_field is not None:
        lent = are_allies(game, action.faction, Faction.RICHESE)
        within_contracts(not (off_planet or lent), "A No-Field that is sent off-planet or lent to an ally")
