"""A backup's format: a ZIP file that has the data folder under `data/`, and a manifest."""

import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path, PurePath, PureWindowsPath
from typing import Annotated
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

import msgspec

from triptych.core.errors import MALFORMED, TriptychError, quoted
from triptych.store.files import RESTORED

KIND, FORMAT = "triptych backup", 1
MANIFEST, DATA = "manifest.json", "data/"
PRIVATE_FILE, PRIVATE_FOLDER = 0o600, 0o700  # a backup holds wallets and the keys to questions
_LONGEST_MANIFEST = 64 << 20
_ZIP_MAGIC = b"PK\x03\x04"
# zipfile raises RuntimeError for a flag of encryption, and ValueError for an impossible offset.
_ZIP_DAMAGE = (BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, OverflowError)


class BadBackup(TriptychError):
    """An archive that is damaged, foreign, too new or unsafe."""


class _Header(msgspec.Struct):
    """All that every format, however new, has in common."""

    kind: str
    format: Annotated[int, msgspec.Meta(ge=1)]


class Manifest(_Header):
    """A backup's own account of itself: when it was made, and the size of each file."""

    made_at: Annotated[datetime, msgspec.Meta(tz=True)]
    files: dict[str, Annotated[int, msgspec.Meta(ge=0)]]  # the size of each, by its path


@contextmanager
def opened(path: Path) -> Iterator[tuple[ZipFile, Manifest]]:
    """Open a backup and check its list of files. Raises BadBackup, also for damage met inside."""
    with path.open("rb") as file:
        if file.read(len(_ZIP_MAGIC)) != _ZIP_MAGIC:
            raise BadBackup("it is not a Triptych backup")
        try:
            with ZipFile(file) as archive:
                yield archive, _checked_manifest(archive)
        except _ZIP_DAMAGE:
            raise BadBackup("it is damaged or cut short") from None


def _checked_manifest(archive: ZipFile) -> Manifest:
    members = archive.infolist()
    if MANIFEST not in archive.namelist():
        raise BadBackup("it is not a Triptych backup")
    if any(
        m.compress_type not in (ZIP_STORED, ZIP_DEFLATED) or m.header_offset < 0 for m in members
    ):
        raise BadZipFile
    with archive.open(MANIFEST) as file:
        manifest = _decoded(file.read(_LONGEST_MANIFEST))
    for name in manifest.files:
        if not _stays_inside(name):
            raise BadBackup(f"it names a file outside the data folder, {quoted(name)}")
    found = sorted((m.filename, m.file_size) for m in members if m.filename != MANIFEST)
    if found != sorted((DATA + name, size) for name, size in manifest.files.items()):
        raise BadBackup("it is damaged: its files are not those that it lists")
    return manifest


def _decoded(text: bytes) -> Manifest:
    try:
        header = msgspec.json.decode(text, type=_Header)
        if header.kind == KIND and header.format > FORMAT:
            raise BadBackup("it is from a newer Triptych; update to restore it")
        if header.kind == KIND:
            return msgspec.json.decode(text, type=Manifest)
    except MALFORMED:
        pass
    raise BadBackup("it is not a Triptych backup")


def _stays_inside(name: str) -> bool:
    parts = name.split("/")
    if parts[0].casefold() == RESTORED:
        return False
    plain = all(part not in ("", ".", "..") and PurePath(part).name == part for part in parts)
    return plain and "\0" not in name and ".." not in PureWindowsPath(name).parts
