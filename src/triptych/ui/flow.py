"""Which screen leads to which. Screens ask here, so that they need not know one another."""

import secrets
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from triptych import stack
from triptych.core.errors import BadReplay, BadValue
from triptych.core.options import Options
from triptych.runs.registry import GAMES
from triptych.runs.replay import Replay
from triptych.stack.game import PRACTICE
from triptych.stack.playback import Playback
from triptych.stack.setup import GAME
from triptych.store import preferences
from triptych.store.records import Entry
from triptych.ui.screens.records import RecordsScreen
from triptych.ui.screens.replays import ReplaysScreen
from triptych.ui.screens.settings import SettingsScreen
from triptych.ui.stack.loading import open_checked
from triptych.ui.stack.mode_picker import ModePicker
from triptych.ui.stack.pause import PauseScreen
from triptych.ui.stack.play import PlayScreen
from triptych.ui.stack.sounds import BEAT
from triptych.ui.stack.viewer import Viewer
from triptych.ui.widgets import Reply

if TYPE_CHECKING:
    from triptych.ui.app import App

_RUNS_REMEMBERED = 50


class Flow:
    def __init__(self, app: "App") -> None:
        self._app = app
        # Menus open on the mode and the options that were last played.
        self._mode = next(iter(stack.MODES))
        self._options = {name: mode.resolve({}) for name, mode in stack.MODES.items()}
        for entry in reversed(app.records.recent(_RUNS_REMEMBERED)):
            with suppress(BadValue):  # an option from a newer Triptych
                self._remember(entry.mode, entry.info.resolve(entry.options))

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
        self._app.open(PlayScreen(self._app, partial(self._new_game, mode, options, seed)))

    def practise(self, position: stack.Game) -> None:
        """Unranked, with the player's own handling. A restart comes back to this position."""
        start = position.copy()

        def again() -> stack.Game:
            game = start.copy()
            releases = [f"-{key}" for key in game.keys.down]
            game.tick([PRACTICE, self._app.settings.handling.code, *releases])
            return game

        self._app.open(PlayScreen(self._app, again))

    def resume(self, save: Entry) -> Reply:
        def still_paused(replay: Replay, playback: Playback) -> None:
            self._remember(save.mode, save.options)
            again = partial(self._new_game, save.mode, save.options, None)
            play = PlayScreen(self._app, again, playback.game, save.file)
            self._app.open(play, PauseScreen(self._app, play))

        return self._open(partial(self._app.saves.replay, save), still_paused)

    def watch(self, entry: Entry) -> Reply:
        return self.watch_replay(partial(self._app.records.replay, entry))

    def watch_replay(self, load: Callable[[], Replay]) -> Reply:
        app = self._app
        return self._open(load, lambda replay, playback: app.open(Viewer(app, replay, playback)))

    def _open(self, load: Callable[[], Replay], then: Callable[[Replay, Playback], None]) -> Reply:
        try:
            replay = load()
            open_checked(self._app, replay, partial(then, replay))
        except BadReplay as error:
            self._app.refuse(error)
            return Reply.REFUSED
        return Reply.CONFIRMED

    def _remember(self, mode: str, options: Options) -> None:
        self._mode = mode
        self._options[mode].update(options)

    def _new_game(self, mode: str, options: Options, seed: int | None) -> stack.Game:
        settings = self._app.settings
        return stack.new_game(
            mode,
            secrets.randbits(32) if seed is None else seed,
            handling=settings.handling,
            countdown=int(settings[preferences.COUNTDOWN]) * BEAT,
            **options,  # type: ignore[arg-type]
        )
