"""Unfinished runs. Each is a replay file of its own, so starting a run never overwrites another.

A save counts once. Its `SaveJournal` knows if it has been continued; a second time is practice.
"""

from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

from msgspec.structs import replace

from triptych.core.errors import BadReplay
from triptych.runs import replay as replays
from triptych.runs.registry import Playable
from triptych.runs.replay import Replay
from triptych.store.drafts import unique_stem
from triptych.store.files import cause, write_in_folder
from triptych.store.records import Records, RunRecord
from triptych.store.replay_folder import ReplayFolder, identity
from triptych.store.save_journal import SaveJournal

CONTINUED_TWICE = "This save has been continued before, so it goes on as practice."


class Saves:
    """The folder of unfinished runs, which it lists, reads, writes and deletes."""

    def __init__(
        self, home: Path, tell: Callable[[str], None], records: Records | None = None
    ) -> None:
        """Open the folder of saves. One whose run is finished among the `records` is spent."""
        self._home, self._tell, self._records = home, tell, records
        complaint = "The unfinished run {} cannot be resumed: {}"
        self._folder = ReplayFolder(home, "saves", tell, complaint)

    def entries(self) -> list[RunRecord]:
        """List the saves, newest first. Copies are listed once, and a spent save as practice."""
        found: dict[str, RunRecord] = {}
        with suppress(OSError):
            for file, _, save in self._folder.read(self._folder.names()):
                journal = self.journal(save)
                entry = RunRecord.of(file, journal.end)
                spent = replace(entry, ranked=False, practice=True)
                found.setdefault(identity(save), spent if journal.is_spent else entry)
        return sorted(found.values(), key=lambda entry: entry.played_at, reverse=True)

    def path(self, file: str) -> Path:
        return self._folder.path / file

    def replay(self, entry: RunRecord) -> Replay:
        """Read a save, with whatever was played after it was written. Raises BadReplay."""
        return self.journal(replays.read(self.path(entry.file))).end

    def journal(self, save: Replay) -> SaveJournal:
        """Open a save's journal."""
        journal = SaveJournal(self._home, save)
        if self._records and self._records.has_end_of(save):
            journal.spend()  # a kill can come between recording a run and discarding its save
        return journal

    def keep(self, replay: Replay, file: str | None) -> str | None:
        """Write over the run's earlier `file`, or to a new one. Returns its name if that worked."""
        file = file or unique_stem(replay.run.game, replay.run.mode) + replays.SUFFIX
        try:
            write_in_folder(self.path(file), replays.encode(replay))
        except OSError as error:
            self._tell(f"This run could not be saved for later ({cause(error)}).")
            return None
        return file

    def discard(self, file: str | None) -> None:
        """Delete a save. A copy of it can then go on only as practice."""
        if file:
            with suppress(BadReplay):
                self.journal(replays.read(self.path(file))).spend()
            with suppress(OSError):
                self.path(file).unlink()


class SavedRun:
    """The save of a run that is being played, and that run's right to go on from it."""

    def __init__(self, saves: Saves, game: Playable, file: str | None = None) -> None:
        """Follow `game`, which was made from the save `file` or has no save yet."""
        self._saves, self.file = saves, file
        self._journal: SaveJournal | None = None
        self._bytes = b""  # the file, as this run read or wrote it
        self._went_on_elsewhere = file is not None
        if file:
            with suppress(OSError, BadReplay):
                data = saves.path(file).read_bytes()
                journal = saves.journal(replays.decode(data))
                # Another copy may have played on while this one was loading.
                end = journal.end
                if (end.run.steps, end.fingerprint) == (game.steps, game.fingerprint()):
                    self._journal, self._bytes, self._went_on_elsewhere = journal, data, False

    @property
    def path(self) -> Path | None:
        return self._saves.path(self.file) if self.file else None

    def must_become_practice(self) -> bool:
        """Whether the save has been continued elsewhere. It says so only once."""
        self._check()
        elsewhere, self._went_on_elsewhere = self._went_on_elsewhere, False
        return elsewhere

    def claim(self) -> None:
        """Take the right to go on from the save. Call it before each tick."""
        if self._journal:
            self._journal.claim()

    @property
    def has_journal(self) -> bool:
        """Whether what is noted is enough to go on from after a kill."""
        return self._journal is not None and self._journal.is_writable

    def note(self, game: Playable) -> None:
        """Remember how far the run has got, cheaply enough for every move."""
        if self._journal:
            self._journal.extend(Replay.of(game, datetime.now(UTC)))

    def keep(self, game: Playable) -> bool:
        """Save the run as it stands. False if the disk refused."""
        replay = Replay.of(game, datetime.now(UTC))
        if (file := self._saves.keep(replay, self._own_file())) is None:
            return False
        if self._journal:
            self._journal.spend()
        self.file, self._bytes = file, replays.encode(replay)
        self._journal = self._saves.journal(replay)
        if self._went_on_elsewhere:  # it was not told in time to record that it is practice
            self._journal.spend()
        return True

    def discard(self) -> None:
        """Delete the save of a run that is finished or abandoned."""
        self._saves.discard(self._own_file())
        if self._journal:
            self._journal.spend()
        self.file = self._journal = None

    def _check(self) -> None:
        """Give up the save if something else has continued it."""
        if self._journal and self._journal.is_taken:
            if not self._journal.is_spent:  # whoever has taken it still needs the file
                self.file = None
            self._journal, self._went_on_elsewhere = None, True

    def _own_file(self) -> str | None:
        """Return the save's name, unless another running copy has come to use that file."""
        self._check()
        with suppress(OSError):
            if self.path and self.path.read_bytes() == self._bytes:
                return self.file
        return None
