"""Painting the board with the mouse."""

from collections.abc import Iterator

from pygame import FRect

from triptych.stack import Board
from triptych.stack.board import EMPTY
from triptych.stack.grid import GARBAGE, VISIBLE, WIDTH, Cell
from triptych.ui.draw.canvas import Canvas
from triptych.ui.draw.theme import WHITE
from triptych.ui.input.signals import Pointer
from triptych.ui.stack.scene import WELL

_CELL = WELL.w / WIDTH


class Brush:
    """Turns the mouse's strokes in the well into painting inputs, in the colour `letter`."""

    def __init__(self) -> None:
        self.letter = GARBAGE
        self._over: Cell | None = None
        self._stroke: tuple[str, Cell] | None = None  # its letter, and the last cell that it met

    def point(self, pointer: Pointer, board: Board) -> Iterator[str]:
        """Yield the game's inputs for an action of the mouse.

        A stroke erases if it uses the right button, or begins on a cell of the brush's own colour.
        """
        x, y = int((pointer.at[0] - WELL.x) // _CELL), int((WELL.bottom - pointer.at[1]) // _CELL)
        self._over = (x, y) if _inside(x, y) else None
        if pointer.kind == "press" and self._over:
            erases = pointer.right or board.row_letters(y)[x] == self.letter
            self._stroke = EMPTY if erases else self.letter, (x, y)
            yield f"paint/{x}/{y}/{self._stroke[0]}"
        elif pointer.kind == "drag" and self._stroke:
            letter, (from_x, from_y) = self._stroke
            self._stroke = letter, (x, y)
            steps = max(abs(x - from_x), abs(y - from_y))  # a quick hand skips cells
            for step in range(1, steps + 1):
                at_x = from_x + round((x - from_x) * step / steps)
                at_y = from_y + round((y - from_y) * step / steps)
                if _inside(at_x, at_y):
                    yield f"drag/{at_x}/{at_y}/{letter}"
        elif pointer.kind != "wheel":
            self._stroke = None

    def draw(self, canvas: Canvas) -> None:
        """Outline the cell that the mouse is over."""
        if self._over:
            x, y = self._over
            cell = FRect(WELL.x + x * _CELL, WELL.bottom - (y + 1) * _CELL, _CELL, _CELL)
            canvas.outline(cell, WHITE, 4, 2, 0.6)


def _inside(x: int, y: int) -> bool:
    return 0 <= x < WIDTH and 0 <= y < VISIBLE
