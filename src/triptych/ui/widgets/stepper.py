"""A narrow control for an option, for where there is no room for a slider."""

from pygame import FRect

from triptych.ui.draw.canvas import Canvas
from triptych.ui.draw.fonts import Face
from triptych.ui.draw.theme import BODY, GROUND, HAIRLINE, LARGE, TEXT
from triptych.ui.input.signals import Pointer
from triptych.ui.widgets.base import Reply
from triptych.ui.widgets.option_row import OptionRow


class Stepper(OptionRow):
    """An option's row that shows only the current value, between two arrows."""

    @property
    def _box(self) -> FRect:
        return FRect(self.area.right - 104, self.area.centery - 14, 96, 28)

    def act(self, action: str) -> Reply | None:
        if action == "confirm":
            return self.cycle()
        at_first = self._get() == self.option.values[0]
        return None if action == "left" and at_first else super().act(action)  # the focus moves on

    def point(self, pointer: Pointer) -> Reply | None:
        if pointer.kind != "press":
            return super().point(pointer) if pointer.kind == "wheel" else None
        return self.cycle() or super().act("left" if pointer.at[0] < self._box.centerx else "right")

    def draw(self, canvas: Canvas) -> None:
        area, box, value = self.area, self._box, self._get()
        self.draw_focus(canvas, area)
        room = box.x - area.x - 16
        canvas.text(self.option.label, area.x + 10, area.centery, face=Face.STRONG, room=room)
        canvas.pill(box, GROUND, 7, 0.8)
        canvas.text(self.option.show(value), *box.center, BODY, TEXT, Face.STRONG, "centre")
        for arrow, x, end in (("‹", box.x + 14, 0), ("›", box.right - 14, -1)):
            ink = HAIRLINE if value == self.option.values[end] else self.accent
            canvas.text(arrow, x, box.centery - 2, LARGE, ink, Face.STRONG, "centre")
