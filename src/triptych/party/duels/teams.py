"""The two sides of a Team Duel, and how a side's many choices become one."""

from collections import Counter
from collections.abc import Hashable, Iterable
from typing import TypeVar

from triptych.core.rng import Rng
from triptych.duel.marks import MARKS, Mark
from triptych.party.inputs import Seat
from triptych.party.roster import Roster

T = TypeVar("T", bound=Hashable)


class Teams:
    """Which side each guest is on. Nobody ever changes sides."""

    def __init__(self, roster: Roster, rng: Rng) -> None:
        """Split the room by lot, evenly among those who are connected and among all."""
        self._roster = roster
        seats = rng.sample(list(roster.guests), len(roster.guests))
        seats.sort(key=roster.is_connected, reverse=True)
        self._marks = {seat: MARKS[place % 2] for place, seat in enumerate(seats)}

    def of(self, seat: Seat) -> Mark:
        """Return a guest's side. One who came after the end is shown it as X sees it."""
        return self._marks.get(seat, "X")

    def members(self, mark: Mark, among: Iterable[Seat] = ()) -> list[Seat]:
        """List a side's guests `among` some seats, or else among those still in the party."""
        return [seat for seat in among or self._roster.guests if self._marks.get(seat) == mark]

    def connected(self, mark: Mark) -> int:
        """Count a side's guests who are connected."""
        return sum(map(self._roster.is_connected, self.members(mark)))

    def admit(self, seat: Seat) -> None:
        """Put a guest who has no side on the one with fewer connected, or else fewer in all."""
        if seat not in self._marks:
            self._marks[seat] = min(MARKS, key=lambda m: (self.connected(m), len(self.members(m))))


def most_chosen(choices: Iterable[T]) -> T | None:
    """Return the commonest of some choices. A tie goes to the one that reached its count first."""
    counts: Counter[T] = Counter()
    leader = None
    for choice in choices:
        counts[choice] += 1
        if leader is None or counts[choice] > counts[leader]:
            leader = choice
    return leader
