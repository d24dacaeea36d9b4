"""How a run went, and where it stands."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from pygame import FRect

from triptych.core.ticks import clock_text
from triptych.runs import figures
from triptych.stack import Game
from triptych.store.records import Entry
from triptych.ui.draw.canvas import Canvas
from triptych.ui.draw.fonts import Face
from triptych.ui.draw.theme import (
    BODY,
    GOLD,
    GROUND,
    HAIRLINE,
    HUGE,
    LARGE,
    MARGIN,
    QUIET,
    STACK,
    TEXT,
    Colour,
    ease_out,
)
from triptych.ui.footer import Hint
from triptych.ui.input.signals import Signal
from triptych.ui.screen import BACK, Screen, draw_heading, game_action, restarts
from triptych.ui.screens.leaderboard import draw_leaderboard
from triptych.ui.stack.stage import outcome_colour
from triptych.ui.stack.well import Well
from triptych.ui.widgets import Button, Focus, Reply

if TYPE_CHECKING:
    from triptych.ui.app import App

_WELL = FRect(MARGIN + 8, 142, 216, 432)
_SUMMARY = FRect(328, 112, 440, 464)
_BOARD = FRect(792, 112, 424, 464)
_COUNT_UP_TICKS = 30
_SETTLE_TICKS = 30  # a hand still tapping hard drop must not start the next run


class ResultsScreen(Screen):
    def __init__(
        self, app: "App", game: Game, entry: Entry, best: Entry | None, again: Callable[[], Screen]
    ) -> None:
        """`best` is the record as it stood before this run."""
        super().__init__(app)
        self._game, self.entry, self._best, self._again = game, entry, best, again
        self._top = app.records.top(entry.game, entry.mode, entry.options)
        files = [other.file for other in self._top]
        self.rank = files.index(entry.file) + 1 if entry.file in files else None
        self._well = Well(app.settings)
        self._age, self._settled_at = 0, _SETTLE_TICKS
        buttons = (
            ("Play again", self._play_again, "restart"),
            ("Watch replay", lambda: app.flow.watch(entry), "replays"),
            ("Change mode", app.flow.pick_mode, "modes"),
            ("Home", app.go_home, "home"),
        )
        self.focus = Focus(
            Button(FRect(MARGIN + 292 * i, 600, 276, 56), label, press, icon, primary=i == 0)
            for i, (label, press, icon) in enumerate(buttons)
        )

    def on_signal(self, signal: Signal) -> bool:
        if restarts(self.app.settings, signal):
            self._play_again()
            return True
        if self._age >= self._settled_at or game_action(self.app.settings, signal) != "hard_drop":
            return False
        self._settled_at = self._age + _SETTLE_TICKS
        return True

    def update(self) -> None:
        super().update()
        self._age += 1
        self._well.update(self._game, ())
        if self._age == _COUNT_UP_TICKS and self.rank == 1:
            self.app.audio.play("record")

    def draw(self, canvas: Canvas) -> None:
        entry = self.entry
        options = entry.info.describe(entry.options)
        draw_heading(canvas, entry.info.name, options)
        self._well.draw(canvas, _WELL, self._game)
        self._draw_summary(canvas)
        draw_leaderboard(canvas, _BOARD, options, self._top, entry)
        self.focus.draw(canvas)

    def hints(self) -> list[Hint]:
        again = Hint("restart", "Play again", "stack", self._play_again)
        return [Hint("left right", "Choose"), Hint("confirm", "Select"), again, BACK]

    def _play_again(self) -> Reply:
        self.app.open(self._again(), closing=1)
        return Reply.CONFIRMED

    def _draw_summary(self, canvas: Canvas) -> None:
        game, entry, area = self._game, self.entry, _SUMMARY
        if self.rank == 1:
            canvas.glow(area, GOLD, 24, 0.3 * ease_out(self._age / _COUNT_UP_TICKS))
        canvas.card(area)
        outcome = figures.outcome_text(entry.result)
        canvas.text(
            outcome,
            area.centerx,
            area.y + 40,
            LARGE,
            outcome_colour(game.outcome),
            Face.LABEL,
            "centre",
        )
        key = figures.shown_figure(entry.info, entry.result)
        counted = round(figures.number(entry.result, key) * ease_out(self._age / _COUNT_UP_TICKS))
        text = figures.headline_text(key, counted)
        canvas.text(
            text, area.centerx, area.y + 104, HUGE, TEXT, Face.DISPLAY, "centre", area.w - 48
        )

        verdict, colour = self._verdict(key)
        badge = FRect(0, 0, canvas.measure(verdict, BODY, Face.STRONG) + 40, 32)
        badge.center = area.centerx, area.y + 168
        canvas.pill(badge, colour, 16)
        ink = TEXT if colour == HAIRLINE else GROUND
        canvas.text(verdict, *badge.center, BODY, ink, Face.STRONG, "centre")

        canvas.fill(FRect(area.x + 24, area.y + 212, area.w - 48, 1), HAIRLINE)
        cells = (
            ("Score", f"{game.score:,}") if key == "ticks" else ("Time", clock_text(game.ticks)),
            ("Lines", str(game.lines)),
            ("Level", str(game.level)),
            ("Pieces", str(game.pieces)),
            ("Pieces / s", figures.per_second(game.pieces, game.ticks)),
            ("Keys / piece", figures.per_piece(game.presses, game.pieces)),
            ("Attack", str(game.attack)),
            ("Attack / min", figures.per_minute(game.attack, game.ticks)),
            ("Seed", str(entry.seed)),
        )
        for index, (label, value) in enumerate(cells):
            x, y = area.centerx + (index % 3 - 1) * 136, area.y + 248 + index // 3 * 72
            canvas.label(label, x, y, QUIET, "centre", 128)
            size = BODY if label == "Seed" else LARGE
            canvas.text(value, x, y + 26, size, TEXT, Face.DISPLAY, "centre", 124)

    def _verdict(self, key: str) -> tuple[str, Colour]:
        entry, best = self.entry, self._best
        if not entry.ranked:
            return "Practice is not ranked", HAIRLINE
        if entry.standing is None:
            return "Reach the goal to set a time", HAIRLINE
        gap = ""
        if best:
            difference = figures.number(entry.result, key) - figures.number(best.result, key)
            gap = figures.difference_text(key, difference)
        if self.rank == 1:
            return (f"New best   {gap}" if gap else "First record"), GOLD
        if self.rank:
            return f"Number {self.rank}   {gap} from your best", STACK
        return f"{gap} from your best", HAIRLINE
