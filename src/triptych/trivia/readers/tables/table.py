"""From rows to questions: find the layout, settle the key, then read each row."""

import re
from collections.abc import Sequence
from enum import IntEnum

from triptych.core.errors import quoted
from triptych.trivia.question import Question
from triptych.trivia.readers.columns import column_letters
from triptych.trivia.readers.reading import BadPack, Choices, KeyMeaning, Reading
from triptych.trivia.readers.tables import headed, headless, keys, shifts
from triptych.trivia.readers.tables.borrowing import Entry, Lender, pair_with
from triptych.trivia.readers.tables.doubts import Way, settle
from triptych.trivia.readers.tables.rows import Layout, Row, mostly, without_labels
from triptych.trivia.readers.usable import Harvest, Unusable, difficulty_named, matching, usable

_SAMPLE = 200  # rows that decide the layout. The key's meaning is decided by them all.
_KEYLESS_KINDS = re.compile(r"poll|survey|draw|open|fill|typing|essay|short|match|order", re.I)
_QUIZIZZ_INSTRUCTIONS = "text of the question"
_NO_TABLE = (
    "no questions were found: the file is not a table of them, Open Trivia DB JSON, OpenTriviaQA, "
    "Aiken or GIFT; `triptych packs template` writes a table to fill in"
)


class Likeness(IntEnum):
    """How surely some rows are a table of questions."""

    NONE = 0
    COLUMNS = 1
    KEYED = 2
    HEADED = 3


def likeness(rows: Sequence[Row]) -> Likeness:
    if (index := headed.header_index(rows)) is not None:
        return Likeness.HEADED if index + 1 < len(rows) else Likeness.COLUMNS
    sample = _sample(rows)
    if not _has_columns(rows):
        return Likeness.NONE
    sample = headless.with_keys_aligned(sample, sample)
    keyed = any(keys.fitting(layout, sample) for layout in headless.layouts(sample, Choices()))
    return Likeness.KEYED if keyed else Likeness.COLUMNS


def read_table(rows: list[Row], choices: Choices, container: str) -> Reading:
    _check_columns(choices, rows)
    rows, header = without_labels(rows, _sample(rows)), None
    if (index := headed.header_index(rows)) is not None:
        header = rows[index]
        rows = [row for row in rows[index + 1 :] if not _is_furniture(row, header)]
        if not rows:
            raise BadPack(f"there are no questions below the header on line {header.line}")
        layouts = headed.layouts(header, _sample(rows), choices)
        width = shifts.width_under(header, _sample(rows), layouts)
        found = f"The header is on line {header.line}."
    elif _has_columns(rows):
        width = headless.usual_width(rows)
        rows = headless.with_keys_aligned(rows, _sample(rows))
        layouts = headless.layouts(_sample(rows), choices)
        found = "There is no header row."
    else:
        raise BadPack(_NO_TABLE)
    if not layouts:
        raise BadPack(_NO_TABLE)

    shifted = shifts.shifted(rows, width, layouts[0], header)
    sound = [row for row in rows if row.line not in shifted]
    if header and shifted and sound:
        layouts = headed.layouts(header, _sample(sound), choices)
    way = settle(layouts, sound, choices)
    layout = way.layout
    lender = None if layout.options else _lender(layout, sound, choices)
    harvest = Harvest()
    for row in rows:
        options = layout.options_in(row)
        if row.at(layout.question) or row.at(layout.key) or any(options):  # not just its number
            with harvest.record(row.line):
                _check_row(row, layout, shifted.get(row.line))
                harvest.take(_question(row, options, way, lender))
    notes = [found, f"Column {column_letters(layout.question)} is the question; {way}."]
    levels = {row.at(layout.difficulty) for row in rows}
    if strange := [level for level in levels if level and not difficulty_named(level)]:
        example = quoted(min(strange))
        notes.append(f"Difficulties such as {example} were left out: use easy, medium or hard.")
    return harvest.reading(f"{layout.product} {container}".lstrip(), notes)


def _sample(rows: Sequence[Row]) -> list[Row]:
    """Without titles and the like."""
    return [row for row in rows[:_SAMPLE] if len(row.cells) - row.cells.count("") > 1]


def _has_columns(rows: Sequence[Row]) -> bool:
    return 2 * len(_sample(rows)) >= len(rows[:_SAMPLE]) > 0


def _is_furniture(row: Row, header: Row) -> bool:
    return row.cells == header.cells or (
        row.line <= header.line + 20
        and any(cell.casefold().startswith(_QUIZIZZ_INSTRUCTIONS) for cell in row.cells)
    )


def _check_columns(choices: Choices, rows: Sequence[Row]) -> None:
    named = [choices.question_column, choices.key_column, *(choices.option_columns or ())]
    chosen = [column for column in named if column is not None]
    if not chosen:
        return
    width = max((len(row.cells) for row in rows), default=1)
    for column in chosen:
        if not 0 <= column < width:
            name, last = column_letters(column), column_letters(width - 1)
            raise BadPack(f"there is no column {name}; the table ends at column {last}")
    if len(set(chosen)) < len(chosen):
        raise BadPack("the question, the options and the key need different columns")


def _check_row(row: Row, layout: Layout, shift: str | None) -> None:
    kind = row.at(layout.kind)
    if layout.product == headed.BLOOKET and "typing" in map(str.lower, row.cells[layout.key :]):
        kind = "typing"
    if kind and layout.options and _KEYLESS_KINDS.search(kind):
        raise Unusable(f"its type is {quoted(kind)}, not multiple choice")
    if shift:
        raise Unusable(shift)
    if not row.at(layout.key):
        raise Unusable(f"it has no answer in column {column_letters(layout.key)}")


def _lender(layout: Layout, rows: Sequence[Row], choices: Choices) -> Lender:
    if choices.key is None and len(rows) > 1 and mostly(rows, layout.key, keys.is_letter):
        raise BadPack(
            f"column {column_letters(layout.key)} holds letters, but no options were found; "
            "head their columns Option A, Option B and so on, or add a column Wrong answer if the "
            "letters are the answers, and import the file again (or, on the command line, use "
            "--option-columns or --key answer)"
        )
    return Lender(_entry(row, layout) for row in rows)


def _entry(row: Row, layout: Layout) -> Entry:
    return Entry(row.at(layout.question), row.at(layout.key), row.at(layout.category))


def _question(row: Row, options: list[str], way: Way, lender: Lender | None) -> Question:
    entry = _entry(row, way.layout)
    marked: Sequence[int]
    if not any(options) and (pair := pair_with(entry.answer)):
        options, marked = list(pair), matching(entry.answer, pair)
    elif way.meaning is KeyMeaning.ANSWER:
        wrong = lender.wrong_options(entry) if lender else options
        if lender and entry.question and not wrong:
            raise Unusable("no other row has an answer to lend it as a wrong option")
        # In the file's order, in case an option cites others.
        place = min(sum(column < way.layout.key for column in way.layout.options), len(wrong))
        options, marked = [*wrong[:place], entry.answer, *wrong[place:]], [place]
    else:
        marked = _marked(entry.answer, options, way.meaning)
    return usable(entry.question, options, marked, entry.category, row.at(way.layout.difficulty))


def _marked(key: str, options: list[str], meaning: KeyMeaning) -> Sequence[int]:
    marked = keys.marked(meaning, key, options)
    if not marked and not keys.names_a_place(key):  # "True", among letters, can mean only one thing
        marked = matching(key, options)
    if any(options) and not marked:
        what = {KeyMeaning.TEXT: "text", KeyMeaning.LETTER: "letter"}.get(meaning, "number")
        raise Unusable(f"its answer, {quoted(key)}, is not the {what} of one of its options")
    return marked
