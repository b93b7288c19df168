"""One battle, as commands."""

import protocol_types as wire
from names import FACTIONS, to_name
from questions import AFTER_PLANS, BEFORE_PLANS, CAPTURE, Answers, army_in_battle
from rpc import Unsupported
from table import Table


def fight(table: Table, action: wire.Battle, answers: Answers) -> None:
    plans = {FACTIONS[plan["faction"]]: _plan_words(plan) for plan in action["plans"]}
    _pick(table, to_name(action["territory"]), list(plans))
    answers.settle(BEFORE_PLANS)
    for faction in table.offered_to("answer-prescience"):
        element = table.game.round_state.stage_state.prescience
        table.send(faction, f"answer-prescience {plans[faction][element]}")
        answers.settle(BEFORE_PLANS)
    for faction, plan in plans.items():
        table.send(faction, f"commit-plan {' '.join(plan.values())}")
    answers.settle(AFTER_PLANS)
    _take_casualties(table, answers)
    # The engine waits until the players have seen the result.
    while waiting := table.offered_to("continue"):
        table.send(waiting[0], "continue")
    answers.settle(CAPTURE)


def _plan_words(plan: wire.Plan) -> dict[str, str]:
    if plan["spice"] or plan["dial"] % 1:
        raise Unsupported("A Battle Plan has no spice, and its dial is a whole number.")
    return {
        "leader": to_name(plan["leader"] or "-"),
        "number": str(int(plan["dial"])),
        "weapon": to_name(plan["weapon"] or "-"),
        "defense": to_name(plan["defence"] or "-"),
        "kwisatz_haderach": "Kwisatz-Haderach" if plan["kwisatz_haderach"] else "-",
    }


def _pick(table: Table, territory: str, fighters: list[str]) -> None:
    """Choose the battle, unless the engine has. One that it does not list is left for it to refuse."""
    round_state = table.game.round_state
    listed = round_state.battles if table.game.round == "battle" else []
    matching = [found for found in listed if {*found[:2]} == {*fighters} and found[2] == territory]
    if matching and round_state.stage == "battle" and round_state.stage_state.battle in matching:
        return
    unlisted = (fighters[0], fighters[-1], territory, table.game.map_state[territory].sectors[0])
    aggressor, defender, _, sector = matching[0] if matching else unlisted
    table.send(aggressor, f"pick-battle {defender} {territory} {sector}")


def _take_casualties(table: Table, answers: Answers) -> None:
    """The engine has no default choice, so offer it one counter at a time for as long as it asks."""
    while (asked := table.offered_to("tank-units")) and (
        owed := table.game.round_state.stage_state.substage_state.power_left_to_tank
    ) > 0:
        if not answers.react("casualties", "tank-units"):
            army = army_in_battle(table, asked[0])
            unit, sector = max((counter for counter in army if counter[0] <= owed), default=min(army))
            table.send(asked[0], f"tank-units {sector}:{unit}")
