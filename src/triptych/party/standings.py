"""Guests' points, and their places by them."""

from collections import Counter
from itertools import islice

from triptych.party.inputs import Seat
from triptych.party.roster import Roster
from triptych.party.views import Standing


class Standings:
    """A table of points. It is ranked once after a change, and not for each view."""

    def __init__(self, roster: Roster) -> None:
        self._roster = roster
        self._points: Counter[Seat] = Counter()
        self._places_before: dict[Seat, int] = {}
        self._lines: dict[Seat, Standing] = {}  # best first
        self._ranked_edition: int | None = None  # of the roster

    def points(self, seat: Seat) -> int:
        return self._points[seat]

    def add(self, seat: Seat, points: int) -> None:
        """Give a guest points, or take them back if negative."""
        self._points[seat] += points
        self._ranked_edition = None

    def mark_places(self) -> None:
        """Measure movement from the places as they stand. Before any points there is none."""
        if self._points.total():
            self._places_before = {seat: line.place for seat, line in self._ranked().items()}
            self._ranked_edition = None

    def of(self, seat: Seat) -> Standing:
        """Return one guest's line."""
        return self._ranked()[seat]

    def top(self, count: int) -> tuple[Standing, ...]:
        """Return the first lines. Among equals, whoever joined first is listed first."""
        return tuple(islice(self._ranked().values(), count))

    def _ranked(self) -> dict[Seat, Standing]:
        if self._ranked_edition != self._roster.edition:
            guests, self._lines = self._roster.guests, {}
            places: dict[int, int] = {}  # by points
            for row, seat in enumerate(sorted(guests, key=self.points, reverse=True), 1):
                points = self._points[seat]
                place = places.setdefault(points, row)
                moved = self._places_before.get(seat, place) - place
                self._lines[seat] = Standing(seat, guests[seat].name, points, place, moved)
            self._ranked_edition = self._roster.edition
        return self._lines
