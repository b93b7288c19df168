"""Set-up: the prediction, traitors, spice and forces, and then Treachery cards.

The order matters because of what each choice may know. Whatever needs no choice follows at once.
"""

from collections.abc import Callable

from msgspec import Struct

from conformance.game import Faction, Module, Phase
from conformance.protocol import (
    AssignSkill,
    KeepStartingCard,
    KeepTraitor,
    PlaceAdvisor,
    PlaceFremen,
    PlaceMoritani,
    Predict,
)
from reference_engine.errors import require
from reference_engine.game import Game
from reference_engine.rulebook import closes, opens, plays
from reference_engine.rules.board.wheels import diallers
from reference_engine.rules.cards import traitor_deck
from reference_engine.rules.cards.hands import add_to_hand
from reference_engine.rules.factions import at_start
from reference_engine.rules.factions.bene_gesserit import prediction
from reference_engine.rules.factions.ecaz import ambassador_supply, loyalty
from reference_engine.rules.factions.ixians import starting_card
from reference_engine.rules.factions.tleilaxu import face_dancers
from reference_engine.rules.modules import tech_tokens
from reference_engine.rules.modules.leader_skills import deal as skills
from reference_engine.table import Table

TRAITORS_DEALT = 4


class SetUpStep(Struct, frozen=True):
    """What is handed out unasked, and then the choice for which set-up may have to wait."""

    hand_out: Callable[[Game], None]
    waits: Callable[[Game], object]
    waiting_for: str


def steps(game: Game) -> list[SetUpStep]:
    """Nothing is dealt until the Bene Gesserit have predicted, and Treachery cards come last.

    With Leader Skills the cards come first, then the skills, and only then the traitors.

    Claims: setup.order.prediction, setup.order.traitors, setup.order.cards, skill.deal.order
    """
    if Module.LEADER_SKILLS in game.modules:
        return [PREDICTION, CARDS, SKILLS, TRAITORS, FORCES]
    return [PREDICTION, TRAITORS, FORCES, CARDS]


def _go_on(game: Game) -> None:
    """Take each step in order, up to the first that waits for a choice."""
    for number, step in enumerate(steps(game), start=1):
        if number > game.notes.set_up_steps:
            game.notes.set_up_steps = number
            step.hand_out(game)
        if step.waits(game):
            return


def _check_reached(game: Game, step: SetUpStep | None) -> None:
    for earlier in steps(game):
        if earlier is step:
            return
        require(not earlier.waits(game), earlier.waiting_for)


@opens(Phase.SET_UP)
def open_set_up(table: Table) -> None:
    """A game without the Bene Gesserit needs no choice before its first deal.

    Claims: setup.players, setup.circles, setup.order.prediction
    """
    _go_on(table.game)


def _unpack(game: Game) -> None:
    """What the factions and modules bring to the table, before anybody chooses anything."""
    at_start.add_auditor(game)
    at_start.fill_cache(game)
    ambassador_supply.draw(game)
    tech_tokens.give_to_their_factions(game)


@plays(Predict, Phase.SET_UP)
def predict(table: Table, action: Predict) -> None:
    """The prediction is made blind, and all cards are dealt after it.

    Claims: setup.order.prediction
    """
    prediction.make(table.game, action)
    _go_on(table.game)


def _deal_traitors(game: Game) -> None:
    """Each faction gets four cards from a deck that has the leaders of the factions in play.

    Claims: setup.traitors.deck, setup.traitors.deal
    """
    loyalty.set_card_aside(game)
    stacked, game.traitor_deal = game.traitor_deal, {}
    game.traitors |= stacked
    for faction in game.factions:
        if faction not in stacked and not face_dancers.replace_traitors_of(faction):
            traitor_deck.deal(game, faction, TRAITORS_DEALT)
    for faction, cards in game.traitors.items():
        game.tell(f"{faction} is dealt the traitor cards {', '.join(cards)}.", faction)


def yet_to_choose(game: Game) -> list[Faction]:
    """Those who still hold the four cards that they were dealt, and may not keep them all."""
    holding_four = (faction for faction, cards in game.traitors.items() if len(cards) == TRAITORS_DEALT)
    return [faction for faction in holding_four if not at_start.keeps_every_traitor(faction)]


@plays(KeepTraitor, Phase.SET_UP)
def keep_traitor(table: Table, action: KeepTraitor) -> None:
    """A faction keeps any one of its four cards, and the others go back into the deck.

    Claims: setup.traitors.deal, setup.traitors.own, setup.traitors.own-by-choice, setup.order.traitors
    """
    game, faction = table.game, action.faction
    require(faction in yet_to_choose(game), f"{faction} has no traitor to choose now.")
    kept = action.leader or game.traitors[faction][0]
    require(kept in game.traitors[faction], f"{faction} was not dealt that card.")
    game.traitors[faction] = (kept,)
    game.tell(f"{faction} has chosen its traitor.")
    game.tell(f"{faction} keeps {kept}.", faction)
    _go_on(game)


def _after_traitors(game: Game) -> None:
    face_dancers.draw_at_start(game)
    at_start.take_spice_and_forces(game)


@plays(PlaceFremen, Phase.SET_UP)
def place_fremen(table: Table, action: PlaceFremen) -> None:
    """The Fremen place their forces once every traitor is chosen.

    Claims: setup.order.traitors
    """
    _check_reached(table.game, FORCES)
    at_start.place_fremen(table.game, action)
    _go_on(table.game)


@plays(PlaceAdvisor, Phase.SET_UP)
def place_advisor(table: Table, action: PlaceAdvisor) -> None:
    """The Bene Gesserit place their force once every traitor is chosen.

    Claims: setup.order.traitors
    """
    _check_reached(table.game, FORCES)
    at_start.place_advisor(table.game, action)
    _go_on(table.game)


@plays(PlaceMoritani, Phase.SET_UP)
def place_moritani(table: Table, action: PlaceMoritani) -> None:
    """Moritani places its forces last of all.

    Claims: moritani.setup.place
    """
    _check_reached(table.game, FORCES)
    at_start.place_moritani(table.game, action)
    _go_on(table.game)


def _deal_cards(game: Game) -> None:
    """Each faction gets one Treachery card. No Karama among them works until set-up is over.

    Claims: setup.cards, setup.order.cards, karama.after-set-up
    """
    if starting_card.is_awaited(game):
        starting_card.look(game)
    else:
        _draw_one_each(game, [*game.factions, *at_start.with_second_card(game)])


def _draw_one_each(game: Game, factions: list[Faction]) -> None:
    for faction in factions:
        add_to_hand(game, faction, game.draw_card())


@plays(KeepStartingCard, Phase.SET_UP)
def keep_starting_card(table: Table, action: KeepStartingCard) -> None:
    """The Ixians' choice takes the place of the deal. Harkonnen then draws its second card.

    Claims: ixians.setup.card
    """
    game = table.game
    _check_reached(game, CARDS)
    starting_card.keep(game, action)
    _draw_one_each(game, at_start.with_second_card(game))
    _go_on(game)


def _deal_skills(game: Game) -> None:
    for faction in game.factions:
        skills.deal(game, faction)


@plays(AssignSkill, Phase.SET_UP)
def assign_skill(table: Table, action: AssignSkill) -> None:
    """A faction chooses its skill knowing its Treachery card, and not its traitor.

    Claims: skill.deal.order
    """
    skills.assign(table.game, action)
    _go_on(table.game)


@closes(Phase.SET_UP)
def close_set_up(table: Table) -> None:
    """No choice of set-up may be left out. The first turn then opens with its Storm phase.

    Where the factions have circles, two of them take up the wheels for the first storm.

    Claims: setup.first-turn, setup.prediction
    """
    _check_reached(table.game, None)
    table.game.wheels = diallers(table.game)


PREDICTION = SetUpStep(_unpack, prediction.is_awaited, "The Bene Gesserit have yet to predict.")
TRAITORS = SetUpStep(_deal_traitors, yet_to_choose, "A traitor has yet to be chosen.")
FORCES = SetUpStep(_after_traitors, at_start.yet_to_place, "Starting forces have yet to be placed.")
CARDS = SetUpStep(_deal_cards, starting_card.is_awaited, "The Ixians have yet to choose their card.")
SKILLS = SetUpStep(
    _deal_skills, lambda game: any(game.skills_dealt.values()), "A skill has yet to be chosen."
)
