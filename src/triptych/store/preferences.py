"""Everything that the settings file can hold, with its defaults."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Literal

from triptych.core.names import LONGEST_NAME
from triptych.core.options import SWITCH, Option, TextOption, span
from triptych.stack.handling import HANDLING_OPTIONS

Device = Literal["keyboard", "gamepad"]
DEVICES: tuple[Device, ...] = ("keyboard", "gamepad")

PREVIEWS = Option("previews", "Previews", span(1, 5), 5, "How many of the next pieces are shown.")
GHOST = Option("ghost", "Ghost piece", SWITCH, True, "Shows where the piece would land.")
COUNTDOWN = Option(
    "countdown", "Countdown", span(0, 5), 3, "Half-second beats before a run starts or resumes."
)
PATTERNS = Option(
    "patterns", "Piece patterns", SWITCH, True, "Gives each piece a mark as well as a colour."
)
SPEED = Option(
    "speed",
    "Fight speed",
    (50, 75, 100),
    100,
    "Slows Sentinel's fights. The rewards are the same.",
    "%",
)
HINTS = Option(
    "hints", "Hints", ("off", "early", "on"), "early",
    "Sentinel shows a move after five still seconds. Early is levels 1 to 3.",
)  # fmt: skip
FULL_SCREEN = Option("full_screen", "Full screen", SWITCH, False, "Fills the whole display.")
REDUCE_MOTION = Option(
    "reduce_motion", "Reduce motion", SWITCH, False, "Turns off shake, flashes and particles."
)
MUSIC = Option("music", "Music", span(0, 100), 80, "The volume of the music.", "%")
EFFECTS = Option("effects", "Effects", span(0, 100), 90, "The volume of sound effects.", "%")
RPC_URL = TextOption(
    "rpc_url", "Cluster", (), "", "A Solana test cluster for staked duels, in place of our own.",
    "an http or https address", pattern=r"(?i:https?)://[\w.:@%-]+([/?]\S*)?",
)  # fmt: skip
PROGRAM = TextOption(
    "program", "Program", (), "", "Where Duel's program is deployed on that cluster.",
    "a base58 address", pattern="[1-9A-HJ-NP-Za-km-z]{32,44}",
)  # fmt: skip

NAME = TextOption(
    "name", "Name", (), "", "What other players see online. Each name has its own key.",
    f"up to {LONGEST_NAME} characters", pattern=f".{{1,{LONGEST_NAME}}}",
)  # fmt: skip
ADDRESS = TextOption("address", "Address", (), "", "The server that was last joined.", "any text")

# Each seat of a battle has a handling of its own. The first is the usual one.
HANDLINGS = (HANDLING_OPTIONS, tuple(replace(option) for option in HANDLING_OPTIONS))

SECTIONS: Mapping[str, tuple[Option, ...]] = {
    "display": (FULL_SCREEN, REDUCE_MOTION),
    "sound": (MUSIC, EFFECTS),
    "stack": (PREVIEWS, GHOST, COUNTDOWN, PATTERNS),
    "sentinel": (SPEED, HINTS),
    "online": (NAME, ADDRESS),
    "chain": (RPC_URL, PROGRAM),
    "handling": HANDLINGS[0],
    "handling_2": HANDLINGS[1],
}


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
