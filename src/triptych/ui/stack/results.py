"""How a run went, and where it stands."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from pygame import FRect

from triptych.core.errors import BadReplay
from triptych.stack import MODES, Battle
from triptych.stack.playback import Played
from triptych.store.records import RunRecord
from triptych.ui.context import Context
from triptych.ui.draw.canvas import Canvas
from triptych.ui.draw.fonts import Face
from triptych.ui.draw.theme import GOLD, LARGE, MARGIN
from triptych.ui.footer import Hint
from triptych.ui.input.signals import Signal
from triptych.ui.screen import BACK, Screen, draw_heading, game_action, restarts
from triptych.ui.screens.leaderboard import describe, draw_leaderboard
from triptych.ui.stack.analysis import Analysis
from triptych.ui.stack.battle_stage import seat_names
from triptych.ui.stack.series import Series
from triptych.ui.stack.summary import COUNT_UP_TICKS, Summary, was_rewound
from triptych.ui.stack.totals import totals
from triptych.ui.stack.well import Well
from triptych.ui.widgets import Focus, Reply, button_row

_SUMMARY = FRect(MARGIN, 104, 344, 480)
_ANALYSIS = FRect(424, 104, 504, 480)
_STANDING = FRect(944, 104, 272, 480)
_BUTTONS = FRect(MARGIN, 604, 1152, 56)
_WELL = FRect(_STANDING.centerx - 95, _STANDING.bottom - 400, 190, 380)  # with room to overflow
_SETTLE_TICKS = 30  # a hand still tapping hard drop must not start the next run


class ResultsScreen(Screen):
    """The screen after a run: its summary, its analysis, and its leaderboard or last board."""

    def __init__(
        self,
        ctx: Context,
        series: Series[Any],
        game: Played,
        entry: RunRecord,
        best: RunRecord | None,
        again: Callable[[], Screen],
    ) -> None:
        """Show the run `entry`. `best` is the record as it stood before this run."""
        super().__init__(ctx)
        self._game, self.entry, self._again = game, entry, again
        board = self._board = series.board
        self._top = ctx.records.top(entry.game, entry.mode, entry.options)
        files = [other.file for other in self._top]
        self.rank = files.index(entry.file) + 1 if entry.file in files else None
        self._summary = Summary(game, entry, best, self.rank, totals(ctx, entry.mode))
        best_run = None
        with suppress(BadReplay):  # its file may have gone during the run
            best_run = ctx.records.replay(best).run if best else None
        solo = "Every try" if was_rewound(game) else "This run"
        self._names = seat_names(game) if isinstance(game, Battle) else (solo,)
        named = isinstance(game, Battle) or was_rewound(game)
        self.analysis = Analysis(game.record(), best_run, self._names, named=named)
        self._well = Well(ctx.settings)
        self._settled_at = _SETTLE_TICKS
        rematch = isinstance(game, Battle) and not entry.is_practice
        self._again_label = "Rematch" if rematch else "Play again"
        buttons = (
            (self._again_label, self._play_again, "restart"),
            ("Watch replay", lambda: ctx.routes.watch(entry), "replays"),
            ("Online leaderboard", lambda: board.show(entry), "online")
            if board and board.standing(entry)
            else ("Change mode", series.change_mode, "modes"),
            ("Home", ctx.nav.go_home, "home"),
        )
        self.focus = Focus(button_row(_BUTTONS, buttons))

    def on_signal(self, signal: Signal) -> bool:
        if restarts(self.ctx.settings, signal):
            self._play_again()
            return True
        if self.age >= self._settled_at or not self._drops(signal):
            return False
        self._settled_at = self.age + _SETTLE_TICKS
        return True

    def on_action(self, action: str) -> Reply | None:
        if action in ("previous", "next") and len(self._names) > 1:
            self.analysis.seat = 1 - self.analysis.seat
            return Reply.MOVED
        return super().on_action(action)

    def update(self) -> None:
        super().update()
        self.analysis.update()
        if self.age == COUNT_UP_TICKS and self.rank == 1:
            self.ctx.audio.play("record")

    def draw(self, canvas: Canvas) -> None:
        entry, game = self.entry, self._game
        options = describe(entry)
        draw_heading(canvas, entry.info.name, options)
        standing = self._board.standing(entry) if self._board else ""
        canvas.text(standing, _STANDING.right, 60, LARGE, GOLD, Face.STRONG, "right", 520)
        self._summary.draw(canvas, _SUMMARY, self.age)
        self.analysis.draw(canvas, _ANALYSIS)
        if entry.info.ranking:
            draw_leaderboard(canvas, _STANDING, "", self._top, entry)
        else:
            seat = self.analysis.seat
            canvas.card(_STANDING)
            whose = f" · {self._names[seat]}" if isinstance(game, Battle) else ""
            canvas.label(f"Last board{whose}", _STANDING.x + 16, _STANDING.y + 22, room=240)
            self._well.draw(canvas, _WELL, game.games[seat] if isinstance(game, Battle) else game)
        self.focus.draw(canvas)

    def hints(self) -> list[Hint]:
        again = Hint("restart", self._again_label, "stack", self._play_again)
        other = [Hint("next", "Other player")] if len(self._names) > 1 else []
        return [Hint("left right", "Choose"), Hint("confirm", "Select"), *other, again, BACK]

    def _drops(self, signal: Signal) -> bool:
        settings = self.ctx.settings
        if signal.down and signal.device == "keyboard" and MODES[self.entry.mode].rival == "person":
            return (settings.action("battle", "keyboard", signal.control) or "").endswith("_drop")
        return game_action(settings, signal) == "hard_drop"

    def _play_again(self) -> Reply:
        self.ctx.nav.open(self._again(), closing=1)
        return Reply.CONFIRMED
