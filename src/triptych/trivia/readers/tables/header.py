"""Finds a table's header: by its words, or else by how it differs from the rows below."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Sequence
from itertools import pairwise
from statistics import median
from typing import NamedTuple

from triptych.trivia.readers.columns import Role
from triptych.trivia.readers.tables import guessing, headings, keys, repairs
from triptych.trivia.readers.tables.cells import (
    asks,
    cells_in,
    is_number,
    is_sentence,
    nearly_all,
    word_count,
)
from triptych.trivia.readers.tables.known import Known
from triptych.trivia.readers.tables.rows import Row, Table, sample_of

_DEEPEST = 50  # rows, for titles and instructions may stand above a header
_ENOUGH_ROWS = 5  # for a pattern in all of them to be more than chance
_QUIZIZZ_INSTRUCTIONS = "text of the question"  # how the row below its header begins
_BRACKETED = re.compile(r" ?\([^()]*+\)")
_LATIN = re.compile("[A-Za-z]")
# What nearly all the cells of a column may have, and its heading lack.
_TRAITS: Sequence[Callable[[str], object]] = (
    is_sentence,
    re.compile(" ").search,
    re.compile("[0-9]").search,
    _LATIN.search,
    lambda cell: not _LATIN.search(cell),
    lambda cell: cell[0].islower(),
    lambda cell: not headings.could_head_a_column(cell),
)
# What every cell of a column may have in common: its alphabet, its case, its length, its ends.
_FORMS: Sequence[Callable[[str], object]] = (
    lambda cell: unicodedata.name(cell[0], "").partition(" ")[0],
    str.isupper,
    lambda cell: min(len(cell), 4),
    lambda cell: cell[:2],
    lambda cell: cell[-1],
)


class Header(NamedTuple):
    """A table's header row, if it has one, and how it was recognised."""

    row: Row | None = None
    known_words: bool = False  # whether it names the questions or the answers
    sure: bool = True  # if not, the user is asked whether it is a question


def split_header(table: Table, has_header: bool | None) -> tuple[Header, list[Row]]:
    """Return a table's header and the rows below it. `has_header` is None if nobody has said."""
    rows, sample = table.rows, sample_of(table.rows)
    if has_header is False or not sample:
        return Header(), rows
    usual = median(row.filled for row in sample)
    first = next(rows.index(row) for row in sample if 2 * row.filled > usual)  # not a title
    if grid := repairs.with_options_from_header(rows[first], rows[first + 1 :]):
        return Header(rows[first]), grid
    if (index := index_by_words(rows)) is not None:
        return Header(rows[index], known_words=True), _below(rows, index)
    verdict = has_header or _is_header(rows[first], table._replace(rows=rows[first + 1 :]))
    if verdict is False:
        return Header(), rows
    return Header(rows[first], sure=bool(verdict)), _below(rows, first)


def index_by_words(rows: Sequence[Row]) -> int | None:
    """Find the row whose words are those of a header."""
    for index, row in enumerate(rows[:_DEEPEST]):
        found = headings.headings_of(row.cells)
        roles = [each.role for each in found]
        if roles[:1] == [Role.UNKNOWN] and row.cells[0].endswith("?"):
            continue  # a question, whose options happen to be words such as "Key" or "Q"
        options = roles.count(Role.OPTION) + roles.count(Role.WRONG)
        keyed = Role.KEY in roles or Role.ANSWER in roles
        if Role.QUESTION in roles and (keyed or options > 1):
            return index
        if [each.words for each in found[:2]] == [{"q"}, {"a"}]:
            return index
        under_titles = all(above.reach < row.reach for above in rows[:index])
        if under_titles and keyed and options > 1 and not any("?" in cell for cell in row.cells):
            return index  # only the question's heading is strange
    # `Country, Capital` may as well be a question and its answer, so only the first row counts.
    filled = [row for row in rows[:_DEEPEST] if row.reach > 1]
    no_wider = 2 * sum(row.reach <= filled[0].reach for row in filled[1:]) > len(filled[1:])
    if no_wider and headings.head_a_list(headings.headings_of(filled[0].cells)):
        return rows.index(filled[0])
    return None


def could_be_header(row: Row) -> bool:
    """Say whether every cell of a row is short enough to be a heading."""
    return all(
        len(cell) == 1  # an option's number
        if is_number(cell)
        else len(cell) <= headings.LONGEST_HEADING
        and word_count(_BRACKETED.sub("", cell)) <= (1 if asks(cell) else headings.MOST_WORDS)
        for cell in row.cells
    )


def _below(rows: list[Row], index: int) -> list[Row]:
    """Return the rows below a header, without its repeats and Quizizz's instructions."""
    header = rows[index]

    def instructs(row: Row) -> bool:
        return any(cell.casefold().startswith(_QUIZIZZ_INSTRUCTIONS) for cell in row.cells)

    return [
        row
        for row in rows[index + 1 :]
        if row.cells != header.cells and not (row.line <= header.line + 20 and instructs(row))
    ]


def _is_header(first: Row, below: Table) -> bool | None:
    """Say whether a row in unknown words heads those below it, or None if only the user can."""
    if not could_be_header(first):
        return False
    known = Known(below._replace(rows=repairs.with_keys_aligned(sample_of(below.rows))))
    if not (sample := known.sample):
        return False
    layouts = guessing.layouts(known)
    if layouts and keys.fitting(layout := layouts[0], sample):
        # The row is a question only if it has a key too, even one that is mistyped or comes early.
        early = first.reach <= layout.key and keys.names_a_place(first.at(first.reach - 1))
        mistyped = keys.names_a_place(layout.key_in(first))
        return not (early or mistyped or keys.best_fit(layout, [first]))
    if any(map(asks, first.cells)):
        return None if all(map(asks, filter(None, first.cells))) else False  # "Question?, Answer?"
    if _numbers_its_cells(first) and not _numbers_its_cells(sample[0]):
        return True
    has_to_ask_anyway = any(each.options for each in layouts) and not any(
        map(is_sentence, first.cells)
    )
    return None if has_to_ask_anyway or _stands_out(first, sample) else False


def _stands_out(first: Row, sample: Sequence[Row]) -> bool:
    """Say whether a row is set apart from those below it, or breaks a pattern of theirs."""
    steps = [after.line - before.line for before, after in pairwise([first, *sample])]
    above_a_gap = len(steps) > 1 and steps[0] > max(steps[1:])  # a blank line, or a rule
    capitals = [all(cell.isupper() for cell in row.cells if cell) for row in (first, *sample)]
    if first.styled or above_a_gap or (capitals[0] and not any(capitals[1:])):
        return True
    columns = enumerate(first.cells[: headings.WIDEST_HEADER])
    return any(_is_unlike(cell, cells_in(sample, column)) for column, cell in columns if cell)


def _is_unlike(top: str, below: Sequence[str]) -> bool:
    """Say whether the top cell of a column lacks something that those below have in common."""
    if any(not has(top) and nearly_all(map(has, below)) for has in _TRAITS):
        return True
    if len(below) < _ENOUGH_ROWS:
        return False
    if any(len(found := set(map(form, below))) == 1 and form(top) not in found for form in _FORMS):
        return True
    counts = Counter(below)
    if top not in counts and 2 * len(counts) < len(below) and min(counts.values()) > 1:
        return True  # every other value comes again
    # In a sorted list, a heading is out of order. Alphabets differ, so a few others may be too.
    first, *rest = (unicodedata.normalize("NFKD", cell).casefold() for cell in (top, *below))
    falls = sum(before > after for before, after in pairwise(rest))
    return first > rest[1] and len(counts) >= _ENOUGH_ROWS and 10 * falls < len(rest)


def _numbers_its_cells(row: Row) -> bool:
    """Say whether a row has a series such as `Špatně 1, Špatně 2`."""
    found = set(map(headings.heading, row.cells[: headings.WIDEST_HEADER]))
    stems = Counter(each.words - {each.label} for each in found if each.label)
    return any(stem and count > 1 for stem, count in stems.items())
