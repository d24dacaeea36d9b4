"""Text beyond our typefaces: which font has each character, and which way it runs."""

import unicodedata
import warnings
from collections.abc import Iterator
from contextlib import suppress
from functools import cache, lru_cache
from itertools import groupby
from typing import NamedTuple

import pygame
from pygame import Font

# Windows', macOS's and Linux's, best first. Any other font of the Noto family is tried after them.
_SYSTEM_FONTS = (
    "notosans", "segoeui", "dejavusans", "notosanscjksc", "notosanscjkjp", "pingfangsc",
    "hiraginosansgb", "applesdgothicneo", "microsoftyahei", "yugothic", "malgungothic",
    "nirmalaui", "leelawadeeui", "ebrima", "segoeuisymbol", "arialunicodems", "droidsansfallback",
    "wenquanyimicrohei", "freesans", "freeserif",
)  # fmt: skip
_NEVER_A_GLYPH = "\uffff"
_PROBE_SIZE = 16
# Those whose letters join or reorder, by the first word of a character's name.
_SHAPED = {
    "ARABIC": "Arab", "HEBREW": "Hebr", "DEVANAGARI": "Deva", "BENGALI": "Beng", "TAMIL": "Taml",
    "TELUGU": "Telu", "KANNADA": "Knda", "MALAYALAM": "Mlym", "GUJARATI": "Gujr", "THAI": "Thai",
    "GURMUKHI": "Guru", "SINHALA": "Sinh", "KHMER": "Khmr", "MYANMAR": "Mymr",
}  # fmt: skip
_UNSHAPED = "Zyyy"


class Span(NamedTuple):
    """A stretch of a line that has one font, one script and one direction."""

    text: str
    file: str  # of its font
    script: str
    backwards: bool  # right to left


def is_plain(text: str) -> bool:
    """Whether both typefaces are sure to have all of it."""
    return text.isascii() and text.isprintable()


@lru_cache(maxsize=256)
def spans(text: str, own: tuple[str, ...]) -> tuple[Span, ...]:
    """Split a line into spans, from left to right. `own` fonts are tried before the system's."""
    chars = [char for char in text if unicodedata.category(char) not in ("Cc", "Cs")]
    directions = _directions(chars)
    settings: list[tuple[str, str, bool]] = []
    for char, backwards in zip(chars, directions, strict=True):
        joins = unicodedata.category(char) in ("Mn", "Mc", "Cf")  # it belongs to the one before
        if joins and settings:
            settings.append(settings[-1])
        else:
            script = _SHAPED.get(unicodedata.name(char, " ").split(" ")[0], _UNSHAPED)
            settings.append((file_with(char, own) or own[0], script, backwards))
    found = [
        Span("".join(char for char, _ in pairs), *setting)
        for setting, pairs in groupby(zip(chars, settings, strict=True), lambda pair: pair[1])
    ]
    runs = [
        list(run)[:: -1 if backwards else 1]
        for backwards, run in groupby(found, lambda span: span.backwards)
    ]
    return tuple(span for run in runs[:: -1 if _reads_backwards(chars) else 1] for span in run)


@lru_cache(maxsize=8192)
def file_with(char: str, own: tuple[str, ...]) -> str | None:
    """Return the first font file that has a character, trying `own` first, or None."""
    if own_file := next((file for file in own if _has(file, char)), None):
        return own_file
    return next((file for file in _system_files() if _has(file, char)), None)


def _reads_backwards(chars: list[str]) -> bool:
    kinds = (unicodedata.bidirectional(char) for char in chars)
    return next((kind for kind in kinds if kind in ("L", "R", "AL")), "L") != "L"


def _directions(chars: list[str]) -> Iterator[bool]:
    """Yield whether each character runs right to left.

    Letters and digits have their own direction. The rest take their neighbours', or the line's.
    """
    known = {"R": True, "AL": True, "L": False, "EN": False, "AN": False}
    line = _reads_backwards(chars)
    runs = [
        (way, len(list(run)))
        for way, run in groupby(known.get(unicodedata.bidirectional(char)) for char in chars)
    ]
    ways = [line, *(way for way, _ in runs), line]
    for (way, length), before, after in zip(runs, ways, ways[2:], strict=False):
        between = bool(before) if before == after else line
        yield from [between if way is None else way] * length


@cache
def _system_files() -> tuple[str, ...]:
    with warnings.catch_warnings(action="ignore"):  # pygame warns where it can list no fonts
        installed = pygame.font.get_fonts()
        names = [name for name in _SYSTEM_FONTS if name in installed]
        names += sorted(name for name in installed if name.startswith("notosans"))
        return tuple(dict.fromkeys(filter(None, map(pygame.font.match_font, names))))


def _has(file: str, char: str) -> bool:
    """Whether a font has a character.

    pygame cannot say, so the glyph is compared with the box that stands for a missing one.
    """
    return _picture(file, char) not in (None, _missing(file))


@cache
def _missing(file: str) -> bytes | None:
    return _picture(file, _NEVER_A_GLYPH)


def _picture(file: str, char: str) -> bytes | None:
    with suppress(pygame.error, OSError):  # a glyph of no width, or a damaged font
        return pygame.image.tobytes(_probe(file).render(char, True, "white"), "RGBA")
    return None


@lru_cache(maxsize=24)
def _probe(file: str) -> Font:
    return Font(file, _PROBE_SIZE)
