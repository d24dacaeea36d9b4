"""What is held down on the keyboard and the pads."""

from collections.abc import Iterator

import pygame

from triptych.store.controls import Device
from triptych.ui.input.names import key_name
from triptych.ui.input.pads import Pads
from triptych.ui.input.signals import Signal


class Devices:
    """Turns keyboard and gamepad events into signals, and knows which controls are held."""

    def __init__(self) -> None:
        self.pads = Pads()
        self.last_used: Device = "keyboard"
        self.held: list[Signal] = []  # oldest first
        self._names: dict[int, str] = {}  # by scancode; the layout may change under a held key

    def signals(self, event: pygame.Event) -> Iterator[Signal]:
        """Yield the presses and releases in an event. The system's repeat of a key is neither."""
        for signal in self._read(event):
            press = signal._replace(down=True)
            if signal.down and press not in self.held:
                self.held.append(press)
                self.last_used = signal.device
                yield signal
            elif not signal.down and press in self.held:
                self.held.remove(press)
                yield signal

    def let_go(self, pad: int | None = None) -> list[Signal]:
        """Forget every held control, or those of one pad, and return their release signals."""
        gone = [s for s in self.held if pad is None or (s.device, s.pad) == ("gamepad", pad)]
        self.held = [signal for signal in self.held if signal not in gone]
        return [signal._replace(down=False) for signal in gone]

    def _read(self, event: pygame.Event) -> Iterator[Signal]:
        if event.type in (pygame.KEYDOWN, pygame.KEYUP):
            down, place = event.type == pygame.KEYDOWN, getattr(event, "scancode", 0)
            name = key_name(event.key, place)
            if down and place:
                self._names[place] = name
            yield Signal("keyboard", self._names.get(place, name), down)
        else:
            yield from self.pads.signals(event)
