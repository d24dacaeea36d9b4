"""What must outlive a crash and is not on the chain: nonces, salts, questions and open matches."""

import sqlite3
from pathlib import Path
from typing import Protocol, TypeVar

import msgspec

from triptych.chain.errors import ChainError

T = TypeVar("T")

VERSION = 1
_SCHEMA = f"""
    BEGIN IMMEDIATE;
    CREATE TABLE IF NOT EXISTS kept (
        kind TEXT, game TEXT, number INTEGER, value TEXT NOT NULL,  -- JSON
        UNIQUE (kind, game, number)
    );
    PRAGMA user_version = {VERSION};
    COMMIT;
"""


class Keeper(Protocol):
    """What the house needs of a vault. A server's is its database."""

    def keep(self, value: T, game: object, number: int = 0) -> T: ...

    def find(self, kind: type[T], game: object, number: int = 0) -> T | None: ...


class Vault:
    """Nothing in it is ever changed: the first value kept under a key stands."""

    def __init__(self, path: Path | None = None) -> None:
        self._name = path.name if path else "the vault"
        try:
            if path:
                path.parent.mkdir(parents=True, exist_ok=True)
                path.touch(0o600)
            self._db = sqlite3.connect(path or ":memory:", isolation_level=None)
            (version,) = self._db.execute("PRAGMA user_version").fetchone()
            if version > VERSION:
                raise ChainError(f"{self._name} is from a newer Triptych; update to open it")
            if not version:
                self._db.executescript(_SCHEMA)
        except (sqlite3.Error, OSError) as error:
            raise self._trouble(error) from None

    def keep(self, value: T, game: object, number: int = 0) -> T:
        """Returns what stands, once that is on the disk. A value's class is its kind."""
        row = type(value).__name__, str(game), number, msgspec.json.encode(value).decode()
        self._rows("INSERT OR IGNORE INTO kept VALUES (?, ?, ?, ?)", *row)
        kept = self.find(type(value), game, number)
        assert kept is not None
        return kept

    def find(self, kind: type[T], game: object, number: int = 0) -> T | None:
        sql = "SELECT value FROM kept WHERE kind = ? AND game = ? AND number = ?"
        rows = self._rows(sql, kind.__name__, str(game), number)
        return self._decoded(kind, rows[0][0]) if rows else None

    def every(self, kind: type[T]) -> list[T]:
        """Newest first."""
        sql = "SELECT value FROM kept WHERE kind = ? ORDER BY rowid DESC"
        return [self._decoded(kind, text) for (text,) in self._rows(sql, kind.__name__)]

    def close(self) -> None:
        self._db.close()

    def _rows(self, sql: str, *values: object) -> list[tuple[str]]:
        try:
            return self._db.execute(sql, values).fetchall()
        except sqlite3.Error as error:
            raise self._trouble(error) from None

    def _decoded(self, kind: type[T], text: str) -> T:
        try:
            return msgspec.json.decode(text, type=kind)
        except (msgspec.DecodeError, TypeError) as error:
            raise self._trouble(error) from None

    def _trouble(self, error: Exception) -> ChainError:
        return ChainError(f"{self._name} cannot be used, and was left as it is: {error}")
