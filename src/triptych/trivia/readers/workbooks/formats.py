"""Reads bold, colours and the like, with which people mark a right answer or set off a header."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import takewhile
from xml.etree.ElementTree import Element

from triptych.trivia.readers.columns import column_named
from triptych.trivia.readers.tables import Row
from triptych.trivia.readers.tables.cells import nearly_all
from triptych.trivia.readers.tables.rows import sample_of
from triptych.trivia.readers.workbooks.package import Package

# A cell's column, row and style. A sheet can be too large to parse as a tree.
_STYLED_CELL = re.compile(rb'<(?:\w++:)?c r="([A-Z]{1,3})([0-9]{1,7})"[^<>]*? s="([0-9]{1,5})"')
_BLACK = {"", "FF000000", "00000000", "theme 1", "indexed 8", "indexed 64"}
_WHITE = {"FFFFFFFF", "00FFFFFF", "theme 0", "indexed 9"}

_Look = frozenset[str]  # the traits of a cell, such as "b" for bold and "fill FF00B050"
_Columns = dict[str, set[int]]  # of a row, that have each trait


def with_formats(rows: list[Row], package: Package) -> list[Row]:
    """Note which rows are styled like a header, and which cell of each is singled out."""
    looks, sample = _looks(package.tree("xl/styles.xml")), sample_of(rows)
    if not (any(looks) and sample):
        return rows
    traits = _traits(sample, package.sheet_xml, looks)
    whole = {
        row.line: {trait for trait, columns in traits[row.line].items() if _fills(columns, row)}
        for row in sample
    }
    counts = Counter(trait for found in whole.values() for trait in found)
    styled = {line for line, found in whole.items() if any(counts[each] == 1 for each in found)}
    rows = [row._replace(styled=True) if row.line in styled else row for row in rows]
    body = sample if traits[sample[0].line] else sample[1:]  # without a plain header
    if not (marks := _marks([row for row in body if row.line not in styled], traits)):
        return rows
    traits = _traits(rows, package.sheet_xml, looks)

    def marked(row: Row) -> list[int]:
        found = ((traits[row.line].get(trait, set()), fixed) for trait, fixed in marks.items())
        return [c for columns, fixed in found if not _fills(columns, row) for c in columns - fixed]

    return [row._replace(marked=marked(row)) for row in rows]


def _marks(sample: Sequence[Row], traits: Mapping[int, _Columns]) -> dict[str, set[int]]:
    """Find the traits that single out one cell a row, in a column that varies.

    Each comes with the columns that it merely decorates, as when the questions are in bold too.
    """
    by_trait: defaultdict[str, list[set[int]]] = defaultdict(list)
    for row in sample:
        for trait, columns in traits[row.line].items():
            by_trait[trait].append(columns)
    marks = {}
    for trait, found in by_trait.items():
        if 2 * len(found) < len(sample):
            continue
        found += [set()] * (len(sample) - len(found))
        usual = {c for c in set().union(*found) if nearly_all(c in columns for columns in found)}
        for fixed in (set(), usual, set(sorted(usual)[:1])):  # the right one may be usual too
            rest = [columns - fixed for columns in found]
            varies = len({min(columns) for columns in rest if len(columns) == 1}) > 1
            if varies and nearly_all(len(columns) == 1 for columns in rest):
                marks[trait] = fixed
                break
    return marks


def _fills(columns: set[int], row: Row) -> bool:
    """Say whether a trait is on a whole row, as on a header or a stripe."""
    return len(columns) >= row.filled


def _traits(rows: Sequence[Row], xml: bytes, looks: Sequence[_Look]) -> Mapping[int, _Columns]:
    """Find the traits of these rows' cells, by line. An empty cell has none."""
    by_line = {row.line: row for row in rows}
    found: defaultdict[int, _Columns] = defaultdict(dict)
    for cell in takewhile(lambda cell: int(cell[2]) <= rows[-1].line, _STYLED_CELL.finditer(xml)):
        line, style = int(cell[2]), int(cell[3])
        if style < len(looks) and looks[style] and line in by_line:
            column = column_named(cell[1].decode())
            for trait in looks[style] if by_line[line].at(column) else ():
                found[line].setdefault(trait, set()).add(column)
    return found


def _looks(styles: Element) -> list[_Look]:
    """List what each of a workbook's styles has that the first, which is the usual one, lacks."""
    fonts = {str(n): set(_font_traits(f)) for n, f in enumerate(styles.findall("fonts/font"))}
    fills = {str(n): set(_fill_traits(f)) for n, f in enumerate(styles.findall("fills/fill"))}
    looks = [
        frozenset().union(fonts.get(xf.get("fontId", ""), ()), fills.get(xf.get("fillId", ""), ()))
        for xf in styles.findall("cellXfs/xf")
    ]
    return [look - looks[0] for look in looks]


def _font_traits(font: Element) -> Iterator[str]:
    for tag in ("b", "i", "u"):
        if (found := font.find(tag)) is not None and found.get("val") not in ("0", "false", "none"):
            yield tag
    if (colour := _colour(font.find("color"))) not in _BLACK:
        yield from ("ink", f"ink {colour}")  # any colour, since people vary the shade


def _fill_traits(fill: Element) -> Iterator[str]:
    colour = _colour(fill.find("patternFill/fgColor"))
    if fill.find("patternFill[@patternType='solid']") is not None and colour not in _WHITE:
        yield from ("fill", f"fill {colour}")


def _colour(element: Element | None) -> str:
    """Name a colour, which may be given in red, green and blue, by theme or by number."""
    if element is None or "auto" in element.attrib:
        return ""
    parts = (f"{key} {value}" for key, value in sorted(element.items()) if value != "0.0")
    return element.get("rgb", " ".join(parts))
