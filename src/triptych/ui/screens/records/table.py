"""The table of five runs on a page of Records."""

from collections.abc import Sequence

from pygame import FRect

from triptych.store.records import BOARD_SIZE
from triptych.ui.draw.canvas import Canvas
from triptych.ui.draw.theme import BODY, MARGIN, QUIET, TEXT
from triptych.ui.screens.leaderboard import HEADER, draw_place

TABLE = FRect(MARGIN, 304, 680, 360)
ROW = 60
LIST = FRect(TABLE.x + 8, TABLE.y + HEADER, TABLE.w - 16, ROW * BOARD_SIZE)
_COLUMNS = (288, 384, 504, 616)  # the right edge of each, from the row's left


def draw_table(canvas: Canvas, titles: Sequence[str], filled: int, if_empty: str) -> None:
    """Draw the table's card, its titles, and the empty places after those `filled`."""
    canvas.card(TABLE)
    canvas.label(titles[0], LIST.x + 60, TABLE.y + 28)
    for edge, title in zip(_COLUMNS, titles[1:], strict=True):
        canvas.label(title, LIST.x + edge, TABLE.y + 28, align="right")
    for index in range(filled, BOARD_SIZE):
        draw_place(canvas, FRect(LIST.x, LIST.y + index * ROW, LIST.w, ROW), index, None)
    if not filled:
        canvas.text(if_empty, *LIST.center, BODY, QUIET, align="centre")


def draw_cells(canvas: Canvas, row: FRect, cells: Sequence[str]) -> None:
    """Draw the rest of a row, after its place and its first figure."""
    for edge, text in zip(_COLUMNS, cells, strict=True):
        canvas.text(text, row.x + edge, row.centery, BODY, TEXT, align="right", room=104)
    canvas.icon("play", row.right - 24, row.centery, 16, QUIET)
