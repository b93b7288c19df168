"""`dune-conformance steps`."""

import sys
from collections.abc import Iterator
from itertools import groupby

import click

from conformance.model.errors import InputError
from conformance.steps.parameters import PARAMETERS
from conformance.steps.reader import MODIFIERS
from conformance.steps.vocabulary import PHRASES, Phrase, Role
from conformance.steps.wording import plain


@click.command("steps")
@click.argument("words", metavar="[WORD]...", nargs=-1)
def command(words: tuple[str, ...]) -> None:
    """List the phrases that scenarios are written in, or those with every WORD."""
    wanted = plain(" ".join(words)).split()
    phrases = [p for p in PHRASES if all(word in plain(f"{p.expression} {p.example}") for word in wanted)]
    if not phrases:
        raise InputError(f'No phrase has "{" ".join(words)}". Without words, all are listed.')
    click.echo("\n".join(_listing(phrases, whole=not words)).lstrip("\n"))


def _listing(phrases: list[Phrase], *, whole: bool) -> Iterator[str]:
    for module, group in groupby(sorted(phrases, key=_place), key=lambda phrase: phrase.handler.__module__):
        yield "\n" + click.style(sys.modules[module].__doc__, bold=True)
        for phrase in group:
            planned = phrase.role is Role.REACTION
            expression = phrase.expression.replace("} ", "} will ", 1) if planned else phrase.expression
            yield f"  {Role.GIVEN if planned else phrase.role:<5} {expression}"
            if phrase.example != expression:
                yield click.style(f"          e.g. {phrase.example}", dim=True)
            if phrase.handler.__doc__:
                yield click.style(f"          {' '.join(phrase.handler.__doc__.split())}", dim=True)
    if whole:
        yield "\n" + click.style("Around any phrase", bold=True)
        yield from (f"  {form}\n          {meaning}" for form, meaning in MODIFIERS.items())
    yield "\n" + click.style("Parameters", bold=True)
    for name, parameter in PARAMETERS.items():
        if any(f"{{{name}}}" in phrase.expression for phrase in phrases):
            yield f"  {{{name}}}: {parameter.examples}"


def _place(phrase: Phrase) -> tuple[str, int]:
    return phrase.handler.__module__, (Role.GIVEN, Role.REACTION, Role.WHEN, Role.THEN).index(phrase.role)
