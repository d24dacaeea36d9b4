"""The server's listening socket, and the address at which players can reach it."""

import errno
import socket
from contextlib import suppress
from ipaddress import ip_address

from triptych.core.errors import TriptychError

EVERY_NETWORK = "0.0.0.0"
# Addresses that are kept for documentation, and so are on no network.
_NOWHERE = {socket.AF_INET: "192.0.2.1", socket.AF_INET6: "2001:db8::1"}


class PortTaken(TriptychError):
    """The port is in use, though another may do."""


def listen(host: str, port: int) -> socket.socket:
    """Listen at an address. `::` takes IPv4 too, where the system can. Raises TriptychError."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    both = family == socket.AF_INET6 and socket.has_dualstack_ipv6()
    try:
        listener = socket.create_server(
            (host, port), family=family, backlog=1024, dualstack_ipv6=both
        )
    except (OSError, UnicodeError, TypeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise PortTaken(f"port {port} is in use; choose another with --port") from None
        raise TriptychError(f"cannot listen on {host!r}, port {port}: {error}") from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # which connections inherit
    return listener


def dialled_as(host: str, listener: socket.socket) -> str:
    """Return the host that players dial. On every network, it is this machine's main address."""
    if not ip_address(listener.getsockname()[0]).is_unspecified:
        return host
    families = [listener.family]
    if listener.family == socket.AF_INET6 and socket.has_dualstack_ipv6():
        families.insert(0, socket.AF_INET)  # whose addresses are easier to type
    return next(filter(None, map(_own_address, families)), socket.gethostname().lower())


def _own_address(family: socket.AddressFamily) -> str | None:
    with suppress(OSError), socket.socket(family, socket.SOCK_DGRAM) as probe:
        probe.connect((_NOWHERE[family], 9))  # which sends nothing, and only picks a route
        return str(probe.getsockname()[0])
    return None
