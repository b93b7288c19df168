"""Drawing Nexus cards, the consolation of those whom a Nexus leaves alone."""

from msgspec import Struct

from conformance.game import Faction, Module
from conformance.protocol import DrawNexusCard, RedrawNexusCard
from reference_engine.errors import require
from reference_engine.game import Game
from reference_engine.rules.alliances import allies_of
from reference_engine.rules.modules.nexus_discards import discard
from reference_engine.table import Table


class NexusDraw(Struct, frozen=True):
    """A card that chance gives to a faction."""

    drawer: Faction
    card: Faction


def offer_draws(table: Table) -> None:
    """Once the turn's last Nexus is over, each unallied faction may draw, provided that some alliance exists.

    It first discards any card that it holds. No rule gives an order, so they draw in storm order.

    Claims: nexus.draw, nexus.draw.order
    """
    game = table.game
    if Module.NEXUS_CARDS not in game.modules or game.nexus_due or not game.ties:
        return
    for faction in game.factions:
        if not allies_of(game, faction) and table.ask(faction, DrawNexusCard):
            _draw(game, faction)
            _offer_redraws(table, faction)


def _offer_redraws(table: Table, faction: Faction) -> None:
    """A faction that draws its own card may draw again. All are asked, so that being asked betrays nothing.

    Claims: nexus.draw.own
    """
    game = table.game

    def check(redraw: RedrawNexusCard) -> None:
        require(game.nexus_cards[faction] is faction, "Only a faction's own Nexus card can be drawn again.")

    while table.ask(faction, RedrawNexusCard, check=check):
        _draw(game, faction)


def _draw(game: Game, faction: Faction) -> None:
    """There is a card for each of the twelve factions, in the game or not. An empty deck is made anew.

    Claims: nexus.reshuffle
    """
    discard(game, faction)
    if not _deck(game):
        game.nexus_discards = []
    draws = [NexusDraw(faction, card) for card in _deck(game)]
    card = game.nexus_deck.pop(0) if game.nexus_deck else game.pick(draws).card
    game.nexus_cards[faction] = card
    game.tell(f"{faction} draws a Nexus card.")
    game.tell(f"It is the {card} card.", faction)


def _deck(game: Game) -> list[Faction]:
    return [card for card in Faction if card not in (*game.nexus_cards.values(), *game.nexus_discards)]
