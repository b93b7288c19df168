"""Annotations at file and line, for GitHub Actions."""

import os
from collections.abc import Mapping
from pathlib import Path

import click

from conformance.model.claim import binds
from conformance.model.results import Outcome, Results
from conformance.plain_text import count, printable
from conformance.reporting import wording

# GitHub shows ten errors of a step and drops the rest without a word.
_SHOWN = 10


def annotate(results: Results, known: Mapping[str, str]) -> None:
    """Mark each binding failure or error that the baseline does not know. Elsewhere, do nothing."""
    if os.environ.get("GITHUB_ACTIONS") != "true":
        return
    claims = {claim.id: claim for claim in results.claims}
    faults = [
        scenario
        for outcome in (Outcome.FAILED, Outcome.ERROR)
        for scenario in results.scenarios
        if scenario.outcome is outcome
        and binds(scenario.binds_from, results.selection.level)
        and scenario.id not in known
    ]
    for scenario in faults[:_SHOWN]:
        file = _property(_in_workspace(wording.local_path(scenario)))
        title = _property(f"{scenario.outcome.capitalize()}: {scenario.name}")
        message = _data(wording.account_text(scenario, claims))
        click.echo(f"::error file={file},line={wording.line_at_fault(scenario)},title={title}::{message}")
    if rest := faults[_SHOWN:]:
        click.echo(
            f"::notice::{count(len(rest), 'more scenario')} did not pass. The log and the report have all."
        )


def _in_workspace(file: str) -> str:
    """GitHub reads a path from the repository's root, whatever directory the step ran in."""
    path, root = Path(file).absolute(), Path(os.environ.get("GITHUB_WORKSPACE", ".")).absolute()
    return (path.relative_to(root) if path.is_relative_to(root) else path).as_posix()


def _data(text: str) -> str:
    return text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A")


def _property(text: str) -> str:
    return _data(printable(text)).replace(":", "%3A").replace(",", "%2C")
