"""A name of any length in a row of a list."""

from pygame import FRect

from triptych.ui.draw.canvas import LEADING, Canvas
from triptych.ui.draw.fonts import Face
from triptych.ui.draw.theme import BODY, SMALL, TEXT, Colour

_LONGEST = 200  # characters; more than two lines of any row hold


def draw_name(canvas: Canvas, name: str, area: FRect, colour: Colour = TEXT) -> None:
    """On one line if it fits, or else on two small ones: shrinking alone would be unreadable."""
    name = name[:_LONGEST]
    if canvas.measure(name, SMALL, Face.STRONG) <= area.w:
        canvas.text(name, area.x, area.centery, BODY, colour, Face.STRONG, room=area.w)
        return
    lines = canvas.wrap(name, area.w, SMALL)
    shown = [*lines[:1], lines[1] + "…"] if lines[2:] else lines
    for row, line in enumerate(shown):
        y = area.centery + (row - (len(shown) - 1) / 2) * SMALL * LEADING
        canvas.text(line, area.x, y, SMALL, colour, room=area.w)
