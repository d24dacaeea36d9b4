"""Starting a server for parties alone, as the command and the arcade both do."""

import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path

import msgspec

from triptych.core.errors import MALFORMED
from triptych.online.invitation import PORT, Address, read_address
from triptych.online.server.already_serving import AlreadyServing
from triptych.online.server.config import FOLDER
from triptych.online.server.listening import PortTaken
from triptych.online.server.running import Stop, serve_party
from triptych.online.wire import PartySummary
from triptych.store.files import write_in_folder
from triptych.web.addresses import join_links, own_address
from triptych.web.libraries import check_libraries
from triptych.web.opening import OpenParty
from triptych.web.site import add_pages

_PICK_ONE = 0
_LOOK_SECONDS = 2


def run_party(
    home: Path, host: str, port: int | None, began: Callable[[OpenParty, Stop], None]
) -> None:
    """Serve a party until a signal, or a call of the `Stop` that `began` is given.

    With no `port` it takes the last one, so that links outlive a restart, or else one that is
    free. If another server has the data folder, `began` is given that one's party, and this
    returns at once. Raises TriptychError.
    """
    check_libraries()
    last_port = home / FOLDER / "party-port.txt"

    def announce(address: Address, code: str, secret: str, stop: Stop) -> None:
        with suppress(OSError):
            write_in_folder(last_port, b"%d\n" % address.port)
        links = join_links(host, address, code)
        began(OpenParty(own_address(host, address), secret, code, links), stop)

    try:
        for usual in (*_port_in(last_port), PORT) if port is None else ():
            with suppress(PortTaken):
                serve_party(home, host, usual, announce, add_pages)
                return
        serve_party(home, host, port or _PICK_ONE, announce, add_pages)
    except AlreadyServing as other:
        links = join_links(other.address.host, other.address, other.code)
        began(OpenParty(other.address, other.secret, other.code, links, is_own=False), lambda: None)


def changes_to(party: OpenParty, host: str) -> Iterator[OpenParty]:
    """Yield the party again whenever the host opens a new one, or its links change."""
    import httpx

    main = read_address(party.links[0].url.removesuffix(party.code))
    as_host = {"Authorization": f"Bearer {party.secret}"}
    with httpx.Client(base_url=party.address.url(), headers=as_host, trust_env=False) as web:
        while True:
            time.sleep(_LOOK_SECONDS)
            with suppress(httpx.HTTPError, *MALFORMED):
                code = _newest(web.get("api/parties").content, party.code)
                if (links := join_links(host, main, code)) != party.links:
                    party = msgspec.structs.replace(party, code=code, links=links)
                    yield party


def _newest(listing: bytes, shown: str) -> str:
    """Return the code of the newest party, passing over any other that is homework."""
    parties = msgspec.json.decode(listing, type=list[PartySummary])
    return next((each.code for each in parties if each.code == shown or not each.homework), shown)


def _port_in(file: Path) -> list[int]:
    with suppress(OSError, ValueError):
        return [port] if (port := int(file.read_bytes())) in range(1024, 65536) else []
    return []
