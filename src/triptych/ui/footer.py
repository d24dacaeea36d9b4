"""The row of key hints under every screen. Each hint that does one thing is also a button."""

from collections.abc import Callable, Hashable, Sequence
from typing import NamedTuple

from pygame import FRect

from triptych.store.controls import Device
from triptych.store.settings import Settings
from triptych.ui.draw.canvas import Canvas, Point
from triptych.ui.draw.compositor import Stroke
from triptych.ui.draw.fonts import Face
from triptych.ui.draw.theme import GRID_WIDTH, GROUND, HAIRLINE, QUIET, RAISED, SMALL, TEXT
from triptych.ui.input.names import cap_text

_HEIGHT, _CAP_HEIGHT = 40, 22
_CAP_GAP, _LABEL_GAP, _HINT_GAP = 4, 4, 24
_ROWS_KEPT = 4  # a game's hints go round a few rows, and change on its busiest frames
_Spot = tuple[FRect, int]  # where a clickable hint is, and its index


class Hint(NamedTuple):
    """One entry of the footer: the actions whose keys it shows, and what they do."""

    actions: str  # one or more, with spaces between
    label: str
    context: str = "menu"
    click: Callable[[], object] | None = None  # for a menu action, the action itself by default


def _cap_width(canvas: Canvas, text: str) -> float:
    return max(canvas.measure(text, SMALL, Face.STRONG) + 14, _CAP_HEIGHT)


def draw_cap(canvas: Canvas, text: str, x: float, device: Device) -> float:
    """Draw a key cap, or a pad's round button, from `x`. Return its width."""
    cap = FRect(x, -_CAP_HEIGHT / 2, _cap_width(canvas, text), _CAP_HEIGHT)
    radius = 5 if device == "keyboard" else _CAP_HEIGHT / 2
    canvas.pill(cap, HAIRLINE, radius, 1, RAISED)
    canvas.text(text, cap.centerx, 0, SMALL, TEXT, Face.STRONG, "centre")
    return cap.w


def draw_caps(canvas: Canvas, keys: Sequence[str], right: float, y: float, room: float) -> None:
    """Draw a row of key caps that ends at `right`, shrunk to fit `room`."""
    width = sum(_cap_width(canvas, key) + _CAP_GAP for key in keys) - _CAP_GAP
    zoom, x = min(room / width, 1.0), 0.0
    with canvas.moved(right - width * zoom, y, zoom):
        for key in keys:
            x += draw_cap(canvas, key, x, "keyboard") + _CAP_GAP


class Footer:
    """Draws the top screen's hints, and knows which one is under the mouse."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._spots: list[_Spot] = []
        self._hints: Sequence[Hint] = ()
        self._rows: dict[Hashable, tuple[Stroke, list[_Spot]]] = {}  # by what each shows
        self.pointer: Point | None = None

    def forget(self) -> None:
        """Drop the kept pictures and clickable places, as when the screen or the keys change."""
        self._spots, self._rows = [], {}

    def hint_at(self, point: Point) -> Hint | None:
        index = self._index_at(point)
        return None if index is None else self._hints[index]

    def draw(self, canvas: Canvas, hints: Sequence[Hint], device: Device) -> None:
        bounds, self._hints = canvas.bounds, hints
        bar = FRect(bounds.x, bounds.bottom - _HEIGHT, bounds.w, _HEIGHT + 1)
        bound = self._settings.shown_controls
        controls = tuple(
            tuple(bound(hint.context, device, action) for action in hint.actions.split())
            for hint in hints
        )
        hovered = self._index_at(self.pointer) if self.pointer else None
        shown = tuple(hint.label for hint in hints), controls, device, hovered, canvas.surface.size
        if shown in self._rows:
            picture, self._spots = self._rows[shown]
            canvas.strokes.append(picture)
            return
        if len(self._rows) == _ROWS_KEPT:
            del self._rows[next(iter(self._rows))]
        first = len(canvas.strokes)
        canvas.fill(bar, GROUND)
        canvas.fill(FRect(bar.x, bar.y, bar.w, 1), RAISED)
        caps = [caps_for(device, each) for each in controls]
        self._draw_hints(canvas, bar, caps, device, hovered)
        self._rows[shown] = canvas.flatten(first, bar), self._spots

    def _index_at(self, point: Point) -> int | None:
        return next((index for area, index in self._spots if area.collidepoint(point)), None)

    def _draw_hints(
        self, canvas: Canvas, bar: FRect, caps: list[list[str]], device: Device, hovered: int | None
    ) -> None:
        shown = [(index, hint) for index, hint in enumerate(self._hints) if caps[index]]
        widths = {index: _width(canvas, hint, caps[index]) for index, hint in shown}
        total = sum(widths.values()) + _HINT_GAP * (len(shown) - 1)
        zoom = min(1.0, (GRID_WIDTH - 32) / max(total, 1))  # long key names shrink the whole row
        left, x = (GRID_WIDTH - total * zoom) / 2, 0.0
        self._spots = []
        with canvas.moved(left, bar.centery, zoom):
            for index, hint in shown:
                if hint.click or (hint.context == "menu" and " " not in hint.actions):
                    spot = FRect(left + x * zoom - 8, bar.y, widths[index] * zoom + 16, bar.h)
                    self._spots.append((spot, index))
                for cap in caps[index]:
                    x += draw_cap(canvas, cap, x, device) + _CAP_GAP
                ink = TEXT if index == hovered else QUIET
                x += _LABEL_GAP + canvas.text(hint.label, x + _LABEL_GAP, 0, SMALL, ink) + _HINT_GAP


def caps_for(device: Device, bound: Sequence[tuple[str, ...]]) -> list[str]:
    """Return the text of a cap for the first control of each action that has one."""
    caps = [cap_text(device, controls[0]) for controls in bound if controls]
    # The second and later directions of a pad need not say "Pad" again.
    return caps[:1] + [cap.removeprefix("Pad ") for cap in caps[1:]]


def _width(canvas: Canvas, hint: Hint, caps: list[str]) -> float:
    keys = sum(_cap_width(canvas, cap) + _CAP_GAP for cap in caps)
    return keys + _LABEL_GAP + canvas.measure(hint.label, SMALL)
