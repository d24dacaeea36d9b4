"""A button."""

from collections.abc import Callable

from pygame import FRect

from triptych.ui.draw.canvas import Canvas
from triptych.ui.draw.fonts import Face
from triptych.ui.draw.theme import BODY, GROUND, HAIRLINE, PANEL, RAISED, TEXT, WHITE, mix
from triptych.ui.widgets.base import Reply, Widget

_ICON, _GAP = 20, 10


class Button(Widget):
    def __init__(
        self,
        area: FRect,
        label: str,
        press: Callable[[], Reply | None],
        icon: str = "",
        *,
        primary: bool = False,
        help: str = "",
    ) -> None:
        super().__init__(area, help)
        self.label, self.icon = label, icon
        self._press, self._primary = press, primary

    def act(self, action: str) -> Reply | None:
        if action != "confirm":
            return None
        reply = self._press()
        return Reply.CONFIRMED if reply is None else reply

    def draw(self, canvas: Canvas) -> None:
        area = self.area
        if self._primary:
            canvas.glow(area, self.accent, 18, 0.15 + 0.5 * self.lit)
            canvas.pill(area, mix(self.accent, WHITE, 0.25), 10, 1, mix(self.accent, GROUND, 0.2))
            canvas.outline(area, WHITE, 10, 3, self.lit)
        else:
            canvas.pill(area, RAISED, 10, 1, PANEL)
            canvas.outline(area, HAIRLINE, 10)
            self.draw_focus(canvas, area, 10)

        ink = GROUND if self._primary else TEXT
        lead = (_ICON + _GAP * bool(self.label)) if self.icon else 0
        room = area.w - lead - 24
        width = min(canvas.measure(self.label, BODY, Face.DISPLAY), room) if self.label else 0
        left = area.centerx - (lead + width) / 2
        if self.icon:
            tint = ink if self._primary else self.accent
            canvas.icon(self.icon, left + _ICON / 2, area.centery, _ICON, tint)
        canvas.text(self.label, left + lead, area.centery, BODY, ink, Face.DISPLAY, room=room)
