"""The two typefaces, and text as sprites."""

import unicodedata
from collections.abc import Iterator
from enum import StrEnum
from functools import cache, lru_cache

import font_source_sans_pro
import fontpkg
import pygame
from pygame import Font, Surface

from triptych.ui.draw import scripts
from triptych.ui.draw.sprites import clear_surface, text_sprite
from triptych.ui.draw.theme import WHITE, Colour

_NEVER_FIRST = "\u3001\u3002\u300d\uff09\uff0c\uff1f"  # CJK punctuation that starts no line
_SMALLEST = 5  # pixels
_TRACKING = 0.11  # of the type size, between the letters of a label


class Face(StrEnum):
    """A style of type, which decides the font file that is used."""

    TEXT = "text"
    STRONG = "strong"
    DISPLAY = "display"
    LABEL = "label"  # the display face in spaced capitals
    SYSTEM = "system"  # the text face, with the system's fonts for what it lacks


def face_for(text: str, face: Face) -> Face:
    """Return `face` if it has all of `text`, or else the nearest face that does."""
    return face if scripts.is_plain(text) else _face_with(text, face)


def undrawable(text: str) -> str:
    """Return the characters that neither our typefaces nor the system's have, each once."""
    pygame.font.init()
    visible = (char for char in dict.fromkeys(text) if unicodedata.category(char)[0] in "LNPS")
    return "".join(char for char in visible if not scripts.file_with(char, _own(Face.SYSTEM)))


@lru_cache(maxsize=512)
def _face_with(text: str, face: Face) -> Face:
    shown, own = text.upper() if face is Face.LABEL else text, _own(face)
    if not text.isprintable():
        return Face.SYSTEM
    # The display face draws a missing glyph as a blank, so its space would seem to be missing.
    if all(scripts.file_with(char, own) == own[0] for char in shown if char != " "):
        return face
    return Face.SYSTEM if face in (Face.TEXT, Face.STRONG) else _face_with(text, Face.STRONG)


@cache
def _own(face: Face) -> tuple[str, str]:
    """Return the face's font file, and then the other typeface's."""
    name = "SourceSansProSemibold" if face is Face.STRONG else "SourceSansPro"
    text, display = str(font_source_sans_pro.font_files_ttf[name]), str(fontpkg.path("Play", 700))
    return (display, text) if face in (Face.DISPLAY, Face.LABEL) else (text, display)


@lru_cache(maxsize=48)
def _font(face: Face, size: int) -> Font:
    return Font(_own(face)[0], max(size, _SMALLEST))


@lru_cache(maxsize=24)
def _span_font(file: str, script: str, backwards: bool, size: int) -> Font:
    font = Font(file, max(size, _SMALLEST))
    font.set_script(script)
    font.set_direction(pygame.DIRECTION_RTL if backwards else pygame.DIRECTION_LTR)
    return font


def _pieces(text: str, size: int) -> list[tuple[str, Font]]:
    spans = scripts.spans(text, _own(Face.SYSTEM))
    return [(s.text, _span_font(s.file, s.script, s.backwards, size)) for s in spans]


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
    if face is Face.SYSTEM:
        return sum(font.size(piece)[0] for piece, font in _pieces(text, size))
    if face is not Face.LABEL:
        return _font(face, size).size(text)[0]
    return round(sum(_advance(char, size) for char in text.upper()) - _TRACKING * size)


@lru_cache(maxsize=512)
def fitted(text: str, face: Face, size: int, room: int | None) -> tuple[Face, int, int]:
    """Return the face and size at which `text` fits `room`, and the y of its capitals' middle."""
    face = face_for(text, face)
    while room is not None and size > _SMALLEST and (wide := width(text, face, size)) > room:
        size = min(size - 1, size * room // wide + 1)
    return face, size, _middle(face, size)


@text_sprite
def rendered(text: str, face: Face, size: int, colour: Colour) -> Surface:
    font = _font(face, size)
    if face is Face.SYSTEM:
        return _joined(text, size, colour)
    if face is not Face.LABEL:
        return font.render(text, True, colour)
    surface, x = clear_surface((width(text, face, size) + 1, font.get_height() + 1), colour), 0.0
    for char in text.upper():
        surface.blit(_capital(char, size, colour), (round(x), 0))
        x += _advance(char, size)
    return surface


def _joined(text: str, size: int, colour: Colour) -> Surface:
    """Render text that needs several fonts, on the text face's baseline."""
    own, x = _font(Face.SYSTEM, size), 0
    surface = clear_surface((width(text, Face.SYSTEM, size) + 1, own.get_height() + size), colour)
    for piece, font in _pieces(text, size):
        if wide := font.size(piece)[0]:
            top = own.get_ascent() - font.get_ascent()
            surface.blit(font.render(piece, True, colour), (x, top))
            x += wide
    return surface


@lru_cache(maxsize=128)
def wrapped(text: str, face: Face, size: int, room: int) -> tuple[str, ...]:
    lines: list[str] = []
    for word in text.split():
        if lines and width(f"{lines[-1]} {word}", face, size) <= room:
            lines[-1] += f" {word}"
            continue
        if width(word, face, size) <= room:
            lines.append(word)
        else:
            lines += _broken(word, face, size, room)
    return tuple(lines)


def _broken(word: str, face: Face, size: int, room: int) -> Iterator[str]:
    """Break up a word that is wider than the room, such as a sentence of Japanese."""
    line, used = "", 0
    for char in word:
        wide = width(char, face, size) + 1  # which allows for rounding
        if line and used + wide > room:
            carried = line[-1] if char in _NEVER_FIRST and line[1:] else ""
            yield line.removesuffix(carried)
            line, used = carried, width(carried, face, size)
        line, used = line + char, used + wide
    yield line
