"""The leader discs: who is at hand, what each is worth, and their deaths."""

from conformance.game import LEADERS, Faction, leaders_of
from conformance.game.leaders import AUDITOR, DUKE_VIDAL
from conformance.protocol import Plan
from reference_engine.game import Game
from reference_engine.rules.board import duke
from reference_engine.rules.factions.tleilaxu import zoal


def owner_of(game: Game, leader: str) -> Faction:
    """The faction that a disc serves. A ghola serves the Tleilaxu while it lives, and the Duke his holder.

    Claims: tleilaxu.gholas.fight, tleilaxu.gholas.traitor, tleilaxu.gholas.captured
    """
    if leader == DUKE_VIDAL and game.duke.holder:
        return game.duke.holder
    return Faction.TLEILAXU if leader in game.gholas else LEADERS[leader].faction


def _auditor(game: Game) -> list[str]:
    """Advanced CHOAM has a sixth leader, who fights like any other.

    Claims: choam.auditor.leader
    """
    return [AUDITOR] if game.auditor else []


def active_leaders(game: Game, faction: Faction) -> list[str]:
    """The leaders who serve a faction, and are alive and free."""
    discs = (*leaders_of(faction), *_auditor(game), *game.gholas, *duke.held_by(game, faction))
    away = game.dead_leaders + game.captured_leaders
    return [
        leader for leader in dict.fromkeys(discs) if owner_of(game, leader) is faction and leader not in away
    ]


def value_of(leader: str) -> int:
    """What a leader who is killed outside a Battle Plan is worth: its printed strength."""
    return LEADERS[leader].strength or zoal.ZOAL_VALUE


def kill_leader(game: Game, leader: str) -> None:
    """A leader goes to the Tanks, free or captive, and its skill back to the deck.

    Claims: suk.killed, skill.death, battle.capture.revived-by-owner
    """
    game.dead_leaders.append(leader)
    game.captured_leaders = [captive for captive in game.captured_leaders if captive != leader]
    game.gholas = [ghola for ghola in game.gholas if ghola != leader]
    game.skills = [skill for skill in game.skills if skill.leader != leader]
    duke.lose_if_taken(game, leader)
    game.tell(f"{leader} is killed.")


def disc_of(plan: Plan) -> str | None:
    """The leader of a plan, if it is a disc and no Cheap Hero."""
    return plan.leader if plan.leader in LEADERS else None


def strength_of(plan: Plan, opposing: Plan) -> int:
    """A leader's strength in battle, which is also its value when it is killed there.

    It is the number on the disc. A Cheap Hero has none.

    Claims: setup.leaders, setup.leaders.ixians-tleilaxu, setup.leaders.choam-richese,
    setup.leaders.ecaz-moritani
    """
    leader = disc_of(plan)
    if leader is None:
        return 0
    printed = LEADERS[leader].strength
    return zoal.copied_strength(disc_of(opposing)) if printed is None else printed


def fought_elsewhere(game: Game, leader: str, territory: str) -> bool:
    return game.notes.fought_in.get(leader, territory) != territory


def at_hand(game: Game, faction: Faction, territory: str) -> list[str]:
    """A faction's own leaders who are alive, free, and have fought in no other territory this turn.

    Claims: battle.leader-once
    """
    return [
        leader for leader in active_leaders(game, faction) if not fought_elsewhere(game, leader, territory)
    ]
