"""Starting a server for parties alone, as the command and the arcade both do."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

from triptych.online.invitation import Address
from triptych.online.server.already_serving import AlreadyServing
from triptych.online.server.config import FOLDER
from triptych.online.server.listening import PortTaken
from triptych.online.server.running import Stop, serve_party
from triptych.online.wire import PORT
from triptych.store.files import write_in_folder
from triptych.web.addresses import host_link, join_links
from triptych.web.libraries import check_libraries
from triptych.web.opening import OpenParty
from triptych.web.site import add_pages

_PICK_ONE = 0


def run_party(
    home: Path,
    host: str,
    port: int | None,
    began: Callable[[OpenParty, Stop], None],
    choices: Sequence[tuple[str, str]] = (),
) -> None:
    """Serve a party until a signal, or a call of the `Stop` that `began` is given.

    With no `port` it takes the last one, so that links outlive a restart, or else one that is
    free. The host's page opens with the `choices` made. If another server has the data folder,
    `began` is given that one's party, and this returns at once. Raises TriptychError.
    """
    check_libraries()
    last_port = home / FOLDER / "party-port.txt"

    def described(address: Address, code: str, secret: str, *, is_own: bool) -> OpenParty:
        listening = host if is_own else address.host
        host_url = host_link(listening, address, secret, [("code", code), *choices])
        return OpenParty(code, host_url, join_links(listening, address, code), is_own)

    def announce(address: Address, code: str, secret: str, stop: Stop) -> None:
        with suppress(OSError):
            write_in_folder(last_port, b"%d\n" % address.port)
        began(described(address, code, secret, is_own=True), stop)

    try:
        for usual in (*_port_in(last_port), PORT) if port is None else ():
            with suppress(PortTaken):
                return serve_party(home, host, usual, announce, add_pages)
        return serve_party(home, host, port or _PICK_ONE, announce, add_pages)
    except AlreadyServing as other:
        return began(described(other.address, other.code, other.secret, is_own=False), lambda: None)


def _port_in(file: Path) -> list[int]:
    with suppress(OSError, ValueError):
        return [port] if (port := int(file.read_bytes())) in range(1024, 65536) else []
    return []
