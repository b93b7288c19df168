"""An engine's scope: the kinds of game that it declares, as against what it can do within them."""

from collections.abc import Iterable

from msgspec import Struct

from conformance.game import Book, Faction, Module

# Every engine has this, unless it declares the Landsraad rules. A scenario needs it where those differ.
PUBLISHERS_RULES = "rules:publisher"

_KINDS = ("mode:", "faction:", "book:", "module:", "option:", PUBLISHERS_RULES)
_BOOKS = {
    **{f"book:{book}": book for book in Book},
    **{f"faction:{faction}": faction.book for faction in Faction},
    **{f"module:{module}": module.book for module in Module},
}
_PRINTED = {book: order for order, book in enumerate(Book)}


def is_scope(capability: str) -> bool:
    return capability.startswith(_KINDS)


class Box(Struct, frozen=True):
    """The expansions and modules that an engine is held to, on top of the base game."""

    books: tuple[Book, ...] = ()
    modules: tuple[Module, ...] = ()

    @classmethod
    def of(cls, subject: Book | Module) -> "Box":
        return cls(books=(subject,)) if isinstance(subject, Book) else cls(modules=(subject,))

    def leaves_out(self, capability: str) -> bool:
        """Whether it is of another expansion, or a rule that a table may choose to play without."""
        sort, _, name = capability.partition(":")
        if sort == "module":
            return name not in self.modules
        return sort == "option" or book_needed([capability]) not in (Book.BASE, *self.books)


def book_needed(capabilities: Iterable[str]) -> Book:
    """The latest book that any of them comes from."""
    return latest(_BOOKS[each] for each in capabilities if each in _BOOKS)


def latest(books: Iterable[Book]) -> Book:
    return max(books, key=_PRINTED.__getitem__, default=Book.BASE)
