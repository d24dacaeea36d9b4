"""What must outlive a crash and is not on the chain: nonces, salts, questions and open matches."""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import ClassVar, Protocol, TypeVar

import msgspec

from triptych.chain.errors import ChainError
from triptych.core.errors import MALFORMED
from triptych.store.sqlite_damage import (
    SQLITE_FAILURES,
    Damaged,
    add_checksums,
    check_structure,
    failure_text,
    verified,
    with_checksum,
)

VERSION = 2
_FIRST_SCHEMA = """
    CREATE TABLE kept (
        kind TEXT, game TEXT, number INTEGER, value TEXT NOT NULL,  -- JSON
        UNIQUE (kind, game, number)
    )
"""


class Storable(Protocol):
    """A struct that can be kept. `STORED_AS` names its rows on disk, so it never changes."""

    STORED_AS: ClassVar[str]


T = TypeVar("T", bound=Storable)


class WriteOnceStore(Protocol):
    """A store in which the first value under a key stands: a `Vault`, or a server's database."""

    def keep(self, value: T, game: object, number: int = 0) -> T: ...

    def find(self, kind: type[T], game: object, number: int = 0) -> T | None: ...


class Vault:
    """A store in which the first value kept under a key stands. Its methods raise ChainError.

    Damage to a key is found on opening, so a value never just goes missing. Damage to a value is
    found when that value is read, so it spoils no other.
    """

    def __init__(self, path: Path | None = None) -> None:
        self._name = path.name if path else "the vault"
        with self._reporting(), ExitStack() as on_failure:
            if path:
                path.parent.mkdir(parents=True, exist_ok=True)
                path.touch(0o600)
            self._db = sqlite3.connect(path or ":memory:", isolation_level=None)
            on_failure.callback(self._db.close)
            version = self._version()
            check_structure(self._db)
            if version != VERSION:
                self._upgrade()
            on_failure.pop_all()

    def keep(self, value: T, game: object, number: int = 0) -> T:
        """Store a value under its key, and return what stands once that is on the disk."""
        row = value.STORED_AS, str(game), number, msgspec.json.encode(value).decode()
        with self._reporting():
            sql = "INSERT OR IGNORE INTO kept VALUES (?, ?, ?, ?, ?)"
            self._db.execute(sql, with_checksum(*row))
            if (kept := self.find(type(value), game, number)) is None:
                raise Damaged
        return kept

    def find(self, kind: type[T], game: object, number: int = 0) -> T | None:
        """Return the value of that kind under a key, if there is one."""
        found = self._values(kind, "AND game = ? AND number = ?", str(game), number)
        return found[0] if found else None

    def every(self, kind: type[T]) -> list[T]:
        """Return all the values of a kind, newest first."""
        return self._values(kind, "ORDER BY rowid DESC")

    def close(self) -> None:
        self._db.close()

    def _version(self) -> int:
        version: int = self._db.execute("PRAGMA user_version").fetchone()[0]
        if version > VERSION:
            raise ChainError(f"{self._name} is from a newer Triptych; update to open it")
        return version

    def _upgrade(self) -> None:
        with self._db as db:
            db.execute("BEGIN IMMEDIATE")
            version = self._version()  # another running copy may have been first
            if version < 1:
                db.execute(_FIRST_SCHEMA)
            if version < 2:
                add_checksums(db, "kept")
            db.execute(f"PRAGMA user_version = {VERSION}")

    def _values(self, kind: type[T], clause: str, *arguments: object) -> list[T]:
        with self._reporting():
            sql = f"SELECT kind, game, number, value, checksum FROM kept WHERE kind = ? {clause}"
            rows = self._db.execute(sql, (kind.STORED_AS, *arguments)).fetchall()
            return [msgspec.json.decode(verified(row)[-1], type=kind) for row in rows]

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        try:
            yield
        except (*SQLITE_FAILURES, *MALFORMED, OSError, TypeError) as error:
            raise ChainError(failure_text(self._name, error)) from None
