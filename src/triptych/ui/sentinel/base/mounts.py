"""The hangar's four slots, and the pipes that show where a colour's surplus goes."""

from itertools import pairwise

from pygame import FRect

from triptych.sentinel import Campaign
from triptych.sentinel.build import SLOTS
from triptych.sentinel.colours import Colour
from triptych.sentinel.levels import Level
from triptych.sentinel.tooltips import cost_text
from triptych.ui.draw.canvas import Canvas
from triptych.ui.draw.fonts import Face
from triptych.ui.draw.theme import (
    BODY,
    FAINT,
    HAIRLINE,
    PANEL,
    QUIET,
    SENTINEL,
    SMALL,
    TEXT,
    WELL,
    WHITE,
    mix,
)
from triptych.ui.sentinel.art import pieces
from triptych.ui.sentinel.art.palette import tint
from triptych.ui.sentinel.base import vista
from triptych.ui.sentinel.base.page import MAIN
from triptych.ui.sentinel.base.parts import Hotspot, draw_item, draw_number, grid
from triptych.ui.sentinel.cards import draw_tinted

BAY = FRect(MAIN.x, MAIN.y, MAIN.w, 216)
MOUNTS = grid(FRect(BAY.x + 184, BAY.y + 16, BAY.w - 200, 144), SLOTS, 1, 12)
_FLOW_TICKS = 100


def remove_button(mount: FRect) -> FRect:
    """Return the corner of a slot on which a click takes its item off."""
    return FRect(mount.right - 32, mount.y, 32, 32)


def energy_order(campaign: Campaign) -> dict[Colour, list[int]]:
    """List the slots that each colour's energy is offered to, in order."""
    found: dict[Colour, list[int]] = {}
    for slot, key in enumerate(campaign.slots):
        if key and (item := campaign.tuning.items[key]).colour and item.cost:
            found.setdefault(item.colour, []).append(slot)
    return found


def draw_bay(canvas: Canvas, campaign: Campaign, age: int) -> None:
    canvas.card(BAY)
    pad = FRect(BAY.x + 24, BAY.bottom - 34, 136, 10)
    canvas.glow(pad, SENTINEL, 18, 0.45)
    canvas.pill(pad, mix(HAIRLINE, SENTINEL, 0.5), 5, 1, PANEL)
    canvas.stand(vista.mech(canvas, 1.1, age), pad.centerx - 6, pad.y + 3)
    linked = {colour: slots for colour, slots in energy_order(campaign).items() if len(slots) > 1}
    for lane, (colour, slots) in enumerate(linked.items()):
        for start, end in pairwise(slots):
            depth = 28 if len(linked) == 1 else 18 + 22 * lane
            _draw_pipe(canvas, MOUNTS[start], MOUNTS[end], depth, colour, age)
    if not linked:
        words = "A full item fires, and passes its surplus energy to the next item of its colour."
        middle = (MOUNTS[0].x + MOUNTS[-1].right) / 2
        canvas.text(words, middle, BAY.bottom - 28, SMALL, QUIET, align="centre")


def _draw_pipe(
    canvas: Canvas, start: FRect, end: FRect, depth: float, colour: Colour, age: int
) -> None:
    left, right, top = start.centerx + 24, end.centerx - 24, start.bottom
    ink = mix(tint(colour), PANEL, 0.25)
    with canvas.clipped(FRect(left - 4, top, right - left + 8, depth + 4)):
        canvas.outline(FRect(left, top - 16, right - left, depth + 18), ink, 10, 3)
    for row in range(5):  # an arrowhead, into the slot that receives
        half = 1.5 + row * 1.3
        canvas.fill(FRect(right - 1.5 - half, top + 1 + row * 1.5, 2 * half, 1.6), ink)
    share = age % _FLOW_TICKS / _FLOW_TICKS if age else 0.5
    x, fading = left + 12 + (right - left - 24) * share, min(share, 1 - share) * 8
    canvas.centred(pieces.symbol(colour, canvas.length(18)), x, top + depth, fading)


def draw_mount(
    canvas: Canvas, spot: Hotspot, campaign: Campaign, level: Level, slot: int, lifted: bool
) -> None:
    area, key = spot.area, campaign.slots[slot]
    spot.draw_glow(canvas)
    if key is None or lifted:
        canvas.pill(area, WELL, 12)
        canvas.outline(area, HAIRLINE, 12)
        canvas.icon("plus", area.centerx, area.y + 56, 32, FAINT)
        canvas.text("Empty", area.centerx, area.y + 96, BODY, FAINT, Face.DISPLAY, "centre")
    else:
        item, x, room = campaign.tuning.items[key], area.centerx, area.w - 16
        draw_tinted(canvas, area, tint(item.colour))
        draw_item(canvas, key, x, area.y + 43, 64)
        canvas.text(item.name, x, area.y + 91, BODY, TEXT, Face.DISPLAY, "centre", room)
        cost, ink = cost_text(item, campaign.build.scale(item, level)), tint(item.colour)
        canvas.text(cost, x, area.y + 111, SMALL, mix(ink, WHITE, 0.2), Face.STRONG, "centre", room)
        if item.colour and item.cost:
            later = [other for other in energy_order(campaign)[item.colour] if other > slot]
            words = f"Surplus to slot {later[0] + 1}" if later else "Surplus is lost"
            canvas.text(words, x, area.y + 129, SMALL, QUIET if later else FAINT, align="centre")
        canvas.icon("cross", *remove_button(area).center, 14, QUIET, spot.lit)
    draw_number(canvas, slot + 1, area.x + 8, area.y + 8)
    spot.draw_ring(canvas, 12)
