"""Measures the text that a workbook's cells share.

A workbook stores a text once, however many cells show it, but calamine copies it into each.
"""

import re
from collections import Counter
from collections.abc import Sequence
from xml.parsers import expat

from triptych.trivia.readers import limits

_SHARED_CELL = re.compile(rb"""t\s*+=\s*+["']s["']""")
_PLAIN_SHARED_CELL = re.compile(
    rb"""t=["']s["'](?: \w++="\w++")*+>\s*+<(?:\w++:)?v>([0-9]{1,9})</(?:\w++:)?v>\s*+</"""
)


def string_lengths(xml: bytes) -> list[int]:
    """Measure each text in a table of shared strings. Raises ValueError if it is damaged."""
    lengths: list[int] = []
    inside = False

    def begin(tag: str, _attributes: object) -> None:
        nonlocal inside
        if tag.rpartition(":")[2] == "si":
            if inside:
                raise ValueError("one string is inside another")
            if len(lengths) == limits.MOST_CELLS:
                raise limits.too_many_cells()
            lengths.append(0)
            inside = True

    def end(tag: str) -> None:
        nonlocal inside
        inside = inside and tag.rpartition(":")[2] != "si"

    def text(characters: str) -> None:
        if inside:
            lengths[-1] += len(characters)

    def refuse_entities(*_: object) -> None:
        raise ValueError("it defines entities")

    parser = expat.ParserCreate()
    parser.buffer_text = True
    parser.StartElementHandler, parser.EndElementHandler = begin, end
    parser.CharacterDataHandler, parser.EntityDeclHandler = text, refuse_entities
    try:
        parser.Parse(xml, True)
    except (expat.ExpatError, LookupError) as error:
        raise ValueError(error) from None
    return lengths


def shared_text_in(sheet: bytes, lengths: Sequence[int]) -> int:
    """Count at least the characters that a sheet's cells take from the shared strings."""
    uses = Counter(int(cell[1]) for cell in _PLAIN_SHARED_CELL.finditer(sheet))
    known = sum(lengths[index] * count for index, count in uses.items() if index < len(lengths))
    # A cell that is spelt in some other way may show any of them.
    others = sum(1 for _ in _SHARED_CELL.finditer(sheet)) - uses.total()
    return known + (others and others * max(lengths, default=0))
