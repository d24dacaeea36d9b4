"""A match's last position, with what decided it picked out."""

from pygame import FRect

from triptych.duel.grid import Grid, cells_of
from triptych.duel.marks import EMPTY, MARKS
from triptych.duel.nested import PLACES, SIDE
from triptych.ui.draw.canvas import Canvas
from triptych.ui.draw.theme import GROUND, RAISED
from triptych.ui.duel.marks import INKS, draw_mark, draw_rows
from triptych.ui.duel.squares import square


def draw_final_board(canvas: Canvas, rows: tuple[str, ...], frame: FRect, slot: object) -> None:
    """Draw a match's last board in `frame`, with the winning line marked.

    That is hundreds of strokes, so they are kept under `slot` for as long as it stays still.
    """
    canvas.kept(("final board", slot), (rows, *frame), lambda: _draw(canvas, rows, frame))


def _draw(canvas: Canvas, rows: tuple[str, ...], frame: FRect) -> None:
    area = frame.inflate(-frame.w / 12, -frame.h / 12)
    canvas.pill(frame, GROUND, frame.w / 20 + 2, 0.8)
    draw_rows(canvas, rows, area)
    boxes = {cell: square(area, len(rows), cell) for cell in cells_of(len(rows))}
    if len(rows) == SIDE * SIDE:
        rows = _outer(rows)
        boxes = {
            (r, c): boxes[r * SIDE, c * SIDE].union(boxes[r * SIDE + 2, c * SIDE + 2])
            for r, c in PLACES
        }
        for (row, column), box in boxes.items():
            for mark in MARKS:
                if rows[row][column] == mark:
                    canvas.pill(box, RAISED, box.w / 16, 0.9)
                    draw_mark(canvas, mark, box.center, box.w)
    if found := Grid.from_rows(rows).line():
        for box in map(boxes.__getitem__, found[1]):
            canvas.pill(box, INKS[found[0]], box.w / 8, 0.16)
            canvas.outline(box, INKS[found[0]], box.w / 8, max(frame.w / 136, 1))


def _outer(rows: tuple[str, ...]) -> tuple[str, ...]:
    """Work out who has won each of Ultimate's small boards, as the rows of a 3x3 board."""

    def owner(top: int, left: int) -> str:
        found = Grid.from_rows([row[left : left + SIDE] for row in rows[top : top + SIDE]]).line()
        return found[0] if found else EMPTY

    starts = range(0, len(rows), SIDE)
    return tuple("".join(owner(top, left) for left in starts) for top in starts)
