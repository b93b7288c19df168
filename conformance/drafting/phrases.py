"""Steps as they are written."""

import re
from typing import NamedTuple

from conformance.game import ELITE_NAMES, Faction, Place, places_in
from conformance.game.speech import FACTIONS_WITH_ARTICLE, PLURAL_FACTIONS
from conformance.plain_text import count
from conformance.protocol import TANKS, Forces

_NEEDS_ARTICLE = re.compile(rf"(?<!\d )(?<![Tt]he )\b({'|'.join(FACTIONS_WITH_ARTICLE)})\b(?! Ghola)")
_SINGULAR_VERB = re.compile(rf"^({'|'.join(PLURAL_FACTIONS)}) (has|is|passes|[a-z-]+s)\b")
_IRREGULAR = {"has": "have", "is": "are", "passes": "pass"}


class WrittenPhrase(NamedTuple):
    text: str
    table: tuple[tuple[str, ...], ...] = ()

    def __str__(self) -> str:
        """On one line, for a report."""
        heading, *rows = self.table or ((),)
        cells = ((f"{name} {cell}" for name, cell in zip(heading, row, strict=True) if cell) for row in rows)
        return f"{spoken(self.text)} {' / '.join(map(', '.join, cells))}".strip()


def spoken(text: str) -> str:
    """It is easier to put "Fremen has" together, and players say "the Fremen have"."""
    agreed = _SINGULAR_VERB.sub(lambda found: f"{found[1]} {_IRREGULAR.get(found[2], found[2][:-1])}", text)
    return _NEEDS_ARTICLE.sub(r"the \1", agreed)


def troops(faction: Faction, forces: Forces, *, named: bool = False, advisors: bool = False) -> str:
    noun = "advisor" if advisors else f"{faction} force" if named else "force"
    words = [count(forces.ordinary, noun)] if forces.ordinary else []
    if forces.elite:
        elites = ELITE_NAMES.get(faction, "elites")
        words.append(f"{forces.elite} {elites.removesuffix('s') if forces.elite == 1 else elites}")
    return " and ".join(words) or "no forces"


def spot(place: Place) -> str:
    """A territory of one sector needs none named."""
    if place.territory == TANKS:
        return "the Tanks"
    return place.territory if [place] == list(places_in(place.territory)) else str(place)
