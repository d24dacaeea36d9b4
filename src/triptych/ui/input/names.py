"""The names of controls: as the settings file spells them, and as a key cap shows them."""

import re

import pygame

from triptych.store.controls import Device

PAD_BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: "a",
    pygame.CONTROLLER_BUTTON_B: "b",
    pygame.CONTROLLER_BUTTON_X: "x",
    pygame.CONTROLLER_BUTTON_Y: "y",
    pygame.CONTROLLER_BUTTON_BACK: "back",
    pygame.CONTROLLER_BUTTON_GUIDE: "guide",
    pygame.CONTROLLER_BUTTON_START: "start",
    pygame.CONTROLLER_BUTTON_LEFTSTICK: "left_stick",
    pygame.CONTROLLER_BUTTON_RIGHTSTICK: "right_stick",
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: "left_shoulder",
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: "right_shoulder",
    pygame.CONTROLLER_BUTTON_DPAD_UP: "dpad_up",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "dpad_down",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "dpad_left",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "dpad_right",
}
PAD_AXES = {  # the control for each way that it leans
    pygame.CONTROLLER_AXIS_LEFTX: ("left_stick_left", "left_stick_right"),
    pygame.CONTROLLER_AXIS_LEFTY: ("left_stick_up", "left_stick_down"),
    pygame.CONTROLLER_AXIS_RIGHTX: ("right_stick_left", "right_stick_right"),
    pygame.CONTROLLER_AXIS_RIGHTY: ("right_stick_up", "right_stick_down"),
    pygame.CONTROLLER_AXIS_TRIGGERLEFT: ("", "left_trigger"),
    pygame.CONTROLLER_AXIS_TRIGGERRIGHT: ("", "right_trigger"),
}
_PAD_NAMES = {*PAD_BUTTONS.values(), *(name for pair in PAD_AXES.values() for name in pair if name)}
_NUMBERED = re.compile(r"button_[0-9]{1,3}|axis_[0-9]{1,2}[+-]")
_UNNAMED_KEY = re.compile(r"key [0-9]{1,3}")
_KEY_ALIASES = {"esc": "escape", "spacebar": "space", " ": "space", "shift": "left shift",
                "ctrl": "left ctrl", "alt": "left alt", "del": "delete"}  # fmt: skip
_ARROWS = {"left": "←", "right": "→", "up": "↑", "down": "↓"}
_KEY_CAPS = {**_ARROWS, "escape": "Esc", "return": "Enter", "enter": "Num Enter", "delete": "Del"}
_PAD_CAPS = {
    "left_shoulder": "LB",
    "right_shoulder": "RB",
    "left_trigger": "LT",
    "right_trigger": "RT",
    "left_stick": "L3",
    "right_stick": "R3",
    **{f"dpad_{way}": f"Pad {arrow}" for way, arrow in _ARROWS.items()},
    **{f"left_stick_{way}": f"L-stick {arrow}" for way, arrow in _ARROWS.items()},
    **{f"right_stick_{way}": f"R-stick {arrow}" for way, arrow in _ARROWS.items()},
}
_LAST_LATIN = 0x24F
_FIRST_NON_CHARACTER = 1 << 30


def key_name(key: int, scancode: int) -> str:
    # On a Cyrillic or Greek layout, letters go by their place, so that Z, X and C still work.
    if _LAST_LATIN < key < _FIRST_NON_CHARACTER and pygame.KSCAN_A <= scancode <= pygame.KSCAN_Z:
        return chr(ord("a") + scancode - pygame.KSCAN_A)
    return pygame.key.name(key) or pygame.key.name(key, False).lower() or f"key {scancode}"


def proper_name(device: Device, name: str) -> str | None:
    """The name that signals carry, from what a person typed; None if there is no such control."""
    name = name.strip().lower() or name
    if device == "gamepad":
        name = re.sub(r"[ -](?=.)", "_", name)
        return name if name in _PAD_NAMES or _NUMBERED.fullmatch(name) else None
    if _UNNAMED_KEY.fullmatch(name):
        return name
    try:
        code = pygame.key.key_code(_KEY_ALIASES.get(name, name))
    except ValueError:
        return None
    return key_name(code, 0) if code else None


def cap_text(device: Device, control: str) -> str:
    caps = _KEY_CAPS if device == "keyboard" else _PAD_CAPS
    if numpad := re.fullmatch(r"\[(.+)]", control):
        return f"Num {numpad[1]}"
    return caps.get(control) or (control.replace("_", " ").strip() or control).title()
