"""The two typefaces, and text as sprites."""

import warnings
from enum import StrEnum
from functools import cache, lru_cache

import font_source_sans_pro
import fontpkg
import pygame
from pygame import Font, Surface

from triptych.ui.draw.sprites import clear_surface
from triptych.ui.draw.theme import WHITE, Colour

_WIDE_COVERAGE = "notosanscjksc,pingfangsc,microsoftyahei,arialunicodems,notosans,dejavusans"
_SMALLEST = 5  # pixels
_TRACKING = 0.11  # of the type size, between the letters of a label


class Face(StrEnum):
    TEXT = "text"
    STRONG = "strong"
    DISPLAY = "display"
    LABEL = "label"  # the display face in spaced capitals
    SYSTEM = "system"  # for scripts that ours lack


def face_for(text: str, face: Face) -> Face:
    if text.isascii() or all(char < "\u0530" or "\u2000" <= char < "\u2700" for char in text):
        return face
    return Face.SYSTEM


@cache
def _file(face: Face) -> str:
    if face in (Face.DISPLAY, Face.LABEL):
        return str(fontpkg.path("Play", 700))
    if face is Face.SYSTEM:
        with warnings.catch_warnings(action="ignore"):  # pygame warns where it can list no fonts
            if found := pygame.font.match_font(_WIDE_COVERAGE):
                return found
    name = "SourceSansProSemibold" if face is Face.STRONG else "SourceSansPro"
    return str(font_source_sans_pro.font_files_ttf[name])


@lru_cache(maxsize=48)
def _font(face: Face, size: int) -> Font:
    return Font(_file(face), max(size, _SMALLEST))


@lru_cache(maxsize=256)
def _middle(face: Face, size: int) -> int:
    return _font(face, size).render("H", True, WHITE).get_bounding_rect(128).centery


@lru_cache(maxsize=1024)
def _capital(char: str, size: int, colour: Colour) -> Surface:
    return _font(Face.LABEL, size).render(char, True, colour)


@lru_cache(maxsize=1024)
def _advance(char: str, size: int) -> float:
    return _font(Face.LABEL, size).size(char)[0] + _TRACKING * size


@lru_cache(maxsize=1024)
def width(text: str, face: Face, size: int) -> int:
    if face is not Face.LABEL:
        return _font(face, size).size(text)[0]
    return round(sum(_advance(char, size) for char in text.upper()) - _TRACKING * size)


@lru_cache(maxsize=512)
def fitted(text: str, face: Face, size: int, room: int | None) -> tuple[Face, int, int]:
    """The face and size at which `text` fits `room`, and how far down its capitals' middle is."""
    face = face_for(text, face)
    while room is not None and size > _SMALLEST and (wide := width(text, face, size)) > room:
        size = min(size - 1, size * room // wide + 1)
    return face, size, _middle(face, size)


@lru_cache(maxsize=384)  # apart from the other sprites, since a clock makes a new one each tick
def rendered(text: str, face: Face, size: int, colour: Colour) -> Surface:
    font = _font(face, size)
    if face is not Face.LABEL:
        return font.render(text, True, colour)
    surface, x = clear_surface((width(text, face, size) + 1, font.get_height() + 1), colour), 0.0
    for char in text.upper():
        surface.blit(_capital(char, size, colour), (round(x), 0))
        x += _advance(char, size)
    return surface


@lru_cache(maxsize=128)
def wrapped(text: str, face: Face, size: int, room: int) -> tuple[str, ...]:
    font = _font(face, size)
    lines: list[str] = []
    for word in text.split():
        if lines and font.size(f"{lines[-1]} {word}")[0] <= room:
            lines[-1] += f" {word}"
            continue
        lines.append("")
        for char in word:  # a word wider than the room, such as a file name, is broken
            if lines[-1] and font.size(lines[-1] + char)[0] > room:
                lines.append("")
            lines[-1] += char
    return tuple(lines)
