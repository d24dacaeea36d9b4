"""The keyboard layout in use, and the positions that SDL's scancodes stand for."""

from functools import cache
from string import ascii_uppercase

import pygame

from triptych.store.key_layout import KeyLayout
from triptych.ui.input import sdl

POSITIONS = {
    **{pygame.KSCAN_A + index: f"Key{letter}" for index, letter in enumerate(ascii_uppercase)},
    **{pygame.KSCAN_1 + index: f"Digit{digit}" for index, digit in enumerate("1234567890")},
    pygame.KSCAN_MINUS: "Minus",
    pygame.KSCAN_EQUALS: "Equal",
    pygame.KSCAN_LEFTBRACKET: "BracketLeft",
    pygame.KSCAN_RIGHTBRACKET: "BracketRight",
    pygame.KSCAN_BACKSLASH: "Backslash",
    pygame.KSCAN_SEMICOLON: "Semicolon",
    pygame.KSCAN_APOSTROPHE: "Quote",
    pygame.KSCAN_GRAVE: "Backquote",
    pygame.KSCAN_COMMA: "Comma",
    pygame.KSCAN_PERIOD: "Period",
    pygame.KSCAN_SLASH: "Slash",
    pygame.KSCAN_NONUSBACKSLASH: "IntlBackslash",
    pygame.KSCAN_INTERNATIONAL1: "IntlRo",
    pygame.KSCAN_INTERNATIONAL3: "IntlYen",
}
_FIRST_NON_CHARACTER = 1 << 30


@cache
def current_layout() -> KeyLayout:
    """Return the keyboard layout, as it was when the system was last asked."""
    keys = {position: sdl.key_at(scancode) for scancode, position in POSITIONS.items()}
    return KeyLayout({position: chr(key) for position, key in keys.items() if is_character(key)})


def read_layout() -> KeyLayout:
    """Ask the system for its layout, which `current_layout` gives from then on."""
    current_layout.cache_clear()
    return current_layout()


def is_character(key: int) -> bool:
    """Whether a key code is a character, unlike those of Space, Del, Shift and a dead key."""
    return pygame.K_SPACE < key < _FIRST_NON_CHARACTER and key != pygame.K_DELETE
