"""A room for duels. It is stored after every move, so that it outlives its process."""

import asyncio
import time
from abc import abstractmethod
from collections.abc import Awaitable, Callable
from datetime import UTC, datetime

import msgspec

from triptych.chain.errors import ChainError
from triptych.duel.marks import SEAT
from triptych.duel.refereed import RefereedGame
from triptych.duel.setup import Setup
from triptych.duel.timing import FIRST_RULES, RULES_VERSION
from triptych.online import wire
from triptych.online.kinds import kind_of
from triptych.online.rules_versions import check_rules
from triptych.online.server.connection import Connection
from triptych.online.server.database import to_json
from triptych.online.server.database_errors import DatabaseTrouble
from triptych.online.server.directory import Listing
from triptych.online.server.logs import note
from triptych.online.server.questions import ServerDeck
from triptych.online.server.room import Room
from triptych.online.server.services import Services
from triptych.online.server.stored_duel import FORMAT, Fixture, Stored
from triptych.online.terms import Terms
from triptych.online.wire import Denied, Person, Phase
from triptych.runs import replay as replays
from triptych.runs.duel_update import DuelUpdate

_INVITATION_SECONDS = 7 * 24 * 3600
_LARGEST_SENT_PICTURES = 256 * 1024  # characters of a replay; more could outlast a client's ping


class DuelRoom(Room):
    beat_seconds = 1.0

    def __init__(self, services: Services, code: str, terms: Terms, quick: bool) -> None:
        super().__init__(services, code, terms, quick)
        self.fixture = Fixture()
        self._newest_rules: dict[str, int] = {}  # of each seated player's client, by their key
        self._turn = asyncio.Lock()  # held while the match is worked on
        self._state: wire.DuelState | None = None  # as it was last told
        self._told: object = None
        self._placed: wire.InRoom | None = None

    @abstractmethod
    async def _take(
        self, connection: Connection, seat: int, request: wire.BattleRequest | wire.DuelRequest
    ) -> None: ...

    @abstractmethod
    async def _advance(self) -> tuple[RefereedGame, DuelUpdate, object] | None:
        """Take the steps that are due. A match that has begun gives its game, its view, and
        something that differs whenever the players need a new view."""

    @property
    def phase(self) -> Phase:
        return self.fixture.phase

    @property
    def rules(self) -> int:
        if self.phase == "playing":
            return self.fixture.rules
        return self.services.library.oldest_rules(self._difficulty)

    @property
    def free_seat(self) -> int | None:
        return super().free_seat if self.phase == "waiting" else None

    def restore(self, stored: Stored) -> None:
        self.seats, self.ready, self.fixture = stored.seats, stored.ready, stored.fixture
        self._newest_rules = stored.newest_rules

    def info(self) -> wire.RoomInfo:
        rules = self._shared_rules if self.phase == "waiting" else self.fixture.rules
        origin = self.services.library.origin(self._difficulty, rules)
        return msgspec.structs.replace(super().info(), turn=self.fixture.turn, questions=origin)

    def listing(self) -> Listing:
        stored = Stored(
            FORMAT, self.terms, self.seats, self.ready, self.fixture, self._newest_rules
        )
        return super().listing()._replace(state=None if self.phase == "over" else to_json(stored))

    def holds_seat(self, seat: int) -> bool:
        invites = self.phase == "waiting" and seat == 0 and self.ready[0] and not self.quick
        return invites or super().holds_seat(seat)

    def seat_newcomer(self, connection: Connection, watch: bool) -> None:
        super().seat_newcomer(connection, watch)
        known = self._newest_rules | {connection.person.key: _newest_of(connection)}
        self._newest_rules = {key: known[key] for key in known if self.seat_of(key) is not None}

    def sit(self, seat: int, person: Person) -> None:
        rival = self.seats[1 - seat]  # who may have taken another name since they sat
        if rival and rival.name.casefold() == person.name.casefold():
            raise Denied("not_allowed", f"someone plays in that room as {rival.name} already")
        super().sit(seat, person)

    def vacate(self, seat: int) -> None:
        host = self.seats[0] if seat == 0 and self.phase == "waiting" else None
        if host:
            self.close(f"{host.name} has called the match off")
        else:
            super().vacate(seat)

    def catch_up(self, connection: Connection) -> None:
        self._told = None  # its clocks have run on, so it is made afresh
        if self._state and self.phase == "over" and _newest_of(connection) >= self.fixture.rules:
            connection.send(self._state)

    async def take(
        self, connection: Connection, seat: int, request: wire.BattleRequest | wire.DuelRequest
    ) -> None:
        if isinstance(request, wire.Batch | wire.Here):
            raise Denied("not_allowed", "that is for a battle, and this is a duel")
        if isinstance(request, wire.Ready):
            self.check_terms(request)
            check_rules(
                connection.rules, kind_of(self.terms).game, self.rules
            )  # the packs may have changed
            if self.terms.stake and not await asyncio.to_thread(lambda: self.services.stakes):
                raise Denied("not_allowed", "the host has turned stakes off")

        async def take() -> None:
            if isinstance(request, wire.Ready) and self.phase == "over":
                self._begin_again()
            if (own := self.seat_of(connection.person.key)) is not None:  # it may have changed
                await self._take(connection, own, request)

        await self.work(take)

    async def leave(self, connection: Connection, *, for_good: bool = False) -> None:
        if for_good and self.phase == "waiting" and self.seat_of(connection.person.key) == 0:
            await self._withdraw()
        await super().leave(connection)

    async def keep_time(self, now: float) -> None:
        if self._needs_a_look(now):
            await self.work()
        if self.phase == "waiting" and time.time() - self.fixture.opened > _INVITATION_SECONDS:
            self._expire()
        if self._placed and self._placed.room.questions != self.info().questions:
            async with self._turn:  # the host has changed the packs
                await self._store_and_announce()
        await super().keep_time(now)

    async def work(self, first: Callable[[], Awaitable[None]] | None = None) -> None:
        """Do `first` and the steps that are due, then store the room, and only then tell it."""
        async with self._turn:
            if first and not self.closed:
                await first()
            if self.closed or self.phase == "over":
                return
            try:
                found = await self._advance()
            except ChainError as error:
                self._tell_trouble(str(error))
                return
            if found:
                await self._follow(*found[:2])
            try:
                await self._store_and_announce()
            except DatabaseTrouble:
                if found:  # a match that has just ended needs another look, which will tell of it
                    self.fixture.phase = "playing"
                raise
            if found and found[2] != self._told:
                self._state, self._told = self._state_of(found[1]), found[2]
                self.broadcast(self._state)
            if found and self.fixture.phase == "over":
                await self._tidy_up()

    def _state_of(self, view: DuelUpdate) -> wire.DuelState:
        """Put a view in a message. A replay with many pictures is left for clients to fetch."""
        pictures = view.replay.run.setup.get("pictures", {}) if view.replay else {}
        if sum(map(len, pictures.values())) <= _LARGEST_SENT_PICTURES:
            return wire.DuelState(view)
        return wire.DuelState(msgspec.structs.replace(view, replay=None), replay_id=self.fixture.id)

    async def _tidy_up(self) -> None:
        """Delete whatever was stored only so that the match could go on."""

    async def _store_and_announce(self) -> None:
        await self.publish()
        if self._placed != (placed := self.place(None)):
            self._placed = placed
            self.announce()

    def _needs_a_look(self, now: float) -> bool:
        return self.phase == "playing"

    async def _withdraw(self) -> None:
        self.ready[0] = False

    def _expire(self) -> None:
        self.close("nobody came within a week")

    def _setup(self) -> Setup:
        return self.fixture.setup(self.terms, self.people)

    @property
    def _difficulty(self) -> str:
        return str(self.terms.options["difficulty"])

    def _deck(self) -> ServerDeck:
        library, players = self.services.library, self.services.players
        return ServerDeck(library, players, self.people, self._difficulty, self.fixture.rules)

    @property
    def _shared_rules(self) -> int:
        """The newest rules that the server and everyone seated can play."""
        known = (self._newest_rules.get(person.key, FIRST_RULES) for person in self.seats if person)
        return min([RULES_VERSION, *known])

    def _show_out_older_spectators(self) -> None:
        for connection in list(self.members.values()):
            if _newest_of(connection) < self.fixture.rules:
                self._take_out(connection)
                connection.send(wire.Left("update Triptych to watch this match"))

    async def _begin(self) -> None:
        self.fixture.rules = self._shared_rules
        self.fixture.lone = await asyncio.to_thread(self._deck().is_lone)
        self.fixture.phase = "playing"
        self._show_out_older_spectators()

    def _begin_again(self) -> None:
        """The other side starts."""
        staying = [person for person in reversed(self.seats) if person]
        self.seats, self.ready = [*staying, None][:2], [False, False]
        self.fixture, self._state, self._told = Fixture(), None, None

    async def _follow(self, game: RefereedGame, view: DuelUpdate) -> None:
        self.quick, self.fixture.turn = False, SEAT[game.match.turn]
        if view.replay is None and view.receipt is None:
            return
        id, winner = self.fixture.id, SEAT[game.match.winner] if game.match.winner else None
        if view.receipt:
            kept = wire.DuelReceipt(view.run, view.receipt, datetime.now(UTC))
            await asyncio.to_thread(self.services.receipts.keep, kept, self.people)
        file = replays.encode(view.replay) if view.replay else None
        await asyncio.to_thread(
            self.services.results.record, id, self.terms, self.people, winner, file,
            called_off=not (game.over and game.ranked),
        )  # fmt: skip
        note("duel_ended", room=self.code, match=id, winner=winner)
        self.fixture.phase, self.fixture.turn, self.ready = "over", None, [False, False]

    def _tell_trouble(self, trouble: str) -> None:
        if self._told != trouble:
            note("chain_trouble", room=self.code, why=trouble)
            self._told = trouble
            if self._state:
                self.broadcast(wire.DuelState(self._state.view, trouble))
            else:
                self.broadcast(wire.Refusal("busy", trouble))


def _newest_of(connection: Connection) -> int:
    return max(connection.rules.get("duel", FIRST_RULES), FIRST_RULES)
