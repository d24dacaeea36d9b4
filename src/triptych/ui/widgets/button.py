"""Buttons: a plain one, one that asks before it acts, and rows of them."""

from collections.abc import Callable, Sequence

from pygame import FRect

from triptych.ui.draw.canvas import Canvas
from triptych.ui.draw.fonts import Face
from triptych.ui.draw.theme import (
    BODY,
    DANGER,
    FAINT,
    GROUND,
    HAIRLINE,
    PANEL,
    RAISED,
    STACK,
    TEXT,
    WELL,
    WHITE,
    Colour,
    mix,
)
from triptych.ui.widgets.asking import SecondPress
from triptych.ui.widgets.base import Reply, Widget

Press = Callable[[], Reply | None]
Offer = tuple[str, Press, str]  # a button's label, press and icon

_ICON, _GAP, _BETWEEN = 20, 10, 16


class Button(Widget):
    """A label and an icon that call `press` when confirmed or clicked.

    One that is `dim` looks unavailable but can still be pressed, so that `press` can say why.
    """

    def __init__(
        self,
        area: FRect,
        label: str,
        press: Press,
        icon: str = "",
        *,
        primary: bool = False,
        help: str = "",
        accent: Colour = STACK,
    ) -> None:
        super().__init__(area, help)
        self.label, self.icon, self.accent, self.dim = label, icon, accent, False
        self._press, self._primary = press, primary

    def act(self, action: str) -> Reply | None:
        if action != "confirm":
            return None
        reply = self._press()
        return Reply.CONFIRMED if reply is None else reply

    def draw(self, canvas: Canvas) -> None:
        area = self.area
        if self.dim:
            canvas.pill(area, WELL, 10)
            canvas.outline(area, RAISED, 10)
            canvas.outline(area, self.accent, 10, 2, self.lit)
            self._draw_label(canvas, self.label, self.icon, FAINT, FAINT)
        elif self._primary:
            canvas.glow(area, self.accent, 18, 0.15 + 0.5 * self.lit)
            canvas.pill(area, mix(self.accent, WHITE, 0.25), 10, 1, mix(self.accent, GROUND, 0.2))
            canvas.outline(area, WHITE, 10, 3, self.lit)
            self._draw_label(canvas, self.label, self.icon, GROUND, GROUND)
        else:
            canvas.pill(area, RAISED, 10, 1, PANEL)
            canvas.outline(area, HAIRLINE, 10)
            self.draw_focus(canvas, area, 10)
            self._draw_label(canvas, self.label, self.icon, TEXT, self.accent)

    def _draw_label(self, canvas: Canvas, label: str, icon: str, ink: Colour, tint: Colour) -> None:
        area = self.area
        lead = (_ICON + _GAP * bool(label)) if icon else 0
        room = area.w - lead - 24
        width = min(canvas.measure(label, BODY, Face.DISPLAY), room) if label else 0
        left = area.centerx - (lead + width) / 2
        if icon:
            canvas.icon(icon, left + _ICON / 2, area.centery, _ICON, tint)
        canvas.text(label, left + lead, area.centery, BODY, ink, Face.DISPLAY, room=room)


class ConfirmButton(Button):
    """A button that shows `question` on its first press, and acts on the second.

    Back, or moving the focus away, withdraws the question.
    """

    def __init__(
        self, area: FRect, label: str, question: str, press: Press, icon: str, *, help: str = ""
    ) -> None:
        super().__init__(area, label, press, icon, help=help)
        self.question, self._second = question, SecondPress()

    @property
    def asking(self) -> bool:
        return self._second.about is not None

    def withdraw(self) -> None:
        self._second.forget()

    def act(self, action: str) -> Reply | None:
        if action == "back" and self.asking:
            self.withdraw()
            return Reply.WENT_BACK
        if action != "confirm" or self.dim:
            return super().act(action)
        objection = self._second.objection(self)
        return super().act(action) if objection is None else objection

    def update(self, focused: bool) -> None:
        super().update(focused)
        self._second.update(self if focused else None)

    def draw(self, canvas: Canvas) -> None:
        if not self.asking:
            super().draw(canvas)
            return
        canvas.glow(self.area, DANGER, 14, 0.5)
        canvas.pill(self.area, mix(RAISED, DANGER, 0.45), 10, 1, mix(PANEL, DANGER, 0.25))
        canvas.outline(self.area, DANGER, 10, 2)
        self._draw_label(canvas, self.question, "warning", TEXT, TEXT)


def button_row(area: FRect, offers: Sequence[Offer], *, primary: bool = True) -> list[Button]:
    """Make buttons of one width that fill `area`. With `primary`, the first stands out."""
    step = (area.w + _BETWEEN) / len(offers)
    first = FRect(area.topleft, (step - _BETWEEN, area.h))
    return [
        Button(first.move(index * step, 0), *offer, primary=primary and index == 0)
        for index, offer in enumerate(offers)
    ]
