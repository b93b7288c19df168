"""Turns each action into the engine's commands."""

import auction
import battle
import nexus
import protocol_types as wire
import shipment
from names import FACTIONS, to_name, units_text
from questions import ARRIVAL, Answers
from rpc import Unsupported
from table import Table


def play(table: Table, action: wire.Action, answers: Answers) -> None:
    if action["kind"] == "begin":
        table.begin()
        if table.phase == "Bidding":
            auction.settle(table, answers)
    elif action["kind"] == "finish":
        _finish(table, answers)
    elif action["kind"] == "skip":
        table.skip(action["turn"], action["phase"])
    elif action["kind"] == "battle":
        battle.fight(table, action, answers)
    else:
        _play_for(FACTIONS[action["faction"]], table, action, answers)
        answers.settle(ARRIVAL)


def _play_for(faction: str, table: Table, action: wire.Action, answers: Answers) -> None:
    if action["kind"] == "pass" and table.phase == "Bidding":
        auction.bid(table, faction, "pass", answers)
    elif action["kind"] == "pass":
        shipment.end_turn(table, faction)
    elif action["kind"] == "defer":
        table.send(faction, "guild-pass-turn")
    elif action["kind"] == "ship":
        shipment.ship(table, action, answers)
    elif action["kind"] == "cross_ship" or action["kind"] == "return":
        shipment.transport(table, action)
    elif action["kind"] == "move":
        shipment.move(table, action)
    elif action["kind"] == "play_hajr":
        shipment.announce_hajr(table, faction)
    elif action["kind"] == "flip":
        table.send(faction, f"activate-advisors {to_name(action['territory'])}")
    elif action["kind"] == "play_ghola":
        table.send(faction, f"tleilaxu-ghola {units_text(action['forces'])}")
    elif action["kind"] == "claim_charity":
        table.send(faction, "choam-charity")
    elif action["kind"] == "give_spice":
        table.send(faction, f"gift {FACTIONS[action['ally']]} {action['spice']}")
    elif action["kind"] == "revive":
        _decline_revivals(table, until=faction)
        table.send(faction, f"revive {units_text(action['forces'])} -")
    elif action["kind"] == "revive_ally":
        _require_open(table, "Revival")
        table.send(faction, f"revive-ally-units {FACTIONS[action['ally']]} {units_text(action['forces'])}")
    elif action["kind"] == "bid":
        if action["shares"]:
            raise Unsupported("Only the bidder pays.")
        auction.bid(table, faction, f"bid {action['spice']}", answers)
    elif action["kind"] == "take_card":
        auction.take_card(table, faction, action["card"], answers)
    elif action["kind"] == "propose" or action["kind"] == "consent" or action["kind"] == "leave":
        _require_open(table, "Nexus")
        nexus.negotiate(table, action)
    else:
        raise Unsupported(f"The engine has no {action['kind']}.")


def _require_open(table: Table, phase: wire.Phase) -> None:
    """A refusal would then say only that the action came late, and nothing of the rule."""
    if table.phase == phase and not table.in_phase:
        raise Unsupported(f"The engine has ended the {phase} phase by itself.")


def _finish(table: Table, answers: Answers) -> None:
    """Everyone gives up what is left to do. Charity has no round of its own to end."""
    if table.phase == "Charity":
        return
    _decline_revivals(table, until=None)
    nexus.keep_alliances(table, apart_from=set())
    while table.in_phase:
        if waiting := table.offered_to("end-movement"):
            shipment.end_turn(table, waiting[0])
        elif waiting := table.offered_to("pass"):
            auction.bid(table, waiting[0], "pass", answers)
        elif waiting := table.offered_to("pass-weather-control"):
            table.send(waiting[0], "pass-weather-control")
        elif waiting := table.offered_to("continue"):
            table.send(waiting[0], "continue")
        else:
            raise Unsupported("The engine is waiting for a choice, and no command ends its round.")


def _decline_revivals(table: Table, until: str | None) -> None:
    """The engine takes revivals in storm order, and the suite sends no passes for them."""
    while (waiting := table.offered_to("revive")) and until not in waiting:
        table.send(waiting[0], "revive")
