"""A knockout's bracket."""

from triptych.core.rng import Rng
from triptych.party.duels.table import name_of
from triptych.party.duels.views import BracketPair
from triptych.party.inputs import Seat
from triptych.party.roster import Roster

Places = list[Seat | None]  # neighbours meet; None is an empty place


class Bracket:
    """Who stood in each place of each round. The draw is by lot, with the byes spread evenly."""

    def __init__(self, roster: Roster, rng: Rng) -> None:
        self._roster = roster
        seats = rng.sample(list(roster.guests), len(roster.guests))
        self.rounds = (len(seats) - 1).bit_length()
        order = [0]
        for _ in range(self.rounds):
            order = [each for rank in order for each in (rank, 2 * len(order) - 1 - rank)]
        self._places: list[Places] = [[seats[r] if r < len(seats) else None for r in order]]

    @property
    def remaining(self) -> list[Seat]:
        """The players who have neither lost nor been removed."""
        return [seat for seat in self._places[-1] if seat is not None and self._is_here(seat)]

    def pairs(self) -> list[tuple[Seat | None, Seat | None]]:
        """Return who meets in the coming round. Whoever is alone in their pair has a bye."""
        here = [seat if self._is_here(seat) else None for seat in self._places[-1]]
        return [pair for pair in _paired(here) if pair != (None, None)]

    def advance(self, winners: set[Seat | None]) -> None:
        """Move a round's winners on."""
        pairs = _paired(self._places[-1])
        self._places.append([next((s for s in pair if s in winners), None) for pair in pairs])

    def view(self) -> tuple[tuple[BracketPair, ...], ...]:
        """Return every round's pairs, those to come included."""
        places = self._places[:]
        while len(places) <= self.rounds:
            places.append([None] * (len(places[-1]) // 2))
        return tuple(
            tuple(map(self._pair_view, _paired(places[round]), places[round + 1]))
            for round in range(self.rounds)
        )

    def _pair_view(self, pair: tuple[Seat | None, Seat | None], winner: Seat | None) -> BracketPair:
        first, second = ("" if seat is None else name_of(self._roster, seat) for seat in pair)
        return BracketPair((first, second), None if winner is None else pair.index(winner))

    def _is_here(self, seat: Seat | None) -> bool:
        return seat in self._roster.guests


def _paired(places: Places) -> list[tuple[Seat | None, Seat | None]]:
    return list(zip(places[::2], places[1::2], strict=True))
