"""A server's database as a command opens it, whether or not the server is running."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import sqlalchemy as sa

from triptych.core.errors import TriptychError
from triptych.online.server.database_errors import DatabaseDamaged, DatabaseTrouble
from triptych.online.server.storage import schema, sqlite_file
from triptych.online.server.storage.database import Database
from triptych.online.server.storage.directory import has_living_process


class VisitedDatabase(Database):
    """A database that is used as it is found. It is not made, locked, migrated or read through."""

    @property
    def has_results(self) -> bool:
        """Whether it exists, and has the tables of results."""
        if self.file and not self.file.exists():
            return False
        with self.begin() as connection:
            return sa.inspect(connection).has_table(schema.party_results.name)

    @property
    def server_running(self) -> bool:
        return sqlite_file.is_locked(self.file) if self.file else has_living_process(self)

    def _open(self, partner: Path | None) -> None:
        pass

    def _ensure_sound(self) -> None:
        pass  # a running server writes to the file all the time

    def _check_again(self, path: Path) -> None:
        self.damage = DatabaseDamaged(path)


@contextmanager
def visiting(url: str, default: Path) -> Iterator[VisitedDatabase]:
    """Open the database at `url`, or else the SQLite file `default`. Raises TriptychError."""
    try:
        with closing(VisitedDatabase(url, default)) as database:
            yield database
    except DatabaseTrouble as trouble:
        raise TriptychError(trouble.detail) from None
