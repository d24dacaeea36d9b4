"""Helpers that make any text safe to show, or short enough to compare."""

from hashlib import sha256


def printable(text: str) -> str:
    """Replace each character that does not print with a space.

    The result is one line, and holds no escape sequence.
    """
    return "".join(char if char.isprintable() else " " for char in text)


def digest(text: str) -> str:
    """Return a hash of `text`, as 16 hexadecimal digits.

    Replays and the names of packs' files store it, so it must never change.
    """
    return sha256(text.encode(errors="replace")).hexdigest()[:16]
