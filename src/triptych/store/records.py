"""Finished runs and their leaderboards.

A run's replay file is the record of it, and is written first. The database only indexes those
files and follows them as they come and go, so a kill between the two writes loses nothing.
"""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path

import msgspec

from triptych.core.errors import BadReplay
from triptych.core.modes import ModeInfo
from triptych.core.options import Options, spelling
from triptych.core.record import Figure
from triptych.runs import replay as replays
from triptych.runs.figures import number
from triptych.runs.registry import GAMES, game_named
from triptych.runs.replay import Replay
from triptych.store.drafts import unique_stem
from triptych.store.files import cause, is_utf8, write_in_folder
from triptych.store.records_index import RecordsIndex
from triptych.store.replay_folder import ReplayFile, ReplayFolder, identity
from triptych.store.sqlite_damage import Damaged

BOARD_SIZE = 5
INDEX = "records.db"
_TIE_RANGE = 1 << 16
_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)


class RunRecord(msgspec.Struct, frozen=True):
    """What the records know of one run, without opening its replay."""

    file: str
    game: str
    mode: str
    options: Options
    seed: int
    result: dict[str, Figure]
    ranked: bool
    played_at: datetime
    practice: bool = False  # it is marked so, in its result or by an input

    @classmethod
    def of(cls, file: str, replay: Replay) -> "RunRecord":
        run, game = replay.run, game_named(replay.run.game)
        options = game.mode(run.mode).resolve(run.options)
        played_at, mark = replay.played_at or _EPOCH, game.practice_input
        # The plain search is far quicker, and nearly always settles it.
        marked = mark and mark in run.inputs and re.search(f"[:,]{mark}(?![^, ])", run.inputs)
        return cls(
            file, run.game, run.mode, options, run.seed, replay.result, replay.ranked, played_at,
            bool(marked) or "practice" in replay.result,
        )  # fmt: skip

    @property
    def known(self) -> bool:
        """Whether this version has its mode. A newer Triptych may share the database."""
        return self.game in GAMES and self.mode in GAMES[self.game].modes

    @property
    def dated(self) -> bool:
        """Whether a person played it. A bot's replay has no date, and is not ranked."""
        return self.played_at > _EPOCH

    @property
    def info(self) -> ModeInfo:
        return GAMES[self.game].modes[self.mode]

    @property
    def is_practice(self) -> bool:
        """Whether it would have counted, but for how it was played."""
        return not self.ranked if self.info.ranking else self.practice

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
    """Name a leaderboard. Defaults are left out, so that a new option renames none."""
    changed = sorted(
        f"{option.key}={spelling(options[option.key])}"
        for option in game_named(game).mode(mode).board_options(options)
        if options.get(option.key, option.default) != option.default
    )
    return " ".join((game, mode, *changed))


class Records:
    """The finished runs of every game: adds, deletes and lists them, and ranks the best."""

    def __init__(self, home: Path, tell: Callable[[str], None]) -> None:
        self._folder = ReplayFolder(home, "replays", tell, "{} is not in your records: {}")
        self._tell = tell
        self._unwritten: dict[str, Replay] = {}  # kept until the disk will take them
        self._listed: set[str] = set()  # the files that the index is known to agree with
        self._changed = False  # since runs were last looked up
        self._database = RecordsIndex(home / INDEX, tell, self._index_everything)
        self._database.open()

    def add(self, replay: Replay, stem: str | None = None) -> RunRecord:
        """Record a finished run. If one has been added under `stem` already, that one stands."""
        file = (stem or unique_stem(replay.run.game, replay.run.mode)) + replays.SUFFIX
        if stem:
            with suppress(BadReplay):
                return RunRecord.of(file, self._read(file))
        self._unwritten[file] = replay
        if error := self._write_waiting():
            self._tell(
                f"This run could not be saved ({cause(error)}). "
                "It is kept while Triptych is open, and saving will be tried again."
            )
            self._database.work_in_memory()
        else:
            self._listed.add(file)
        self._database.change([_row(ReplayFile(file, self._folder.stamp(file), replay))])
        return RunRecord.of(file, replay)

    def delete(self, entry: RunRecord) -> bool:
        """Delete a run's replay and every copy of it. False if the disk refused, which is told."""
        self._catch_up()
        sql = "SELECT file FROM runs WHERE identity = (SELECT identity FROM runs WHERE file = ?)"
        files = {file for (file,) in self._database.query(sql, (entry.file,))}
        try:
            for file in files:
                if self._unwritten.pop(file, None) is None:
                    (self._folder.path / file).unlink(missing_ok=True)
        except OSError as error:
            self._tell(f"The replay could not be deleted ({cause(error)}).")
            return False
        self._database.change([], files)
        return True

    def have_changed(self) -> bool:
        """Whether replays have come or gone, other than by `add`, since runs were looked up."""
        self._catch_up()
        return self._changed

    def has_end_of(self, save: Replay) -> bool:
        """Whether a finished run that counts went on from this save."""
        run, since = save.run, _microseconds(save.played_at or _EPOCH)
        where = "game = ? AND mode = ? AND seed = ? AND played_at >= ?"
        for entry in self._entries(where, (run.game, run.mode, str(run.seed), since)):
            if entry.is_practice:
                continue
            with suppress(BadReplay):
                whole = self.replay(entry).run
                goes_on = whole.steps > run.steps and whole.inputs.startswith(run.inputs)
                if goes_on and whole.options == run.options:
                    return True
        return False

    def is_written(self, entry: RunRecord) -> bool:
        return entry.file not in self._unwritten

    def path(self, entry: RunRecord) -> Path:
        return self._folder.path / entry.file

    def replay(self, entry: RunRecord) -> Replay:
        """Read a run's replay. If it is gone or damaged, raise BadReplay and drop the run."""
        try:
            return self._read(entry.file)
        except BadReplay:
            self._index({entry.file})
            raise

    def top(self, game: str, mode: str, options: Options) -> list[RunRecord]:
        """List the best runs on one leaderboard, best first."""
        self._catch_up()
        return self._top(board_key(game, mode, options))

    def leaderboards(self, game: str | None = None) -> list[list[RunRecord]]:
        """List the best runs of every leaderboard that has any, of one game or of all."""
        self._catch_up()
        sql = "SELECT DISTINCT board FROM runs WHERE board NOTNULL AND game = coalesce(?, game)"
        keys = sorted(self._database.query(sql, (game,)))
        return [board for (key,) in keys if (board := self._top(key))]

    def recent(self, limit: int = -1, game: str | None = None) -> list[RunRecord]:
        """List runs, newest first, of one game or of all."""
        self._catch_up()
        where = "game = coalesce(?, game) ORDER BY played_at DESC LIMIT ?"
        return self._entries(where, (game, limit))

    def history(self, game: str, mode: str, options: Options) -> list[RunRecord]:
        """List a leaderboard's runs, oldest first; for an unranked mode, all but practice."""
        self._catch_up()
        if game_named(game).mode(mode).ranking:
            return self._entries("board = ? ORDER BY played_at", (board_key(game, mode, options),))
        where = "game = ? AND mode = ? AND played_at > 0 ORDER BY played_at"
        return [entry for entry in self._entries(where, (game, mode)) if not entry.is_practice]

    def close(self) -> None:
        if error := self._write_waiting():
            self._tell(f"{len(self._unwritten)} finished run(s) were not saved: {cause(error)}.")
        self._database.close()

    def _top(self, key: str) -> list[RunRecord]:
        where = "board = ? ORDER BY standing, played_at, serial LIMIT ?"
        return self._entries(where, (key, BOARD_SIZE))

    def _entries(self, where: str, values: Sequence[object]) -> list[RunRecord]:
        self._changed = False
        while True:
            try:
                sql = f"SELECT entry FROM distinct_runs WHERE {where}"
                rows = self._database.query(sql, values)
                entries = (msgspec.json.decode(text, type=RunRecord) for (text,) in rows)
                return [entry for entry in entries if entry.known]
            except (msgspec.DecodeError, TypeError):
                self._database.recover(Damaged())

    def _read(self, file: str) -> Replay:
        return self._unwritten.get(file) or replays.read(self._folder.path / file)

    def _write_waiting(self) -> OSError | None:
        for file, replay in list(self._unwritten.items()):
            try:
                write_in_folder(self._folder.path / file, replays.encode(replay))
            except OSError as error:
                return error
            del self._unwritten[file]
        return None

    def _index_everything(self) -> None:
        """Bring a newly opened index into agreement with the files."""
        # The index is read before the folder, so that a run which another copy adds is not lost.
        stamps = dict(self._database.query("SELECT file, stamp FROM runs"))
        changed: set[str] = set()
        with suppress(OSError):
            self._listed = names = self._folder.names()
            changed = {file for file in names if stamps.get(file) != self._folder.stamp(file)}
            changed |= stamps.keys() - names
        self._index(changed | self._unwritten.keys())

    def _catch_up(self) -> None:
        """Notice the files that have come or gone, and the refused ones that have changed."""
        with suppress(OSError):
            folder, before = self._folder, self._listed
            self._listed = folder.names()
            mended = {file for file, stamp in folder.refused.items() if stamp != folder.stamp(file)}
            self._index((self._listed ^ before) | mended)

    def _index(self, files: set[str]) -> None:
        """Read these files again. Those that are gone or damaged leave the index."""
        unwritten = files & self._unwritten.keys()
        rows = [_row(ReplayFile(file, "", self._unwritten[file])) for file in sorted(unwritten)]
        rows += map(_row, self._folder.read(files - unwritten))
        gone = {file for file in files - {row[0] for row in rows} if is_utf8(file)}
        self._changed |= bool(files)
        self._database.change(rows, gone)


def _microseconds(time: datetime) -> int:
    return (time - _EPOCH) // timedelta(microseconds=1)


def _row(file: ReplayFile) -> tuple[object, ...]:
    entry = RunRecord.of(file.name, file.replay)
    standing = entry.standing if entry.dated else None
    board = None if standing is None else board_key(entry.game, entry.mode, entry.options)
    text, played_at = msgspec.json.encode(entry).decode(), _microseconds(entry.played_at)
    run = entry.game, entry.mode, str(entry.seed)
    return file.name, *run, played_at, board, standing, text, file.stamp, identity(file.replay)
