"""Which screen leads to which. Screens ask here, so that they need not know one another."""

import secrets
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, Any

from triptych import stack
from triptych.core.errors import BadReplay, BadValue
from triptych.core.options import Options
from triptych.duel.modes import GAME as DUEL
from triptych.runs.figures import number
from triptych.runs.registry import GAMES, playback_of
from triptych.runs.replay import Replay
from triptych.sentinel.modes import GAME as SENTINEL
from triptych.stack.bot import BOT_HANDLING
from triptych.stack.game import PRACTICE
from triptych.stack.parts.workbench import Workbench
from triptych.stack.playback import Playback, Played
from triptych.stack.setup import GAME, Setup
from triptych.store import preferences
from triptych.store.records import Entry
from triptych.ui.duel.flow import DuelFlow, duel_viewer
from triptych.ui.screen import Screen
from triptych.ui.screens.loading import open_checked
from triptych.ui.screens.records import RecordsScreen
from triptych.ui.screens.replays import ReplaysScreen
from triptych.ui.screens.settings import SettingsScreen
from triptych.ui.sentinel.flow import SentinelFlow
from triptych.ui.sentinel.viewer import FightViewer
from triptych.ui.stack.battle import BattleScreen
from triptych.ui.stack.mode_picker import ModePicker
from triptych.ui.stack.pause import PauseScreen
from triptych.ui.stack.play import PlayScreen
from triptych.ui.stack.run_screen import RunScreen
from triptych.ui.stack.sounds import BEAT
from triptych.ui.stack.training import TrainingScreen
from triptych.ui.stack.viewer import Viewer
from triptych.ui.widgets import Reply

if TYPE_CHECKING:
    from triptych.ui.app import App
    from triptych.ui.online.flow import OnlineFlow

_RUNS_REMEMBERED = 200
_VIEWERS: Mapping[str, Callable[..., Screen]] = {
    GAME: Viewer,
    SENTINEL: FightViewer,
    DUEL: duel_viewer,
}


class Flow:
    def __init__(self, app: "App") -> None:
        self._app = app
        self.sentinel, self.duel = SentinelFlow(app), DuelFlow(app)
        self.outsider: list[str] | None = None  # the command of a bot in the CPU's place
        self._online: OnlineFlow | None = None
        # Menus open on the mode and the options that were last played.
        self._mode = next(iter(stack.MODES))
        self._options = {name: mode.resolve({}) for name, mode in stack.MODES.items()}
        for entry in reversed(app.records.recent(_RUNS_REMEMBERED, GAME)):
            with suppress(BadValue):  # an option from a newer Triptych
                self._remember(entry.mode, entry.info.resolve(entry.options))

    @property
    def online(self) -> "OnlineFlow":
        """It is loaded when it is first used."""
        if self._online is None:
            from triptych.ui.online.flow import OnlineFlow

            self._online = OnlineFlow(self._app)
        return self._online

    def update(self) -> None:
        if self._online:
            self._online.update()

    def close(self) -> None:
        if self._online:
            self._online.close()

    def counts_online(self, seed: int) -> bool:
        return self._online is not None and self._online.ranked.counts(seed)

    def online_standing(self, entry: Entry) -> str:
        """Of the run that has just ended, if it was on a server's seed."""
        return self._online.ranked.standing.get(entry.seed, "") if self._online else ""

    def record(self, replay: Replay) -> Entry:
        """A run of Stack has ended."""
        entry = self._app.records.add(replay)
        if self._online:
            self._online.ranked.finished(entry, replay)
        return entry

    def pick_mode(self) -> None:
        app = self._app
        app.open(ModePicker(app, self._mode, self._options), closing=len(app.screens) - 1)

    def records(self) -> None:
        self._app.open(RecordsScreen(self._app, GAMES[GAME], self._mode, self._options))

    def replays(self) -> None:
        self._app.open(ReplaysScreen(self._app))

    def settings(self) -> None:
        self._app.open(SettingsScreen(self._app))

    def play(self, mode: str, options: Options, seed: int | None = None) -> None:
        """With a `seed`, a restart deals the same pieces again."""
        self._remember(mode, options)
        self.play_each(partial(self.new_game, mode, options, seed))

    def play_each(self, again: Callable[[], Played]) -> None:
        """`again` makes the first game, and that of each restart."""
        self._app.open(self._screen(again))

    def practise(self, position: Played) -> None:
        """Unranked, with the player's own handling. A restart comes back to this position."""
        start = position.copy()

        def again() -> Played:
            played = start.copy()
            if isinstance(played, stack.Battle):
                first, second = (game.keys.releases() for game in played.games)
                played.play([PRACTICE, *first], second)
            else:
                played.tick([PRACTICE, self._app.settings.handling.code, *played.keys.releases()])
            return played

        self.play_each(again)

    def resume(self, save: Entry) -> Reply:
        load = partial(self._app.saves.replay, save)
        if save.game == SENTINEL:  # it keeps no unfinished runs; this one was copied in
            return self.watch_replay(load)
        if save.game == DUEL:
            return self._open(load, lambda _, playback: self.duel.resume(playback.game, save.file))

        def still_paused(replay: Replay, playback: Playback) -> None:
            self._remember(save.mode, save.options)
            again = partial(self.new_game, save.mode, save.options, None)
            play = self._screen(again, playback.game, save.file)
            self._app.open(play, PauseScreen(self._app, play))

        return self._open(load, still_paused)

    def totals(self, mode: str, but: str | None = None) -> dict[str, int]:
        """Over the finished and saved runs of a mode that keeps totals, `but` for one save."""
        if mode not in stack.MODES or not stack.MODES[mode].cumulative:
            return {}
        saves = (save for save in self._app.saves.entries() if save.mode == mode)
        runs = [*self._app.records.history(GAME, mode, {}), *(s for s in saves if s.file != but)]
        return {key: sum(number(run.result, key) for run in runs) for key in ("score", "lines")}

    def watch(self, entry: Entry) -> Reply:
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

    def _remember(self, mode: str, options: Options) -> None:
        self._mode = mode
        self._options[mode].update(options)

    def _screen(
        self, again: Callable[[], Any], played: Played | None = None, save: str | None = None
    ) -> RunScreen[Any]:
        played = played or again()
        if isinstance(played, stack.Battle):
            return BattleScreen(self._app, again, played, save)
        screen = TrainingScreen if played.part(Workbench) else PlayScreen
        return screen(self._app, again, played, save)

    def new_game(self, mode: str, options: Options, seed: int | None) -> Played:
        settings, rival = self._app.settings, stack.MODES[mode].rival
        seed = secrets.randbits(32) if seed is None else seed
        falls = stack.new_game(mode, 0, **options).speed.fall > 0  # type: ignore[arg-type]
        setup = Setup(
            mode=mode,
            seed=seed,
            options=stack.MODES[mode].resolve(options),
            handling=settings.handling,
            rival={"cpu": BOT_HANDLING, "person": settings.handling_of(1), None: None}[rival],
            board=stack.Board(),
            countdown=int(settings[preferences.COUNTDOWN]) * BEAT if falls else 0,
            names=("You", "Outside bot") if self.outsider and rival == "cpu" else None,
        )
        return stack.Battle(setup) if rival else stack.Game(setup)
