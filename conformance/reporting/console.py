"""Lines for a terminal or a CI log, in which other people's text is only text."""

import io
import os
import sys

from rich.console import Console
from rich.text import Text

from conformance.plain_text import printable


class _Console(Console):
    def on_broken_pipe(self) -> None:
        """A reader that has seen enough, such as `head`, changes neither the files nor the exit code."""
        self.quiet = True
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def open_console() -> Console:
    """rich drops colour where NO_COLOR is set or the output is no terminal."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    console = _Console(markup=False, emoji=False, highlight=False, soft_wrap=True)
    if not console.is_terminal:
        console.width = 120
    return console


def line(*parts: str | tuple[str, str]) -> Text:
    """One line, from strings and (string, style) pairs."""
    styled = [(part, "") if isinstance(part, str) else part for part in parts]
    return Text.assemble(*((inert(text), style) for text, style in styled))


def inert(text: str) -> str:
    """CI runners obey "##[" anywhere in a line of a log, and "::" at its start."""
    text = printable(text).replace("\n", "\\n").replace("##[", "##\\[").replace("##vso[", "##vso\\[")
    return text.replace("::", "\\::", 1) if text.lstrip().startswith("::") else text
