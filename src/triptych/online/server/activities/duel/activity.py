"""What free and staked duels have in common: invitations, rematches, and storing every move."""

import asyncio
import time
from abc import abstractmethod
from collections.abc import Awaitable, Callable
from typing import NamedTuple

from msgspec.structs import replace

from triptych.duel.marks import MARKS, SEAT, Mark
from triptych.duel.refereed import RefereedGame
from triptych.duel.setup import Setup
from triptych.duel.timing import FIRST_RULES, RULES_VERSION
from triptych.online import wire
from triptych.online.rules_versions import check_rules
from triptych.online.server.activities.duel.snapshot import DuelSnapshot, MatchState
from triptych.online.server.database_errors import DatabaseTrouble
from triptych.online.server.logs import note
from triptych.online.server.questions import ServerDeck
from triptych.online.server.rooms.activity import Activity
from triptych.online.server.rooms.room import Client, Room
from triptych.online.server.storage.directory import Occupant
from triptych.online.wire import Denied, Person
from triptych.runs import replay as replays
from triptych.runs.duel_update import DuelUpdate

_INVITATION_SECONDS = 7 * 24 * 3600
_LARGEST_SENT_PICTURES = 256 * 1024  # characters of a replay; more could outlast a client's ping


class Progress(NamedTuple):
    """Where a match that has begun stands."""

    game: RefereedGame
    view: DuelUpdate
    version: object  # differs whenever the players need a new view


class DuelActivity(Activity):
    """One duel after another. Each is stored after every move, so that it outlives its process."""

    snapshot_type = DuelSnapshot
    deals_questions = True

    def __init__(self, room: Room) -> None:
        super().__init__(room)
        self.match = MatchState()
        self._difficulty = str(self.terms.options["difficulty"])
        self._newest_rules: dict[str, int] = {}  # of each seated player's client, by their key
        self._lock = asyncio.Lock()  # held while the match is worked on
        self._state: wire.DuelState | None = None  # as it was last told
        self._told: object = None  # the version of that state
        self._winner: Mark | None = None

    @abstractmethod
    async def _take(self, client: Client, seat: int, request: wire.DuelRequest) -> None:
        """Act on a player's request, with the lock held."""

    @abstractmethod
    async def _advance(self) -> Progress | None:
        """Take the steps that are due, and return where the match stands if it has begun."""

    @abstractmethod
    def _needs_a_look(self, now: float) -> bool:
        """Say whether a step may have fallen due."""

    @property
    def phase(self) -> wire.Phase:
        return self.match.phase

    @property
    def rules(self) -> int:
        if self.phase == "playing":
            return self.match.rules
        return self.services.library.oldest_rules(self._difficulty)

    @property
    def seats_newcomers(self) -> bool:
        return self.phase == "waiting"

    async def open(self, creator: Person) -> None:
        if not await asyncio.to_thread(self.services.library.pool, self._difficulty):
            raise Denied("not_allowed", "the host's packs have no question of that difficulty")
        await super().open(creator)

    def snapshot(self) -> DuelSnapshot | None:
        snapshot = DuelSnapshot(DuelSnapshot.NEWEST_FORMAT, self.match, self._newest_rules)
        return None if self.phase == "over" else snapshot

    async def restore(self, snapshot: DuelSnapshot) -> None:
        self.match, self._newest_rules = snapshot.match, snapshot.newest_rules
        await asyncio.to_thread(self.services.library.refresh)

    def describe(self, place: wire.InRoom) -> wire.InRoom:
        rules = self._shared_rules if self.phase == "waiting" else self.match.rules
        origin = self.services.library.origin(self._difficulty, rules)
        room = replace(place.room, turn=self.match.turn, questions=origin)
        return replace(place, room=room, wager=None if self.phase == "over" else self.match.wager)

    def state_for(self, client: Client) -> list[wire.Message]:
        """Return the end of a match that is over. One in play is sent afresh by `settle`."""
        readable = self.phase == "over" and _newest_of(client) >= self.match.rules
        return [self._state] if self._state and readable else []

    def placings(self) -> list[int]:
        return [1 if self._winner in (mark, None) else 2 for mark in MARKS]

    def holds_seat(self, seat: int) -> bool:
        room = self.room
        invites = self.phase == "waiting" and seat == 0 and room.ready[0] and not room.quick
        return invites or super().holds_seat(seat)

    def closes_without(self, seat: int) -> str:
        if seat == 0 and self.phase == "waiting":
            return f"{self.room.people[0].name} has called the match off"
        return super().closes_without(seat)

    def on_seating(self, seat: int, person: Person) -> None:
        rival = self.room.seats[1 - seat]  # who may have taken another name since they sat
        if rival and rival.name.casefold() == person.name.casefold():
            raise Denied("not_allowed", f"someone plays in that room as {rival.name} already")

    def on_entered(self, client: Client) -> None:
        known = self._newest_rules | {client.person.key: _newest_of(client)}
        self._newest_rules = {p.key: known[p.key] for p in self.room.people if p.key in known}
        self._told = None  # its clocks have run on, so the view is made afresh

    async def on_leaving(self, seat: int, for_good: bool) -> None:
        if for_good and self.phase == "waiting" and seat == 0:
            await self._withdraw()

    async def handle(self, client: Client, request: wire.DuelRequest) -> None:
        if isinstance(request, wire.Ready):
            self.room.check_terms(request)
            check_rules(client.rules, self.room.kind.game, self.rules)  # the packs may have changed
            await self._check_allowed()

        async def take() -> None:
            if isinstance(request, wire.Ready) and self.phase == "over":
                self._begin_again()
            if (seat := self.room.seat_of(client.person.key)) is not None:  # it may have changed
                await self._take(client, seat, request)

        await self.settle(take)

    async def tick(self, now: float) -> None:
        if self._needs_a_look(now):
            await self.settle()
        if self.phase == "waiting" and time.time() - self.match.opened > _INVITATION_SECONDS:
            self._expire()
        if self.room.has_news:  # as when the host has changed the packs
            async with self._lock:
                await self._store_and_announce()

    async def settle(self, first: Callable[[], Awaitable[None]] | None = None) -> None:
        """Do `first` and the steps that are due, then store the room, and only then tell it."""
        async with self._lock:
            if first and not self.room.closed:
                await first()
            if not self.room.closed and self.phase != "over":
                await self._move_on()

    async def _move_on(self) -> None:
        if progress := await self._advance():
            self.room.quick, self.match.turn = False, SEAT[progress.game.match.turn]
            if progress.view.replay or progress.view.receipt:
                await self._finish(progress.game, progress.view)
        try:
            await self._store_and_announce()
        except DatabaseTrouble:
            if progress:  # a match that has just ended needs another look, which will tell of it
                self.match.phase = "playing"
            raise
        if progress and progress.version != self._told:
            self._tell(progress)

    def _tell(self, progress: Progress) -> None:
        """Show every member a match that has been stored."""
        self._state, self._told = self._state_of(progress.view), progress.version
        text = wire.encode(self._state).decode()
        for client in self.room.members.values():
            if client.is_browser:
                self.room.show_state(client)
            else:
                client.send(text)

    async def _store_and_announce(self) -> None:
        await self.room.store()
        if self.room.has_news:
            self.room.announce()

    def _state_of(self, view: DuelUpdate) -> wire.DuelState:
        """Put a view in a message. A replay with many pictures is left for clients to fetch."""
        pictures = view.replay.run.setup.get("pictures", {}) if view.replay else {}
        if sum(map(len, pictures.values())) <= _LARGEST_SENT_PICTURES:
            return wire.DuelState(view)
        return wire.DuelState(replace(view, replay=None), replay_id=self.match.id)

    async def _check_allowed(self) -> None:
        """Raise Denied if the host does not allow such a match to begin."""

    async def _withdraw(self) -> None:
        """Take back the creator's invitation. Raises Denied."""
        self.room.ready[0] = False

    def _expire(self) -> None:
        self.room.close("nobody came within a week")

    def _setup(self) -> Setup:
        return self.match.setup(self.terms, self.room.people)

    def _deck(self) -> ServerDeck:
        library, players = self.services.library, self.services.players
        return ServerDeck(library, players, self.room.people, self._difficulty, self.match.rules)

    @property
    def _shared_rules(self) -> int:
        """The newest rules that the server and everyone seated can play."""
        known = (self._newest_rules.get(person.key, FIRST_RULES) for person in self.room.people)
        return min([RULES_VERSION, *known])

    async def _begin(self) -> None:
        self.match.rules = self._shared_rules
        self.match.lone = await asyncio.to_thread(self._deck().is_lone)
        self.match.phase = "playing"
        for client in list(self.room.members.values()):
            if _newest_of(client) < self.match.rules:
                self.room.take_out(client)
                client.send(wire.Left("update Triptych to watch this match"))

    def _begin_again(self) -> None:
        """Set up a rematch, which the other side starts."""
        self.room.seat_all(dict(enumerate(map(Occupant, reversed(self.room.people)))))
        self.match, self._state, self._told = MatchState(), None, None

    async def _finish(self, game: RefereedGame, view: DuelUpdate) -> None:
        self._winner = winner = game.match.winner
        result = self.room.result(self.match.id, called_off=not (game.over and game.ranked))
        if not all(map(wire.is_guest, self.room.people)):  # who have no list of past matches
            file = replays.encode(view.replay) if view.replay else None
            await asyncio.to_thread(self.services.results.record, result, file)
        note("duel_ended", room=self.room.code, match=result.id, winner=winner and SEAT[winner])
        self.match.phase, self.match.turn, self.room.ready = "over", None, [False, False]


def _newest_of(client: Client) -> int:
    return max(client.rules.get("duel", FIRST_RULES), FIRST_RULES)
