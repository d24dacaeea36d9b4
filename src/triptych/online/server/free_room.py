"""A room whose duels have no stake."""

import asyncio
import time
from functools import partial

from triptych.duel.refereed import RefereedGame
from triptych.online import wire
from triptych.online.server.connection import Connection
from triptych.online.server.duel_referee import DuelReferee, Script
from triptych.online.server.duel_room import DuelRoom
from triptych.online.server.stored_pictures import StoredPictures
from triptych.online.wire import Denied
from triptych.runs.duel_update import DuelUpdate
from triptych.stack.battle import SEATS


class FreeRoom(DuelRoom):
    _umpire: DuelReferee | None = None
    _pictures: StoredPictures  # of the umpire's match

    async def expel(self, seat: int) -> None:
        person = self.seats[seat]
        assert person is not None
        await self.work(partial(self._resign, person.key))
        if (held := self.seat_of(person.key)) is not None and not self.closed:
            self.vacate(held)
            self.announce()

    async def _resign(self, key: str) -> None:
        # The match may have ended, or its seats changed, while this waited for its turn.
        if self.phase == "playing" and (seat := self.seat_of(key)) is not None:
            umpire = await self._in_charge()
            await asyncio.to_thread(umpire.forfeit, seat)

    async def _take(
        self, connection: Connection, seat: int, request: wire.BattleRequest | wire.DuelRequest
    ) -> None:
        if isinstance(request, wire.DuelMove) and self.phase == "playing":
            self._told = None  # even one that is dropped is answered
            umpire = await self._in_charge()
            await asyncio.to_thread(umpire.act, seat, request.text, request.seen)
        elif not isinstance(request, wire.Ready):
            raise Denied("not_allowed", "there is no match in play for that")
        elif self.phase == "waiting":
            self.ready[seat] = True
            if all(self.ready):
                self._umpire = None
                await self._begin()

    def _needs_a_look(self, now: float) -> bool:
        settled = self._umpire and self._told is not None and not self._umpire.is_overdue
        return self.phase == "playing" and not settled

    async def _advance(self) -> tuple[RefereedGame, DuelUpdate, object] | None:
        if self.phase != "playing":
            return None
        self._told = None  # until it is stored, it still needs a look
        umpire = await self._in_charge()
        for seat in SEATS:
            if self.people[seat].key in self.members:
                umpire.greet(seat)
        await asyncio.to_thread(umpire.advance)
        await asyncio.to_thread(self._pictures.keep, umpire.game.asked)
        self.fixture.script = script = umpire.script()
        return umpire.game, umpire.view(), len(script.moves)

    async def _tidy_up(self) -> None:
        await asyncio.to_thread(self._pictures.discard)

    async def _in_charge(self) -> DuelReferee:
        if self._umpire is None:
            script, deck = self.fixture.script or Script(), self._deck()
            self._pictures = StoredPictures(self.services.database, self.fixture.id)
            pictures = await asyncio.to_thread(self._pictures.read, script.picture_names)
            self._umpire = DuelReferee(
                self.fixture.id, self._setup(), script, deck, time.monotonic, pictures
            )
            deck.dealt = self._umpire.game.asked
        return self._umpire
