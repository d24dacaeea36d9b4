"""Ultimate's board: nine small boards, where each move says which is played next."""

from typing import NamedTuple

from triptych.duel.events import Closed, Event, Marked
from triptych.duel.grid import Grid, cells_of
from triptych.duel.marks import Cell, Line, Mark

SIDE = 3
PLACES = cells_of(SIDE)


def board_of(cell: Cell) -> Cell:
    """Return the place, on the outer grid, of the small board that holds a cell."""
    return cell[0] // SIDE, cell[1] // SIDE


def place_in_board(cell: Cell) -> Cell:
    """Return a cell's place in its small board, which is also where it sends the opponent."""
    return cell[0] % SIDE, cell[1] % SIDE


class Nested(NamedTuple):
    """Ultimate's nine small boards, who has won each, and which must be played next.

    It offers the methods that a match uses of a `Grid`, with cells counted over the whole 9x9.
    """

    boards: tuple[Grid, ...] = (Grid(),) * len(PLACES)  # row by row
    outer: Grid = Grid()  # who has won each
    open_boards: tuple[Cell, ...] = PLACES
    target: Cell | None = None  # None: any open board may be played

    @property
    def size(self) -> int:
        return SIDE * SIDE

    @property
    def rows(self) -> tuple[str, ...]:
        bands = ([self.board((band, c)).rows for c in range(SIDE)] for band in range(SIDE))
        return tuple("".join(parts) for band in bands for parts in zip(*band, strict=True))

    @property
    def playable(self) -> tuple[Cell, ...]:
        """The small boards in which the next mark may go."""
        return self.open_boards if self.target is None else (self.target,)

    def board(self, place: Cell) -> Grid:
        return self.boards[place[0] * SIDE + place[1]]

    def at(self, cell: Cell) -> Mark | None:
        return self.board(board_of(cell)).at(place_in_board(cell))

    def open_cells(self) -> list[Cell]:
        return sorted(
            (top * SIDE + row, left * SIDE + column)
            for top, left in self.playable
            for row, column in self.board((top, left)).open_cells()
        )

    def line(self) -> tuple[Mark, Line] | None:
        """Return a side that has won three small boards in a row, with that line, or None."""
        return self.outer.line()

    def marked(self, cell: Cell, mark: Mark) -> tuple["Nested", list[Event]]:
        """Return the board with a mark added and the next target set, and the events of that."""
        here, sent_to = board_of(cell), place_in_board(cell)
        board = self.board(here).with_mark(sent_to, mark)
        boards = tuple(board if place == here else self.board(place) for place in PLACES)
        outer, open_boards = self.outer, self.open_boards
        events: list[Event] = [Marked(mark, cell)]
        if (won := board.line()) or not board.open_cells():
            outer = outer.with_mark(here, mark) if won else outer
            open_boards = tuple(place for place in open_boards if place != here)
            events.append(Closed(here, mark if won else None))
        target = sent_to if sent_to in open_boards else None
        return Nested(boards, outer, open_boards, target), events
