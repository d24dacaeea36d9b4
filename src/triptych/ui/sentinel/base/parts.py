"""The widgets and small drawings that the screens between fights share."""

from collections.abc import Callable

from pygame import BLEND_RGB_ADD, BLEND_RGB_MULT, FRect, Surface

from triptych.core.ticks import HOUR, MINUTE
from triptych.sentinel import Campaign
from triptych.sentinel.board import STONE_OF
from triptych.sentinel.rig import Item
from triptych.sentinel.skills import Price, Skill
from triptych.sentinel.units import short
from triptych.ui.draw.canvas import Canvas
from triptych.ui.draw.fonts import Face
from triptych.ui.draw.sprites import from_shapes, sprite
from triptych.ui.draw.theme import (
    BODY,
    DANGER,
    GROUND,
    HAIRLINE,
    PANEL,
    QUIET,
    RAISED,
    SENTINEL,
    SMALL,
    TEXT,
    WELL,
    Colour,
    hex_of,
    mix,
)
from triptych.ui.sentinel.art import icons, pieces
from triptych.ui.sentinel.art.palette import tint
from triptych.ui.widgets import Press, Reply, Widget

_PLATE = 160  # the width of one plate of the wall


class Hotspot(Widget):
    """An area that can be focused and pressed, and that its page draws."""

    def __init__(
        self, area: FRect, label: str, draw: Callable[[Canvas, "Hotspot"], None], press: Press
    ) -> None:
        super().__init__(area)
        self.label, self.accent = label, SENTINEL
        self._draw, self._press = draw, press

    def act(self, action: str) -> Reply | None:
        return self._press() if action == "confirm" else None

    def draw(self, canvas: Canvas) -> None:
        self._draw(canvas, self)

    def draw_glow(self, canvas: Canvas) -> None:
        canvas.glow(self.area, self.accent, 14, 0.5 * self.lit)

    def draw_ring(self, canvas: Canvas, radius: float = 10) -> None:
        canvas.outline(self.area, self.accent, radius, 2, self.lit)


def draw_wall(canvas: Canvas) -> None:
    """Draw the hangar's plating over the arcade's own backdrop."""
    width, height = canvas.surface.size
    plate = _plate(canvas.length(_PLATE), height)
    for x in range(width // 2 % plate.width - plate.width, width, plate.width):
        canvas.blit(plate, (x, 0))


@sprite
def _plate(width: int, height: int) -> Surface:
    unit = width / _PLATE
    seams = "".join(
        f'<path d="M0 {y}H{_PLATE}" stroke="#000" stroke-opacity="0.3" stroke-width="2"/>'
        + "".join(
            f'<circle cx="{x}" cy="{y + dy}" r="1.6" fill="#fff" fill-opacity="0.08"/>'
            for x in (12, _PLATE - 12)
            for dy in (-12, 12)
        )
        for y in range(120, int(height / unit) + 1, 184)
    )
    return from_shapes(
        f'<linearGradient id="g" gradientUnits="userSpaceOnUse" x2="0" y2="{height}">'
        f'<stop offset="0" stop-color="{hex_of(GROUND)}"/><stop offset="0.6" stop-color="#13142b"/>'
        '<stop offset="1" stop-color="#35202c"/></linearGradient>'
        f'<rect width="{width}" height="{height}" fill="url(#g)"/>'
        f'<rect width="{2 * unit}" height="{height}" fill="#000" fill-opacity="0.3"/>'
        f'<g transform="scale({unit})">{seams}</g>',
        (width, height),
    ).convert()


@sprite
def silhouette(picture: Surface) -> Surface:
    """Darken a picture. A trace of detail is left, so that an icon on a plate is not a blank."""
    shape = picture.copy()
    shape.fill((22, 22, 30), special_flags=BLEND_RGB_MULT)
    shape.fill((27, 32, 60), special_flags=BLEND_RGB_ADD)
    return shape


def draw_item(canvas: Canvas, key: str, x: float, y: float, size: float) -> None:
    canvas.centred(icons.item_icon(key, canvas.length(size)), x, y)


def draw_item_tile(
    canvas: Canvas, spot: Hotspot, item: Item, known: bool = True, raised: float = 0
) -> None:
    area, colour = spot.area, tint(item.colour)
    picture = icons.item_icon(item.id, canvas.length(min(area.size) - 12 - raised / 2))
    spot.draw_glow(canvas)
    if known:
        canvas.pill(area, mix(PANEL, colour, 0.2), 10, 1, WELL)
        canvas.outline(area, mix(RAISED, colour, 0.3), 10)
    else:
        canvas.pill(area, WELL, 10)
    canvas.centred(picture if known else silhouette(picture), area.centerx, area.centery - raised)
    spot.draw_ring(canvas)


def draw_footnote(canvas: Canvas, card: FRect, words: str) -> None:
    """Draw a note at the foot of a tall item card."""
    note = FRect(card.x + 16, card.bottom - 44, card.w - 32, 28)
    canvas.pill(note, WELL, 8)
    canvas.text(words, *note.center, SMALL, QUIET, align="centre", room=note.w - 16)


def draw_number(canvas: Canvas, number: int, x: float, y: float) -> None:
    """Draw a slot's number on a small tag."""
    tag = FRect(x, y, 20, 20)
    canvas.pill(tag, SENTINEL, 6)
    canvas.text(str(number), *tag.center, SMALL, GROUND, Face.DISPLAY, "centre")


def draw_equipment(
    canvas: Canvas, slots: tuple[str | None, ...], x: float, y: float, size: float, gap: float = 8
) -> None:
    """Draw items in a row from `x`, with an outline for each empty slot."""
    for index, key in enumerate(slots):
        cell = FRect(x + index * (size + gap), y - size / 2, size, size)
        if key:
            draw_item(canvas, key, *cell.center, size)
        else:
            canvas.outline(cell.inflate(-4, -4), HAIRLINE, size / 5)


def draw_skill_icon(canvas: Canvas, skill: Skill, x: float, y: float, size: float) -> None:
    if skill.branch == "class":
        canvas.centred(icons.class_icon(skill.id, canvas.length(size)), x, y)
    elif skill.branch == "power" and skill.colour:
        canvas.centred(pieces.stone(STONE_OF[skill.colour], canvas.length(size)), x, y)
    else:
        canvas.icon(
            skill.branch, x, y, size * 0.8, tint(skill.colour) if skill.colour else SENTINEL
        )


def draw_amount(
    canvas: Canvas,
    picture: Surface,
    text: str,
    x: float,
    y: float,
    size: float = BODY,
    ink: Colour = TEXT,
) -> float:
    """Draw a coin or a crystal and then a number, and return the x at which it ends."""
    width = picture.width / canvas.scale
    canvas.centred(picture, x + width / 2, y)
    x += width + size / 5
    return x + canvas.text(text, x, y, size, ink, Face.STRONG)


def draw_price(
    canvas: Canvas, campaign: Campaign, price: Price, x: float, y: float, size: float = SMALL
) -> None:
    """Draw a price, with whatever the player is short of in red."""
    pixels = canvas.length(size + 2)
    ink = TEXT if price.credits <= campaign.credits else DANGER
    x = draw_amount(canvas, pieces.credit(pixels), short(price.credits), x, y, size, ink)
    if price.crystals and price.colour:
        ink = TEXT if price.crystals <= campaign.crystals[price.colour] else DANGER
        crystal = pieces.crystal(price.colour, pixels)
        draw_amount(canvas, crystal, short(price.crystals), x + size / 3, y, size, ink)


def grid(area: FRect, columns: int, rows: int, gap: float = 8) -> list[FRect]:
    """Divide `area` into cells, row by row."""
    width, height = (area.w + gap) / columns, (area.h + gap) / rows
    return [
        FRect(area.x + column * width, area.y + row * height, width - gap, height - gap)
        for row in range(rows)
        for column in range(columns)
    ]


def time_played(ticks: int) -> str:
    hours, minutes = ticks // HOUR, ticks % HOUR // MINUTE
    return f"{short(hours)} h {minutes} min" if hours else f"{minutes} min"
