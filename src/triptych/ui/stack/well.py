"""The well: its light, the stack, the piece and its ghost."""

import math
from collections.abc import Iterable

from pygame import FRect, Rect, Surface

from triptych.stack import Board, Piece
from triptych.stack import events as ev
from triptych.stack.engine import Engine
from triptych.stack.grid import VISIBLE, WIDTH
from triptych.store import preferences
from triptych.store.settings import Settings
from triptych.ui.draw import sprites, theme
from triptych.ui.draw.canvas import Canvas
from triptych.ui.draw.fonts import Face
from triptych.ui.draw.theme import DANGER, GROUND, WHITE, Colour, approach, clamp, mix
from triptych.ui.stack.blocks import COLOURS, block, ghost_block, plain_block
from triptych.ui.stack.effects import Effects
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
_DEEP: Colour = (7, 9, 18)
_VANISHED = 0.6  # the share of the clear delay that rows take to go; then the stack comes down
_GREY_ROWS_A_TICK = 0.7


class Well:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._effects = Effects()
        self._clearing: ev.Cleared | None = None
        self._danger = 0.0
        self._age = self._ticks_over = 0
        self._listed: tuple[Board, list[tuple[int, int, str]]] = Board(), []

    def update(self, game: Engine, events: Iterable[ev.Event]) -> None:
        self._age += 1
        self._ticks_over = self._ticks_over + 1 if game.over else 0
        self._effects.update()
        for event in events:
            if not self._settings[preferences.REDUCE_MOTION]:
                self._effects.show(event)
            if isinstance(event, ev.Cleared):
                self._clearing = event
        if not game.wait:
            self._clearing = None
        self._danger = approach(self._danger, float(game.board.height >= DANGER_HEIGHT), 0.15)

    @staticmethod
    def light(game: Engine) -> Colour:
        return _LEVEL_LIGHTS[(game.level - 1) % len(_LEVEL_LIGHTS)]

    def draw(
        self, canvas: Canvas, area: FRect, game: Engine, *, hidden: bool = False, number: str = ""
    ) -> None:
        """`number` is written faintly on the back wall."""
        sway_x, sway_y = (0, 0) if hidden else self._effects.sway
        cell = area.w / WIDTH
        field = Field.fitted(canvas, area.move(sway_x * cell, sway_y * cell))
        self._draw_walls(canvas, field, self.light(game))
        if hidden:
            return
        inside = field.area(canvas)
        y = inside.y + cell * 5.5
        canvas.text(number, inside.centerx, y, cell * 4, WHITE, Face.DISPLAY, "centre", alpha=0.1)
        self._effects.draw_behind(canvas, field)
        if self._clearing and game.wait:
            self._draw_clearing(
                canvas, field, self._clearing, 1 - game.wait / game.speed.clear_ticks
            )
        else:
            dead = self._ticks_over * _GREY_ROWS_A_TICK if game.outcome == "topped_out" else 0
            self._draw_blocks(canvas, field, self._blocks(game.board), dead)
        if game.piece:
            self._draw_piece(canvas, field, game, game.piece)
        self._effects.draw_in_front(canvas, field)

    def _draw_walls(self, canvas: Canvas, field: Field, light: Colour) -> None:
        box, inside = field.box, field.area(canvas)
        pulse = 1.0 if self._settings[preferences.REDUCE_MOTION] else math.sin(self._age / 10)
        alarm = self._danger * (0.8 + 0.2 * pulse)
        spread = inside.w / 8
        canvas.glow(inside, light, spread, 0.5 * (1 - self._danger))
        canvas.glow(inside, DANGER, spread, 0.75 * alarm)
        canvas.surface.blit(_back_wall(field.cell, light), box)
        if alarm:
            canvas.blit(sprites.fade((box.w, field.cell * 6), DANGER, 110, 0), box.topleft, alarm)
        edge, thick = mix(light, DANGER, self._danger), max(1, round(field.cell / 12))
        canvas.fill_pixels(Rect(box.left - thick, box.top, thick, box.h + thick), edge)
        canvas.fill_pixels(Rect(box.right, box.top, thick, box.h + thick), edge)
        canvas.fill_pixels(Rect(box.left, box.bottom, box.w, thick), edge)
        canvas.fill_pixels(Rect(box.left, box.top, box.w, 1), mix(edge, GROUND, 0.6 - alarm / 2))

    def _blocks(self, board: Board) -> list[tuple[int, int, str]]:
        if self._listed[0] is not board:
            self._listed = board, [cell for cell in board.blocks() if cell[1] < ROWS_SHOWN]
        return self._listed[1]

    def _draw_blocks(
        self,
        canvas: Canvas,
        field: Field,
        blocks: Iterable[tuple[int, float, str]],
        dead: float = 0,
    ) -> None:
        """The lowest `dead` rows are grey."""
        marked = bool(self._settings[preferences.PATTERNS])
        live = {kind: block(kind, field.cell, marked) for kind in COLOURS}
        canvas.surface.fblits([
            (block(kind, field.cell, marked, True) if y < dead else live[kind], field.corner(x, y))
            for x, y, kind in blocks
        ])  # fmt: skip

    def _draw_clearing(self, canvas: Canvas, field: Field, clear: ev.Cleared, done: float) -> None:
        fallen = clamp((done - _VANISHED) / (0.95 - _VANISHED)) ** 2
        staying = []
        for x, y, kind in self._blocks(clear.board):
            if y not in clear.rows:
                staying.append((x, y - fallen * sum(row < y for row in clear.rows), kind))
                continue
            # Each block pales and shrinks, those in the middle first.
            left = 1 - clamp(done / _VANISHED * 1.8 - abs(x - 4.5) / 4.5 * 0.8)
            if (size := round(field.cell * left * 0.96)) > 0:
                paleness = 0.0 if self._settings[preferences.REDUCE_MOTION] else 0.7
                corner_x, corner_y = field.corner(x, y)
                inset = (field.cell - size) // 2
                picture = plain_block(mix(COLOURS[kind], WHITE, paleness), size)
                canvas.blit(picture, (corner_x + inset, corner_y + inset))
        self._draw_blocks(canvas, field, staying)

    def _draw_piece(self, canvas: Canvas, field: Field, game: Engine, piece: Piece) -> None:
        cell, surface = field.cell, canvas.surface
        if self._settings[preferences.GHOST]:
            ghost = ghost_block(piece.kind, cell)
            surface.fblits([(ghost, field.corner(*at)) for at in game.board.dropped(piece).cells])
        corners = [field.corner(x, y) for x, y in piece.cells]
        aura = sprites.halo((cell * 2, cell * 2), cell // 2 or 1, COLOURS[piece.kind])
        for x, y in corners:
            canvas.blit(aura, (x - cell // 2, y - cell // 2), 0.4)
        picture = block(piece.kind, cell, bool(self._settings[preferences.PATTERNS]))
        surface.fblits([(picture, corner) for corner in corners])
        for corner in corners:  # it pales as the lock comes nearer
            canvas.blit(
                plain_block(WHITE, cell), corner, 0.5 * game.lock_ticks / game.speed.lock_ticks
            )


@sprites.sprite
def _back_wall(cell: int, light: Colour) -> Surface:
    width, height = WIDTH * cell, VISIBLE * cell
    wall = Surface((width, height)).convert()
    wall.fill(_DEEP)
    wall.blit(sprites.fade((width, height), light, 3, 30))
    lines = sprites.clear_surface((width, height))
    for x in range(cell, width, cell):
        lines.fill((150, 170, 255, 20), (x, 0, 1, height))
    for y in range(cell, height, cell):
        lines.fill((150, 170, 255, 20), (0, y, width, 1))
    wall.blit(lines)
    return wall
