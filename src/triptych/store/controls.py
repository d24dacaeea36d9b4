"""Every action that can be bound, with its default keys and buttons.

A key for play is a position (`KeyZ`), so the hand lies the same way on every layout. A key that is
remembered by its letter, as G for GIF or B for answer B, is a character (`g`).
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

Device = Literal["keyboard", "gamepad"]
DEVICES: tuple[Device, ...] = ("keyboard", "gamepad")


@dataclass(frozen=True, slots=True)
class Action:
    """Something that the player can do, with its default keys and buttons."""

    key: str
    label: str
    keyboard: tuple[str, ...]
    gamepad: tuple[str, ...]

    def defaults(self, device: Device) -> tuple[str, ...]:
        return self.keyboard if device == "keyboard" else self.gamepad


SEAT_PREFIXES = ("p1_", "p2_")
_SPLIT_KEYBOARD = (
    ("left", "Move left", "KeyA", "left"),
    ("right", "Move right", "KeyD", "right"),
    ("soft_drop", "Soft drop", "KeyS", "down"),
    ("hard_drop", "Hard drop", "KeyW", "up"),
    ("cw", "Turn right", "KeyV", "Period"),
    ("ccw", "Turn left", "KeyC", "Comma"),
    ("flip", "Flip 180°", "KeyB", "Slash"),
    ("hold", "Hold", "KeyF", "KeyM"),
)

# A control does one thing within a context, and may do another in the next.
CONTEXTS: Mapping[str, tuple[Action, ...]] = {
    "stack": (
        Action("left", "Move left", ("left",), ("dpad_left", "left_stick_left")),
        Action("right", "Move right", ("right",), ("dpad_right", "left_stick_right")),
        Action("soft_drop", "Soft drop", ("down",), ("dpad_down", "left_stick_down")),
        Action("hard_drop", "Hard drop", ("space",), ("dpad_up",)),
        Action("cw", "Turn right", ("up", "KeyX"), ("b",)),
        Action("ccw", "Turn left", ("KeyZ",), ("a",)),
        Action("flip", "Flip 180°", ("KeyA",), ("y",)),
        Action("hold", "Hold", ("KeyC",), ("left_shoulder", "right_shoulder")),
        Action("zone", "Zone", ("KeyS",), ("x",)),
        Action("restart", "Restart", ("KeyR",), ("back",)),
        Action("pause", "Pause", ("escape",), ("start",)),
    ),
    "menu": (
        Action("up", "Up", ("up",), ("dpad_up", "left_stick_up")),
        Action("down", "Down", ("down",), ("dpad_down", "left_stick_down")),
        Action("left", "Left", ("left",), ("dpad_left", "left_stick_left")),
        Action("right", "Right", ("right",), ("dpad_right", "left_stick_right")),
        Action("confirm", "Confirm", ("return", "space", "enter"), ("a", "start")),
        Action("back", "Back", ("escape", "backspace"), ("b",)),
        Action("previous", "Previous tab, step back", ("KeyQ",), ("left_shoulder",)),
        Action("next", "Next tab, step on", ("KeyE", "tab"), ("right_shoulder",)),
        Action("extra", "Extra action", ("t", "delete"), ("x",)),
        Action("share", "Make a GIF", ("g",), ("y",)),
        Action("full_screen", "Full screen", ("f11",), ()),
    ),
    "training": (
        Action("undo", "Undo", ("KeyU", "backspace"), ("left_trigger",)),
        Action("redo", "Redo", ("KeyY",), ("right_trigger",)),
        Action("save", "Save state", ("f5",), ("left_stick",)),
        Action("load", "Load state", ("f9",), ("right_stick",)),
        Action("copy", "Copy fumen", ("f2",), ()),
        Action("paste", "Paste fumen", ("f3",), ()),
        Action("queue", "Set the queue", ("KeyQ",), ()),
        Action("clear", "Clear the board", ("delete",), ()),
    ),
    "sentinel": (  # the cursor and picking up use the menu's controls
        Action("swap_up", "Swap up", ("KeyW",), ("right_stick_up",)),
        Action("swap_left", "Swap left", ("KeyA",), ("right_stick_left",)),
        Action("swap_down", "Swap down", ("KeyS",), ("right_stick_down",)),
        Action("swap_right", "Swap right", ("KeyD",), ("right_stick_right",)),
        Action("remove", "Remove a stone", ("KeyX",), ("x",)),
        Action("hint", "Hint", ("KeyH",), ("y",)),
        Action("pause", "Pause", ("escape",), ("start",)),
    ),
    "duel": (  # the cursor uses the menu's controls, and pausing Stack's
        *(
            Action(f"answer_{letter}", f"Answer {letter.upper()}", (letter, str(number)), ())
            for number, letter in enumerate("abcdef", 1)
        ),
        Action("eliminate", "Eliminate two", ("x",), ("x",)),
        Action("category", "Category", ("g",), ("back",)),
        Action("time", "Extra time", ("t",), ("left_shoulder",)),
        Action("letter", "First letter", ("l",), ("y",)),
        Action("skip", "Skip", ("s",), ("right_shoulder",)),
    ),
    "battle": tuple(  # a pad has its "stack" controls here too
        Action(prefix + key, label, (controls[seat],), ())
        for seat, prefix in enumerate(SEAT_PREFIXES)
        for key, label, *controls in _SPLIT_KEYBOARD
    ),
}

# In Training, the keys of both these contexts act at once.
LIVE_TOGETHER: Mapping[str, str] = {"stack": "training", "training": "stack"}
