"""What has been played since a save was written, so that no run can be wound back to it.

While play goes on from a save, each move is added to its journal, and after a kill the run goes
on from the last. Once the run is saved again, finished or abandoned, the save is spent.

Both are kept by the save's contents, and outside `saves/`, so they hold for any copy of it too.
A disk that refuses them costs the run nothing.
"""

import zlib
from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec
from msgspec.structs import replace

from triptych.core.errors import MALFORMED
from triptych.runs.replay import Replay
from triptych.store.replay_folder import identity

FOLDER = "progress"
_SPENT, _JOURNAL = "spent-1.txt", "{}-1.journal"  # the number is the format's version
_CHECKSUM = 8  # hexadecimal digits, at the start of a line


class _Step(msgspec.Struct, array_like=True):
    """A line of a journal: the run so far, less its earlier inputs and an unchanged set-up."""

    after: int  # how many characters of inputs are left out
    replay: Replay
    added: dict[str, Any] = {}  # to the lists and tables of a set-up that has only grown


class SaveJournal:
    """The moves made since one save was written, and whether that save is spent."""

    def __init__(self, home: Path, save: Replay) -> None:
        self._key, folder = identity(save), home / FOLDER
        self._path, self._spent = folder / _JOURNAL.format(self._key), folder / _SPENT
        data = _read(self._path)
        self.end = _followed(save, data)  # the run as far as it is known to have got
        self._size = len(data)  # as this copy last saw it
        self._claimed, self._spent_here, self.is_writable = False, False, True

    @property
    def is_spent(self) -> bool:
        return self._spent_here or self._key.encode() in _read(self._spent)

    @property
    def is_taken(self) -> bool:
        """Whether something else has gone on from the save since this copy last looked."""
        if not self.is_writable:
            return False
        try:
            size = self._path.stat().st_size
        except OSError:
            size = 0
        return size != self._size or (not self._claimed and self.is_spent)

    def claim(self) -> None:
        """Leave a mark, by which any other copy that has the save open will find it taken."""
        if not self._claimed:
            self._claimed = True
            self._append(b"")

    def extend(self, replay: Replay) -> None:
        """Append what `replay` has beyond the journal's end."""
        run, last = replay.run, self.end.run
        added = _additions(last.setup, run.setup)
        setup, added = ({}, added) if _grown(last.setup, added) == run.setup else (run.setup, {})
        brief = replace(run, setup=setup, inputs=run.inputs[len(last.inputs) :])
        line = msgspec.json.encode(_Step(len(last.inputs), replace(replay, run=brief), added))
        self._append(_checksum(line) + line)
        self.end = replay

    def spend(self) -> None:
        """Mark the save as used up, so that any copy of it goes on only as practice."""
        with suppress(OSError):
            if not self.is_spent:
                _add_line(self._spent, self._key.encode())
            self._path.unlink(missing_ok=True)
        self._spent_here = True

    def _append(self, line: bytes) -> None:
        if self.is_writable:
            try:
                self._size += _add_line(self._path, line)
            except OSError:
                self.is_writable = False


def _followed(save: Replay, journal: bytes) -> Replay:
    """Return the save with its journal added, as far as that is whole."""
    end, setup, inputs, length = save, save.run.setup, [save.run.inputs], len(save.run.inputs)
    for line in journal.split(b"\n"):
        if line[:_CHECKSUM] != _checksum(body := line[_CHECKSUM:]):
            continue
        with suppress(*MALFORMED):
            step = msgspec.json.decode(body, type=_Step)
            if step.after == length:
                end, setup = step.replay, step.replay.run.setup or _grown(setup, step.added)
                inputs.append(end.run.inputs)
                length += len(end.run.inputs)
    return replace(end, run=replace(end.run, setup=setup, inputs="".join(inputs)))


def _additions(old: dict[str, Any], new: dict[str, Any]) -> dict[str, Any]:
    """Return the items that the lists and tables of `new` have beyond those of `old`."""
    added: dict[str, Any] = {}
    for key, value in new.items():
        if isinstance(value, list):
            added[key] = value[len(old.get(key) or ()) :]
        elif isinstance(value, dict):
            added[key] = {name: value[name] for name in value if name not in (old.get(key) or ())}
    return {key: items for key, items in added.items() if items}


def _grown(setup: dict[str, Any], added: dict[str, Any]) -> dict[str, Any]:
    """Return a set-up with `_additions` put into it."""
    return setup | {
        key: [*(setup.get(key) or ()), *items]
        if isinstance(items, list)
        else {**(setup.get(key) or {}), **items}
        for key, items in added.items()
    }


def _checksum(line: bytes) -> bytes:
    return b"%08x" % zlib.crc32(line)


def _read(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError:
        return b""


def _add_line(path: Path, line: bytes) -> int:
    """Append without waiting for the disk, which is enough to outlast a kill. Returns the size."""
    path.parent.mkdir(exist_ok=True)
    with path.open("ab") as file:
        return file.write(b"\n" + line)  # the break comes first, to end any line that was cut short
