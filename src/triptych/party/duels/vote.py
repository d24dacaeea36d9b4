"""A team's vote on a square."""

from collections import Counter

from triptych.duel.marks import Cell
from triptych.party.activity import PartyContext
from triptych.party.clock import timer
from triptych.party.duels.teams import most_chosen
from triptych.party.duels.views import SquareVotes
from triptych.party.inputs import Seat
from triptych.party.views import Timer


class Vote:
    """The squares that a team's guests want, and the time that they have to say so."""

    def __init__(self, context: PartyContext, ends_by: int) -> None:
        """Open a vote that closes by a play time at the latest, whatever time is added."""
        self._context, self._ends_by = context, ends_by
        self.cells: dict[Seat, Cell] = {}  # in order of arrival
        self._since = context.clock.now
        self._added_ms = 0

    @property
    def deadline(self) -> int:
        return self._since + self._span_ms()

    @property
    def leader(self) -> Cell | None:
        return most_chosen(self.cells.values())

    @property
    def elapsed_ms(self) -> int:
        return self._context.clock.now - self._since

    def cast(self, seat: Seat, cell: Cell) -> None:
        """Take a vote. One that is changed counts from when it was changed."""
        if self.cells.get(seat) != cell:
            self.cells.pop(seat, None)
            self.cells[seat] = cell

    def add_time(self) -> None:
        self._added_ms += self._context.rules.added_ms

    def start_again(self) -> None:
        """Give the whole time again. The votes stand."""
        self._since = self._context.clock.now

    def timer(self, now: int) -> Timer:
        return timer(self.deadline, self._span_ms(), now)

    def tally(self) -> tuple[SquareVotes, ...]:
        """Return the count of each square that has a vote."""
        leader, counts = self.leader, Counter(self.cells.values())
        return tuple(SquareVotes(cell, counts[cell], cell == leader) for cell in sorted(counts))

    def _span_ms(self) -> int:
        context = self._context
        allowed_ms = context.rules.duels.vote_ms * context.roster.time_factor() + self._added_ms
        return min(allowed_ms, self._ends_by - self._since)
