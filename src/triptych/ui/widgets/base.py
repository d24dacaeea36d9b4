"""The base class of widgets, and the replies that they give to input."""

from abc import ABC, abstractmethod
from enum import StrEnum

from pygame import FRect

from triptych.ui.draw.canvas import Canvas
from triptych.ui.draw.theme import RAISED, STACK, Colour, approach, mix
from triptych.ui.input.signals import Pointer

STEPS = {"left": -1, "right": 1, "up": -1, "down": 1, "previous": -1, "next": 1}


class Reply(StrEnum):
    """How a widget took an input, with the name of the sound that answers it as its value.

    A widget that has no use for an input returns None instead.
    """

    MOVED = "menu_move"
    CONFIRMED = "menu_confirm"
    CHANGED = "menu_change"
    REFUSED = "menu_refuse"
    WENT_BACK = "menu_back"
    SILENT = ""


class Widget(ABC):
    """A control in a rectangle of the screen, which takes menu actions and the mouse."""

    adjusts = False  # True: left and right change its value

    def __init__(self, area: FRect, help: str = "") -> None:
        self.area = area
        self.help = help
        self.accent: Colour = STACK
        self.takes_keys = True  # False: only the mouse can reach it
        self.lit = 0.0  # eases to 1 while it has the focus

    def update(self, focused: bool) -> None:
        """Advance its animation by one tick."""
        self.lit = approach(self.lit, float(focused))

    def act(self, action: str) -> Reply | None:
        """Take a menu action, such as `confirm` or `left`. Return None if it has no use for it."""
        return None

    def point(self, pointer: Pointer) -> Reply | None:
        """Take an action of the mouse. By default a press confirms, and the rest are ignored."""
        return self.act("confirm") if pointer.kind == "press" else None

    @abstractmethod
    def draw(self, canvas: Canvas) -> None: ...

    def draw_focus(self, canvas: Canvas, area: FRect, radius: float = 8) -> None:
        """Draw the focus highlight on `area`, as strongly as the widget is lit."""
        canvas.glow(area, self.accent, 14, 0.4 * self.lit)
        canvas.pill(area, mix(RAISED, self.accent, 0.16), radius, self.lit, RAISED)
        canvas.outline(area, self.accent, radius, 2, self.lit)
