"""Splinters that fly from a point and fall."""

import math
import random
from dataclasses import dataclass

from pygame import Surface

from triptych.ui.draw.canvas import Canvas, Point
from triptych.ui.draw.sprites import from_svg, sprite
from triptych.ui.draw.theme import Colour, hex_of

_MOST = 48


@dataclass(slots=True)
class _Shard:
    x: float
    y: float
    dx: float
    dy: float
    colour: Colour
    size: float
    life: int


class Shards:
    """A set of flying splinters, of which only the newest few dozen are kept."""

    def __init__(self) -> None:
        self._dice = random.Random(0)
        self._shards: list[_Shard] = []

    def burst(
        self, at: Point, colour: Colour, count: int, speed: float, size: float, ticks: int = 20
    ) -> None:
        roll = self._dice.uniform
        for _ in range(count):
            angle, pace = roll(0, math.tau), roll(0.4, 1) * speed
            dx, dy = math.cos(angle) * pace, math.sin(angle) * pace - speed / 3
            self._shards.append(
                _Shard(*at, dx, dy, colour, roll(0.6, 1.2) * size, int(roll(0.7, 1.3) * ticks))
            )

    def update(self) -> None:
        for shard in self._shards:
            shard.x += shard.dx
            shard.y += shard.dy
            shard.dx *= 0.95
            shard.dy = shard.dy * 0.95 + 0.22
            shard.life -= 1
        self._shards = [shard for shard in self._shards[-_MOST:] if shard.life > 0]

    def draw(self, canvas: Canvas) -> None:
        for shard in self._shards:
            size = canvas.length(shard.size * min(shard.life / 12, 1) + 2) | 1  # few sizes to make
            canvas.blit(_splinter(size, shard.colour), canvas.point(shard.x - 4, shard.y - 4))


@sprite
def _splinter(size: int, colour: Colour) -> Surface:
    return from_svg(
        f'<svg viewBox="0 0 8 8"><path d="M3 0L8 3 5 8 0 5Z" fill="{hex_of(colour)}"/>'
        '<path d="M3 0L8 3 0 5Z" fill="#fff" fill-opacity="0.45"/></svg>',
        (size, size),
    )
