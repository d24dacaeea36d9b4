"""The SQLite index of finished runs. It can always be rebuilt, so no failure here is fatal."""

import sqlite3
import zlib
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from triptych.store.files import unique_stem

VERSION = 1
_SCHEMA = f"""
    BEGIN IMMEDIATE;
    CREATE TABLE IF NOT EXISTS runs (
        file TEXT PRIMARY KEY,
        played_at INTEGER NOT NULL,  -- microseconds since 1970
        board TEXT,                  -- NULL if the run is on no leaderboard
        standing INTEGER,            -- lowest first
        entry TEXT NOT NULL,         -- JSON
        checksum INTEGER NOT NULL    -- of the other columns; SQLite checks only its own structure
    );
    CREATE INDEX IF NOT EXISTS runs_by_board ON runs (board, standing, played_at);
    CREATE INDEX IF NOT EXISTS runs_by_time ON runs (played_at);
    PRAGMA user_version = {VERSION};
    COMMIT;
"""
_INSERT = "INSERT OR IGNORE INTO runs VALUES (?, ?, ?, ?, ?, ?)"
_BUSY_SECONDS = 0.5
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)


class Damaged(Exception):
    """What the index holds makes no sense."""


def row_checksum(row: Sequence[object]) -> int:
    return zlib.crc32(ascii(tuple(row)).encode())


class Database:
    """`refill` adds whatever is missing; it is called each time that an index is opened."""

    def __init__(self, path: Path, tell: Callable[[str], None], refill: Callable[[], None]) -> None:
        self._path, self._tell, self._refill = path, tell, refill
        self._connection = sqlite3.connect(":memory:")
        self._on_disk = False
        self._set_aside_once = False

    def open(self) -> None:
        self._on_disk = True
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            self._connection.close()
            self._connection = sqlite3.connect(self._path, timeout=_BUSY_SECONDS)
            (version,) = self._connection.execute("PRAGMA user_version").fetchone()
            if version > VERSION:
                self._tell(f"{self._path.name} is from a newer Triptych and was left as it is.")
                self.work_in_memory()
                return
            if self._connection.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
                raise Damaged
            if version < VERSION:
                self._connection.executescript(_SCHEMA)
            for *row, checksum in self._connection.execute("SELECT * FROM runs").fetchall():
                if checksum != row_checksum(row):
                    raise Damaged
        except (sqlite3.Error, OSError, UnicodeError, Damaged) as error:
            self.recover(error)
            return
        self._refill()

    def query(self, sql: str, values: Sequence[object] = ()) -> list[Any]:
        while True:
            try:
                return self._connection.execute(sql, values).fetchall()
            except sqlite3.Error as error:
                self.recover(error)

    def insert(self, rows: Sequence[Sequence[object]]) -> None:
        sealed = [(*row, row_checksum(row)) for row in rows]
        while sealed:
            try:
                with self._connection as connection:
                    connection.executemany(_INSERT, sealed)
                return
            except sqlite3.Error as error:
                self.recover(error)

    def recover(self, error: Exception) -> None:
        """Set a damaged file aside and start a new one; for a busy or full one, do without."""
        if not self._on_disk:
            raise error  # memory is the last resort, so this is a fault of ours
        code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF
        if not isinstance(error, OSError) and code in _DAMAGE and self._set_aside():
            self.open()
        else:
            self.work_in_memory()

    def work_in_memory(self) -> None:
        """Runs added from now on reach the file at the next start, by way of their replays."""
        self._connection.close()
        self._connection = sqlite3.connect(":memory:")
        self._connection.executescript(_SCHEMA)
        self._on_disk = False
        self._refill()

    def close(self) -> None:
        self._connection.close()

    def _set_aside(self) -> bool:
        if self._set_aside_once:
            return False
        self._set_aside_once = True
        self._connection.close()
        aside = self._path.with_name(f"{self._path.name}.damaged-{unique_stem()}")
        try:
            self._path.rename(aside)
        except OSError:
            self._tell(f"{self._path.name} is damaged. Your records were read from your replays.")
            return False
        with suppress(OSError):
            Path(f"{self._path}-journal").rename(f"{aside}-journal")
        self._tell(
            f"{self._path.name} was damaged and is set aside as {aside.name}. "
            "Your records were rebuilt from your replays."
        )
        return True
