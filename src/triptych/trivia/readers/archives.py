"""Unpacks the zip archive that a workbook or a Word document is, within the limit of size."""

import io
import lzma
import zipfile
import zlib
from collections.abc import Mapping

from triptych.trivia.readers import limits
from triptych.trivia.readers.reading import BadPack

_ZIP_ERRORS = (
    zipfile.BadZipFile, zlib.error, lzma.LZMAError,
    EOFError, OSError, OverflowError, RuntimeError, ValueError,
)  # fmt: skip


def names_in(data: bytes) -> list[str] | None:
    """List an archive's members, or return None if it is damaged."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            return archive.namelist()
    except _ZIP_ERRORS:
        return None


def unpacked(data: bytes, kind: str, damaged: str) -> dict[str, bytes]:
    """Unpack every member. `kind` names the file in a refusal, and `damaged` is the other one."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            members = archive.infolist()
            if sum(member.file_size for member in members) > limits.MOST_UNPACKED_BYTES:
                most = limits.MOST_UNPACKED_BYTES // limits.MB
                raise BadPack(f"the {kind} is over the limit of {most} MB unpacked; split it")
            return {member.filename: _read(archive, member) for member in members}
    except _ZIP_ERRORS:
        raise BadPack(damaged) from None


def repacked(members: Mapping[str, bytes]) -> io.BytesIO:
    """Put members in a new archive, whose stated sizes are therefore true."""
    copy = io.BytesIO()
    with zipfile.ZipFile(copy, "w") as archive:
        for name, data in members.items():
            archive.writestr(zipfile.ZipInfo(name), data)
    copy.seek(0)
    return copy


def _read(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    with archive.open(member) as file:
        return file.read(member.file_size)  # with no size given, it would inflate all there is
