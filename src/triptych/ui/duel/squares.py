"""Where a board's squares are, within the area that it fills."""

from pygame import FRect

from triptych.duel.marks import Cell
from triptych.duel.nested import SIDE, board_of, place_in_board
from triptych.ui.draw.canvas import Point

NESTED = SIDE * SIDE
_GAP, _RIM = 0.024, 0.04  # shares of the area's side


def tile(area: FRect, size: float, row: float, column: float) -> FRect:
    """Return a square's area on a plain grid, which may be part way through a slide."""
    step = area.w * (1 + _GAP) / size
    side = step - area.w * _GAP
    return FRect(area.x + column * step, area.y + row * step, side, side)


def square(area: FRect, size: int, cell: Cell) -> FRect:
    """Return a cell's area on a board of any size, Ultimate's included."""
    if size != NESTED:
        return tile(area, size, *cell)
    small = tile(area, SIDE, *board_of(cell))
    inside = small.inflate(-2 * _RIM * small.w, -2 * _RIM * small.w)
    return tile(inside, SIDE, *place_in_board(cell))


def cell_at(area: FRect, size: int, at: Point) -> Cell | None:
    """Return the cell at a point, or None off the board. A gap counts as the nearest cell."""
    if not area.collidepoint(at):
        return None
    row = min(range(size), key=lambda r: abs(square(area, size, (r, 0)).centery - at[1]))
    return row, min(range(size), key=lambda c: abs(square(area, size, (0, c)).centerx - at[0]))
