"""What moves in the well besides the piece: trails, flashes, sparks and the well's own sway."""

import random
from dataclasses import dataclass

from pygame import Rect, Surface

from triptych.core.ticks import SECOND
from triptych.stack import Piece
from triptych.stack import events as ev
from triptych.stack.grid import KINDS, VISIBLE, WIDTH
from triptych.ui.draw import sprites
from triptych.ui.draw.canvas import Canvas
from triptych.ui.draw.compositor import OPAQUE
from triptych.ui.draw.theme import WHITE, Colour, mix
from triptych.ui.stack.blocks import white_block
from triptych.ui.stack.field import Field
from triptych.ui.stack.skins import Skin

_TRAIL_TICKS, _FLASH_TICKS, _SWEEP_TICKS = 8, 8, 14
_TRAIL_ROWS = 7
_MOST_SPARKS = 96
_SWEEP_REST = SECOND // 3  # no more than three flashes a second, however fast the player is


def streak(kind: str, cell: int, skin: Skin) -> Surface:
    """Make the picture of the trail that a hard drop leaves in one column."""
    return sprites.fade((cell, _TRAIL_ROWS * cell), mix(skin.colour(kind), WHITE, 0.3), 0, 130)


@dataclass(slots=True)
class _Spark:
    x: float  # in cells
    y: float
    dx: float
    dy: float
    colour: Colour
    size: float
    life: int


class Effects:
    """One well's trails, flashes, sparks and sway. With `sparing`, it makes fewer sparks."""

    def __init__(self, sparing: bool) -> None:
        self._sparing = sparing
        self._dice = random.Random(0)
        self._now = 0
        self._sparks: list[_Spark] = []
        self._trails: list[tuple[int, ev.HardDropped]] = []  # each with the tick that it began
        self._flashes: list[tuple[int, Piece]] = []
        self._sweep: tuple[int, tuple[int, ...]] = (-_SWEEP_REST, ())
        self.sway = [0.0, 0.0]  # in cells
        self._sway_speed = [0.0, 0.0]

    def show(self, event: ev.Event, skin: Skin) -> None:
        """Start the effects that answer an event."""
        match event:
            case ev.HardDropped(piece, rows) if rows:
                self._trails.append((self._now, event))
                self._sway_speed[1] += 0.075
                for x, y in piece.cells:
                    self._spray(x + 0.5, y + 1, skin.colour(piece.kind), 2, 0.07, lift=0.16)
            case ev.Locked(piece):
                self._flashes.append((self._now, piece))
            case ev.Blocked("left" | "right" as way):
                self._sway_speed[0] += -0.05 if way == "left" else 0.05
            case ev.Turned(piece, spin) if spin != "none":
                for x, y in piece.cells:
                    self._spray(x + 0.5, y + 0.5, WHITE, 3, 0.14)
            case ev.Cleared(rows, board):
                self._flashes.clear()  # their rows are about to move
                self._sway_speed[1] += 0.035 * len(rows)
                if self._now - self._sweep[0] >= _SWEEP_REST:
                    self._sweep = self._now, rows
                for x, y, letter in board.blocks():
                    if y in rows:
                        outward = (x - 4.5) * (0.03 + 0.012 * len(rows))
                        self._spray(x + 0.5, y + 0.5, skin.colour(letter), 2, 0.14, outward, 0.1)
            case ev.Rose(rows):
                self._flashes.clear()
                self._sway_speed[1] -= 0.05 * min(rows, 4)
            case ev.Wiped(board) | ev.ZoneEnded(_, board):
                self._flashes.clear()
                top = event.lines if isinstance(event, ev.ZoneEnded) else VISIBLE
                blocks = [block for block in board.blocks() if block[1] < top]
                for x, y, letter in blocks[:: len(blocks) // _MOST_SPARKS + 1]:
                    colour = skin.colour(letter) if isinstance(event, ev.Wiped) else WHITE
                    self._spray(x + 0.5, y + 0.5, colour, 1, 0.18, (x - 4.5) * 0.05, 0.15)
            case ev.Scored(award) if award.perfect:
                self._confetti(skin)
            case ev.Finished("won" | "ended"):
                self._confetti(skin)

    def update(self) -> None:
        now = self._now = self._now + 1
        most = _MOST_SPARKS // 3 if self._sparing else _MOST_SPARKS
        self._trails = [item for item in self._trails if now - item[0] < _TRAIL_TICKS]
        self._flashes = [item for item in self._flashes if now - item[0] < _FLASH_TICKS]
        for spark in self._sparks:
            spark.x += spark.dx
            spark.y += spark.dy
            spark.dx *= 0.96
            spark.dy = spark.dy * 0.97 - 0.009
            spark.life -= 1
        self._sparks = [spark for spark in self._sparks[-most:] if spark.life > 0]
        for axis in (0, 1):  # a damped spring
            self._sway_speed[axis] = self._sway_speed[axis] * 0.62 - self.sway[axis] * 0.16
            self.sway[axis] += self._sway_speed[axis]

    def draw_behind(self, canvas: Canvas, field: Field, skin: Skin) -> None:
        """Draw the hard drops' trails, which go behind the blocks."""
        for began, drop in self._trails:
            piece, left = drop.piece, 1 - (self._now - began) / _TRAIL_TICKS
            picture = streak(piece.kind, field.cell, skin)
            for x, top in dict(piece.cells).items():  # cells are sorted, so each column's highest
                rows = min(drop.rows, _TRAIL_ROWS, VISIBLE - 1 - top)
                part = Rect(0, (_TRAIL_ROWS - rows) * field.cell, field.cell, rows * field.cell)
                if rows > 0:
                    canvas.blit(picture, field.corner(x, top + rows), left * left, part)

    def draw_in_front(self, canvas: Canvas, field: Field) -> None:
        """Draw the flashes, the beams of cleared rows and the sparks."""
        white = white_block(field.cell)
        for began, piece in self._flashes:
            for x, y in piece.cells:
                canvas.blit(
                    white, field.corner(x, y), 0.6 * (1 - (self._now - began) / _FLASH_TICKS)
                )

        began, rows = self._sweep
        if (left := 1 - (self._now - began) / _SWEEP_TICKS) > 0:
            beam = sprites.solid(((WIDTH + 4) * field.cell, field.cell), WHITE)
            for y in rows:
                part = Rect(0, 0, (WIDTH + 3 * (1 - left)) * field.cell, field.cell * left**2 + 1)
                corner_x, corner_y = field.corner(WIDTH / 2, y - 0.5)
                canvas.blit(
                    beam, (corner_x - part.w // 2, corner_y - part.h // 2), left * 0.8, part
                )

        wall, floor, cell = field
        for spark in self._sparks:
            size = int(cell * spark.size * (1 if spark.life > 18 else spark.life / 18)) or 1
            x, y = int(wall + spark.x * cell - size / 2), int(floor - spark.y * cell - size / 2)
            canvas.strokes.append((spark.colour, x, y, (0, 0, size, size), OPAQUE))

    def _spray(
        self,
        x: float,
        y: float,
        colour: Colour,
        count: int,
        speed: float,
        drift: float = 0.0,
        lift: float = 0.0,
    ) -> None:
        roll, bright = self._dice.uniform, mix(colour, WHITE, 0.3)
        for _ in range(count):
            if self._sparing and self._dice.random() > 1 / 3:
                continue
            dx, dy = drift + roll(-speed, speed), lift + roll(-speed, speed)
            size = roll(0.6, 1.5) * (0.07 + speed)
            self._sparks.append(_Spark(x, y, dx, dy, bright, min(size, 0.3), int(roll(14, 34))))

    def _confetti(self, skin: Skin) -> None:
        """Start a fountain of confetti from the floor."""
        roll = self._dice.uniform
        for kind in KINDS * 6:
            x, rise = roll(0.5, WIDTH - 0.5), roll(0.3, 0.8)
            spark = _Spark(x, 0, roll(-0.06, 0.06), rise, skin.colour(kind), 0.3, int(roll(45, 75)))
            self._sparks.append(spark)
