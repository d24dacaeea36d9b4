"""Choosing a mode and its options."""

from collections.abc import Callable

from pygame import FRect

from triptych.core.options import Option, Options, Value
from triptych.runs import figures
from triptych.stack import MODES
from triptych.stack.bot.ladder import Opponent
from triptych.stack.setup import GAME
from triptych.ui.context import Context
from triptych.ui.draw.canvas import Canvas
from triptych.ui.draw.fonts import Face
from triptych.ui.draw.theme import BODY, HAIRLINE, MARGIN, QUIET, TEXT
from triptych.ui.footer import Hint
from triptych.ui.input.signals import Pointer
from triptych.ui.screen import BACK, CHOOSE, Screen, draw_heading
from triptych.ui.screens.leaderboard import draw_leaderboard
from triptych.ui.stack.mode_notes import draw_notes, notes_for
from triptych.ui.stack.mode_tiles import mode_tiles
from triptych.ui.stack.opponents import LadderCard, OpponentRow, battles_by_opponent
from triptych.ui.widgets import Button, Focus, Reply, Tiles, Widget, option_rows

_TILES = FRect(MARGIN - 4, 92, 1160, 192)
_OPTIONS = FRect(MARGIN, 296, 640, 296)
_BOARD = FRect(720, 296, 496, 368)
_START = FRect(MARGIN, 608, 640, 56)


class ModePicker(Screen):
    """The screen that chooses a mode of Stack and its options, beside that mode's best runs."""

    shows_records = True

    def __init__(
        self,
        ctx: Context,
        mode: str,
        chosen: dict[str, Options],
        start: Callable[[str, Options], None],
    ) -> None:
        """Open at `mode`. `chosen` has the options of each mode, and is changed in place."""
        super().__init__(ctx)
        self._chosen = chosen
        self._start_run = start
        self._modes = list(MODES.values())
        self.tiles = Tiles(_TILES, mode_tiles(), list(MODES).index(mode), self._show_mode, rows=2)
        self._start_button = Button(_START, "", self._start, "play", primary=True)
        self.ladder = LadderCard(_BOARD, self._opponent, self._set_opponent)
        self._show_mode(self.tiles.index)

    def enter(self) -> None:
        records, mode = self.ctx.records, self.mode
        self._top = records.top(GAME, mode.id, self.options)
        self._notes = None if mode.ranking or mode.rival else notes_for(self.ctx, mode)
        if mode.rival == "cpu":
            self.ladder.show(battles_by_opponent(records.history(GAME, mode.id, {})))

    def on_action(self, action: str) -> Reply | None:
        if action in ("previous", "next"):
            return self.tiles.act(action)
        if self.focus.current is self.tiles and action == "up":
            return self.tiles.act("up") or self.tiles.act("down")
        if self.focus.current is self.tiles and action == "down":  # from either row
            self.focus.current = self.focus.widgets[1]
            return Reply.MOVED
        return self._start() if action == "confirm" else super().on_action(action)

    def on_pointer(self, pointer: Pointer) -> Reply | None:
        if pointer.kind == "press" and self.tiles.slot(self.tiles.index).collidepoint(pointer.at):
            return self._start()
        return super().on_pointer(pointer)

    def draw(self, canvas: Canvas) -> None:
        draw_heading(canvas, "Stack", "Choose a mode")
        canvas.card(_OPTIONS)
        x, room = _OPTIONS.x + 24, _OPTIONS.w - 48
        canvas.text(self.mode.summary, x, _OPTIONS.y + 32, BODY, TEXT, Face.STRONG, room=room)
        canvas.fill(FRect(x, _OPTIONS.y + 62, room, 1), HAIRLINE)
        if not self.mode.options:
            canvas.text("No options: everyone plays the same.", x, _OPTIONS.y + 98, BODY, QUIET)
        if self._notes:
            draw_notes(canvas, _BOARD, self._notes)
        elif self.mode.rival == "person":  # afresh, as the keys' names follow the keyboard's layout
            draw_notes(canvas, _BOARD, notes_for(self.ctx, self.mode))
        elif self.mode.ranking:
            draw_leaderboard(canvas, _BOARD, self.mode.describe(self.options), self._top)
        self.focus.draw(canvas)
        canvas.paragraph(self.focus.help, FRect(x, _OPTIONS.bottom - 44, room, 36))

    def hints(self) -> list[Hint]:
        moves = [Hint("previous next", "Mode"), CHOOSE]
        if self.focus.current is self.tiles:
            moves = [Hint("left right up", "Mode"), Hint("down", "Options")]
        elif self.focus.current and self.focus.current.adjusts:
            moves.insert(0, Hint("left right", "Change"))
        return [*moves, Hint("confirm", "Start"), BACK]

    def _show_mode(self, index: int) -> None:
        self.mode = self._modes[index]
        self.options = self._chosen[self.mode.id]
        self._start_button.label = f"Start {self.mode.name}"
        self.tiles.help = self._start_button.help = figures.ranking_text(self.mode)
        self._lay_out()

    def _lay_out(self, focused: Option | None = None) -> None:
        self._shown = [option for option in self.mode.options if option.applies(self.options)]
        first = FRect(_OPTIONS.x + 8, _OPTIONS.y + 72, _OPTIONS.w - 16, 54)
        above: list[Widget] = []
        beside: list[Widget] = []
        if self.mode.rival == "cpu":
            first = FRect(first.x, first.y - 4, first.w, 36)
            above = [OpponentRow(first, self._opponents, self._opponent, self._set_opponent)]
            beside, first = [self.ladder], first.move(0, first.h)
        rows = option_rows(first, self._shown, lambda o: self.options[o.key], self._set)
        current = next((row for row in rows if row.option is focused), None)
        self.focus = Focus([self.tiles, *above, *rows, self._start_button, *beside], current)
        self.enter()

    def _set(self, option: Option, value: Value) -> None:
        self.options[option.key] = value
        if self._shown != [other for other in self.mode.options if other.applies(self.options)]:
            self._lay_out(option)
        self.enter()

    def _opponent(self) -> Opponent:
        return Opponent.of(self.options)

    def _opponents(self) -> list[Opponent]:
        return self.ladder.listed

    def _set_opponent(self, opponent: Opponent) -> None:
        self.options.update(opponent.options)

    def _start(self) -> Reply:
        self._start_run(self.mode.id, dict(self.options))
        return Reply.CONFIRMED
