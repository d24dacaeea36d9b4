"""Finds the pictures of a sheet, each with the cell that it lies in or floats over."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import cached_property
from html import unescape
from xml.etree.ElementTree import Element

from triptych.trivia.readers.columns import column_named
from triptych.trivia.readers.reading import PictureSource
from triptych.trivia.readers.tables import Medium
from triptych.trivia.readers.workbooks.package import Package

# A sheet can be too large to parse as a tree, so the few things needed of it are searched for.
_CELL_WITH_VALUE = re.compile(rb'<(?:\w++:)?c(?=\s)(?=[^<>]*? vm="([0-9]{1,7})")[^<>]*+>')
_CELL_WITH_FORMULA = re.compile(
    rb"<(?:\w++:)?c [^<>]*+>\s*+<(?:\w++:)?f\b[^<>]*+>=?(?:_xl\w++\.)?(IMAGE|DISPIMG)\(([^<]*+)"
)
_REFERENCE = re.compile(rb' r="([A-Z]{1,3})([0-9]{1,7})"')
_ROW_HEIGHT = re.compile(rb'<(?:\w++:)?row r="([0-9]{1,7})"[^<>]*? ht="([0-9]{1,4})')
_DRAWING = re.compile(r"drawing\w*\.xml$")
_USUAL_HEIGHT = 15  # points
_POINT = 12_700  # in a drawing's units
_SOME_LINK = PictureSource("https://")  # one whose address a formula works out

_Placed = Iterator[tuple[int, Medium]]  # each with its row, from 1


def media_by_row(package: Package) -> dict[int, tuple[Medium, ...]]:
    """Find a sheet's pictures. Rows count from 1."""
    found: defaultdict[int, list[Medium]] = defaultdict(list)
    pictures = _Pictures(package)
    for row, medium in (*_floating(package, pictures), *_in_cells(package.sheet_xml, pictures)):
        found[row].append(medium)
    return {row: tuple(media) for row, media in found.items()}


class _Pictures:
    """The pictures that a workbook holds, which its cells and drawings refer to."""

    def __init__(self, package: Package) -> None:
        self.package = package

    def picture(self, target: str | None) -> PictureSource | None:
        return PictureSource(target, self.package.parts.get(target)) if target else None

    def picture_in(self, shape: Element, links: Mapping[str, str]) -> PictureSource | None:
        blip = next(shape.iter("blip"), Element("blip"))
        return self.picture(links.get(blip.get("embed") or blip.get("link", "")))

    @cached_property
    def cell_values(self) -> dict[int, PictureSource | None]:
        """The pictures that Excel places in cells, by a cell's `vm` number.

        That leads to a block of metadata, that to a rich value, and that to a link.
        """
        metadata, folder = self.package.tree("xl/metadata.xml"), "xl/richdata/"
        kinds = [kind.get("name") for kind in metadata.iter("metadataType")]
        rich = [int(block.get("i", "")) for block in metadata.iter("rvb")]
        values = list(self.package.tree(f"{folder}rdrichvalue.xml"))
        structures = list(self.package.tree(f"{folder}rdrichvaluestructure.xml"))
        links = self.package.links(f"{folder}richvaluerel.xml")
        targets = [
            links.get(each.get("id", "")) for each in self.package.tree(f"{folder}richvaluerel.xml")
        ]
        found = {}
        for number, record in enumerate(metadata.findall("valueMetadata/bk/rc"), 1):
            if kinds[int(record.get("t", "")) - 1] != "XLRICHVALUE":
                continue
            index = int(record.get("v", ""))
            value = values[rich[index] if rich else index]
            for key, field in zip(structures[int(value.get("s", ""))], value, strict=False):
                if key.get("n") == "_rvRel:LocalImageIdentifier":
                    found[number] = self.picture(targets[int(field.text or "")])
                elif key.get("n") == "WebImageIdentifier":
                    found[number] = _SOME_LINK
        return found

    @cached_property
    def cell_images(self) -> dict[str, PictureSource | None]:
        """The pictures that WPS Office places in cells, by the name that DISPIMG gives."""
        links = self.package.links("xl/cellimages.xml")
        return {
            label.get("name", ""): self.picture_in(shape, links)
            for shape in self.package.tree("xl/cellimages.xml").iter("pic")
            for label in shape.findall("nvPicPr/cNvPr")
        }


def _floating(package: Package, pictures: _Pictures) -> _Placed:
    """Yield the pictures that float over the sheet."""
    drawings = set(filter(_DRAWING.search, package.links(package.sheet).values()))
    if not drawings:
        return
    heights = {int(row): int(points) for row, points in _ROW_HEIGHT.findall(package.sheet_xml)}
    for drawing in sorted(drawings):
        links = package.links(drawing)
        for anchor in package.tree(drawing):
            if anchor.find("from") is None:
                continue
            row, column = _row_under(anchor, heights), int(anchor.findtext("from/col", "0"))
            for shape in anchor.iter("pic"):
                yield row, Medium(column, pictures.picture_in(shape, links))
            if anchor.find("graphicFrame") is not None:  # a chart
                yield row, Medium(column, None)


def _row_under(anchor: Element, heights: Mapping[int, int]) -> int:
    """Find the row of a picture's top edge, or the next if it only just reaches up from there."""
    row = int(anchor.findtext("from/row", "0")) + 1
    height = heights.get(row, _USUAL_HEIGHT) * _POINT
    inside = height - int(anchor.findtext("from/rowOff", "0"))
    if (size := anchor.find("ext")) is not None:
        below = int(size.get("cy", "0")) - inside
    else:
        rows_crossed = int(anchor.findtext("to/row", "0")) + 1 - row
        below = (
            int(anchor.findtext("to/rowOff", "0")) * rows_crossed if rows_crossed < 2 else height
        )
    return row + (2 * inside < height and below > inside)


def _in_cells(xml: bytes, pictures: _Pictures) -> _Placed:
    """Yield the pictures that are a cell's value, or that its formula shows."""
    found = {}
    for cell in _CELL_WITH_VALUE.finditer(xml) if b' vm="' in xml else ():
        if (number := int(cell[1])) in pictures.cell_values and (
            place := _REFERENCE.search(cell[0])
        ):
            found[place.groups()] = pictures.cell_values[number]
    for cell in _CELL_WITH_FORMULA.finditer(xml) if b"IMAGE(" in xml or b"DISPIMG(" in xml else ():
        if place := _REFERENCE.search(cell[0]):
            name = unescape(cell[2].decode(errors="replace")).partition('"')[2].partition('"')[0]
            linked = PictureSource(name) if "://" in name else _SOME_LINK
            found[place.groups()] = (
                linked if cell[1] == b"IMAGE" else pictures.cell_images.get(name)
            )
    for (letters, row), picture in found.items():
        yield int(row), Medium(column_named(letters.decode()), picture)
