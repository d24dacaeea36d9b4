"""SQLite or PostgreSQL, brought up to date. Whatever uses it waits, and so runs on a thread."""

import sqlite3
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, nullcontext
from pathlib import Path
from typing import Any, ClassVar, Protocol, TypeVar

import msgspec
import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy.dialects import postgresql, sqlite

from triptych.core.errors import MALFORMED, BadValue, TriptychError
from triptych.online.server.database_errors import DatabaseDamaged, DatabaseTrouble, unusable
from triptych.online.server.storage import schema, sqlite_file
from triptych.store.drafts import draft_folder
from triptych.store.files import sync_folder
from triptych.store.sqlite_damage import is_damage, row_checksum


class _Named(Protocol):
    STORED_AS: ClassVar[str]


T = TypeVar("T")
Kept = TypeVar("Kept", bound=_Named)

_MIGRATING = 0x7472697074  # the number of an advisory lock
_DRIVERS = {
    "sqlite": "sqlite",
    "postgres": "postgresql+psycopg",
    "postgresql": "postgresql+psycopg",
}


def to_json(value: object) -> str:
    return msgspec.json.encode(value).decode()


def checksummed(**values: object) -> dict[str, object]:
    """Return the values of some columns, with their `checksum`. `contents.py` has their order."""
    return values | {"checksum": row_checksum(list(values.values()))}


class Database:
    """The server's SQLite or PostgreSQL database. Its methods raise DatabaseTrouble.

    Once a SQLite file is found damaged, `damage` says so and nothing more is read or written.
    """

    def __init__(
        self,
        url: str,
        default: Path,
        partner: Path | None = None,
        check_contents: Callable[[sa.Connection], None] = lambda _: None,
    ) -> None:
        """Open the database at `url`, or else the SQLite file `default`. Raises TriptychError.

        A missing one is made, unless a `partner` file shows that it ought to be there.
        `check_contents` raises an error if the rows of a SQLite file are damaged.
        """
        self._check_contents = check_contents
        try:
            self.engine = _engine(url, default)
        except BadValue:
            raise
        except (sa.exc.ArgumentError, KeyError, ValueError):
            # The address is left out, as it may hold a password.
            raise BadValue("--database is postgresql://USER@HOST/NAME or sqlite:///FILE") from None
        self.is_shared = self.engine.name != "sqlite"
        self.file = None if self.is_shared else Path(self.engine.url.database or "").resolve()
        self.damage: DatabaseDamaged | None = None
        self.last_failure: tuple[float, DatabaseTrouble] | None = None  # by time.monotonic()
        self._stamp: tuple[int, ...] = ()  # of the file, as this process left it
        # SQLite makes a waiting writer sleep and try again, which is far slower than a queue.
        self._lock: AbstractContextManager[object] = (
            nullcontext() if self.is_shared else threading.Lock()
        )
        self._held = ExitStack()
        try:
            self._open(partner)
        except BaseException:
            self.close()
            raise

    @contextmanager
    def begin(self) -> Iterator[sa.Connection]:
        """Run a transaction. A broken constraint raises SQLAlchemy's IntegrityError."""
        with self._lock:
            self._ensure_sound()
            try:
                with self.engine.begin() as connection:
                    yield connection
                    self._ensure_sound()  # nothing has reached the file before the commit
            except sa.exc.IntegrityError:
                raise
            except (sa.exc.DBAPIError, UnicodeDecodeError) as error:
                raise self._failure(error) from None
            finally:
                self._stamp = sqlite_file.stamp(self.file) if self.file else ()

    def rows(self, query: sa.Executable, **parameters: object) -> list[Any]:
        """Run a query, and return all its rows."""
        with self.begin() as connection:
            return list(connection.execute(query, parameters))

    def change(self, statement: sa.Executable) -> int:
        """Run a statement, and return how many rows it changed."""
        with self.begin() as connection:
            return connection.execute(statement.execution_options(preserve_rowcount=True)).rowcount

    def insert(self, table: sa.Table, **values: object) -> postgresql.Insert | sqlite.Insert:
        """Make an INSERT that can be told what to do on a conflict."""
        return (postgresql if self.is_shared else sqlite).insert(table).values(values)  # type: ignore[no-any-return]

    def setting(self, name: str, default: T) -> T:
        """Read a setting. The first `default` that any process offers becomes its value."""
        while (value := self.get(name, type(default))) is None:
            offer = self.insert(schema.settings, name=name, value=to_json(default))
            self.change(offer.on_conflict_do_nothing())
        return value

    def get(self, name: str, kind: type[T]) -> T | None:
        """Read a setting, which is None if it has never been given a value."""
        found = self.rows(sa.select(schema.settings.c.value).filter_by(name=name))
        return self.decode(found[0].value, kind) if found else None

    def set(self, name: str, value: object) -> None:
        row = self.insert(schema.settings, name=name, value=to_json(value))
        self.change(row.on_conflict_do_update(index_elements=["name"], set_=row.excluded))

    def keep(self, value: Kept, game: object, number: int = 0) -> Kept:
        """Store a value as a vault does, and return the first that was stored under its key."""
        key = {"kind": value.STORED_AS, "game": str(game), "number": number}
        row = self.insert(schema.kept, **key, **checksummed(value=to_json(value)))
        self.change(row.on_conflict_do_nothing())
        stands = self.find(type(value), game, number)
        assert stands is not None
        return stands

    def find(self, kind: type[Kept], game: object, number: int = 0) -> Kept | None:
        """Return a value that `keep` stored, if there is one."""
        query = sa.select(schema.kept.c.value)
        found = self.rows(query.filter_by(kind=kind.STORED_AS, game=str(game), number=number))
        return self.decode(found[0].value, kind) if found else None

    def decode(self, text: str, kind: type[T]) -> T:
        """Read the JSON of a column."""
        try:
            return msgspec.json.decode(text, type=kind)
        except (*MALFORMED, TypeError) as error:
            with self._lock:
                raise self._failure(error) from None

    def take_lock(self, connection: sa.Connection, number: int) -> None:
        """Make other processes that ask for the same lock wait until this transaction ends."""
        if self.is_shared:
            connection.execute(sa.select(sa.func.pg_advisory_xact_lock(number)))

    def close(self) -> None:
        self.engine.dispose()
        self._held.close()

    def _open(self, partner: Path | None) -> None:
        try:
            if self.file:
                self._open_file(self.file, partner)
                return
            with self.engine.begin() as connection:
                self.take_lock(connection, _MIGRATING)  # two processes may start at once
                if partner and not sa.inspect(connection).has_table(schema.settings.name):
                    raise _lacks("the database is empty", partner)
                _migrate(connection)
        except DatabaseTrouble as trouble:
            raise TriptychError(trouble.detail) from None
        except (sa.exc.DBAPIError, sqlite3.Error, OSError) as error:
            raise TriptychError(unusable(_cause(error)).detail) from None

    def _open_file(self, path: Path, partner: Path | None) -> None:
        self._held.callback(sqlite_file.lock(path).release)
        if not (path.exists() or sqlite_file.log_of(path).exists()):
            if partner:
                raise _lacks(f"{path} is missing", partner)
            _create(path)
        self._check(path)
        sqlite_file.write_in_place(path)
        self._stamp = sqlite_file.stamp(path)

    def _check(self, path: Path) -> None:
        """Read the whole file, and migrate it if it is sound. Raises TriptychError."""
        if not sqlite_file.holds_data(path):
            empty = f"is empty (its data may be in a {path.name}-wal that was not copied)"
            raise DatabaseDamaged(path, empty if path.exists() else "is missing")
        try:
            with sqlite_file.checked(path), _last_transaction(self.engine) as connection:
                _migrate(connection)
                self._check_contents(connection)
        except _TooNew:
            raise
        except Exception as error:  # damaged data can make any decoder fail in any way
            cause = _cause(error)
            raise DatabaseDamaged(path) if is_damage(cause) else unusable(cause) from None

    def _ensure_sound(self) -> None:
        if self.file and not self.damage and sqlite_file.stamp(self.file) != self._stamp:
            self._check_again(self.file)  # another program has written to it
        if self.damage:
            raise self.damage.with_traceback(None)

    def _check_again(self, path: Path) -> None:
        self.engine.dispose()  # its connections have pages of the file in memory
        try:
            self._check(path)
            self._stamp = sqlite_file.stamp(path)
        except DatabaseDamaged as damage:
            self.damage = damage

    def _failure(self, error: Exception) -> DatabaseTrouble:
        cause = _cause(error)
        if self.file and not self.damage and is_damage(cause):
            self._check_again(self.file)
        trouble = self.damage or unusable(cause)
        self.last_failure = time.monotonic(), trouble
        return trouble


class _TooNew(TriptychError):
    """The database has a revision that this version does not know."""


def _cause(error: BaseException) -> BaseException:
    """Return the driver's own error, if SQLAlchemy has wrapped one."""
    return getattr(error, "orig", None) or error


def _lacks(fault: str, partner: Path) -> TriptychError:
    return TriptychError(
        f"{fault}, though {partner} shows that a server has run here; restore the two together, "
        f"or move {partner.name} away to begin a new server"
    )


@contextmanager
def _last_transaction(engine: sa.Engine) -> Iterator[sa.Connection]:
    """Run a transaction, and then close the engine's connections."""
    try:
        with engine.begin() as connection:
            yield connection
    finally:
        engine.dispose()


def _create(path: Path) -> None:
    """Make a new database, under another name at first so that a kill cannot leave it empty."""
    with draft_folder(path.parent) as folder:
        (draft := folder / path.name).touch(0o600)  # it holds the house's key, and the questions'
        engine = sqlite_file.engine_for(sa.URL.create("sqlite", database=str(draft)))
        with _last_transaction(engine) as connection:
            _migrate(connection)
        draft.replace(path)
    sync_folder(path.parent)


def _migrate(connection: sa.Connection) -> None:
    config = Config()
    folder = str(Path(__file__).with_name("migrations"))
    config.set_main_option("script_location", folder.replace("%", "%%"))
    config.attributes["connection"] = connection
    try:
        command.upgrade(config, "head")
    except CommandError:
        raise _TooNew("the database is from a newer Triptych; update to use it") from None


def _engine(url: str, default: Path) -> sa.Engine:
    parsed = sa.make_url(url) if url else sa.URL.create("sqlite", database=str(default))
    parsed = parsed.set(drivername=_DRIVERS[parsed.get_backend_name()])
    if "@" in (parsed.host or ""):  # the rest of a password, which would be looked up and shown
        raise BadValue("in --database, an @ in a password is written %40")
    if parsed.drivername == "sqlite":
        if parsed.database in (None, "", ":memory:") or Path(parsed.database or "").is_dir():
            raise BadValue("--database needs a file: sqlite:///FILE")
        return sqlite_file.engine_for(parsed)
    try:
        return sa.create_engine(
            parsed, pool_pre_ping=True, hide_parameters=True, connect_args={"connect_timeout": 5}
        )
    except ImportError:
        raise TriptychError("PostgreSQL needs Triptych's `postgres` extra installed") from None
