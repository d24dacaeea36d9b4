"""A scrolling list with one row selected."""

from collections.abc import Callable, Sequence
from math import ceil
from typing import Generic, TypeVar

from pygame import FRect

from triptych.ui.draw.canvas import Canvas
from triptych.ui.draw.theme import HAIRLINE, QUIET, approach, clamp
from triptych.ui.input.signals import Pointer
from triptych.ui.widgets.base import STEPS, Reply, Widget

T = TypeVar("T")

_BAR_ROOM = 16


class ListView(Widget, Generic[T]):
    """A scrolling list of items, which `draw_row` draws. Confirming one calls `activate`."""

    def __init__(
        self,
        area: FRect,
        row_height: float,
        items: Sequence[T],
        draw_row: Callable[[Canvas, FRect, int, T], None],
        activate: Callable[[T], Reply | None],
    ) -> None:
        super().__init__(area)
        self.items, self.index = items, 0
        self._row_height, self._draw_row, self._activate = row_height, draw_row, activate
        self._page = int(area.h // row_height)
        self._first = 0  # the top row in view
        self._scroll = self._marker = 0.0
        self._on_bar = False

    @property
    def selected(self) -> T | None:
        return self.items[self.index] if self.items else None

    @property
    def scrolls(self) -> bool:
        """Whether there are more items than fit in view."""
        return len(self.items) > self._page

    def show(self, items: Sequence[T]) -> None:
        """Replace the items, keeping the selection and the view as far as the new ones reach."""
        self.items = items
        self._first = min(self._first, self._last_first)
        self._scroll = min(self._scroll, self._last_first)
        if self.index >= len(items):
            self.select(self.index)

    def select(self, index: int) -> Reply:
        """Select the row nearest to `index`, and scroll it into view."""
        index = int(clamp(index, 0, max(len(self.items) - 1, 0)))
        moved, self.index = index != self.index, index
        self._first = int(clamp(self._first, index - self._page + 1, index))
        return Reply.MOVED if moved else Reply.SILENT

    def act(self, action: str) -> Reply | None:
        if action in ("up", "down"):
            return self.select(self.index + STEPS[action]) or None  # at an end, the focus moves on
        if action in ("previous", "next") and self.scrolls:
            return self.select(self.index + STEPS[action] * self._page)
        if action == "confirm" and (item := self.selected) is not None:
            return self._activate(item) or Reply.CONFIRMED
        return None

    def point(self, pointer: Pointer) -> Reply | None:
        x, y = pointer.at
        last_first = self._last_first
        over_bar = bool(last_first) and x > self.area.right - _BAR_ROOM
        if pointer.kind == "press":
            self._on_bar = over_bar
        if pointer.kind == "wheel":
            self._first = int(clamp(self._first - pointer.notches * 2, 0, last_first))
        elif self._on_bar and pointer.kind in ("press", "drag"):
            self._first = round(clamp((y - self.area.y) / self.area.h) * last_first)
            return self.select(int(clamp(self.index, self._first, self._first + self._page - 1)))
        row = self._first + min(int((y - self.area.y) // self._row_height), self._page - 1)
        if over_bar or pointer.kind in ("drag", "release") or row >= len(self.items):
            return None
        moved = self.select(row)
        return self.act("confirm") if pointer.kind == "press" else moved

    def update(self, focused: bool) -> None:
        super().update(focused and bool(self.items))
        self._scroll = approach(self._scroll, self._first)
        self._marker = approach(self._marker, self.index, 0.5)

    def draw(self, canvas: Canvas) -> None:
        area, count, scrolls = self.area, len(self.items), self.scrolls

        def row_at(index: float) -> FRect:
            y = area.y + (index - self._scroll) * self._row_height
            return FRect(area.x, y, area.w - _BAR_ROOM * scrolls, self._row_height)

        self.draw_focus(canvas, row_at(self._marker).clamp(area).inflate(0, -4))
        with canvas.clipped(area):
            for index in range(int(self._scroll), min(ceil(self._scroll) + self._page, count)):
                self._draw_row(canvas, row_at(index), index, self.items[index])
        if scrolls:
            canvas.pill(FRect(area.right - 6, area.y, 4, area.h), HAIRLINE, 2, 0.6)
            length = max(area.h * self._page / count, 24)
            top = area.y + (area.h - length) * self._scroll / (count - self._page)
            canvas.pill(FRect(area.right - 6, top, 4, length), QUIET, 2)

    @property
    def _last_first(self) -> int:
        return max(len(self.items) - self._page, 0)
