"""Reading a document whose questions may stand in its text or in its tables."""

import re
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from triptych.trivia.readers import tables
from triptych.trivia.readers.reading import Choices, Dropped, Reading
from triptych.trivia.readers.tables import Likeness, Medium, Row, likeness, read_table, rows_of
from triptych.trivia.readers.usable import tidy
from triptych.trivia.readers.worksheets.lines import Cell, Line, Style, Table
from triptych.trivia.readers.worksheets.questions import read_lines
from triptych.trivia.readers.worksheets.tokens import Kind, tokens_of
from triptych.trivia.readers.worksheets.words import LETTER, QUESTION_MARKS

_SAMPLE = 200  # rows
_KEY_LETTER = re.compile(LETTER)
_LABEL_ALONE = re.compile(rf"\(?(?:Q ?)?(\d{{1,6}}|{LETTER})[.):]?")


def read_document(
    blocks: Sequence[Line | Table], choices: Choices, name: str, *, is_table: bool = False
) -> Reading:
    """Read a document as a worksheet, or as a spreadsheet if its tables have a question a row.

    With `is_table`, it is known to be a table, even if its rows ask nothing.
    """
    rows = [row for block in blocks if isinstance(block, list) for row in block if len(row) > 1]
    asked = sum(block.text.endswith(QUESTION_MARKS) for block in blocks if isinstance(block, Line))
    if len(rows) > asked and _is_spreadsheet(rows, is_table):
        reading = read_table(tables.Table(_as_rows(rows), name), choices)
        lines = [block.number for block in blocks if isinstance(block, Line)]
        outside = [Dropped("the text outside the tables", lines)] if lines else []
        return replace(reading, dropped=reading.dropped + outside)
    return read_lines(_lines(blocks), choices, name)


def _is_spreadsheet(rows: Table, is_table: bool) -> bool:
    """Whether rows are a question each, and only their columns tell options from keys."""
    sample = rows[:_SAMPLE]
    asking = [row for row in sample if any(_text(cell).endswith(QUESTION_MARKS) for cell in row)]
    if 2 * len(asking) < len(sample) and not (is_table or _is_wide_and_keyed(sample)):
        return False
    tokens = tokens_of(line for row in sample for cell in row if len(cell) > 1 for line in cell)
    items = (Kind.LETTER, Kind.NUMBER, Kind.BULLET, Kind.BOX)
    if sum(token.kind in items for token in tokens) > len(asking):
        return False  # a cell lists the options
    if all(_KEY_LETTER.fullmatch(_text(row[-1])) for row in asking):
        return True  # the last column is the key, whatever is in bold
    # A column in bold is decoration, but bold that moves from row to row marks the answers.
    stressed = {tuple(bool(cell and cell[0].emphases) for cell in row) for row in asking}
    return not (len(stressed) > 1 and all(map(any, stressed)))


def _is_wide_and_keyed(rows: Table) -> bool:
    """Whether rows have options and a key, as a list of keys or a table of data has not."""
    texts = _as_rows(rows)
    is_wordy = 2 * sum(any(" " in cell for cell in row.cells) for row in texts) > len(texts)
    return is_wordy and min(map(len, rows)) > 3 and likeness(texts) >= Likeness.KEYED


def _as_rows(table: Table) -> list[Row]:
    """Make a spreadsheet's rows, with the pictures that are in their cells."""
    rows = []
    for cells in table:
        texts = ["\n".join(line.text for line in cell) for cell in cells]
        media = tuple(
            Medium(column, picture)
            for column, cell in enumerate(cells)
            for line in cell
            for picture in line.pictures
        )
        unreadable = next(filter(None, (line.unreadable for cell in cells for line in cell)), "")
        fault = unreadable and f"it has {unreadable}, which a card cannot show"
        for row in rows_of([(_first_line(cells), texts)]):
            rows.append(row._replace(media=media, fault=fault))
    return rows


def _first_line(row: list[Cell]) -> int:
    return next((line.number for cell in row for line in cell), 0)


def _text(cell: Cell) -> str:
    return tidy(" ".join(line.text for line in cell))


def _lines(blocks: Sequence[Line | Table]) -> Iterator[Line]:
    for block in blocks:
        if isinstance(block, Line):
            yield block
            continue
        for row in _upright(block):
            yield from _row_lines([cell for cell in row if cell])


def _upright(table: Table) -> Table:
    """Turn a key that runs across, with the numbers above the letters, into a row for each."""
    pairs = list(zip(table[::2], table[1::2], strict=False))
    if len(table) % 2 or not all(_counts_up(numbers[1:]) for numbers, _ in pairs):
        return table
    columns = [column for pair in pairs for column in zip(*pair, strict=False)]
    return [list(column) for column in columns if _text(column[0]).isdecimal()]


def _counts_up(cells: list[Cell]) -> bool:
    texts = [text for cell in cells if (text := _text(cell))]
    return len(texts) > 1 and all(text.isdecimal() for text in texts)


def _row_lines(cells: list[Cell]) -> Iterator[Line]:
    """Yield a row as a worksheet's lines: cell by cell, or as one line if it is only data."""
    if not cells:
        return
    lines = [line for cell in cells for line in cell]
    is_labelled = _LABEL_ALONE.fullmatch(_text(cells[0])) and len(cells) > 1
    may_be_data = not is_labelled and len(lines) == len(cells) > 1
    if may_be_data and all(each.kind is Kind.TEXT and not each.asks for each in tokens_of(lines)):
        yield replace(lines[0], text=" | ".join(map(_text, cells)), style=Style.PARAGRAPH)
        return
    label = ""
    for index, cell in enumerate(cells):
        alone = _LABEL_ALONE.fullmatch(_text(cell))
        if alone and not label and index + 1 < len(cells) and is_labelled:
            label = f"{alone[1]}{'.' if alone[1].isdecimal() else ')'} "
            continue
        yield replace(cell[0], text=label + cell[0].text, after_blank=not index)
        yield from cell[1:]
        label = ""
