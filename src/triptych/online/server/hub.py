"""Each client's conversation, from its sign-in to its end."""

import asyncio
from collections import Counter

import msgspec
from starlette.websockets import WebSocket

from triptych.core.errors import MALFORMED, TriptychError, unknown
from triptych.online import wire
from triptych.online.invitation import read_code
from triptych.online.kinds import ROOM_MODES, kind_of
from triptych.online.rules_versions import NEWEST_RULES, check_rules
from triptych.online.server import door
from triptych.online.server.connection import Connection
from triptych.online.server.database_errors import DatabaseTrouble
from triptych.online.server.directory import BEAT_SECONDS
from triptych.online.server.duel_room import DuelRoom
from triptych.online.server.lobby import Lobby
from triptych.online.server.logs import note, note_failure
from triptych.online.server.players import removal
from triptych.online.server.room import Room
from triptych.online.server.rooms import Rooms
from triptych.online.server.services import Services
from triptych.online.terms import Terms
from triptych.online.wire import Denied

_REQUESTS = msgspec.json.Decoder(wire.Request)


class Hub:
    def __init__(self, services: Services) -> None:
        self.services, self.rooms, self._lobby = services, Rooms(services), Lobby(services)
        self.connections: set[Connection] = set()
        self.closing = False
        self._signed_in: dict[str, Connection] = {}  # by key
        self._from = Counter[str]()  # connections, by address
        self._matchmaking = asyncio.Lock()

    async def converse(self, socket: WebSocket) -> None:
        await socket.accept()
        connection = Connection(socket, self.services.config.caps)
        self.connections.add(connection)
        self._from[connection.address] += 1
        try:
            self._check_room_for(connection)
            if await door.sign_in(self.services, connection, socket.scope["server"][0]):
                self._welcome(connection)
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
        """For as long as the server runs."""
        while True:
            try:
                await asyncio.to_thread(self.services.health.check)
                await self.rooms.adopt_orphans()
                await self.rooms.follow_packs()
                await self._show_out_the_removed()
            except Exception:
                note_failure("upkeep_failed")
            await asyncio.sleep(BEAT_SECONDS)

    async def shut_down(self) -> None:
        self.closing = True
        await self.rooms.shut_down()
        why = str(self.services.database.damage or "the server has shut down")
        for connection in self.connections:
            connection.room = None
            connection.dismiss(Denied("closing", why))
        await asyncio.gather(*(connection.close() for connection in self.connections))

    def _check_room_for(self, connection: Connection) -> None:
        caps = self.services.config.caps
        if self.closing:
            raise Denied("closing", "the server is shutting down")
        if len(self.connections) > caps.connections:
            raise Denied("full", "the server has all the players that it can hold")
        if self._from[connection.address] > caps.connections_an_address:
            raise Denied("full", "the server has too many connections from your address")

    def _welcome(self, connection: Connection) -> None:
        person = connection.person
        if older := self._signed_in.get(person.key):
            older.dismiss(Denied("elsewhere", f"{person.name} has signed in somewhere else"))
            if older.room:
                older.room.lose(older)
        self._signed_in[person.key] = connection
        connection.send(wire.Welcome(person, connection.is_host, self.services.bank.info))
        note("signed_in", key=person.key, name=person.name, address=connection.address)

    def _forget(self, connection: Connection) -> None:
        self.connections.discard(connection)
        self._from -= Counter([connection.address])
        if self._signed_in.get(connection.person.key) is connection:
            del self._signed_in[connection.person.key]
        if connection.room:
            connection.room.lose(connection)
        if refusal := connection.refusal:
            facts = {"key": connection.person.key, "address": connection.address}
            note("dismissed", **facts, cause=refusal.cause, why=refusal.text)

    async def _answer(self, connection: Connection, data: bytes) -> None:
        try:
            request: wire.Request = _REQUESTS.decode(data)
        except MALFORMED as error:
            raise door.malformed(error) from None
        try:
            if not isinstance(request, wire.Batch):
                connection.pace()
            await self._take(connection, request)
        except Denied as denied:
            if denied.refusal.fatal:
                raise
            connection.send(denied.refusal)
        except TriptychError as error:
            connection.send(wire.Refusal("not_allowed", str(error)))

    async def _take(self, connection: Connection, request: wire.Request) -> None:
        room, person = connection.room, connection.person
        if isinstance(request, wire.BattleRequest | wire.DuelRequest):
            if room and (seat := room.seat_of(person.key)) is not None:
                await room.take(connection, seat, request)
            elif room:
                raise Denied("not_allowed", "a spectator can only watch")
            elif not isinstance(request, wire.Batch | wire.Nudge):  # which may trail a room's end
                raise Denied("not_allowed", "you are in no room")
            return
        match request:
            case wire.Leave(for_good):
                if room:
                    await room.leave(connection, for_good=for_good)
                connection.send(wire.Left())
            case wire.Create(terms):
                await self._check_can_play(connection, terms)
                await self._enter(connection, await self.rooms.open(terms, person))
            case wire.Quick(mode):
                await self._check_can_play(connection, Terms(mode))
                async with self._matchmaking:
                    await self._enter(connection, await self.rooms.find_quick(mode, person))
            case wire.Join(code, watch):
                await self._enter(connection, await self.rooms.find(read_code(code)), watch)
            case _:
                connection.send(await asyncio.to_thread(self._lobby.answer, connection, request))
                if isinstance(request, wire.Remove):
                    await self._show_out_the_removed()
                elif isinstance(request, wire.Configure):
                    await self.rooms.follow_packs()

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
            found.enter(connection, watch=watch)
            await (found.work() if isinstance(found, DuelRoom) else found.publish())

    async def _show_out_the_removed(self) -> None:
        removed = await asyncio.to_thread(self.services.players.removed)
        for key in removed & self._signed_in.keys():
            self._signed_in[key].dismiss(removal())
        for room in list(self.rooms.here.values()):
            for seat in (0, 1):
                if (person := room.seats[seat]) and person.key in removed and not room.closed:
                    await room.expel(seat)

    async def _check_can_play(self, connection: Connection, terms: Terms) -> None:
        """Refuse a new room before it is opened, if the client could not play in it."""
        if terms.mode not in ROOM_MODES:
            raise unknown("mode", terms.mode, ROOM_MODES)
        needed, library = NEWEST_RULES[kind_of(terms).game], self.services.library
        if kind_of(terms).id == "duel":
            await asyncio.to_thread(library.refresh)
            needed = library.oldest_rules(str(kind_of(terms).resolve(terms).options["difficulty"]))
        check_rules(connection.rules, kind_of(terms).game, needed)
