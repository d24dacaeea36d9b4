"""The SQLite index of finished runs. It can always be rebuilt, so no failure here is fatal."""

import sqlite3
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from triptych.store.drafts import unique_stem
from triptych.store.sqlite_damage import (
    SQLITE_FAILURES,
    check_structure,
    is_damage,
    verified,
    with_checksum,
)

VERSION = 3
_SCHEMA = f"""
    BEGIN IMMEDIATE;
    DROP VIEW IF EXISTS distinct_runs;
    DROP TABLE IF EXISTS runs;  -- an older index is made again from the replays
    CREATE TABLE runs (
        file TEXT PRIMARY KEY,
        game TEXT NOT NULL,
        mode TEXT NOT NULL,
        seed TEXT NOT NULL,          -- in decimal, as it can exceed SQLite's integers
        played_at INTEGER NOT NULL,  -- microseconds since 1970
        board TEXT,                  -- NULL if the run is on no leaderboard
        standing INTEGER,            -- lowest first
        entry TEXT NOT NULL,         -- JSON
        stamp TEXT NOT NULL,         -- of the file, when it was read
        identity TEXT NOT NULL,      -- the same for each copy of a replay
        checksum INTEGER NOT NULL    -- of the other columns; SQLite checks only its own structure
    );
    CREATE INDEX runs_by_board ON runs (board, standing, played_at);
    CREATE INDEX runs_by_mode ON runs (game, mode, played_at);
    CREATE INDEX runs_by_time ON runs (played_at);
    CREATE INDEX runs_by_identity ON runs (identity);
    CREATE VIEW distinct_runs AS SELECT rowid AS serial, * FROM runs AS run WHERE NOT EXISTS (
        SELECT 1 FROM runs WHERE identity = run.identity AND rowid < run.rowid
    );
    PRAGMA user_version = {VERSION};
    COMMIT;
"""
_INSERT = "INSERT OR REPLACE INTO runs VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"
_DELETE = "DELETE FROM runs WHERE file = ?"
_BUSY_SECONDS = 0.5


class RecordsIndex:
    """The connection to `records.db`, which falls back to memory if the file cannot be used.

    `refill` adds whatever is missing; it is called each time that an index is opened.
    """

    def __init__(self, path: Path, tell: Callable[[str], None], refill: Callable[[], None]) -> None:
        self._path, self._tell, self._refill = path, tell, refill
        self._connection = sqlite3.connect(":memory:")
        self._on_disk = False
        self._set_aside_once = False

    def open(self) -> None:
        """Open and check the file. One of an earlier version is emptied and filled again."""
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
            check_structure(self._connection)
            if version < VERSION:
                self._connection.executescript(_SCHEMA)
            for row in self._connection.execute("SELECT * FROM runs").fetchall():
                verified(row)
        except (*SQLITE_FAILURES, OSError) as error:
            self.recover(error)
            return
        self._refill()

    def query(self, sql: str, values: Sequence[object] = ()) -> list[Any]:
        while True:
            try:
                return self._connection.execute(sql, values).fetchall()
            except SQLITE_FAILURES as error:
                self.recover(error)

    def change(self, rows: Sequence[Sequence[object]], gone: Collection[str] = ()) -> None:
        """Remove the rows of the files that are `gone`, and add or replace `rows`."""
        sealed = [with_checksum(*row) for row in rows]
        while sealed or gone:
            try:
                with self._connection as connection:
                    connection.executemany(_DELETE, [(file,) for file in gone])
                    connection.executemany(_INSERT, sealed)
                return
            except SQLITE_FAILURES as error:
                self.recover(error)

    def recover(self, error: Exception) -> None:
        """Set a damaged file aside and start a new one; for a busy or full one, do without."""
        if not self._on_disk:
            raise error  # memory is the last resort, so this is a fault of ours
        if is_damage(error) and self._set_aside():
            self.open()
        else:
            self.work_in_memory()

    def work_in_memory(self) -> None:
        """Do without the file. Later runs reach it at the next start, by way of their replays."""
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
