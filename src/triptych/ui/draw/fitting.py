"""A name of any length in a space that is fixed."""

from functools import lru_cache

from pygame import FRect

from triptych.ui.draw import fonts
from triptych.ui.draw.canvas import LEADING, Canvas
from triptych.ui.draw.fonts import Face
from triptych.ui.draw.theme import BODY, SMALL, TEXT, Colour

_LONGEST = 200  # characters; more than two lines of any row hold


@lru_cache(maxsize=32)
def shortened(name: str, room: int) -> str:
    """Cut a name with an ellipsis, if it would not fit `room` even in small type."""
    cuts = (name, *(name[:end] + "…" for end in range(len(name) - 1, 0, -1)))
    widths = ((cut, fonts.width(cut, fonts.face_for(cut, Face.STRONG), SMALL)) for cut in cuts)
    return next((cut for cut, width in widths if width <= room), "…")


def draw_name(canvas: Canvas, name: str, area: FRect, colour: Colour = TEXT) -> None:
    """Draw a name on one line if it fits, or else on two small ones.

    Shrinking alone would make a long one unreadable.
    """
    name = name[:_LONGEST]
    if canvas.measure(name, SMALL, Face.STRONG) <= area.w:
        canvas.text(name, area.x, area.centery, BODY, colour, Face.STRONG, room=area.w)
        return
    lines = canvas.wrap(name, area.w, SMALL)
    shown = [*lines[:1], lines[1] + "…"] if lines[2:] else lines
    for row, line in enumerate(shown):
        y = area.centery + (row - (len(shown) - 1) / 2) * SMALL * LEADING
        canvas.text(line, area.x, y, SMALL, colour, room=area.w)
