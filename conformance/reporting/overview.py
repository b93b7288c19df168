"""What the report and the matrix both open with: graded selections, and claims counted by area."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple, TypeVar

from conformance.game import Module
from conformance.model.claim import Area, Authority, Level
from conformance.model.grade import Grade, Rating, title_of
from conformance.model.results import ClaimResult, Results
from conformance.model.status import Status
from conformance.model.verdict import decides
from conformance.plain_text import count
from conformance.reporting import sentences
from conformance.reporting.books import certify_books
from conformance.reporting.certificate import shown_contracts
from conformance.reporting.status import ClaimStatus, status_of, tally

_Row = TypeVar("_Row")
_PASSES = (Status.PASSED, Status.PASSED_IN_SCOPE)


class ReportPart(NamedTuple):
    """Some of the claims, such as an area or a contract. A page's address names it by its `key`."""

    kind: str
    name: str
    title: str

    @property
    def key(self) -> str:
        return f"{self.kind}:{self.name}"


class Score(NamedTuple):
    """Claims by status. An unresolved claim cannot be passed, so it is not counted."""

    counts: dict[Status, int]

    @property
    def total(self) -> int:
        return sum(self.counts.values())

    @property
    def passed(self) -> int:
        return self.total - sum(self.rest.values())

    @property
    def rest(self) -> dict[Status, int]:
        return {status: n for status, n in self.counts.items() if status not in _PASSES}

    @property
    def headline(self) -> str:
        return f"{self.passed:,} of {self.total:,} passed" if self.total else "nothing to pass"

    @property
    def remainder(self) -> str:
        return sentences.counted(Counter(self.rest).elements())


def score(claims: Iterable[ClaimStatus]) -> Score:
    return Score(tally(each.status for each in claims if each.claim.authority is not Authority.UNRESOLVED))


def held_statuses(claim: ClaimStatus, level: Level) -> list[Status]:
    """The claim's status, and then the lesser troubles that it hides, so that a filter finds them too."""
    deciding = (status_of(each, level) for each in claim.scenarios if decides(each, claim.claim))
    hidden = (status for status in tally(deciding) if status.is_fault or status is Status.UNSUPPORTED)
    return list(dict.fromkeys([claim.status, *hidden]))


def graded(results: Results) -> dict[ReportPart, dict[Level, Grade]]:
    """The rows of the certificate: each book, and then the contracts.

    The first book is followed by its areas, and any other by its modules.
    """
    rows: dict[ReportPart, dict[Level, Grade]] = {}
    for subject, grades in certify_books(results).items():
        if isinstance(subject, Module):
            rows[_area(Area.of(subject))] = {**grades}
            continue
        areas = () if rows else Area
        rows[ReportPart("book", subject, title_of(subject))] = {**grades}
        for area in areas:
            if by_level := {
                level: grade.areas[area] for level, grade in grades.items() if area in grade.areas
            }:
                rows[_area(area)] = by_level
    contracts = {_contract(name): grades for name, grades in shown_contracts(results).items()}
    return {part: grades for part, grades in rows.items() if grades} | contracts


def in_words(part: ReportPart, grade: Grade) -> list[str]:
    return sentences.area_grade_in_words(grade) if part.kind == "area" else sentences.grade_in_words(grade)


def verdicts(rows: Mapping[ReportPart, Mapping[Level, Grade]], level: Level) -> dict[Rating, str]:
    """How many contracts have each rating at a level, such as "5 contracts"."""
    rated = Counter(
        grades[level].status for part, grades in rows.items() if part.kind == "contract" and level in grades
    )
    return {rating: count(rated[rating], "contract") for rating in Rating if rated[rating]}


def area_of(claim: ClaimResult) -> ReportPart:
    return _area(claim.area)


def parts_of(claim: ClaimResult) -> list[ReportPart]:
    books = [ReportPart("book", claim.book, title_of(claim.book))] if claim.book else []
    return [area_of(claim), *books, *([_contract(claim.contract)] if claim.contract else [])]


def choices(claims: Iterable[ClaimResult]) -> list[ReportPart]:
    """Every part that the filter offers."""
    return list(dict.fromkeys(part for claim in claims for part in parts_of(claim)))


def by_area(rows: Iterable[_Row], claim_of: Callable[[_Row], ClaimResult]) -> dict[ReportPart, list[_Row]]:
    areas: dict[ReportPart, list[_Row]] = {_area(area): [] for area in (*Area, None)}
    for row in rows:
        areas[area_of(claim_of(row))].append(row)
    return {area: held for area, held in areas.items() if held}


def _area(area: Area | None) -> ReportPart:
    return ReportPart("area", area, area.heading) if area else ReportPart("area", "other", "Other")


def _contract(name: str) -> ReportPart:
    return ReportPart("contract", name, sentences.contract_title(name))
