"""Sentinel's buttons."""

from pygame import FRect

from triptych.ui.draw.canvas import Canvas
from triptych.ui.draw.fonts import Face
from triptych.ui.draw.theme import (
    BODY,
    DANGER,
    PANEL,
    RAISED,
    SENTINEL,
    TEXT,
    Colour,
    mix,
)
from triptych.ui.sentinel.base.parts import DOUBLE_CLICK, FAINT, WELL, Press
from triptych.ui.widgets import Button, Reply


class AmberButton(Button):
    """A button in Sentinel's colour. One that is dim can still be pressed, to be told why."""

    def __init__(
        self, area: FRect, label: str, press: Press, icon: str = "", *, primary: bool = False
    ) -> None:
        super().__init__(area, label, press, icon, primary=primary)
        self.accent, self.dim = SENTINEL, False

    def draw(self, canvas: Canvas) -> None:
        if not self.dim:
            super().draw(canvas)
            return
        canvas.pill(self.area, WELL, 10)
        canvas.outline(self.area, RAISED, 10)
        canvas.outline(self.area, self.accent, 10, 2, self.lit)
        self.draw_label(canvas, self.label, self.icon, FAINT)

    def draw_label(self, canvas: Canvas, label: str, icon: str, ink: Colour) -> None:
        area, lead = self.area, 30 * bool(icon)
        room = area.w - lead - 24
        left = area.centerx - (lead + min(canvas.measure(label, BODY, Face.DISPLAY), room)) / 2
        if icon:
            canvas.icon(icon, left + 10, area.centery, 20, ink)
        canvas.text(label, left + lead, area.centery, BODY, ink, Face.DISPLAY, room=room)


class Twice(AmberButton):
    """Asks before it acts, and forgets the question when the focus leaves."""

    def __init__(self, area: FRect, label: str, question: str, press: Press, icon: str) -> None:
        super().__init__(area, label, press, icon)
        self.question, self.asking = question, False
        self._asked_for = 0  # ticks

    def act(self, action: str) -> Reply | None:
        if action == "back" and self.asking:
            self.asking = False
            return Reply.WENT_BACK
        if action != "confirm":
            return None
        if self.asking and self._asked_for < DOUBLE_CLICK:
            return Reply.SILENT
        self._asked_for = 0
        self.asking = not (self.asking or self.dim)
        return Reply.CHANGED if self.asking else super().act(action)

    def update(self, focused: bool) -> None:
        super().update(focused)
        self.asking &= focused
        self._asked_for += 1

    def draw(self, canvas: Canvas) -> None:
        if not self.asking:
            super().draw(canvas)
            return
        canvas.glow(self.area, DANGER, 14, 0.5)
        canvas.pill(self.area, mix(RAISED, DANGER, 0.45), 10, 1, mix(PANEL, DANGER, 0.25))
        canvas.outline(self.area, DANGER, 10, 2)
        self.draw_label(canvas, self.question, "warning", TEXT)
