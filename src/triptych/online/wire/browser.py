"""What only a browser's socket carries: its sign-in, and its heartbeat."""

from typing import Annotated

from msgspec import Meta

from triptych.online.wire.common import Message, Person, Word

BROWSER_PATH = "/socket"
GUEST_KEY_LENGTH = 64  # a SHA-256 in hex; a wallet's key has 44 characters at most


def is_guest(person: Person) -> bool:
    """Say whether someone plays from a browser, and so has no wallet and no rating."""
    return len(person.key) == GUEST_KEY_LENGTH


class BrowserHello(Message, tag="browser_hello"):
    """A page's first message, which signs it in and enters one room."""

    protocol: int
    token: Annotated[str, Meta(pattern="^[0-9a-f]{64}$")]  # random, and kept by the browser
    code: Word
    secret: Word = ""  # from the host's page alone


class Ping(Message, tag="ping"):
    """Asks whether the line is alive, since a page cannot see the WebSocket's own pings."""


class Pong(Message, tag="pong"):
    """The reply to `Ping`."""
