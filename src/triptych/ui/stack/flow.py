"""Which of Stack's screens leads to which."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from msgspec.structs import replace

from triptych import stack
from triptych.core.errors import BadValue
from triptych.core.options import Options
from triptych.runs.replay import Replay
from triptych.stack.game import PRACTICE
from triptych.stack.parts.workbench import Workbench
from triptych.stack.playback import Playback, Played
from triptych.stack.setup import GAME
from triptych.store import preferences
from triptych.store.records import RunRecord
from triptych.ui.context import Context
from triptych.ui.draw import theme
from triptych.ui.screens.game_flow import Demo, GameFlow, RunPreview, SettingsTab
from triptych.ui.stack.battle import BattleScreen
from triptych.ui.stack.demo import StackDemo
from triptych.ui.stack.mode_picker import ModePicker
from triptych.ui.stack.pause import PauseScreen
from triptych.ui.stack.play import PlayScreen
from triptych.ui.stack.preview import StackPreview
from triptych.ui.stack.records import RecordsScreen
from triptych.ui.stack.run_screen import RunScreen, mark_as_practice
from triptych.ui.stack.scenes import scene_for
from triptych.ui.stack.series import OnlineBoard, Series, players_game
from triptych.ui.stack.training.screen import TrainingScreen
from triptych.ui.stack.viewer import Viewer

_RUNS_REMEMBERED = 200


class StackFlow(GameFlow):
    """Stack's row in the window. It remembers the menus' choices, and starts every run."""

    id, tagline, accent = GAME, "Falling blocks, exact to the frame", theme.STACK
    settings_tabs = (
        SettingsTab("sprint", "Stack handling", accent, seat=0),
        SettingsTab("gamepad", "Stack controls", accent, "stack"),
        SettingsTab("training", "Training controls", accent, "training"),
        SettingsTab("keyboard", "2P Battle keys", theme.DANGER, "battle"),
        SettingsTab("battle", "Player 2 handling", theme.DANGER, seat=1),
    )
    scene = staticmethod(scene_for)

    def __init__(self, ctx: Context) -> None:
        super().__init__(ctx)
        self.bot_command: list[str] | None = None  # of a bot in the CPU's place
        self._board: OnlineBoard | None = None  # the last that a run was started for
        # Menus open on the mode and the options that were last played.
        self._mode = next(iter(stack.MODES))
        self._options = {name: mode.resolve({}) for name, mode in stack.MODES.items()}
        for entry in reversed(ctx.records.recent(_RUNS_REMEMBERED, GAME)):
            with suppress(BadValue):  # an option from a newer Triptych
                self._remember(entry.mode, entry.info.resolve(entry.options))
        self.follow_pro_setting()

    def open(self) -> None:
        self._ctx.nav.go_home(ModePicker(self._ctx, self._mode, self._options, self.play))

    def demo(self) -> Demo:
        return StackDemo(self._ctx.settings)

    def preview(self) -> RunPreview:
        return StackPreview(self._ctx.settings)

    def watch(self, replay: Replay, playback: Playback) -> None:
        self._ctx.nav.open(Viewer(self._ctx, replay, playback, self.practise))

    def records_page(self) -> RecordsScreen:
        return RecordsScreen(self._ctx, self._mode, self._options, self.play)

    def follow_pro_setting(self) -> None:
        """Turn Pro on or off in every mode that has it, unless each is to keep its own."""
        setting = self._ctx.settings[preferences.PRO]
        for options in self._options.values():
            if "pro" in options and setting != "last_used":
                options["pro"] = setting == "on"

    def play(
        self, mode: str, options: Options, seed: int | None = None, *, staged: bool = False
    ) -> None:
        """Start a run. With a `seed` it is practice, and each restart deals the same pieces.

        A run that is `staged`, for a picture or a measurement, stays ranked on any seed. If the
        `options` do not name Pro, the settings decide.
        """
        if self._ctx.settings[preferences.PRO] == "on" and "pro" in self._options[mode]:
            options = {"pro": True, **options}
        self._remember(mode, options)
        competes = stack.MODES[mode].ranking or stack.MODES[mode].rival
        make = (
            self._new_practice if competes and seed is not None and not staged else self._new_game
        )
        self.play_each(partial(make, mode, options, seed))

    def play_each(self, next_game: Callable[[], Played], board: OnlineBoard | None = None) -> None:
        """Start a series of runs, for a server's `board` if one is given."""
        self._board = board or self._board
        self._ctx.nav.open(self._screen(next_game, board))

    def practise(self, position: Played) -> None:
        """Unranked, with the player's own handling. A restart comes back to this position."""
        start = position.copy()

        def again() -> Played:
            played = start.copy()
            if isinstance(played, stack.Battle):
                first, second = (game.keys.releases() for game in played.games)
                played.play([PRACTICE, *first], second)
            else:
                played.tick([PRACTICE, self._ctx.settings.handling.code, *played.keys.releases()])
            return played

        self.play_each(again)

    def resume(self, save: RunRecord, replay: Replay, playback: Playback) -> None:
        """Open a saved run, still paused. One that a server waits for stays ranked there."""
        self._remember(save.mode, save.options)
        ranked = self._board.sequel(save.seed) if self._board else None
        next_game = ranked or partial(self._new_game, save.mode, save.options, None)
        play = self._screen(next_game, self._board if ranked else None, playback.game, save.file)
        self._ctx.nav.open(play, PauseScreen(self._ctx, play))

    def _new_game(self, mode: str, options: Options, seed: int | None) -> Played:
        outside_bot = bool(self.bot_command)
        return players_game(self._ctx.settings, mode, options, seed, outside_bot=outside_bot)

    def _new_practice(self, mode: str, options: Options, seed: int | None) -> Played:
        """Make a game that is marked as practice from its first tick."""
        played = self._new_game(mode, options, seed)
        if countdown := played.setup.countdown:  # the mark takes a tick, and no beat may be lost
            played = type(played)(replace(played.setup, countdown=countdown + 1))
        mark_as_practice(played)
        return played

    def _remember(self, mode: str, options: Options) -> None:
        self._mode = mode
        self._options[mode].update(options)

    def _screen(
        self,
        next_game: Callable[[], Any],
        board: OnlineBoard | None,
        played: Played | None = None,
        save: str | None = None,
    ) -> RunScreen[Any]:
        series = Series(next_game, self.open, board, self.bot_command)
        played = played or next_game()
        if isinstance(played, stack.Battle):
            return BattleScreen(self._ctx, series, played, save)
        screen = TrainingScreen if played.part(Workbench) else PlayScreen
        return screen(self._ctx, series, played, save)
