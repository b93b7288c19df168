"""Several results side by side: engines by area and by claim, and how they split where the rules are open."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple
from urllib.parse import urlencode

from conformance.findings.finding import findings_of
from conformance.loading.catalog import load_catalog
from conformance.model.claim import Authority, Level
from conformance.model.grade import Grade
from conformance.model.results import ClaimResult, Finding, Outcome, Results, ScenarioResult
from conformance.model.status import Status
from conformance.model.verdict import decides
from conformance.reporting import overview, sentences
from conformance.reporting.overview import ReportPart, Score
from conformance.reporting.pack import PackedClaim, pack, source_words
from conformance.reporting.rendering import macro, render
from conformance.reporting.status import ClaimStatus, claim_statuses, status_of

_OPEN = (Authority.INTERPRETATION, Authority.UNRESOLVED)


class Column(NamedTuple):
    name: str
    results: Results
    graded: dict[ReportPart, dict[Level, Grade]]
    findings: Sequence[Finding]


class Split(NamedTuple):
    """A scenario that engines played to different ends. `answers` names the engines behind each."""

    scenario: ScenarioResult
    answers: dict[str, list[str]]


class Row(NamedTuple):
    """All but `claim` and `splits` have an entry for each engine. An example shows why a cell is no pass."""

    claim: ClaimResult
    cells: list[ClaimStatus]
    held: list[list[Status]]
    examples: list[ScenarioResult | None]
    findings: list[Finding | None]
    splits: list[Split]


def draw(runs: Sequence[Results]) -> dict[str, str]:
    names = _names(runs)
    areas = overview.by_area(rows(runs), lambda row: row.claim)
    table = [row for held in areas.values() for row in held]
    columns = [
        Column(name, run, overview.graded(run), findings_of(run))
        for name, run in zip(names, runs, strict=True)
    ]
    values = {
        "names": names,
        "columns": columns,
        "graded": {
            part: [level for level in Level if any(level in each.graded.get(part, ()) for each in columns)]
            for column in columns
            for part in column.graded
        },
        "areas": areas,
        "summary": [
            (area, [overview.score(row.cells[index] for row in held) for index in range(len(runs))])
            for area, held in (*areas.items(), (None, table))
        ],
        "address": _address,
        "open_splits": [row for row in table if row.splits and row.claim.authority in _OPEN],
        "one_suite": len({run.suite for run in runs}) == 1,
        "catalog": load_catalog(),
        "pack": pack(_packed(row, names) for row in table),
    }
    return {name: render(name, **values) for name in ("matrix.html", "matrix.md", "matrix.svg")}


def rows(runs: Sequence[Results]) -> list[Row]:
    """A claim that one run's suite did not have is untested there."""
    names = _names(runs)
    levels = [run.selection.level for run in runs]
    statuses = [{each.claim.id: each for each in claim_statuses(run)} for run in runs]
    found = [{name: each for each in findings_of(run) for name in each.scenarios} for run in runs]
    table = []
    for claim in {claim.id: claim for run in runs for claim in run.claims}.values():
        cells = [column.get(claim.id, ClaimStatus(claim, Status.UNTESTED, ())) for column in statuses]
        held = list(map(overview.held_statuses, cells, levels))
        examples = list(map(_example, cells, levels))
        findings = [known.get(each.id) if each else None for known, each in zip(found, examples, strict=True)]
        table.append(Row(claim, cells, held, examples, findings, _splits(names, cells)))
    return table


def _address(area: ReportPart | None, engine: str, score: Score) -> str:
    """The filters that list a cell's claims: those that did not pass, if there are any."""
    filters = {"in": area and area.key, "engine": engine, "outcome": score.rest and "attention"}
    return urlencode({name: value for name, value in filters.items() if value}, safe=":")


def _packed(row: Row, names: Sequence[str]) -> PackedClaim:
    html = macro("parts.html", "matrix_body")(row, names, load_catalog())
    return PackedClaim(html, "\n".join(_words(row)))


def _words(row: Row) -> Iterator[str]:
    yield from source_words(row.claim)
    for example in filter(None, row.examples):
        yield from (example.name, example.id, sentences.difference(example), sentences.reason(example))
    for finding in filter(None, row.findings):
        yield from (finding.title, finding.reason)


def _names(runs: Sequence[Results]) -> list[str]:
    """The shortest names that tell the engines apart."""
    short = [run.engine.name if run.engine else "no engine" for run in runs]
    full = [sentences.engine_name(run) for run in runs]
    for names in (short, full):
        if max(Counter(names).values()) == 1:
            return names
    return [f"{name} ({number})" for number, name in enumerate(full, 1)]


def _splits(names: Sequence[str], cells: Sequence[ClaimStatus]) -> list[Split]:
    played: dict[str, Split] = {}
    for name, cell in zip(names, cells, strict=True):
        for scenario in cell.scenarios:
            if decides(scenario, cell.claim) and (answer := _answer(scenario)):
                played.setdefault(scenario.id, Split(scenario, {})).answers.setdefault(answer, []).append(
                    name
                )
    return [split for split in played.values() if len(split.answers) > 1]


def _answer(scenario: ScenarioResult) -> str:
    """What the engine made of it. An engine that could not play it takes no side."""
    if scenario.outcome is Outcome.PASSED:
        return "As the claim says"
    if scenario.outcome is Outcome.OBSERVED:
        return sentences.observation(scenario)
    if scenario.outcome is Outcome.FAILED:
        return sentences.difference(scenario)
    return ""


def _example(cell: ClaimStatus, level: Level) -> ScenarioResult | None:
    """The scenario that gave a claim its status, if that was no plain pass."""
    if cell.status is Status.PASSED:
        return None
    wanted = Status.OUT_OF_SCOPE if cell.status is Status.PASSED_IN_SCOPE else cell.status
    deciding = (each for each in cell.scenarios if decides(each, cell.claim))
    return next((each for each in deciding if status_of(each, level) is wanted), None)
