"""From the player's keys and buttons to a game's inputs, in the order that they came."""

from collections.abc import Iterable

from triptych.stack import KEYS
from triptych.stack.engine import Engine
from triptych.store.settings import Settings
from triptych.ui.footer import Hint
from triptych.ui.input.signals import Signal

PLAY_HINTS = (
    Hint("left right", "Move", "stack"),
    Hint("soft_drop", "Soft drop", "stack"),
    Hint("hard_drop", "Hard drop", "stack"),
    Hint("ccw cw", "Turn", "stack"),
    Hint("flip", "Flip", "stack"),
    Hint("hold", "Hold", "stack"),
)
_CARRIED = ("left", "right", "soft_drop")  # held through a restart or a pause, they still count


class Relay:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._held: dict[Signal, str] = {}  # each pressed control, and the key that it is
        self._waiting: list[str] = []

    def action(self, signal: Signal) -> str | None:
        return self._settings.action("stack", signal.device, signal.control)

    def send(self, signal: Signal) -> None:
        if not signal.down:
            key = self._held.pop(signal._replace(down=True), None)
            if key and key not in self._held.values():
                self._waiting.append(f"-{key}")
        elif (key := self.action(signal)) and key in KEYS:
            if key in self._held.values():  # a second control for one key is a new press
                self._waiting.append(f"-{key}")
            self._held[signal] = key
            self._waiting.append(f"+{key}")

    def resync(self, game: Engine, held: Iterable[Signal]) -> None:
        """After time away: let go of what is no longer down, and take up what is.

        A direction that the game already has keeps its charge.
        """
        self._held = {s: key for s in held if (key := self.action(s)) and key in _CARRIED}
        wanted = dict.fromkeys(self._held.values())
        self._waiting = [f"-{key}" for key in game.keys.down if key not in wanted]
        self._waiting += [f"+{key}" for key in wanted if key not in game.keys.down]

    @property
    def has_presses(self) -> bool:
        return any(text.startswith("+") for text in self._waiting)

    def take(self) -> list[str]:
        inputs, self._waiting = self._waiting, []
        return inputs
