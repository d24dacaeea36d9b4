"""A client's side of a battle. Its own game never waits for the server. Times are in seconds."""

from collections.abc import Callable, Iterator

from triptych.core.ticks import SECOND
from triptych.online.battle.round import LEAD, BattleRound, SeatGame
from triptych.online.wire import Batch, BattleState, Here, Message, Relayed
from triptych.stack import Game
from triptych.stack import events as ev
from triptych.stack.battle import SEATS
from triptych.stack.setup import Setup

BATCH_SECONDS = 0.05  # the least between two
_IDLE_SECONDS = 0.1  # the most, so that the server can tell silence from stillness
_DEAF_SECONDS = 1.0  # with nothing heard for so long, it stops and waits to be told why
_MOST_AT_ONCE = SECOND // 2  # steps, in catching up
_BUFFER = 9  # steps by which the other game may trail what is known, to run evenly between batches


class BattleClient:
    def __init__(
        self, state: BattleState, seat: int | None, send: Callable[[Message], None], now: float
    ) -> None:
        """A spectator has no `seat`."""
        self.seat, self._send, self.state = seat, send, state
        self.setup = Setup.from_run(state.run)
        self.race = BattleRound(self.setup, state.round)
        self._sent, self._sent_at = 0, now - _IDLE_SECONDS
        self._batched = 0  # entries
        self.follow(state, now)

    @property
    def in_round(self) -> bool:
        return len(self.state.verdicts) < self.state.round and not self.state.over

    @property
    def running(self) -> bool:
        return self.in_round and not self.state.absent

    def clock(self, now: float) -> int:
        # Half a step on, so that frames, which began with it, do not fall on a step's very edge.
        return self.state.clock + int((now - self.told_at) * SECOND + 0.5)

    def waiting(self, now: float) -> int:
        """The steps until play goes on, after a pause."""
        lanes = self.race.lanes
        end = min(lane.end for lane in lanes) if self.seat is None else lanes[self.seat].end
        return max(end - self.clock(now), 0) if self.running else 0

    def follow(self, state: BattleState, now: float) -> None:
        if state.round != self.state.round:
            self.race = BattleRound(self.setup, state.round)
        self.state, self.told_at, self._heard_at = state, now, now + _DEAF_SECONDS
        for seat, (lane, stream) in enumerate(zip(self.race.lanes, state.streams, strict=True)):
            lane.extend(stream.entries, stream.end)
            lane.garbage = list(stream.garbage)
            while lane.backlog > (0 if seat == self.seat else _MOST_AT_ONCE):
                lane.step()
        if self.seat is None or state.over:
            return
        stream = state.streams[self.seat]
        self._sent, self._batched = stream.end, len(stream.entries)
        if self.in_round and self._sent < self.race.lanes[self.seat].end:
            self._flush(self.race.lanes[self.seat], now)
        if self.seat in state.absent:
            self._send(Here())

    def hear(self, relayed: Relayed, now: float) -> None:
        self._heard_at = max(self._heard_at, now)
        self.race.lanes[relayed.seat].extend(relayed.entries, relayed.end)
        self.race.lanes[1 - relayed.seat].garbage += relayed.garbage

    def advance(self, now: float, keys: Callable[[Game], list[str]]) -> list[ev.AtSeat]:
        """A frame. `keys` is asked for the player's inputs at each step of their game."""
        events = []
        for seat in SEATS:
            lane = self.race.lanes[seat]
            happened = list(self._play(lane, now, keys) if seat == self.seat else _trail(lane))
            if happened:
                events.append(ev.AtSeat(seat, happened))
        return events

    def _play(
        self, lane: SeatGame, now: float, keys: Callable[[Game], list[str]]
    ) -> Iterator[ev.Event]:
        rival = next(other for other in self.race.lanes if other is not lane)
        if not self.running or (now - self._heard_at > _DEAF_SECONDS and not rival.game.over):
            return
        until = min(self.clock(now), lane.end + _MOST_AT_ONCE)
        while lane.end < until and not lane.game.over:
            if lane.end >= rival.end + LEAD and not rival.game.over:
                break
            inputs = (*lane.due, *keys(lane.game))
            lane.extend([(lane.end, inputs)] if inputs else [], lane.end + 1)
            yield from lane.step()
        urgent = self._batched < len(lane.entries) or lane.game.over
        all_told = lane.game.over and self._sent == lane.end
        if not all_told and now - self._sent_at >= (BATCH_SECONDS if urgent else _IDLE_SECONDS):
            self._flush(lane, now)

    def _flush(self, lane: SeatGame, now: float) -> None:
        state = self.state
        fresh = lane.entries[self._batched :]
        self._send(Batch(state.battle, state.round, self._sent, lane.end, fresh))
        self._sent, self._batched, self._sent_at = lane.end, len(lane.entries), now


def _trail(lane: SeatGame) -> Iterator[ev.Event]:
    """Another's game moves a step a frame, and faster when it has fallen behind."""
    for _ in range(min(lane.backlog, 1 + max(lane.backlog - _BUFFER + 3, 0) // 4)):
        yield from lane.step()
