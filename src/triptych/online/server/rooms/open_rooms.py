"""This process's rooms: opening them, finding them, and taking over those of a dead process."""

import asyncio
import logging
import time

from triptych.core.errors import TriptychError
from triptych.online import wire
from triptych.online.invitation import new_code
from triptych.online.kinds import RoomKind, kind_of
from triptych.online.rules_versions import check_rules
from triptych.online.server.logs import note, note_failure
from triptych.online.server.rooms.activity import Snapshot
from triptych.online.server.rooms.room import Activities, Client, Room
from triptych.online.server.services import Services
from triptych.online.server.storage.directory import Listing
from triptych.online.terms import Terms
from triptych.online.wire import Denied

_AFTER_FAILURE_SECONDS = 1
_TOO_NEW = "that match needs a newer Triptych than this server's"


class OpenRooms:
    """The rooms that live in this process, each with a task that ticks it."""

    def __init__(self, services: Services, activities: Activities) -> None:
        self._services, self._directory = services, services.directory
        self.activities = activities
        self.here: dict[str, Room] = {}  # by code
        self._tickers: set[asyncio.Task[None]] = set()
        self._not_restored: set[str] = set()  # the codes whose failure has been logged
        self._lock = asyncio.Lock()  # held while the directory and `here` may disagree

    def kinds_for(self, client: Client) -> list[RoomKind]:
        """Return the kinds of room that both the server and a client have."""
        return [kind for kind in self.activities if kind.id in client.kinds]

    async def open(
        self, terms: Terms, creator: Client, *, quick: bool = False
    ) -> Room | wire.Moved:
        """Open a room, which its creator has yet to enter. Raises TriptychError.

        For a quick match, the creator is sent instead to someone who waits at another process.
        """
        kind, caps = kind_of(terms, self.kinds_for(creator)), self._services.config.caps
        room = Room(self._services, kind, self.activities, "", kind.resolve(terms))
        room.quick, key = quick, creator.person.key
        await room.activity.open(creator.person)
        check_rules(creator.rules, kind.game, room.activity.rules)
        if await asyncio.to_thread(self._directory.count_rooms_of, key) >= caps.rooms_a_player:
            raise Denied("full", f"you have {caps.rooms_a_player} matches open; finish one first")
        return await self._list(room, key) or room

    async def open_for_host(self, kind: RoomKind) -> Room:
        """Open a room of a kind that has no modes and no seats. Raises TriptychError."""
        room = Room(self._services, kind, self.activities, "", Terms(kind.id, rated=False))
        await room.activity.open(wire.Person("", ""))
        await self._list(room, "")
        return room

    async def find(self, code: str) -> Room | wire.Moved | None:
        """Find a room here or at another process, or restore it. Raises TriptychError."""
        if (room := self.here.get(code)) and not room.closed:
            return room  # without waiting behind those who ask for codes that are not here
        async with self._lock:
            if (room := self.here.get(code)) and not room.taken_over:
                return None if room.closed else room
            if (found := await asyncio.to_thread(self._directory.claim, code)) is None:
                return None
            process, listing = found
            if process != self._directory.url:
                return wire.Moved(process)
            if listing.state is None:  # so it ended with its process
                await asyncio.to_thread(self._directory.remove, code)
                return None
            return self._keep(await self._restore(listing, listing.state))

    async def find_quick(self, mode: str, client: Client) -> Room | wire.Moved:
        """Find a room in which someone else waits, or else open one. Raises TriptychError."""
        terms = Terms(mode, listed=True)
        kind_of(terms, self.kinds_for(client))  # which refuses a mode that is unknown
        for room in self.here.values():
            if room.terms.mode == mode and room.offers_quick_match:
                return room
        if url := await asyncio.to_thread(self._directory.quick_elsewhere, mode, client.person.key):
            return wire.Moved(url)
        return await self.open(terms, client, quick=True)

    async def adopt_orphans(self) -> None:
        """Take up every stored room that no living process has."""
        codes = await asyncio.to_thread(self._directory.unattended, set(self.here))
        self._not_restored.intersection_update(codes)
        for code in codes:
            try:
                await self.find(code)
            except TriptychError as error:  # a player who asks for that room is told why too
                if code not in self._not_restored:
                    note("room_not_restored", logging.WARNING, room=code, why=str(error))
                self._not_restored.add(code)

    async def follow_packs(self) -> None:
        """Notice a change to the host's packs, so that each room can say what it deals."""
        if any(room.activity.deals_questions for room in self.here.values()):
            await asyncio.to_thread(self._services.library.refresh)

    async def shut_down(self) -> None:
        async def end(room: Room) -> None:
            await room.activity.shut_down()
            await room.store()

        for ticker in self._tickers:
            ticker.cancel()
        await asyncio.gather(*self._tickers, *map(end, self.here.values()), return_exceptions=True)

    async def _list(self, room: Room, creator: str) -> wire.Moved | None:
        """Give a new room a code and keep it, unless its creator is to go to another process."""
        async with self._lock:
            if len(self.here) >= self._services.config.caps.rooms:
                raise Denied("full", "the server has all the rooms that it can hold")
            while True:
                room.code, mode = new_code(), room.terms.mode
                listing = room.listing()._replace(quick=mode if room.quick else None)
                process = await asyncio.to_thread(self._directory.add, listing, creator)
                if process == self._directory.url:
                    note("room_opened", room=room.code, mode=mode, key=creator)
                    self._keep(room)
                    return None
                if process:
                    return wire.Moved(process)

    async def _restore(self, listing: Listing, state: str) -> Room:
        kind = next((kind for kind in self.activities if kind.id == listing.kind), None)
        if kind is None:
            raise Denied("version", _TOO_NEW)
        room = Room(self._services, kind, self.activities, listing.info.code, listing.info.terms)
        decode, wanted = self._services.database.decode, room.activity.snapshot_type
        if (await asyncio.to_thread(decode, state, Snapshot)).format > wanted.NEWEST_FORMAT:
            raise Denied("version", _TOO_NEW)
        room.seat_all(listing.occupants)
        await room.activity.restore(await asyncio.to_thread(decode, state, wanted))
        note("room_restored", room=room.code)
        return room

    def _keep(self, room: Room) -> Room:
        self.here[room.code] = room
        ticker = asyncio.create_task(self._keep_ticking(room))
        self._tickers.add(ticker)
        ticker.add_done_callback(self._tickers.discard)
        return room

    async def _keep_ticking(self, room: Room) -> None:
        """Tick a room until it closes. Whatever goes wrong stays in it, and is tried again."""
        while self.here.get(room.code) is room:
            await asyncio.sleep(room.activity.tick_seconds)
            try:
                await (self._drop(room) if room.closed else room.tick(time.monotonic()))
            except Exception:
                note_failure("room_failed", room=room.code)
                await asyncio.sleep(_AFTER_FAILURE_SECONDS)

    async def _drop(self, room: Room) -> None:
        async with self._lock:
            if self.here.get(room.code) is room:
                await room.store()
                del self.here[room.code]
