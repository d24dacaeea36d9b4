"""What only a browser's socket carries: its sign-in, and its heartbeat."""

from typing import Annotated

from msgspec import Meta

from triptych.online.wire.common import Message, Word

BROWSER_PATH = "/socket"


class BrowserHello(Message, tag="browser_hello"):
    """A page's first message, which signs it in and enters one room."""

    protocol: int
    token: Annotated[str, Meta(pattern="^[0-9a-f]{64}$")]  # random, and kept by the browser
    code: Word
    secret: Word = ""  # from the host's page alone
    name: Word = ""  # for an ordinary duel; a party asks for a nickname itself


class Ping(Message, tag="ping"):
    """Asks whether the line is alive, since a page cannot see the WebSocket's own pings."""


class Pong(Message, tag="pong"):
    """The reply to `Ping`."""
