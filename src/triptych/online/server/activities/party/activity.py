"""A party in a room. Its pages' requests are played, stored and shown a group at a time."""

import asyncio
import time
from collections import deque
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from triptych.core.errors import IllegalMove
from triptych.online import wire
from triptych.online.server.activities.party import dealing
from triptych.online.server.activities.party.audience import Audience
from triptych.online.server.activities.party.journal import Journal, now_ms
from triptych.online.server.database_errors import DatabaseTrouble
from triptych.online.server.rooms.activity import Activity, Snapshot
from triptych.online.server.rooms.room import Client, Room
from triptych.online.wire import Denied
from triptych.party import inputs
from triptych.party.record import AnyInput, Start
from triptych.party.roster import NicknameTaken

_HOUR_MS = 3_600_000
_IDLE_MS = 3 * _HOUR_MS  # then a party ends by itself
_AFTER_HOMEWORK_MS = 7 * 24 * _HOUR_MS  # for guests to see how they did
_RELOAD_MS = 2000  # for which a guest whose socket has closed still counts as there
_LONGEST_WAIT_SECONDS = 1.0


class PartySnapshot(Snapshot):
    """What the directory has of a party. The rest is in its log."""

    id: str
    opened_ms: int
    guests: int = 0
    homework: bool = False  # is its latest activity
    title: str = ""  # of that activity


class _Request(NamedTuple):
    at_ms: int  # when it came, so that waiting for the disk costs a guest no points
    client: Client
    move: AnyInput | None  # None if the page has only just entered


class PartyActivity(Activity):
    """Only `tick` touches the party, so no page is shown an input that is not yet on the disk."""

    tick_seconds = 0  # a tick waits for its own work
    snapshot_type = PartySnapshot

    _journal: Journal
    _opened_ms: int

    def __init__(self, room: Room) -> None:
        super().__init__(room)
        self._audience = Audience(room)
        self._requests: deque[_Request] = deque()
        self._has_requests = asyncio.Event()
        self._lost: dict[str, int] = {}  # by key, when each stops counting as there
        self._trouble: DatabaseTrouble | None = None  # while the log cannot be written
        self._was_stalled = False  # by such trouble, since the rules last ran
        self._is_unsound = False  # an error has interrupted the rules
        self._ending = ""  # why, once the party is to end

    @property
    def phase(self) -> wire.Phase:
        return "playing"

    @property
    def is_idle(self) -> bool:
        """Whether nothing has happened for so long that the party should end."""
        idle_ms = now_ms() - max(self._journal.used_ms, self._opened_ms)
        if self._is_homework:
            return not self._journal.party.under_way and idle_ms > _AFTER_HOMEWORK_MS
        return idle_ms > _IDLE_MS

    async def open(self, creator: wire.Person) -> None:
        self._journal = await asyncio.to_thread(Journal.create, self.services.party_logs)
        self._opened_ms = now_ms()

    async def restore(self, snapshot: PartySnapshot) -> None:
        await self._read_log(snapshot.id)
        self._opened_ms = snapshot.opened_ms
        self._apply(now_ms(), inputs.Restart())

    def snapshot(self) -> PartySnapshot:
        party = self._journal.party
        guests, title = len(party.roster.guests), party.current.title if party.current else ""
        return PartySnapshot(
            PartySnapshot.NEWEST_FORMAT, self._journal.id, self._opened_ms, guests,
            self._is_homework, title,
        )  # fmt: skip

    def check_entry(self, client: Client) -> None:
        if not client.is_browser:
            raise Denied("not_allowed", "that is a party's code: open its link in a browser")

    def on_entered(self, client: Client) -> None:
        self._lost.pop(client.person.key, None)
        self._queue(client, None)

    def on_exited(self, client: Client) -> None:
        self._lost[client.person.key] = now_ms() + _RELOAD_MS

    async def settle(self) -> None:
        """Do nothing, as the next tick greets whoever has entered."""

    def state_for(self, client: Client) -> Sequence[wire.Message]:
        return ()  # the next tick sends it

    def placings(self) -> Sequence[int]:
        return ()  # it has no seats, and is never rated

    async def handle(self, client: Client, request: wire.PartyRequest) -> None:
        if self._trouble:
            raise Denied("busy", str(self._trouble))
        match request, client.is_host:
            case wire.PartyJoin(nickname), False:
                self._queue(client, inputs.Join(client.person.key, nickname))
            case wire.PartyClaim(nickname), False:
                self._queue(client, inputs.ClaimSeat(client.person.key, nickname))
            case (wire.PartyPlay(move), False) | (wire.PartyCommand(move), True):
                self._queue(client, move)
            case wire.PartyStart() as start, True:
                self._queue(client, await self._deal(start))
            case wire.PartyClose(), True:
                self._ending = "the host has ended this party"
                self._has_requests.set()
            case _, True:
                raise Denied("not_allowed", "the host's page has no seat to play from")
            case _:
                raise Denied("not_allowed", "only the host can do that")

    async def tick(self, now: float) -> None:
        if self._is_unsound:
            await self._rebuild()
        if not self._journal.unsaved:  # a write that failed is tried again just as it was
            await self._wait_for_work()
            self._is_unsound = True
            self._play_what_is_due()
            self._is_unsound = False
        if await self._save():
            self._audience.tell(self._journal.party, now_ms())
            if self._ending and not self._journal.party.under_way:
                await self._end()

    async def shut_down(self) -> None:
        """End a party that is between activities, if the server ran only for its sake."""
        between = not (self._journal.party.under_way or self._is_homework or self._journal.unsaved)
        if self.services.config.parties_only and between:
            self._ending = "the host has ended this party"
            await self._end()

    @property
    def _is_homework(self) -> bool:
        current = self._journal.party.current
        return current is not None and current.kind == "homework"

    def _queue(self, client: Client, move: AnyInput | None) -> None:
        self._requests.append(_Request(now_ms(), client, move))
        self._has_requests.set()

    async def _deal(self, request: wire.PartyStart) -> Start:
        played = self._journal.party.played
        had = [asked.card for each in played for asked in each.activity.sheet.questions]
        return await asyncio.to_thread(dealing.deal, self.services, self._journal.id, request, had)

    async def _wait_for_work(self) -> None:
        """Wait for a request, for the party's deadline, or for the host's next view to be due."""
        waits = [_LONGEST_WAIT_SECONDS]
        if (deadline := self._journal.party.deadline_ms) is not None:
            waits.append((deadline + 1 - now_ms()) / 1000)
        if self._audience.hosts_due_at is not None:
            waits.append(self._audience.hosts_due_at - time.monotonic())
        with suppress(TimeoutError):
            async with asyncio.timeout(min(waits)):
                await self._has_requests.wait()
        self._has_requests.clear()

    def _play_what_is_due(self) -> None:
        if self.is_idle:
            self._ending = "this party has ended, as nobody was playing"
        if self._ending:
            self._requests.clear()
            if self._journal.party.under_way:
                self._apply(now_ms(), inputs.End(), inputs.HOST)
            return
        if self._was_stalled:
            self._make_up_for_stall()
        while self._requests:
            request = self._requests.popleft()
            self._pass_time(request.at_ms)
            self._play(request)
        now = now_ms()
        self._pass_time(now)
        for key in [key for key, due in self._lost.items() if due <= now]:
            del self._lost[key]
            self._note_presence(key, now)

    def _make_up_for_stall(self) -> None:
        """Go on as after a kill, since no answer was taken while the log could not be written."""
        self._was_stalled, now = False, now_ms()
        self._apply(now, inputs.Restart())
        self._note_everyone(now)
        self._requests = deque(request._replace(at_ms=now) for request in self._requests)

    def _pass_time(self, at_ms: int) -> None:
        while (deadline := self._journal.party.deadline_ms) is not None and deadline <= at_ms:
            self._apply(at_ms, inputs.Tick())

    def _play(self, request: _Request) -> None:
        (at_ms, client, move), roster = request, self._journal.party.roster
        self._audience.include(client)
        try:
            if move is None:
                self._note_presence(client.person.key, at_ms)
            elif isinstance(move, inputs.ByServer):
                self._apply(at_ms, move)
            elif client.is_host:
                self._apply(at_ms, move, inputs.HOST)
            elif (seat := roster.seat_of(client.person.key)) is not None:
                self._apply(at_ms, move, seat)
            else:
                raise IllegalMove("you have no seat in this party")
        except IllegalMove as error:
            cause: wire.Cause = "name_taken" if isinstance(error, NicknameTaken) else "not_allowed"
            self._audience.refuse(client, wire.Refusal(cause, str(error)))
        if isinstance(move, inputs.SettleClaim):  # its device may have gone while it waited
            self._note_everyone(at_ms)

    def _note_presence(self, key: str, at_ms: int) -> None:
        roster, is_there = self._journal.party.roster, key in self.room.members or key in self._lost
        if (seat := roster.seat_of(key)) is not None and roster.is_connected(seat) != is_there:
            self._apply(at_ms, inputs.Presence(seat, is_there))

    def _note_everyone(self, at_ms: int) -> None:
        for guest in self._journal.party.roster.guests.values():
            self._note_presence(guest.key, at_ms)

    def _apply(self, at_ms: int, move: AnyInput, who: int = inputs.SERVER) -> None:
        self._audience.note(self._journal.apply(at_ms, move, who))

    async def _save(self) -> bool:
        """Store the unsaved inputs, and say whether the room is still this process's."""
        try:
            is_ours = await self._journal.save(self.room.code)
        except DatabaseTrouble as trouble:
            if not self._trouble:
                self.room.broadcast(wire.Refusal("busy", str(trouble)))
            self._trouble, self._was_stalled = trouble, True
            raise
        self._trouble = None
        if not is_ours:
            self.room.hand_over()
        return is_ours

    async def _rebuild(self) -> None:
        """Replay the log, without the input at which the rules failed."""
        if await self._save():
            await self._read_log(self._journal.id)
            self._is_unsound = False

    async def _read_log(self, id: str) -> None:
        if (journal := await asyncio.to_thread(Journal.read, self.services.party_logs, id)) is None:
            await asyncio.to_thread(self.services.directory.remove, self.room.code)
            raise Denied("no_room", "that party has ended")
        self._journal = journal

    async def _end(self) -> None:
        """Store the results, then close the room. After a kill between the two, `restore` does."""
        await asyncio.to_thread(self.services.party_results.close_party, self._journal.id)
        self.room.close(self._ending)
        await self.room.store()
