"""A result as CSV: one row for each guest, with their figures and then each of their answers."""

import csv
import re
from io import StringIO

from triptych.core.text import is_formula
from triptych.results import columns
from triptych.results.report import MARKS, Cell, QuestionRow, Report

_MONTHS = "january february march april may june july august september october november december"
_MONTH = "|".join(f"{month}|{month[:4]}|{month[:3]}" for month in _MONTHS.split())
# What Excel would turn into a number, a date, a time, a truth value or an error, quoted or not.
_VALUE = re.compile(
    rf"""
    (?! (?: 0 | [1-9][0-9]{{0,10}} ) $ )  # a plain whole number is shown as it is written
    (?=.*\d) (?: [-+.,:/%()\s\d$£¥€₹₩] | {_MONTH} | (?<=[\d ])[ap]m? | (?<=[\d.])e )++
    | true | false | \#n/a | \#[\w/]+[!?]
    """,
    re.IGNORECASE | re.VERBOSE,
)


def csv_bytes(report: Report) -> bytes:
    """Return the file, with the byte-order mark by which Excel knows that it is UTF-8."""
    questions = columns.grid_questions(report)
    # Some spreadsheets also part cells at a semicolon, which must not let a formula out of a name.
    writer = csv.writer(text := StringIO(), quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow([*columns.GUEST_HEADINGS, *map(columns.grid_heading, questions)])
    for guest in report.guests:
        cells = columns.cells_by_number(guest)
        answers = ("; ".join(_answer(q, cell) for cell in cells[q.number]) for q in questions)
        writer.writerow([_as_text(guest.name), *columns.guest_figures(guest), *answers])
    return text.getvalue().encode("utf-8-sig")


def _answer(question: QuestionRow, cell: Cell) -> str:
    """Word a response. Its mark comes first, which also keeps the option from being a formula."""
    chosen = "no answer" if cell.option is None else question.options[cell.option]
    return f"{'(void)' if question.void else MARKS[cell.outcome]} {chosen}"


def _as_text(name: str) -> str:
    return f"'{name}" if is_formula(name) or _VALUE.fullmatch(name) else name
