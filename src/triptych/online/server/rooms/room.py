"""A room: its seats, who is there, and its listing in the directory."""

import asyncio
import time
from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Protocol

from msgspec.structs import replace

from triptych.online import wire
from triptych.online.kinds import RoomKind
from triptych.online.room_changes import changes_between
from triptych.online.rules_versions import check_rules
from triptych.online.server.rooms.activity import Activity
from triptych.online.server.services import Services
from triptych.online.server.storage.database import to_json
from triptych.online.server.storage.directory import Listing, Occupant
from triptych.online.server.storage.results import MatchResult
from triptych.online.terms import Terms
from triptych.online.wire import Denied, Person

_AWAY_SECONDS = 30  # then a seat that the activity does not hold is given up


class Client(Protocol):
    """What a room needs of a connection."""

    person: Person
    is_host: bool  # of the server
    is_browser: bool
    rules: dict[str, int]  # by game, the newest version that it can play
    kinds: Collection[str]  # of room that it can show
    room: "Room | None"

    def send(self, message: wire.Message | str) -> None: ...

    def dismiss(self, denied: Denied) -> None: ...


Activities = Mapping[RoomKind, Callable[["Room"], Activity]]  # what a server offers
NO_ACTIVITIES: Activities = {}


class Room:
    """Seats and spectators around one activity. Seats are added as people come, up to the most.

    In a kind of room with no seats, any member may send requests, and none is told of the others.
    """

    def __init__(
        self, services: Services, kind: RoomKind, activities: Activities, code: str, terms: Terms
    ) -> None:
        self.services, self.kind, self.code, self.terms = services, kind, code, terms
        self.members: dict[str, Client] = {}  # all who are there, by key
        self.quick = self.closed = False
        self.taken_over = False  # by another process, which thought this one dead
        self.seat_all({})
        self._away_since: dict[str, float] = {}  # by key
        self._opened = time.monotonic()
        self._announced: wire.InRoom | None = None
        self._told_seats: dict[str, int | None] = {}  # each member's own, by key
        self._listed: Listing | None = None  # what the directory has, if that is known
        self._storing = asyncio.Lock()
        self.activity = activities[kind](self)

    @property
    def people(self) -> list[Person]:
        """Everyone who has a seat, in order."""
        return [person for person in self.seats if person]

    @property
    def present(self) -> tuple[bool, ...]:
        """Whether each seat's player is there."""
        return tuple(person is not None and person.key in self.members for person in self.seats)

    @property
    def has_free_seat(self) -> bool:
        return self._free_seat is not None

    @property
    def offers_quick_match(self) -> bool:
        return self.quick and self.has_free_seat and any(self.present)

    @property
    def has_news(self) -> bool:
        """Whether it has changed since it was last announced."""
        return self._place() != self._announced

    def seat_of(self, key: str) -> int | None:
        return self._seat_by_key.get(key)

    def may_act(self, key: str) -> bool:
        """Say whether a member may send requests, or can only watch."""
        return not self.kind.most_seats or key in self._seat_by_key or self.activity.is_host(key)

    def seat_all(self, occupants: Mapping[int, Occupant]) -> None:
        """Replace everyone who has a seat, as for a rematch or a room that was stored."""
        count = max(self.kind.least_seats, max(occupants, default=0) + 1)
        every = [occupants.get(seat) for seat in range(count)]
        self.seats = [each and each.person for each in every]
        self.ready = [bool(each and each.ready) for each in every]
        self._seat_by_key = {each.person.key: seat for seat, each in occupants.items()}

    def sit(self, seat: int, person: Person) -> None:
        """Give someone a seat that is free. Raises Denied."""
        self.activity.on_seating(seat, person)
        if seat == len(self.seats):
            self.seats.append(None)
            self.ready.append(False)
        self.seats[seat], self._seat_by_key[person.key] = person, seat

    def vacate(self, seat: int) -> None:
        """Free a seat, and close if the activity cannot do without it."""
        if person := self.seats[seat]:
            why = self.activity.closes_without(seat)
            self.seats[seat], self.ready[seat] = None, False
            del self._seat_by_key[person.key]
            self._away_since.pop(person.key, None)
            if why:
                self.close(why)

    def check_entry(self, client: Client, watch: bool) -> None:
        """Raise Denied if the client is too old for the room, or there is no place for it."""
        self.activity.check_entry(client)
        if self.kind.id not in client.kinds:
            if client.is_browser:
                raise Denied("not_allowed", "that room can be joined only from the arcade")
            raise Denied("version", f"update Triptych to join {self.kind.title(self.terms)}")
        check_rules(client.rules, self.kind.game, self.activity.rules)
        key, most = client.person.key, self.kind.most_spectators
        seated = self.may_act(key) or (not watch and self.has_free_seat)
        watching = len(self.members) - sum(self.present) - (key in self.members)
        full = watching >= (self.services.config.caps.spectators if most is None else most)
        if full and not seated:
            raise Denied("full", "that room has all the spectators that it can hold")

    def check_terms(self, ready: wire.Ready) -> None:
        """Raise Denied if a player has agreed to other terms than the room's."""
        if ready.terms != self.terms:
            raise Denied("not_allowed", "those are not this room's terms")

    async def enter(self, client: Client, *, watch: bool = False) -> None:
        """Let a client into its own seat, or else a free one, or else to watch."""
        key, seat = client.person.key, self._free_seat
        if seat is not None and not (
            watch or key in self._seat_by_key or self.activity.is_host(key)
        ):
            self.sit(seat, client.person)
        self.members[key], client.room = client, self
        self._told_seats.pop(key, None)
        self.activity.on_entered(client)
        self.announce()
        self.show_state(client)
        await self.activity.settle()

    def lose(self, client: Client) -> None:
        """Note that a client's socket has closed. Its seat is kept for a while."""
        if (seat := self.take_out(client)) is not None:
            self.activity.on_lost(seat)
        self.announce()

    async def leave(self, client: Client, *, for_good: bool = False) -> None:
        """Let a client go, and free its seat unless that is held. Raises TriptychError."""
        if (seat := self.seat_of(client.person.key)) is not None:
            await self.activity.on_leaving(seat, for_good)
        if (seat := self.take_out(client)) is not None and not self.activity.holds_seat(seat):
            self.vacate(seat)
        self.announce()
        await self.store()

    def take_out(self, client: Client) -> int | None:
        """Stop counting a client as there, and return its seat."""
        if client.room is not self:
            return None
        key, client.room = client.person.key, None
        del self.members[key]
        self._told_seats.pop(key, None)
        self.activity.on_exited(client)
        if (seat := self.seat_of(key)) is not None:
            self._away_since[key] = time.monotonic()
        return seat

    def close(self, why: str) -> None:
        """Send everyone out for good."""
        self.broadcast(wire.Left(why))
        for client in self.members.values():
            client.room = None
        self.members, self.closed = {}, True

    def hand_over(self) -> None:
        """Dismiss the members, who connect again and are sent to the process that has the room."""
        for client in self.members.values():
            client.room = None
            client.dismiss(Denied("closing", "the room has moved to another process"))
        self.members, self.closed, self.taken_over = {}, True, True

    def announce(self) -> None:
        """Tell the members how the room stands. Those who can follow a change get only that."""
        if not self.kind.most_seats:
            return
        before, place = self._announced, self._place()
        self._announced = place
        change = self.kind.id not in wire.FIRST_KINDS and before and changes_between(before, place)
        text = wire.encode(change).decode() if change else ""
        for key, client in self.members.items():
            if client.is_browser:  # its state has the room in it
                self.show_state(client)
                continue
            seat = self.seat_of(key)
            follows = text and self._told_seats.get(key, -1) == seat
            client.send(text if follows else replace(place, seat=seat))
            self._told_seats[key] = seat

    def place_of(self, client: Client) -> wire.InRoom:
        """Return the room as it was last announced, with a member's own seat."""
        return replace(self._announced or self._place(), seat=self.seat_of(client.person.key))

    def show_state(self, *clients: Client) -> None:
        """Send each of those clients its own view of the activity."""
        for client in clients:
            for message in self.activity.state_for(client):
                client.send(message)

    def broadcast(self, message: wire.Message, but: Client | None = None) -> None:
        """Send the members the same message."""
        text = wire.encode(message).decode()
        for client in self.members.values():
            if client is not but:
                client.send(text)

    async def tick(self, now: float) -> None:
        """Tick the activity, free the seats of those who have been away too long, and store it."""
        await self.activity.tick(now)
        seated = len(self._seat_by_key)
        for key in self._seat_by_key.keys() - self.members.keys():
            seat, since = self._seat_by_key[key], self._away_since.get(key, self._opened)
            if now - since > _AWAY_SECONDS and not self.activity.holds_seat(seat):
                self.vacate(seat)
        if len(self._seat_by_key) < seated:
            self.announce()
        await self.store()

    async def store(self) -> None:
        """Return once the directory has the room as it stands. Waiting callers share one write."""
        directory = self.services.directory
        async with self._storing:
            if self.closed and not self.taken_over:
                await asyncio.to_thread(directory.remove, self.code)
            elif not self.closed and (listing := self.listing()) != self._listed:
                before, self._listed = self._listed, None  # a write that fails may have landed
                if not await asyncio.to_thread(directory.update, listing, before):
                    self.hand_over()
                self._listed = listing

    def listing(self) -> Listing:
        """Return the room as the directory holds it."""
        info = replace(self._place().room, seats=(None,) * self.kind.least_seats)
        occupants = {
            s: Occupant(person, self.ready[s]) for s, person in enumerate(self.seats) if person
        }
        quick, snapshot = self.offers_quick_match, self.activity.snapshot()
        state = None if snapshot is None else to_json(snapshot)
        return Listing(self.kind.id, info, occupants, self.terms.mode if quick else None, state)

    def result(self, id: str, *, called_off: bool = False) -> MatchResult:
        """Return the match that has just ended, with the activity's placings, to be recorded."""
        placed = zip(self.seats, self.activity.placings(), strict=True)
        places = {person.key: place for person, place in placed if person}
        rated = self.kind.rated and self.terms.rated and not called_off
        rated = rated and not any(map(wire.is_guest, self.people))
        return MatchResult(id, self.kind.id, self.kind.title(self.terms), places, rated)

    @property
    def _free_seat(self) -> int | None:
        seats: Sequence[Person | None] = [*self.seats, None][: self.kind.most_seats]
        return seats.index(None) if None in seats and self.activity.seats_newcomers else None

    def _place(self) -> wire.InRoom:
        activity, present = self.activity, self.present
        info = wire.RoomInfo(
            self.code, self.terms, tuple(self.seats), activity.phase, quick=self.quick,
            rules=activity.rules,
        )  # fmt: skip
        watching = len(self.members) - sum(present)
        return activity.describe(wire.InRoom(info, None, tuple(self.ready), present, watching))
