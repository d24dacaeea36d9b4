"""A row of choices of which one is current."""

from collections.abc import Callable, Sequence

from pygame import FRect

from triptych.ui.draw.canvas import Canvas
from triptych.ui.draw.fonts import Face
from triptych.ui.draw.theme import BODY, QUIET, RAISED, TEXT, approach
from triptych.ui.input.signals import Pointer
from triptych.ui.widgets.base import STEPS, Reply, Widget


class Tabs(Widget):
    """A row of labels, of which one is current. Choosing one calls `chosen` with its index."""

    def __init__(
        self, area: FRect, labels: Sequence[str], index: int, chosen: Callable[[int], None]
    ) -> None:
        super().__init__(area)
        self.labels, self.index, self._chosen = labels, index, chosen
        self.marker = float(index)  # eases after the index

    def slot(self, index: float) -> FRect:
        """Return a tab's area. An index between two gives the place between them."""
        width = self.area.w / len(self.labels)
        return FRect(self.area.x + index * width, self.area.y, width, self.area.h)

    def choose(self, index: int) -> Reply:
        """Make a tab current, going round at either end."""
        self.index = index % len(self.labels)
        self._chosen(self.index)
        return Reply.MOVED

    def act(self, action: str) -> Reply | None:
        if action in ("left", "right", "previous", "next"):
            return self.choose(self.index + STEPS[action])
        return None

    def index_at(self, pointer: Pointer) -> int:
        share = (pointer.at[0] - self.area.x) / self.area.w
        return min(int(share * len(self.labels)), len(self.labels) - 1)

    def point(self, pointer: Pointer) -> Reply | None:
        return self.choose(self.index_at(pointer)) if pointer.kind == "press" else None

    def update(self, focused: bool) -> None:
        super().update(focused)
        self.marker = approach(self.marker, self.index)

    def draw(self, canvas: Canvas) -> None:
        canvas.card(self.area)
        marker = self.slot(self.marker).inflate(-8, -8)
        canvas.pill(marker, RAISED)
        self.draw_focus(canvas, marker)
        underline = FRect(marker.centerx - 16, marker.bottom - 3, 32, 3)
        canvas.pill(underline, self.accent, 1.5, 1 - self.lit)
        for index, label in enumerate(self.labels):
            slot, ink = self.slot(index), TEXT if index == self.index else QUIET
            canvas.text(label, *slot.center, BODY, ink, Face.DISPLAY, "centre", slot.w - 24)
