"""Helpers that make any text safe to show or short enough to compare, and word a count."""

from hashlib import sha256

_FORMULA_STARTS = tuple("=+-@\uff1d\uff0b\uff0d\uff20")  # some spreadsheets take the wide forms too


def printable(text: str) -> str:
    """Replace each character that does not print with a space.

    The result is one line, and holds no escape sequence.
    """
    return "".join(char if char.isprintable() else " " for char in text)


def is_formula(text: str) -> bool:
    """Whether a spreadsheet could run this text, if it met it in a CSV file."""
    return text.lstrip().startswith(_FORMULA_STARTS)


def digest(text: str) -> str:
    """Return a hash of `text`, as 16 hexadecimal digits.

    Replays and the names of packs' files store it, so it must never change.
    """
    return sha256(text.encode(errors="replace")).hexdigest()[:16]


def counted(count: int, one: str, many: str = "") -> str:
    """Word a count with its noun: `1 match`, `3 matches`."""
    return f"{count:,} {one if count == 1 else many or one + 's'}"
