"""SQLite or PostgreSQL, brought up to date. Whatever uses it waits, and so runs on a thread."""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from pathlib import Path
from typing import Any, TypeVar

import msgspec
import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy.dialects import postgresql, sqlite

from triptych.core.errors import BadValue, TriptychError
from triptych.online.server import schema

T = TypeVar("T")

_MIGRATING = 0x7472697074  # the number of an advisory lock
_DRIVERS = {
    "sqlite": "sqlite",
    "postgres": "postgresql+psycopg",
    "postgresql": "postgresql+psycopg",
}


def to_json(value: object) -> str:
    return msgspec.json.encode(value).decode()


class Database:
    def __init__(self, url: str, default: Path) -> None:
        """Raises TriptychError."""
        try:
            self.engine = _engine(url, default)
        except BadValue:
            raise
        except (sa.exc.ArgumentError, KeyError, ValueError):
            # The address is left out, as it may hold a password.
            raise BadValue("--database is postgresql://USER@HOST/NAME or sqlite:///FILE") from None
        except OSError as error:
            raise TriptychError(f"the database cannot be used: {error.strerror}") from None
        self.is_shared = self.engine.name != "sqlite"
        # SQLite makes a waiting writer sleep and try again, which is far slower than a queue.
        self._turn: AbstractContextManager[object] = (
            nullcontext() if self.is_shared else threading.Lock()
        )
        try:
            self._migrate()
        except CommandError:
            raise TriptychError("the database is from a newer Triptych; update to use it") from None
        except sa.exc.DBAPIError as error:
            cause = str(error.orig).partition("\n")[0]
            raise TriptychError(f"the database cannot be used: {cause}") from None

    @contextmanager
    def begin(self) -> Iterator[sa.Connection]:
        with self._turn, self.engine.begin() as connection:
            yield connection

    def rows(self, query: sa.Executable) -> list[Any]:
        with self.begin() as connection:
            return list(connection.execute(query))

    def change(self, statement: sa.Executable) -> int:
        """Returns how many rows it changed."""
        with self.begin() as connection:
            return connection.execute(statement.execution_options(preserve_rowcount=True)).rowcount

    def insert(self, table: sa.Table, **values: object) -> postgresql.Insert | sqlite.Insert:
        """One that can be told what to do on a conflict."""
        return (postgresql if self.is_shared else sqlite).insert(table).values(values)  # type: ignore[no-any-return]

    def setting(self, name: str, default: T) -> T:
        """The first `default` that any process offers becomes its value."""
        table = schema.settings
        query = sa.select(table.c.value).where(table.c.name == name)
        if not (found := self.rows(query)):
            offer = self.insert(table, name=name, value=to_json(default))
            self.change(offer.on_conflict_do_nothing())
            found = self.rows(query)
        return msgspec.json.decode(found[0].value, type=type(default))

    def set(self, name: str, value: object) -> None:
        row = self.insert(schema.settings, name=name, value=to_json(value))
        self.change(row.on_conflict_do_update(index_elements=["name"], set_=row.excluded))

    def keep(self, value: T, game: object, number: int = 0) -> T:
        """As a vault does: the first value under a key stands."""
        key = {"kind": type(value).__name__, "game": str(game), "number": number}
        self.change(self.insert(schema.kept, **key, value=to_json(value)).on_conflict_do_nothing())
        stands = self.find(type(value), game, number)
        assert stands is not None
        return stands

    def find(self, kind: type[T], game: object, number: int = 0) -> T | None:
        query = sa.select(schema.kept.c.value)
        found = self.rows(query.filter_by(kind=kind.__name__, game=str(game), number=number))
        return msgspec.json.decode(found[0].value, type=kind) if found else None

    def lock_out_others(self) -> sqlite3.Connection:
        """From a SQLite file, until what it returns is closed or this process ends."""
        lock = sqlite3.connect(f"{self.engine.url.database}.lock", timeout=2)
        try:
            lock.execute("BEGIN EXCLUSIVE")
        except sqlite3.OperationalError:
            lock.close()
            raise TriptychError("another running server has that SQLite database open") from None
        return lock

    def close(self) -> None:
        self.engine.dispose()

    def _migrate(self) -> None:
        config = Config()
        folder = str(Path(__file__).with_name("migrations"))
        config.set_main_option("script_location", folder.replace("%", "%%"))
        with self.begin() as connection:
            if self.is_shared:  # two processes may start at once
                connection.execute(sa.select(sa.func.pg_advisory_xact_lock(_MIGRATING)))
            config.attributes["connection"] = connection
            command.upgrade(config, "head")


def _engine(url: str, default: Path) -> sa.Engine:
    parsed = sa.make_url(url) if url else sa.URL.create("sqlite", database=str(default))
    parsed = parsed.set(drivername=_DRIVERS[parsed.get_backend_name()])
    if "@" in (parsed.host or ""):  # the rest of a password, which would be looked up and shown
        raise BadValue("in --database, an @ in a password is written %40")
    if parsed.drivername == "sqlite":
        return _sqlite_engine(parsed)
    try:
        return sa.create_engine(
            parsed, pool_pre_ping=True, hide_parameters=True, connect_args={"connect_timeout": 5}
        )
    except ImportError:
        raise TriptychError("PostgreSQL needs Triptych's `postgres` extra installed") from None


def _sqlite_engine(url: sa.URL) -> sa.Engine:
    if url.database in (None, "", ":memory:"):
        raise BadValue("--database needs a file: sqlite:///FILE")
    Path(url.database or "").touch(0o600)  # it holds the house's key, and the questions' keys
    engine = sa.create_engine(url, hide_parameters=True)

    @sa.event.listens_for(engine, "connect")
    def prepare(connection: sqlite3.Connection, _: object) -> None:
        connection.isolation_level = None  # Python's own transactions would leave out a migration
        connection.execute("PRAGMA journal_mode = WAL")

    sa.event.listen(engine, "begin", lambda connection: connection.exec_driver_sql("BEGIN"))
    return engine
