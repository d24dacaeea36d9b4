"""The lane's backdrop: a sky, parallax layers and the ground, for each of seven zones."""

from collections.abc import Iterator
from math import sin

from pygame import FRect, Rect, Surface

from triptych.ui.draw.canvas import Canvas
from triptych.ui.draw.sprites import Size
from triptych.ui.sentinel.art.landscape import HORIZON, LANE, ground, hills, mote, sky
from triptych.ui.sentinel.art.zones import ZONES

ZONE_NAMES = tuple(zone.name for zone in ZONES)

_LEVELS_PER_ZONE = 50
_PARALLAX = (0.08, 0.2, 0.42, 0.8)  # of the ground's speed, from far to near
_MOTES = 12


def zone_of(level: int) -> int:
    return min(max(level - 1, 0) // _LEVELS_PER_ZONE, len(ZONES) - 1)


def _tile(canvas: Canvas, picture: Surface, box: Rect, bottom: int, scrolled: float) -> None:
    for x in range(box.x - round(scrolled) % picture.width, box.right, picture.width):
        place = Rect((x, bottom - picture.height), picture.size)
        if seen := place.clip(box):
            canvas.blit(picture, seen.topleft, part=seen.move(-place.x, -place.y))


def layers(zone: int, size: Size) -> Iterator[Surface]:
    """Yield the sky, the hills from far to near, and the ground, each made when asked for."""
    width, height = size
    unit = height / LANE
    horizon = round(HORIZON * unit)
    yield sky(zone, (width, horizon), unit)
    yield from (hills(zone, depth, unit) for depth in range(len(_PARALLAX)))
    yield ground(zone, height - horizon, unit)


def draw_scenery(canvas: Canvas, area: FRect, zone: int, travelled: float) -> None:
    """Cover `area`. The ground has moved left by `travelled` grid units."""
    box, scrolled = canvas.rect(area), travelled * canvas.scale
    above, *ranges, below = layers(zone, box.size)
    canvas.blit(above, box.topleft)
    for picture, speed in zip(ranges, _PARALLAX, strict=True):
        _tile(canvas, picture, box, box.y + above.height, scrolled * speed)
    _tile(canvas, below, box, box.bottom, scrolled)


def draw_weather(canvas: Canvas, area: FRect, zone: int, age: int) -> None:
    """Draw small lights adrift in `area`, the nearer larger and faster. `age` is in ticks."""
    place = ZONES[zone]
    with canvas.clipped(area):
        for index in range(_MOTES):
            near = 0.5 + index % 4 / 4
            sway = sin(age / (50 + 7 * index) + index)
            # Irrational steps scatter them evenly with no state to keep.
            across = (index * 0.618 + (age * place.drift[0] * near + 9 * sway) / area.w) % 1
            down = (index * 0.414 + (age * place.drift[1] * near + 3 * sway) / area.h) % 1
            radius = canvas.length(5.5 * near)
            x, y = canvas.point(area.x + across * area.w, area.y + down * area.h)
            edge = min(across * 20, (1 - across) * 20, down * 6, (1 - down) * 4, 1)
            canvas.blit(mote(place.glow, radius), (x - radius, y - radius), edge * 0.85)
