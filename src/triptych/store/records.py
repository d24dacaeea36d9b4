"""Finished runs and their leaderboards.

A run's replay file is the record of it, and is written first. The database only indexes those
files and takes in any that it lacks, so a kill between the two writes loses nothing.
"""

from collections.abc import Callable, Sequence
from datetime import UTC, datetime, timedelta
from pathlib import Path

import msgspec

from triptych.core.errors import BadReplay, quoted
from triptych.core.modes import ModeInfo
from triptych.core.options import Options, spelling
from triptych.core.record import Figure
from triptych.runs import replay as replays
from triptych.runs.figures import number
from triptych.runs.registry import GAMES
from triptych.runs.replay import Replay
from triptych.stack.game import PRACTICE
from triptych.store.database import Damaged, Database
from triptych.store.files import cause, names_in, unique_stem, write_in_folder

BOARD_SIZE = 5
_TIE_RANGE = 1 << 16
_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)


class Entry(msgspec.Struct, frozen=True):
    file: str
    game: str
    mode: str
    options: Options
    seed: int
    result: dict[str, Figure]
    ranked: bool
    played_at: datetime

    @classmethod
    def of(cls, file: str, replay: Replay) -> "Entry":
        run = replay.run
        options = GAMES[run.game].modes[run.mode].resolve(run.options)
        played_at = replay.played_at or _EPOCH
        return cls(
            file, run.game, run.mode, options, run.seed, replay.result, replay.ranked, played_at
        )

    @property
    def known(self) -> bool:
        """False for a mode that a newer Triptych put in the same database."""
        return self.game in GAMES and self.mode in GAMES[self.game].modes

    @property
    def dated(self) -> bool:
        """False for a bot's replay, which can be watched but is not ranked."""
        return self.played_at > _EPOCH

    @property
    def info(self) -> ModeInfo:
        return GAMES[self.game].modes[self.mode]

    @property
    def is_practice(self) -> bool:
        """It would have counted, but for how it was played."""
        return not self.ranked if self.info.ranking else PRACTICE in self.result

    @property
    def standing(self) -> int | None:
        """What orders its leaderboard, lowest first, or None if it belongs on none."""
        ranking, outcome = self.info.ranking, self.result.get("outcome")
        if not (ranking and self.ranked) or outcome == "stopped":
            return None
        figure = self.result.get(ranking.figure)
        if (ranking.must_win and outcome != "won") or not isinstance(figure, int):
            return None
        standing = figure if ranking.lowest_wins else -figure
        if not ranking.breaks_ties:
            return standing
        # Held within SQLite's integers, whatever a file claims.
        progress = min(max(number(self.result, self.info.progress), 0), _TIE_RANGE - 1)
        ticks = min(max(number(self.result, "ticks"), 0), replays.MAX_STEPS)
        standing = min(max(standing, -_TIE_RANGE), _TIE_RANGE) * _TIE_RANGE - progress
        return standing * (replays.MAX_STEPS + 1) + ticks


def board_key(game: str, mode: str, options: Options) -> str:
    """Options at their defaults are left out, so that a new option renames no leaderboard."""
    changed = sorted(
        f"{option.key}={spelling(options[option.key])}"
        for option in GAMES[game].modes[mode].board_options(options)
        if options.get(option.key, option.default) != option.default
    )
    return " ".join((game, mode, *changed))


class Records:
    def __init__(self, home: Path, tell: Callable[[str], None]) -> None:
        self._folder = home / "replays"
        self._tell = tell
        self._unwritten: dict[str, Replay] = {}  # kept until the disk will take them
        self._skipped: set[str] = set()
        self._database = Database(home / "records.db", tell, self._take_in_replays)
        self._database.open()

    def add(self, replay: Replay, stem: str | None = None) -> Entry:
        """A run that is added twice under one `stem` is there once."""
        stem = stem or unique_stem(replay.run.game, replay.run.mode)
        entry = Entry.of(stem + replays.SUFFIX, replay)
        self._unwritten[entry.file] = replay
        if error := self._write_waiting():
            self._tell(
                f"This run could not be saved ({cause(error)}). "
                "It is kept while Triptych is open, and saving will be tried again."
            )
            self._database.work_in_memory()
        self._database.insert([_row(entry)])
        return entry

    def is_written(self, entry: Entry) -> bool:
        return entry.file not in self._unwritten

    def path(self, entry: Entry) -> Path:
        return self._folder / entry.file

    def replay(self, entry: Entry) -> Replay:
        return self._unwritten.get(entry.file) or replays.read(self.path(entry))

    def top(self, game: str, mode: str, options: Options) -> list[Entry]:
        return self._top(board_key(game, mode, options))

    def leaderboards(self) -> list[list[Entry]]:
        keys = self._database.query(
            "SELECT DISTINCT board FROM runs WHERE board NOTNULL ORDER BY 1"
        )
        return [board for (key,) in keys if (board := self._top(key))]

    def recent(self, limit: int = -1, game: str | None = None) -> list[Entry]:
        sql = "SELECT entry FROM runs WHERE instr(entry, ?) ORDER BY played_at DESC LIMIT ?"
        return self._entries(sql, (f'"game":"{game}"' if game else "", limit))

    def history(self, game: str, mode: str, options: Options) -> list[Entry]:
        """The runs entered on a leaderboard, oldest first; of an unranked mode, all of its runs."""
        if GAMES[game].modes[mode].ranking:
            sql = "SELECT entry FROM runs WHERE board = ? ORDER BY played_at"
            return self._entries(sql, (board_key(game, mode, options),))
        sql = "SELECT entry FROM runs WHERE instr(entry, ?) AND played_at > 0 ORDER BY played_at"
        found = self._entries(sql, (f'"game":"{game}","mode":"{mode}"',))
        return [
            entry
            for entry in found
            if (entry.game, entry.mode) == (game, mode) and not entry.is_practice
        ]

    def close(self) -> None:
        if error := self._write_waiting():
            self._tell(f"{len(self._unwritten)} finished run(s) were not saved: {cause(error)}.")
        self._database.close()

    def _top(self, key: str) -> list[Entry]:
        sql = "SELECT entry FROM runs WHERE board = ? ORDER BY standing, played_at, rowid LIMIT ?"
        return self._entries(sql, (key, BOARD_SIZE))

    def _entries(self, sql: str, values: Sequence[object]) -> list[Entry]:
        while True:
            try:
                rows = self._database.query(sql, values)
                entries = (msgspec.json.decode(text, type=Entry) for (text,) in rows)
                return [entry for entry in entries if entry.known]
            except (msgspec.DecodeError, TypeError):
                self._database.recover(Damaged())

    def _write_waiting(self) -> OSError | None:
        for file, replay in list(self._unwritten.items()):
            try:
                write_in_folder(self._folder / file, replays.encode(replay))
            except OSError as error:
                return error
            del self._unwritten[file]
        return None

    def _take_in_replays(self) -> None:
        known = {file for (file,) in self._database.query("SELECT file FROM runs")} | self._skipped
        entries = [Entry.of(file, replay) for file, replay in self._unwritten.items()]
        problems = []
        for file in names_in(self._folder, replays.SUFFIX):
            if file not in known:
                try:
                    entries.append(self._entry_in(file))
                except BadReplay as error:
                    self._skipped.add(file)
                    problems.append(f"{quoted(file, 60)} is not in your records: {error}")
        if problems:
            self._tell(problems[0] + (f" (and {len(problems) - 1} more)" if problems[1:] else ""))
        self._database.insert([_row(entry) for entry in entries])

    def _entry_in(self, file: str) -> Entry:
        try:
            file.encode()
        except UnicodeError:
            raise BadReplay("its name is not UTF-8; rename it") from None
        return Entry.of(file, replays.read(self._folder / file))


def _row(entry: Entry) -> tuple[object, ...]:
    standing = entry.standing if entry.dated else None
    board = None if standing is None else board_key(entry.game, entry.mode, entry.options)
    microseconds = (entry.played_at - _EPOCH) // timedelta(microseconds=1)
    return entry.file, microseconds, board, standing, msgspec.json.encode(entry).decode()
