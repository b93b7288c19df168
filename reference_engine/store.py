"""Games kept in a SQLite database, which several processes may share."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from msgspec import Struct

APPLICATION_ID = b"DUNE"
VERSION = 1
_SQLITE = b"SQLite format 3\0"
_SECONDS_TO_WAIT = 20


class BadStore(ValueError):
    """The file is not a database that this engine can use. It is left as it was."""


class Stored(Struct, frozen=True):
    """Revisions count from 1, and each commit adds one."""

    revision: int
    save: str


class Store:
    """Claims: integrity.durable, integrity.concurrent"""

    def __init__(self, path: Path) -> None:
        self.path = path
        _check_header(path)
        with _plainly():
            self._db = sqlite3.connect(path.absolute(), timeout=_SECONDS_TO_WAIT, isolation_level=None)
            try:
                self._prepare()
            except BaseException:
                self.close()
                raise

    def _prepare(self) -> None:
        db = self._db
        # FULL does not sync the removal of the journal, so a power cut could undo the last commit.
        db.execute("PRAGMA synchronous = EXTRA")
        db.execute("BEGIN IMMEDIATE")
        if not (size := self.path.stat().st_size):
            db.execute(f"PRAGMA application_id = {int.from_bytes(APPLICATION_ID)}")
            db.execute(f"PRAGMA user_version = {VERSION}")
            db.execute(
                "CREATE TABLE games (name TEXT PRIMARY KEY, revision INTEGER NOT NULL, save TEXT NOT NULL)"
            )
        # SQLite reads what is missing of a last page as zeros, without a word.
        elif size % self._pragma("page_size") or self._pragma("quick_check") != "ok":
            raise BadStore("This database is damaged or cut short.")
        db.execute("COMMIT")

    def _pragma(self, name: str) -> Any:
        return self._db.execute(f"PRAGMA {name}").fetchone()[0]

    def read(self, game: str, unless_at: int = 0) -> Stored | None:
        """The game, if there is one and it has moved on from that revision."""
        with _plainly():
            query = "SELECT revision, save FROM games WHERE name = ? AND revision != ?"
            rows = self._db.execute(query, (game, unless_at)).fetchall()
        return Stored(*rows[0]) if rows else None

    def commit(self, game: str, after: int, save: str) -> bool:
        """In one transaction, write the next revision, unless somebody else already has."""
        with _plainly():
            written = self._db.execute(
                "INSERT INTO games VALUES (:game, :after + 1, :save) ON CONFLICT (name) "
                "DO UPDATE SET revision = :after + 1, save = :save WHERE revision = :after",
                {"game": game, "after": after, "save": save},
            )
        return written.rowcount == 1

    def close(self) -> None:
        self._db.close()


def _check_header(path: Path) -> None:
    """Before SQLite opens it, since that alone can write to somebody else's database."""
    try:
        with path.open("rb") as file:
            header = file.read(100)
    except FileNotFoundError:
        return
    except OSError as error:
        raise BadStore(f"Cannot read this file: {error.strerror}.") from error
    if not header:
        return
    if not _SQLITE.startswith(header[: len(_SQLITE)]):
        raise BadStore("This is not a SQLite database.")
    if len(header) < 100:
        raise BadStore("This database is damaged or cut short.")
    if header[68:72] != APPLICATION_ID:
        raise BadStore("This database is not the reference engine's.")
    if (version := int.from_bytes(header[60:64])) != VERSION:
        raise BadStore(f"This database has format version {version}; this engine reads {VERSION}.")


@contextmanager
def _plainly() -> Iterator[None]:
    try:
        yield
    except sqlite3.OperationalError as error:
        raise BadStore(f"Cannot use this database: {error}.") from error
    except sqlite3.DatabaseError as error:
        raise BadStore(f"This database is damaged or cut short: {error}.") from error
