"""The server's SQLite file: holding it for one process, and telling whether it is sound."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, nullcontext
from pathlib import Path

import sqlalchemy as sa
from filelock import FileLock, Timeout

from triptych.core.errors import TriptychError
from triptych.store.sqlite_damage import check_structure

_PAGE_BYTES = 4096


def engine_for(url: sa.URL) -> sa.Engine:
    """Make an engine whose transactions cover changes to the schema too."""
    engine = sa.create_engine(url, hide_parameters=True)

    @sa.event.listens_for(engine, "connect")
    def prepare(connection: sqlite3.Connection, _: object) -> None:
        connection.isolation_level = None  # Python's own transactions would leave out a migration
        connection.execute("PRAGMA cache_spill = OFF")  # so that only a commit writes to the file
        connection.execute("PRAGMA synchronous = EXTRA")  # or a power cut could undo the last one
        connection.execute("PRAGMA secure_delete = ON")  # so that deleted results leave no trace

    sa.event.listen(engine, "begin", lambda connection: connection.exec_driver_sql("BEGIN"))
    return engine


def lock(path: Path) -> FileLock:
    """Keep other servers from the file, until the result is released or this process ends."""
    if not path.parent.is_dir():  # which the lock would make
        raise TriptychError(f"there is no folder {path.parent} for the database")
    held = FileLock(f"{path}.lock", thread_local=False)
    try:
        held.acquire(timeout=2)
    except Timeout:
        raise TriptychError("another running server has that SQLite database open") from None
    return held


def is_locked(path: Path) -> bool:
    """Whether a running server has the file."""
    try:
        with FileLock(f"{path}.lock", timeout=0) if path.exists() else nullcontext():
            return False
    except Timeout:
        return True


def log_of(path: Path) -> Path:
    """Where SQLite keeps the latest changes to a file that is in write-ahead mode."""
    return Path(f"{path}-wal")


def holds_data(path: Path) -> bool:
    """Whether a SQLite file is there and has any table, judged without opening it."""
    size, logged = (each.stat().st_size if each.is_file() else 0 for each in (path, log_of(path)))
    return size > _PAGE_BYTES or (size > 0 and logged > 0)


def stamp(path: Path) -> tuple[int, ...]:
    """Numbers that change whenever the file is written, replaced or removed."""
    try:
        facts = path.stat()
    except OSError:
        return ()
    return facts.st_ino, facts.st_size, facts.st_mtime_ns


@contextmanager
def checked(path: Path) -> Iterator[None]:
    """Raise sqlite3.Error unless the file's structure is sound, and hold it open meanwhile.

    The last connection to close folds a write-ahead log into its file, unless it is read-only. So
    a file that is found damaged within the block is left as it is.
    """
    mode = "ro" if log_of(path).exists() else "rw"  # only a writer can undo a killed transaction
    with closing(sqlite3.connect(f"{path.as_uri()}?mode={mode}", uri=True)) as connection:
        check_structure(connection)
        yield


def write_in_place(path: Path) -> None:
    """Have each commit go into the file itself, so that a copy of the file alone is whole."""
    with closing(sqlite3.connect(path)) as connection:
        connection.execute("PRAGMA journal_mode = DELETE")
