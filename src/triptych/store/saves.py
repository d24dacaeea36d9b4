"""Unfinished runs. Each is a replay file of its own, so starting a run never overwrites another."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from triptych.core.errors import BadReplay, quoted
from triptych.runs import replay as replays
from triptych.runs.replay import Replay
from triptych.store.files import cause, names_in, unique_stem, write_in_folder
from triptych.store.records import Entry


class Saves:
    def __init__(self, home: Path, tell: Callable[[str], None]) -> None:
        self._folder = home / "saves"
        self._tell = tell
        self._refused: set[str] = set()

    def entries(self) -> list[Entry]:
        """Newest first."""
        found = []
        for file in names_in(self._folder, replays.SUFFIX):
            try:
                found.append(Entry.of(file, replays.read(self._folder / file)))
            except BadReplay as error:
                if file not in self._refused:
                    self._refused.add(file)
                    self._tell(f"The unfinished run {quoted(file, 60)} cannot be resumed: {error}")
        return sorted(found, key=lambda entry: entry.played_at, reverse=True)

    def path(self, file: str) -> Path:
        return self._folder / file

    def replay(self, entry: Entry) -> Replay:
        return replays.read(self._folder / entry.file)

    def keep(self, replay: Replay, file: str | None) -> str | None:
        """Write over the run's earlier `file`, or to a new one. Returns its name if that worked."""
        file = file or unique_stem(replay.run.game, replay.run.mode) + replays.SUFFIX
        try:
            write_in_folder(self._folder / file, replays.encode(replay))
        except OSError as error:
            self._tell(f"This run could not be saved for later ({cause(error)}).")
            return None
        return file

    def discard(self, file: str | None) -> None:
        if file:
            with suppress(OSError):
                (self._folder / file).unlink()
