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
from triptych.duel.marks import MARKS, Cell
from triptych.duel.variants import DIRECTIONS, Shift

_SETTLED = 1e-13
State = tuple[Grid, int]  # and the rounds played, modulo the lap after which the rules repeat


@cache
def _symmetries(marks: int) -> tuple[int, ...]:
    """Return a set of marks under the square's eight symmetries, which the four shifts share."""
    cells, images = [cell for cell in cells_of(3) if marks & bit(cell)], []
    for _ in range(4):
        cells = [(column, 2 - row) for row, column in cells]
        images += [sum(map(bit, cells)), sum(bit((column, row)) for row, column in cells)]
    return tuple(images)


@cache
def _canonical(grid: Grid) -> Grid:
    """Return the one grid that stands for all the rotations and reflections of `grid`."""
    return Grid(3, *min(zip(_symmetries(grid.x), _symmetries(grid.o), strict=True)))


@cache
def _final(grid: Grid) -> float | None:
    """Return X's points if the game is over on this grid, or else None."""
    if found := grid.line():
        return float(found[0] == "X")
    return None if grid.open_cells() else 0.5


@cache
def _after(grid: Grid, phase: int, every: int) -> tuple[State, ...]:
    """Return the equally likely positions in which a round ends. `every` is 0 with no shifts."""
    phase = (phase + 1) % _lap(every)
    if not every or phase % every or grid.line():
        return ((_canonical(grid), phase),)
    return tuple((_canonical(grid.shifted(direction)), phase) for direction in DIRECTIONS)


@cache
def _marks(grid: Grid, phase: int, every: int) -> tuple[tuple[Cell, tuple[State, ...]], ...]:
    """List where marking each square leads.

    That is the same at any odds, so a second solve is quick.
    """
    mark = MARKS[phase % 2]
    return tuple((c, _after(grid.with_mark(c, mark), phase, every)) for c in grid.open_cells())


def _lap(every: int) -> int:
    return 2 * (every or 1)


class Solver:
    """Solves a 3x3 board exactly, for one pair of odds, and remembers what it has solved.

    A worth is X's expected points: 1 for a win and a half for a draw.
    """

    def __init__(self, shift: Shift | None, odds: Odds) -> None:
        self._every, self._odds = shift.every if shift else 0, odds
        self._known: dict[State, float] = {}

    def worths(self, grid: Grid, rounds: int) -> dict[Cell, float]:
        """Return each open square's worth, once the side in turn has marked it."""
        marks = _marks(grid, rounds % _lap(self._every), self._every)
        return {cell: sum(map(self.worth, states)) / len(states) for cell, states in marks}

    def worth(self, state: State) -> float:
        if (final := _final(state[0])) is not None:
            return final
        if state not in self._known:
            self._solve_circle(state)
        return self._known[state]

    def _solve_circle(self, start: State) -> None:
        """Solve together all the positions that misses lead to from `start`."""
        missed: dict[State, tuple[State, ...]] = {}
        waiting = [start]
        while waiting:
            state = waiting.pop()
            if state not in missed and state not in self._known and _final(state[0]) is None:
                missed[state] = _after(*state, self._every)
                waiting += missed[state]
        places = {state: place for place, state in enumerate(reversed(missed))}
        equations = []
        for state in places:
            hit, nexts = self._odds[state[1] % 2], missed[state]
            best = (max, min)[state[1] % 2](self.worths(*state).values())
            share = (1 - hit) / len(nexts)
            outside = sum(self.worth(each) for each in nexts if each not in places)
            inside = [places[each] for each in nexts if each in places]
            equations.append((hit * best + share * outside, share, inside))
        self._known.update(zip(places, _solved(equations), strict=True))


def _solved(equations: list[tuple[float, float, list[int]]]) -> list[float]:
    """Solve linear equations by sweeping them until no worth moves.

    Each says that its worth is a constant, plus a share of each of some other worths.
    """
    worths, moving = [0.5] * len(equations), True
    while moving:
        moving = False
        for place, (worth, share, others) in enumerate(equations):
            for other in others:
                worth += share * worths[other]
            moving = moving or abs(worth - worths[place]) > _SETTLED
            worths[place] = worth
    return worths
