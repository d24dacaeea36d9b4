"""Reading a folder of replay files, where a file that cannot be used is reported only once."""

import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

import msgspec

from triptych.core.errors import BadReplay, quoted
from triptych.core.text import digest
from triptych.runs import replay as replays
from triptych.runs.replay import Replay
from triptych.store.files import is_utf8


class ReplayFile(NamedTuple):
    """A replay that has been read, with its file's name and stamp."""

    name: str
    stamp: str
    replay: Replay


def identity(replay: Replay) -> str:
    """Return a digest that every copy of a replay has, whatever its name or packing.

    It covers the time of play, so two runs on one seed differ even if their keys were the same.
    """
    return sha256(msgspec.json.encode(replay, order="sorted")).hexdigest()[:24]


class ReplayFolder:
    """A folder of replay files, which it lists and reads."""

    def __init__(self, home: Path, name: str, tell: Callable[[str], None], complaint: str) -> None:
        """Use a folder of `home`. `complaint` words a refusal, from a file's name and cause."""
        self.path, self._tell, self._complaint = home / name, tell, complaint
        self._reported = home / "cache" / "reported"  # an empty file for each report
        self.refused: dict[str, str] = {}  # the stamp of each file that could not be used

    def names(self) -> set[str]:
        """List the replay files. Raises OSError if the folder is there but cannot be listed."""
        try:
            # Not iterdir(), which is several times slower, as this runs while menus are up.
            found = os.listdir(self.path)  # noqa: PTH208
        except (FileNotFoundError, NotADirectoryError):
            return set()
        return {name for name in found if name.endswith(replays.SUFFIX)}

    def stamp(self, name: str) -> str:
        """Return text that changes when the file does, or "" if there is no such file."""
        try:
            found = os.stat(f"{self.path}/{name}")  # noqa: PTH116
        except OSError:
            return ""
        return f"{found.st_size} {found.st_mtime_ns}"

    def read(self, names: Iterable[str]) -> Iterator[ReplayFile]:
        """Yield those that can be used, and then report the rest in one message."""
        problems = []
        for name in sorted(names):
            stamp = self.stamp(name)
            try:
                replay = self._replay_in(name)
            except BadReplay as error:
                if not self.stamp(name):  # it has been deleted, which is no fault
                    self.refused.pop(name, None)
                    continue
                if self._is_news(name, stamp):
                    problems.append(self._complaint.format(quoted(name, 60), error))
                self.refused[name] = stamp
            else:
                self.refused.pop(name, None)
                yield ReplayFile(name, stamp, replay)
        if problems:
            self._tell(problems[0] + (f" (and {len(problems) - 1} more)" if problems[1:] else ""))

    def _replay_in(self, name: str) -> Replay:
        if not is_utf8(name):
            raise BadReplay("its name is not UTF-8; rename it")
        return replays.read(self.path / name)

    def _is_news(self, name: str, stamp: str) -> bool:
        """Whether no start has yet reported this state of the file. It then counts as reported."""
        mark = self._reported / digest(ascii((self.path.name, name, stamp)))
        if self.refused.get(name) == stamp:
            return False
        with suppress(OSError):
            if mark.exists():
                return False
            self._reported.mkdir(parents=True, exist_ok=True)
            mark.touch()
        return True
