"""Signing a browser in. It has no account: its key is the hash of a token that it keeps."""

import hashlib
from urllib.parse import urlsplit

import msgspec
from starlette.datastructures import Headers

from triptych.core.errors import MALFORMED, BadValue
from triptych.online import wire
from triptych.online.invitation import read_code
from triptych.online.kinds import BROWSER_KINDS
from triptych.online.rules_versions import NEWEST_RULES
from triptych.online.server.clients.connection import Connection
from triptych.online.server.clients.sign_in import first_message, malformed
from triptych.online.server.rate_limits import CodeGuesses
from triptych.online.server.services import Services
from triptych.online.wire import Denied, Person

_DEFAULT_PORTS = {"http": ":80", "https": ":443"}


class BrowserSignIn:
    """Checks where a page came from, who it is, and that it is not guessing at codes."""

    def __init__(self, services: Services, guesses: CodeGuesses) -> None:
        self._services, self._guesses = services, guesses

    def is_own_page(self, headers: Headers) -> bool:
        """Say whether a socket is opened by one of this server's pages, or by no page at all."""
        if (origin := headers.get("Origin")) is None:
            return True
        host, services = headers.get("Host", ""), self._services
        own = [f"http://{host}", f"https://{host}", *services.directory.others]
        own += (address.url() for address in services.config.public)
        try:
            return _origin(origin) in map(_origin, own)
        except ValueError:
            return False

    async def sign_in(self, connection: Connection) -> str | None:
        """Read a page's hello, and return its room's code, or None if it went. Raises Denied."""
        if (data := await first_message(self._services, connection)) is None:
            return None
        try:
            if msgspec.json.decode(data, type=wire.Versioned).protocol != wire.VERSION:
                raise Denied("version", "this page is out of date, so load it again")
            hello = msgspec.json.decode(data, type=wire.BrowserHello)
        except MALFORMED as error:
            raise malformed(error) from None
        if hello.secret:
            self._services.check_host_secret(hello.secret)
        try:
            code = read_code(hello.code)
        except BadValue as error:
            raise Denied("no_room", str(error)) from None
        connection.is_host = bool(hello.secret)
        if not self._guesses.allow(connection.address, code, trusted=connection.is_host):
            raise Denied("busy", "too many wrong codes have come from here, so wait a moment")
        # With the code in it, one browser can be in several rooms, and no key links two of them.
        key = hashlib.sha256(f"{hello.token} {code} {connection.is_host}".encode()).hexdigest()
        connection.person = Person(key, "Guest")
        connection.rules, connection.kinds = dict(NEWEST_RULES), BROWSER_KINDS
        return code


def _origin(url: str) -> tuple[str, str]:
    parts = urlsplit(url.lower())
    return parts.scheme, parts.netloc.removesuffix(_DEFAULT_PORTS.get(parts.scheme, ""))
