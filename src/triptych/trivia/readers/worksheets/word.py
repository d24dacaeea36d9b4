"""A Word document as a worksheet's lines."""

import html
from collections.abc import Iterator
from dataclasses import dataclass, field

import docx
from docx.opc.constants import RELATIONSHIP_TYPE
from docx.opc.exceptions import OpcError
from lxml.etree import LxmlError

from triptych.trivia.readers import archives, limits
from triptych.trivia.readers.markup import read_html
from triptych.trivia.readers.reading import BadPack, PictureSource
from triptych.trivia.readers.worksheets.lines import Cell, Line, Style, Table
from triptych.trivia.readers.worksheets.word_numbering import Element, Numbering, W, value_of

_MATH = "{http://schemas.openxmlformats.org/officeDocument/2006/math}"
_RELATION = "{http://schemas.openxmlformats.org/officeDocument/2006/relationships}"
_PARAGRAPH, _TABLE, _RUN, _TEXT, _RUN_STYLE = (W + tag for tag in ("p", "tbl", "r", "t", "rPr"))
_WRAPPERS = {W + tag for tag in ("sdt", "sdtContent", "customXml", "ins", "moveTo", "hyperlink",
                                 "smartTag", "fldSimple", "dir", "bdo")}  # fmt: skip
_CHARACTERS = {W + "tab": "\t", W + "br": "\n", W + "cr": "\n", W + "noBreakHyphen": "-"}
_SYMBOLS = {"F0FC": "✓", "F0FE": "☑", "F0FD": "☒", "F0A8": "☐", "F06F": "☐", "F071": "☐"}
_DRAWINGS = ("}drawing", "}pict", "}object", "}AlternateContent")
_EMPHASES = {
    W + "b": "bold", W + "i": "in italics", W + "u": "underlined", W + "highlight": "highlighted",
    W + "shd": "highlighted", W + "color": "coloured",
}  # fmt: skip
_OFF = {"0", "false", "none", "auto", "000000", "FFFFFF", "ffffff"}
_SHIFTS = {"superscript": "sup", "subscript": "sub"}
_MOST_STYLES_DEEP = 10
_PICTURES = (b"\x89PNG", b"\xff\xd8", b"GIF8", b"BM")
_DAMAGED = "the Word document is damaged; open it in a word processor and save it again"


def blocks_of(data: bytes) -> list[Line | Table]:
    """Read the lines and tables of a .docx file. Raises BadPack."""
    parts = archives.unpacked(data, "Word document", _DAMAGED)
    xml = (part for part in parts.values() if not part.startswith(_PICTURES))
    limits.check_word_elements(sum(part.count(b"<") - part.count(b"</") for part in xml))
    try:
        document = docx.Document(archives.repacked(parts))
        reader = _Document(document.part)
        return list(reader.blocks(document.element.find(W + "body")))
    except (OpcError, LxmlError, AttributeError, KeyError, TypeError, ValueError):
        raise BadPack(_DAMAGED) from None


@dataclass(slots=True)
class _Text:
    """One line of a paragraph, as it is gathered."""

    parts: list[str] = field(default_factory=list)
    emphases: list[tuple[str, list[str]]] = field(default_factory=list)
    open: dict[str, list[str]] = field(default_factory=dict)  # emphases that may go on
    pictures: list[PictureSource] = field(default_factory=list)
    unreadable: str = ""

    def add(self, text: str, kinds: set[str]) -> None:
        self.parts.append(text)
        if not (kinds or self.open):
            return
        if text.strip():
            self.open = {kind: self.open.get(kind) or self._start(kind) for kind in kinds}
        for parts in self.open.values():
            parts.append(text)

    def emphasised(self) -> tuple[tuple[str, str], ...]:
        return tuple((kind, "".join(parts)) for kind, parts in self.emphases)

    def _start(self, kind: str) -> list[str]:
        self.emphases.append((kind, []))
        return self.emphases[-1][1]


class _Document:
    def __init__(self, part: Element) -> None:
        self._relations = part.rels
        related = {each.reltype: each for each in part.rels.values() if not each.is_external}
        numbering = related.get(RELATIONSHIP_TYPE.NUMBERING)
        self._numbering = Numbering(numbering.target_part.element if numbering else None)
        styles = related.get(RELATIONSHIP_TYPE.STYLES)
        self._styles = {
            style.get(W + "styleId"): style
            for style in (styles.target_part.element.iter(W + "style") if styles else ())
        }
        self._paragraphs = 0
        self._after_blank = False

    def blocks(self, parent: Element) -> Iterator[Line | Table]:
        for child in _children(parent):
            if child.tag == _PARAGRAPH:
                yield from self._lines(child)
            elif child.tag == _TABLE:
                rows = (row for row in _children(child) if row.tag == W + "tr")
                yield [
                    [self._cell(cell) for cell in _children(row) if cell.tag == W + "tc"]
                    for row in rows
                ]

    def _cell(self, element: Element) -> Cell:
        lines: Cell = []
        for block in self.blocks(element):
            if isinstance(block, Line):
                lines.append(block)
            else:
                lines += [line for row in block for cell in row for line in cell]
        shading = element.find(f"{W}tcPr/{W}shd")
        if shading is not None and shading.get(W + "fill", "auto") not in _OFF:
            for line in lines:
                line.emphases += (("highlighted", line.text),)
        return lines

    def _lines(self, paragraph: Element) -> Iterator[Line]:
        self._paragraphs += 1
        texts, label, style = [_Text()], "", Style.PARAGRAPH
        for child in _children(paragraph):
            if child.tag == _RUN:
                self._add_run(child, texts)
            elif child.tag == W + "pPr":
                label, style = self._label_and_style(child)
            elif child.tag.startswith(_MATH):
                _add_equation(child, texts[-1])
        for text in texts:
            words = "".join(text.parts)
            if not (words.strip() or text.pictures or text.unreadable):
                self._after_blank = True
                continue
            emphases = text.emphasised() if text.emphases else ()
            yield Line(
                self._paragraphs, label + words, self._after_blank, style, emphases,
                tuple(text.pictures), text.unreadable,
            )  # fmt: skip
            label, self._after_blank = "", False

    def _label_and_style(self, properties: Element) -> tuple[str, Style]:
        numbering, style = properties.find(W + "numPr"), Style.PARAGRAPH
        for named in self._lineage(value_of(properties, "pStyle")):
            name = (value_of(named, "name") or "").lower()
            if name.startswith(("heading", "title", "subtitle")):
                style = Style.HEADING
            elif "code" in name or "preformatted" in name:
                style = Style.CODE
            if numbering is None:
                numbering = named.find(f"{W}pPr/{W}numPr")
        return "" if numbering is None else self._numbering.next_label(numbering), style

    def _lineage(self, name: str | None) -> Iterator[Element]:
        """Yield a style and those on which it is based."""
        for _ in range(_MOST_STYLES_DEEP):
            if (style := self._styles.get(name)) is None:
                return
            yield style
            name = value_of(style, "basedOn")

    def _add_run(self, run: Element, texts: list[_Text]) -> None:
        kinds: set[str] = set()
        shift = None
        for child in run:
            tag = child.tag
            if tag == _TEXT:
                text = child.text or ""
                if shift:
                    text = read_html(
                        f"<{shift}>{html.escape(text)}</{shift}>", keep_lines=True
                    ).text
                texts[-1].add(text, kinds)
            elif tag == _RUN_STYLE:
                kinds, shift = self._format(child)
            elif _CHARACTERS.get(tag) == "\n":
                texts.append(_Text())
            elif tag in _CHARACTERS:
                texts[-1].add(_CHARACTERS[tag], kinds)
            elif tag == W + "sym" and (symbol := _SYMBOLS.get(child.get(W + "char", "").upper())):
                texts[-1].add(symbol, kinds)
            elif tag == W + "sym":
                texts[-1].unreadable = "a character from a symbol font"
            elif isinstance(tag, str) and tag.endswith(_DRAWINGS):
                self._add_drawing(child, texts[-1])

    def _format(self, properties: Element) -> tuple[set[str], str | None]:
        """Return a run's emphases, and the HTML tag that raises or lowers it."""
        values = _values(properties)
        if name := values.get(W + "rStyle"):
            for style in self._lineage(name):
                values = _values(style.find(_RUN_STYLE)) | values
        kinds = {_EMPHASES[tag] for tag in values if tag in _EMPHASES and values[tag] not in _OFF}
        return kinds, _SHIFTS.get(values.get(W + "vertAlign", ""))

    def _add_drawing(self, drawing: Element, text: _Text) -> None:
        for image in drawing.iter("{*}blip", "{*}imagedata"):
            name = next(
                filter(None, (image.get(_RELATION + key) for key in ("embed", "link", "id"))), ""
            )
            if relation := self._relations.get(name):
                data = None if relation.is_external else relation.target_part.blob
                text.pictures.append(PictureSource(relation.target_ref, data))
                return
        text.unreadable = "a shape, a chart or a text box"


def _values(properties: Element) -> dict[str, str]:
    children = () if properties is None else properties
    return {each.tag: each.get(W + "fill") or each.get(W + "val", "") for each in children}


def _children(parent: Element) -> Iterator[Element]:
    """Yield an element's children, looking inside links, controls and tracked insertions."""
    for child in parent:
        if child.tag in _WRAPPERS:
            yield from _children(child)
        elif isinstance(child.tag, str):
            yield child


def _add_equation(equation: Element, text: _Text) -> None:
    """Take an equation that is only a row of characters. A fraction would lose its meaning."""
    if any(True for _ in equation.iter(_MATH + "e", _MATH + "num")):
        text.unreadable = "an equation"
    text.add("".join(each.text or "" for each in equation.iter(_MATH + "t")), set())
