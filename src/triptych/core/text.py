"""Any text, made safe to show or short enough to compare."""

from hashlib import sha256


def printable(text: str) -> str:
    """On one line, and with no escape sequence: each character that does not print is a space."""
    return "".join(char if char.isprintable() else " " for char in text)


def digest(text: str) -> str:
    """Replays and the names of packs' files store it, so it must never change."""
    return sha256(text.encode(errors="replace")).hexdigest()[:16]
