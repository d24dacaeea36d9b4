"""A room for Stack battles, one after another."""

import asyncio
import logging
import secrets
import time

from triptych.core.errors import IllegalMove
from triptych.core.ticks import SECOND
from triptych.online import wire
from triptych.online.battle.referee import BattleReferee
from triptych.online.server.connection import Connection
from triptych.online.server.database_errors import DatabaseTrouble
from triptych.online.server.logs import note, note_failure
from triptych.online.server.room import Room
from triptych.online.server.services import Services
from triptych.online.server.verifier import Compose
from triptych.online.terms import Terms
from triptych.online.wire import Denied, Person, Phase
from triptych.stack import Board, Handling
from triptych.stack.handling import STANDARD
from triptych.stack.setup import Setup

_COUNTDOWN = 3 * SECOND // 2


class BattleRoom(Room):
    beat_seconds = 0.2

    def __init__(self, services: Services, code: str, terms: Terms, quick: bool) -> None:
        super().__init__(services, code, terms, quick)
        self._handlings = [STANDARD, STANDARD]
        self._referee: BattleReferee | None = None
        self._battles = 0
        self._recorded: wire.Recorded | None = None
        self._recording: set[asyncio.Task[None]] = set()

    @property
    def phase(self) -> Phase:
        return "waiting" if self._referee is None else "over" if self._referee.over else "playing"

    async def take(
        self, connection: Connection, seat: int, request: wire.BattleRequest | wire.DuelRequest
    ) -> None:
        referee, now = self._referee, time.monotonic()
        match request:
            case wire.Batch() if referee:
                self._take_batch(connection, seat, request, referee, now)
            case wire.Here() if referee:
                referee.regain(seat, now)
            case wire.Ready() if self.phase != "playing":
                self.check_terms(request)
                self._handlings[seat] = Handling.from_values(request.handling)
                self.ready[seat] = True
                if all(self.ready):
                    self._begin(now)
                self.announce()
            case wire.DuelMove() | wire.Nudge() | wire.Cosign():
                raise Denied("not_allowed", "that is for a duel, and this is a battle")
        self._tell()

    async def leave(self, connection: Connection, *, for_good: bool = False) -> None:
        self._forfeit(self.seat_of(connection.person.key), "left the battle")
        await super().leave(connection)

    async def expel(self, seat: int) -> None:
        self._forfeit(seat, "was removed by the host")
        self.vacate(seat)
        self.announce()

    def catch_up(self, connection: Connection) -> None:
        if self._referee:
            connection.send(self._referee.state(time.monotonic()))
        if self._recorded:
            connection.send(self._recorded)

    def sit(self, seat: int, person: Person) -> None:
        super().sit(seat, person)
        self._referee = self._recorded = None  # the last battle was not theirs

    def on_lost(self, seat: int) -> None:
        self.ready[seat] = False
        if self._referee:
            self._referee.lose(seat, time.monotonic())
            self._tell()

    async def keep_time(self, now: float) -> None:
        if self._referee:
            self._referee.keep_time(now)
            self._tell()
        await super().keep_time(now)

    async def shut_down(self) -> None:
        if self._referee:
            self._referee.call_off("The server has shut down")
            self._tell()
        await asyncio.gather(*self._recording)

    def _begin(self, now: float) -> None:
        seed, (first, second) = self.services.config.battle_seed, self.people
        setup = Setup(
            mode=self.terms.mode, options=self.terms.options, board=Board(), countdown=_COUNTDOWN,
            seed=secrets.randbits(32) if seed is None else seed, names=(first.name, second.name),
            handling=self._handlings[0], rival=self._handlings[1], rules=self.rules,
        )  # fmt: skip
        self._battles += 1
        self._referee, self._recorded = BattleReferee(self._battles, setup, now), None
        self.ready, self.quick = [False, False], False

    def _take_batch(
        self,
        connection: Connection,
        seat: int,
        batch: wire.Batch,
        referee: BattleReferee,
        now: float,
    ) -> None:
        try:
            if relayed := referee.take(seat, batch, now):
                self.broadcast(relayed, but=connection)
        except IllegalMove as error:
            self._forfeit(seat, f"was dropped: {error}")
            raise Denied("not_allowed", f"you were dropped, as {error}", fatal=True) from None

    def _forfeit(self, seat: int | None, why: str) -> None:
        if self._referee and seat is not None:
            self._referee.forfeit(seat, why)
            self._tell()

    def _tell(self) -> None:
        referee = self._referee
        if not (referee and referee.changed):
            return
        referee.changed = False
        self.broadcast(referee.state(time.monotonic()))
        if referee.over:
            self.announce()
            task = asyncio.create_task(self._record(referee, self.people))
            self._recording.add(task)
            task.add_done_callback(self._recording.discard)

    async def _record(self, referee: BattleReferee, people: tuple[Person, Person]) -> None:
        id, services, winner, made = secrets.token_hex(12), self.services, referee.winner, None
        note("battle_ended", room=self.code, match=id, winner=winner, why=referee.why)
        try:
            try:
                job = Compose(referee.setup.to_run(0, ""), referee.rounds())
                made = await services.composer.verify(job)
            finally:  # the result counts even with no replay
                await asyncio.to_thread(
                    services.results.record, id, self.terms, people, winner,
                    made.file if made else None, called_off=winner is None,
                )  # fmt: skip
        except DatabaseTrouble as trouble:
            note("battle_not_recorded", logging.ERROR, room=self.code, match=id, why=trouble.detail)
        except Exception:
            note_failure("battle_not_recorded", room=self.code, match=id)
        if made:
            recorded = wire.Recorded(id, made.replay)
            self._recorded = recorded if referee is self._referee else self._recorded
            self.broadcast(recorded)
