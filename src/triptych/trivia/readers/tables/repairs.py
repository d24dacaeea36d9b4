"""Rewrites rows of odd shapes, so that each is one question with every cell in its column."""

import re
from collections.abc import Sequence

from triptych.trivia.question import MOST_OPTIONS
from triptych.trivia.readers.columns import Role
from triptych.trivia.readers.labels import ANSWER_LABEL, QUESTION_LABEL
from triptych.trivia.readers.tables import guessing, keys
from triptych.trivia.readers.tables.cells import cells_in, is_sentence, mostly, nearly_all, truth_of
from triptych.trivia.readers.tables.headings import heading, headings_of
from triptych.trivia.readers.tables.known import Known
from triptych.trivia.readers.tables.layout import letters
from triptych.trivia.readers.tables.rows import TRUE_FALSE_WIDTH, Row, Table, sample_of, usual_width
from triptych.trivia.readers.tables.ticks import tick_words

_PLAIN_Q = re.compile(r"(?:Q|Question) ?:", re.I)
_SECOND_OPTION = re.compile(r"\(?B[.):]", re.I)  # which shows that "A:" was the first
_FARTHEST_LABEL = 12  # columns


def without_labels(rows: list[Row]) -> list[Row]:
    """Remove `Q:` before each question, and `A:` before its answer."""
    sample, columns = sample_of(rows), range(_FARTHEST_LABEL)

    def holds_questions(column: int) -> bool:
        if column < 3:  # a number or a category may come first
            return any(_unlabelled(row, column) != row for row in sample)
        return mostly(sample, column, _PLAIN_Q.match)  # a stray "Q:" here is in an option

    if (question := next(filter(holds_questions, columns), None)) is None:
        return rows
    answer = None
    if not any(mostly(sample, column, _SECOND_OPTION.match) for column in columns):
        answer = next((c for c in columns if mostly(sample, c, ANSWER_LABEL.match)), None)
    return [_unlabelled(row, question, answer) for row in rows]


def _unlabelled(row: Row, question: int, answer: int | None = None) -> Row:
    """Remove one row's labels. `answer` is the column in which most cells have one, if any is.

    `F1:` or `R:` may be part of the text, so any label but a plain Q goes only with its partner.
    """
    asked = row.at(question)
    if QUESTION_LABEL.fullmatch(asked):  # a header
        return row
    if answer is None and QUESTION_LABEL.match(asked):
        answer = None if _SECOND_OPTION.match(row.at(question + 2)) else question + 1
    if answer is not None and ANSWER_LABEL.match(row.at(answer)):
        return _without(_without(row, question, QUESTION_LABEL), answer, ANSWER_LABEL)
    return _without(row, question, QUESTION_LABEL) if _PLAIN_Q.match(asked) else row


def _without(row: Row, column: int, label: re.Pattern[str]) -> Row:
    if not (found := label.match(row.at(column))):
        return row
    typed = row.typed_at(column).lstrip()
    source = typed if typed.startswith(found[0].rstrip()) else row.at(column)
    return row.with_cells({column: source.removeprefix(found[0].rstrip()).lstrip(" ")})


def with_options_from_header(header: Row, rows: list[Row]) -> list[Row] | None:
    """Copy the options into each row of a grid such as `Statement, True, False`, if it is one.

    The option under which the row has its cross gets a star.
    """
    sample = sample_of(rows)
    question = next((column for column in range(3) if mostly(sample, column, is_sentence)), None)
    if question is None:
        return None
    columns: list[int] = []
    for column in range(question + 1, question + 1 + MOST_OPTIONS):
        name = header.at(column)
        if not name or heading(name).label or not all(map(truth_of, cells_in(sample, column))):
            break
        columns.append(column)
    marks = {cell.casefold() for column in columns for cell in cells_in(sample, column)}
    marked_once = nearly_all(sum(bool(row.at(c)) for c in columns) == 1 for row in sample)
    if len(marks) != 1 or sum(bool(cells_in(sample, c)) for c in columns) < 2 or not marked_once:
        return None
    return [
        row.with_cells({c: "*" * bool(truth_of(row.at(c))) + header.at(c) for c in columns})
        if row.filled > 1
        else row
        for row in rows
        if row.cells != header.cells
    ]


def with_options_gathered(header: Row, rows: list[Row]) -> list[Row]:
    """Join the rows of a table that gives each option a row: `Question, Option, Correct`.

    The options then share a cell, and the tick's column holds the right one's letter.
    """
    roles = [each.role for each in headings_of(header.cells)]
    options = [column for column, role in enumerate(roles) if role in (Role.OPTION, Role.ANSWER)]
    if len(options) != 1 or Role.QUESTION not in roles or Role.KEY not in roles:
        return rows
    question, option, tick = roles.index(Role.QUESTION), options[0], roles.index(Role.KEY)
    if not (words := tick_words([tick], sample_of(rows))):
        return rows
    groups: list[list[Row]] = []
    for row in rows:
        if groups and row.at(question) in ("", groups[-1][0].at(question)):
            groups[-1].append(row)
        else:
            groups.append([row])
    if not nearly_all(len(group) > 1 for group in groups):
        return rows
    return [_gathered(group, option, tick, words) for group in groups]


def _gathered(group: Sequence[Row], option: int, tick: int, words: frozenset[str]) -> Row:
    listed = [row for row in group if row.at(option)]
    right = [index for index, row in enumerate(listed) if row.at(tick).casefold() in words]
    # Where the rows differ, as in their feedback, the right option's has the last word.
    cells: dict[int, str] = {}
    for row in (group[0], *(listed[index] for index in right[:1])):
        cells |= {c: text for c, text in enumerate(row.typed or row.cells) if text.strip()}
    cells[option] = "\n".join(row.at(option) for row in listed)
    cells[tick] = letters(index for index in right if index < 26)
    media = tuple(medium for row in group for medium in row.media)
    return group[0].with_cells(cells)._replace(media=media)


def with_keys_aligned(rows: list[Row]) -> list[Row]:
    """Where rows with fewer options, or none, end early, move their keys under the other keys."""
    sample = sample_of(rows)
    wide = [row for row in sample if row.reach >= TRUE_FALSE_WIDTH]
    if not wide:
        return rows
    width = min(max(row.reach for row in wide), usual_width(wide))

    def aligned(row: Row) -> Row:
        reach = row.reach
        if not 1 < reach < width or (reach == 2 and not is_sentence(row.cells[0])):
            return row
        return row.with_cells({reach - 1: "", width - 1: row.cells[reach - 1]})

    def most_keyed(rows: list[Row]) -> int:
        layouts = guessing.layouts(Known(Table(rows)))
        return max((keys.best_fit(layout, rows) for layout in layouts), default=0)

    if (moved := list(map(aligned, sample))) == sample:
        return rows
    after, before = most_keyed(moved), most_keyed(sample)
    only_answers = all(row.reach == 2 or row.reach >= width for row in sample)
    helps = after > before or (after == before > 0 and only_answers)
    return list(map(aligned, rows)) if helps else rows
