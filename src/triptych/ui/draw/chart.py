"""Line charts."""

from collections.abc import Mapping, Sequence
from itertools import count
from math import ceil, floor
from typing import NamedTuple

from pygame import FRect, Surface

from triptych.ui.draw.canvas import Canvas
from triptych.ui.draw.sprites import Size, from_shapes, sprite
from triptych.ui.draw.theme import HAIRLINE, QUIET, SMALL, Colour, hex_of

_MOST_POINTS = 240
_MOST_BANDS = 5
_GUTTER, _FOOT = 56, 24
_BLEED = 6  # room for a dot on the edge of the plot

Points = tuple[tuple[float, float], ...]


class Series(NamedTuple):
    """One line of a chart."""

    name: str
    colour: Colour
    points: Points
    dots: bool = False  # joined by a fainter line
    filled: bool = False


def thinned(points: Sequence[tuple[float, float]]) -> Points:
    """Keep no more points than can be told apart, and always the last."""
    return (*points[: -1 : len(points) // _MOST_POINTS + 1], *points[-1:])


def draw_legend(canvas: Canvas, right: float, y: float, series: Sequence[Series]) -> None:
    for line in reversed(series):
        right -= canvas.text(line.name, right, y, SMALL, QUIET, align="right") + 20
        mark = FRect(right + 4, y - 4, 8, 8) if line.dots else FRect(right, y - 1.5, 14, 3)
        canvas.pill(mark, line.colour, mark.h / 2)
        right -= 16


def round_marks(low: float, high: float, unit: int = 1) -> range:
    """Choose a few round multiples of `unit` that span the values, for grid lines."""
    steps = (unit * digit * 10**power for power in count() for digit in (1, 2, 5))
    step = next(step for step in steps if ceil(high / step) - floor(low / step) <= _MOST_BANDS)
    first = floor(low / step)
    return range(first * step, max(ceil(high / step), first + 1) * step + 1, step)


def draw_chart(
    canvas: Canvas,
    area: FRect,
    series: Sequence[Series],
    marks: Mapping[int, str],
    x_texts: tuple[str, str],
) -> None:
    """Draw lines on a grid. `marks` label the grid lines, and must span every value.

    `x_texts` label the two ends of the horizontal axis.
    """
    xs = [x for line in series for x, _ in line.points]
    low, tall = min(marks), max(max(marks) - min(marks), 1)
    plot = FRect(area.x + _GUTTER, area.y, area.w - _GUTTER, area.h - _FOOT)
    for value, text in marks.items():
        y = plot.bottom - plot.h * (value - low) / tall
        canvas.fill(FRect(plot.x, y, plot.w, 1), HAIRLINE, 1 if value == low else 0.6)
        canvas.text(text, plot.x - 8, y, SMALL, QUIET, align="right", room=_GUTTER - 4)
    canvas.text(x_texts[0], plot.x, area.bottom - 8, SMALL, QUIET)
    canvas.text(x_texts[1], plot.right, area.bottom - 8, SMALL, QUIET, align="right")
    box = canvas.rect(plot.inflate(2 * _BLEED, 2 * _BLEED))
    span = min(xs), max(max(xs) - min(xs), 1), low, tall
    canvas.blit(_plot(tuple(series), span, box.size, canvas.scale), box.topleft)


@sprite
def _plot(
    series: tuple[Series, ...], span: tuple[float, float, int, int], size: Size, scale: float
) -> Surface:
    (left, wide, low, tall), edge = span, _BLEED * scale
    base, shapes = size[1] - edge, []
    for line in series:
        colour = hex_of(line.colour)
        spots = [
            (
                edge + (x - left) / wide * (size[0] - 2 * edge),
                base - (y - low) / tall * (base - edge),
            )
            for x, y in line.points
        ]
        path = " ".join(f"{x:.1f},{y:.1f}" for x, y in spots)
        if line.filled:
            ends = f"{spots[-1][0]:.1f},{base} {spots[0][0]:.1f},{base}"
            shapes.append(f'<polygon points="{path} {ends}" fill="{colour}" opacity="0.12"/>')
        shapes.append(
            f'<polyline points="{path}" fill="none" stroke="{colour}" stroke-linejoin="round" '
            f'stroke-width="{2 * scale}" opacity="{0.3 if line.dots else 1}"/>'
        )
        if line.dots:
            dot = f'r="{scale * (4 if len(spots) < 60 else 2)}" fill="{colour}"'
            shapes += [f'<circle cx="{x:.1f}" cy="{y:.1f}" {dot}/>' for x, y in spots]
    return from_shapes("".join(shapes), size)
