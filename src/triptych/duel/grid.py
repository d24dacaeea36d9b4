"""A square board of three to five cells a side, on which three in a row wins."""

from collections.abc import Mapping, Sequence
from functools import cache
from itertools import product
from typing import NamedTuple

from triptych.duel.events import Direction, Event, Marked
from triptych.duel.marks import EMPTY, Cell, Line, Mark

LARGEST = 5
_WAYS = ((0, 1), (1, 0), (1, 1), (1, -1))
STEPS: Mapping[Direction, Cell] = {"down": (1, 0), "up": (-1, 0), "right": (0, 1), "left": (0, -1)}


def bit(cell: Cell) -> int:
    """Return a cell's bit, which is the same at every size so that growing moves nothing."""
    return 1 << cell[0] * LARGEST + cell[1]


@cache
def cells_of(size: int) -> tuple[Cell, ...]:
    return tuple((row, column) for row in range(size) for column in range(size))


@cache
def lines_of(size: int) -> Mapping[int, Line]:
    """Return every three in a row on a board of this size, keyed by its bits."""
    lines = (
        ((row, column), (row + down, column + across), (row + 2 * down, column + 2 * across))
        for (row, column), (down, across) in product(cells_of(size), _WAYS)
    )
    return {sum(map(bit, line)): line for line in lines if line[2] in cells_of(size)}


@cache
def _moved(marks: int, size: int, direction: Direction) -> int:
    down, across = STEPS[direction]
    held = (cell for cell in cells_of(size) if marks & bit(cell))
    return sum(bit(((row + down) % size, (column + across) % size)) for row, column in held)


class Grid(NamedTuple):
    """A square board, with each side's marks as bits. An edit returns a new grid."""

    size: int = 3
    x: int = 0
    o: int = 0

    @classmethod
    def from_rows(cls, rows: Sequence[str]) -> "Grid":
        cells = cells_of(len(rows))
        x, o = (sum(bit((r, c)) for r, c in cells if rows[r][c] == mark) for mark in "XO")
        return cls(len(rows), x, o)

    @property
    def rows(self) -> tuple[str, ...]:
        side = range(self.size)
        return tuple("".join(self.at((r, c)) or EMPTY for c in side) for r in side)

    def at(self, cell: Cell) -> Mark | None:
        return "X" if self.x & bit(cell) else "O" if self.o & bit(cell) else None

    def open_cells(self) -> list[Cell]:
        taken = self.x | self.o
        return [cell for cell in cells_of(self.size) if not taken & bit(cell)]

    def line(self) -> tuple[Mark, Line] | None:
        """Return a side that has three in a row, with that line, or None."""
        for bits, line in lines_of(self.size).items():
            if self.x & bits == bits:
                return "X", line
            if self.o & bits == bits:
                return "O", line
        return None

    def with_mark(self, cell: Cell, mark: Mark) -> "Grid":
        size, x, o = self
        return Grid(size, x | bit(cell), o) if mark == "X" else Grid(size, x, o | bit(cell))

    def marked(self, cell: Cell, mark: Mark) -> tuple["Grid", list[Event]]:
        """Return the grid with a mark added, and the events of adding it."""
        return self.with_mark(cell, mark), [Marked(mark, cell)]

    def shifted(self, direction: Direction) -> "Grid":
        """Move every mark one cell. What leaves one edge enters at the opposite one."""
        size, x, o = self
        return Grid(size, _moved(x, size, direction), _moved(o, size, direction))

    def grown(self, size: int) -> "Grid":
        return self._replace(size=size)
