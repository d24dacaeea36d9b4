"""Where the parts of a fight are on the grid."""

from pygame import FRect

from triptych.sentinel.board import SIZE
from triptych.sentinel.build import SLOTS
from triptych.ui.draw.canvas import Point

LANE = FRect(0, 0, 1280, 216)
STRIP = FRect(96, 222, 1088, 36)  # the combination, or the boss's health
BOARD = FRect(440, 270, 400, 400)
SLOT_CARDS = tuple(FRect(96, 264 + 105 * slot, 320, 97) for slot in range(SLOTS))
HULL = FRect(864, 264, 320, 88)
OBJECTIVE = FRect(864, 360, 320, 160)
MISSION = FRect(864, 528, 320, 76)
TOOLS = FRect(864, 612, 320, 64)
CELL = BOARD.w / SIZE


def centre_of(cell: int, board: FRect = BOARD) -> Point:
    row, column = divmod(cell, SIZE)
    return board.x + (column + 0.5) * board.w / SIZE, board.y + (row + 0.5) * board.h / SIZE


def cell_at(point: Point) -> int | None:
    if not BOARD.collidepoint(point):
        return None
    return int((point[1] - BOARD.y) // CELL) * SIZE + int((point[0] - BOARD.x) // CELL)


def cell_area(cell: int) -> FRect:
    return FRect(0, 0, CELL, CELL).move_to(center=centre_of(cell))
