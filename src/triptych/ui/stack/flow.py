"""Which of Stack's screens leads to which."""

import secrets
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from msgspec.structs import replace

from triptych import stack
from triptych.core.errors import BadValue
from triptych.core.options import Options
from triptych.stack.bot import BOT_HANDLING
from triptych.stack.game import PRACTICE
from triptych.stack.parts.workbench import Workbench
from triptych.stack.playback import Played
from triptych.stack.setup import GAME, Setup
from triptych.stack.tuning import RULES_VERSION
from triptych.store import preferences
from triptych.store.records import RunRecord
from triptych.ui.context import Context
from triptych.ui.stack.battle import BattleScreen
from triptych.ui.stack.mode_picker import ModePicker
from triptych.ui.stack.pause import PauseScreen
from triptych.ui.stack.play import PlayScreen
from triptych.ui.stack.records import RecordsScreen
from triptych.ui.stack.run_screen import RunScreen, mark_as_practice
from triptych.ui.stack.sounds import BEAT
from triptych.ui.stack.training import TrainingScreen

_RUNS_REMEMBERED = 200


class StackFlow:
    def __init__(self, ctx: Context) -> None:
        self._ctx = ctx
        self.outsider: list[str] | None = None  # the command of a bot in the CPU's place
        # Menus open on the mode and the options that were last played.
        self._mode = next(iter(stack.MODES))
        self._options = {name: mode.resolve({}) for name, mode in stack.MODES.items()}
        for entry in reversed(ctx.records.recent(_RUNS_REMEMBERED, GAME)):
            with suppress(BadValue):  # an option from a newer Triptych
                self._remember(entry.mode, entry.info.resolve(entry.options))
        self.follow_pro_setting()

    def pick_mode(self) -> None:
        self._ctx.nav.go_home(ModePicker(self._ctx, self._mode, self._options, self.play))

    def records(self) -> None:
        self._ctx.nav.open(self.records_page())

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
        make = self._new_practice if competes and seed is not None and not staged else self.new_game
        self.play_each(partial(make, mode, options, seed))

    def play_each(self, again: Callable[[], Played]) -> None:
        """`again` makes the first game, and that of each restart."""
        self._ctx.nav.open(self._screen(again))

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

    def resume(self, save: RunRecord, played: Played) -> None:
        """It opens still paused."""
        self._remember(save.mode, save.options)
        offline = partial(self.new_game, save.mode, save.options, None)
        again = self._ctx.flow.online_sequel(save.seed) or offline
        play = self._screen(again, played, save.file)
        self._ctx.nav.open(play, PauseScreen(self._ctx, play))

    def new_game(
        self, mode: str, options: Options, seed: int | None, *, rules: int = RULES_VERSION
    ) -> Played:
        """Make a game that counts, with the player's settings, on a server's seed or a new one."""
        settings, rival = self._ctx.settings, stack.MODES[mode].rival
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
            rules=rules,
        )
        return stack.Battle(setup) if rival else stack.Game(setup)

    def _new_practice(self, mode: str, options: Options, seed: int | None) -> Played:
        """Make a game that is marked as practice from its first tick."""
        played = self.new_game(mode, options, seed)
        if countdown := played.setup.countdown:  # the mark takes a tick, and no beat may be lost
            played = type(played)(replace(played.setup, countdown=countdown + 1))
        mark_as_practice(played)
        return played

    def _remember(self, mode: str, options: Options) -> None:
        self._mode = mode
        self._options[mode].update(options)

    def _screen(
        self, again: Callable[[], Any], played: Played | None = None, save: str | None = None
    ) -> RunScreen[Any]:
        played = played or again()
        if isinstance(played, stack.Battle):
            return BattleScreen(self._ctx, again, played, save)
        screen = TrainingScreen if played.part(Workbench) else PlayScreen
        return screen(self._ctx, again, played, save)
