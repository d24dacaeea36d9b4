"""A party that is open, and showing its host's page."""

import atexit
import threading
import webbrowser

import msgspec

from triptych.web.addresses import JoinLink

_OPENING_SECONDS = 2


class OpenParty(msgspec.Struct, frozen=True, tag="open_party"):
    """How to reach a party whose server is listening."""

    code: str
    host_url: str  # it holds the secret
    links: list[JoinLink]  # likeliest first
    is_own: bool = True  # or it is on a server that was running already


def open_in_browser(url: str) -> None:
    """Show a page in the user's browser, without waiting, as some browsers never return."""
    opening = threading.Thread(target=webbrowser.open, args=(url,), daemon=True)
    opening.start()
    atexit.register(opening.join, _OPENING_SECONDS)
