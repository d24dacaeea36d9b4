"""Pixel art: pictures written as text, and a five-by-seven typeface."""

from collections.abc import Mapping
from functools import lru_cache

import pygame
from pygame import Surface

from triptych.ui.draw.canvas import Align, Canvas
from triptych.ui.draw.sprites import Size, clear_surface
from triptych.ui.draw.theme import WHITE, Colour

_WIDE, _TALL = 5, 7
# Each character, then its seven rows from the top as base-32 digits of five pixels.
_GLYPHS = {
    entry[0]: tuple(int(digit, 32) for digit in entry[1:])
    for entry in """
        0EHJLPHE 14C4444E 2EH168GV 3U11E11U 426AIV22 5VGU11HE 668GUHHE 7V124888 8EHHEHHE 9EHHF12C
        AEHHVHHH BUHHUHHU CEHGGGHE DSIHHHIS EVGGUGGV FVGGUGGG GEHGNHHF HHHHVHHH IE44444E J72222IC
        KHIKOKIH LGGGGGGV MHRLLHHH NHPLJHHH OEHHHHHE PUHHUGGG QEHHHLID RUHHUKIH SFGGE11U TV444444
        UHHHHHHE VHHHHHA4 WHHHLLRH XHHA4AHH YHHA4444 ZV1248GV
        -000E000 −000E000 +044V440 .00000CC ,0000C48 :0CC0CC0 /11248GG %PP248JJ ·000CC00
    """.split()  # noqa: SIM905
}


def pixel_art(rows: str, inks: Mapping[str, Colour], size: Size) -> Surface:
    """Make a picture from rows of marks, with spaces between. A mark with no ink is clear."""
    lines = rows.split()
    small = clear_surface((len(lines[0]), len(lines)))
    for y, line in enumerate(lines):
        for x, mark in enumerate(line):
            if mark in inks:
                small.set_at((x, y), inks[mark])
    return pygame.transform.scale(small, size)


def draw_pixel_text(
    canvas: Canvas,
    text: str,
    x: float,
    y: float,
    dot: float = 3,
    colour: Colour = WHITE,
    align: Align = "left",
    room: float = 1280,
) -> None:
    """Draw text in pixel capitals, centred on `y`.

    A dot is a whole number of pixels, and shrinks until the text fits `room`.
    """
    columns = max(len(text) * (_WIDE + 1) - 1, 1)
    pixels = max(min(int(dot * canvas.scale + 0.5), int(room * canvas.scale / columns)), 1)
    left, middle = canvas.point(x, y)
    left -= {"left": 0, "centre": columns * pixels // 2, "right": columns * pixels}[align]
    for index, char in enumerate(text.upper()):
        if char in _GLYPHS:
            corner = left + index * (_WIDE + 1) * pixels, middle - _TALL * pixels // 2
            canvas.blit(_glyph(char, pixels, colour), corner)


@lru_cache(maxsize=512)
def _glyph(char: str, pixels: int, colour: Colour) -> Surface:
    rows = " ".join(f"{row:0{_WIDE}b}" for row in _GLYPHS[char])
    return pixel_art(rows, {"1": colour}, (_WIDE * pixels, _TALL * pixels))
