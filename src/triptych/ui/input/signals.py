"""What the rest of the UI sees of the devices."""

from typing import Literal, NamedTuple

from triptych.store.controls import Device
from triptych.ui.draw.canvas import Point
from triptych.ui.input.layout import current_layout


class Signal(NamedTuple):
    """A key, button, stick direction or trigger going down or up."""

    device: Device
    control: str
    down: bool
    pad: int = 0  # which gamepad

    @property
    def character(self) -> str:
        """The key's character, for shortcuts that go by letter as Ctrl+V does, or else ""."""
        return current_layout().character(self.control) if self.device == "keyboard" else ""


class Pointer(NamedTuple):
    """One action of the mouse, and where it happened."""

    kind: Literal["move", "press", "drag", "release", "wheel"]
    at: Point  # in grid units
    notches: int = 0  # of the wheel; positive is up
    right: bool = False  # of the right button; its press comes only where a screen takes that
