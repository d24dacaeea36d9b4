"""The names of controls: as the settings file spells them, and as a key cap shows them."""

import re

import pygame

from triptych.store.controls import Device
from triptych.store.key_layout import US_LAYOUT
from triptych.ui.input.layout import POSITIONS, current_layout, is_character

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
_UNNAMED_KEY = re.compile(r"key ([0-9]{1,3})")
_POSITION_NAMES = {position.lower(): position for position in POSITIONS.values()}
_SCANCODES = {position: scancode for scancode, position in POSITIONS.items()}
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


def key_name(key: int, scancode: int) -> str:
    """Return the name that a key's signals carry: its position, such as `KeyZ`.

    Keys such as Esc and Ctrl are named for what they do instead, since people move them on purpose,
    for example to Caps Lock.
    """
    name = _sdl_name(key)
    if scancode in POSITIONS and (is_character(key) or not name):
        return POSITIONS[scancode]
    return current_layout().position(name) or f"key {scancode}"


def key_event(control: str, down: bool) -> pygame.Event:
    """Make the event with which the keyboard would report that key."""
    scancode = _SCANCODES.get(control, 0)
    key = 0 if scancode else pygame.key.key_code(control)
    return pygame.Event(pygame.KEYDOWN if down else pygame.KEYUP, key=key, scancode=scancode)


def proper_name(device: Device, name: str) -> str | None:
    """Return the settings' spelling of a control that a person typed, or None if it is none."""
    name = name.strip().lower() or name
    if device == "gamepad":
        name = re.sub(r"[ -](?=.)", "_", name)
        return name if name in _PAD_NAMES or _NUMBERED.fullmatch(name) else None
    if numbered := _UNNAMED_KEY.fullmatch(name):
        return POSITIONS.get(int(numbered[1]), name)
    if position := _POSITION_NAMES.get(re.sub("[ _-]", "", name)):
        return position
    try:
        code = pygame.key.key_code(_KEY_ALIASES.get(name, name))
    except ValueError:
        return None
    return _sdl_name(code) or None


def cap_text(device: Device, control: str) -> str:
    """Return what is printed on a key or button: for a position, the layout's own character."""
    if device == "keyboard" and (character := _character_on(control)):
        capital = character.upper()
        return capital if capital.lower() == character else character  # ß is not SS
    caps = _KEY_CAPS if device == "keyboard" else _PAD_CAPS
    if numpad := re.fullmatch(r"\[(.+)]", control):
        return f"Num {numpad[1]}"
    return caps.get(control) or (control.replace("_", " ").strip() or control).title()


def _character_on(control: str) -> str | None:
    if len(control) == 1:
        return control
    # A dead key types nothing by itself, and SDL does not say which accent it has.
    return current_layout().typed.get(control) or US_LAYOUT.typed.get(control)


def _sdl_name(key: int) -> str:
    return pygame.key.name(key) or pygame.key.name(key, False).lower()
