"""A table's rows, and the layout that says which cell is which."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from triptych.trivia.readers import limits
from triptych.trivia.readers.labels import ANSWER_LABEL, QUESTION_LABEL
from triptych.trivia.readers.reading import KeyMeaning
from triptych.trivia.readers.usable import matching, tidy

_SEPARATOR = "|"  # between options that share a cell
_NUMBER = re.compile(r"[-+−]?[0-9][0-9.,]*+")
_LABEL = re.compile(r"\(?([A-Za-z])(?:\) ?|[.:] )(?=.)")
_BEFORE_LABEL = re.compile(r"[,;]? (?=\(?[B-Fb-f][.)] )")
_PLAIN_Q = re.compile(r"(?:Q|Question) ?:", re.I)
_SECOND_OPTION = re.compile(r"\(?B[.):]", re.I)
_FARTHEST_LABEL = 12  # columns
_RULE = re.compile(r":?-{3,}+:?|:-++:?|")  # under the header of a Markdown table


class Row(NamedTuple):
    line: int
    cells: list[str]

    def at(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    @property
    def reach(self) -> int:
        """How many cells there are, up to the last that has content."""
        reach = len(self.cells)
        while reach and not self.cells[reach - 1]:
            reach -= 1
        return reach


@dataclass(frozen=True, slots=True)
class Layout:
    question: int
    options: tuple[int, ...]  # none in a plain list of questions and answers
    key: int
    category: int | None = None
    difficulty: int | None = None
    kind: int | None = None  # of question: "Multiple Choice", "Poll"...
    meanings: tuple[KeyMeaning, ...] = tuple(KeyMeaning)  # those that the header leaves open
    numbered_from_1: bool = False  # the options' headings are
    product: str = ""  # whose template this is

    def options_in(self, row: Row) -> list[str]:
        """Empty ones too, since a key counts them."""
        cells = row.cells
        options = [cells[column] if column < len(cells) else "" for column in self.options]
        if len(options) == 1:
            options = [option.strip() for option in self._parted(options[0], row.at(self.key))]
        return _unlabelled(options) if options and options[0][:1] in "Aa(" else options

    def _parted(self, cell: str, key: str) -> list[str]:
        """An option may hold a comma or a semicolon, so the key has to bear those out."""
        if _SEPARATOR in cell or self.meanings == (KeyMeaning.ANSWER,):
            return cell.split(_SEPARATOR)
        if _LABEL.match(cell) and _unlabelled(parts := _BEFORE_LABEL.split(cell)) != parts:
            return parts
        parts = cell.split(";" if ";" in cell else ", ")
        return parts if matching(key, [part.strip() for part in parts]) else [cell]


def rows_of(records: Iterable[tuple[int, list[str]]]) -> list[Row]:
    """Tidied, and without those that are blank or ruled."""
    rows, cell_count = [], 0
    for line, cells in records:
        if not any(cells):
            continue
        cell_count += len(cells)
        if cell_count > limits.MOST_CELLS:
            raise limits.too_many_cells()
        tidied = [cell and tidy(cell) for cell in cells]
        if not all(map(_RULE.fullmatch, tidied)):
            rows.append(Row(line, tidied))
        if len(rows) > limits.MOST_RECORDS:
            raise limits.too_many_questions()
    return rows


def without_labels(rows: list[Row], sample: Sequence[Row]) -> list[Row]:
    """With no `Q:` before a question, nor `A:` before its answer."""
    columns = range(_FARTHEST_LABEL)
    question = next((column for column in columns if _holds_questions(column, sample)), None)
    if question is None:
        return rows
    answer = None
    if not any(mostly(sample, column, _SECOND_OPTION.match) for column in columns):
        answer = next((c for c in columns if mostly(sample, c, ANSWER_LABEL.match)), None)
    return [_without_labels(row, question, answer) for row in rows]


def is_number(text: str) -> bool:
    return bool(_NUMBER.fullmatch(text))


def mostly(rows: Sequence[Row], column: int, test: Callable[[str], object]) -> bool:
    """Whether over half of the cells with content in a column pass a test."""
    cells = [cell for row in rows if (cell := row.at(column))]
    return 2 * sum(bool(test(cell)) for cell in cells) > len(cells)


def can_be_options(columns: Sequence[int], rows: Sequence[Row]) -> bool:
    """Several columns can, and so can one whose cells each list several."""
    if len(columns) == 1:
        return mostly(rows, columns[0], lambda cell: _SEPARATOR in cell)
    return bool(columns)


def _holds_questions(column: int, sample: Sequence[Row]) -> bool:
    """A number or a category may come first. Farther on, a stray `Q:` may be in an option."""
    if column < 3:
        return any(_without_labels(row, column) != row for row in sample)
    return mostly(sample, column, _PLAIN_Q.match)


def _without_labels(row: Row, question: int, answer: int | None = None) -> Row:
    """`F1:` or `R:` may be part of the text, so any label but a plain Q needs its partner, unless
    `answer` is a whole column of labels. There, one left on would give its answer away.
    """
    asked = row.at(question)
    if QUESTION_LABEL.fullmatch(asked):  # a header
        return row
    if answer is None and QUESTION_LABEL.match(asked):
        answer = None if _SECOND_OPTION.match(row.at(question + 2)) else question + 1
    if answer is not None and ANSWER_LABEL.match(row.at(answer)):
        return _bare(_bare(row, question, QUESTION_LABEL), answer, ANSWER_LABEL)
    return _bare(row, question, QUESTION_LABEL) if _PLAIN_Q.match(asked) else row


def _bare(row: Row, column: int, label: re.Pattern[str]) -> Row:
    cell = row.at(column)
    if not (found := label.match(cell)):
        return row
    return Row(row.line, [*row.cells[:column], cell[found.end() :], *row.cells[column + 1 :]])


def _unlabelled(options: list[str]) -> list[str]:
    """Without an `A)`, `B)`, `C)` before each, which shuffling would make nonsense of."""
    bare = []
    for index, option in enumerate(options):
        label = _LABEL.match(option)
        if option and not (label and ord(label[1].upper()) == ord("A") + index):
            return options
        bare.append(option[label.end() :] if label else "")
    # "A. Lincoln" and "B. Franklin" may be chance; a third initial in order hardly is.
    return bare if sum(map(bool, bare)) > 2 or ")" in options[0][:3] else options
