"""The leaderboards: one for each mode and option, with the progress made on it."""

from typing import TYPE_CHECKING

from pygame import FRect

from triptych.core.options import Option, Options, Value
from triptych.runs import figures
from triptych.runs.registry import GameInfo
from triptych.store.records import BOARD_SIZE, Entry
from triptych.ui.draw.canvas import Canvas
from triptych.ui.draw.theme import BODY, MARGIN, QUIET, TEXT
from triptych.ui.footer import Hint
from triptych.ui.screen import BACK, CHOOSE, Screen, draw_heading
from triptych.ui.screens.leaderboard import HEADER, draw_place, speed, when
from triptych.ui.screens.progress import Progress
from triptych.ui.stack.mode_tiles import MODE_TILES
from triptych.ui.widgets import Button, Focus, ListView, Reply, Tiles, option_rows

if TYPE_CHECKING:
    from triptych.ui.app import App

_TABS = FRect(MARGIN, 96, 1152, 64)
_FILTERS = FRect(MARGIN, 176, 680, 112)
_TABLE = FRect(MARGIN, 304, 680, 360)
_PROGRESS = FRect(760, 176, 456, 416)
_PLAY = FRect(760, 608, 456, 56)
_ROW = 60
_LIST = FRect(_TABLE.x + 8, _TABLE.y + HEADER, _TABLE.w - 16, _ROW * BOARD_SIZE)
_COLUMNS = (288, 384, 504, 616)  # the right edge of each, from the row's left


class RecordsScreen(Screen):
    def __init__(self, app: "App", game: GameInfo, mode: str, chosen: dict[str, Options]) -> None:
        super().__init__(app)
        self._game = game
        self._chosen = {name: dict(options) for name, options in chosen.items()}
        self._modes = list(game.modes.values())
        self._tabs = Tiles(_TABS, MODE_TILES, list(game.modes).index(mode), self._show_mode)
        self.list: ListView[Entry] = ListView(_LIST, _ROW, [], self._draw_row, app.flow.watch)
        self._play = Button(_PLAY, "", self._play_board, "play")
        self._show_mode(self._tabs.index)

    def enter(self) -> None:
        board = self._game.id, self._mode.id, self._options
        history = self.app.records.history(*board)
        latest = history[: -BOARD_SIZE - 1 : -1]
        self.list.show(self.app.records.top(*board) if self._mode.ranking else latest)
        self.list.takes_keys = bool(self.list.items)
        self.progress = Progress(self._mode, history)

    def on_action(self, action: str) -> Reply | None:
        if action in ("previous", "next"):
            return self._tabs.act(action)
        if action == "confirm" and self.focus.current not in (self.list, self._play):
            self.focus.current = self.list if self.list.items else self._play
            return Reply.MOVED
        return super().on_action(action)

    def draw(self, canvas: Canvas) -> None:
        mode = self._mode
        draw_heading(canvas, "Records", f"{self._game.name}: {mode.name}")
        canvas.card(_FILTERS)
        if not self._filters:
            text = figures.ranking_text(mode) + " These are its latest runs." * (not mode.ranking)
            canvas.text(text, _FILTERS.x + 24, _FILTERS.centery, BODY, QUIET, room=_FILTERS.w - 48)
        canvas.card(_TABLE)
        self.progress.draw(canvas, _PROGRESS)
        y, other = _TABLE.y + 28, figures.figure_label(self._other_figure)
        first = figures.figure_label(figures.main_figure(mode)) if mode.ranking else "Result"
        canvas.label(first, _LIST.x + 60, y)
        for edge, title in zip(_COLUMNS, (other, "Pieces/s", "Outcome", "Played"), strict=True):
            canvas.label(title, _LIST.x + edge, y, align="right")
        for index in range(len(self.list.items), BOARD_SIZE):
            draw_place(canvas, FRect(_LIST.x, _LIST.y + index * _ROW, _LIST.w, _ROW), index, None)
        if not self.list.items:
            canvas.text("No runs here yet.", *_LIST.center, BODY, QUIET, align="centre")
        self.focus.draw(canvas)

    def hints(self) -> list[Hint]:
        current = self.focus.current
        use = Hint("left right", "Change")
        if current in (self.list, self._play):
            use = Hint("confirm", "Watch" if current is self.list else "Play")
        return [CHOOSE, use, Hint("previous next", "Mode"), BACK]

    @property
    def _other_figure(self) -> str:
        return "pieces" if figures.main_figure(self._mode) == "ticks" else "ticks"

    def _show_mode(self, index: int) -> None:
        self._mode = self._modes[index]
        self._options = self._chosen[self._mode.id]
        self._play.label = "Play this board" if self._mode.ranking else f"Play {self._mode.name}"
        self._lay_out()

    def _lay_out(self, focused: Option | None = None) -> None:
        self._filters = self._mode.board_options(self._options) if self._mode.ranking else ()
        first = FRect(_FILTERS.x + 8, _FILTERS.y + 8, _FILTERS.w - 16, 48)
        rows = option_rows(first, self._filters, lambda o: self._options[o.key], self._set)
        current = next((row for row in rows if row.option is focused), None)
        self.focus = Focus([self._tabs, *rows, self.list, self._play], current)
        self.enter()

    def _set(self, option: Option, value: Value) -> None:
        self._options[option.key] = value
        if self._filters != self._mode.board_options(self._options):
            self._lay_out(option)
        self.enter()

    def _play_board(self) -> None:
        self.app.flow.stack.play(self._mode.id, dict(self._options))

    def _draw_row(self, canvas: Canvas, row: FRect, index: int, entry: Entry) -> None:
        draw_place(canvas, row, index, entry)
        cells = (
            figures.figure_text(
                self._other_figure, figures.number(entry.result, self._other_figure)
            ),
            speed(entry),
            figures.outcome_text(entry.info, entry.result),
            when(entry),
        )
        for edge, text in zip(_COLUMNS, cells, strict=True):
            canvas.text(text, row.x + edge, row.centery, BODY, TEXT, align="right", room=104)
        canvas.icon("play", row.right - 24, row.centery, 16, QUIET)
