"""The keys, and the state of those that are held: auto-repeat and early actions."""

from collections.abc import Mapping

from triptych.stack.handling import Handling
from triptych.stack.rotation import TURNS

KEYS = ("left", "right", "soft_drop", "hard_drop", "cw", "ccw", "flip", "hold", "zone")
DIRECTIONS: Mapping[str, int] = {"left": -1, "right": 1}
KEY_INPUTS: Mapping[str, tuple[str, bool]] = {
    sign + key: (key, sign == "+") for key in KEYS for sign in "+-"
}
_OPPOSITE = {"left": "right", "right": "left"}
_TURN_OF = {quarters: turn for turn, quarters in TURNS.items()}


class Keys:
    """The keys that are held, the auto-repeat's timer, and presses kept for the next piece.

    Times are in steps, which run on through delays and the countdown, so that a direction held
    between pieces is already charged.
    """

    __slots__ = ("_keeps_taps", "direction", "down", "early", "repeat_at", "soft_dropping")

    def __init__(self, keeps_taps: bool) -> None:
        """Start with no key down. With `keeps_taps`, an early turn or hold acts even if let go."""
        self._keeps_taps = keeps_taps
        # Held keys, oldest first, each with whether it was pressed in the wait now running.
        self.down: dict[str, bool] = {}
        self.early: list[str] = []  # the turns and holds pressed since the last piece locked
        self.direction = 0
        self.repeat_at = 0
        self.soft_dropping = False

    def releases(self) -> list[str]:
        """Return the inputs that let go of every key that is down."""
        return [f"-{key}" for key in self.down]

    def release(self, key: str, now: int, handling: Handling) -> None:
        """Let go of a key. If it was the direction in force, the other one takes over if held."""
        if self.down.pop(key, None) is None:
            return
        if key == "soft_drop":
            self.soft_dropping = False
        elif DIRECTIONS.get(key) == self.direction:
            self.direction = -self.direction if _OPPOSITE[key] in self.down else 0
            self.repeat_at = now + (handling.das if handling.recharge else 0)

    def early_turns(self, handling: Handling) -> list[str]:
        """List the turns that have been pressed for the next piece."""
        return [key for key in self.early if key in TURNS and handling.irs != "off"]

    def take_early(self, handling: Handling) -> tuple[bool, str | None]:
        """Use up early presses: return whether the new piece is held (IHS), and its turn (IRS).

        Kept turns add up, as they would on a piece in play. Of turn keys that are only down, the
        newest wins.
        """
        hold, turn = False, None
        for key, pressed_in_wait in self.down.items():
            setting = handling.ihs if key == "hold" else handling.irs if key in TURNS else "off"
            if setting == "always" or (setting == "on" and pressed_in_wait):
                hold, turn = (True, turn) if key == "hold" else (hold, key)
            self.down[key] = False
        if self.early and self._keeps_taps:
            hold |= "hold" in self.early and handling.ihs != "off"
            if turns := self.early_turns(handling):
                turn = _TURN_OF.get(sum(map(TURNS.__getitem__, turns)) % 4)
        self.early.clear()
        return hold, turn

    def copy(self) -> "Keys":
        twin = Keys(self._keeps_taps)
        twin.down, twin.early = self.down.copy(), self.early.copy()
        twin.direction, twin.repeat_at = self.direction, self.repeat_at
        twin.soft_dropping = self.soft_dropping
        return twin
