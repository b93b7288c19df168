"""A scenario as phrases, and the feature file that it makes."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from conformance.drafting.phrases import WrittenPhrase, spoken
from conformance.loading.catalog import Catalog
from conformance.loading.compiler import Compiler
from conformance.loading.script import Line, Script
from conformance.loading.source import SourceFile
from conformance.model.results import Step
from conformance.model.scenario import Scenario
from conformance.steps.vocabulary import Role

_SOURCE = SourceFile("draft", "draft", "draft", shipped=False)
_HEADING = (
    "# A draft. Its expected values came from the reference engine:",
    "# work them out again from the sources before you rely on it.",
    "Feature: A disagreement with the reference engine",
)


class Turn(Struct, frozen=True):
    """One action, with the reactions planned for it and its effects."""

    action: WrittenPhrase
    planned: tuple[WrittenPhrase, ...] = ()
    effects: tuple[str, ...] = ()


class Example(Struct, frozen=True):
    name: str
    tags: tuple[str, ...]
    position: tuple[str, ...]
    turns: tuple[Turn, ...]

    def feature(self, remark: str) -> str:
        """The remark is one line, which stands above the scenario."""
        script = self.script()
        lines = [f"# {remark}", *self.tags, f"Scenario: {script.name}"]
        for _, step in script.lines:
            lines += [f"  {step.keyword} {step.text}", *_rows(step.table)]
        return "\n".join([*_HEADING, "", *(f"  {line}" for line in lines), ""])

    def compile(self, catalog: Catalog) -> Scenario:
        """As if it were read from its feature file."""
        (scenario,) = Compiler(_SOURCE, catalog, {}).compile(self.script())
        return scenario

    def script(self) -> Script:
        first = len(_HEADING) + 3
        start = first + len(self.tags)
        lines: list[Line] = []
        at = start + 1
        for role, phrase in self._steps():
            keyword = "And" if lines and lines[-1].role is role else str(role)
            lines.append(Line(role, Step(keyword, spoken(phrase.text), at, phrase.table)))
            at += 1 + len(phrase.table)
        name = spoken(self.name).removesuffix(":")
        tags = tuple((tag, at) for at, tag in enumerate(self.tags, first))
        return Script(name[0].upper() + name[1:], start, tags, tuple(lines))

    def _steps(self) -> Iterator[tuple[Role, WrittenPhrase]]:
        yield from ((Role.GIVEN, WrittenPhrase(text)) for text in self.position)
        for turn in self.turns:
            yield from ((Role.GIVEN, phrase) for phrase in turn.planned)
            yield Role.WHEN, turn.action
            yield from ((Role.THEN, WrittenPhrase(text)) for text in turn.effects)


def _rows(table: Sequence[Sequence[str]]) -> list[str]:
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    return [f"    | {' | '.join(map(str.ljust, row, widths))} |" for row in table]
