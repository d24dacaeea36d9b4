"""A party that is open, and showing its host's page."""

import atexit
import threading
import webbrowser
from collections.abc import Sequence

import msgspec

from triptych.online.invitation import Address
from triptych.web.addresses import JoinLink, host_link

_OPENING_SECONDS = 2


class OpenParty(msgspec.Struct, frozen=True, tag="open_party"):
    """How to reach a party whose server is listening."""

    address: Address  # from this computer
    secret: str
    code: str
    links: list[JoinLink]  # likeliest first
    is_own: bool = True  # or it is on a server that was running already

    def host_url(self, choices: Sequence[tuple[str, str]] = ()) -> str:
        """Return the link to the host's page, which opens with these choices made."""
        return host_link(self.address, self.secret, [("code", self.code), *choices])


def open_in_browser(url: str) -> None:
    """Show a page in the user's browser, without waiting, as some browsers never return."""
    opening = threading.Thread(target=webbrowser.open, args=(url,), daemon=True)
    opening.start()
    atexit.register(opening.join, _OPENING_SECONDS)
