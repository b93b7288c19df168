"""The traitor cards."""

from collections.abc import Iterable

from conformance.game.components import Card
from conformance.game.factions import Faction
from conformance.game.leaders import AUDITOR, LEADERS, leaders_of

# How many each faction is dealt in set-up.
TRAITORS_DEALT = 4
CHEAP_HERO_TRAITOR = str(Card.CHEAP_HERO)
# Whatever a step may name as a traitor card.
TRAITOR_CARDS = (*LEADERS, CHEAP_HERO_TRAITOR)


def most_traitors(faction: Faction) -> int:
    """How many cards a faction holds once set-up is over."""
    return {Faction.HARKONNEN: 4, Faction.TLEILAXU: 3}.get(faction, 1)


def traitor_cards(factions: Iterable[Faction], *, auditor: bool, cheap_hero: bool) -> list[str]:
    """One for each leader of the factions in play. Duke Vidal has none."""
    extras = [AUDITOR] * auditor + [CHEAP_HERO_TRAITOR] * cheap_hero
    return [name for faction in factions for name in leaders_of(faction)] + extras
