"""A signed-in connection that is made again when it is lost, and goes back to its room."""

import asyncio
import errno
import socket
import ssl
from collections.abc import Callable, Collection
from contextlib import suppress
from http import HTTPStatus

import msgspec
from solders.keypair import Keypair
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed, InvalidStatus, WebSocketException

from triptych.core.errors import MALFORMED, BadValue
from triptych.network import BadProxy, websocket_route
from triptych.online import signing, wire
from triptych.online.client.messages import Lost
from triptych.online.invitation import Address, read_address
from triptych.online.kinds import KINDS, RoomKind, decoder_for
from triptych.online.room_changes import with_changes
from triptych.online.wire import Denied, Message

_GREETINGS = msgspec.json.Decoder(wire.Challenge | wire.Refusal)
_OPENING_SECONDS = 5
_PING_SECONDS = 2  # so a dead line is noticed well within a battle's pause
_RETRY_SECONDS = (0.1, 0.3, 1.0, 1.0, 2.0)
_LARGEST_EVENT = 16 * 1024 * 1024
_MOST_MOVES = 4  # between processes, for one request
_PASSING = ("closing", "stalled", "full")  # worth trying again, once it has been signed in
_FAILURES = (OSError, TimeoutError, WebSocketException, BadProxy)


class ServerLink:
    """A client's connection to a server, for rooms of those `kinds`.

    `tell` is given the server's messages, `Lost`, and at the very end a fatal refusal. A change to
    the room is told as the whole room.
    """

    def __init__(
        self,
        address: Address,
        name: str,
        key: Keypair,
        tell: Callable[[Message], None],
        kinds: Collection[RoomKind] = KINDS,
    ) -> None:
        self._kinds = [kind.id for kind in kinds]
        self._events = decoder_for(wire.CommonEvent, *(kind.events for kind in kinds))
        self._place: wire.InRoom | None = None  # as it was last told
        self.address = self._front = address
        self._name, self._key, self._tell = name, key, tell
        self._outbox: asyncio.Queue[Message] | None = None  # while signed in
        self._way_back: Message | None = None  # what leads to its room
        self._server: str | None = None
        self._moves = self._failures = 0
        self._by_proxy = False

    @property
    def connected(self) -> bool:
        return self._outbox is not None

    def send(self, message: Message) -> None:
        """Send a message. While there is no connection, all but the way into a room is dropped."""
        if isinstance(message, wire.Join | wire.Quick | wire.Leave | wire.Create):
            self._way_back = message if isinstance(message, wire.Join | wire.Quick) else None
            self._moves = 0
        if self._outbox is not None:
            self._outbox.put_nowait(message)

    async def run(self) -> None:
        """Stay connected, until the server refuses for good or the first try fails."""
        while True:
            try:
                await self._converse()
                continue
            except Denied as denied:
                why = denied.refusal.text
                if self._server is None or denied.refusal.cause not in _PASSING:
                    self._tell(denied.refusal)
                    return
            except _FAILURES as error:
                why = "the connection was lost"
                if self._server is None:
                    cause = likely_cause(self.address, error, self._by_proxy)
                    self._tell(wire.Refusal("sign_in", cause, True))
                    return
            if not self._failures:
                self._tell(Lost(why))
            await asyncio.sleep(_RETRY_SECONDS[min(self._failures, len(_RETRY_SECONDS) - 1)])
            self._failures += 1
            if self._failures >= len(_RETRY_SECONDS):  # that process may be gone for good
                self.address = self._front

    async def _converse(self) -> None:
        """Sign in and read messages, until the server sends the client to another process."""
        # No proxy leads to the local network, where addresses are plain http.
        route = websocket_route(self.address.url(), direct=not self.address.secure)
        self._by_proxy = route["proxy"] is not None
        async with connect(
            self.address.socket_url,
            compression=None,
            open_timeout=_OPENING_SECONDS,
            ping_interval=_PING_SECONDS,
            ping_timeout=2 * _PING_SECONDS,
            close_timeout=0.5,
            max_size=_LARGEST_EVENT,
            **route,
        ) as line:
            async with asyncio.timeout(_OPENING_SECONDS):
                welcome = await self._sign_in(line)
            self._outbox, self._failures = asyncio.Queue(), 0
            writer = asyncio.create_task(_write(line, self._outbox))
            try:
                if self._way_back:
                    self._outbox.put_nowait(self._way_back)
                self._tell(welcome)
                while self._take(self._read(await line.recv(decode=False))):
                    pass
            finally:
                self._outbox = None
                writer.cancel()

    async def _sign_in(self, line: ClientConnection) -> wire.Welcome:
        first = await line.recv(decode=False)
        with suppress(*MALFORMED):
            version = msgspec.json.decode(first, type=wire.Versioned).protocol
            wire.check_version(client=wire.VERSION, server=version)
        try:
            challenge: wire.Challenge | wire.Refusal = _GREETINGS.decode(first)
        except MALFORMED:
            raise WebSocketException("it sent no challenge") from None
        if isinstance(challenge, wire.Refusal):
            raise Denied(challenge.cause, challenge.text, fatal=True)
        if self._server not in (None, challenge.server):
            raise Denied("sign_in", "another server has taken that address", fatal=True)
        hello = signing.answer(challenge, self.address.host, self._name, self._key, self._kinds)
        await line.send(wire.encode(hello), text=True)
        welcome = self._read(await line.recv(decode=False))
        if not isinstance(welcome, wire.Welcome):
            raise _nonsense()
        self._server = challenge.server
        return welcome

    def _read(self, data: bytes) -> Message:
        try:
            event = self._events.decode(data)
        except MALFORMED:
            raise _nonsense() from None
        if isinstance(event, wire.Refusal) and event.fatal:
            raise Denied(event.cause, event.text, fatal=True)
        return event

    def _take(self, event: Message) -> bool:
        """Pass on a message, and return False if the client must go to another process."""
        match event:
            case wire.Moved(url) if self._moves < _MOST_MOVES:
                self._moves += 1
                try:
                    self.address = read_address(url)
                except BadValue:
                    raise _nonsense() from None
                return False
            case wire.Moved():
                self._way_back, event = None, wire.Refusal("no_room", "that room cannot be reached")
            case wire.RoomChanged() if self._place:
                event = self._place = with_changes(self._place, event)
            case wire.InRoom(room, seat):
                self._place = event
                self._way_back, self._moves = wire.Join(room.code, seat is None), 0
            case wire.Left() | wire.Refusal("no_room"):
                self._way_back = None
        self._tell(event)
        return True


def likely_cause(address: Address, error: Exception, by_proxy: bool) -> str:
    """Say why a first connection failed, and what the player can check."""
    if isinstance(error, BadProxy):
        return str(error)
    if isinstance(error, ssl.SSLError):
        return f"{address} has no certificate that can be trusted, or does not speak https"
    if by_proxy:
        return f"this computer's proxy did not reach {address}: check the proxy and the address"
    if isinstance(error, socket.gaierror):
        return f"no computer is called {address.host}: check the spelling, or use its number"
    # For a name with several addresses, asyncio gives only the text of their errors.
    if isinstance(error, ConnectionRefusedError) or f"[Errno {errno.ECONNREFUSED}]" in str(error):
        return (
            f"nobody is hosting at {address}: check the address, and that the host "
            "has let others on the network join"
        )
    if isinstance(error, InvalidStatus) and error.response.status_code == HTTPStatus.FORBIDDEN:
        return f"{address} does not let the arcade in: if it is a party, open its link in a browser"
    if isinstance(error, WebSocketException):
        return f"something answers at {address}, but it is not Triptych: check the port"
    return (
        f"there is no answer from {address}: check the address, that you are both on the same "
        "network, and that the host's firewall lets Triptych in"
    )


def _nonsense() -> Denied:
    return Denied("malformed", "the server said something that makes no sense", fatal=True)


async def _write(line: ClientConnection, outbox: asyncio.Queue[Message]) -> None:
    with suppress(ConnectionClosed):  # the reader finds that too
        while True:
            await line.send(wire.encode(await outbox.get()), text=True)
