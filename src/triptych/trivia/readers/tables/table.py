"""Reads a table into questions, step by step, and reports how it was read."""

from collections.abc import Mapping, Sequence
from enum import IntEnum

from msgspec.structs import replace

from triptych.core.errors import quoted
from triptych.trivia.readers.columns import Role, column_letters
from triptych.trivia.readers.reading import BadPack, Choices, Reading
from triptych.trivia.readers.tables import asking, guessing, keys, repairs, shifts
from triptych.trivia.readers.tables.cells import cells_in, is_serial, mostly
from triptych.trivia.readers.tables.header import (
    Header,
    could_be_header,
    index_by_words,
    split_header,
)
from triptych.trivia.readers.tables.known import Known, check_chosen
from triptych.trivia.readers.tables.layout import Layout
from triptych.trivia.readers.tables.questions import PICTURE_PROMPT, QuestionMaker
from triptych.trivia.readers.tables.rows import Row, Table, has_columns, sample_of, usual_width
from triptych.trivia.readers.usable import Harvest, difficulty_named

_MOST_NAMED = 12  # columns, in a report
_ROWS_SHOWN = 3
_NO_TABLE = (
    "no questions were found: the file is not a table of them, a worksheet, JSON, Moodle XML, "
    "OpenTriviaQA or GIFT; `triptych packs template` writes a table to fill in"
)


class Likeness(IntEnum):
    """How surely some rows are a table of questions."""

    NONE = 0
    COLUMNS = 1
    KEYED = 2
    HEADED = 3


def likeness(rows: Sequence[Row]) -> Likeness:
    """Judge some rows, so that a source can choose its separator or its sheet."""
    if (index := index_by_words(rows)) is not None:
        return Likeness.HEADED if index + 1 < len(rows) else Likeness.COLUMNS
    if not has_columns(rows):
        return Likeness.NONE
    known = Known(Table(repairs.with_keys_aligned(sample_of(rows))))
    keyed = any(keys.fitting(layout, known.sample) for layout in guessing.layouts(known))
    return Likeness.KEYED if keyed else Likeness.COLUMNS


def read_table(table: Table, choices: Choices) -> Reading:
    """Read a table's questions. Raises Ambiguous if the user has to say how."""
    start = index_by_words(table.rows) or 0
    first_rows = [row.cells for row in sample_of(table.rows[start:])[:_ROWS_SHOWN]]
    try:
        return replace(_read(table, choices), first_rows=first_rows)
    except BadPack as error:
        error.first_rows = first_rows
        raise


def _read(table: Table, choices: Choices) -> Reading:
    check_chosen(choices, table.rows)
    has_header = table.has_header if choices.header is None else choices.header
    header, rows = _header_and_body(table, has_header)
    rows, known, layouts = _find_columns(table._replace(rows=rows), header, choices)
    sound = [row for row in rows if not row.fault]
    layout = asking.settle(keys.ways(layouts, sound, choices.key), known, header, choices)
    _check_letters(layout, sound, choices)

    columns = (layout.question, layout.key, *layout.options)
    rows = [row for row in rows if any(map(row.at, columns))]  # not just a row's number
    harvest, maker = Harvest(), QuestionMaker(layout, rows)
    taken = maker.make_all(harvest)

    names = {**table.names, **dict(enumerate(header.row.cells if header.row else ()))}
    for column in _left_out(layout, names, taken):
        harvest.drop(column)
    beside = {row.line for row in table.rows if row.media}.difference(row.line for row in rows)
    for line in sorted(beside.union(table.strays)):
        harvest.drop("a picture that is in no question's row", line)
    notes = [_header_note(header, has_header, layout, taken), *_notes(layout, maker, taken)]
    roles = dict.fromkeys(layout.answer_pictures, Role.ANSWER_PICTURE) | layout.roles
    return replace(
        harvest.reading(f"{layout.product} {table.container}".lstrip(), notes),
        columns=tuple(roles.get(column, Role.UNUSED) for column in range(len(known.roles))),
        key=layout.meaning if layout.has_key else None,
        header=header.row is not None,
    )


def _header_and_body(table: Table, has_header: bool | None) -> tuple[Header, list[Row]]:
    """Return the header, and the rows below it with a question to each."""
    header, rows = split_header(table._replace(rows=repairs.without_labels(table.rows)), has_header)
    if header.row and header.known_words:
        if not rows:
            raise BadPack(f"there are no questions below the header on line {header.row.line}")
        return header, repairs.with_options_gathered(header.row, rows)
    if not has_columns(rows):
        raise BadPack(_NO_TABLE)
    return header, rows if table.declared else repairs.with_keys_aligned(rows)


def _find_columns(
    body: Table, header: Header, choices: Choices
) -> tuple[list[Row], Known, list[Layout]]:
    """Find the layouts that fit. The rows come back too, with shifted ones mended or faulted."""

    def search(rows: list[Row]) -> tuple[Known, list[Layout]]:
        known = Known(body._replace(rows=rows), header.row, choices, headed=header.known_words)
        if not (layouts := guessing.layouts(known)):
            raise BadPack(_NO_TABLE)
        return known, layouts

    known, layouts = search(body.rows)
    ruler = header.row if header.known_words else None
    width = len(ruler.cells) if ruler else usual_width(body.rows)
    rows = shifts.with_remarks_joined(body.rows, width, layouts[0], body.separator)
    if ruler and rows is not body.rows:
        known, layouts = search(rows)
    rows = shifts.with_faults(rows, layouts, ruler)
    sound = [row for row in rows if not row.fault]
    if ruler and 0 < len(sound) < len(rows):  # shifted rows may have outvoted the others
        known, layouts = search(sound)
    return rows, known, layouts


def _check_letters(layout: Layout, rows: Sequence[Row], choices: Choices) -> None:
    """Refuse to borrow wrong options for keys that are the letters of options not found."""
    if layout.options or choices.key is not None or len(rows) < 2:
        return
    if mostly(rows, layout.key, keys.is_letter):
        raise BadPack(
            f"column {column_letters(layout.key)} holds letters, but no options were found; "
            "head their columns Option A, Option B and so on, or add a column Wrong answer if the "
            "letters are the answers, and import the file again (or, on the command line, use "
            "--option-columns or --key answer)"
        )


def _left_out(layout: Layout, names: Mapping[int, str], rows: Sequence[Row]) -> list[str]:
    """List the columns that have content and are not used, apart from the rows' numbers."""
    filled = {column for row in rows for column, cell in enumerate(row.cells) if cell}
    sample, unused = sample_of(rows), sorted(filled.difference(layout.roles))
    listed = [
        f"column {column_letters(c)}" + (f", {quoted(names[c])}" if names.get(c) else "")
        for c in unused[:_MOST_NAMED]
        if not is_serial(sample, c)
    ]
    if len(unused) > _MOST_NAMED:
        listed.append(f"{len(unused) - _MOST_NAMED:,} more columns")
    return listed


def _header_note(header: Header, said: bool | None, layout: Layout, rows: Sequence[Row]) -> str:
    if header.row:
        return f"The header is on line {header.row.line}."
    if said is None and not layout.options and rows and could_be_header(rows[0]):
        return (
            f"Line {rows[0].line}, {quoted(rows[0].at(layout.question))}, was read as a question. "
            "If it is a header, remove it (or, on the command line, use --header yes)."
        )
    return "There is no header row."


def _notes(layout: Layout, maker: QuestionMaker, rows: Sequence[Row]) -> list[str]:
    filled = {role: column for role, column in layout.details.items() if cells_in(rows, column)}
    columns = asking.described(layout, filled)
    notes = [f"Column {column_letters(layout.question)} is the question; {columns}."]
    if layout.options and maker.borrowers:
        notes.append(
            f"Wrong options were borrowed from other rows for the questions that have none "
            f"({maker.borrowers:,} of {len(rows):,})."
        )
    if maker.prompted:
        notes.append(f"A picture with no text is asked as {quoted(PICTURE_PROMPT)}.")
    levels = {layout.detail(Role.DIFFICULTY, row) for row in rows}
    if strange := [level for level in levels if level and not difficulty_named(level)]:
        example = quoted(min(strange))
        notes.append(f"Difficulties such as {example} were left out: use easy, medium or hard.")
    return notes
