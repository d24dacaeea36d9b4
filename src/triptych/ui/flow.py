"""Which screen leads to which. Screens ask here, so that they need not know one another."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from pygame import Surface

from triptych.core.errors import BadReplay
from triptych.core.ticks import SECOND
from triptych.duel.modes import GAME as DUEL
from triptych.runs.registry import playback_of
from triptych.runs.replay import Replay
from triptych.sentinel.modes import GAME as SENTINEL
from triptych.stack.playback import Played
from triptych.stack.setup import GAME
from triptych.store.records import RunRecord
from triptych.ui.context import Context
from triptych.ui.duel.flow import DuelFlow, duel_viewer
from triptych.ui.export.screen import ExportScreen
from triptych.ui.screen import Screen
from triptych.ui.screens.loading import open_checked
from triptych.ui.screens.records.page import RecordsPage
from triptych.ui.screens.replays import ReplaysScreen
from triptych.ui.screens.settings import SettingsScreen
from triptych.ui.sentinel.flow import SentinelFlow
from triptych.ui.sentinel.records import SentinelRecords
from triptych.ui.sentinel.viewer import FightViewer
from triptych.ui.stack.flow import StackFlow
from triptych.ui.stack.viewer import Viewer
from triptych.ui.widgets import Reply

if TYPE_CHECKING:
    from triptych.ui.online.flow import OnlineFlow

_VIEWERS: Mapping[str, Callable[..., Screen]] = {
    GAME: Viewer,
    SENTINEL: FightViewer,
    DUEL: duel_viewer,
}


class Flow:
    def __init__(self, ctx: Context) -> None:
        self._ctx = ctx
        self.stack, self.sentinel, self.duel = StackFlow(ctx), SentinelFlow(ctx), DuelFlow(ctx)
        self._online: OnlineFlow | None = None

    @property
    def online(self) -> "OnlineFlow":
        """It is loaded when it is first used."""
        if self._online is None:
            from triptych.ui.online.flow import OnlineFlow

            self._online = OnlineFlow(self._ctx)
        return self._online

    def update(self) -> None:
        ctx = self._ctx
        if ctx.age % SECOND == 0 and ctx.nav.top.shows_records and ctx.records.have_changed():
            ctx.nav.top.enter()
        if self._online:
            self._online.update()

    def close(self) -> None:
        if self._online:
            self._online.close()

    def counts_online(self, seed: int) -> bool:
        return self._online is not None and self._online.ranked.counts(seed)

    def online_sequel(self, seed: int) -> Callable[[], Played] | None:
        return self._online.ranked.sequel(seed) if self._online else None

    def online_standing(self, entry: RunRecord) -> str:
        """Of the run that has just ended, if it was on a server's seed."""
        return self._online.ranked.standing.get(entry.seed, "") if self._online else ""

    def record(self, replay: Replay) -> RunRecord:
        """A run of Stack has ended."""
        entry = self._ctx.records.add(replay)
        if self._online:
            self._online.ranked.finished(entry, replay)
        return entry

    def records(self) -> None:
        """On the page of the game that was played last."""
        latest = self._ctx.records.recent(1)
        self._ctx.nav.open(self.records_page(latest[0].game if latest else GAME))

    def records_page(self, game: str) -> RecordsPage:
        if game == DUEL:
            from triptych.ui.duel.records import DuelRecords  # not needed at launch

            return DuelRecords(self._ctx)
        return (
            SentinelRecords(self._ctx, self.sentinel.open)
            if game == SENTINEL
            else self.stack.records_page()
        )

    def replays(self) -> None:
        self._ctx.nav.open(ReplaysScreen(self._ctx))

    def settings(self, tab: str | None = None) -> None:
        self._ctx.nav.open(SettingsScreen(self._ctx, tab or "Stack handling"))

    def export(self, replay: Replay, first: int, here: int, music: str, still: Surface) -> None:
        self._ctx.nav.open(ExportScreen(self._ctx, replay, first, here, music, still))

    def open_file(self, path: Path) -> None:
        self.duel.import_file(path)

    def resume(self, save: RunRecord) -> Reply:
        load = partial(self._ctx.saves.replay, save)
        if save.game == SENTINEL:  # it keeps no unfinished runs; this one was copied in
            return self.watch_replay(load)
        if save.game == DUEL:
            return self._open(load, lambda _, playback: self.duel.resume(playback.game, save.file))
        return self._open(load, lambda _, playback: self.stack.resume(save, playback.game))

    def watch(self, entry: RunRecord) -> Reply:
        return self.watch_replay(partial(self._ctx.records.replay, entry))

    def watch_replay(self, load: Callable[[], Replay]) -> Reply:
        ctx = self._ctx
        return self._open(
            load,
            lambda replay, played: ctx.nav.open(_VIEWERS[replay.run.game](ctx, replay, played)),
        )

    def _open(self, load: Callable[[], Replay], then: Callable[[Replay, Any], None]) -> Reply:
        try:
            replay = load()
            playback = playback_of(replay.run, seekable=True)
            open_checked(self._ctx, replay, playback, partial(then, replay, playback))
        except BadReplay as error:
            self._ctx.refuse(error)
            return Reply.REFUSED
        return Reply.CONFIRMED
