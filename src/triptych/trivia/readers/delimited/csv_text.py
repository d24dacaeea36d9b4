"""Reads CSV and its kin: text whose cells are parted by commas, semicolons, tabs or bars."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from msgspec.structs import replace

from triptych.trivia.readers import limits
from triptych.trivia.readers.delimited import html_cells
from triptych.trivia.readers.reading import Choices, Reading, ask
from triptych.trivia.readers.tables import (
    Likeness,
    Row,
    Table,
    likeness,
    read_table,
    rows_of,
)

_NAMES = {"\t": "TSV", ";": "CSV", ",": "CSV", "|": "CSV"}  # the earlier wins a tie
_RARE = "#~"  # taken for separators only where a header or a key bears them out
_DECLARATION = re.compile(r'"?sep=([^\w\n"])"?[,;\t ]*+$', re.I)
_SAMPLE_CHARACTERS, _SAMPLE_ROWS = 1 << 18, 100
_MOST_LINES_IN_A_ROW = 60


class _Fit(NamedTuple):
    likeness: Likeness
    regularity: float  # the share of rows that have the usual number of cells


def read(text: str, choices: Choices) -> Reading:
    delimiter, fit = _best_delimiter(text)
    rows = rows_of(records(text, delimiter))
    # Older flashcard programs export HTML between tabs, with no line that says so.
    undeclared = choices.html is None and delimiter == "\t" and fit.likeness <= Likeness.COLUMNS
    if undeclared and html_cells.seem_to_be_html(rows):
        raise ask(
            "Are the tags in the cells formatting, or part of the text?",
            {
                "they are formatting": replace(choices, html=True),
                "they are part of the text": replace(choices, html=False),
            },
        )
    if choices.html:
        rows = list(map(html_cells.rendered, rows))
    return read_table(Table(rows, _NAMES.get(delimiter, "CSV"), delimiter), choices)


def likeliest_delimiter(text: str) -> str:
    return _best_delimiter(text)[0]


def is_plainly_a_table(text: str, rival_share: float) -> bool:
    """Say whether a text is a table, given the share of its lines that look like another format."""
    _, fit = _best_delimiter(text)
    if fit.likeness is Likeness.HEADED:
        return True
    return rival_share < 0.5 and fit.regularity > 0.8


def _best_delimiter(text: str) -> tuple[str, _Fit]:
    # csv.Sniffer is misled by titles and by commas in the text, and knows nothing of quizzes.
    declared = _DECLARATION.match(text.partition("\n")[0])
    sample = text[:_SAMPLE_CHARACTERS]
    fits = {each: _fit(sample, each) for each in (declared[1] if declared else _NAMES)}
    if not declared and max(fits.values()).likeness < Likeness.KEYED:
        rare = {each: _fit(sample, each) for each in _RARE if each in sample}
        fits |= {each: fit for each, fit in rare.items() if fit.likeness >= Likeness.KEYED}
    return max(fits.items(), key=lambda item: item[1])


def _fit(sample: str, delimiter: str) -> _Fit:
    filled = (record for record in records(sample, delimiter) if any(record[1]))
    rows: list[Row] = rows_of(islice(filled, _SAMPLE_ROWS))
    widths = Counter(len(row.cells) for row in rows if len(row.cells) > 1)
    return _Fit(likeness(rows), max(widths.values(), default=0) / max(len(rows), 1))


def records(text: str, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    """Yield each row's first line and its cells. A stray quote spoils its own line at worst."""
    csv.field_size_limit(max(csv.field_size_limit(), limits.MOST_BYTES))  # for a data: URI
    lines = text.split("\n")
    start = 1 if _DECLARATION.match(lines[0]) else 0
    while start < len(lines):
        line, used = lines[start], 1
        if '"' not in line:
            cells = line.split(delimiter)
        else:
            ahead = range(start, min(start + _MOST_LINES_IN_A_ROW, len(lines)))
            reader = csv.reader(
                (lines[index] + "\n" for index in ahead),
                delimiter=delimiter,
                skipinitialspace=delimiter != " ",
                strict=True,
            )
            try:
                cells, used = next(reader), reader.line_num
            except csv.Error:
                cells = _misquoted(line, delimiter)
        if line:
            yield start + 1, cells
        start += used


def _misquoted(line: str, delimiter: str) -> list[str]:
    """Split a line typed by hand, such as `"Hamlet" is by whom?,Marlowe,Shakespeare,B`."""
    plain = line.split(delimiter)
    if line.count('"') % 2 == 0:
        lenient = next(csv.reader([line], delimiter=delimiter, skipinitialspace=delimiter != " "))
        if len(lenient) < len(plain):
            return lenient  # some of its quotes do guard a delimiter
    return [re.sub(r'^\s*+"([^"]*+)"\s*+$', r"\1", cell) for cell in plain]
