"""The leaderboards: one for each mode and option."""

from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from triptych.core.options import Option, Options, Value
from triptych.core.ticks import clock_text
from triptych.runs import figures
from triptych.runs.registry import GameInfo
from triptych.store.records import BOARD_SIZE, Entry
from triptych.ui.draw.canvas import Canvas
from triptych.ui.draw.theme import BODY, MARGIN, QUIET, TEXT
from triptych.ui.footer import Hint
from triptych.ui.screen import BACK, CHOOSE, Screen, draw_heading
from triptych.ui.screens.leaderboard import HEADER, draw_place, speed, when
from triptych.ui.widgets import Button, Focus, ListView, Reply, Tabs, option_rows

if TYPE_CHECKING:
    from triptych.ui.app import App

_TABS = FRect(MARGIN, 96, 1152, 48)
_FILTERS = FRect(MARGIN, 160, 1152, 112)
_TABLE = FRect(MARGIN, 288, 1152, 376)
_ROW = 64
_LIST = FRect(_TABLE.x + 8, _TABLE.y + HEADER, _TABLE.w - 16, _ROW * BOARD_SIZE)
_COLUMNS = (376, 488, 600, 736, 904, 1064)  # the right edge of each, from the row's left


class RecordsScreen(Screen):
    def __init__(self, app: "App", game: GameInfo, mode: str, chosen: dict[str, Options]) -> None:
        super().__init__(app)
        self._game = game
        self._chosen = {name: dict(options) for name, options in chosen.items()}
        self._modes = [info for info in game.modes.values() if info.ranking]
        index = next((i for i, info in enumerate(self._modes) if info.id == mode), 0)
        self._tabs = Tabs(_TABS, [info.name for info in self._modes], index, self._show_mode)
        self.list: ListView[Entry] = ListView(_LIST, _ROW, [], self._draw_row, app.flow.watch)
        play = FRect(_FILTERS.right - 296, _FILTERS.y + 32, 272, 48)
        self._play = Button(play, "Play this board", self._play_board, "play")
        self._show_mode(index)

    def enter(self) -> None:
        self.list.items = self.app.records.top(self._game.id, self._mode.id, self._options)
        self.list.takes_keys = bool(self.list.items)
        self.list.select(self.list.index)

    def on_action(self, action: str) -> Reply | None:
        if action in ("previous", "next"):
            return self._tabs.act(action)
        if action == "confirm" and self.focus.current not in (self.list, self._play):
            self.focus.current = self.list if self.list.items else self._play
            return Reply.MOVED
        return super().on_action(action)

    def draw(self, canvas: Canvas) -> None:
        draw_heading(canvas, "Records", self._game.name)
        canvas.card(_FILTERS)
        canvas.card(_TABLE)
        ranked_by = figures.main_figure(self._mode)
        y = _TABLE.y + 28
        canvas.label(figures.figure_label(ranked_by), _LIST.x + 60, y)
        other = "Score" if ranked_by == "ticks" else "Time"
        for edge, title in zip(
            _COLUMNS, (other, "Lines", "Level", "Pieces / s", "Outcome", "Played"), strict=True
        ):
            canvas.label(title, _LIST.x + edge, y, align="right")
        for index in range(len(self.list.items), BOARD_SIZE):
            draw_place(canvas, FRect(_LIST.x, _LIST.y + index * _ROW, _LIST.w, _ROW), index, None)
        if not self.list.items:
            text = "No runs on this leaderboard yet."
            canvas.text(text, *_LIST.center, BODY, QUIET, align="centre")
        self.focus.draw(canvas)

    def hints(self) -> list[Hint]:
        current = self.focus.current
        use = Hint("left right", "Change")
        if current in (self.list, self._play):
            use = Hint("confirm", "Watch" if current is self.list else "Play")
        return [CHOOSE, use, Hint("previous next", "Mode"), BACK]

    def _show_mode(self, index: int) -> None:
        self._mode = self._modes[index]
        self._options = self._chosen[self._mode.id]
        first = FRect(_FILTERS.x + 8, _FILTERS.y + 8, 616, 48)
        rows = option_rows(
            first,
            self._mode.board_options(self._options),
            lambda o: self._options[o.key],
            self._set,
        )
        self.focus = Focus([self._tabs, *rows, self._play, self.list])
        self.enter()

    def _set(self, option: Option, value: Value) -> None:
        self._options[option.key] = value
        self.enter()

    def _play_board(self) -> None:
        self.app.flow.play(self._mode.id, dict(self._options))

    def _draw_row(self, canvas: Canvas, row: FRect, index: int, entry: Entry) -> None:
        draw_place(canvas, row, index, entry)
        number = partial(figures.number, entry.result)
        timed = figures.main_figure(entry.info) == "ticks"
        cells = (
            f"{number('score'):,}" if timed else clock_text(number("ticks")),
            str(number("lines")),
            str(number("level")),
            speed(entry),
            figures.outcome_text(entry.result),
            when(entry),
        )
        for edge, text in zip(_COLUMNS, cells, strict=True):
            canvas.text(text, row.x + edge, row.centery, BODY, TEXT, align="right", room=104)
        canvas.icon("play", row.right - 32, row.centery, 16, QUIET)
