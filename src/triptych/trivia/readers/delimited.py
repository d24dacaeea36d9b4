"""CSV and its kin: text whose cells are parted by commas, semicolons, tabs or bars."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from triptych.trivia.readers.reading import Choices, Reading
from triptych.trivia.readers.tables import Likeness, Row, likeness, read_table, rows_of

_NAMES = {"\t": "TSV", ";": "CSV", ",": "CSV", "|": "CSV"}  # the earlier wins a tie
_DECLARATION = re.compile(r'"?sep=([^\w\n"])"?[,;\t ]*+$', re.I)
_SAMPLE_CHARACTERS, _SAMPLE_ROWS = 1 << 18, 100
_MOST_LINES_IN_A_ROW = 60


class _Fit(NamedTuple):
    likeness: Likeness
    regularity: float  # the share of rows that have the usual number of cells


def read(text: str, choices: Choices) -> Reading:
    delimiter, _ = _best_delimiter(text)
    rows = rows_of(_records(text, delimiter))
    return read_table(rows, choices, _NAMES.get(delimiter, "CSV"))


def is_plainly_a_table(text: str, rival_share: float) -> bool:
    """Given the share of lines that look like another format's."""
    _, fit = _best_delimiter(text)
    if fit.likeness is Likeness.HEADED:
        return True
    return rival_share < 0.5 and fit.regularity > 0.8


def _best_delimiter(text: str) -> tuple[str, _Fit]:
    # csv.Sniffer is misled by titles and by commas in the text, and knows nothing of quizzes.
    declared = _DECLARATION.match(text.partition("\n")[0])
    sample = text[:_SAMPLE_CHARACTERS]
    fits = {each: _fit(sample, each) for each in (declared[1] if declared else _NAMES)}
    return max(fits.items(), key=lambda item: item[1])


def _fit(sample: str, delimiter: str) -> _Fit:
    filled = (record for record in _records(sample, delimiter) if any(record[1]))
    rows: list[Row] = rows_of(islice(filled, _SAMPLE_ROWS))
    widths = Counter(len(row.cells) for row in rows if len(row.cells) > 1)
    return _Fit(likeness(rows), max(widths.values(), default=0) / max(len(rows), 1))


def _records(text: str, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    """Each row and its first line. A stray quote spoils its own line at worst."""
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
    """A line typed by hand, such as `"Hamlet" is by whom?,Marlowe,Shakespeare,B`."""
    plain = line.split(delimiter)
    if line.count('"') % 2 == 0 and len(line) < csv.field_size_limit():
        lenient = next(csv.reader([line], delimiter=delimiter, skipinitialspace=delimiter != " "))
        if len(lenient) < len(plain):
            return lenient  # some of its quotes do guard a delimiter
    return [re.sub(r'^\s*+"([^"]*+)"\s*+$', r"\1", cell) for cell in plain]
