"""The item card and the mission panel, which the base and the fight both show."""

from collections.abc import Sequence

from pygame import FRect

from triptych.sentinel.missions import Mission
from triptych.sentinel.rig import Item, Scale
from triptych.sentinel.tooltips import cost_text, sentences
from triptych.sentinel.tuning import Tuning
from triptych.ui.draw.canvas import LEADING, Canvas
from triptych.ui.draw.fonts import Face
from triptych.ui.draw.theme import (
    BODY,
    GOOD,
    GROUND,
    HAIRLINE,
    LARGE,
    PANEL,
    QUIET,
    RAISED,
    SENTINEL,
    SMALL,
    TEXT,
    WHITE,
    Colour,
    clamp,
    mix,
)
from triptych.ui.sentinel.art import icons, pieces
from triptych.ui.sentinel.art.palette import tint

_PARAGRAPH_GAP = 0.45  # of the type size
_SMALLEST_TYPE = 9
_TOOLTIP_HEIGHT = 240  # a card no taller has a small heading, to leave room for its words
_POSTER_HEIGHT = 360  # a card this tall has its icon over its name


def draw_tinted(canvas: Canvas, area: FRect, colour: Colour, radius: float = 12) -> None:
    """Draw a card in the tint of a colour."""
    canvas.pill(area, mix(PANEL, colour, 0.17), radius, 1, PANEL)
    canvas.outline(area, mix(HAIRLINE, colour, 0.3), radius)


def draw_bar(canvas: Canvas, area: FRect, share: float, colour: Colour) -> None:
    canvas.pill(area, GROUND, area.h / 2)
    if share > 0:
        filled = FRect(area.topleft, (max(area.w * clamp(share), area.h), area.h))
        canvas.pill(filled, mix(colour, WHITE, 0.25), area.h / 2, 1, colour)


def draw_sentences(canvas: Canvas, area: FRect, lines: Sequence[str]) -> None:
    """Draw each line as a paragraph, shrinking them all together until they fit."""
    size = BODY

    def height() -> float:
        rows = sum(len(canvas.wrap(line, area.w, size)) for line in lines)
        return size * (rows * LEADING + (len(lines) - 1) * _PARAGRAPH_GAP)

    while height() > area.h and size > _SMALLEST_TYPE:
        size -= 1
    y = area.y
    for line in lines:
        for row in canvas.wrap(line, area.w, size):
            canvas.text(row, area.x, y + size * LEADING / 2, size)
            y += size * LEADING
        y += size * _PARAGRAPH_GAP


def draw_item_card(canvas: Canvas, area: FRect, item: Item, scale: Scale) -> None:
    draw_tinted(canvas, area, tint(item.colour))
    pad = 24 if area.h >= _POSTER_HEIGHT else 16 if area.h > _TOOLTIP_HEIGHT else 12
    inner = area.inflate(-2 * pad, -2 * pad)
    if area.h >= _POSTER_HEIGHT:
        y = _poster_heading(canvas, inner, item, scale)
    else:
        zoom = 1.0 if area.h > _TOOLTIP_HEIGHT else 0.78
        with canvas.moved(inner.x, inner.y, zoom):
            y = inner.y + zoom * _row_heading(canvas, inner.w / zoom, item, scale)
    canvas.fill(FRect(inner.x, y, inner.w, 1), mix(HAIRLINE, tint(item.colour), 0.2))
    y += pad / 2
    draw_sentences(canvas, FRect(inner.x, y, inner.w, inner.bottom + 4 - y), sentences(item, scale))


def _row_heading(canvas: Canvas, width: float, item: Item, scale: Scale) -> float:
    canvas.centred(icons.item_icon(item.id, canvas.length(56)), 28, 26)
    canvas.text(item.name, 68, 13, LARGE, TEXT, Face.DISPLAY, room=width - 68)
    _draw_cost(canvas, 68, 41, item, scale)
    return 64


def _poster_heading(canvas: Canvas, inner: FRect, item: Item, scale: Scale) -> float:
    x = inner.centerx
    canvas.centred(icons.item_icon(item.id, canvas.length(112)), x, inner.y + 56)
    canvas.text(item.name, x, inner.y + 138, LARGE, TEXT, Face.DISPLAY, "centre", inner.w)
    width = canvas.measure(cost_text(item, scale), BODY, Face.STRONG) + 24 * bool(item.colour)
    _draw_cost(canvas, x - width / 2, inner.y + 168, item, scale)
    return inner.y + 194


def _draw_cost(canvas: Canvas, x: float, y: float, item: Item, scale: Scale) -> None:
    if item.colour:
        canvas.centred(pieces.symbol(item.colour, canvas.length(18)), x + 9, y)
        x += 24
    canvas.text(cost_text(item, scale), x, y, BODY, mix(tint(item.colour), WHITE, 0.2), Face.STRONG)


def mission_text(tuning: Tuning, mission: Mission) -> str:
    kind = tuning.missions[mission.deed]
    return kind.text.format(goal=kind.goal, colour=mission.colour)


def draw_mission(canvas: Canvas, area: FRect, tuning: Tuning, mission: Mission) -> None:
    goal = tuning.missions[mission.deed].goal
    done = mission.done(tuning.missions)
    colour = GOOD if done else SENTINEL
    zoom = min(area.h / 72, area.w / 352, 1.5)
    size, pad = (LARGE if zoom > 1.3 else BODY), 14 * zoom
    canvas.card(area)

    badge = FRect(area.x + pad, area.centery - 20 * zoom, 40 * zoom, 40 * zoom)
    canvas.pill(badge, mix(colour, WHITE, 0.25), badge.h / 2, 1, mix(colour, GROUND, 0.15))
    if done:
        canvas.icon("check", *badge.center, 24 * zoom, GROUND)
    else:
        canvas.text("!", *badge.center, 28 * zoom, GROUND, Face.DISPLAY, "centre")

    x, right = badge.right + pad, area.right - pad
    upper, lower = area.centery - 12 * zoom, area.centery + 15 * zoom
    room = right - x - 28 * zoom * bool(mission.colour)
    canvas.text(mission_text(tuning, mission), x, upper, size, TEXT, Face.STRONG, room=room)
    if mission.colour:
        symbol = pieces.symbol(mission.colour, canvas.length(20 * zoom))
        canvas.centred(symbol, right - 10 * zoom, upper)
    count = "Done" if done else f"{mission.progress} / {goal}"
    figures = BODY if size == LARGE else SMALL
    canvas.text(count, right, lower, figures, GOOD if done else QUIET, Face.STRONG, "right")
    bar = FRect(x, lower - 4 * zoom, right - x - 54 * zoom, 8 * zoom)
    canvas.outline(bar.inflate(2, 2), RAISED, bar.h)
    fill = tint(mission.colour) if mission.colour and not done else colour
    draw_bar(canvas, bar, mission.progress / goal, fill)
