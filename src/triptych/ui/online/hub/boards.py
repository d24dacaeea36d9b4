"""The server's leaderboards, and the way to a run that counts on them."""

from collections.abc import Callable

from pygame import FRect

from triptych.core.options import Option, Options, Value
from triptych.online import wire
from triptych.runs import figures
from triptych.stack import MODES
from triptych.ui.context import Context
from triptych.ui.draw.canvas import Canvas
from triptych.ui.draw.theme import MARGIN, SMALL, STACK
from triptych.ui.online.hub.page import Page, fill
from triptych.ui.online.pieces import draw_card, draw_empty, draw_standing, list_area
from triptych.ui.online.routes import OnlineRoutes
from triptych.ui.online.session import OnlineSession
from triptych.ui.stack.mode_tiles import mode_tiles
from triptych.ui.widgets import Button, ListView, Reply, Tiles, Widget, option_rows

_TILES = FRect(MARGIN, 168, 1152, 72)
_OPTIONS, _BOARD = FRect(MARGIN, 252, 520, 340), FRect(600, 252, 616, 412)
_ROW = 44
_RANKED = [tile for tile in mode_tiles() if MODES[tile[0]].ranking]


class BoardsPage(Page):
    """The lobby's page of Stack's leaderboards, by mode and options."""

    title = "Leaderboards"

    def __init__(
        self,
        ctx: Context,
        online: OnlineRoutes,
        session: OnlineSession,
        laid_out: Callable[[], None],
    ) -> None:
        super().__init__(ctx, online, session)
        self._laid_out, self._rows = laid_out, dict[Option, Widget]()
        self._chosen = {mode: MODES[mode].resolve({}) for mode, _, _ in _RANKED}
        self.tiles = Tiles(_TILES, _RANKED, 0, self._show_mode)
        self.places = ListView[wire.Place](
            list_area(_BOARD, _ROW), _ROW, [], self._draw_place,
            lambda place: online.watch(place.replay),
        )  # fmt: skip
        self._play = Button(FRect(MARGIN, 608, 520, 56), "", self._start, "play", primary=True)
        self._choose(0)

    def refresh(self) -> None:
        self.session.send(wire.AskBoard(self.mode.id, self.options))

    def show(self, overview: wire.Overview) -> None:
        fill(self.places, board.places if (board := self._board) else ())

    def turn_to(self, mode: str, options: Options) -> None:
        """Show the leaderboard of this mode and these options."""
        self._chosen[mode].update(options)
        self.tiles.index = [name for name, _, _ in _RANKED].index(mode)
        self._choose(self.tiles.index)

    def draw(self, canvas: Canvas) -> None:
        canvas.card(_OPTIONS)
        words = (
            f"{figures.ranking_text(self.mode)} The server deals the pieces, runs your replay "
            "again, and ranks what it finds."
        )
        area = FRect(_OPTIONS.x + 24, _OPTIONS.bottom - 84, _OPTIONS.w - 48, 72)
        canvas.paragraph(words, area, SMALL + 2)
        title = f"{self.mode.name} {self.mode.describe(self.options)}".replace(" ·", ",")
        draw_card(canvas, _BOARD, title)
        if self._board and not self.places.items:
            draw_empty(canvas, _BOARD, "records", "The first place is yours to take.")

    def use(self, widget: Widget | None) -> str:
        return "Watch" if widget is self.places else "Play"

    def confirm(self) -> Reply | None:
        return self._start()

    @property
    def _board(self) -> wire.Board | None:
        board = self.session.board
        return (
            board if board and (board.mode, board.options) == (self.mode.id, self.options) else None
        )

    def _choose(self, index: int) -> None:
        self.mode = MODES[_RANKED[index][0]]
        self.options, self._play.label = self._chosen[self.mode.id], f"Play {self.mode.name}"
        shown = [option for option in self.mode.options if option.applies(self.options)]
        first = FRect(_OPTIONS.x + 8, _OPTIONS.y + 12, _OPTIONS.w - 16, 58)
        rows = option_rows(first, shown, lambda option: self.options[option.key], self._put)
        # A row that is still there stays the same widget, and so keeps the focus.
        self._rows = {
            row.option: old if (old := self._rows.get(row.option)) and old.area == row.area else row
            for row in rows
        }
        self.widgets = [self.tiles, *self._rows.values(), self._play, self.places]

    def _show_mode(self, index: int) -> None:
        self._choose(index)
        self._laid_out()

    def _put(self, option: Option, value: Value) -> None:
        self.options[option.key] = value
        self._show_mode(self.tiles.index)

    def _start(self) -> Reply:
        return self.online.play_ranked(self.mode.id, self.options)

    def _draw_place(self, canvas: Canvas, row: FRect, index: int, place: wire.Place) -> None:
        pieces, ticks = (figures.number(place.result, key) for key in ("pieces", "ticks"))
        figure, speed = figures.headline(self.mode, place.result), figures.per_second(pieces, ticks)
        own = STACK if place.name == self.session.name else None
        draw_standing(canvas, row, place.rank, place.name, figure, f"{speed} pieces/s", own)
