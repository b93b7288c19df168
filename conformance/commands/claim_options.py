"""`--claim`, `--area` and `--book`, for every command that selects claims."""

from collections.abc import Callable
from enum import StrEnum
from typing import Any, TypeVar

import click

from conformance.game import Book
from conformance.loading.selection import named
from conformance.model.claim import Area
from conformance.model.errors import InputError
from conformance.plain_text import listed

_Command = TypeVar("_Command", bound=Callable[..., Any])


class Named(click.ParamType):  # type: ignore[type-arg]  # It is not generic in click 8.2.
    """One of a fixed set of names. Unlike `click.Choice`, it suggests the nearest."""

    def __init__(self, kind: type[StrEnum]) -> None:
        self._kind = kind
        self.name = kind.__name__.lower()

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> StrEnum:
        try:
            return named(self._kind, value)
        except InputError as error:
            self.fail(error.message, param, ctx)

    def shell_complete(self, ctx: click.Context, param: click.Parameter, incomplete: str) -> list[Any]:
        return click.Choice([name.value for name in self._kind]).shell_complete(ctx, param, incomplete)


def claim_options(command: _Command) -> _Command:
    """The command gets `claim`, `area` and `book`, each a tuple."""
    options = (
        click.option(
            "--claim",
            metavar="GLOB",
            multiple=True,
            help="Take only the claims whose ids match, as in 'guild.*'. The command `trace` lists the ids. "
            "May be repeated.",
        ),
        click.option(
            "--area",
            type=Named(Area),
            multiple=True,
            help=f"Take only this part of the game: {listed(Area, 'or')}. May be repeated.",
        ),
        click.option(
            "--book",
            type=Named(Book),
            multiple=True,
            help=f"Take only this rulebook: {listed(Book, 'or')}. May be repeated.",
        ),
    )
    for option in reversed(options):
        command = option(command)
    return command
