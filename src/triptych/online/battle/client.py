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
    """One client's copy of a battle, which plays its own game and follows the other.

    A spectator has no `seat`, and follows both.
    """

    def __init__(
        self, state: BattleState, seat: int | None, send: Callable[[Message], None], now: float
    ) -> None:
        self.seat, self._send, self.state = seat, send, state
        self.setup = Setup.from_run(state.run)
        self.round = BattleRound(self.setup, state.round)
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
        """Return the step that the player's game should have reached."""
        # Half a step on, so that frames, which began with it, do not fall on a step's very edge.
        return self.state.clock + int((now - self.told_at) * SECOND + 0.5)

    def waiting(self, now: float) -> int:
        """Return the steps until play goes on, after a pause."""
        sides = self.round.sides
        end = min(side.end for side in sides) if self.seat is None else sides[self.seat].end
        return max(end - self.clock(now), 0) if self.running else 0

    def follow(self, state: BattleState, now: float) -> None:
        """Take up a state from the server, and send again whatever it lacks."""
        if state.round != self.state.round:
            self.round = BattleRound(self.setup, state.round)
        self.state, self.told_at, self._heard_at = state, now, now + _DEAF_SECONDS
        for seat, (side, stream) in enumerate(zip(self.round.sides, state.streams, strict=True)):
            side.extend(stream.entries, stream.end)
            side.garbage = list(stream.garbage)
            while side.backlog > (0 if seat == self.seat else _MOST_AT_ONCE):
                side.step()
        if self.seat is None or state.over:
            return
        stream = state.streams[self.seat]
        self._sent, self._batched = stream.end, len(stream.entries)
        if self.in_round and self._sent < self.round.sides[self.seat].end:
            self._flush(self.round.sides[self.seat], now)
        if self.seat in state.absent:
            self._send(Here())

    def hear(self, relayed: Relayed, now: float) -> None:
        """Take in the other player's inputs, and the garbage that they sent."""
        self._heard_at = max(self._heard_at, now)
        self.round.sides[relayed.seat].extend(relayed.entries, relayed.end)
        self.round.sides[1 - relayed.seat].garbage += relayed.garbage

    def advance(self, now: float, keys: Callable[[Game], list[str]]) -> list[ev.AtSeat]:
        """Play one frame. `keys` is asked for the player's inputs at each step of their game."""
        events = []
        for seat in SEATS:
            side = self.round.sides[seat]
            happened = list(self._play(side, now, keys) if seat == self.seat else _trail(side))
            if happened:
                events.append(ev.AtSeat(seat, happened))
        return events

    def _play(
        self, side: SeatGame, now: float, keys: Callable[[Game], list[str]]
    ) -> Iterator[ev.Event]:
        rival = next(other for other in self.round.sides if other is not side)
        if not self.running or (now - self._heard_at > _DEAF_SECONDS and not rival.game.over):
            return
        until = min(self.clock(now), side.end + _MOST_AT_ONCE)
        while side.end < until and not side.game.over:
            if side.end >= rival.end + LEAD and not rival.game.over:
                break
            inputs = (*side.due, *keys(side.game))
            side.extend([(side.end, inputs)] if inputs else [], side.end + 1)
            yield from side.step()
        urgent = self._batched < len(side.entries) or side.game.over
        all_told = side.game.over and self._sent == side.end
        if not all_told and now - self._sent_at >= (BATCH_SECONDS if urgent else _IDLE_SECONDS):
            self._flush(side, now)

    def _flush(self, side: SeatGame, now: float) -> None:
        state = self.state
        fresh = side.entries[self._batched :]
        self._send(Batch(state.battle, state.round, self._sent, side.end, fresh))
        self._sent, self._batched, self._sent_at = side.end, len(side.entries), now


def _trail(side: SeatGame) -> Iterator[ev.Event]:
    """Step another's game once a frame, and faster when it has fallen behind."""
    for _ in range(min(side.backlog, 1 + max(side.backlog - _BUFFER + 3, 0) // 4)):
        yield from side.step()
