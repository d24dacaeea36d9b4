"""Finding the characters of a pack that no font can draw, a few in each tick."""

import unicodedata
from time import perf_counter

from triptych.ui.draw import fonts

_SLICE = 0.004  # seconds
_NAMED = 4
_EAST = "Chinese or Japanese characters"
_SCRIPTS = {"CJK": _EAST, "HIRAGANA": _EAST, "KATAKANA": _EAST, "HANGUL": "Korean letters"}


class GlyphCheck:
    """A search for characters that no font has, done in slices since there may be thousands."""

    def __init__(self, characters: str) -> None:
        self._left = list(reversed(characters))
        self._missing = ""

    def step(self) -> bool:
        """Check characters for a few milliseconds, and return whether the search is done."""
        deadline = perf_counter() + _SLICE
        while self._left and len(self._missing) <= _NAMED:
            if perf_counter() > deadline:
                return False
            self._missing += fonts.undrawable(self._left.pop())
        return True

    @property
    def warning(self) -> str:
        """A sentence about the missing characters, or "" if there are none.

        It gives their numbers, since the characters themselves would show as boxes here too.
        """
        if not self._missing:
            return ""
        named = ", ".join(f"U+{ord(char):04X}" for char in self._missing[:_NAMED])
        more = " and more" * (len(self._missing) > _NAMED)
        kinds = " and ".join(list(dict.fromkeys(map(_kind, self._missing)))[:2])
        return (
            f"No font on this computer can draw some {kinds} ({named}{more}). "
            "They will show as boxes."
        )


def _kind(char: str) -> str:
    script = unicodedata.name(char, "").split(" ")[0].split("-")[0]
    if script in _SCRIPTS:
        return _SCRIPTS[script]
    is_letter = script and unicodedata.category(char)[0] == "L"
    return f"{script.title()} letters" if is_letter else "symbols"
