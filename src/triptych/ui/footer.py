"""The row of key hints under every screen. Each hint that does one thing is also a button."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pygame import FRect

from triptych.store.preferences import Device
from triptych.store.settings import Settings
from triptych.ui.draw.canvas import Canvas, Point
from triptych.ui.draw.fonts import Face
from triptych.ui.draw.theme import (
    GRID_WIDTH,
    GROUND,
    HAIRLINE,
    QUIET,
    RAISED,
    SMALL,
    TEXT,
)
from triptych.ui.input.names import cap_text

_HEIGHT, _CAP_HEIGHT = 40, 22
_CAP_GAP, _LABEL_GAP, _HINT_GAP = 4, 4, 24


class Hint(NamedTuple):
    actions: str  # one or more, with spaces between
    label: str
    context: str = "menu"
    click: Callable[[], object] | None = None  # for a menu action, the action itself by default


def cap_width(canvas: Canvas, text: str) -> float:
    return max(canvas.measure(text, SMALL, Face.STRONG) + 14, _CAP_HEIGHT)


def draw_cap(canvas: Canvas, text: str, x: float, y: float, device: Device) -> float:
    """A key cap, or a pad's round button, from `x`. Returns its width."""
    cap = FRect(x, y - _CAP_HEIGHT / 2, cap_width(canvas, text), _CAP_HEIGHT)
    radius = 5 if device == "keyboard" else _CAP_HEIGHT / 2
    canvas.pill(cap, HAIRLINE, radius, 1, RAISED)
    canvas.text(text, cap.centerx, y, SMALL, TEXT, Face.STRONG, "centre")
    return cap.w


class Footer:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._spots: list[tuple[FRect, Hint]] = []
        self.pointer: Point | None = None

    def hint_at(self, point: Point) -> Hint | None:
        return next((hint for area, hint in self._spots if area.collidepoint(point)), None)

    def draw(self, canvas: Canvas, hints: Sequence[Hint], device: Device) -> None:
        bounds = canvas.bounds
        bar = FRect(bounds.x, bounds.bottom - _HEIGHT, bounds.w, _HEIGHT + 1)
        canvas.fill(bar, GROUND)
        canvas.fill(FRect(bar.x, bar.y, bar.w, 1), RAISED)

        shown = [(hint, caps) for hint in hints if (caps := self._caps(hint, device))]
        total = sum(_width(canvas, hint, caps) + _HINT_GAP for hint, caps in shown) - _HINT_GAP
        zoom = min(1.0, (GRID_WIDTH - 32) / max(total, 1))  # long key names shrink the whole row
        left, x = (GRID_WIDTH - total * zoom) / 2, 0.0
        self._spots = []
        with canvas.moved(left, bar.centery, zoom):
            for hint, caps in shown:
                spot = FRect(
                    left + x * zoom - 8, bar.y, _width(canvas, hint, caps) * zoom + 16, bar.h
                )
                clickable = hint.click or (hint.context == "menu" and " " not in hint.actions)
                if clickable:
                    self._spots.append((spot, hint))
                for cap in caps:
                    x += draw_cap(canvas, cap, x, 0, device) + _CAP_GAP
                hovered = clickable and self.pointer and spot.collidepoint(self.pointer)
                x += _LABEL_GAP
                x += canvas.text(hint.label, x, 0, SMALL, TEXT if hovered else QUIET) + _HINT_GAP

    def _caps(self, hint: Hint, device: Device) -> list[str]:
        bound = (self._settings.controls(hint.context, device, a) for a in hint.actions.split())
        caps = [cap_text(device, controls[0]) for controls in bound if controls]
        # The second and later directions of a pad need not say "Pad" again.
        return caps[:1] + [cap.removeprefix("Pad ") for cap in caps[1:]]


def _width(canvas: Canvas, hint: Hint, caps: list[str]) -> float:
    keys = sum(cap_width(canvas, cap) + _CAP_GAP for cap in caps)
    return keys + _LABEL_GAP + canvas.measure(hint.label, SMALL)
