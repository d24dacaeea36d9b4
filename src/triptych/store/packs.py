"""The player's question packs, a file to each.

A file is lines of JSON: a summary, which is all that a listing reads, then the questions, then
their pictures if they have any. Format 1 is format 2 without pictures, times or explanations.
The arcade loads this module at launch, so the readers are imported only when a file is read.
"""

import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, BinaryIO
from zlib import crc32

import msgspec

from triptych.core.errors import MALFORMED, BadValue, TriptychError, quoted
from triptych.core.text import digest, printable
from triptych.store.files import cause, names_in, write_in_folder
from triptych.trivia.bank import builtin_questions
from triptych.trivia.pool import BUILTIN
from triptych.trivia.question import Question, check_playable

if TYPE_CHECKING:
    from triptych.trivia.readers import Choices, Reading
    from triptych.trivia.readers.pictures import FittedPictures

FORMAT = 2
LONGEST_NAME = 40
_SUFFIX = ".jsonl"


class ExtraCounts(msgspec.Struct, frozen=True, omit_defaults=True):
    """How many of a pack's questions have each thing that a question can go without."""

    pictures: int = 0
    times: int = 0
    explanations: int = 0

    def __str__(self) -> str:
        """Word the counts, as in "3 have a picture, 1 has its own time", or give "" for none."""
        phrases = (
            (self.pictures, "has a picture", "have a picture"),
            (self.times, "has its own time", "have their own time"),
            (self.explanations, "has an explanation", "have an explanation"),
        )
        return ", ".join(f"{n:,} {one if n == 1 else many}" for n, one, many in phrases if n)


class PackInfo(msgspec.Struct, frozen=True):
    """What a listing says of a pack: its name, and its questions' counts."""

    name: str
    count: int
    counts: Mapping[tuple[str, str], int]  # by category and difficulty
    trouble: str = ""  # why a file that is there cannot be used; its count is then 0
    extras: ExtraCounts = ExtraCounts()
    juniors: Mapping[str, int] = {}  # questions marked junior, by category


class _Header(msgspec.Struct):
    """All that every format, however new, has in common."""

    format: Annotated[int, msgspec.Meta(ge=1)]
    name: str


class _Summary(_Header):
    counts: list[tuple[str, str, int]]
    size: int  # of the other lines, so that a listing notices a file cut short
    checksum: int
    extras: ExtraCounts = ExtraCounts()
    juniors: Mapping[str, int] = {}


class _Picture(msgspec.Struct):
    webp: bytes
    questions: list[Annotated[int, msgspec.Meta(ge=0)]]  # the indexes of those that show it


class NameTaken(TriptychError):
    """A pack already has that name. Adding again with `replace` would succeed."""


class _Unreadable(TriptychError):
    """A file that is damaged, or from a newer version."""


class Packs:
    """The imported packs and the built-in one. Refusals are raised as TriptychError."""

    def __init__(self, home: Path) -> None:
        self._folder = home / "packs"

    def questions(self, name: str) -> Sequence[Question]:
        if _folded(name) == BUILTIN:
            return builtin_questions()
        path = self._existing(name)
        with _opened(path) as file:
            summary, body = _summary(path, file), file.read()
            if crc32(body) != summary.checksum:
                raise _damaged(path)
            try:
                questions = _decoded(body)
            except IndexError:
                raise _damaged(path) from None
        if not all(question.playable for question in questions):
            raise _damaged(path)
        return questions

    def checksum(self, name: str) -> int:
        """Return a number that changes with a pack's questions, without reading them."""
        if _folded(name) == BUILTIN:
            return 0
        path = self._existing(name)
        with _opened(path) as file:
            return _summary(path, file).checksum

    def check_name(self, name: str, *, replace: bool = False) -> str:
        """Return the name as `add` would store it, or raise what `add` would."""
        name = _tidy(name)
        if not (0 < len(name) <= LONGEST_NAME and name.isprintable()):
            raise BadValue(
                f"a pack's name is 1 to {LONGEST_NAME} printable characters, not {quoted(name)}"
            )
        if _folded(name) == BUILTIN:
            raise TriptychError(f"{BUILTIN} is the built-in pack's name; choose another")
        if (path := self._path(name)).name in names_in(self._folder, _SUFFIX):
            old = _info(path)
            if old.trouble:
                raise TriptychError(f"{old.trouble}; remove that pack, or choose another name")
            if not replace:
                raise NameTaken(f"there is already a pack named {quoted(old.name, 50)}")
        return name

    def add(self, name: str, questions: Sequence[Question], *, replace: bool = False) -> PackInfo:
        name = self.check_name(name, replace=replace)
        if not questions:
            raise TriptychError("a pack needs questions")
        info = _counted(name, questions)
        body = _encoded(check_playable(questions))
        counts = [(*group, count) for group, count in info.counts.items()]
        summary = _Summary(FORMAT, name, counts, len(body), crc32(body), info.extras, info.juniors)
        try:
            write_in_folder(self._path(name), msgspec.json.encode(summary) + b"\n" + body)
        except OSError as error:
            raise TriptychError(f"the pack cannot be saved: {cause(error)}") from None
        return info

    def remove(self, name: str) -> None:
        if _folded(name) == BUILTIN:
            raise TriptychError("the built-in pack cannot be removed")
        try:
            self._existing(name).unlink()
        except OSError as error:
            raise TriptychError(f"the pack cannot be removed: {cause(error)}") from None

    def _path(self, name: str) -> Path:
        return self._folder / f"{digest(_folded(name))}{_SUFFIX}"

    def _existing(self, name: str) -> Path:
        files = names_in(self._folder, _SUFFIX)
        if (path := self._path(name)).name in files:
            return path
        listed = {_info(self._folder / file).name: file for file in files}
        for other, file in listed.items():  # a file that was renamed, or has lost its summary
            if _folded(other) == _folded(name):
                return self._folder / file
        known = ", ".join([BUILTIN, *sorted(listed, key=_folded)])
        raise TriptychError(f"there is no pack named {quoted(name, 50)}; there are: {known}")

    def list(self) -> list[PackInfo]:
        """List the built-in pack, then the rest by name."""
        stored = (_info(self._folder / file) for file in names_in(self._folder, _SUFFIX))
        by_name = sorted(stored, key=lambda info: _folded(info.name))
        return [_counted(BUILTIN, builtin_questions()), *by_name]


def read_file(
    path: Path, choices: "Choices | None" = None, fitted: "FittedPictures | None" = None
) -> "Reading":
    """Read a quiz file and the pictures in its folder. One that is too large is refused unread."""
    from triptych.trivia.readers import BadPack, limits, read_pack

    try:
        limits.check_size(path.stat().st_size)
        with path.open("rb") as file:
            data = file.read(limits.MOST_BYTES + 1)  # a pipe has no size to check
        folder = path.resolve().parent if path.is_file() else None
    except OSError as error:
        why = "it is a folder" if path.is_dir() else cause(error)
        raise BadPack(f"cannot read {path}: {why}") from None
    return read_pack(data, choices, folder, fitted)


def default_name(file: str | Path) -> str:
    """Make a valid name for a pack from the name of the file that it came from."""
    name = _tidy(printable(Path(file).stem))[:LONGEST_NAME].rstrip() or "pack"
    return f"{name} copy" if _folded(name) == BUILTIN else name


def count_extras(questions: Sequence[Question]) -> ExtraCounts:
    return ExtraCounts(
        sum(bool(question.picture) for question in questions),
        sum(bool(question.seconds) for question in questions),
        sum(bool(question.explanation) for question in questions),
    )


def _tidy(name: str) -> str:
    return " ".join(unicodedata.normalize("NFC", name).split())


def _folded(name: str) -> str:
    return _tidy(name).casefold()


def _counted(name: str, questions: Sequence[Question]) -> PackInfo:
    counts = Counter((question.category, question.difficulty) for question in questions)
    juniors = Counter(question.category for question in questions if question.junior)
    return PackInfo(name, len(questions), dict(counts), "", count_extras(questions), dict(juniors))


def _encoded(questions: Sequence[Question]) -> bytes:
    """Write the lines of questions and of pictures. A picture that is shared is written once."""
    bare, sharers = list(questions), defaultdict[bytes, list[int]](list)
    for index, question in enumerate(questions):
        if question.picture:
            sharers[question.picture].append(index)
            bare[index] = msgspec.structs.replace(question, picture=b"")
    pictures = [_Picture(webp, indexes) for webp, indexes in sharers.items()]
    return msgspec.json.Encoder().encode_lines([bare, pictures] if pictures else [bare])


def _decoded(body: bytes) -> tuple[Question, ...]:
    first, _, second = body.partition(b"\n")
    questions = msgspec.json.decode(first, type=list[Question])
    for picture in msgspec.json.decode(second or b"[]", type=list[_Picture]):
        for index in picture.questions:
            questions[index] = msgspec.structs.replace(questions[index], picture=picture.webp)
    return tuple(questions)


def _info(path: Path) -> PackInfo:
    name = path.name
    try:
        with _opened(path) as file:
            name = msgspec.json.decode(file.readline(), type=_Header).name
            file.seek(0)
            summary = _summary(path, file)
    except _Unreadable as error:
        return PackInfo(name if name.isprintable() else path.name, 0, {}, str(error))
    counts = {(category, difficulty): count for category, difficulty, count in summary.counts}
    return PackInfo(name, sum(counts.values()), counts, "", summary.extras, summary.juniors)


def _summary(path: Path, file: BinaryIO) -> _Summary:
    line = file.readline()
    if msgspec.json.decode(line, type=_Header).format > FORMAT:
        raise _Unreadable(f"{path.name} is from a newer Triptych, which is needed to open it")
    summary = msgspec.json.decode(line, type=_Summary)
    if len(line) + summary.size != path.stat().st_size or not summary.name.isprintable():
        raise _damaged(path)
    return summary


@contextmanager
def _opened(path: Path) -> Iterator[BinaryIO]:
    try:
        with path.open("rb") as file:
            yield file
    except OSError as error:
        raise _Unreadable(f"{path.name} cannot be read: {cause(error)}") from None
    except MALFORMED:
        raise _damaged(path) from None


def _damaged(path: Path) -> _Unreadable:
    return _Unreadable(f"{path.name} is damaged")
