"""The numbers and letters that Word puts before a paragraph, which are not in its text."""

import re
from typing import Any, NamedTuple

from triptych.trivia.readers.worksheets.words import ALPHABETS, ROMAN

Element = Any  # lxml has no type annotations
W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"

_LATIN, _CYRILLIC = "abcdefghijklmnopqrstuvwxyz", ALPHABETS[1]
_SERIES = {
    "lowerLetter": _LATIN,
    "upperLetter": _LATIN.upper(),
    "lowerRoman": ROMAN,
    "upperRoman": tuple(map(str.upper, ROMAN)),
    "russianLower": _CYRILLIC,
    "russianUpper": _CYRILLIC.upper(),
    "arabicAbjad": "أبجدهو",
    "hebrew1": "אבגדהו",
    "aiueoFullWidth": "アイウエオカ",
    "ganada": "가나다라마바",
    "decimalEnclosedCircle": "①②③④⑤⑥⑦⑧",
}
_PLACEHOLDER = re.compile(r"%[1-9]")


class _Level(NamedTuple):
    series: str
    pattern: str  # such as "%1."
    start: int


def value_of(element: Element, name: str) -> str | None:
    """Return the value of an element's child, "" if it has none, or None if it is missing."""
    child = None if element is None else element.find(W + name)
    return None if child is None else str(child.get(W + "val", ""))


class Numbering:
    """Counts a document's lists, as its paragraphs are met in order."""

    def __init__(self, definitions: Element) -> None:
        self._levels: dict[tuple[str, int], _Level] = {}  # by list and depth
        self._families: dict[str, str] = {}  # lists of one family share their count
        self._restarts: dict[tuple[str, int], int] = {}
        self._counts: dict[str, dict[int, int]] = {}
        if definitions is None:
            return
        families = {
            family.get(W + "abstractNumId"): _levels_in(family)
            for family in definitions.iter(W + "abstractNum")
        }
        for numbering in definitions.iter(W + "num"):
            name, family = numbering.get(W + "numId"), value_of(numbering, "abstractNumId") or ""
            self._families[name] = family
            for depth, level in (families.get(family, {}) | _levels_in(numbering)).items():
                self._levels[name, depth] = level
            for override in numbering.iter(W + "lvlOverride"):
                if start := value_of(override, "startOverride"):
                    self._restarts[name, _number(override.get(W + "ilvl"))] = _number(start)

    def next_label(self, properties: Element) -> str:
        """Count the paragraph that has this <numPr>, and return its label with a space."""
        name, depth = value_of(properties, "numId") or "", _number(value_of(properties, "ilvl"))
        if (level := self._levels.get((name, depth))) is None or level.series == "none":
            return ""
        counts = self._counts.setdefault(self._families[name], {})
        count = self._restarts.pop((name, depth), counts.get(depth, level.start - 1) + 1)
        for deeper in [each for each in counts if each > depth]:
            del counts[deeper]
        counts[depth] = count
        if level.series == "bullet":
            return "• "
        series = _SERIES.get(level.series, ())
        label = series[count - 1] if 0 < count <= len(series) else str(count)
        around = _PLACEHOLDER.split(level.pattern)
        before, after = around[0], around[-1] if len(around) > 1 else ""
        return f"{before}{label}{after or '.'} "


def _levels_in(parent: Element) -> dict[int, _Level]:
    return {
        _number(level.get(W + "ilvl")): _Level(
            value_of(level, "numFmt") or "decimal",
            (value_of(level, "lvlText") or "%1.")[:40],
            _number(value_of(level, "start") or "1"),
        )
        for level in parent.iter(W + "lvl")
    }


def _number(text: str | None) -> int:
    return int(text[:6]) if text and text.isdecimal() else 0
