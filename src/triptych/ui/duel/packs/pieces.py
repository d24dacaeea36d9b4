"""Small pictures that the pack screens share."""

from pygame import FRect

from triptych.ui.draw.canvas import Canvas
from triptych.ui.draw.fonts import Face
from triptych.ui.draw.theme import (
    BODY,
    DUEL,
    LARGE,
    PANEL,
    QUIET,
    RAISED,
    SMALL,
    TEXT,
    WELL,
    Colour,
    mix,
)
from triptych.ui.duel.packs.words import FORMATS

_DROP = "You can also drop a file on this window."


def draw_badge(canvas: Canvas, icon: str, x: float, y: float, side: float, tint: Colour) -> None:
    tile = FRect(x - side / 2, y - side / 2, side, side)
    canvas.pill(tile, mix(RAISED, tint, 0.3), side / 4, 1, mix(PANEL, tint, 0.1))
    canvas.outline(tile, tint, side / 4, 1, 0.45)
    canvas.icon(icon, x, y, side * 0.56, tint)


def draw_message(
    canvas: Canvas, area: FRect, icon: str, title: str, detail: str, tint: Colour = DUEL
) -> None:
    """Draw an icon, a title and a detail in the middle of an otherwise empty area."""
    x, y = area.center
    if icon:
        draw_badge(canvas, icon, x, y - 72, 72, tint)
    canvas.text(title, x, y, LARGE, TEXT, Face.DISPLAY, "centre", area.w - 64)
    canvas.paragraph(detail, FRect(area.x + 40, y + 24, area.w - 80, 96), BODY, QUIET, "centre")


def draw_drop_line(canvas: Canvas, area: FRect) -> None:
    """Draw the line that says a file can be dropped, and which formats are read."""
    y = area.centery
    canvas.pill(area, WELL, 10, 0.92)
    canvas.outline(area, RAISED, 10)
    canvas.icon("import", area.x + 28, y, 20, DUEL)
    used = 52 + canvas.text(_DROP, area.x + 52, y, BODY, TEXT, Face.STRONG)
    canvas.text(f"Reads {FORMATS}", area.right - 20, y, SMALL, QUIET, align="right",
                room=area.w - used - 44)  # fmt: skip
