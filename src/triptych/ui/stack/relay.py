"""From the player's keys and buttons to a game's inputs, in the order that they came."""

from collections.abc import Callable, Iterable

from triptych.stack import KEYS, NES, Handling
from triptych.stack.engine import Engine
from triptych.stack.parts.zone import Zone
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


def play_hints(game: Engine) -> list[Hint]:
    """List the footer's hints for the keys that do something in this game."""
    idle = ("hard_drop", "flip", "hold") if game.rules.rotation is NES else ()
    zone = [Hint("zone", "Zone", "stack")] if game.part(Zone) else []
    return [*(hint for hint in PLAY_HINTS if hint.actions not in idle), *zone]


class Relay:
    """Queues a player's presses and releases as game inputs, until the next tick takes them."""

    def __init__(
        self, settings: Settings, action: Callable[[Signal], str | None] | None = None
    ) -> None:
        """Start with no key down. `action`, if given, replaces the usual bindings."""
        self.action = action or (lambda s: settings.action("stack", s.device, s.control))
        self._held: dict[Signal, str] = {}  # each pressed control, and the key that it is
        self._waiting: list[str] = []

    def key(self, signal: Signal) -> str | None:
        """Return the game's key that a control is bound to, if any."""
        return action if (action := self.action(signal)) in KEYS else None

    def command(self, text: str) -> None:
        """Queue an input that is not a key, in its turn among the keys."""
        self._waiting.append(text)

    def send(self, signal: Signal) -> None:
        """Queue the press or release that a signal stands for."""
        if not signal.down:
            key = self._held.pop(signal._replace(down=True), None)
            if key and key not in self._held.values():
                self._waiting.append(f"-{key}")
        elif key := self.key(signal):
            if key in self._held.values():  # a second control for one key is a new press
                self._waiting.append(f"-{key}")
            self._held[signal] = key
            self._waiting.append(f"+{key}")

    def resync(self, game: Engine, held: Iterable[Signal]) -> None:
        """Bring the game's keys in line with the controls that are `held`, as after a pause.

        A direction that the game already has keeps its charge.
        """
        self._held = {s: key for s in held if (key := self.action(s)) and key in _CARRIED}
        wanted = dict.fromkeys(self._held.values())
        self._waiting = [f"-{key}" for key in game.keys.down if key not in wanted]
        self._waiting += [f"+{key}" for key in wanted if key not in game.keys.down]

    @property
    def has_presses(self) -> bool:
        """Whether anything but a release is waiting."""
        return any(not text.startswith("-") for text in self._waiting)

    def take(self, game: Engine, handling: Handling) -> list[str]:
        """Return the queued inputs for one tick, and empty the queue.

        If `handling` is not the game's, as after a change in a pause, the input that sets it is
        first.
        """
        inputs, self._waiting = self._waiting, []
        return inputs if handling == game.handling else [handling.code, *inputs]
