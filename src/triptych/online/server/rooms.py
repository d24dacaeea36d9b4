"""This process's rooms: opening them, finding them, and taking over those of a dead process."""

import asyncio
import time
from contextlib import suppress

from triptych.online import wire
from triptych.online.invitation import new_code
from triptych.online.kinds import kind_of
from triptych.online.server.battle_room import BattleRoom
from triptych.online.server.duel_room import DuelRoom
from triptych.online.server.free_room import FreeRoom
from triptych.online.server.logs import note, note_failure
from triptych.online.server.room import Room
from triptych.online.server.services import Services
from triptych.online.server.staked_room import StakedRoom
from triptych.online.server.stored_duel import FORMAT, Header, Stored
from triptych.online.terms import Terms
from triptych.online.wire import Denied, Person

_AFTER_FAILURE_SECONDS = 1


class Rooms:
    def __init__(self, services: Services) -> None:
        self._services, self._directory = services, services.directory
        self.here: dict[str, Room] = {}
        self._keepers: set[asyncio.Task[None]] = set()
        self._turn = asyncio.Lock()  # held while the directory and `here` may disagree

    async def open(
        self, terms: Terms, creator: Person, *, quick: bool = False
    ) -> Room | wire.Moved:
        """Open a room with its creator in the first seat. Raises TriptychError.

        For a quick match, the creator is sent instead to a rival who waits at another process.
        """
        terms = kind_of(terms).resolve(terms)
        await asyncio.to_thread(self._check, terms, creator)
        async with self._turn:
            if len(self.here) >= self._services.config.caps.rooms:
                raise Denied("full", "the server has all the rooms that it can hold")
            while True:
                room = self._make(new_code(), terms, quick)
                room.sit(0, creator)
                room.ready[0] = isinstance(room, FreeRoom)  # they may be away when a rival comes
                listing = room.listing()._replace(quick=terms.mode if quick else None)
                process = await asyncio.to_thread(self._directory.add, listing)
                if process == self._directory.url:
                    note("room_opened", room=room.code, mode=terms.mode, key=creator.key)
                    return self._keep(room)
                if process:
                    return wire.Moved(process)

    async def find(self, code: str) -> Room | wire.Moved | None:
        async with self._turn:
            if (room := self.here.get(code)) and not room.taken_over:
                return None if room.closed else room
            if (found := await asyncio.to_thread(self._directory.claim, code)) is None:
                return None
            process, state = found
            if process != self._directory.url:
                return wire.Moved(process)
            if state is None:  # a battle, which ended with its process
                await asyncio.to_thread(self._directory.remove, code)
                return None
            stored = await asyncio.to_thread(self._read, state)
            await asyncio.to_thread(self._services.library.refresh)
            return self._keep(self._restore(code, stored))

    async def find_quick(self, mode: str, person: Person) -> Room | wire.Moved:
        """A room in which someone else waits, or else a new one."""
        for room in self.here.values():
            if room.terms.mode == mode and room.offers_quick_match:
                return room
        if url := await asyncio.to_thread(self._directory.quick_elsewhere, mode, person.key):
            return wire.Moved(url)
        return await self.open(Terms(mode, listed=True), person, quick=True)

    async def adopt_orphans(self) -> None:
        for code in await asyncio.to_thread(self._directory.unattended, set(self.here)):
            with suppress(Denied):
                await self.find(code)

    async def follow_packs(self) -> None:
        """Notice a change to the host's packs, so that each duel's room can say what it deals."""
        if any(isinstance(room, DuelRoom) for room in self.here.values()):
            await asyncio.to_thread(self._services.library.refresh)

    async def shut_down(self) -> None:
        for keeper in self._keepers:
            keeper.cancel()
        endings = (room.shut_down() for room in self.here.values())
        await asyncio.gather(*self._keepers, *endings, return_exceptions=True)

    def _check(self, terms: Terms, creator: Person) -> None:
        services, most = self._services, self._services.config.caps.rooms_a_player
        if len(self._directory.rooms_of(creator.key)) >= most:
            raise Denied("full", f"you have {most} matches open; finish one first")
        if terms.stake and not services.stakes:
            raise Denied("not_allowed", "the host has turned stakes off")
        if kind_of(terms).id == "duel" and not services.library.pool(
            str(terms.options["difficulty"])
        ):
            raise Denied("not_allowed", "the host's packs have no question of that difficulty")

    def _make(self, code: str, terms: Terms, quick: bool) -> Room:
        kind = (
            BattleRoom if kind_of(terms).id == "battle" else StakedRoom if terms.stake else FreeRoom
        )
        return kind(self._services, code, terms, quick)

    def _read(self, state: str) -> Stored:
        database = self._services.database
        if database.decode(state, Header).format > FORMAT:
            raise Denied("version", "that match needs a newer Triptych than this server's")
        return database.decode(state, Stored)

    def _restore(self, code: str, stored: Stored) -> Room:
        room = self._make(code, stored.terms, False)
        assert isinstance(room, DuelRoom)
        room.restore(stored)
        note("room_restored", room=code)
        return room

    def _keep(self, room: Room) -> Room:
        self.here[room.code] = room
        keeper = asyncio.create_task(self._keep_time(room))
        self._keepers.add(keeper)
        keeper.add_done_callback(self._keepers.discard)
        return room

    async def _keep_time(self, room: Room) -> None:
        """Whatever goes wrong in one room stays there, and is tried again."""
        while self.here.get(room.code) is room:
            await asyncio.sleep(room.beat_seconds)
            try:
                await (self._drop(room) if room.closed else room.keep_time(time.monotonic()))
            except Exception:
                note_failure("room_failed", room=room.code)
                await asyncio.sleep(_AFTER_FAILURE_SECONDS)

    async def _drop(self, room: Room) -> None:
        async with self._turn:
            if self.here.get(room.code) is room:
                await room.publish()
                del self.here[room.code]
