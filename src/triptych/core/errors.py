"""Errors whose message is one line that a player can act on."""

from collections.abc import Iterable, Mapping
from typing import TypeVar

import msgspec

T = TypeVar("T")

MALFORMED = (msgspec.DecodeError, UnicodeError, RecursionError)  # what decoding bad data raises


class TriptychError(Exception):
    """The base of every error that Triptych raises on purpose."""


class BadValue(TriptychError, ValueError):
    """A name or value that means nothing here: an unknown mode, option or key."""


class IllegalMove(TriptychError, ValueError):
    """A well-formed move that the position does not allow."""


class BadReplay(TriptychError):
    """A replay that is damaged, altered, too large or too new."""


def quoted(value: object, limit: int = 40) -> str:
    """Return a value's repr for use in a message, cut short and free of control characters."""
    text = repr(value)
    return text if len(text) <= limit else text[: limit - 3] + "..."


def sentence(words: object) -> str:
    """Return an error's message as a screen shows it, with a capital and a full stop."""
    text = str(words)
    return f"{text[:1].upper()}{text[1:]}."


def unknown(what: str, name: object, choices: Iterable[str]) -> BadValue:
    """Build the error for a name that is not among `choices`, listing them."""
    return BadValue(f"unknown {what} {quoted(name)}; choose from {', '.join(choices)}")


def look_up(what: str, name: str, table: Mapping[str, T]) -> T:
    """Return `table[name]`, or raise BadValue listing the names that there are."""
    if not isinstance(name, str) or name not in table:
        raise unknown(what, name, table)
    return table[name]


def check_whole(what: str, value: int, least: int, most: int | None = None) -> int:
    """Return `value` if it is a whole number from `least` to `most`, or raise BadValue."""
    if type(value) is not int or value < least or (most is not None and value > most):
        span = least if most is None else f"{least} to {most}"
        raise BadValue(f"{what} is a whole number from {span}, not {quoted(value)}")
    return value
