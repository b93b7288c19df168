"""The auction, as commands."""

import protocol_types as wire
from questions import PURCHASE, Answers, play_karama
from table import REFUSALS, Table


def bid(table: Table, faction: str, command: str, answers: Answers) -> None:
    table.send(faction, command)
    settle(table, answers)


def take_card(table: Table, faction: str, card: wire.Card, answers: Answers) -> None:
    """The engine's way is a bid that nobody can beat, paid with the card."""
    table.send(faction, "bid inf")
    while waiting := table.offered_to("pass"):
        table.send(waiting[0], "pass")
    play_karama(table, faction, "karama-free-bid", card)
    settle(table, answers)


def settle(table: Table, answers: Answers) -> None:
    """Make the moves in which the engine leaves a faction no choice."""
    while True:
        answers.settle(PURCHASE)
        if winners := table.offered_to("pay-bid"):
            try:
                table.send(winners[0], "pay-bid")
            except REFUSALS:
                table.send(winners[0], "karama-free-bid")
        elif (waiting := table.offered_to("pass")) and not table.offered_to("bid"):
            table.send(waiting[0], "pass")
        else:
            return
