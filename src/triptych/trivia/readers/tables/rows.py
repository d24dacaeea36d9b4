"""A table and its rows, as every source gives them."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple

from triptych.trivia.readers import limits
from triptych.trivia.readers.columns import Role
from triptych.trivia.readers.reading import PictureSource
from triptych.trivia.readers.usable import tidy

SAMPLE_SIZE = 200  # rows that decide the columns' roles. The key's meaning is decided by them all.
TRUE_FALSE_WIDTH = 4  # question, True, False, key
_RULE = re.compile(r":?-{3,}+:?|:-++:?|")  # a cell of the line under a Markdown table's header


class Medium(NamedTuple):
    """A picture, a sound or a video in a cell or over it."""

    column: int
    picture: PictureSource | None  # none for what a card cannot show


class Row(NamedTuple):
    """The cells of one line of a table, and what its source knows about them."""

    line: int
    cells: list[str]  # each tidied into one line
    typed: Sequence[str] = ()  # the same with their own spaces and line breaks, if that differs
    media: tuple[Medium, ...] = ()
    dropped: Sequence[str] = ()  # what was taken out of its cells
    fault: str = ""  # why it cannot be a question, if that is already known
    marked: Sequence[int] = ()  # the columns that its source singles out, as by bold or a colour
    styled: bool = False  # whether it is formatted unlike the rows below, as a header is

    def at(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    def typed_at(self, column: int) -> str:
        return self.typed[column] if column < len(self.typed) else self.at(column)

    def with_cells(self, changes: Mapping[int, str]) -> "Row":
        """Return a copy with new text in some columns, widened if it needs to be."""
        cells = self.cells + [""] * (max(changes, default=0) + 1 - len(self.cells))
        typed = [*self.typed, *cells[len(self.typed) :]]
        for column, text in changes.items():
            cells[column], typed[column] = tidy(text), text
        return Row(self.line, cells, typed, *self[3:])

    def widened(self, width: int) -> "Row":
        return Row(self.line, self.cells + [""] * (width - len(self.cells)), *self[2:])

    @property
    def reach(self) -> int:
        """How many cells there are, up to the last that has content."""
        reach = len(self.cells)
        while reach and not self.cells[reach - 1]:
            reach -= 1
        return reach

    @property
    def filled(self) -> int:
        """How many cells have content, which may be a picture alone."""
        pictured = {each.column for each in self.media if not self.at(each.column)}
        return len(self.cells) - self.cells.count("") + len(pictured)


class Table(NamedTuple):
    """Rows, and what their source knows about them."""

    rows: list[Row]
    container: str = ""  # such as "CSV", for the report
    separator: str = ""  # between cells, if they came from text
    declared: Mapping[int, Role] = MappingProxyType({})  # what its format says of some columns
    names: Mapping[int, str] = MappingProxyType({})  # of those columns, for the report
    has_header: bool | None = None  # if its format says
    question: int | None = None  # the questions' column, unless a header names another
    strays: Sequence[int] = ()  # the lines of pictures that lie beside no cell


def rows_of(records: Iterable[tuple[int, list[str]]]) -> list[Row]:
    """Make rows from lines and their cells, leaving out those that are blank or ruled."""
    rows: list[Row] = []
    cell_count = 0
    for line, cells in records:
        if not any(cells):
            continue
        cell_count += len(cells)
        limits.check_records(len(rows), cell_count)  # before so many cells are tidied
        tidied = [cell and tidy(cell) for cell in cells]
        if not all(map(_RULE.fullmatch, tidied)):
            rows.append(Row(line, tidied, () if tidied == cells else cells))
    limits.check_records(len(rows))
    return rows


def sample_of(rows: Sequence[Row]) -> list[Row]:
    """Return the first rows, without titles and the like."""
    return [row for row in rows[:SAMPLE_SIZE] if row.filled > 1]


def has_columns(rows: Sequence[Row]) -> bool:
    """Say whether most of the first rows have several cells."""
    return 2 * len(sample_of(rows)) >= len(rows[:SAMPLE_SIZE]) > 0


def usual_width(rows: Sequence[Row]) -> int:
    """Find the commonest width. A comma too many widens a row, so a tie goes to the narrowest."""
    widths = Counter(len(row.cells) for row in rows if len(row.cells) > 1)
    if TRUE_FALSE_WIDTH in widths and max(widths) > TRUE_FALSE_WIDTH + 1:
        del widths[TRUE_FALSE_WIDTH]
    return min(widths, key=lambda width: (-widths[width], width), default=1)
