"""`dune-conformance diff`"""

from collections.abc import Iterator
from pathlib import Path

import click

from conformance.commands.level_option import level_option
from conformance.findings.pin import pin_of
from conformance.model.claim import Level
from conformance.model.errors import InputError
from conformance.model.results import Finding
from conformance.plain_text import count
from conformance.reporting import results_file, sentences
from conformance.reporting.changes import Changed, ChangeKind, ResultChange, by_finding, changes
from conformance.reporting.console import line, open_console
from conformance.reporting.text import Text

_FINDINGS = 8
_EXAMPLES = 1


@click.command("diff")
@click.argument("old_path", metavar="OLD", type=click.Path(path_type=Path))
@click.argument("new_path", metavar="NEW", type=click.Path(path_type=Path))
@level_option(
    "Count only regressions in the rules that this level requires.  [default: the level of NEW]", default=None
)
@click.option("--verbose", is_flag=True, help="List every finding and scenario that changed.")
def command(old_path: Path, new_path: Path, level: Level | None, verbose: bool) -> None:
    """List what changed between two runs: the faults that are new, mended or different.

    OLD and NEW are each the folder that `run --out` wrote, or the results.json or results.json.gz in it.

    The exit code is 1 on a regression. That is a scenario which the --level requires, and whose outcome got
    worse, or which passed and is now missing although the suite still has it. A crash that becomes a failure
    is no regression. Nor is the loss of an unproven pass, where the engine had refused an illegal action and
    the similar legal one alike.

    \b
    Example:
      dune-conformance diff report-yesterday report-today
    """
    old, new = results_file.load(old_path), results_file.load(new_path)
    if not old.complete:
        raise InputError(
            "This run stopped early, so it could hide a regression. Give a finished run as OLD.",
            str(old_path),
        )
    if bool(old.games) != bool(new.games):
        raise InputError("One of these is a run of scenarios and the other of games. Compare two of a kind.")
    judged_at = level or new.selection.level
    found = changes(old, new, judged_at)

    console = open_console()
    for label, results in (("Old", old), ("New", new)):
        suite = f"suite {results.suite.version} ({results.suite.digest})"
        console.print(line(f"{label}: {sentences.engine_name(results)}, {suite}"))
    grouped = by_finding(found, old, new)
    for kind in ChangeKind:
        if alike := [each for each in grouped if each.kind is kind]:
            console.print()
            for text in _section(kind, alike, verbose):
                console.print(text)

    regressions = sum(change.regression for change in found)
    verdict = (
        (count(regressions, "regression"), "bold red") if regressions else ("No regression", "bold green")
    )
    console.print()
    console.print(line(verdict, f" at level {judged_at}, in {count(len(found), 'change')}"))
    if regressions:
        raise SystemExit(1)


def _section(kind: ChangeKind, groups: list[Changed], verbose: bool) -> Iterator[Text]:
    scenarios = count(sum(len(each.changes) for each in groups), "scenario")
    findings = sum(each.finding is not None for each in groups)
    yield line((kind.upper(), "bold"), f" {scenarios}", f", {count(findings, 'finding')}" if findings else "")
    shown = groups if verbose else groups[:_FINDINGS]
    for group in shown:
        indent = "    " if group.finding else "  "
        if finding := group.finding:
            yield line(f"  {_lead(group, finding)}: {finding.title} ", (f"[{finding.id}]", "dim"))
        listed = group.changes if verbose else group.changes[: _EXAMPLES if group.finding else _FINDINGS]
        yield from (line(indent, *_described(change)) for change in listed)
        if rest := len(group.changes) - len(listed):
            yield line((f"{indent}and {rest:,} more", "dim"))
    if rest := sum(len(each.changes) for each in groups[len(shown) :]):
        yield line((f"  and {count(rest, 'more scenario')}, which --verbose lists", "dim"))


def _lead(group: Changed, finding: Finding) -> str:
    if group.kind is ChangeKind.MENDED:
        whole = len(group.changes) == len(finding.scenarios)
        return "Mended" if whole else f"Mended in {len(group.changes):,} of {len(finding.scenarios):,}"
    return "New finding" if group.new else "Finding"


def _described(change: ResultChange) -> list[str | tuple[str, str]]:
    sides = [each for each in (change.before, change.after) if each]
    words = [f'"{pin_of(each)}"' if change.kind is ChangeKind.DIFFERENT else each.outcome for each in sides]
    explained = change.kind in (ChangeKind.BROKE, ChangeKind.CHANGED, ChangeKind.UNMASKED)
    why = sentences.difference(change.scenario) if explained else ""
    return [
        f"{change.scenario.id}: {' -> '.join(words)}",
        (" (regression)" if change.regression else "", "bold red"),
        (why and f". {why}", "dim"),
    ]
