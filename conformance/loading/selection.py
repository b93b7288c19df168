"""Choosing scenarios by path, claim, area, book, tag and id."""

import re
from collections.abc import Callable, Iterable, Sequence
from enum import StrEnum
from fnmatch import fnmatchcase
from functools import cache
from typing import Protocol, TypeVar

from msgspec.structs import replace

from conformance.game import Book
from conformance.loading.catalog import Catalog, load_catalog
from conformance.loading.suite import load_scenarios
from conformance.loading.tags import CLAIM, DERIVED, LABEL
from conformance.model.claim import Claim
from conformance.model.errors import InputError, did_you_mean
from conformance.model.results import Selection
from conformance.model.scenario import Scenario
from conformance.plain_text import listed

_OPERATORS = ("and", "or", "not")


class Selectable(Protocol):
    @property
    def id(self) -> str: ...
    @property
    def aliases(self) -> tuple[str, ...]: ...
    @property
    def claims(self) -> tuple[str, ...]: ...
    @property
    def tags(self) -> tuple[str, ...]: ...
    @property
    def book(self) -> Book: ...


Candidate = TypeVar("Candidate", bound=Selectable)
_Name = TypeVar("_Name", bound=StrEnum)


def named(kind: type[_Name], typed: str) -> _Name:
    """The area, book or the like that a user typed, whatever its case and punctuation."""
    names = {_letters(name): name for name in kind}
    if found := names.get(_letters(typed)):
        return found
    hint = did_you_mean(typed, kind) or f" It is one of {listed(kind, 'or')}."
    raise InputError(f'Unknown {kind.__name__.lower()} "{typed}".{hint}')


def _letters(name: str) -> str:
    return re.sub(r"[\W_]", "", name.casefold())


def load_for(catalog: Catalog, selection: Selection) -> list[Scenario]:
    """The scenarios under the selection's paths, less shipped files that name none of its claims."""
    claims = claims_in_reach(catalog, selection) if selection.by_claim else ()
    return load_scenarios(catalog, selection.paths, claims)


@cache
def claims_in_reach(catalog: Catalog, selection: Selection) -> frozenset[str]:
    """A scenario that names none of these is not selected, and nor is any variation of it."""
    return selected_claims(catalog, selection) | _earlier_claims(catalog, selection)


def narrow(candidates: Sequence[Candidate], catalog: Catalog, selection: Selection) -> list[Candidate]:
    """Those that every filter of the selection lets through. To end with none is an error."""
    chosen = list(candidates)
    if selection.scenarios:
        known = {name for candidate in chosen for name in (candidate.id, *candidate.aliases)}
        for pattern in selection.scenarios:
            if not any(fnmatchcase(name, pattern) for name in known):
                among = (
                    " in this selection" if selection.paths or selection.by_claim or selection.tags else ""
                )
                raise InputError(f'No scenario{among} has the id "{pattern}".{did_you_mean(pattern, known)}')
        chosen = [one for one in chosen if _matches((one.id, *one.aliases), selection.scenarios)]
    if selection.by_claim:
        claims = selected_claims(catalog, selection)
        earlier = _earlier_claims(catalog, selection)
        chosen = [
            one
            for one in chosen
            if (not claims.isdisjoint(one.claims) and selection.reaches(one.book))
            or (
                not earlier.isdisjoint(one.claims)
                and one.book in selection.books
                and one.book is not Book.BASE
            )
        ]
    if selection.tags:
        test = tag_test(selection.tags, candidates, catalog)
        chosen = [one for one in chosen if test(one.tags)]
    if not chosen:
        raise InputError("The selection holds no scenario: none fits all of the filters. Leave one out.")
    return chosen


@cache
def selection_test(selection: Selection) -> Callable[[Sequence[str], Sequence[str]], bool]:
    """Whether a scenario of these ids and tags would fit a selection that is known to be sound."""
    fits = _expression(selection.tags, lambda word: "@" + word.removeprefix("@")) if selection.tags else None
    globs = [CLAIM + pattern.lower() for pattern in selection.claims]
    covered = {CLAIM + claim.id for claim in load_catalog().claims.values() if selection.covers(claim)}
    return lambda names, tags: (
        (not selection.scenarios or _matches(names, selection.scenarios))
        and (not selection.by_claim or _matches(covered.intersection(tags), globs or ["*"]))
        and (not fits or fits(tags))
    )


@cache
def selected_claims(catalog: Catalog, selection: Selection) -> frozenset[str]:
    """The claims that the selection's globs, areas and books all let through. To have none is an error."""
    matched = [claim for pattern in selection.claims for claim in _matching(catalog, pattern)]
    claims = frozenset(claim.id for claim in matched or catalog.claims.values() if selection.covers(claim))
    if not claims:
        asked = {
            "matches": selection.claims,
            "is in the area": selection.areas,
            "is in the book": selection.books,
        }
        parts = (f"{fits} {listed(names, 'or')}" for fits, names in asked.items() if names)
        raise InputError(f"No claim {' and '.join(parts)}. Leave out one of these filters.")
    return claims


def _matching(catalog: Catalog, pattern: str) -> list[Claim]:
    if pattern in catalog.claims:
        return [catalog.claims[pattern]]
    if found := [claim for claim in catalog.claims.values() if claim.matches(pattern)]:
        return found
    known = [*catalog.claims, *(f"{contract}.*" for contract in catalog.contracts)]
    hint = did_you_mean(pattern, known) or " `dune-conformance explain WORDS` searches the claims."
    raise InputError(f'No claim matches "{pattern}".{hint}')


def _earlier_claims(catalog: Catalog, selection: Selection) -> set[str]:
    """An expansion is also judged on other books' claims, where its factions or cards are at the table."""
    if {*selection.books} <= {Book.BASE}:
        return set()
    of_any_book = replace(selection, books=())
    return {claim.id for claim in catalog.claims.values() if of_any_book.takes(claim)}


def _matches(names: Iterable[str], patterns: Sequence[str]) -> bool:
    return any(fnmatchcase(name, pattern) for name in names for pattern in patterns)


def tag_test(
    expression: str, candidates: Iterable[Selectable], catalog: Catalog
) -> Callable[[Sequence[str]], bool]:
    """Whether tags fit the expression, which may name only labels that a candidate has."""
    labels = {tag for candidate in candidates for tag in candidate.tags if tag.startswith(LABEL)}
    known = {*DERIVED, *labels, *(CLAIM + claim for claim in catalog.claims)}

    def tag(word: str) -> str:
        """The library would let "basic" match nothing without a word, as it would any unknown tag."""
        name = "@" + word.removeprefix("@")
        if name not in known:
            raise InputError(f'Unknown tag "{word}" in --tags.{did_you_mean(name, known)}')
        return name

    return _expression(expression, tag)


def _expression(expression: str, tag: Callable[[str], str]) -> Callable[[Sequence[str]], bool]:
    from cucumber_tag_expressions import TagExpressionError, parse

    words = " ".join(expression.lower().split())
    tagged = re.sub(r"[^\s()]+", lambda word: word[0] if word[0] in _OPERATORS else tag(word[0]), words)
    try:
        test: Callable[[Sequence[str]], bool] = parse(tagged).evaluate
    except TagExpressionError as error:
        raise InputError(
            f'--tags is no tag expression: "{expression}". Join tags with "and", "or", "not" and brackets, '
            'as in "basic and not negative".'
        ) from error
    return test
