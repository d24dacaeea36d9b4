"""What a room asks of the game that is played in it."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, ClassVar

import msgspec

from triptych.online import wire
from triptych.online.rules_versions import NEWEST_RULES

if TYPE_CHECKING:
    from triptych.online.server.rooms.room import Client, Room


class Snapshot(msgspec.Struct):
    """The base of what an activity stores. Its room stores the terms and the seats."""

    NEWEST_FORMAT: ClassVar[int] = 1

    format: int


class Activity(ABC):
    """The game in one room. It runs on the event loop, and waits for anything slow on a thread.

    To survive a kill, it changes its state, awaits `room.store()`, and only then tells anyone.
    """

    tick_seconds = 1.0
    snapshot_type: type[Snapshot] = Snapshot
    deals_questions = False  # if it does, the server follows changes to the host's packs

    def __init__(self, room: "Room") -> None:
        self.room, self.services, self.terms = room, room.services, room.terms

    @property
    @abstractmethod
    def phase(self) -> wire.Phase: ...

    @abstractmethod
    async def handle(self, client: "Client", request: Any) -> None:
        """Act on one of the kind's requests, from a player or the host. Raises TriptychError."""

    @abstractmethod
    def state_for(self, client: "Client") -> Sequence[wire.Message]:
        """Return the messages that show one viewer how play stands."""

    @abstractmethod
    def placings(self) -> Sequence[int]:
        """Return each seat's place in the match that has ended. First is 1, and ties share one."""

    async def tick(self, now: float) -> None:
        """Take the steps that the passing of time calls for."""

    def snapshot(self) -> Snapshot | None:
        """Return what must be stored for play to go on, or None if it ends with its process."""

    async def restore(self, snapshot: Any) -> None:
        """Go on from a stored `snapshot_type`. The room has its seats back already."""

    async def open(self, creator: wire.Person) -> None:
        """Begin in a new room, by seating its creator. Raises TriptychError if it cannot."""
        self.room.sit(0, creator)

    async def settle(self) -> None:
        """Take any steps that are due because someone has entered, and store the room."""
        await self.room.store()

    async def shut_down(self) -> None:
        """Finish whatever must not be lost as the process ends."""

    @property
    def rules(self) -> int:
        """The version of its game's rules that a client needs to come in."""
        return NEWEST_RULES.get(self.room.kind.game, wire.FIRST_RULES)

    def describe(self, place: wire.InRoom) -> wire.InRoom:
        """Add the kind's own fields to the room as members and the lobby see it."""
        return place

    @property
    def seats_newcomers(self) -> bool:
        """Whether someone who arrives is given a free seat. Otherwise they watch."""
        return self.phase != "playing"

    def holds_seat(self, seat: int) -> bool:
        """Say whether a seat stays its player's while they are away."""
        return self.phase == "playing"

    def is_host(self, key: str) -> bool:
        """Say whether someone may enter a full room, and send requests, without a seat."""
        return False

    def closes_without(self, seat: int) -> str:
        """Return why the room closes if a seat is given up, or '' if it stays open."""
        return "the players have left" if len(self.room.people) == 1 else ""

    def check_entry(self, client: "Client") -> None:
        """Raise Denied if a client may not come in at all."""

    def on_seating(self, seat: int, person: wire.Person) -> None:
        """Note that someone is about to be given a seat. Raises Denied to refuse them."""

    def on_entered(self, client: "Client") -> None:
        """Note that someone has come in, or come back, before anyone is told."""

    def on_exited(self, client: "Client") -> None:
        """Note that someone, with or without a seat, has left or been lost."""

    def on_lost(self, seat: int) -> None:
        """Note that a player's connection has closed."""

    async def on_leaving(self, seat: int, for_good: bool) -> None:
        """Note that a player has asked to leave. Raises Denied to keep them."""

    async def expel(self, seat: int) -> None:
        """Put out a player whom the server's host has removed."""
        self.room.vacate(seat)
        self.room.announce()
