"""Editing packs: the one in use is held in memory, and each save goes on the end of its file."""

import os
import secrets
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from triptych.core.errors import TriptychError
from triptych.store import pack_file
from triptych.store.pack_edits import Edit, Outcome, effect_of
from triptych.store.pack_file import UNEDITED, Contents, PackEntry, Splice
from triptych.store.packs import Packs, is_builtin
from triptych.trivia.bank import builtin_questions
from triptych.trivia.pool import BUILTIN
from triptych.trivia.question import Question


class _Held(NamedTuple):
    path: Path
    stamp: tuple[int, ...]  # of the file, when it had these contents
    contents: Contents


class PackEditor:
    """Reads and changes packs, for one thread at a time. Its methods raise TriptychError."""

    def __init__(self, packs: Packs) -> None:
        self.packs = packs
        self._held: _Held | None = None

    def contents(self, name: str) -> Contents:
        """Return all that a pack holds, drafts included."""
        if not is_builtin(name):
            return self._hold(name).contents
        numbered = enumerate(builtin_questions())
        return Contents(BUILTIN, [PackEntry(str(n), UNEDITED, "", each) for n, each in numbered], 0)

    def edit(self, name: str, edits: Sequence[Edit]) -> list[Outcome]:
        """Make some edits as one save, and return what came of each."""
        held = self._hold(name)
        entries, outcomes, splices = list(held.contents.entries), [], list[Splice]()
        for edit in edits:
            effect = effect_of(edit, entries)
            for splice in effect.splices:
                splice.apply(entries)
            outcomes.append(effect.outcome)
            splices += effect.splices
        if any(map(_takes_more_space, splices)):
            _check_limits(entries)
        if splices:
            self._save(held, entries, pack_file.journal_line(splices))
        return outcomes

    def extend(self, name: str, questions: Sequence[Question]) -> None:
        """Add finished questions at the end of a pack."""
        held, stem = self._hold(name), secrets.token_hex(4)
        added = (PackEntry(f"{stem}-{n}", UNEDITED, "", each) for n, each in enumerate(questions))
        _check_limits(entries := [*held.contents.entries, *added])
        self._save(held, entries)

    def _hold(self, name: str) -> _Held:
        if is_builtin(name):
            raise TriptychError("the built-in pack cannot be changed; copy its questions instead")
        path = self.packs.file(name)
        try:
            stamp = _stamp(path.stat())
        except OSError as error:
            raise pack_file.unsaved(error) from None
        if not self._held or self._held[:2] != (path, stamp):
            self._held = _Held(path, stamp, pack_file.contents(path))
        return self._held

    def _save(self, held: _Held, entries: list[PackEntry], line: bytes = b"") -> None:
        """Add a line to the journal if there is room, and else write the whole pack."""
        name, _, room = held.contents
        self._held = None
        if not 0 < len(line) <= room:
            pack_file.write_edited(held.path, name, entries)
            return
        try:
            with held.path.open("r+b") as file:
                if _stamp(os.fstat(file.fileno())) != held.stamp:
                    raise TriptychError("the pack was replaced just as it was being saved")
                file.seek(0, os.SEEK_END)
                file.write(line)
                file.flush()
                os.fsync(file.fileno())
                stamp = _stamp(os.fstat(file.fileno()))
        except OSError as error:
            raise pack_file.unsaved(error) from None
        self._held = _Held(held.path, stamp, Contents(name, entries, room - len(line)))


def _stamp(status: os.stat_result) -> tuple[int, ...]:
    return status.st_ino, status.st_size, status.st_mtime_ns


def _takes_more_space(splice: Splice) -> bool:
    """Whether it brings another question or another picture."""
    had = [entry.question.picture for entry in splice.removed]
    return any(entry.question.picture not in had for entry in splice.added)


def _check_limits(entries: Sequence[PackEntry]) -> None:
    """Refuse a pack whose export would be too large to import."""
    from triptych.trivia.readers import limits

    if len(entries) > limits.MOST_QUESTIONS:
        raise TriptychError(f"a pack holds {limits.MOST_QUESTIONS:,} questions at most")
    if sum(map(len, {each.question.picture for each in entries})) > limits.MOST_KEPT_PICTURE_BYTES:
        most = limits.MOST_KEPT_PICTURE_BYTES // limits.MB
        raise TriptychError(f"a pack holds {most} MB of pictures at most")
