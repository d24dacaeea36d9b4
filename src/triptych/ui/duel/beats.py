"""Showing a round one step at a time, although the rules settle it all at once."""

from collections import deque
from collections.abc import Iterable, Mapping

from triptych.duel import events as ev
from triptych.duel.grid import Grid
from triptych.duel.match import Match
from triptych.duel.variants import Board

# Ticks of stillness before each, and then of movement.
_TIMES: Mapping[type, tuple[int, int]] = {
    ev.Marked: (4, 16),
    ev.Missed: (0, 24),
    ev.Closed: (4, 18),
    ev.Shifted: (14, 34),
    ev.Grew: (14, 34),
    ev.Ended: (6, 22),
}


class Beats:
    """A queue of the board's events, shown one after another, and the board as shown so far."""

    def __init__(self, match: Match) -> None:
        self.board: Board = match.board  # as shown
        self.end = match.end
        self._waiting: deque[ev.Event] = deque()
        self._age = 0

    @property
    def busy(self) -> bool:
        """Whether any event is still to be shown."""
        return bool(self._waiting)

    @property
    def squares_will_move(self) -> bool:
        return any(isinstance(event, ev.Shifted | ev.Grew) for event in self._waiting)

    @property
    def now(self) -> tuple[ev.Event | None, float]:
        """The event that is being shown, if any, and how far it has got from 0 to 1."""
        if not self._waiting:
            return None, 0.0
        still, moving = _TIMES[type(self._waiting[0])]
        return self._waiting[0], max(self._age - still, 0) / moving

    def update(self, events: Iterable[ev.Event]) -> list[ev.Event]:
        """Queue new events and advance a tick. Return any whose movement starts on this tick."""
        for event in events:
            if isinstance(event, ev.Posed):
                self.finish()
            elif type(event) in _TIMES:
                self._waiting.append(event)
        if not self._waiting:
            return []
        event = self._waiting[0]
        still, moving = _TIMES[type(event)]
        self._age += 1
        if self._age >= still + moving:
            self._apply()
        return [event] if self._age == still + 1 else []

    def finish(self) -> None:
        """Skip to the end of all that is waiting."""
        while self._waiting:
            self._apply()

    def _apply(self) -> None:
        event, board, self._age = self._waiting.popleft(), self.board, 0
        if isinstance(event, ev.Marked):
            self.board = board.marked(event.cell, event.mark)[0]
        elif isinstance(event, ev.Shifted) and isinstance(board, Grid):
            self.board = board.shifted(event.direction)
        elif isinstance(event, ev.Grew) and isinstance(board, Grid):
            self.board = board.grown(event.size)
        elif isinstance(event, ev.Ended):
            self.end = event
