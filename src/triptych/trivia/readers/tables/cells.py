"""Tests of what a cell or a column seems to hold, which work in any language."""

import re
from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise

from triptych.trivia.readers.tables.rows import Row

_QUESTION_MARKS = ("?", "\N{FULLWIDTH QUESTION MARK}", "\N{ARABIC QUESTION MARK}")
_FULL_STOPS = (".", "!", "\N{IDEOGRAPHIC FULL STOP}", "\N{FULLWIDTH EXCLAMATION MARK}", "।")
_UNSPACED = re.compile("[\u0e00-\u0eff\u3040-\u30ff\u3400-\u9fff]")  # Thai, Japanese, Chinese
_PICTURE_TYPES = (
    ".png", ".jpg", ".jpeg", ".gif", ".webp", ".bmp", ".svg", ".avif", ".tif", ".tiff",
)  # fmt: skip
_NUMBER = re.compile(r"[-+−]?[0-9][0-9.,]*+")
_ROW_NUMBER = re.compile(r"[^\W\d]{0,3}[-#]?([0-9]{1,9})[.)]?")  # "7", "7." or "Q7"
_NEARLY_ALL = 0.7

TICKS = frozenset("✓✔☑✅√○o")
YES = TICKS | {
    "x", "*", "+", "1", "100", "100%", "true", "t", "yes", "y", "correct", "right", "wahr", "ja",
    "richtig", "vrai", "oui", "verdadero", "verdadeiro", "sí", "si", "sì", "sim", "vero", "waar",
    "да", "истина",
}  # fmt: skip
_NO = frozenset("✗✘❌☐×-") | {
    "0", "0%", "false", "f", "no", "n", "incorrect", "wrong", "falsch", "nein", "faux", "non",
    "falso", "não", "onwaar", "nee", "нет", "ложь",
}  # fmt: skip


def truth_of(cell: str) -> bool | None:
    """Read a cell as yes or no, if it is either."""
    word = cell.casefold()
    return True if word in YES else False if word in _NO else None


def is_number(cell: str) -> bool:
    return bool(_NUMBER.fullmatch(cell))


def asks(cell: str) -> bool:
    return cell.endswith(_QUESTION_MARKS)


def word_count(cell: str) -> int:
    """Count words, at two characters to a word in scripts that have no spaces."""
    return cell.count(" ") + 1 + (0 if cell.isascii() else len(_UNSPACED.findall(cell)) // 2)


def is_sentence(cell: str) -> bool:
    return asks(cell) or word_count(cell) > 3


def names_a_picture(cell: str) -> bool:
    path = cell.partition("?")[0] if "://" in cell else cell
    return cell.startswith("data:image/") or path[1:].lower().endswith(_PICTURE_TYPES)


def nearly_all(verdicts: Iterable[object]) -> bool:
    passed = list(map(bool, verdicts))
    return sum(passed) >= _NEARLY_ALL * len(passed) > 0


def cells_in(rows: Sequence[Row], column: int) -> list[str]:
    """Return a column's cells that have content."""
    return [cell for row in rows if (cell := row.at(column))]


def mostly(rows: Sequence[Row], column: int, test: Callable[[str], object]) -> bool:
    """Say whether over half of the cells with content in a column pass a test."""
    cells = cells_in(rows, column)
    return 2 * sum(bool(test(cell)) for cell in cells) > len(cells)


def mean_length(rows: Sequence[Row], column: int) -> float:
    cells = cells_in(rows, column)
    return sum(map(len, cells)) / max(len(cells), 1)


def is_serial(rows: Sequence[Row], column: int) -> bool:
    """Say whether a column numbers the rows, as 1, 2, 3 or Q1, Q2, Q3."""
    found = [_ROW_NUMBER.fullmatch(cell) for cell in cells_in(rows, column)]
    numbers = [int(each[1]) for each in found if each]
    if len(numbers) < 2:
        return numbers == [1] and len(found) == 1
    return nearly_all(found) and nearly_all(b == a + 1 for a, b in pairwise(numbers))


def is_repetitive(rows: Sequence[Row], column: int, times: int = 2) -> bool:
    """Say whether a few values fill a column, as categories do, each so many `times` on average."""
    cells = cells_in(rows, column)
    return times * len(set(cells)) <= len(cells)


def are_alike(rows: Sequence[Row], column: int, answers: int) -> bool:
    """Say whether a column could hold answers to the same questions as another."""
    pairs = [(row.at(column), row.at(answers)) for row in rows]
    only_numbers = len(rows) > 2 and all(map(is_number, cells_in(rows, column)))
    return not (
        nearly_all(_is_remark(cell, answer) for cell, answer in pairs if cell and answer)
        or (is_repetitive(rows, column, times=3) and not is_repetitive(rows, answers))
        or (only_numbers and not any(re.search("[0-9]", answer) for _, answer in pairs))
        or mostly(rows, column, names_a_picture)
    )


def alike_among(rows: Sequence[Row], columns: Sequence[int]) -> tuple[int, ...]:
    """Return the columns that could be options together, without remarks, categories and such."""
    by_length = sorted(columns, key=lambda column: mean_length(rows, column))
    varied = [column for column in by_length if not is_repetitive(rows, column)] or by_length
    return tuple(c for c in columns if are_alike(rows, c, varied[(len(varied) - 1) // 2]))


def _is_remark(cell: str, answer: str) -> bool:
    """Say whether a cell reads as a comment, when set beside an answer."""
    if cell.endswith(_FULL_STOPS) and not answer.endswith(_FULL_STOPS):
        return True
    return word_count(cell) > 2 and len(cell) > 2 * len(answer)
