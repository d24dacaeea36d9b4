"""X and O as tubes of light, which draw themselves."""

import math
from collections.abc import Mapping, Sequence

from pygame import FRect, Surface

from triptych.duel.marks import MARKS, Mark
from triptych.ui.draw.canvas import Canvas, Point
from triptych.ui.draw.sprites import from_svg, sprite
from triptych.ui.draw.theme import DUEL, GOLD, RAISED, WHITE, Colour, clamp, hex_of, mix
from triptych.ui.duel.squares import square

INKS: Mapping[Mark, Colour] = {"X": DUEL, "O": GOLD}
_STEPS = 12  # pictures on the way
_GLOWS_FROM = 56  # pixels; a smaller mark is a plain, bolder line


def draw_mark(
    canvas: Canvas, mark: Mark, centre: Point, size: float, drawn: float = 1.0, alpha: float = 1.0
) -> None:
    """Draw an X or an O for a square of `size`. `drawn` is how far the pen has got, up to 1."""
    if steps := math.ceil(clamp(drawn) * _STEPS):
        canvas.centred(_mark(mark, canvas.length(size) | 1, steps), *centre, alpha)


def draw_rows(canvas: Canvas, rows: Sequence[str], area: FRect) -> None:
    """Draw a still picture of any board, from its rows of text."""
    for row, text in enumerate(rows):
        for column, held in enumerate(text[: len(rows)]):
            box = square(area, len(rows), (row, column))
            canvas.pill(box, RAISED, box.w / 6)
            for mark in MARKS:
                if held == mark:
                    draw_mark(canvas, mark, box.center, box.w * 1.1)


def arc(radius: float, share: float) -> str:
    """Return an SVG path for a `share` of a circle round the origin, clockwise from the top."""
    angle = math.tau * min(share, 0.9999)
    ends = ((radius * math.sin(a), -radius * math.cos(a)) for a in (angle / 2, angle))
    return f"M0 {-radius}" + "".join(f"A{radius} {radius} 0 0 1 {x:.3f} {y:.3f}" for x, y in ends)


def tube(path: str, colour: Colour, width: float, glowing: bool = True) -> str:
    """Return the SVG that draws a path as a tube of light."""
    halo = [(width * wide, colour, 0.045) for wide in (2.9, 2.45, 2.05, 1.7, 1.35)]
    core = [(width * 0.36, mix(colour, WHITE, 0.7), 1.0)]
    layers = [*halo, (width, colour, 1.0), *core] if glowing else [(width * 1.15, colour, 1.0)]
    return "".join(
        f'<path d="{path}" fill="none" stroke="{hex_of(ink)}" stroke-width="{wide:.2f}" '
        f'stroke-opacity="{opacity}" stroke-linecap="round" stroke-linejoin="round"/>'
        for wide, ink, opacity in layers
    )


@sprite
def _mark(mark: Mark, pixels: int, steps: int) -> Surface:
    drawn = steps / _STEPS
    if mark == "O":
        path = arc(26, drawn)
    else:
        first, second = 46 * clamp(2 * drawn), 46 * clamp(2 * drawn - 1)
        path = f"M-23 -23l{first} {first}" + (f"M23 -23l{-second} {second}" if second else "")
    shapes = tube(path, INKS[mark], 11, pixels >= _GLOWS_FROM)
    return from_svg(f'<svg viewBox="-50 -50 100 100">{shapes}</svg>', (pixels, pixels))
