"""The player's question packs, a file to each.

The arcade loads this module at launch, so the readers are imported only when a file is read.
"""

import unicodedata
from collections.abc import Sequence
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING

from triptych.core.errors import BadValue, TriptychError, quoted
from triptych.core.text import digest, printable
from triptych.store import pack_file
from triptych.store.files import cause, names_in
from triptych.store.pack_file import SUFFIX
from triptych.store.pack_info import PackInfo, counted
from triptych.trivia.bank import builtin_questions
from triptych.trivia.pool import BUILTIN
from triptych.trivia.question import Question, check_playable

if TYPE_CHECKING:
    from triptych.trivia.readers import Choices, Reading
    from triptych.trivia.readers.pictures import FittedPictures

LONGEST_NAME = 40


class NameTaken(TriptychError):
    """A pack already has that name. Adding again with `replace` would succeed."""


class NoSuchPack(TriptychError):
    """No pack has that name."""


class Packs:
    """The imported packs and the built-in one. Refusals are raised as TriptychError."""

    def __init__(self, home: Path) -> None:
        self.folder = home / "packs"

    def questions(self, name: str) -> Sequence[Question]:
        """Read a pack's questions, without its drafts."""
        return builtin_questions() if is_builtin(name) else pack_file.questions(self.file(name))

    def checksum(self, name: str) -> int:
        """Return a number that changes with a pack's questions, without reading them."""
        return 0 if is_builtin(name) else pack_file.checksum(self.file(name))

    def check_name(self, name: str, *, replace: bool = False) -> str:
        """Return the name as `add` would store it, or raise what `add` would."""
        name = _tidy(name)
        if not (0 < len(name) <= LONGEST_NAME and name.isprintable()):
            raise BadValue(
                f"a pack's name is 1 to {LONGEST_NAME} printable characters, not {quoted(name)}"
            )
        if is_builtin(name):
            raise TriptychError(f"{BUILTIN} is the built-in pack's name; choose another")
        if (path := self._path(name)).name in names_in(self.folder, SUFFIX):
            old = pack_file.info(path)
            if old.trouble:
                raise TriptychError(f"{old.trouble}; remove that pack, or choose another name")
            if not replace:
                raise NameTaken(f"there is already a pack named {quoted(old.name, 50)}")
        return name

    def add(self, name: str, questions: Sequence[Question], *, replace: bool = False) -> PackInfo:
        name = self.check_name(name, replace=replace)
        if not questions:
            raise TriptychError("a pack needs questions")
        return pack_file.write_imported(self._path(name), name, check_playable(questions))

    def free_name(self, stem: str) -> str:
        """Return the first of `stem`, `stem 2` and so on that no pack has."""
        name = stem = _valid_name(stem)
        numbers = count(2)
        while True:
            with suppress(TriptychError):
                return self.check_name(name)
            suffix = f" {next(numbers)}"
            name = stem[: LONGEST_NAME - len(suffix)] + suffix

    def create(self, name: str) -> str:
        """Make a pack with no questions yet, and return its name as it is stored."""
        name = self.check_name(name)
        pack_file.write_edited(self._path(name), name, [])
        return name

    def rename(self, name: str, new_name: str) -> str:
        """Rename a pack, and return its new name as it is stored."""
        if is_builtin(name):
            raise TriptychError("the built-in pack cannot be renamed")
        old = self.file(name)
        new_name = self.check_name(new_name, replace=self._path(new_name) == old)
        pack_file.write_edited(self._path(new_name), new_name, pack_file.contents(old).entries)
        if self._path(new_name) != old:
            self.remove(name)
        return new_name

    def remove(self, name: str) -> None:
        if is_builtin(name):
            raise TriptychError("the built-in pack cannot be removed")
        try:
            self.file(name).unlink()
        except OSError as error:
            raise TriptychError(f"the pack cannot be removed: {cause(error)}") from None

    def _path(self, name: str) -> Path:
        return self.folder / f"{digest(_folded(name))}{SUFFIX}"

    def file(self, name: str) -> Path:
        """Find an imported pack's file. Raises NoSuchPack."""
        files = names_in(self.folder, SUFFIX)
        if (path := self._path(name)).name in files:
            return path
        listed = {pack_file.info(self.folder / file).name: file for file in files}
        for other, file in listed.items():  # a file that was renamed, or has lost its summary
            if _folded(other) == _folded(name):
                return self.folder / file
        known = ", ".join([BUILTIN, *sorted(listed, key=_folded)])
        raise NoSuchPack(f"there is no pack named {quoted(name, 50)}; there are: {known}")

    def list(self) -> list[PackInfo]:
        """List the built-in pack, then the rest by name."""
        stored = (pack_file.info(self.folder / file) for file in names_in(self.folder, SUFFIX))
        by_name = sorted(stored, key=lambda info: _folded(info.name))
        return [counted(BUILTIN, builtin_questions()), *by_name]


def read_file(
    path: Path,
    choices: "Choices | None" = None,
    fitted: "FittedPictures | None" = None,
    *,
    alone: bool = False,
) -> "Reading":
    """Read a quiz file and, unless `alone`, the pictures in its folder.

    One that is too large is refused unread.
    """
    from triptych.trivia.readers import BadPack, limits, read_pack

    try:
        limits.check_size(path.stat().st_size)
        with path.open("rb") as file:
            data = file.read(limits.MOST_BYTES + 1)  # a pipe has no size to check
        folder = path.resolve().parent if path.is_file() and not alone else None
    except OSError as error:
        why = "it is a folder" if path.is_dir() else cause(error)
        raise BadPack(f"cannot read {path}: {why}") from None
    return read_pack(data, choices, folder, fitted)


def default_name(file: str | Path) -> str:
    """Make a valid name for a pack from the name of the file that it came from."""
    return _valid_name(Path(file).stem)


def _valid_name(words: str) -> str:
    name = _tidy(printable(words))[:LONGEST_NAME].rstrip() or "pack"
    return f"{name} copy" if is_builtin(name) else name


def is_builtin(name: str) -> bool:
    return _folded(name) == BUILTIN


def _tidy(name: str) -> str:
    return " ".join(unicodedata.normalize("NFC", name).split())


def _folded(name: str) -> str:
    return _tidy(name).casefold()
