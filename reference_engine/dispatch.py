"""Playing an action by the rule that has declared itself for it."""

from collections.abc import Callable
from typing import Any

from conformance.game import Phase
from conformance.protocol import Action, Begin, Skip
from reference_engine import gaps
from reference_engine.errors import Illegal, require
from reference_engine.gaps.moments import Declared
from reference_engine.rule_modules import every_rule_module, import_phase
from reference_engine.rulebook import RULES
from reference_engine.rules.board import duke
from reference_engine.rules.cards import hand_limit, salvage
from reference_engine.rules.modules.homeworlds import occupation
from reference_engine.table import Table
from reference_engine.well_formed import check_well_formed


def play(table: Table, action: Action) -> None:
    """Play one action on the table's game, which is left half-changed if the action is illegal."""
    game = table.game
    require(not game.winners, "The game is over.")
    check_well_formed(game, action)
    if isinstance(action, Begin | Skip):
        require(not game.begun, f"The {game.phase} phase is under way.")
    else:
        require(game.begun, f"The {game.phase} phase has not begun.")
    rule = _rule_for(type(action), game.phase)
    if rule is None:
        raise Illegal(f"That cannot be done in the {game.phase} phase.")
    occupation.note_lone_occupiers(game)
    gaps.check(game, Declared(action))
    rule(table, action)
    duke.follow_occupation(game)
    hand_limit.enforce_limits(table)
    salvage.offer_semuta(table)


def _rule_for(action: type, phase: Phase) -> Callable[[Table, Any], None] | None:
    """A rule is found in whatever module it stands, so a new one needs no mention here."""
    import_phase(phase)
    if (action, phase) not in RULES:
        every_rule_module()
    return RULES.get((action, phase))
