"""Errors whose message is one line that a player can act on."""

from collections.abc import Iterable


class TriptychError(Exception):
    """The base of every error that Triptych raises on purpose."""


class BadValue(TriptychError, ValueError):
    """A name or value that means nothing here: an unknown mode, option or key."""


class IllegalMove(TriptychError, ValueError):
    """A well-formed move that the position does not allow."""


class BadReplay(TriptychError):
    """A replay that is damaged, altered, too large or too new."""


def quoted(value: object, limit: int = 40) -> str:
    """Someone else's value, short and free of control characters, for use in a message."""
    text = repr(value)
    return text if len(text) <= limit else text[: limit - 3] + "..."


def sentence(words: object) -> str:
    """An error's message, as a screen shows it."""
    text = str(words)
    return f"{text[:1].upper()}{text[1:]}."


def unknown(what: str, name: object, choices: Iterable[str]) -> BadValue:
    return BadValue(f"unknown {what} {quoted(name)}; choose from {', '.join(choices)}")
