"""Every action that can be bound, with its default keys and buttons."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

Device = Literal["keyboard", "gamepad"]
DEVICES: tuple[Device, ...] = ("keyboard", "gamepad")


@dataclass(frozen=True, slots=True)
class Action:
    key: str
    label: str
    keyboard: tuple[str, ...]
    gamepad: tuple[str, ...]

    def defaults(self, device: Device) -> tuple[str, ...]:
        return self.keyboard if device == "keyboard" else self.gamepad


SEAT_PREFIXES = ("p1_", "p2_")
_SPLIT_KEYBOARD = (
    ("left", "Move left", "a", "left"),
    ("right", "Move right", "d", "right"),
    ("soft_drop", "Soft drop", "s", "down"),
    ("hard_drop", "Hard drop", "w", "up"),
    ("cw", "Turn right", "v", "."),
    ("ccw", "Turn left", "c", ","),
    ("flip", "Flip 180°", "b", "/"),
    ("hold", "Hold", "f", "m"),
)

# A control does one thing within a context, and may do another in the next.
CONTEXTS: Mapping[str, tuple[Action, ...]] = {
    "stack": (
        Action("left", "Move left", ("left",), ("dpad_left", "left_stick_left")),
        Action("right", "Move right", ("right",), ("dpad_right", "left_stick_right")),
        Action("soft_drop", "Soft drop", ("down",), ("dpad_down", "left_stick_down")),
        Action("hard_drop", "Hard drop", ("space",), ("dpad_up",)),
        Action("cw", "Turn right", ("up", "x"), ("b",)),
        Action("ccw", "Turn left", ("z",), ("a",)),
        Action("flip", "Flip 180°", ("a",), ("y",)),
        Action("hold", "Hold", ("c",), ("left_shoulder", "right_shoulder")),
        Action("zone", "Zone", ("s",), ("x",)),
        Action("restart", "Restart", ("r",), ("back",)),
        Action("pause", "Pause", ("escape",), ("start",)),
    ),
    "menu": (
        Action("up", "Up", ("up",), ("dpad_up", "left_stick_up")),
        Action("down", "Down", ("down",), ("dpad_down", "left_stick_down")),
        Action("left", "Left", ("left",), ("dpad_left", "left_stick_left")),
        Action("right", "Right", ("right",), ("dpad_right", "left_stick_right")),
        Action("confirm", "Confirm", ("return", "space", "enter"), ("a", "start")),
        Action("back", "Back", ("escape", "backspace"), ("b",)),
        Action("previous", "Previous tab, step back", ("q",), ("left_shoulder",)),
        Action("next", "Next tab, step on", ("e", "tab"), ("right_shoulder",)),
        Action("extra", "Extra action", ("t", "delete"), ("x",)),
        Action("share", "Make a GIF", ("g",), ("y",)),
        Action("full_screen", "Full screen", ("f11",), ()),
    ),
    "training": (
        Action("undo", "Undo", ("u", "backspace"), ("left_trigger",)),
        Action("redo", "Redo", ("y",), ("right_trigger",)),
        Action("save", "Save state", ("f5",), ("left_stick",)),
        Action("load", "Load state", ("f9",), ("right_stick",)),
        Action("copy", "Copy fumen", ("f2",), ()),
        Action("paste", "Paste fumen", ("f3",), ()),
        Action("queue", "Set the queue", ("q",), ()),
        Action("clear", "Clear the board", ("delete",), ()),
    ),
    "sentinel": (  # the cursor and picking up use the menu's controls
        Action("swap_up", "Swap up", ("w",), ("right_stick_up",)),
        Action("swap_left", "Swap left", ("a",), ("right_stick_left",)),
        Action("swap_down", "Swap down", ("s",), ("right_stick_down",)),
        Action("swap_right", "Swap right", ("d",), ("right_stick_right",)),
        Action("remove", "Remove a stone", ("x",), ("x",)),
        Action("hint", "Hint", ("h",), ("y",)),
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
