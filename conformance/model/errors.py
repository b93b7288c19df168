"""Bad input, which ends a command with exit 2."""

from collections.abc import Iterable


class InputError(Exception):
    """A fault in what a user gave us, with the place where it is."""

    def __init__(self, message: str, file: str = "", line: int = 0) -> None:
        super().__init__(message)
        self.message = message
        self.file = file
        self.line = line

    def __str__(self) -> str:
        place = f"{self.file}:{self.line}" if self.line else self.file
        return f"{place}: {self.message}" if place else self.message


class InputErrors(InputError):
    """Several faults, so that all can be mended in one go."""

    def __init__(self, errors: Iterable[InputError]) -> None:
        self.errors = list(errors)
        super().__init__("\n".join(dict.fromkeys(map(str, self.errors))))


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """A sentence to append that names the nearest known word, or nothing if none is near."""
    from difflib import get_close_matches  # Only bad input needs it.

    folded = {name.casefold(): name for name in known}
    near = get_close_matches(word.casefold(), folded, n=1, cutoff=0.5)
    return f' Did you mean "{folded[near[0]]}"?' if near else ""
