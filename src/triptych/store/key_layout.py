"""Keyboard layouts: which character each key types, and which key types each character.

A key that types a character is named by its position, with the name that the W3C's
`KeyboardEvent.code` gives it. `KeyZ` is at the bottom left, whatever is printed on it.
"""

from collections.abc import Mapping
from string import ascii_lowercase, digits

_US_CHARACTERS = {
    **{f"Key{letter.upper()}": letter for letter in ascii_lowercase},
    **{f"Digit{digit}": digit for digit in digits},
    "Minus": "-",
    "Equal": "=",
    "BracketLeft": "[",
    "BracketRight": "]",
    "Backslash": "\\",
    "Semicolon": ";",
    "Quote": "'",
    "Backquote": "`",
    "Comma": ",",
    "Period": ".",
    "Slash": "/",
}


class KeyLayout:
    """Translates between the positions of keys and the characters that they type."""

    def __init__(self, typed: Mapping[str, str]) -> None:
        """Make a layout from the character that each position types with no modifier held."""
        self.typed = dict(typed)
        # Russian types no A, so A is where a US keyboard has it. Such keyboards print both.
        missing = {key: char for key, char in _US_CHARACTERS.items() if char not in typed.values()}
        self._characters = self.typed | {
            key: char
            for key, char in missing.items()
            if char.isalnum() and not _is_plain(typed.get(key, ""))
        }
        sources = (*self.typed.items(), *missing.items())
        self._positions = {char: key for key, char in reversed(sources)}

    def position(self, control: str) -> str:
        """Find the key that types a character. Any other name is returned as it is."""
        return self._positions.get(control, control)

    def character(self, control: str) -> str:
        """Return the character that a key stands for in a shortcut such as Ctrl+V, or ""."""
        return control if len(control) == 1 else self._characters.get(control, "")


def _is_plain(character: str) -> bool:
    return character.isascii() and character.isalnum()


US_LAYOUT = KeyLayout(_US_CHARACTERS)
