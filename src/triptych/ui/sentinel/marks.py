"""Small pictures that the board, the lane and the panels share."""

from pygame import FRect, Surface

from triptych.ui.draw.canvas import Canvas
from triptych.ui.draw.sprites import from_svg, sprite
from triptych.ui.draw.theme import GROUND, Colour, clamp


@sprite
def mission_mark(size: int) -> Surface:
    return from_svg(
        '<svg viewBox="0 0 20 20"><circle cx="10" cy="10" r="9" fill="#EEF1FF" stroke="#0B0E1A" '
        'stroke-width="2"/><path d="M10 5v5.5M10 14.5v.1" stroke="#0B0E1A" stroke-width="3" '
        'stroke-linecap="round"/></svg>',
        (size, size),
    )


def draw_meter(canvas: Canvas, area: FRect, *layers: tuple[float, Colour]) -> None:
    """Draw a bar in layers. Each is a share of its length, drawn over the one before."""
    canvas.fill(area, GROUND)
    for share, colour in layers:
        if share > 0:
            canvas.fill(FRect(area.x, area.y, area.w * clamp(share), area.h), colour)
