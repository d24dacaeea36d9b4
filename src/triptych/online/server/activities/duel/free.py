"""Duels with no stake, which the server referees alone."""

import asyncio
import time
from functools import partial

from triptych.online import wire
from triptych.online.server.activities.duel.activity import DuelActivity, Progress
from triptych.online.server.activities.duel.page import ShownMatch, page_of
from triptych.online.server.activities.duel.pictures import StoredPictures
from triptych.online.server.activities.duel.referee import DuelReferee, MatchLog
from triptych.online.server.rooms.room import Client


class FreeDuel(DuelActivity):
    """Passes the players' moves to a referee, which is made from the stored log when needed."""

    _referee: DuelReferee | None = None
    _pictures: StoredPictures  # of the referee's match
    _shown: ShownMatch | None = None  # to browsers; a rematch keeps it until it begins

    async def open(self, creator: wire.Person) -> None:
        await super().open(creator)
        self.room.ready[0] = True  # they may be away when a rival comes

    def state_for(self, client: Client) -> list[wire.Message]:
        if not client.is_browser:
            return super().state_for(client)
        place = self.room.place_of(client)
        play = self._shown.view_for(client.person.key) if self._shown else None
        if play and self._state is None:  # it is of the match before this one
            undecided = play.mark and place.seat is not None and not place.ready[place.seat]
            play = play if undecided else None
        return [page_of(place, play)]

    async def expel(self, seat: int) -> None:
        person = self.room.seats[seat]
        assert person is not None
        await self.settle(partial(self._resign, person.key))
        if (held := self.room.seat_of(person.key)) is not None and not self.room.closed:
            await super().expel(held)

    async def _resign(self, key: str) -> None:
        # The match may have ended, or its seats changed, while this waited for the lock.
        if self.phase == "playing" and (seat := self.room.seat_of(key)) is not None:
            referee = await self._load_referee()
            await asyncio.to_thread(referee.forfeit, seat)

    async def _take(self, client: Client, seat: int, request: wire.DuelRequest) -> None:
        if isinstance(request, wire.DuelMove) and self.phase == "playing":
            self._told = None  # even one that is dropped is answered
            referee = await self._load_referee()
            await asyncio.to_thread(referee.act, seat, request.text, request.seen)
        elif not isinstance(request, wire.Ready):
            raise wire.Denied("not_allowed", "there is no match in play for that")
        elif self.phase == "waiting":
            self.room.ready[seat] = True
            if all(self.room.ready):
                self._referee = None
                await self._begin()

    def _tell(self, progress: Progress) -> None:
        self._shown = ShownMatch(progress, self.room.people)
        super()._tell(progress)

    def _needs_a_look(self, now: float) -> bool:
        settled = self._referee and self._told is not None and not self._referee.is_overdue
        return self.phase == "playing" and not settled

    async def _move_on(self) -> None:
        await super()._move_on()
        if self.phase == "over":  # and its replay has the pictures
            await asyncio.to_thread(self._pictures.discard)

    async def _advance(self) -> Progress | None:
        if self.phase != "playing":
            return None
        self._told = None  # until it is stored, it still needs a look
        referee = await self._load_referee()
        for seat, present in enumerate(self.room.present):
            if present:
                referee.greet(seat)
        await asyncio.to_thread(referee.advance)
        await asyncio.to_thread(self._pictures.keep, referee.game.asked)
        self.match.log = log = referee.log()
        return Progress(referee.game, referee.view(), len(log.moves))

    async def _load_referee(self) -> DuelReferee:
        if self._referee is None:
            id, log, deck = self.match.id, self.match.log or MatchLog(), self._deck()
            self._pictures = StoredPictures(self.services.database, id)
            pictures = await asyncio.to_thread(self._pictures.read, log.picture_names)
            self._referee = DuelReferee(id, self._setup(), log, deck, time.monotonic, pictures)
            deck.dealt = self._referee.game.asked
        return self._referee
