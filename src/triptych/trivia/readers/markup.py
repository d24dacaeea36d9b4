"""HTML as the plain text that a browser would show."""

import html
import re

from triptych.trivia.readers.usable import Unusable

# Alone, html.unescape also takes names with no semicolon, and so finds "&not" in "this&nothing".
_ENTITY = re.compile(r"&#?\w{1,32};")
# html.parser takes quadratic time on unclosed tags, and raises on some declarations.
_HIDDEN = re.compile(r"<!--.*?(?:-->|\Z)|<(style|script)\b.*?(?:</\1>|\Z)", re.I | re.S)
_TAG = re.compile(r"</?([a-zA-Z]\w*+)[^<>]*+>")
_SHIFTED = re.compile(r"<(sup|sub)>([^<>]*+)</\1>", re.I)
_BREAKS = re.compile(r"blockquote|br|d[dt]|div|h[1-6r]|li|[ou]l|p|pre|table|t[dhr]")
_MEDIA = frozenset(("audio", "iframe", "img", "video"))
_SHIFTABLE = "0123456789+-"
_SHIFTS = {"sup": ("^", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻"), "sub": ("_", "₀₁₂₃₄₅₆₇₈₉₊₋")}


def without_entities(text: str) -> str:
    return _ENTITY.sub(lambda entity: html.unescape(entity[0]), text) if "&" in text else text


def html_as_text(source: str) -> str:
    if "<" in source:
        source = _TAG.sub(_in_place_of_tag, _SHIFTED.sub(_shifted, _HIDDEN.sub("", source)))
    return without_entities(source)


def _in_place_of_tag(tag: re.Match[str]) -> str:
    name = tag[1].lower()
    if name in _MEDIA:
        raise Unusable("it needs a picture, a sound or a video")
    return " " if _BREAKS.fullmatch(name) else ""


def _shifted(element: re.Match[str]) -> str:
    """Just dropping these tags would turn ten squared into 102."""
    (sign, small), text = _SHIFTS[element[1].lower()], element[2]
    if not text.strip(_SHIFTABLE):
        return text.translate(str.maketrans(_SHIFTABLE, small))
    return text if text in ("st", "nd", "rd", "th") else sign + text


def without_bold_label(line: str) -> str:
    """A chatbot writes `**Answer:** B`. Stars further along, as in `2**3`, are text."""
    return line.replace("**", "", 2).strip() if line[:2] == "**" and "**" in line[3:] else line
