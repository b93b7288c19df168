"""A drawn scenario, as phrases, and the feature file that it makes."""

import re
from collections.abc import Iterator, Sequence

from msgspec import Struct

from conformance.game import Faction
from conformance.loading.catalog import Catalog
from conformance.loading.compiler import Compiler
from conformance.loading.features import read_feature
from conformance.loading.script import Source
from conformance.loading.tags import CLAIM
from conformance.model.scenario import Scenario

PLAYED_OUT = "the phase is played out"

_PLURAL = "|".join((Faction.FREMEN, Faction.BENE_GESSERIT, Faction.IXIANS, Faction.TLEILAXU))
_NEEDS_ARTICLE = re.compile(rf"(?<!\d )\b({_PLURAL}|{Faction.GUILD}|{Faction.EMPEROR})\b")
_SINGULAR_VERB = re.compile(rf"^({_PLURAL}) (has|[a-z-]+(?=s\b))s?")
_HEADING = """\
# A draft from `dune-conformance fuzz`. Its expected values came from the reference engine:
# work them out again from the sources before you rely on it.
Feature: A disagreement with the reference engine
"""


class Turn(Struct, frozen=True):
    """One action, with the reactions planned for it, its effects and the claims that they rest on."""

    action: str
    claims: tuple[str, ...] = ()
    planned: tuple[str, ...] = ()
    table: tuple[tuple[str, ...], ...] = ()
    effects: tuple[str, ...] = ()


class Case(Struct, frozen=True):
    position: tuple[str, ...]
    turns: tuple[Turn, ...]

    @property
    def claims(self) -> frozenset[str]:
        return frozenset(claim for turn in self.turns for claim in turn.claims)

    @property
    def size(self) -> tuple[int, int, int, int]:
        phrases = [phrase for _, phrase, _ in self._steps()]
        numbers = re.findall(r"\d+", " ".join(phrases))
        return len(self.turns), len(phrases), sum(map(int, numbers)), len(self.feature())

    def up_to(self, step: int) -> "Case":
        """Without the turns after that step's. Income that is compared at the phase's end needs them all."""
        if self.turns[-1].action == PLAYED_OUT:
            return self
        shorter = (Case(self.position, self.turns[:length]) for length in range(1, len(self.turns) + 1))
        return next(case for case in shorter if len(list(case._steps())) > step)

    def feature(self) -> str:
        action = _spoken(self.turns[-1].action).removesuffix(":")
        lines = [CLAIM + claim for claim in sorted(self.claims)]
        lines.append(f"Scenario: {action[0].upper()}{action[1:]}")
        latest = ""
        for keyword, phrase, table in self._steps():
            lines.append(f"  {'And' if keyword == latest else keyword} {_spoken(phrase)}")
            lines += _rows(table)
            latest = keyword
        return "\n".join([_HEADING, *(f"  {line}" for line in lines), ""])

    def compile(self, catalog: Catalog) -> Scenario:
        (script,) = read_feature(self.feature(), "draft")
        (scenario,) = Compiler(Source("draft", "draft", "draft", shipped=False), catalog, {}).compile(script)
        return scenario

    def _steps(self) -> Iterator[tuple[str, str, tuple[tuple[str, ...], ...]]]:
        yield from (("Given", phrase, ()) for phrase in self.position)
        for turn in self.turns:
            yield from (("Given", phrase, ()) for phrase in turn.planned)
            yield "When", turn.action, turn.table
            yield from (("Then", phrase, ()) for phrase in turn.effects)


def _spoken(phrase: str) -> str:
    """Generators write "Fremen has", and players say "the Fremen have"."""
    agreed = _SINGULAR_VERB.sub(lambda found: f"{found[1]} {found[2].replace('has', 'have')}", phrase)
    return _NEEDS_ARTICLE.sub(r"the \1", agreed)


def _rows(table: Sequence[Sequence[str]]) -> list[str]:
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    return [f"    | {' | '.join(map(str.ljust, row, widths))} |" for row in table]
