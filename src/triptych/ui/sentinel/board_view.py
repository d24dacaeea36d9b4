"""The stones: how they slide, burst, fall and bounce."""

import math
from collections.abc import Iterable, Iterator, Mapping

from pygame import FRect, Surface

from triptych.sentinel import Fight
from triptych.sentinel import events as ev
from triptych.sentinel.board import BONUSES, COLOUR_OF, SIZE, STONE_OF, STONES, adjacent, cells_in
from triptych.sentinel.colours import Colour
from triptych.ui.draw.canvas import Canvas, Point
from triptych.ui.draw.compositor import OPAQUE
from triptych.ui.draw.sprites import from_shapes, sprite
from triptych.ui.draw.theme import (
    GOLD,
    GROUND,
    SENTINEL,
    WHITE,
    clamp,
    ease_out,
    hex_of,
)
from triptych.ui.sentinel.art.icons import effect_icon
from triptych.ui.sentinel.art.palette import TINTS, tint
from triptych.ui.sentinel.art.pieces import flash, orb, stone
from triptych.ui.sentinel.layout import centre_of
from triptych.ui.sentinel.marks import mission_mark
from triptych.ui.sentinel.sparks import Sparks

_POP_TICKS, _SPRING_TICKS, _GLINT_TICKS = 8, 12, 14
_FALL_FROM, _FALL_TICKS, _BOUNCE_TICKS = 3, 10, 7
_DEAL_TICKS = 30
_TILE_INKS = ("#1B2142", "#141930")
_STONE, _LIFTED = 0.94, 1.12  # of a cell

Offsets = Mapping[int, Point]  # in cells


class BoardView:
    """Draws a fight's board, and animates its stones from the fight's events."""

    def __init__(self, fight: Fight, area: FRect, *, dealing: bool = False) -> None:
        self._fight, self.area = fight, area
        self._cell = area.w / SIZE
        self._glow_size = round(self._cell * 2)
        self.sparks = Sparks()
        self._now = 0
        self._dealt_at = 0 if dealing else -_DEAL_TICKS * 2
        self._swap: tuple[int, tuple[int, ...], bool] = (-_SPRING_TICKS, (), False)  # True: refused
        self._fall: tuple[int, tuple[int, ...]] = (0, ())
        self._pops: list[tuple[int, int, str]] = []  # when, where and what
        self._glints: tuple[int, tuple[int, ...]] = (-_GLINT_TICKS, ())

    @property
    def landing(self) -> bool:
        """Whether falling stones come to rest on this tick."""
        began, rows = self._fall
        return any(rows) and self._now - began == _FALL_FROM + _FALL_TICKS

    def update(self, events: Iterable[ev.Event], calm: bool) -> None:
        now = self._now = self._now + 1
        self.sparks.calm = calm
        self.sparks.update()
        self._pops = [pop for pop in self._pops if now - pop[0] < _POP_TICKS]
        for event in events:
            match event:
                case ev.Swapped(first, second):
                    self._swap = now, (first, second), False
                case ev.Refused((first, second)) if adjacent(first, second):
                    self._swap = now, (first, second), True
                case ev.Matched(colour, cells, chain):
                    self._pop(cells, STONE_OF[colour], 5)
                    self.sparks.puff(self._middle(cells), TINTS[colour], self._glow_size, 9)
                    if chain > 1:
                        self.sparks.say(
                            self._middle(cells), f"×{chain}", GOLD, round(self._cell / 2)
                        )
                case ev.Blasted(colour, cells):
                    self._pop(cells, STONE_OF[colour], 2)
                case ev.Removed(cell, piece):
                    self._pop((cell,), piece, 8)
                case ev.Detonated(cell, reach):
                    at = centre_of(cell, self.area)
                    self.sparks.puff(at, SENTINEL, self._blast_size(reach), 12)
                    self.sparks.burst(at, GOLD, 8, self._cell * 0.12 * reach, self._cell / 7)
                case ev.Fell(_, rows):
                    self._fall = now, rows
                case ev.Converted(_, cells):
                    self._glints = now, cells
                case ev.Shuffled():
                    self._dealt_at = now
                    self.sparks.say(
                        self.area.center, "No moves: shuffling", WHITE, round(self._cell / 2)
                    )

    def draw_scenery(self, canvas: Canvas) -> None:
        box = canvas.rect(self.area)
        canvas.pill(self.area.inflate(12, 12), GROUND, 12)
        canvas.blit(_tiles(box.w), box.topleft)
        for _ in self.pictures(canvas):  # now, and not in the frame that first needs each
            pass

    def pictures(self, canvas: Canvas) -> Iterator[object]:
        """Make the board's pictures ahead of time, yielding after every few."""
        size, lifted = (canvas.length(self._cell * share) for share in (_STONE, _LIFTED))
        yield _tiles(canvas.rect(self.area).w)
        for letter in STONES + BONUSES:
            yield stone(letter, lifted), stone(letter, size), flash(letter, size)
        yield [orb(ink, canvas.length(self._glow_size)) for ink in TINTS.values()]
        yield [orb(SENTINEL, canvas.length(self._blast_size(reach))) for reach in (1, 2)]

    def draw(self, canvas: Canvas, held: int | None = None, nudges: Offsets | None = None) -> None:
        """Draw the stones. `held` is lifted, and `nudges` move stones from where they rest."""
        fight, cell_size, now = self._fight, self._cell, self._now
        size = canvas.length(cell_size * _STONE)
        for began, cell, letter in self._pops:
            left, picture = 1 - (now - began) / _POP_TICKS, stone if self.sparks.calm else flash
            canvas.centred(picture(letter, size), *centre_of(cell, self.area), left * left)
        offsets = {**self._falling(), **self._sliding(), **(nudges or {})}
        mission = fight.mission_wanted
        marked = mission.colour if mission and mission.deed == "matches" else None
        key = self.area, fight.board.cells, offsets, held, marked
        canvas.kept("stones", key, lambda: self._draw_stones(canvas, offsets, held, marked))
        self._draw_glints(canvas, size)
        self._draw_lock(canvas)
        if held is not None:
            at, (dx, dy) = centre_of(held, self.area), offsets.get(held, (0, 0))
            lifted = stone(fight.board.cells[held], canvas.length(cell_size * _LIFTED))
            canvas.centred(lifted, at[0] + dx * cell_size, at[1] + dy * cell_size)
        self.sparks.draw(canvas)

    def _draw_stones(
        self, canvas: Canvas, offsets: Offsets, held: int | None, marked: Colour | None
    ) -> None:
        size, step = canvas.length(self._cell * _STONE), self._cell * canvas.scale
        pictures = {letter: stone(letter, size) for letter in STONES + BONUSES}
        left, top = (side - size // 2 for side in canvas.point(*centre_of(0, self.area)))
        brim, mark = canvas.point(*self.area.topleft)[1], mission_mark(size // 3)
        for cell, letter in enumerate(self._fight.board.cells):
            dx, dy = offsets.get(cell, (0, 0))
            x, y = left + round((cell % SIZE + dx) * step), top + round((cell // SIZE + dy) * step)
            if cell != held and (cut := max(brim - y, 0)) < size:
                canvas.strokes.append(
                    (pictures[letter], x, y + cut, (0, cut, size, size - cut), OPAQUE)
                )
                if marked and letter == STONE_OF[marked] and not cut:
                    canvas.blit(mark, (x + size - mark.width, y))

    def _pop(self, cells: Iterable[int], letter: str, shards: int) -> None:
        for cell in cells:
            self._pops.append((self._now, cell, letter))
            colour = tint(COLOUR_OF.get(letter))
            self.sparks.burst(
                centre_of(cell, self.area), colour, shards, self._cell / 10, self._cell / 6
            )

    def _blast_size(self, reach: int) -> int:
        return round(self._cell * (2 + reach))

    def _middle(self, cells: tuple[int, ...]) -> Point:
        return centre_of(cells[len(cells) // 2], self.area)

    def _sliding(self) -> Offsets:
        began, cells, refused = self._swap
        done = (self._now - began + 1) / (
            _SPRING_TICKS if refused else self._fight.tuning.board.swap_ticks
        )
        if done >= 1 or not cells:
            return {}
        away = 0.4 * math.sin(done * math.pi) if refused else (1 - done) ** 2
        return toward_each_other(cells[0], cells[1], away)

    def _falling(self) -> Offsets:
        if (age := self._now - self._dealt_at) < _DEAL_TICKS:  # a column at a time
            drops = [SIZE * (1 - clamp((age - column * 1.5) / 18) ** 2) for column in range(SIZE)]
            return {cell: (0, -drops[cell % SIZE]) for cell in range(SIZE * SIZE)}
        began, rows = self._fall
        age = self._now - began - _FALL_FROM
        if age >= _FALL_TICKS + _BOUNCE_TICKS:
            return {}
        if age >= _FALL_TICKS:
            hop = (
                0
                if self.sparks.calm
                else 0.09 * math.sin((age - _FALL_TICKS) / _BOUNCE_TICKS * math.pi)
            )
            return {cell: (0, -hop) for cell, fell in enumerate(rows) if fell}
        left = 1 - clamp(age / _FALL_TICKS) ** 2
        return {cell: (0, -fell * left) for cell, fell in enumerate(rows) if fell}

    def _draw_glints(self, canvas: Canvas, size: int) -> None:
        began, cells = self._glints
        if (left := 1 - ease_out((self._now - began) / _GLINT_TICKS)) and not self.sparks.calm:
            for cell in cells:
                canvas.centred(
                    flash(self._fight.board.cells[cell], size), *centre_of(cell, self.area), left
                )

    def _draw_lock(self, canvas: Canvas) -> None:
        if cells := list(cells_in(self._fight.puzzle.locked)):
            x, y = self._middle(tuple(cells))
            canvas.centred(_cage(canvas.length(3 * self._cell)), x, y)
            corner = self._cell * 1.4
            canvas.centred(
                effect_icon("yellow", canvas.length(self._cell / 2)), x + corner, y - corner
            )


def toward_each_other(first: int, second: int, share: float) -> dict[int, Point]:
    """Return the nudges that move two cells' stones `share` of the way to each other."""
    dx, dy = (second % SIZE - first % SIZE) * share, (second // SIZE - first // SIZE) * share
    return {first: (dx, dy), second: (-dx, -dy)}


@sprite
def _tiles(size: int) -> Surface:
    step, gap = size / SIZE, size / 260
    tiles = (
        f'<rect x="{column * step + gap}" y="{row * step + gap}" width="{step - 2 * gap}" '
        f'height="{step - 2 * gap}" rx="{step / 7}" fill="{_TILE_INKS[(row + column) % 2]}"/>'
        for row in range(SIZE)
        for column in range(SIZE)
    )
    return from_shapes("".join(tiles), (size, size))


@sprite
def _cage(size: int) -> Surface:
    line, ink = size / 50, hex_of(TINTS["yellow"])
    bars = "".join(f"M{size * n / 6} 0V{size}" for n in range(1, 6))
    return from_shapes(
        f'<rect x="{line}" y="{line}" width="{size - 2 * line}" height="{size - 2 * line}" '
        f'rx="{line * 4}" fill="#0B0E1A" fill-opacity="0.5" stroke="{ink}" stroke-width="{line}"/>'
        f'<path d="{bars}" stroke="{ink}" stroke-opacity="0.55" stroke-width="{line * 0.8}"/>',
        (size, size),
    )
