"""The security headers that every answer carries."""

import re
from collections.abc import Callable, Sequence
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; "
    "img-src 'self' blob: data:; base-uri 'none'; form-action 'self'; frame-ancestors 'none'; "
    "connect-src 'self'"
)
_UNLESS_SET = {
    "Cache-Control": "no-store",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}
_PLAIN_HOST = re.compile(r"[A-Za-z0-9.-]+(:[0-9]+)?")  # all that a policy can name


class SecurityHeaders:
    """Middleware that keeps a page to this server's own files, and private data out of caches.

    A page's socket may also go to the server's `other_processes`, which are given as URLs.
    """

    def __init__(self, app: ASGIApp, other_processes: Callable[[], Sequence[str]]) -> None:
        self._app, self._other_processes = app, other_processes

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers["Content-Security-Policy"] = self._policy(scope)
                for name, value in _UNLESS_SET.items():
                    headers.setdefault(name, value)
            await send(message)

        await self._app(scope, receive, send_with_headers if scope["type"] == "http" else send)

    def _policy(self, scope: Scope) -> str:
        own = Headers(scope=scope).get("Host", "")  # Safari before 15.4 leaves ws: out of 'self'
        hosts = (own, *(urlsplit(url).netloc for url in self._other_processes()))
        sockets = (f" ws://{host} wss://{host}" for host in hosts if _PLAIN_HOST.fullmatch(host))
        return _POLICY + "".join(sockets)
