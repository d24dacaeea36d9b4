"""Stack's page of Records: a leaderboard for each mode and option, and the progress on it."""

from collections.abc import Callable

from pygame import FRect

from triptych.core.options import Option, Options, Value
from triptych.runs import figures
from triptych.stack import MODES
from triptych.stack.bot.ladder import Opponent, ladder_with
from triptych.stack.setup import GAME
from triptych.store.records import BOARD_SIZE, RunRecord
from triptych.ui.context import Context
from triptych.ui.draw.canvas import Canvas
from triptych.ui.draw.theme import BODY, MARGIN, QUIET
from triptych.ui.footer import Hint
from triptych.ui.screen import CHOOSE, draw_heading
from triptych.ui.screens.leaderboard import draw_place, speed, when
from triptych.ui.screens.records.page import RecordsPage
from triptych.ui.screens.records.progress import Progress
from triptych.ui.screens.records.table import LIST, ROW, draw_cells, draw_table
from triptych.ui.stack.mode_tiles import mode_tiles
from triptych.ui.stack.opponents import OpponentRow, battles_by_opponent, won_and_lost
from triptych.ui.widgets import Button, ListView, Reply, Tiles, option_rows

_TABS = FRect(MARGIN, 96, 1152, 64)
_FILTERS = FRect(MARGIN, 176, 680, 112)
_PROGRESS = FRect(760, 176, 456, 416)
_PLAY = FRect(760, 608, 456, 56)


class RecordsScreen(RecordsPage):
    """Lists a mode's best or latest runs, to watch one or to play that mode again."""

    def __init__(
        self,
        ctx: Context,
        mode: str,
        chosen: dict[str, Options],
        start: Callable[[str, Options], None],
    ) -> None:
        super().__init__(ctx, GAME)
        self._chosen = {name: dict(options) for name, options in chosen.items()}
        self._start_run = start
        self._modes = list(MODES.values())
        self._tabs = Tiles(_TABS, mode_tiles(), list(MODES).index(mode), self._show_mode, snug=True)
        self.list: ListView[RunRecord] = ListView(LIST, ROW, [], self._draw_row, ctx.routes.watch)
        self._play = Button(_PLAY, "", self._play_board, "play")
        self._show_mode(self._tabs.index)

    def enter(self) -> None:
        board = GAME, self._mode.id, self._options
        history = self.ctx.records.history(*board)
        if self._mode.rival == "cpu":
            self._battles = battles_by_opponent(history)
            history = list(self._battles.get(self._opponent(), ()))
        self._history = history
        latest = history[: -BOARD_SIZE - 1 : -1]
        self.list.show(self.ctx.records.top(*board) if self._mode.ranking else latest)
        self.list.takes_keys = bool(self.list.items)
        self.progress = Progress(self._mode, history, as_rate=not self._mode.ranking)

    def on_action(self, action: str) -> Reply | None:
        if action in ("previous", "next"):
            return self._tabs.act(action)
        if action == "confirm" and self.focus.current not in (self.list, self._play, self.games):
            self.focus.current = self.list if self.list.items else self._play
            return Reply.MOVED
        return super().on_action(action)

    def draw(self, canvas: Canvas) -> None:
        mode = self._mode
        draw_heading(canvas, "Records", f"Stack: {mode.name}")
        canvas.card(_FILTERS)
        if mode.rival == "cpu":
            won, lost = won_and_lost(self._history)
            text = f"Against this opponent you have won {won:,} and lost {lost:,}."
            canvas.text(text, _FILTERS.x + 24, _FILTERS.y + 80, BODY, QUIET)
        elif not self._filters:
            text = figures.ranking_text(mode) + " These are its latest runs." * (not mode.ranking)
            canvas.text(text, _FILTERS.x + 24, _FILTERS.centery, BODY, QUIET, room=_FILTERS.w - 48)
        self.progress.draw(canvas, _PROGRESS)
        other = figures.figure_label(self._other_figure)
        first = figures.figure_label(figures.main_figure(mode)) if mode.ranking else "Result"
        titles = first, other, "Pieces/s", "Outcome", "Played"
        draw_table(canvas, titles, len(self.list.items), "No runs here yet.")
        self.focus.draw(canvas)

    def page_hints(self) -> list[Hint]:
        current = self.focus.current
        use = Hint("left right", "Change")
        if current in (self.list, self._play):
            use = Hint("confirm", "Watch" if current is self.list else "Play")
        return [CHOOSE, use, Hint("previous next", "Mode")]

    @property
    def _other_figure(self) -> str:
        return "pieces" if figures.main_figure(self._mode) == "ticks" else "ticks"

    def _wanted_filters(self) -> tuple[Option, ...]:
        mode = self._mode
        return mode.board_options(self._options) if mode.ranking else ()

    def _show_mode(self, index: int) -> None:
        self._mode = self._modes[index]
        self._options = self._chosen[self._mode.id]
        self._play.label = "Play this board" if self._mode.ranking else f"Play {self._mode.name}"
        self._lay_out()

    def _lay_out(self, focused: Option | None = None) -> None:
        self._filters = self._wanted_filters()
        first = FRect(_FILTERS.x + 8, _FILTERS.y + 8, _FILTERS.w - 16, 48)
        rows = option_rows(first, self._filters, lambda o: self._options[o.key], self._set)
        current = next((row for row in rows if row.option is focused), None)
        cpu = [OpponentRow(first, self._opponents, self._opponent, self._set_opponent)]
        filters = cpu if self._mode.rival == "cpu" else rows
        self.arrange([self._tabs, *filters, self.list, self._play], current)
        self.enter()

    def _set(self, option: Option, value: Value) -> None:
        self._options[option.key] = value
        if self._filters != self._wanted_filters():
            self._lay_out(option)
        self.enter()

    def _opponent(self) -> Opponent:
        return Opponent.of(self._options)

    def _opponents(self) -> list[Opponent]:
        return ladder_with([*self._battles, self._opponent()])

    def _set_opponent(self, opponent: Opponent) -> None:
        self._options.update(opponent.options)
        self.enter()

    def _play_board(self) -> None:
        self._start_run(self._mode.id, dict(self._options))

    def _draw_row(self, canvas: Canvas, row: FRect, index: int, entry: RunRecord) -> None:
        draw_place(canvas, row, index, entry)
        cells = (
            figures.figure_text(
                self._other_figure, figures.number(entry.result, self._other_figure)
            ),
            speed(entry),
            figures.outcome_text(entry.info, entry.result),
            when(entry),
        )
        draw_cells(canvas, row, cells)
