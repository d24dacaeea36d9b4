"""A column of blocks of any height, to be read and not chosen from."""

from collections.abc import Callable, Sequence
from typing import Generic, Protocol, TypeVar

from pygame import FRect

from triptych.ui.draw.canvas import Canvas
from triptych.ui.draw.theme import DUEL, HAIRLINE, QUIET, clamp, mix
from triptych.ui.input.signals import Pointer
from triptych.ui.widgets import Reply, Widget
from triptych.ui.widgets.base import STEPS

T = TypeVar("T")

_BAR_ROOM, _STEP = 16, 96


class Block(Protocol):
    """One item of a `Scroller`, laid out to a known height."""

    height: float

    def draw(self, canvas: Canvas, x: float, y: float) -> None: ...


class Scroller(Widget, Generic[T]):
    """A scrolling column of items.

    Each is laid out only when it comes into view, so a long column holds up no frame.
    """

    def __init__(
        self, area: FRect, items: Sequence[T], block: Callable[[int, T, float], Block]
    ) -> None:
        """Make a column of `items`. `block` lays one out, from its index, itself and a width."""
        super().__init__(area)
        self.accent, self.items, self._make = DUEL, items, block
        self._blocks: dict[int, Block] = {}
        self.position = 0.0  # the top block in view, and the share of it that is above the view
        self._owed = 0.0  # grid units that are still to be scrolled
        self._on_bar = False
        self.end = self._moved(len(items), -area.h)
        self.takes_keys = self.end > 0

    def scroll(self, distance: float) -> Reply | None:
        """Start scrolling by some grid units, or return None if it is at that end already."""
        if self.position == (self.end if distance > 0 else 0):
            return None
        self._owed += distance
        return Reply.MOVED

    def act(self, action: str) -> Reply | None:
        if action in ("up", "down"):
            return self.scroll(STEPS[action] * _STEP)
        if action in ("previous", "next"):
            return self.scroll(STEPS[action] * (self.area.h - _STEP / 2))
        return None

    def point(self, pointer: Pointer) -> Reply | None:
        x, y = pointer.at
        if pointer.kind == "press":
            self._on_bar = x > self.area.right - _BAR_ROOM
        if pointer.kind == "wheel":
            self.scroll(-pointer.notches * _STEP)
        elif self._on_bar and pointer.kind in ("press", "drag"):
            self.position, self._owed = clamp((y - self.area.y) / self.area.h) * self.end, 0
        return None

    def update(self, focused: bool) -> None:
        super().update(focused and self.takes_keys)
        if self._owed:
            step = self._owed if abs(self._owed) < 1 else self._owed * 0.35
            self.position = min(self._moved(self.position, step), self.end)
            self._owed = self._owed - step if 0 < self.position < self.end else 0

    def draw(self, canvas: Canvas) -> None:
        area, index = self.area, int(self.position)
        y = area.y - (self.position % 1 * self._block(index).height if self.items else 0)
        with canvas.clipped(area):
            while index < len(self.items) and y < area.bottom:
                self._block(index).draw(canvas, area.x, y)
                y, index = y + self._block(index).height, index + 1
        if self.end:
            canvas.pill(FRect(area.right - 6, area.y, 4, area.h), HAIRLINE, 2, 0.6)
            length = max(area.h * (1 - self.end / len(self.items)), 24)
            top = area.y + (area.h - length) * self.position / self.end
            ink = mix(QUIET, self.accent, round(self.lit))
            canvas.pill(FRect(area.right - 6, top, 4, length), ink, 2)
        canvas.outline(area.inflate(12, 12), self.accent, 10, 2, self.lit)

    def _block(self, index: int) -> Block:
        if index not in self._blocks:
            self._blocks[index] = self._make(index, self.items[index], self.area.w - _BAR_ROOM)
        return self._blocks[index]

    def _moved(self, position: float, distance: float) -> float:
        index = int(position)
        into = distance + (position % 1 * self._block(index).height if position % 1 else 0)
        while into < 0 and index > 0:
            index -= 1
            into += self._block(index).height
        while index < len(self.items) and into >= self._block(index).height:
            into -= self._block(index).height
            index += 1
        return (
            index + max(into, 0) / self._block(index).height if index < len(self.items) else index
        )
