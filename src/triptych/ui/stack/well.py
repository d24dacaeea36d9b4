"""The well: its light, the stack, the piece and its ghost."""

import math
from collections.abc import Sequence

from pygame import FRect, Rect, Surface

from triptych.stack import Piece
from triptych.stack import events as ev
from triptych.stack.engine import Engine
from triptych.stack.grid import GARBAGE, KINDS, VISIBLE, WIDTH
from triptych.stack.parts.sections import Sections
from triptych.stack.parts.trainer import Trainer
from triptych.stack.tuning.arcade import SECTION
from triptych.store import preferences
from triptych.store.settings import Settings
from triptych.ui.draw import sprites, theme
from triptych.ui.draw.canvas import Canvas
from triptych.ui.draw.fonts import Face
from triptych.ui.draw.theme import DANGER, GROUND, WHITE, Colour, approach, mix
from triptych.ui.stack.blocks import aura, block, ghost_block, white_block
from triptych.ui.stack.effects import Effects, streak
from triptych.ui.stack.field import Field
from triptych.ui.stack.skins import Skin, in_zone, skin_of
from triptych.ui.stack.stack_picture import StackPicture, played_height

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


def level_colour(game: Engine) -> Colour:
    """Return the colour of the well's frame, which changes with the level or section."""
    if in_zone(game):
        return WHITE
    step = game.level // SECTION if game.part(Sections) else max(game.level - 1, 0)
    return _LEVEL_LIGHTS[step % len(_LEVEL_LIGHTS)]


def in_danger(game: Engine) -> bool:
    """Whether the stack is high enough for the warning, which Zone silences."""
    return played_height(game) >= DANGER_HEIGHT and not in_zone(game)


class Well:
    """Draws one game's playfield, and keeps the animations that follow its events."""

    def __init__(
        self, settings: Settings, light: Colour | None = None, paired: bool = False
    ) -> None:
        """Make a well whose frame has the colour `light`, or else that of the level.

        A `paired` well is one of two on the screen. To save time it does not sway, and has fewer
        sparks.
        """
        self._settings, self._light, self._sways = settings, light, not paired
        self._effects = Effects(sparing=paired)
        self._stack = StackPicture()
        self._danger = 0.0
        self._age = self._prepared_cell = 0

    def update(self, game: Engine, events: Sequence[ev.Event], *, calm: bool = False) -> None:
        self._age += 1
        self._effects.update()
        self._stack.update(game, events)
        if events and not (calm or self._calm):
            skin = skin_of(self._settings, game).vivid
            for event in events:
                self._effects.show(event, skin)
        self._danger = approach(self._danger, float(in_danger(game)), 0.15)

    def draw(self, canvas: Canvas, area: FRect, game: Engine, *, hidden: bool = False) -> None:
        draw_empty_well(canvas, area)
        self.draw_inside(canvas, area, game, hidden=hidden)

    def draw_inside(
        self, canvas: Canvas, area: FRect, game: Engine, *, hidden: bool = False, number: str = ""
    ) -> None:
        """Draw all but the empty well. `number` is written faintly on the back wall."""
        cell = area.w / WIDTH
        sway_x, sway_y = self._effects.sway if self._sways and not hidden else (0, 0)
        swayed = area.move(sway_x * cell, sway_y * cell)
        still, light = Field.fitted(canvas, area), self._light or level_colour(game)
        self._draw_frame(canvas, still, Field.fitted(canvas, swayed), light)
        if hidden:
            return
        x, y = area.centerx, area.y + cell * 5.5
        canvas.text(number, x, y, cell * 4, WHITE, Face.DISPLAY, "centre", alpha=0.1)
        self.draw_contents(canvas, swayed, game)
        if game.floor:
            y, size = swayed.bottom - game.floor * cell / 2, cell * min(game.floor, 4) * 0.9
            canvas.text(str(game.floor), x, y, size, GROUND, Face.DISPLAY, "centre")

    def draw_contents(self, canvas: Canvas, area: FRect, game: Engine) -> None:
        """Draw the stack, the piece and the effects, with no frame or back wall."""
        field, skin = Field.fitted(canvas, area), skin_of(self._settings, game)
        if self._prepared_cell != field.cell:
            self._prepare(field, skin.vivid)
        self._effects.draw_behind(canvas, field, skin.vivid)
        self._stack.draw(canvas, field, game, skin, self._calm)
        if (trainer := game.part(Trainer)) and trainer.lesson:
            for x, y in trainer.lesson.piece.cells:
                corner, side = canvas.to_grid(field.corner(x, y)), field.cell / canvas.scale
                canvas.outline(FRect(corner, (side, side)).inflate(-4, -4), WHITE, 4, 2)
        if piece := game.piece or game.parked:
            self._draw_piece(canvas, field, game, piece, skin.vivid)
        self._effects.draw_in_front(canvas, field)

    @property
    def _calm(self) -> bool:
        return bool(self._settings[preferences.REDUCE_MOTION])

    def _prepare(self, field: Field, skin: Skin) -> None:
        """Make the pictures now, and not in the frame of play that first needs each."""
        self._prepared_cell = field.cell
        _alarm(field.cell)
        block(GARBAGE, field.cell, skin, False)
        for kind in KINDS:
            block(kind, field.cell, skin, False)
            for make in (ghost_block, aura, streak):
                make(kind, field.cell, skin)

    def _draw_frame(self, canvas: Canvas, still: Field, swayed: Field, light: Colour) -> None:
        box = still.box
        if self._danger:
            pulse = 1.0 if self._calm else math.sin(self._age / 10)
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

    def _draw_piece(
        self, canvas: Canvas, field: Field, game: Engine, piece: Piece, skin: Skin
    ) -> None:
        cell = field.cell
        if self._settings[preferences.GHOST] and (ghost := game.ghost):
            for x, y in ghost.cells:
                canvas.blit(ghost_block(piece.kind, cell, skin), field.corner(x, y))
        corners = [field.corner(x, y + self._stack.lift) for x, y in piece.cells]
        for x, y in corners if skin.style != "retro" else ():
            canvas.blit(aura(piece.kind, cell, skin), (x - cell // 2, y - cell // 2), 0.4)
        picture, lock_ticks = block(piece.kind, cell, skin, False), game.speed.lock_ticks
        paleness = 0.5 * game.lock_ticks / lock_ticks if lock_ticks else 0  # as the lock nears
        for corner in corners:
            canvas.blit(picture, corner)
            canvas.blit(white_block(cell), corner, paleness)


def draw_empty_well(canvas: Canvas, area: FRect) -> None:
    """Draw a well's glow and back wall, which never change."""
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
