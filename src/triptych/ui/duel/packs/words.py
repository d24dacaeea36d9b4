"""Counts, sizes and other people's text, made fit to show."""

from bisect import bisect_left
from functools import lru_cache

from triptych.core.text import counted
from triptych.ui.draw import fonts
from triptych.ui.draw.fonts import Face
from triptych.ui.draw.lines import wrapped_lines

FORMATS = "Word, Excel, CSV, text, Markdown, JSON, Moodle, GIFT, Anki, Kahoot, Blooket, Quizizz"
_SLACK = 0.97  # type is a little wider at some scales than at this one


def size_text(size: int) -> str:
    for unit, worth in (("GB", 10**9), ("MB", 10**6), ("kB", 10**3)):
        if size >= worth:
            return f"{size / worth:,.{int(size < 10 * worth)}f} {unit}"
    return counted(size, "byte")


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:] + "." * (not text.endswith((".", "?", "!", "…")))


def printable(text: str) -> str:
    """Replace what does not print, such as the line breaks that a file's name may hold."""
    return "".join(c if c.isprintable() else " " if c.isspace() else "?" for c in text)


@lru_cache(maxsize=256)
def shortened(text: str, room: float, size: int, face: Face = Face.TEXT, tail: int = 0) -> str:
    """Cut with an ellipsis to fit one line. The last `tail` characters are kept."""

    def fits(line: str) -> bool:
        return fonts.width(line, fonts.face_for(line, face), size) <= room * _SLACK

    text = printable(text)
    if fits(text):
        return text
    end = "…" + text[len(text) - tail :]
    cuts = range(1, len(text) - tail)
    return (
        text[: bisect_left(cuts, True, key=lambda cut: not fits(text[:cut] + end))].rstrip() + end
    )


def lines_of(text: str, room: float, size: int, face: Face = Face.TEXT) -> tuple[str, ...]:
    return wrapped_lines(text, face, size, int(room * _SLACK))
