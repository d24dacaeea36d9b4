"""Finds the sheet of a workbook that has the questions, and reads it as a table."""

import io
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date, time, timedelta
from xml.etree.ElementTree import ParseError

from msgspec.structs import replace

from triptych.core.errors import quoted
from triptych.trivia.readers import limits
from triptych.trivia.readers.delimited import html_cells
from triptych.trivia.readers.reading import BadPack, Choices, Reading, ask
from triptych.trivia.readers.tables import (
    Likeness,
    Row,
    Table,
    likeness,
    read_table,
    rows_of,
)
from triptych.trivia.readers.usable import tidy
from triptych.trivia.readers.workbooks.formats import with_formats
from triptych.trivia.readers.workbooks.package import Package
from triptych.trivia.readers.workbooks.pictures import media_by_row
from triptych.trivia.readers.workbooks.unpacking import DAMAGED, measured_copy, members_of

NAME = "workbook"
_LOST_FORMATS = (
    "Dates and fractions were read without their cell's format, so 50% is 0.5. "
    "To keep it, save the sheet as CSV."
)

_Values = list[list[object]]


def recognises(data: bytes) -> bool:
    return data.startswith((b"PK\x03\x04", b"PK\x05\x06"))


def read(data: bytes, choices: Choices) -> Reading:
    members = members_of(data)
    sheets = _sheets(measured_copy(members), choices.sheet)
    tables = {name: _rows(values) for name, values in sheets.items()}
    name = _sheet_with_questions(tables, choices)
    try:
        package = Package(members, name)
        rows, media = with_formats(tables[name], package), media_by_row(package)
    except (ParseError, LookupError, ValueError):
        raise BadPack(DAMAGED) from None
    rows = [row._replace(media=media.pop(row.line)) if row.line in media else row for row in rows]
    if choices.html:
        rows = list(map(html_cells.rendered, rows))
    reading = read_table(Table(rows, NAME, strays=list(media)), choices)
    notes = [f"The sheet {quoted(name)} was read."] if len(sheets) > 1 else []
    shown = {option for question in reading.questions for option in question.options}
    if any(_needs_format(value) and _text(value) in shown for row in sheets[name] for value in row):
        notes.append(_LOST_FORMATS)
    return replace(reading, notes=notes + reading.notes)


def _sheets(file: io.BytesIO, wanted: str | None) -> dict[str, _Values]:
    """Read the wanted sheet, or else every one that is not hidden."""
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    with _guarded():
        book = CalamineWorkbook.from_filelike(file)
        sheets = [sheet for sheet in book.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
    if wanted is None:
        names = [sheet.name for sheet in sheets if sheet.visible == SheetVisibleEnum.Visible]
    else:
        names = [sheet.name for sheet in sheets if _folded(sheet.name) == _folded(wanted)]
        if not names:
            known = ", ".join(quoted(sheet.name) for sheet in sheets)
            raise BadPack(f"the workbook has no sheet {quoted(wanted)}; choose from {known}")
    found: dict[str, _Values] = {}
    cells = characters = 0
    for name in names:
        with _guarded():
            values: _Values = list(map(list, book.get_sheet_by_name(name).to_python(False)))
        # Each part was measured once, but any number of sheets can name the same part.
        cells += sum(map(len, values))
        characters += sum(len(value) for row in values for value in row if type(value) is str)
        limits.check_workbook(cells, characters)
        found[tidy(name)] = values
    return found


@contextmanager
def _guarded() -> Iterator[None]:
    try:
        yield
    except (KeyboardInterrupt, SystemExit):
        raise
    except BaseException:  # a panic in Rust arrives as one, of a class that cannot be imported
        raise BadPack(DAMAGED) from None


def _sheet_with_questions(tables: dict[str, list[Row]], choices: Choices) -> str:
    ranks = {name: likeness(rows) for name, rows in tables.items() if rows}
    if not ranks:
        raise BadPack("the workbook is empty" if choices.sheet is None else "that sheet is empty")
    # Beside a real quiz, a sheet of two plain columns is its instructions or its class list.
    enough = min(max(ranks.values()), Likeness.KEYED)
    names = [name for name, rank in ranks.items() if rank >= enough]
    if len(names) == 1 or enough is Likeness.NONE:
        return names[0]
    raise ask(
        "Several sheets hold questions. Which one is wanted?",
        {f"the sheet {name}": replace(choices, sheet=name) for name in names},
    )


def _rows(values: _Values) -> list[Row]:
    return rows_of(
        (number, [value if type(value) is str else _text(value) for value in row])
        for number, row in enumerate(values, 1)
    )


def _text(value: object) -> str:
    # A workbook has no integers, and shows 15 digits: the key 1 is 1.0, and 0.1 + 0.2 is 0.3.
    return f"{value:.15g}" if isinstance(value, float) else str(value)


def _needs_format(value: object) -> bool:
    if isinstance(value, float):
        return not value.is_integer()
    return type(value) is not str and isinstance(value, date | time | timedelta)


def _folded(name: str) -> str:
    return tidy(name).casefold()
