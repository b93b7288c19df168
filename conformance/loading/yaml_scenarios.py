"""YAML files of named positions and scenarios."""

import re
from collections.abc import Iterator
from functools import partial

from conformance.loading.script import Line, Script
from conformance.loading.tags import CLAIM, RESTS_ON
from conformance.loading.text import filled_in
from conformance.loading.yaml_data import YamlDocument, parse_typed_yaml
from conformance.model.errors import InputError, did_you_mean
from conformance.model.results import Step
from conformance.model.scenario_file import (
    SCENARIO_FORMAT,
    Cell,
    ScenarioFile,
    WrittenScenario,
    WrittenStep,
)
from conformance.plain_text import count
from conformance.steps.vocabulary import Role

Positions = dict[str, tuple[str, ...]]


def read_yaml_scenarios(text: str, file: str) -> tuple[Positions, list[Script]]:
    document = parse_typed_yaml(text, file)
    written = document.as_format(ScenarioFile, SCENARIO_FORMAT)
    if not written.positions and not written.scenarios:
        raise InputError("The file has neither positions nor scenarios.", file, 1)
    scripts = [
        script
        for index, scenario in enumerate(written.scenarios)
        for script in _scripts(scenario, document, index)
    ]
    return written.positions, scripts


def _scripts(scenario: WrittenScenario, document: YamlDocument, index: int) -> Iterator[Script]:
    line_of = partial(document.line_of, "scenarios", index)
    tags = [(CLAIM + claim, line_of("claims", n)) for n, claim in enumerate(scenario.claims)]
    tags += [(RESTS_ON + claim, line_of("rests_on", n)) for n, claim in enumerate(scenario.rests_on)]
    tags += [("@" + tag.removeprefix("@"), line_of("tags", n)) for n, tag in enumerate(scenario.tags)]
    header, *rows = [tuple(map(_text, row)) for row in scenario.examples or ((), ())]
    if len(set(header)) < len(header):
        raise InputError("A column stands twice.", document.file, line_of("examples", 0))
    for number, row in enumerate(rows, 1):
        line = line_of("examples", number) if header else line_of()
        if len(row) != len(header):
            raise InputError(
                f"The row has {count(len(row), 'cell')} for {count(len(header), 'column')}.",
                document.file,
                line,
            )
        values = dict(zip(header, row, strict=True))
        lines = (
            _line(step, values, document.file, line_of("steps", n)) for n, step in enumerate(scenario.steps)
        )
        yield Script(scenario.name, line, tuple(tags), tuple(lines), row)


def _text(cell: Cell) -> str:
    return "" if cell is None else "yes" if cell is True else "no" if cell is False else str(cell)


def _line(step: WrittenStep, values: dict[str, str], file: str, line: int) -> Line:
    def fill(found: re.Match[str]) -> str:
        if found[1] not in values:
            raise InputError(f'No column is named "{found[1]}".{did_you_mean(found[1], values)}', file, line)
        return values[found[1]]

    columns = "".join(f"{re.escape(column)}|" for column in values)

    def filled(text: str) -> str:
        return " ".join(re.sub(f"<({columns}[^<>]*)>", fill, text).split())

    parts = ((Role.GIVEN, step.given), (Role.WHEN, step.when), (Role.THEN, step.then))
    present = [(role, content) for role, content in parts if content is not None]
    if len(present) != 1:
        raise InputError(
            'A step has exactly one of "given", "when" and "then". Start each with "- ".', file, line
        )
    role, content = present[0]
    table = tuple(tuple(filled(_text(cell)) for cell in row) for row in step.table)
    if len(set(map(len, table))) > 1:
        raise InputError("The rows of the table differ in length.", file, line)
    return Line(role, Step(role, filled_in(content, filled), line, table))
