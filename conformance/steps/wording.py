"""The form in which phrases are compared, so that they can read as players speak."""

import re
from collections.abc import Iterable, Mapping
from functools import cache
from typing import Generic, TypeVar

from conformance.model.errors import InputError, did_you_mean

Meaning = TypeVar("Meaning")

_WORD = re.compile(r"\{\w+\}|[^\W\d]+")
_PUNCTUATION = re.compile(r"""(?<=\})'s|['"]|[.:](?!\d)""")
_IRREGULAR = {
    **dict.fromkeys(("a", "an", "the"), ""),
    "has": "have",
    "is": "are",
    "does": "do",
    "goes": "go",
    "tries": "try",
    "allies": "ally",
    "passes": "pass",
    "their": "its",
    "defense": "defence",
}


def plain(text: str) -> str:
    """Lower case, without articles, plurals, possessives or quotes. Parameters in braces stay."""
    return " ".join(_WORD.sub(lambda word: _stem(word[0]), _PUNCTUATION.sub("", text.casefold())).split())


@cache
def _stem(word: str) -> str:
    word = _IRREGULAR.get(word, word)
    return word.rstrip("s") if len(word) > 2 else word


class UnknownName(InputError):
    """A word in a name's place that names nothing of that sort."""


class Names(Generic[Meaning]):
    """The names of one sort of thing, looked up in their plain form."""

    def __init__(self, sort: str, meanings: Mapping[str, Meaning]) -> None:
        self.sort = sort
        self.spellings = tuple(map(str, meanings))
        self._meanings = {plain(name): meaning for name, meaning in meanings.items()}

    @staticmethod
    def of(sort: str, members: Iterable[Meaning]) -> "Names[Meaning]":
        return Names(sort, {str(member): member for member in members})

    @property
    def regex(self) -> str:
        return "|".join(sorted(self._meanings, key=len, reverse=True))

    def __call__(self, name: str) -> Meaning:
        if name not in self._meanings:
            hint = did_you_mean(name, self.spellings) or " `dune-conformance steps` shows the names."
            raise UnknownName(f'There is no {self.sort} "{name}".{hint}')
        return self._meanings[name]
