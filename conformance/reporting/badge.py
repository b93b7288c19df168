"""badge.svg: the certificate at the run's level, and the scope that it holds in."""

from itertools import accumulate

from conformance.model.results import Results
from conformance.reporting.certificate import Status, certify, overall
from conformance.reporting.rendering import render
from conformance.reporting.scope import limits

_COLOURS = {Status.CONFORMS: "#1f7a3d", Status.FAILS: "#b3261e", Status.INCOMPLETE: "#8a5a00"}
_NAMED = 2
_CHARACTER_WIDTH = 6.2
_PADDING = 14


def draw(results: Results) -> str:
    parts = [(f"Dune suite {results.suite.version}, {results.selection.level}", "#40372c")]
    statuses = overall(results, certify(results)) or {Status.INCOMPLETE: []}
    for status, contracts in statuses.items():
        names = ", ".join(contracts) if len(contracts) <= _NAMED else f"{len(contracts)} contracts"
        parts.append((f"{status}: {names}" if len(statuses) > 1 else status, _COLOURS[status]))
    if results.engine and (scope := limits(results.engine)):
        parts.append((", ".join(scope), "#655b4e"))
    widths = [round(len(text) * _CHARACTER_WIDTH) + _PADDING for text, _ in parts]
    return render(
        "badge.svg",
        label="; ".join(text for text, _ in parts),
        parts=list(zip(parts, accumulate(widths, initial=0), widths, strict=False)),
        total=sum(widths),
        padding=_PADDING,
    )
