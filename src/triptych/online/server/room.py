"""What every room has: two seats, spectators, and a listing in the directory."""

import asyncio
import time
from abc import ABC, abstractmethod

from triptych.online import wire
from triptych.online.battle.referee import PAUSE_SECONDS
from triptych.online.kinds import kind_of
from triptych.online.rules_versions import NEWEST_RULES, check_rules
from triptych.online.server.connection import Connection
from triptych.online.server.directory import Listing
from triptych.online.server.services import Services
from triptych.online.terms import Terms
from triptych.online.wire import Denied, Message, Person, Phase
from triptych.stack.battle import SEATS


class Room(ABC):
    beat_seconds: float  # between calls of `keep_time`

    def __init__(self, services: Services, code: str, terms: Terms, quick: bool) -> None:
        self.services, self.code, self.terms, self.quick = services, code, terms, quick
        self.seats: list[Person | None] = [None, None]
        self.ready = [False, False]
        self.members: dict[str, Connection] = {}  # by key
        self.closed = False
        self.taken_over = False  # by another process, which thought this one dead
        self._away_since = [time.monotonic()] * len(SEATS)
        self._listed: Listing | None = None
        self._listing_turn = asyncio.Lock()

    @property
    @abstractmethod
    def phase(self) -> Phase: ...

    @abstractmethod
    async def take(
        self, connection: Connection, seat: int, request: wire.BattleRequest | wire.DuelRequest
    ) -> None:
        """A seated player's. Raises TriptychError."""

    @abstractmethod
    async def expel(self, seat: int) -> None:
        """The host has removed that player."""

    @abstractmethod
    def catch_up(self, connection: Connection) -> None:
        """Tell a newcomer how play stands."""

    @property
    def rules(self) -> int:
        """The version of its game's rules that a client needs to come in."""
        return NEWEST_RULES[kind_of(self.terms).game]

    @property
    def free_seat(self) -> int | None:
        return self.seats.index(None) if None in self.seats and self.phase != "playing" else None

    @property
    def offers_quick_match(self) -> bool:
        return self.quick and self.free_seat is not None and any(self._present)

    @property
    def people(self) -> tuple[Person, Person]:
        first, second = self.seats
        assert first is not None
        assert second is not None
        return first, second

    def info(self) -> wire.RoomInfo:
        seats = self.seats[0], self.seats[1]
        return wire.RoomInfo(
            self.code, self.terms, seats, self.phase, quick=self.quick, rules=self.rules
        )

    def listing(self) -> Listing:
        return Listing(self.info(), self.terms.mode if self.offers_quick_match else None, None)

    def place(self, seat: int | None) -> wire.InRoom:
        present, ready = self._present, (self.ready[0], self.ready[1])
        return wire.InRoom(self.info(), seat, ready, present, len(self.members) - sum(present))

    def seat_of(self, key: str) -> int | None:
        return next(
            (s for s, person in enumerate(self.seats) if person and person.key == key), None
        )

    def holds_seat(self, seat: int) -> bool:
        """Whether it stays a player's while they are away."""
        return self.phase == "playing"

    def check_entry(self, connection: Connection, watch: bool) -> None:
        """Raise Denied if the client is too old for the room, or there is no place for it."""
        check_rules(connection.rules, kind_of(self.terms).game, self.rules)
        key = connection.person.key
        seated = self.seat_of(key) is not None or (not watch and self.free_seat is not None)
        watching = len(self.members) - sum(self._present) - (key in self.members)
        if not seated and watching >= self.services.config.caps.spectators:
            raise Denied("full", "that room has all the spectators that it can hold")

    def enter(self, connection: Connection, *, watch: bool = False) -> None:
        """Into their own seat, or else a free one, or else to watch."""
        self.seat_newcomer(connection, watch)
        self.members[connection.person.key], connection.room = connection, self
        self.announce()
        self.catch_up(connection)

    def seat_newcomer(self, connection: Connection, watch: bool) -> None:
        """Give them a free seat, unless they have one or have come to watch."""
        seat = None if watch else self.free_seat
        if seat is not None and self.seat_of(connection.person.key) is None:
            self.sit(seat, connection.person)

    def sit(self, seat: int, person: Person) -> None:
        self.seats[seat] = person

    def lose(self, connection: Connection) -> None:
        """Its socket has closed. A seat is kept for a while."""
        if (seat := self._take_out(connection)) is not None:
            self.on_lost(seat)
        self.announce()

    async def leave(self, connection: Connection, *, for_good: bool = False) -> None:
        """Raises TriptychError if they cannot."""
        if (seat := self._take_out(connection)) is not None and not self.holds_seat(seat):
            self.vacate(seat)
        self.announce()
        await self.publish()

    def on_lost(self, seat: int) -> None:
        return None

    def vacate(self, seat: int) -> None:
        self.seats[seat], self.ready[seat] = None, False
        if not any(self.seats):
            self.close("the players have left")

    def close(self, why: str) -> None:
        self.broadcast(wire.Left(why))
        for connection in self.members.values():
            connection.room = None
        self.members, self.closed = {}, True

    async def shut_down(self) -> None:
        """The process is ending."""
        await self.publish()

    def announce(self) -> None:
        for key, connection in self.members.items():
            connection.send(self.place(self.seat_of(key)))

    def broadcast(self, message: Message, but: Connection | None = None) -> None:
        text = wire.encode(message).decode()
        for connection in self.members.values():
            if connection is not but:
                connection.send(text)

    async def keep_time(self, now: float) -> None:
        for seat in SEATS:
            gone = self.seats[seat] and not (self._present[seat] or self.holds_seat(seat))
            if gone and now - self._away_since[seat] > PAUSE_SECONDS:
                self.vacate(seat)
                self.announce()
        await self.publish()

    async def publish(self) -> None:
        """Returns once the directory has it as it stands."""
        async with self._listing_turn:
            if self.closed and not self.taken_over:
                await asyncio.to_thread(self.services.directory.remove, self.code)
            elif not self.closed and (listing := self.listing()) != self._listed:
                if not await asyncio.to_thread(self.services.directory.update, listing):
                    self._hand_over()
                self._listed = listing

    def check_terms(self, ready: wire.Ready) -> None:
        if ready.terms != self.terms:
            raise Denied("not_allowed", "those are not this room's terms")

    @property
    def _present(self) -> tuple[bool, bool]:
        first, second = (person is not None and person.key in self.members for person in self.seats)
        return first, second

    def _take_out(self, connection: Connection) -> int | None:
        """Returns their seat."""
        if connection.room is not self:
            return None
        del self.members[connection.person.key]
        connection.room = None
        if (seat := self.seat_of(connection.person.key)) is not None:
            self._away_since[seat] = time.monotonic()
        return seat

    def _hand_over(self) -> None:
        """Its members connect again, and are sent to where it is now."""
        for connection in self.members.values():
            connection.room = None
            connection.dismiss(Denied("closing", "the room has moved to another process"))
        self.members, self.closed, self.taken_over = {}, True, True
