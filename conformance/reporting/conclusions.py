"""What results.json says beyond the outcomes, so that a program need not work it out."""

from msgspec.structs import replace

from conformance.findings.finding import find
from conformance.model.results import Results
from conformance.reporting.books import certify_books
from conformance.reporting.status import claim_statuses, status_of


def concluded(results: Results) -> Results:
    """The results as they are stored, with the books' grades at every level."""
    grades = tuple(grade for grades in certify_books(results).values() for grade in grades.values())
    return replace(with_findings(results), books=grades)


def with_findings(results: Results) -> Results:
    """The results with their findings, and the status of every scenario and claim."""
    level = results.selection.level
    return replace(
        results,
        scenarios=tuple(replace(each, status=status_of(each, level)) for each in results.scenarios),
        claims=tuple(replace(claim, status=status) for claim, status, _ in claim_statuses(results)),
        findings=find(results.scenarios, results.claims, level),
    )
