"""Where the playfield is on the window. Cells are whole pixels, so that every block is sharp."""

from typing import NamedTuple

from pygame import FRect, Rect

from triptych.stack.grid import VISIBLE, WIDTH
from triptych.ui.draw.canvas import Canvas

ROWS_SHOWN = VISIBLE + 2  # a raised piece pokes out of the well


class Field(NamedTuple):
    """The playfield in window pixels: its left edge, its floor and the size of a cell."""

    left: int
    floor: int
    cell: int

    @classmethod
    def fitted(cls, canvas: Canvas, area: FRect) -> "Field":
        """Fit a field to `area`, which stands for the visible ten by twenty cells."""
        cell = max(1, int(area.w / WIDTH * canvas.scale + 0.25))
        x, y = canvas.point(*area.center)
        return cls(x - cell * WIDTH // 2, y + cell * VISIBLE // 2, cell)

    def corner(self, x: float, y: float) -> tuple[int, int]:
        """Return the top left pixel of cell (x, y)."""
        return self.left + round(x * self.cell), self.floor - round((y + 1) * self.cell)

    @property
    def box(self) -> Rect:
        """The visible cells, in pixels."""
        return Rect(self.corner(0, VISIBLE - 1), (WIDTH * self.cell, VISIBLE * self.cell))

    def area(self, canvas: Canvas) -> FRect:
        """Return the visible cells' area in grid units."""
        box = self.box
        return FRect(canvas.to_grid(box.topleft), (box.w / canvas.scale, box.h / canvas.scale))
