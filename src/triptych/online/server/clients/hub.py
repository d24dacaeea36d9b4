"""Each client's conversation, from its sign-in to its end."""

import asyncio
from collections import Counter

from starlette.websockets import WebSocket

from triptych.core.errors import MALFORMED, TriptychError
from triptych.core.names import check_name
from triptych.online import wire
from triptych.online.invitation import read_code
from triptych.online.kinds import BROWSER_KINDS, PARTY, decoder_for
from triptych.online.server.activities.stakes.server_chain import ServerChain
from triptych.online.server.clients.browser_sign_in import BrowserSignIn
from triptych.online.server.clients.connection import Connection
from triptych.online.server.clients.lobby import Lobby
from triptych.online.server.clients.sign_in import malformed, sign_in
from triptych.online.server.database_errors import DatabaseTrouble
from triptych.online.server.logs import note, note_failure
from triptych.online.server.rate_limits import CodeGuesses
from triptych.online.server.rooms.open_rooms import OpenRooms
from triptych.online.server.rooms.room import Activities, Room
from triptych.online.server.services import Services
from triptych.online.server.storage.directory import BEAT_SECONDS
from triptych.online.server.storage.players import removal
from triptych.online.wire import Denied


class Hub:
    """All the connected clients. It passes each request to the lobby or to the client's room."""

    def __init__(self, services: Services, chain: ServerChain, activities: Activities) -> None:
        self.services, self.chain, self._lobby = services, chain, Lobby(services)
        self.rooms = OpenRooms(services, activities)
        self._guesses = CodeGuesses(services.config.caps.codes_a_minute)
        self._browsers = BrowserSignIn(services, self._guesses)
        arcade = (kind.requests for kind in activities if kind is not PARTY)
        pages = (kind.requests for kind in activities if kind.id in BROWSER_KINDS)
        self._arcade_requests = decoder_for(wire.CommonRequest, *arcade)
        self._browser_requests = decoder_for(wire.Ping, wire.TakeSeat, wire.Leave, *pages)
        self._chain_told = chain.info  # in each welcome
        self.connections: set[Connection] = set()
        self.closing = False
        self._signed_in: dict[str, Connection] = {}  # by key
        self._count = Counter[bool]()  # of connections, by whether they are browsers'
        self._from = Counter[tuple[str, bool]]()  # and by address too
        self._matchmaking = asyncio.Lock()

    async def converse(self, socket: WebSocket, *, is_browser: bool = False) -> None:
        """Sign a client in, and answer its requests until it goes."""
        if is_browser and not self._browsers.is_own_page(socket.headers):
            await socket.close()  # which is a 403, before it is accepted
            return
        await socket.accept()
        connection = Connection(socket, self.services.config.caps, is_browser=is_browser)
        self.connections.add(connection)
        self._count[is_browser] += 1
        self._from[connection.address, is_browser] += 1
        try:
            self._check_room_for(connection)
            if await (
                self._admit_page(connection) if is_browser else self._admit(connection, socket)
            ):
                while (data := await connection.receive()) is not None:
                    await self._answer(connection, data)
        except DatabaseTrouble as trouble:  # under a cause that a client tries again after
            connection.dismiss(Denied("closing", str(trouble)))
        except Denied as denied:
            connection.dismiss(denied)
        except Exception:
            note_failure("connection_failed", key=connection.person.key)
            connection.dismiss(Denied("closing", "something went wrong on the server"))
        finally:
            self._forget(connection)
            await connection.close()

    async def keep_watch(self) -> None:
        """Check health, adopt rooms and follow the host's choices, for ever."""
        while True:
            try:
                await asyncio.to_thread(self.services.health.check)
                await self.rooms.adopt_orphans()
                await self.rooms.follow_packs()
                if not self.services.config.parties_only:
                    await self._show_out_the_removed()
                    await self._follow_stakes()
            except Exception:
                note_failure("upkeep_failed")
            await asyncio.sleep(BEAT_SECONDS)

    async def shut_down(self) -> None:
        """Store every room, and tell every client that the server is stopping."""
        self.closing = True
        await self.rooms.shut_down()
        why = str(self.services.database.damage or "the server has shut down")
        for connection in self.connections:
            connection.room = None
            connection.dismiss(Denied("closing", why))
        await asyncio.gather(*(connection.close() for connection in self.connections))

    def _check_room_for(self, connection: Connection) -> None:
        caps, is_browser = self.services.config.caps, connection.is_browser
        most = caps.browsers if is_browser else caps.connections
        most_there = caps.browsers_an_address if is_browser else caps.connections_an_address
        if self.closing:
            raise Denied("closing", "the server is shutting down")
        if self._count[is_browser] > most:
            raise Denied("full", "the server has all the players that it can hold")
        if self._from[connection.address, is_browser] > most_there:
            raise Denied("full", "the server has too many connections from your address")

    async def _admit(self, connection: Connection, socket: WebSocket) -> bool:
        """Sign an arcade in and welcome it. Returns False if it went away."""
        if not await sign_in(self.services, connection, socket.scope["server"][0]):
            return False
        person = connection.person
        self._register(connection, f"{person.name} has signed in somewhere else")
        connection.send(wire.Welcome(person, connection.is_host, self._chain_told))
        note("signed_in", key=person.key, name=person.name, address=connection.address)
        return True

    async def _admit_page(self, connection: Connection) -> bool:
        """Sign a browser in, and put it in the room that it names. Returns False if it went."""
        if (code := await self._browsers.sign_in(connection)) is None:
            return False
        self._register(connection, "this is open in another tab or window")
        if (found := await self.rooms.find(code)) is None:
            raise Denied("no_room", "there is no party with that code: check it, or ask the host")
        await self._enter(connection, found, watch=True)
        return True

    async def _seat_page(self, connection: Connection, nickname: str) -> None:
        """Give a page that watches a duel its free seat. Raises TriptychError."""
        room, key = connection.room, connection.person.key
        if room is None or room.may_act(key) or not room.has_free_seat:
            raise Denied("not_allowed", "there is no free seat for you in this room")
        person = wire.Person(key, " ".join(check_name(nickname).split()))
        await asyncio.to_thread(self.services.players.admit, person)
        connection.person = person
        await self._enter(connection, room)

    def _register(self, connection: Connection, why: str) -> None:
        """Make a connection its key's only one. Any older one is told `why` it is dismissed."""
        if older := self._signed_in.get(connection.person.key):
            older.dismiss(Denied("elsewhere", why))
            if older.room:
                older.room.lose(older)
        self._signed_in[connection.person.key] = connection

    def _forget(self, connection: Connection) -> None:
        self.connections.discard(connection)
        self._count[connection.is_browser] -= 1
        self._from -= Counter([(connection.address, connection.is_browser)])
        if self._signed_in.get(connection.person.key) is connection:
            del self._signed_in[connection.person.key]
        if connection.room:
            connection.room.lose(connection)
        if refusal := connection.refusal:
            facts = {"key": connection.person.key, "address": connection.address}
            note("dismissed", **facts, cause=refusal.cause, why=refusal.text)

    async def _answer(self, connection: Connection, data: bytes) -> None:
        requests = self._browser_requests if connection.is_browser else self._arcade_requests
        try:
            request = requests.decode(data)
        except MALFORMED as error:
            raise malformed(error) from None
        try:
            if request.PACED:
                connection.pace()
            await self._take(connection, request)
        except Denied as denied:
            if denied.refusal.fatal:
                raise
            connection.send(denied.refusal)
        except TriptychError as error:
            connection.send(wire.Refusal("not_allowed", str(error)))

    async def _take(self, connection: Connection, request: wire.Message) -> None:
        if not isinstance(request, wire.CommonRequest | wire.Ping | wire.TakeSeat):
            await self._pass_to_room(connection, request)
            return
        match request:
            case wire.Ping():
                connection.send(wire.Pong())
            case wire.TakeSeat(nickname):
                await self._seat_page(connection, nickname)
            case wire.Leave(for_good):
                if connection.room:
                    await connection.room.leave(connection, for_good=for_good)
                connection.send(wire.Left())
            case wire.Create(terms):
                await self._enter(connection, await self.rooms.open(terms, connection))
            case wire.Quick(mode):
                async with self._matchmaking:
                    await self._enter(connection, await self.rooms.find_quick(mode, connection))
            case wire.Join(code, watch):
                await self._enter(connection, await self._find(connection, read_code(code)), watch)
            case _:
                kinds = [kind.id for kind in self.rooms.kinds_for(connection)]
                connection.send(
                    await asyncio.to_thread(self._lobby.answer, connection, request, kinds)
                )
                if isinstance(request, wire.Remove):
                    await self._show_out_the_removed()
                elif isinstance(request, wire.Configure):
                    await self.rooms.follow_packs()
                    await self._follow_stakes()

    async def _find(self, connection: Connection, code: str) -> Room | wire.Moved | None:
        """Find a room for an arcade. One that has been guessing at codes is told of no party."""
        found = await self.rooms.find(code)
        kind = found.kind.id if isinstance(found, Room) else None
        if isinstance(found, wire.Moved):
            kind = await asyncio.to_thread(self.services.directory.kind_of, code)
        is_guess = kind in (None, PARTY.id)
        return None if is_guess and not self._guesses.allow(connection.address, code) else found

    async def _pass_to_room(self, connection: Connection, request: wire.Message) -> None:
        room, key = connection.room, connection.person.key
        if room is None:
            if not request.MAY_TRAIL:
                raise Denied("not_allowed", "you are in no room")
        elif not room.may_act(key):
            raise Denied("not_allowed", "a spectator can only watch")
        elif isinstance(request, room.kind.requests):
            await room.activity.handle(connection, request)
        else:
            other = next(k for k in self.rooms.activities if isinstance(request, k.requests))
            raise Denied("not_allowed", f"that is for a {other.id}, and this is a {room.kind.id}")

    async def _enter(
        self, connection: Connection, found: Room | wire.Moved | None, watch: bool = False
    ) -> None:
        if isinstance(found, Room):  # before a match in play is given up for it
            found.check_entry(connection, watch)
        if found and connection.room and connection.room is not found:
            await connection.room.leave(connection)
        if isinstance(found, wire.Moved):
            connection.send(found)
        elif found is None or found.closed:
            text = (
                "there is no such room here: check the code and the server, or it may have closed"
            )
            raise Denied("no_room", text)
        elif self._signed_in.get(connection.person.key) is connection:
            self._tell_of_chain()
            await found.enter(connection, watch=watch)

    async def _show_out_the_removed(self) -> None:
        removed = await asyncio.to_thread(self.services.players.removed)
        for key in removed & self._signed_in.keys():
            self._signed_in[key].dismiss(removal())
        for room in list(self.rooms.here.values()):
            for key in removed.intersection(person.key for person in room.people):
                if (seat := room.seat_of(key)) is not None and not room.closed:
                    await room.activity.expel(seat)

    async def _follow_stakes(self) -> None:
        """Open the chain if a host has turned stakes on, at this process or another."""
        if not self.chain.info.genesis:
            await self.chain.run(self.chain.open_for_stakes)
        self._tell_of_chain()

    def _tell_of_chain(self) -> None:
        """Welcome everyone again if the chain has been opened since they signed in."""
        if self._chain_told != self.chain.info:
            self._chain_told = self.chain.info
            for each in self._signed_in.values():
                if not each.is_browser:
                    each.send(wire.Welcome(each.person, each.is_host, self._chain_told))
