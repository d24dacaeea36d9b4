"""The file that holds one pack. Whatever cannot be read or written raises TriptychError.

It is lines of JSON: a summary, then the questions, then their pictures if they have any. That is
format 2, which an import writes; format 1 is the same without pictures, times or explanations.
The editor writes format 3. It has a line of labels, and then a journal with a line for each save,
so that a save need not rewrite the pack. A listing reads only the summary and the journal.
"""

import os
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, BinaryIO, NamedTuple
from zlib import crc32

import msgspec

from triptych.core.errors import MALFORMED, TriptychError
from triptych.store.files import cause, write_in_folder
from triptych.store.pack_info import ExtraCounts, PackInfo, counted, recounted
from triptych.trivia.question import Question

SUFFIX = ".jsonl"
_IMPORTED, _EDITED = 2, 3  # formats
_LEAST_JOURNAL = 256 * 1024  # bytes; a larger pack's may grow to a quarter of its size

Index = Annotated[int, msgspec.Meta(ge=0)]
Version = tuple[str, int]  # who wrote it, and how many edits they had made by then
UNEDITED: Version = ("", 0)


class PackEntry(msgspec.Struct, frozen=True):
    """A question as the editor knows it."""

    id: str
    version: Version
    problem: str  # if it has one, it is a draft, and is never dealt
    question: Question


class Splice(msgspec.Struct, frozen=True):
    """One change to a pack: the entries that went from a place, and those that came there."""

    at: Index
    removed: list[PackEntry]
    added: list[PackEntry]

    def apply(self, entries: list[PackEntry]) -> None:
        entries[self.at : self.at + len(self.removed)] = self.added


class Contents(NamedTuple):
    """All that a pack holds."""

    name: str
    entries: list[PackEntry]
    room: int  # how many bytes its journal may yet take


class _Header(msgspec.Struct):
    """All that every format, however new, has in common."""

    format: Annotated[int, msgspec.Meta(ge=1)]
    name: str


class _Summary(_Header):
    counts: list[tuple[str, str, int]]
    size: int  # of the lines between it and the journal, so that a listing notices a file cut short
    checksum: int
    extras: ExtraCounts = ExtraCounts()
    juniors: Mapping[str, int] = {}
    drafts: int | msgspec.UnsetType = msgspec.UNSET


class _Picture(msgspec.Struct):
    webp: bytes
    questions: list[Index]  # those that show it


class _Unreadable(TriptychError):
    """A file that is damaged, or from a newer version."""


def info(path: Path) -> PackInfo:
    """Describe a pack, or say what is wrong with its file."""
    name = path.name
    try:
        with _opened(path) as file:
            name = msgspec.json.decode(file.readline(), type=_Header).name
            file.seek(0)
            summary = _summary(path, file)
            file.seek(summary.size, os.SEEK_CUR)
            splices, _ = _journal(path, file.read())
    except _Unreadable as error:
        return PackInfo(name if name.isprintable() else path.name, 0, {}, str(error))
    counts = {(category, difficulty): count for category, difficulty, count in summary.counts}
    total, drafts = sum(counts.values()), summary.drafts or 0
    return recounted(
        PackInfo(name, total, counts, "", summary.extras, summary.juniors, drafts),
        removed=_counted(name, [entry for splice in splices for entry in splice.removed]),
        added=_counted(name, [entry for splice in splices for entry in splice.added]),
    )


def checksum(path: Path) -> int:
    """Return a number that changes with a pack's questions, without reading them."""
    with _opened(path) as file:
        summary = _summary(path, file)
        file.seek(summary.size, os.SEEK_CUR)
        return crc32(file.read(), summary.checksum)


def questions(path: Path) -> tuple[Question, ...]:
    """Read the questions that can be dealt."""
    return tuple(entry.question for entry in contents(path).entries if not entry.problem)


def contents(path: Path) -> Contents:
    with _opened(path) as file:
        summary = _summary(path, file)
        body, journal = file.read(summary.size), file.read()
        if crc32(body) != summary.checksum:
            raise _damaged(path)
        entries, (splices, is_whole) = _entries(summary, body), _journal(path, journal)
    for splice in splices:
        splice.apply(entries)
    if not all(entry.problem or entry.question.playable for entry in entries):
        raise _damaged(path)
    room = max(_LEAST_JOURNAL, len(body) // 4) - len(journal)
    return Contents(summary.name, entries, room if summary.format == _EDITED and is_whole else 0)


def write_imported(path: Path, name: str, questions: Sequence[Question]) -> PackInfo:
    """Write a pack of finished questions, and describe it."""
    bare, pictures = _without_pictures(questions)
    described = counted(name, questions)
    _write(path, _IMPORTED, described, [bare, pictures] if pictures else [bare])
    return described


def write_edited(path: Path, name: str, entries: Sequence[PackEntry]) -> None:
    """Write a pack whole, with an empty journal."""
    bare, pictures = _without_pictures([entry.question for entry in entries])
    labels = [(entry.id, entry.version, entry.problem) for entry in entries]
    _write(path, _EDITED, _counted(name, entries), [bare, pictures, labels])


def journal_line(splices: Sequence[Splice]) -> bytes:
    """Encode one save, to go on the end of a file that has room for it."""
    saved = msgspec.json.encode(splices)
    return b"[%d,%b]\n" % (crc32(saved), saved)


def unsaved(error: OSError) -> TriptychError:
    """Make the error for a pack that could not be written."""
    return TriptychError(f"the pack cannot be saved: {cause(error)}")


def _write(path: Path, version: int, pack: PackInfo, lines: list[object]) -> None:
    body = msgspec.json.Encoder().encode_lines(lines)
    counts = [(*group, count) for group, count in pack.counts.items()]
    summary = _Summary(
        version, pack.name, counts, len(body), crc32(body), pack.extras, pack.juniors,
        pack.drafts or msgspec.UNSET,
    )  # fmt: skip
    try:
        write_in_folder(path, msgspec.json.encode(summary) + b"\n" + body)
    except OSError as error:
        raise unsaved(error) from None


def _counted(name: str, entries: Sequence[PackEntry]) -> PackInfo:
    finished = [entry.question for entry in entries if not entry.problem]
    return counted(name, finished, len(entries) - len(finished))


def _without_pictures(questions: Sequence[Question]) -> tuple[list[Question], list[_Picture]]:
    """Part questions from their pictures, so that one that is shared is written once."""
    bare, sharers = list(questions), defaultdict[bytes, list[int]](list)
    for index, question in enumerate(questions):
        if question.picture:
            sharers[question.picture].append(index)
            bare[index] = msgspec.structs.replace(question, picture=b"")
    return bare, [_Picture(webp, indexes) for webp, indexes in sharers.items()]


def _entries(summary: _Summary, body: bytes) -> list[PackEntry]:
    first, second, third, *_ = *body.split(b"\n"), b"", b""
    found = msgspec.json.decode(first, type=list[Question])
    for picture in msgspec.json.decode(second or b"[]", type=list[_Picture]):
        for index in picture.questions:
            found[index] = msgspec.structs.replace(found[index], picture=picture.webp)
    if summary.format < _EDITED:
        stem = f"{summary.checksum:x}-"  # so that no edit lands on a pack that has replaced it
        return [PackEntry(f"{stem}{n}", UNEDITED, "", question) for n, question in enumerate(found)]
    labels = msgspec.json.decode(third, type=list[tuple[str, Version, str]])
    return [PackEntry(*label, question) for label, question in zip(labels, found, strict=True)]


def _journal(path: Path, journal: bytes) -> tuple[list[Splice], bool]:
    """Read the saves, and say if all were whole. A kill may have cut the last one short."""
    splices, lines = list[Splice](), journal.splitlines(keepends=True)
    for number, line in enumerate(lines, 1):
        check, _, saved = line[:-2].partition(b",")
        if check == b"[%d" % crc32(saved) and line.endswith(b"]\n"):
            splices += msgspec.json.decode(saved, type=list[Splice])
        elif number < len(lines):
            raise _damaged(path)
        else:
            return splices, False
    return splices, True


def _summary(path: Path, file: BinaryIO) -> _Summary:
    line = file.readline()
    if msgspec.json.decode(line, type=_Header).format > _EDITED:
        raise _Unreadable(f"{path.name} is from a newer Triptych, which is needed to open it")
    summary = msgspec.json.decode(line, type=_Summary)
    beyond = os.fstat(file.fileno()).st_size - len(line) - summary.size
    fits = beyond == 0 or (beyond > 0 and summary.format == _EDITED and summary.size > 0)
    if not (fits and summary.name.isprintable()):
        raise _damaged(path)
    return summary


@contextmanager
def _opened(path: Path) -> Iterator[BinaryIO]:
    try:
        with path.open("rb") as file:
            yield file
    except OSError as error:
        raise _Unreadable(f"{path.name} cannot be read: {cause(error)}") from None
    except (*MALFORMED, IndexError):
        raise _damaged(path) from None


def _damaged(path: Path) -> _Unreadable:
    return _Unreadable(f"{path.name} is damaged")
