"""The top of the base: what the player has, and the tabs with their badges."""

from collections.abc import Callable, Mapping, Sequence

from pygame import FRect

from triptych.sentinel import COLOURS, Campaign
from triptych.sentinel.units import points, short
from triptych.ui.draw.canvas import Canvas
from triptych.ui.draw.fonts import Face
from triptych.ui.draw.theme import (
    BODY,
    GOOD,
    GROUND,
    LARGE,
    QUIET,
    RAISED,
    SENTINEL,
    SMALL,
    TEXT,
    WELL,
    mix,
)
from triptych.ui.input.signals import Pointer
from triptych.ui.sentinel.art import icons, pieces
from triptych.ui.sentinel.base.parts import draw_amount
from triptych.ui.widgets import Reply, Tabs

TABS = FRect(32, 64, 960, 48)
CORNER = FRect(1008, 64, 240, 48)
_Y = 34
_PURSE, _CRYSTALS = FRect(208, _Y - 18, 120, 36), FRect(336, _Y - 18, 512, 36)


def badges(campaign: Campaign) -> dict[str, str]:
    """Find which pages have something waiting for the player, to mark their tabs."""
    ready = [skill for key, skill in campaign.skills.items() if campaign.refusal(key) is None]
    marks = {
        "hangar": "!" * bool(campaign.offer),
        "skills": "+" * bool(ready),
        "classes": "+" * any(skill.branch == "class" for skill in ready),
        "mission": "!" * campaign.mission_done,
    }
    return {page: mark for page, mark in marks.items() if mark}


class PageTabs(Tabs):
    """The base's tabs, with a badge on each page that has something waiting."""

    def __init__(self, pages: Sequence[str], chosen: Callable[[int], None]) -> None:
        super().__init__(TABS, pages, 0, chosen)
        self.badges: Mapping[str, str] = {}
        self._hovered: int | None = None

    def point(self, pointer: Pointer) -> Reply | None:
        inside = self.area.collidepoint(pointer.at)
        self._hovered = self.index_at(pointer) if inside else None
        return super().point(pointer) if inside else None

    def draw(self, canvas: Canvas) -> None:
        canvas.card(self.area)
        marker = self.slot(self.marker).inflate(-8, -8)
        canvas.pill(marker, mix(RAISED, SENTINEL, 0.28), 8, 1, RAISED)
        canvas.pill(FRect(marker.centerx - 24, marker.bottom - 3, 48, 3), SENTINEL, 1.5)
        for index, page in enumerate(self.labels):
            slot, label, current = self.slot(index), page.capitalize(), index == self.index
            ink = TEXT if current or index == self._hovered else QUIET
            left = slot.centerx - (canvas.measure(label, BODY, Face.DISPLAY) + 30) / 2
            canvas.icon(page, left + 10, slot.centery, 20, SENTINEL if current else ink)
            right = left + 30 + canvas.text(label, left + 30, slot.centery, BODY, ink, Face.DISPLAY)
            if mark := self.badges.get(page):
                dot = FRect(right + 4, slot.y + 8, 16, 16)
                canvas.pill(dot, GOOD if mark == "+" else SENTINEL, 8)
                canvas.text(mark, *dot.center, SMALL, GROUND, Face.DISPLAY, "centre")


def draw_wallet(canvas: Canvas, campaign: Campaign) -> None:
    canvas.text("Sentinel", TABS.x, _Y, LARGE + 2, TEXT, Face.LABEL, room=_PURSE.x - TABS.x - 16)
    for area in (_PURSE, _CRYSTALS):
        canvas.pill(area, WELL, 18)
        canvas.outline(area, RAISED, 18)
    size = canvas.length(24)
    draw_amount(canvas, pieces.credit(size), short(campaign.credits), _PURSE.x + 8, _Y, LARGE - 2)
    for index, colour in enumerate(COLOURS):
        count, x = campaign.crystals[colour], _CRYSTALS.x + 12 + index * 83
        ink = TEXT if count else QUIET
        draw_amount(canvas, pieces.crystal(colour, size), short(count), x, _Y, BODY, ink)


def draw_class_and_health(canvas: Canvas, campaign: Campaign) -> None:
    """Draw the class and the health that the next fight starts with."""
    health = points(campaign.build.max_health)
    x = CORNER.right - canvas.text(health, CORNER.right, _Y, BODY, TEXT, Face.STRONG, "right")
    canvas.icon("hull", x - 16, _Y, 20, GOOD)
    name = campaign.tuning.roles[campaign.role].feature.name
    x -= 48 + canvas.text(name, x - 48, _Y, BODY, TEXT, Face.STRONG, "right")
    canvas.centred(icons.class_icon(campaign.role, canvas.length(28)), x - 20, _Y)
