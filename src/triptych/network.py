"""How this computer reaches a server: through which proxy, and trusting which certificates.

A WebSocket and HTTP both ask here. Their libraries would each decide differently.
"""

import ssl
from ipaddress import ip_address
from typing import Any
from urllib.parse import urlsplit
from urllib.request import getproxies, proxy_bypass

import httpx
import truststore
from socksio import SOCKSError
from websockets.exceptions import InvalidProxy
from websockets.proxy import parse_proxy

from triptych.core.errors import TriptychError

HTTP_FAILURES = (httpx.HTTPError, httpx.InvalidURL, SOCKSError)  # what a request can raise

# Desktops write plain `socks`. With `socks5h`, the proxy looks names up, as it must behind Tor.
_PROXY_SCHEMES = {
    "http": "http", "https": "https", "socks": "socks5h", "socks5": "socks5h", "socks5h": "socks5h"
}  # fmt: skip


class BadProxy(TriptychError):
    """The proxy that this computer is set to use cannot be used."""

    def __init__(self) -> None:
        # The setting is left out, as it may hold a password.
        super().__init__(
            "this computer's proxy setting cannot be used: "
            "it must be an HTTP or SOCKS5 proxy, such as socks5://HOST:PORT"
        )


def http_client(url: str, seconds: float, *, direct: bool = False) -> httpx.Client:
    """Make an HTTP client for the server at `url`, with a timeout of `seconds`.

    It goes through this computer's proxy unless `direct`. Raises BadProxy.
    """
    proxy = None if direct else _proxy_for(url)
    return httpx.Client(
        timeout=seconds,
        verify=_system_trust(),
        proxy=httpx.Proxy(proxy, ssl_context=_trust_for(proxy)) if proxy else None,
        trust_env=False,
    )


def websocket_route(url: str, *, direct: bool = False) -> dict[str, Any]:
    """Return the arguments that give `websockets` the same proxy and trust as `http_client`."""
    proxy = None if direct else _proxy_for(url)
    trust = {"ssl": _trust_for(url), "proxy_ssl": _trust_for(proxy or "")}
    return {"proxy": proxy} | {name: context for name, context in trust.items() if context}


def _system_trust() -> ssl.SSLContext:
    """Make a TLS context that trusts what the system does, a school's own authority too."""
    return truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)


def _trust_for(url: str) -> ssl.SSLContext | None:
    return _system_trust() if url.startswith("https:") else None


def _proxy_for(url: str) -> str | None:
    """Return the proxy that the environment or the system names for an HTTP URL, if any."""
    try:
        parts = urlsplit(url)
    except ValueError:  # the request itself will say that it is no address
        return None
    if _is_this_computer(parts.hostname or "") or proxy_bypass(parts.netloc.rpartition("@")[2]):
        return None
    proxies = getproxies()
    if setting := proxies.get(parts.scheme) or proxies.get("all"):
        return _usable(setting, "http")
    if setting := proxies.get("socks"):  # macOS gives it as an http:// address
        return _usable(setting.removeprefix("http://"), "socks")
    return None


def _is_this_computer(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def _usable(setting: str, default_scheme: str) -> str:
    """Turn a proxy setting into an address that both libraries accept, or raise BadProxy."""
    scheme, _, place = setting.strip().rpartition("://")
    try:
        proxy = f"{_PROXY_SCHEMES[scheme.lower() or default_scheme]}://{place}"
        parse_proxy(proxy)
    except (KeyError, ValueError, InvalidProxy):
        raise BadProxy from None
    return proxy
