"""Measures a workbook before calamine sees it.

Calamine allocates the whole rectangle from A1 to a sheet's farthest cell, and a copy of a shared
text for each cell. If that fails it aborts the process, so a small file can be fatal, and no
`except` would help.
"""

import io
import re
from collections.abc import Mapping

from triptych.trivia.readers import archives, limits
from triptych.trivia.readers.columns import column_named
from triptych.trivia.readers.reading import BadPack
from triptych.trivia.readers.workbooks.shared_strings import shared_text_in, string_lengths

DAMAGED = "the workbook is damaged; open it in a spreadsheet program and save it again"

_OTHER_KINDS = {
    "content.xml": "this is an OpenDocument file; save it as .xlsx or CSV",
    "collection.anki2": "this is an Anki package; in Anki, export it as Notes in Plain Text",
    "xl/workbook.bin": "this is a binary workbook; save it as .xlsx",
    "index/document.iwa": "this is a Numbers or Pages file; export it as .xlsx or CSV",
}
_PREFIX = rb"<(?:[^\s<>:]++:)?"
# Only cells with content count: people format whole rows and columns, and that costs nothing.
_FILLED_CELL = re.compile(_PREFIX + rb"c(?=[\s>])([^<>]*+)(?<!/)>")
_PLAIN_CELL = re.compile(rb'<c r="([A-Z]{1,3})([0-9]{1,7})"(?: [st]="\w++")*+>')
_ROW = re.compile(_PREFIX + rb"row(?=[\s>/])")
_REFERENCE = re.compile(rb"""\sr\s*+=\s*+["']([A-Za-z]*+)([0-9]*+)""")
_STRING_COUNT = re.compile(rb"""\suniqueCount\s*+=\s*+(?:"[^"<]*+"|'[^'<]*+')""")


def measured_copy(members: Mapping[str, bytes]) -> io.BytesIO:
    """Put a workbook's XML in a new archive, having checked that its sheets are within limits."""
    parts = {name: xml for name, xml in members.items() if name.lower().endswith((".xml", ".rels"))}
    lengths, cells, characters = _shared_lengths(parts), 0, 0
    for name, xml in parts.items():
        if b"sheetData" in xml:
            cells += _cells_spanned(xml)
            characters += shared_text_in(xml, lengths)
            limits.check_workbook(cells, characters)
        if b"uniqueCount" in xml:  # a hint, for which calamine reserves memory unchecked
            parts[name] = _STRING_COUNT.sub(b"", xml, count=1)
    return archives.repacked(parts)


def _shared_lengths(parts: dict[str, bytes]) -> list[int]:
    tables = [xml for name, xml in parts.items() if name.lower().endswith("sharedstrings.xml")]
    try:
        (table,) = tables or [b"<sst/>"]
        return string_lengths(table)
    except ValueError:
        raise BadPack(DAMAGED) from None


def members_of(data: bytes) -> dict[str, bytes]:
    """Unpack a workbook's parts, by name. Raises BadPack for any other archive."""
    if (names := archives.names_in(data)) is not None:
        _check_kind({name.lower() for name in names})
    return archives.unpacked(data, "workbook", DAMAGED)


def _check_kind(names: set[str]) -> None:
    for name, advice in _OTHER_KINDS.items():
        if name in names:
            raise BadPack(advice)
    if not any(name.endswith("workbook.xml") for name in names):
        raise BadPack("this is a zip archive, not a workbook; unzip it and import what is inside")


def _cells_spanned(xml: bytes) -> int:
    """Count at least the area from A1 to the farthest cell that has content."""
    rows = filled = 0
    columns = {b"A"}
    for cell in _PLAIN_CELL.finditer(xml):  # as every spreadsheet program writes them
        columns.add(cell[1])
        rows, filled = max(rows, int(cell[2])), filled + 1
    if filled == sum(1 for _ in _FILLED_CELL.finditer(xml)):
        return rows * _width(columns)
    # A cell or a row with no reference follows the last one, so allow for the worst.
    rows = unplaced_rows = unplaced_cells = 0
    for row in _ROW.split(xml):
        references = _REFERENCE.findall(row)
        if any(len(letters) > 3 or len(digits) > 7 for letters, digits in references):
            raise limits.too_many_cells()
        columns.update(letters for letters, _ in references if letters)
        rows = max([rows, *(int(digits) for _, digits in references if digits)])
        unplaced_rows += not _REFERENCE.search(row.partition(b">")[0])
        unplaced = sum(not _REFERENCE.search(cell) for cell in _FILLED_CELL.findall(row))
        unplaced_cells = max(unplaced_cells, unplaced and row.count(b"<") // 2)
    return (rows + unplaced_rows) * (_width(columns) + unplaced_cells)


def _width(columns: set[bytes]) -> int:
    return 1 + max(column_named(letters.decode()) for letters in columns)
