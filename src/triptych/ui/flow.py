"""Which screen leads to which. Screens ask here, so that they need not know one another."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TYPE_CHECKING, Any

from triptych.core.errors import BadReplay
from triptych.core.ticks import SECOND
from triptych.duel.modes import GAME as DUEL
from triptych.runs.registry import playback_of
from triptych.runs.replay import Replay
from triptych.sentinel.modes import GAME as SENTINEL
from triptych.stack.playback import Played
from triptych.stack.setup import GAME
from triptych.store.records import RunRecord
from triptych.ui.duel.flow import DuelFlow, duel_viewer
from triptych.ui.pause_menu import PauseMenu
from triptych.ui.screen import Screen
from triptych.ui.screens.loading import open_checked
from triptych.ui.screens.records.page import RecordsPage
from triptych.ui.screens.records.sentinel import SentinelRecords
from triptych.ui.screens.replays import ReplaysScreen
from triptych.ui.screens.settings import SettingsScreen
from triptych.ui.sentinel.flow import SentinelFlow
from triptych.ui.sentinel.viewer import FightViewer
from triptych.ui.stack.flow import StackFlow
from triptych.ui.stack.pause import PauseScreen
from triptych.ui.stack.viewer import Viewer
from triptych.ui.widgets import Reply

if TYPE_CHECKING:
    from triptych.ui.app import App
    from triptych.ui.online.flow import OnlineFlow

_VIEWERS: Mapping[str, Callable[..., Screen]] = {
    GAME: Viewer,
    SENTINEL: FightViewer,
    DUEL: duel_viewer,
}


class Flow:
    def __init__(self, app: "App") -> None:
        self._app = app
        self.stack, self.sentinel, self.duel = StackFlow(app), SentinelFlow(app), DuelFlow(app)
        self._online: OnlineFlow | None = None

    @property
    def online(self) -> "OnlineFlow":
        """It is loaded when it is first used."""
        if self._online is None:
            from triptych.ui.online.flow import OnlineFlow

            self._online = OnlineFlow(self._app)
        return self._online

    def update(self) -> None:
        app = self._app
        if app.age % SECOND == 0 and app.screen.shows_records and app.records.have_changed():
            app.screen.enter()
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
        entry = self._app.records.add(replay)
        if self._online:
            self._online.ranked.finished(entry, replay)
        return entry

    def records(self) -> None:
        """On the page of the game that was played last."""
        latest = self._app.records.recent(1)
        self._app.open(self.records_page(latest[0].game if latest else GAME))

    def records_page(self, game: str) -> RecordsPage:
        if game == DUEL:
            from triptych.ui.screens.records.duel import DuelRecords  # not needed at launch

            return DuelRecords(self._app)
        return SentinelRecords(self._app) if game == SENTINEL else self.stack.records_page()

    def replays(self) -> None:
        self._app.open(ReplaysScreen(self._app))

    def settings(self) -> None:
        """From Sentinel or Duel, it does not open on Stack's handling."""
        app = self._app
        other_game = isinstance(app.screen, PauseMenu) and not isinstance(app.screen, PauseScreen)
        app.open(SettingsScreen(app, "General") if other_game else SettingsScreen(app))

    def resume(self, save: RunRecord) -> Reply:
        load = partial(self._app.saves.replay, save)
        if save.game == SENTINEL:  # it keeps no unfinished runs; this one was copied in
            return self.watch_replay(load)
        if save.game == DUEL:
            return self._open(load, lambda _, playback: self.duel.resume(playback.game, save.file))
        return self._open(load, lambda _, playback: self.stack.resume(save, playback.game))

    def watch(self, entry: RunRecord) -> Reply:
        return self.watch_replay(partial(self._app.records.replay, entry))

    def watch_replay(self, load: Callable[[], Replay]) -> Reply:
        app = self._app
        return self._open(
            load, lambda replay, played: app.open(_VIEWERS[replay.run.game](app, replay, played))
        )

    def _open(self, load: Callable[[], Replay], then: Callable[[Replay, Any], None]) -> Reply:
        try:
            replay = load()
            playback = playback_of(replay.run, seekable=True)
            open_checked(self._app, replay, playback, partial(then, replay, playback))
        except BadReplay as error:
            self._app.refuse(error)
            return Reply.REFUSED
        return Reply.CONFIRMED
