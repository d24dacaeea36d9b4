"""The well: its light, the stack, the piece and its ghost."""

import math
from collections.abc import Iterable

from pygame import FRect, Rect, Surface

from triptych.stack import Piece
from triptych.stack import events as ev
from triptych.stack.engine import Engine
from triptych.stack.grid import KINDS, VISIBLE, WIDTH
from triptych.store import preferences
from triptych.store.settings import Settings
from triptych.ui.draw import sprites, theme
from triptych.ui.draw.canvas import Canvas
from triptych.ui.draw.fonts import Face
from triptych.ui.draw.theme import DANGER, GROUND, WHITE, Colour, approach, clamp, mix
from triptych.ui.stack.blocks import COLOURS, aura, block, ghost_block, row_of_blocks, white_block
from triptych.ui.stack.effects import Effects, streak
from triptych.ui.stack.field import ROWS_SHOWN, Field

DANGER_HEIGHT = 16
_LEVEL_LIGHTS = (
    theme.STACK,
    (0x5B, 0x8C, 0xFF),
    theme.DUEL,
    theme.GOOD,
    theme.GOLD,
    theme.SENTINEL,
)
_LIGHT: Colour = (0x4A, 0x92, 0xFF)
_DEEP: Colour = (7, 9, 18)
_VANISHED = 0.6  # the share of the clear delay that rows take to go; then the stack comes down
_GREY_ROWS_A_TICK = 0.7


def level_colour(game: Engine) -> Colour:
    return _LEVEL_LIGHTS[(game.level - 1) % len(_LEVEL_LIGHTS)]


class Well:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._effects = Effects()
        self._clearing: ev.Cleared | None = None
        self._danger = 0.0
        self._age = self._ticks_over = self._prepared_cell = 0

    def update(self, game: Engine, events: Iterable[ev.Event], *, calm: bool = False) -> None:
        self._age += 1
        self._ticks_over = self._ticks_over + 1 if game.over else 0
        self._effects.update()
        for event in events:
            if not (calm or self._settings[preferences.REDUCE_MOTION]):
                self._effects.show(event)
            if isinstance(event, ev.Cleared):
                self._clearing = event
        if not game.wait:
            self._clearing = None
        self._danger = approach(self._danger, float(game.board.height >= DANGER_HEIGHT), 0.15)

    def draw(self, canvas: Canvas, area: FRect, game: Engine, *, hidden: bool = False) -> None:
        draw_empty_well(canvas, area)
        self.draw_inside(canvas, area, game, hidden=hidden)

    def draw_inside(
        self, canvas: Canvas, area: FRect, game: Engine, *, hidden: bool = False, number: str = ""
    ) -> None:
        """All that changes. `number` is written faintly on the back wall."""
        still, cell = Field.fitted(canvas, area), area.w / WIDTH
        sway_x, sway_y = (0, 0) if hidden else self._effects.sway
        field = Field.fitted(canvas, area.move(sway_x * cell, sway_y * cell))
        if self._prepared_cell != field.cell:
            self._prepare(still)
        self._draw_frame(canvas, still, field, level_colour(game))
        if hidden:
            return
        y = area.y + cell * 5.5
        canvas.text(number, area.centerx, y, cell * 4, WHITE, Face.DISPLAY, "centre", alpha=0.1)
        self._effects.draw_behind(canvas, field)
        if self._clearing and game.wait:
            done = 1 - game.wait / (game.speed.clear_ticks + game.speed.entry_ticks)
            self._draw_clearing(canvas, field, self._clearing, done)
        else:
            dead = self._ticks_over * _GREY_ROWS_A_TICK if game.outcome == "topped_out" else 0
            for y in range(min(game.board.height, ROWS_SHOWN)):
                self._draw_row(canvas, field, game.board.row_letters(y), y, spent=y < dead)
        if game.piece:
            self._draw_piece(canvas, field, game, game.piece)
        self._effects.draw_in_front(canvas, field)

    def _prepare(self, field: Field) -> None:
        """Make the pictures now, and not in the frame of play that first needs each."""
        self._prepared_cell = field.cell
        _alarm(field.cell)
        for kind in KINDS:
            block(kind, field.cell, bool(self._settings[preferences.PATTERNS]), False)
            ghost_block(kind, field.cell)
            aura(kind, field.cell)
            streak(kind, field.cell)

    def _draw_frame(self, canvas: Canvas, still: Field, swayed: Field, light: Colour) -> None:
        box = still.box
        if self._danger:
            pulse = 1.0 if self._settings[preferences.REDUCE_MOTION] else math.sin(self._age / 10)
            canvas.blit(_alarm(still.cell), box.topleft, self._danger * round(0.8 + 0.2 * pulse, 1))
        edge, thick = mix(light, DANGER, self._danger), max(1, round(still.cell / 12))
        left, right = swayed.left - thick, swayed.left + box.w
        brim = Rect(box.left, box.top, box.w, thick if self._danger > 0.5 else 1)
        canvas.fill_pixels(brim, mix(edge, GROUND, 0.6 * (1 - self._danger)))
        for x in (left, right):
            canvas.fill_pixels(Rect(x, box.top, thick, box.h), edge)
        floor = Rect(
            left, box.bottom, box.w + 2 * thick, max(swayed.floor - still.floor, 0) + thick
        )
        canvas.fill_pixels(floor, edge)

    def _draw_row(
        self, canvas: Canvas, field: Field, letters: str, y: float, spent: bool = False
    ) -> None:
        marked = bool(self._settings[preferences.PATTERNS])
        canvas.blit(row_of_blocks(letters, field.cell, marked, spent), field.corner(0, y))

    def _draw_clearing(self, canvas: Canvas, field: Field, clear: ev.Cleared, done: float) -> None:
        fallen = clamp((done - _VANISHED) / (0.95 - _VANISHED)) ** 2
        paleness = 0.0 if self._settings[preferences.REDUCE_MOTION] else 0.7
        for y in range(min(clear.board.height, ROWS_SHOWN)):
            letters = clear.board.row_letters(y)
            if y not in clear.rows:
                self._draw_row(canvas, field, letters, y - fallen * sum(r < y for r in clear.rows))
                continue
            for x, kind in enumerate(letters):  # each pales and shrinks, the middle ones first
                left = 1 - clamp(done / _VANISHED * 1.8 - abs(x - 4.5) / 4.5 * 0.8)
                if (size := round(field.cell * left * 0.94)) > 0:
                    inset = (field.cell - size) // 2
                    box = Rect(field.corner(x, y), (size, size)).move(inset, inset)
                    canvas.fill_pixels(box, mix(COLOURS[kind], WHITE, paleness))

    def _draw_piece(self, canvas: Canvas, field: Field, game: Engine, piece: Piece) -> None:
        cell = field.cell
        if self._settings[preferences.GHOST]:
            for x, y in game.board.dropped(piece).cells:
                canvas.blit(ghost_block(piece.kind, cell), field.corner(x, y))
        corners = [field.corner(x, y) for x, y in piece.cells]
        for x, y in corners:
            canvas.blit(aura(piece.kind, cell), (x - cell // 2, y - cell // 2), 0.4)
        picture = block(piece.kind, cell, bool(self._settings[preferences.PATTERNS]), False)
        paleness = 0.5 * game.lock_ticks / (game.speed.lock_ticks or 1)  # as the lock comes nearer
        for corner in corners:
            canvas.blit(picture, corner)
            canvas.blit(white_block(cell), corner, paleness)


def draw_empty_well(canvas: Canvas, area: FRect) -> None:
    field = Field.fitted(canvas, area)
    canvas.glow(field.area(canvas), _LIGHT, area.w / 7, 0.6)
    canvas.blit(_back_wall(field.cell), field.box.topleft)


def _alarm(cell: int) -> Surface:
    return sprites.fade((WIDTH * cell, 5 * cell), DANGER, 150, 0)


@sprites.sprite
def _back_wall(cell: int) -> Surface:
    width, height = WIDTH * cell, VISIBLE * cell
    wall = Surface((width, height)).convert()
    wall.fill(_DEEP)
    wall.blit(sprites.fade((width, height), _LIGHT, 4, 36))
    lines = sprites.clear_surface((width, height))
    for x in range(cell, width, cell):
        lines.fill((150, 170, 255, 20), (x, 0, 1, height))
    for y in range(cell, height, cell):
        lines.fill((150, 170, 255, 20), (0, y, width, 1))
    wall.blit(lines)
    return wall
