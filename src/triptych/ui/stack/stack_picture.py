"""The locked blocks in a well: standing, clearing, stored by Zone, or fading in the roll."""

from collections.abc import Iterable
from typing import NamedTuple

from pygame import Rect

from triptych.stack import Board
from triptych.stack import events as ev
from triptych.stack.engine import Engine
from triptych.stack.grid import STRIDE, VISIBLE, WIDTH
from triptych.stack.parts.garbage import ComboWell
from triptych.stack.parts.master import Master
from triptych.ui.draw.canvas import Canvas
from triptych.ui.draw.theme import WHITE, clamp, mix
from triptych.ui.stack.blocks import row_of_blocks, stored_row
from triptych.ui.stack.field import ROWS_SHOWN, Field
from triptych.ui.stack.skins import Skin

_VANISHED = 0.6  # the share of the clear delay that rows take to go; then the stack comes down
_GREY_ROWS_A_TICK = 0.7
_FADE_TICKS, _FADE_STEPS = 24, 6


class _Clearing(NamedTuple):
    board: Board  # with the rows still in it
    rows: tuple[int, ...]
    ticks: int
    stored: bool  # they are a Zone's


def played_height(game: Engine) -> int:
    """Return the height of the stack, leaving out any walls that the mode has built."""
    walls = ComboWell.WALLS if game.part(ComboWell) else 0
    return Board(game.board.bits & ~walls).height


class StackPicture:
    """Draws the locked blocks, and animates their clears and their greying after a top-out."""

    def __init__(self) -> None:
        self._clearing: _Clearing | None = None
        self._age = self._ticks_over = 0

    @property
    def lift(self) -> float:
        """How many rows the top of the stack has yet to come down."""
        return len(self._clearing.rows) * (1 - self._fallen) if self._clearing else 0.0

    def update(self, game: Engine, events: Iterable[ev.Event]) -> None:
        self._age += 1
        self._ticks_over = self._ticks_over + 1 if game.over else 0
        for event in events:
            match event:
                case ev.Cleared(rows, board):
                    ticks = min(game.wait, game.speed.clear_ticks)
                    self._clearing, self._age = _Clearing(board, rows, ticks, False), 0
                case ev.ZoneEnded(lines, board):
                    rows, ticks = tuple(range(lines)), game.intermission * 3 // 4
                    self._clearing, self._age = _Clearing(board, rows, ticks, True), 0
                case ev.Edited():
                    self._clearing = None
        if self._clearing and (game.piece or self._age >= self._clearing.ticks):
            self._clearing = None

    def draw(self, canvas: Canvas, field: Field, game: Engine, skin: Skin, calm: bool) -> None:
        master = game.part(Master)
        shown = VISIBLE if game.part(ComboWell) else ROWS_SHOWN  # its walls have no top
        if master and master.roll_left is not None and not game.over:
            _draw_fading(canvas, field, game.board, master, skin)
        elif self._clearing:
            self._draw_clearing(canvas, field, self._clearing, skin, calm, shown)
        else:
            lost = game.outcome == "topped_out" and not master  # which shows what was hidden
            dead = self._ticks_over * _GREY_ROWS_A_TICK if lost else 0
            for y in range(game.floor):
                canvas.blit(stored_row(field.cell), field.corner(0, y))
            for y in range(game.floor, min(game.board.height, shown)):
                picture = row_of_blocks(game.board.row_letters(y), field.cell, skin, y < dead)
                canvas.blit(picture, field.corner(0, y))

    @property
    def _done(self) -> float:
        return self._age / self._clearing.ticks if self._clearing else 1.0

    @property
    def _fallen(self) -> float:
        return clamp((self._done - _VANISHED) / (0.95 - _VANISHED)) ** 2

    def _draw_clearing(
        self, canvas: Canvas, field: Field, clear: _Clearing, skin: Skin, calm: bool, shown: int
    ) -> None:
        retro, done = skin.style == "retro", self._done
        for y in range(min(clear.board.height, shown + len(clear.rows))):
            letters = clear.board.row_letters(y)
            if y not in clear.rows:
                place = y - (0 if retro else self._fallen * sum(row < y for row in clear.rows))
                if place < shown:
                    picture = row_of_blocks(letters, field.cell, skin, False)
                    canvas.blit(picture, field.corner(0, min(place, shown - 1)))
            elif retro:  # two columns at a time, from the middle out
                gone = int(done * (WIDTH / 2 + 1))
                left = "".join("." if abs(x - 4.5) < gone else k for x, k in enumerate(letters))
                canvas.blit(row_of_blocks(left, field.cell, skin, False), field.corner(0, y))
            elif clear.stored:
                canvas.blit(stored_row(field.cell), field.corner(0, y), 1 - done / _VANISHED)
            else:
                for x, kind in enumerate(letters):  # each pales and shrinks, the middle ones first
                    share = 1 - clamp(done / _VANISHED * 1.8 - abs(x - 4.5) / 4.5 * 0.8)
                    if (size := round(field.cell * share * 0.94)) > 0:
                        inset = (field.cell - size) // 2
                        box = Rect(field.corner(x, y), (size, size)).move(inset, inset)
                        canvas.fill_pixels(box, mix(skin.colour(kind), WHITE, 0 if calm else 0.7))


def _draw_fading(canvas: Canvas, field: Field, board: Board, master: Master, skin: Skin) -> None:
    by_opacity: dict[int, int] = {}
    for bits, until in master.fading:
        left = (master.roll_left or 0) - until
        step = min(-(-left * _FADE_STEPS // _FADE_TICKS), _FADE_STEPS)
        by_opacity[step] = by_opacity.get(step, 0) | bits
    for step, bits in by_opacity.items():
        part = Board(bits, board.paint)
        for y in range(min(part.height, ROWS_SHOWN)):
            if bits >> y * STRIDE & (1 << WIDTH) - 1:
                picture = row_of_blocks(part.row_letters(y), field.cell, skin, False)
                canvas.blit(picture, field.corner(0, y), step / _FADE_STEPS)
