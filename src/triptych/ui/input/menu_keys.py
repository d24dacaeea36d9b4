"""Signals as menu actions, with a repeat of our own so that pads have one too."""

from triptych.store.settings import Settings
from triptych.ui.input.signals import Signal

_ALWAYS_BACK = {("keyboard", "escape"), ("gamepad", "b")}  # unless bound to something else
_REPEATING = {"up", "down", "left", "right", "previous", "next"}
_DELAY, _EVERY = 20, 4  # ticks


class MenuKeys:
    """Maps signals to menu actions, and repeats the one whose control is being held."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._held: tuple[Signal, str] | None = None
        self._wait = 0

    def action(self, signal: Signal) -> str | None:
        """Return the menu action that a control is bound to, if any."""
        action = self._settings.action("menu", signal.device, signal.control)
        return action or ("back" if (signal.device, signal.control) in _ALWAYS_BACK else None)

    def press(self, signal: Signal) -> str | None:
        """Return a press's menu action, and start repeating it if it is one that repeats."""
        action = self.action(signal)
        self._held = (signal, action) if action in _REPEATING else None
        self._wait = _DELAY
        return action

    def release(self, signal: Signal) -> None:
        """Stop repeating, if this is the release of the control that is repeating."""
        if self._held and self._held[0] == signal._replace(down=True):
            self.stop()

    def stop(self) -> None:
        self._held = None

    def repeat(self) -> str | None:
        """Count one tick, and return the held action if it is due to repeat."""
        if self._held:
            self._wait -= 1
            if not self._wait:
                self._wait = _EVERY
                return self._held[1]
        return None
