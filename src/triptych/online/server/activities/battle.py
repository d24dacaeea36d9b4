"""Stack battles, one after another."""

import asyncio
import logging
import secrets
import time

from triptych.core.errors import IllegalMove
from triptych.core.ticks import SECOND
from triptych.online import wire
from triptych.online.battle.referee import BattleReferee
from triptych.online.server.database_errors import DatabaseTrouble
from triptych.online.server.logs import note, note_failure
from triptych.online.server.rooms.activity import Activity
from triptych.online.server.rooms.room import Client, Room
from triptych.online.server.storage.results import MatchResult
from triptych.online.server.verifier import Compose
from triptych.stack import Board, Handling
from triptych.stack.battle import SEATS
from triptych.stack.handling import STANDARD
from triptych.stack.setup import Setup

_COUNTDOWN = 3 * SECOND // 2


class BattleActivity(Activity):
    """Relays two players' inputs past a referee. A battle is not stored until it has ended."""

    tick_seconds = 0.2

    def __init__(self, room: Room) -> None:
        super().__init__(room)
        self._handlings = [STANDARD, STANDARD]
        self._referee: BattleReferee | None = None
        self._battles = 0
        self._recorded: wire.Recorded | None = None
        self._recording: set[asyncio.Task[None]] = set()

    @property
    def phase(self) -> wire.Phase:
        return "waiting" if self._referee is None else "over" if self._referee.over else "playing"

    async def handle(self, client: Client, request: wire.BattleRequest) -> None:
        room, referee, now = self.room, self._referee, time.monotonic()
        seat = room.seat_of(client.person.key)
        assert seat is not None
        match request:
            case wire.Batch() if referee:
                try:
                    if relayed := referee.take(seat, request, now):
                        room.broadcast(relayed, but=client)
                except IllegalMove as error:
                    self._forfeit(seat, f"was dropped: {error}")
                    text = f"you were dropped, as {error}"
                    raise wire.Denied("not_allowed", text, fatal=True) from None
            case wire.Here() if referee:
                referee.regain(seat, now)
            case wire.Ready() if self.phase != "playing":
                room.check_terms(request)
                self._handlings[seat] = Handling.from_values(request.handling)
                room.ready[seat] = True
                if all(room.ready):
                    self._begin(now)
                room.announce()
        self._tell()

    def state_for(self, client: Client) -> list[wire.Message]:
        state = self._referee and self._referee.state(time.monotonic())
        return [message for message in (state, self._recorded) if message]

    def placings(self) -> list[int]:
        winner = self._referee and self._referee.winner
        return [1 if winner in (seat, None) else 2 for seat in SEATS]

    async def tick(self, now: float) -> None:
        if self._referee:
            self._referee.keep_time(now)
            self._tell()

    async def shut_down(self) -> None:
        if self._referee:
            self._referee.call_off("The server has shut down")
            self._tell()
        await asyncio.gather(*self._recording)

    def on_seating(self, seat: int, person: wire.Person) -> None:
        self._referee = self._recorded = None  # the last battle was not theirs

    def on_lost(self, seat: int) -> None:
        self.room.ready[seat] = False
        if self._referee:
            self._referee.lose(seat, time.monotonic())
            self._tell()

    async def on_leaving(self, seat: int, for_good: bool) -> None:
        self._forfeit(seat, "left the battle")

    async def expel(self, seat: int) -> None:
        self._forfeit(seat, "was removed by the host")
        await super().expel(seat)

    def _begin(self, now: float) -> None:
        seed, (first, second) = self.services.config.battle_seed, self.room.people
        setup = Setup(
            mode=self.terms.mode, options=self.terms.options, board=Board(), countdown=_COUNTDOWN,
            seed=secrets.randbits(32) if seed is None else seed, names=(first.name, second.name),
            handling=self._handlings[0], rival=self._handlings[1], rules=self.rules,
        )  # fmt: skip
        self._battles += 1
        self._referee, self._recorded = BattleReferee(self._battles, setup, now), None
        self.room.ready, self.room.quick = [False, False], False

    def _forfeit(self, seat: int, why: str) -> None:
        if self._referee:
            self._referee.forfeit(seat, why)
            self._tell()

    def _tell(self) -> None:
        """Send the battle's state if it has changed, and have it recorded if it is over."""
        referee = self._referee
        if not (referee and referee.changed):
            return
        referee.changed = False
        self.room.broadcast(referee.state(time.monotonic()))
        if referee.over:
            self.room.announce()
            result = self.room.result(secrets.token_hex(12), called_off=referee.winner is None)
            task = asyncio.create_task(self._record(referee, result))
            self._recording.add(task)
            task.add_done_callback(self._recording.discard)

    async def _record(self, referee: BattleReferee, result: MatchResult) -> None:
        services, facts, made = self.services, {"room": self.room.code, "match": result.id}, None
        note("battle_ended", **facts, winner=referee.winner, why=referee.why)
        try:
            try:
                job = Compose(referee.setup.to_run(0, ""), referee.rounds())
                made = await services.composer.verify(job)
            finally:  # the result counts even with no replay
                await asyncio.to_thread(
                    services.results.record, result, made.file if made else None
                )
        except DatabaseTrouble as trouble:
            note("battle_not_recorded", logging.ERROR, **facts, why=trouble.detail)
        except Exception:
            note_failure("battle_not_recorded", **facts)
        if made:
            recorded = wire.Recorded(result.id, made.replay)
            self._recorded = recorded if referee is self._referee else self._recorded
            self.room.broadcast(recorded)
