"""The addresses at which guests can reach a server, and the links that lead to its pages."""

import re
from collections.abc import Sequence
from ipaddress import IPv4Address
from urllib.parse import urlencode

import ifaddr
import msgspec

from triptych.online.invitation import Address

_EVERY_NETWORK = ("0.0.0.0", "::", "")
_THIS_COMPUTER = "127.0.0.1"
# The adapters of VPNs, containers and virtual machines, which a guest's phone is seldom on.
_VIRTUAL = re.compile(
    r"^(u?tun|tap|wg|zt|ppp|br-|virbr|lxc|lxd)|veth|docker|vmnet|vbox|virtual|vpn|tailscale"
    r"|wireguard|wintun|zerotier",
    re.IGNORECASE,
)


class JoinLink(msgspec.Struct, frozen=True):
    """One way for guests to reach a room."""

    url: str
    short: str  # as it is typed
    network: str  # the adapter's name, if the server listens on several
    local_only: bool  # no other device can use it


def join_links(host: str, address: Address, code: str) -> list[JoinLink]:
    """List the links to a room, likeliest first, on a server that listens at `host`.

    `address` is the server's own guess, which is all that there is unless it is on every network.
    """
    if host not in _EVERY_NETWORK:
        return [_link(address, code)]
    networks = _networks(address.host) or {_THIS_COMPUTER: ""}
    return [_link(address._replace(host=ip), code, name) for ip, name in networks.items()]


def own_address(host: str, address: Address) -> Address:
    """Return where this computer reaches a server that listens at `host`, on any network."""
    return address._replace(host=_THIS_COMPUTER) if host in _EVERY_NETWORK else address


def host_link(address: Address, secret: str, query: Sequence[tuple[str, str]] = ()) -> str:
    """Return the link to the host's page. Its secret is in the part that no browser sends."""
    return address.url(f"/host{'?' * bool(query)}{urlencode(query)}#secret={secret}")


def _link(address: Address, code: str, network: str = "") -> JoinLink:
    url = address.url(f"/{code}")
    return JoinLink(url, url.partition("://")[2], network, address.is_loopback)


def _networks(main: str) -> dict[str, str]:
    """Return the names of this computer's networks by its address on each, likeliest first."""
    found = {
        ip.ip: adapter.nice_name
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and not IPv4Address(ip.ip).is_loopback  # IPv6 is a tuple
    }

    def unlikeliness(ip: str) -> tuple[bool, ...]:
        return IPv4Address(ip).is_link_local, bool(_VIRTUAL.search(found[ip])), ip != main

    return {ip: found[ip] for ip in sorted(found, key=unlikeliness)}
