"""Gamepads, plugged in at any time. Sticks and triggers act as buttons."""

from collections.abc import Iterator
from contextlib import suppress

import pygame
from pygame._sdl2 import controller
from pygame.joystick import JoystickType

from triptych.ui.input.names import PAD_AXES, PAD_BUTTONS
from triptych.ui.input.signals import Signal

# Two thresholds, so that a stick held near one of them does not chatter.
_PRESS, _RELEASE = 0.55, 0.4
_AXIS_RANGE = 32767
# A stick that SDL has no mapping for still needs a way to confirm and go back.
_FIRST_BUTTONS = ("a", "b", "x", "y", "left_shoulder", "right_shoulder", "back", "start")


class Pads:
    """The gamepads that are plugged in, whether or not SDL has a mapping for them."""

    def __init__(self) -> None:
        pygame.joystick.init()
        controller.init()
        self._mapped: dict[int, controller.Controller] = {}  # open, by instance id
        self._unmapped: dict[int, JoystickType] = {}

    @property
    def plugged(self) -> list[int]:
        """The pads' instance ids, in the order that they were plugged in."""
        return sorted((*self._mapped, *self._unmapped))

    def plug(self, index: int) -> str | None:
        """Open a new device and return its name, or None if it cannot be opened."""
        with suppress(pygame.error):  # it may be gone again already
            stick = pygame.Joystick(index)
            if controller.is_controller(index):
                self._mapped[stick.get_instance_id()] = controller.Controller(index)
            else:
                self._unmapped[stick.get_instance_id()] = stick
            return stick.get_name() or "Gamepad"
        return None

    def unplug(self, pad: int) -> None:
        self._mapped.pop(pad, None)
        self._unmapped.pop(pad, None)

    def signals(self, event: pygame.Event) -> Iterator[Signal]:
        """Yield what an event says is down or up now, whether or not that is a change."""
        if event.type in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
            name = PAD_BUTTONS.get(event.button, f"button_{event.button}")
            down = event.type == pygame.CONTROLLERBUTTONDOWN
            yield Signal("gamepad", name, down, event.instance_id)
        elif event.type == pygame.CONTROLLERAXISMOTION and event.axis in PAD_AXES:
            yield from _lean(PAD_AXES[event.axis], event.value / _AXIS_RANGE, event.instance_id)
        elif getattr(event, "instance_id", None) in self._unmapped:
            yield from _unmapped_signals(event)


def _unmapped_signals(event: pygame.Event) -> Iterator[Signal]:
    pad = event.instance_id
    if event.type in (pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP):
        known = event.button < len(_FIRST_BUTTONS)
        name = _FIRST_BUTTONS[event.button] if known else f"button_{event.button}"
        yield Signal("gamepad", name, event.type == pygame.JOYBUTTONDOWN, pad)
    elif event.type == pygame.JOYAXISMOTION:
        numbered = f"axis_{event.axis}-", f"axis_{event.axis}+"
        yield from _lean(PAD_AXES[event.axis] if event.axis < 2 else numbered, event.value, pad)
    elif event.type == pygame.JOYHATMOTION:
        yield from _lean(("dpad_left", "dpad_right"), event.value[0], pad)
        yield from _lean(("dpad_down", "dpad_up"), event.value[1], pad)


def _lean(controls: tuple[str, str], value: float, pad: int) -> Iterator[Signal]:
    """Yield the signals of an axis's two directions, for how far it leans from -1 to 1."""
    # The release comes first, so that a flick across the centre never holds both ways.
    for amount, control in sorted(zip((-value, value), controls, strict=True)):
        if control and not _RELEASE <= amount <= _PRESS:
            yield Signal("gamepad", control, amount > _PRESS, pad)
