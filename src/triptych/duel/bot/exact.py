"""Exact expectimax for the 3x3 boards, over both sides' misses and the four shifts.

A miss adds no mark, so play can go round in circles, and a plain recursion would never end. But
what follows a miss does not depend on the square that was tried. So for the positions that misses
lead between, `worth = p * (worth of the best mark) + (1 - p) * (worth after the miss)` is a linear
system, whose first term needs only positions with one mark more. Sweeping it converges, as every
lap loses the share of play in which somebody answered rightly.
"""

from functools import cache

from triptych.duel.bot.position import Odds
from triptych.duel.grid import Grid, bit, cells_of
from triptych.duel.marks import MARKS, Cell, Mark
from triptych.duel.variants import DIRECTIONS, Shift

_SETTLED = 1e-13
State = tuple[Grid, int]  # and the rounds played, modulo the lap after which the rules repeat


@cache
def _images(marks: int) -> tuple[int, ...]:
    """Under the square's eight symmetries, which the four shifts share."""
    cells, images = [cell for cell in cells_of(3) if marks & bit(cell)], []
    for _ in range(4):
        cells = [(column, 2 - row) for row, column in cells]
        images += [sum(map(bit, cells)), sum(bit((column, row)) for row, column in cells)]
    return tuple(images)


@cache
def _plain(grid: Grid) -> Grid:
    return Grid(3, *min(zip(_images(grid.x), _images(grid.o), strict=True)))


@cache
def _final(grid: Grid) -> float | None:
    if found := grid.line():
        return float(found[0] == "X")
    return None if grid.open_cells() else 0.5


class Solver:
    """Worths are X's expected points: 1 for a win and a half for a draw."""

    def __init__(self, shift: Shift | None, odds: Odds) -> None:
        self._every, self._odds = shift.every if shift else 0, odds
        self._lap = 2 * (self._every or 1)
        self._known: dict[State, float] = {}

    def worths(self, grid: Grid, rounds: int) -> dict[Cell, float]:
        """Of each square, once it is marked by the side whose turn it is."""
        mark: Mark = MARKS[rounds % 2]
        worths = {}
        for cell in grid.open_cells():
            states = self._after(grid.with_mark(cell, mark), rounds)
            worths[cell] = sum(map(self.worth, states)) / len(states)
        return worths

    def worth(self, state: State) -> float:
        if (final := _final(state[0])) is not None:
            return final
        if state not in self._known:
            self._solve_circle(state)
        return self._known[state]

    def _after(self, grid: Grid, rounds: int) -> list[State]:
        """The equally likely positions in which a round ends."""
        phase = (rounds + 1) % self._lap
        if not self._every or phase % self._every or grid.line():
            return [(_plain(grid), phase)]
        return [(_plain(grid.shifted(direction)), phase) for direction in DIRECTIONS]

    def _solve_circle(self, start: State) -> None:
        missed: dict[State, list[State]] = {}
        waiting = [start]
        while waiting:
            state = waiting.pop()
            if state not in missed and state not in self._known and _final(state[0]) is None:
                missed[state] = self._after(*state)
                waiting += missed[state]
        best = {state: (max, min)[state[1] % 2](self.worths(*state).values()) for state in missed}
        self._known.update(best)
        moved = 1.0
        while moved > _SETTLED:
            moved = 0.0
            for state in reversed(missed):
                hit, nexts = self._odds[state[1] % 2], missed[state]
                worth = hit * best[state] + (1 - hit) * sum(map(self.worth, nexts)) / len(nexts)
                moved = max(moved, abs(worth - self._known[state]))
                self._known[state] = worth
