"""Classic's picture, in the pixels of an 8-bit console."""

import math
import random
from collections.abc import Sequence

import pygame
from pygame import FRect, Surface

from triptych.core.ticks import clock_text
from triptych.runs import figures
from triptych.stack import MODES, Game
from triptych.stack import events as ev
from triptych.stack.grid import KINDS
from triptych.stack.parts.census import Census
from triptych.stack.piece import SHAPES
from triptych.store.settings import Settings
from triptych.ui.audio.player import Audio
from triptych.ui.draw.canvas import Canvas
from triptych.ui.draw.pixels import draw_pixel_text
from triptych.ui.draw.sprites import Size, sprite
from triptych.ui.draw.theme import BLACK, WHITE, Colour, mix
from triptych.ui.scene import outcome_colour
from triptych.ui.stack.blocks import draw_piece
from triptych.ui.stack.scene import WELL, StackScene
from triptych.ui.stack.skins import skin_of
from triptych.ui.stack.sounds import BEAT, play_retro_sounds
from triptych.ui.stack.well import Well

_TITLE = FRect(216, 56, 240, 120)
_CENSUS = FRect(216, 208, 240, 448)
_SCORE = FRect(824, 56, 240, 168)
_NEXT = FRect(824, 256, 240, 152)
_LINES = FRect(824, 440, 240, 216)
_FRAME: Colour = (0x9C, 0xE8, 0xF4)
_LABEL: Colour = (0xA8, 0xB0, 0xC8)
_COUNT: Colour = (0xF8, 0x60, 0x38)
_STONE: Colour = (0x3C, 0x42, 0x5C)
_LONG_DROUGHT = 13


class RetroStage(StackScene):
    """Draws a game of Classic with its counts of pieces, and plays its 8-bit sounds."""

    music = "classic"

    def __init__(self, settings: Settings, game: Game) -> None:
        super().__init__(settings)
        self.game = game
        self._well = Well(settings)
        self._census = game.part(Census) or Census()

    def update(self, events: Sequence[ev.Event], *, calm: bool = False) -> None:
        self._well.update(self.game, events, calm=True)  # the console had no sparks

    def play_sounds(self, audio: Audio, events: Sequence[ev.Event]) -> None:
        play_retro_sounds(audio, self.game, events)

    def scenery_key(self) -> object:
        return "retro", self.game.setup.options

    def draw_scenery(self, canvas: Canvas) -> None:
        canvas.blit(_masonry(canvas.surface.size, canvas.length(4)), (0, 0))
        for box in (_TITLE, _CENSUS, WELL, _SCORE, _NEXT, _LINES):
            _draw_box(canvas, box)
        mode, x, room = MODES[self.game.setup.mode], _TITLE.centerx, _TITLE.w - 24
        draw_pixel_text(canvas, mode.name, x, _TITLE.y + 32, 4, WHITE, "centre")
        for row, line in enumerate((mode.describe(self.game.setup.options), self.note)):
            draw_pixel_text(canvas, line, x, _TITLE.y + 72 + row * 26, 2, _LABEL, "centre", room)
        for text, left, y in (
            ("Pieces dealt", _CENSUS.x, _CENSUS.y + 24),
            ("Drought", _CENSUS.x, _CENSUS.bottom - 64),
            ("Quad rate", _CENSUS.x, _CENSUS.bottom - 28),
            ("Score", _SCORE.x, _SCORE.y + 24),
            (self.aside_for(self.game).label, _SCORE.x, _SCORE.y + 104),
            ("Next", _NEXT.x, _NEXT.y + 24),
            ("Lines", _LINES.x, _LINES.y + 24),
            ("Level", _LINES.x, _LINES.y + 104),
            ("Time", _LINES.x, _LINES.bottom - 28),
        ):
            draw_pixel_text(canvas, text, left + 16, y, 2, _LABEL)

    def draw(self, canvas: Canvas, *, hidden: bool = False) -> None:
        game, skin, goal = self.game, skin_of(self.settings, self.game), self.game.rules.goal
        aside = self.aside_for(game)
        lines = f"{game.lines:03}" + (f"/{goal.target}" if goal else "")
        for text, box, down, dot, colour in (
            (f"{game.score:06}", _SCORE, 60, 4, WHITE),
            (aside.value, _SCORE, 136, 3, aside.colour),
            (lines, _LINES, 60, 4, WHITE),
            (f"{game.level:02}", _LINES, 140, 4, WHITE),
        ):
            draw_pixel_text(canvas, text, box.x + 16, box.y + down, dot, colour, room=box.w - 32)
        time = clock_text(game.ticks, precise=False)
        draw_pixel_text(canvas, time, _LINES.right - 16, _LINES.bottom - 28, 2, WHITE, "right")
        self._draw_census(canvas)
        if not hidden:
            draw_piece(canvas, game.queue[0], _NEXT.centerx, _NEXT.y + 88, 30, skin)
            self._well.draw_contents(canvas, WELL, game)

    def draw_outcome(self, canvas: Canvas, age: int) -> None:
        text = figures.outcome_text(MODES[self.game.setup.mode], self.game.result())
        _draw_sign(canvas, text, WELL.w - 48, 4, outcome_colour(self.game.outcome))

    def draw_count(self, canvas: Canvas, ticks_left: int) -> None:
        _draw_sign(canvas, str(math.ceil(ticks_left / BEAT)), 88, 7, WHITE)

    def _draw_census(self, canvas: Canvas) -> None:
        game, census, right = self.game, self._census, _CENSUS.right - 16
        skin = skin_of(self.settings, game)
        for row, (kind, count) in enumerate(zip(KINDS, census.dealt, strict=True)):
            y = _CENSUS.y + 68 + row * 44
            draw_piece(canvas, kind, _CENSUS.x + 56, y, 16, skin)
            draw_pixel_text(canvas, f"{count:03}", right, y, 3, _COUNT, "right")
        ink = _COUNT if census.drought >= _LONG_DROUGHT else WHITE
        draw_pixel_text(canvas, str(census.drought), right, _CENSUS.bottom - 64, 3, ink, "right")
        rate = figures.percent_text(census.quad_percent(game))
        draw_pixel_text(canvas, rate, right, _CENSUS.bottom - 28, 3, WHITE, "right")


def _draw_box(canvas: Canvas, box: FRect) -> None:
    for grow, colour in ((12, BLACK), (8, _FRAME), (4, BLACK)):
        canvas.fill(box.inflate(2 * grow, 2 * grow - 8), colour)  # two bars, for notched corners
        canvas.fill(box.inflate(2 * grow - 8, 2 * grow), colour)


def _draw_sign(canvas: Canvas, text: str, width: float, dot: int, colour: Colour) -> None:
    box = FRect(WELL.centerx - width / 2, WELL.y + 200, width, 80)
    _draw_box(canvas, box)
    draw_pixel_text(canvas, text, *box.center, dot, colour, "centre", width - 16)


@sprite
def _masonry(size: Size, dot: int) -> Surface:
    """Make the backdrop: a wall of interlocking pieces, each with a lit and a shaded edge."""
    dice, cell = random.Random(8), 8
    columns, rows = (side // (cell * dot) + 1 for side in size)
    owner: dict[tuple[int, int], tuple[int, int]] = {}
    shapes = [shape.offsets for turns in SHAPES.values() for shape in turns]
    for spot in ((x, y) for x in range(columns) for y in range(rows)):
        for offsets in dice.sample(shapes, len(shapes)) if spot not in owner else ():
            cells = [(spot[0] + x - offsets[0][0], spot[1] + y - offsets[0][1]) for x, y in offsets]
            if not any(other in owner for other in cells):
                owner.update(dict.fromkeys(cells, spot))
                break
        owner.setdefault(spot, spot)
    wall = Surface((columns * cell, rows * cell)).convert()
    for (x, y), piece in owner.items():
        stone = mix(_STONE, BLACK, sum(piece) % 3 * 0.12)
        wall.fill(stone, (x * cell, y * cell, cell, cell))
        for beside, edge, ink in (
            ((x - 1, y), (0, 0, 1, cell), mix(stone, _FRAME, 0.25)),
            ((x, y - 1), (0, 0, cell, 1), mix(stone, _FRAME, 0.25)),
            ((x + 1, y), (cell - 1, 0, 1, cell), BLACK),
            ((x, y + 1), (0, cell - 1, cell, 1), BLACK),
        ):
            if owner.get(beside) != piece and min(x, y) >= 0:
                wall.fill(ink, pygame.Rect(edge).move(x * cell, y * cell))
    return pygame.transform.scale_by(wall, dot)
