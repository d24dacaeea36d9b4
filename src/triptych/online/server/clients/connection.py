"""One client's socket: the limits on what comes in, and a queue so that sending never waits."""

import asyncio
from collections import deque
from collections.abc import Collection
from contextlib import suppress

from starlette.websockets import WebSocket, WebSocketDisconnect

from triptych.online import wire
from triptych.online.server.config import Caps
from triptych.online.server.rate_limits import TokenBucket
from triptych.online.server.rooms.room import Room
from triptych.online.wire import Denied, Message, Person

_REQUESTS_A_SECOND = 40
_BROWSER_MESSAGES_A_SECOND = 30
_PARTING_SECONDS = 2
_POLICY_VIOLATION, _RESTARTING = 1008, 1012  # WebSocket's close codes
_NOBODY = Person("", "")


class Connection:
    """One client's WebSocket, and who has signed in on it."""

    def __init__(self, socket: WebSocket, caps: Caps, *, is_browser: bool = False) -> None:
        self._socket, self._caps, self.is_browser = socket, caps, is_browser
        self.address = socket.client.host if socket.client else ""
        self.person, self.is_host = _NOBODY, False
        self.rules: dict[str, int] = {}  # by game, the newest version that it can play
        self.kinds: Collection[str] = ()  # of room that it can show
        self.room: Room | None = None
        self.refusal: wire.Refusal | None = None  # that ended it
        self._pace = _BROWSER_MESSAGES_A_SECOND if is_browser else wire.MESSAGES_A_SECOND
        self._messages = TokenBucket(self._pace)
        self._requests = TokenBucket(_REQUESTS_A_SECOND)
        self._unsent: deque[str] = deque()
        self._unsent_size = 0
        self._loop, self._ending = asyncio.get_running_loop(), False
        self._woken = self._loop.create_future()  # cheaper than an Event
        self._writer = asyncio.create_task(self._write())
        self._reader: asyncio.Task[object] | None = None  # while it waits for a message

    def send(self, message: Message | str) -> None:
        """Queue a message, or its JSON. A client that has too much unread is dismissed."""
        if self._ending:
            return
        text = message if isinstance(message, str) else wire.encode(message).decode()
        caps, is_guest = self._caps, self.is_browser and not self.is_host
        if self._unsent_size > (caps.guest_unsent_bytes if is_guest else caps.unsent_bytes):
            self._unsent.clear()
            self._unsent_size = 0
            self.dismiss(Denied("stalled", "it has stopped reading what it is sent"))
            return
        self._unsent.append(text)
        self._unsent_size += len(text)
        self._wake()

    def dismiss(self, denied: Denied) -> None:
        """Tell the client why, and close the connection."""
        if not self._ending:
            self.refusal = wire.Refusal(denied.refusal.cause, denied.refusal.text, fatal=True)
            self._unsent.append(wire.encode(self.refusal).decode())
            self._end()

    def pace(self) -> None:
        """Count a request that may need the database or the chain. Raises Denied past the limit."""
        if not self._requests.spend():
            raise Denied("busy", f"over {_REQUESTS_A_SECOND} requests a second")

    async def receive(self) -> bytes | None:
        """Wait for a message, or return None once the connection has ended. Raises Denied."""
        if self._unsent:  # messages that have already come must not keep the writer from its turn
            await asyncio.sleep(0)
        self._reader = reader = asyncio.current_task()
        try:
            event = None if self._ending else await self._socket.receive()
        except asyncio.CancelledError:
            if not (self._ending and reader and reader.uncancel() == 0):
                raise
            return None
        finally:
            self._reader = None
        if event is None or event["type"] != "websocket.receive" or self._ending:
            return None
        data: bytes = event.get("bytes") or (event.get("text") or "").encode()
        if len(data) > wire.LARGEST_MESSAGE:
            limit = f"a message is {wire.LARGEST_MESSAGE // 1024} KB at most"
            raise Denied("too_large", limit, fatal=True)
        if not self._messages.spend():
            limit = f"the limit is {self._pace} messages a second"
            raise Denied("flooding", limit, fatal=True)
        return data

    async def close(self) -> None:
        self._end()
        with suppress(TimeoutError):
            await asyncio.wait_for(self._writer, _PARTING_SECONDS)

    def _end(self) -> None:
        if self._reader and not self._ending:
            self._reader.cancel()
        self._ending = True
        self._wake()

    def _wake(self) -> None:
        if not self._woken.done():
            self._woken.set_result(None)

    async def _write(self) -> None:
        with suppress(WebSocketDisconnect, RuntimeError, OSError):  # the reader finds that too
            while self._unsent or not self._ending:
                if not self._unsent:
                    self._woken = self._loop.create_future()
                    await self._woken
                    continue
                text = self._unsent.popleft()
                self._unsent_size -= len(text)
                await self._socket.send_text(text)
                if self._unsent:  # sending seldom waits, and a lost socket must get to say so
                    await asyncio.sleep(0)
            cause = self.refusal.cause if self.refusal else ""
            await self._socket.close(
                _RESTARTING if cause == "closing" else _POLICY_VIOLATION, cause
            )
