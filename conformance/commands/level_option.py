"""`--level`, for every command that judges."""

from collections.abc import Callable
from typing import Any

import click

from conformance.model.claim import Level


def level_option(
    help: str = "The weakest authority that can fail the run.", default: Level | None = Level.PUBLISHED
) -> Callable[[Callable[..., Any]], Callable[..., Any]]:
    """The command gets a `Level`, or None if there is no default."""
    return click.option(
        "--level",
        type=click.Choice([level.value for level in Level], case_sensitive=False),
        default=default and default.value,
        show_default=True,
        callback=lambda _context, _option, name: name and Level(name),
        help=help,
    )
