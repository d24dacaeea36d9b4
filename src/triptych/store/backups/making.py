"""Making a backup of the data folder, while the arcade or a server may be writing to it."""

import os
import shutil
import stat
import time
from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, datetime
from fnmatch import fnmatchcase
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

import msgspec

from triptych.core.errors import TriptychError, quoted
from triptych.runs import replay as replays
from triptych.store.backups.archive import (
    DATA,
    FORMAT,
    KIND,
    MANIFEST,
    PRIVATE_FILE,
    BadBackup,
    Manifest,
    opened,
)
from triptych.store.backups.snapshots import is_database, snapshots
from triptych.store.drafts import draft_folder, is_draft
from triptych.store.files import is_utf8, sync_folder
from triptych.store.records import INDEX

_CACHES = ("cache", INDEX)  # at the top of the data folder
_WORKING_FILES = ("*.lock", "*-wal", "*-shm", "*-journal")
_PACKED = (replays.SUFFIX, ".gif")


def make_backup(home: Path, out: Path) -> tuple[Manifest, list[str]]:
    """Write the archive, whole or not at all. Returns its manifest and any warnings.

    Raises TriptychError or OSError.
    """
    home, out = (Path(os.path.realpath(path)) for path in (home, out))
    _check_target(out)
    with draft_folder(out.parent) as scratch:
        (draft := scratch / "archive").touch(PRIVATE_FILE)
        with draft.open("wb") as file:
            with ZipFile(file, "w", ZIP_DEFLATED) as archive:
                packer = _Packer(home, out, archive)
                manifest = packer.pack(scratch)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(out)
    sync_folder(out.parent)
    return manifest, packer.warnings


def _check_target(out: Path) -> None:
    """Refuse to replace anything but an earlier backup: a slip of the name must lose nothing."""
    if out.exists() and not out.is_file():
        raise TriptychError("it is not an ordinary file")
    if out.exists() and out.stat().st_size:
        with suppress(BadBackup), opened(out):
            return
        raise TriptychError("that file is not a backup, so it is not replaced; choose another name")


class _Packer:
    """Walks the data folder and writes its files into an archive."""

    def __init__(self, home: Path, out: Path, archive: ZipFile) -> None:
        self._home, self._out, self._archive = home, out, archive
        self._sizes: dict[str, int] = {}
        self.warnings: list[str] = []

    def pack(self, scratch: Path) -> Manifest:
        made_at, seen = datetime.now(UTC), set[Path]()
        databases = [path for path in self._files() if _is_database(path)]
        copies = snapshots(databases, scratch)
        for path in databases:
            if path in copies:
                self._add(path, copies[path])
            else:
                self._add_damaged(path)
        # The second look finds a file that was renamed, or a save that became a replay, meanwhile.
        for _ in range(2):
            for path in self._files():
                if path not in seen and not _is_database(path):
                    self._add(path, path)
                seen.add(path)
        if not self._sizes:
            raise TriptychError(f"there is nothing to back up in {self._home}")
        manifest = Manifest(KIND, FORMAT, made_at, self._sizes)
        self._archive.writestr(MANIFEST, msgspec.json.encode(manifest))
        return manifest

    def _files(self) -> Iterator[Path]:
        """List the data in order of name, so that `progress/` is read before the `saves/`."""
        return self._files_in(self._home, ()) if self._home.is_dir() else iter(())

    def _files_in(self, folder: Path, above: tuple[Path, ...]) -> Iterator[Path]:
        real = folder.resolve()
        if real in above:  # a link that leads back up
            return
        for path in sorted(folder.iterdir()):
            name = path.name
            if is_draft(name) or (name in _CACHES and not above) or real / name == self._out:
                continue
            if path.is_dir():
                if name != "lost+found":  # where the data folder is a disk of its own
                    yield from self._files_in(path, (*above, real))
            elif path.is_file() and not any(fnmatchcase(name, kind) for kind in _WORKING_FILES):
                yield path

    def _add_damaged(self, database: Path) -> None:
        fault = f"{self._name(database)} is damaged"
        if self._out.exists() and self._out.stat().st_size:  # it may have the only sound copy
            raise TriptychError(f"{fault}, so the earlier backup is kept; choose another name")
        self.warnings.append(f"{fault}, and was copied as it is")
        for ending in ("", "-wal", "-journal"):
            self._add(part := Path(f"{database}{ending}"), part)

    def _add(self, path: Path, source: Path) -> None:
        """Store `source` under the name of `path`, unless it has gone since it was listed."""
        name = self._name(path)
        if not is_utf8(name):
            self.warnings.append(f"not included: {quoted(name, 80)}, as its name is not UTF-8")
            return
        member = ZipInfo(DATA + name, time.localtime()[:6])
        member.external_attr = (stat.S_IFREG | PRIVATE_FILE) << 16
        member.compress_type = ZIP_STORED if path.suffix in _PACKED else ZIP_DEFLATED
        with suppress(FileNotFoundError), source.open("rb") as file:
            member.file_size = os.fstat(file.fileno()).st_size  # which decides on ZIP64
            with self._archive.open(member, "w") as packed:
                shutil.copyfileobj(file, packed)
            self._sizes[name] = member.file_size

    def _name(self, path: Path) -> str:
        return path.relative_to(self._home).as_posix()


def _is_database(path: Path) -> bool:
    with suppress(FileNotFoundError):
        return path.suffix not in _PACKED and is_database(path)
    return False
