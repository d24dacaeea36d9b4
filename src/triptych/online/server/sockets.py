"""A guard around the web server, so that no client can hold a socket open by doing nothing."""

import asyncio
from typing import Any, cast

import uvicorn
from starlette.types import ASGIApp, Receive, Scope, Send
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware
from uvicorn.protocols.http.h11_impl import H11Protocol

_LINGER_SECONDS = 1  # for a WebSocket that has ended to be read


class WatchedSocket(asyncio.Protocol):
    """Hands a new socket to uvicorn, and drops it if it lies idle for the keep-alive time.

    Uvicorn waits for ever for the head of a request, and for a client to read its last bytes.
    """

    def __init__(self, config: uvicorn.Config, app_state: dict[str, Any], **more: Any) -> None:
        self._http = H11Protocol(config, app_state=app_state | {"socket": self}, **more)
        self._seconds = config.timeout_keep_alive
        self.requests = 0  # under way, and a WebSocket
        self._timer: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        transport.set_protocol(self._http)
        self._http.connection_made(self._transport)
        self.start_timer()

    def start_timer(self) -> None:
        if self._timer:
            self._timer.cancel()
        unsent = self._transport.get_write_buffer_size()
        self._timer = asyncio.get_running_loop().call_later(self._seconds, self._check, unsent)

    def drop_if_unread(self) -> None:
        if self._transport.get_write_buffer_size():
            self._transport.abort()

    def _check(self, unsent: int) -> None:
        in_use = self.requests and not self._transport.is_closing()
        if in_use or 0 < self._transport.get_write_buffer_size() < unsent:
            self.start_timer()
        else:
            self._transport.abort()


def guarded(app: ASGIApp, proxies: list[str] | str) -> ASGIApp:
    """Wrap an app so that each socket knows when it is in use, and each request its client."""
    behind_proxy = cast(ASGIApp, ProxyHeadersMiddleware(cast(Any, app), proxies))

    async def serve(scope: Scope, receive: Receive, send: Send) -> None:
        if client := scope["client"]:  # a proxy is trusted by the usual form of its IPv4 address
            scope["client"] = client[0].removeprefix("::ffff:"), client[1]
        socket: WatchedSocket = scope["state"]["socket"]
        socket.requests += 1
        try:
            await behind_proxy(scope, receive, send)
        finally:
            socket.start_timer()
            if scope["type"] == "http":
                socket.requests -= 1
            else:  # uvicorn closes a WebSocket that has ended
                asyncio.get_running_loop().call_later(_LINGER_SECONDS, socket.drop_if_unread)

    return serve
