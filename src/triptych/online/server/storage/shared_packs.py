"""Keeping the packs alike in the data folders of all the processes that share a database.

The database has a copy of each pack's file. A process remembers which revision each of its own
files was, so it can tell its own changes, such as an import, from the others'. When a file has only
grown, as it does with each save of the editor, only the new end of it travels.
"""

import os
import secrets
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cached_property
from pathlib import Path
from typing import Literal, NamedTuple
from zlib import crc32

import msgspec
import sqlalchemy as sa
from filelock import FileLock

from triptych.core.errors import MALFORMED, TriptychError
from triptych.online.server.database_errors import DatabaseTrouble
from triptych.online.server.logs import note_failure
from triptych.online.server.storage.database import Database
from triptych.online.server.storage.schema import pack_parts
from triptych.store import pack_file
from triptych.store.files import names_in, write_atomically
from triptych.store.packs import Packs

_SHARING = 0x7061636B73  # the number of an advisory lock
_REVISIONS = sa.select(pack_parts.c.file, sa.func.max(pack_parts.c.revision)).group_by("file")


class _Stamp(NamedTuple):
    summary: int  # the checksum of a file's first line, which holds that of its questions
    size: int

    def extends(self, earlier: "_Stamp") -> bool:
        return self.summary == earlier.summary and self.size > earlier.size


_ABSENT = _Stamp(0, 0)


class _Agreed(NamedTuple):
    """What a file was when it was last the same as the database's."""

    revision: int = 0
    stamp: _Stamp = _ABSENT


class _Ledger(msgspec.Struct):
    format: Literal[1]
    database: str
    files: dict[str, _Agreed]


class SharedPacks:
    """One process's side of the sharing. Its methods wait, and raise DatabaseTrouble."""

    def __init__(self, packs: Packs, database: Database) -> None:
        self._packs, self._folder, self._db = packs, packs.folder, database
        # It is among the packs, so that the loss of their folder is not taken for their removal.
        self._ledger_file = self._folder / "shared.json"
        self._lock, self._failing = threading.Lock(), False

    def exchange(self) -> None:
        """Bring the folder and the database into step. A fault of the disk is only logged."""
        try:
            ledger = self._ledger()
            with self._db.begin() as connection:
                differ = self._differing(connection, ledger)
            if differ:
                with self._locked():
                    pass
            self._failing = False
        except DatabaseTrouble:
            raise
        except (OSError, TriptychError):
            if not self._failing:
                note_failure("packs_not_shared")
            self._failing = True

    @contextmanager
    def held(self) -> Iterator[None]:
        """Keep the other processes from changing packs, and give them what the block changes."""
        try:
            with self._locked() as (connection, ledger):
                yield
                self._settle_all(connection, ledger)
        except OSError as error:
            raise pack_file.unsaved(error) from None

    @cached_property
    def _database_id(self) -> str:
        return self._db.setting("id", secrets.token_hex(16))

    @contextmanager
    def _locked(self) -> Iterator[tuple[sa.Connection, _Ledger]]:
        """Take the locks, with the folder in step. Several processes may have the same folder."""
        self._folder.mkdir(parents=True, exist_ok=True)
        with self._lock, FileLock(self._folder / "shared.lock"):
            ledger = self._ledger()
            before, refusal = dict(ledger.files), None
            with self._db.begin() as connection:
                self._db.take_lock(connection, _SHARING)
                if self._settle_all(connection, ledger):
                    self._settle_all(connection, ledger)  # a clash of names makes another pack
                try:
                    yield connection, ledger
                except TriptychError as error:  # what has been settled must still be committed
                    refusal = error
            if ledger.files != before:
                write_atomically(self._ledger_file, msgspec.json.encode(ledger))
            if refusal:
                raise refusal

    def _ledger(self) -> _Ledger:
        with suppress(FileNotFoundError, *MALFORMED):
            ledger = msgspec.json.decode(self._ledger_file.read_bytes(), type=_Ledger)
            if ledger.database == self._database_id:
                return ledger
        return _Ledger(1, self._database_id, {})

    def _differing(self, connection: sa.Connection, ledger: _Ledger) -> dict[str, int]:
        """Return the database's revision of each file that has changed here or there."""
        revisions = dict.fromkeys(names_in(self._folder, pack_file.SUFFIX), 0)
        revisions.update(connection.execute(_REVISIONS).tuples().all())
        return {
            file: revision
            for file, revision in revisions.items()
            if ledger.files.get(file) != (revision, _stamp(self._folder / file))
        }

    def _settle_all(self, connection: sa.Connection, ledger: _Ledger) -> bool:
        """Pass each change on, in whichever direction, and say whether there were any."""
        differing = self._differing(connection, ledger)
        for file, revision in differing.items():
            path, agreed = self._folder / file, ledger.files.pop(file, _Agreed())
            stamp = _stamp(path)
            if stamp not in (agreed.stamp, _ABSENT) and not _is_sound(path, agreed):
                continue  # it is neither passed on nor written over
            if revision > agreed.revision:
                ledger.files[file] = self._take(connection, path, agreed, revision)
            elif revision == agreed.revision:
                ledger.files[file] = _give(connection, path, agreed)
            else:  # the database has been restored from a backup
                ledger.files[file] = _give(connection, path, _Agreed(revision))
        return bool(differing)

    def _take(
        self, connection: sa.Connection, path: Path, agreed: _Agreed, revision: int
    ) -> _Agreed:
        """Bring a file up to date. If it has changed here too, that becomes another pack."""
        is_unchanged = _stamp(path) == agreed.stamp
        since = pack_parts.c.revision > (agreed.revision if is_unchanged else 0)
        query = sa.select(pack_parts).filter_by(file=path.name).where(since).order_by("revision")
        parts = connection.execute(query).all()
        data = b"".join(part.data for part in parts)
        if not parts[0].whole:
            with path.open("ab") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            return _Agreed(revision, _stamp(path))
        if not is_unchanged and path.exists() and not data.startswith(path.read_bytes()):
            if not data:  # removed there and imported again here
                return _give(connection, path, _Agreed(revision))
            name = pack_file.info(path).name
            self._packs.rename(name, self._packs.free_name(name))
        if data:
            write_atomically(path, data)
        else:
            path.unlink(missing_ok=True)
        return _Agreed(revision, _stamp(path))


def _give(connection: sa.Connection, path: Path, agreed: _Agreed) -> _Agreed:
    """Store what has changed in a file, or that it has gone, as its next revision."""
    summary, start, data = b"", 0, b""
    with suppress(FileNotFoundError), path.open("rb") as file:
        summary = file.readline()
        stamp = _Stamp(crc32(summary), file.seek(0, os.SEEK_END))
        start = file.seek(agreed.stamp.size if stamp.extends(agreed.stamp) else 0)
        data = file.read()
    if not start:
        connection.execute(sa.delete(pack_parts).filter_by(file=path.name))
    part = {"file": path.name, "revision": agreed.revision + 1, "whole": not start, "data": data}
    connection.execute(sa.insert(pack_parts).values(part))
    return _Agreed(agreed.revision + 1, _Stamp(crc32(summary), start + len(data)))


def _is_sound(path: Path, agreed: _Agreed) -> bool:
    """Whether a changed file can be read. One that has only grown is the editor's, and can."""
    if _stamp(path).extends(agreed.stamp):
        return True
    with suppress(TriptychError):
        return bool(pack_file.contents(path))
    return False


def _stamp(path: Path) -> _Stamp:
    with suppress(FileNotFoundError), path.open("rb") as file:
        return _Stamp(crc32(file.readline() or b"empty"), file.seek(0, os.SEEK_END))
    return _ABSENT
