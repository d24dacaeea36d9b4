"""The mech and its enemies, stood in a zone's scenery."""

from pygame import FRect, Surface, transform

from triptych.sentinel.colours import Colour
from triptych.ui.draw.canvas import Canvas
from triptych.ui.draw.sprites import Size, clear_surface, sprite
from triptych.ui.draw.theme import GROUND, clamp
from triptych.ui.sentinel.art import actors, scenery
from triptych.ui.sentinel.art.puppet import WALK_FRAMES, Pose

_FOOTING = 0.92  # how far down the scenery the feet are
_SHADE_OPACITY = 200
_SHADE_FADES = 0.6  # over this share of its width
_PACE = 0.9  # grid units a tick
_WALK_TICKS, _IDLE_TICKS, _IDLE_FRAMES = 7, 14, 4


def footing(area: FRect) -> float:
    """Return the y at which feet stand in a picture of a zone."""
    return area.y + area.h * _FOOTING


def draw_vista(canvas: Canvas, area: FRect, level: int, age: int, marching: bool = True) -> None:
    """Draw a level's scenery and weather, `age` ticks on. At an `age` of 0 it is still."""
    zone = scenery.zone_of(level)
    with canvas.clipped(area):
        scenery.draw_scenery(canvas, area, zone, age * _PACE * marching)
        if age:
            scenery.draw_weather(canvas, area, zone, age)


def draw_shade(canvas: Canvas, area: FRect) -> None:
    """Darken scenery from the left, so that text can be read on it."""
    box = canvas.rect(area)
    canvas.blit(_shade(box.size), box.topleft)


@sprite
def _shade(size: Size) -> Surface:
    strip = clear_surface((size[0], 1))
    for x in range(size[0]):
        left = clamp((1 - x / size[0]) / _SHADE_FADES)
        strip.set_at((x, 0), (*GROUND, round(_SHADE_OPACITY * left * left * (3 - 2 * left))))
    return transform.scale(strip, size)


def _frame(age: int, marching: bool) -> tuple[Pose, int]:
    if marching and age:
        return "walk", age // _WALK_TICKS % WALK_FRAMES
    return "idle", age // _IDLE_TICKS % _IDLE_FRAMES


def mech(canvas: Canvas, zoom: float, age: int = 0, marching: bool = False) -> Surface:
    return actors.mech(*_frame(age, marching), canvas.scale * zoom)


def enemy(canvas: Canvas, colour: Colour, zoom: float, age: int = 0) -> Surface:
    return actors.enemy(colour, *_frame(age, True), canvas.scale * zoom)


def boss(
    canvas: Canvas, body: str, colours: tuple[Colour, ...], zoom: float, age: int = 0
) -> Surface:
    return actors.boss(body, colours, *_frame(age, False), canvas.scale * zoom)
