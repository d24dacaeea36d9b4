"""A small picture that explains each mode, drawn about the origin."""

from collections.abc import Callable, Mapping, Sequence

from pygame import FRect, Surface

from triptych.duel.marks import MARKS
from triptych.ui.draw.canvas import Canvas
from triptych.ui.draw.fonts import Face
from triptych.ui.draw.sprites import Size, from_svg, sprite
from triptych.ui.draw.theme import (
    BODY,
    DUEL,
    GOOD,
    GROUND,
    HAIRLINE,
    QUIET,
    RAISED,
    TEXT,
    Colour,
    hex_of,
    mix,
)
from triptych.ui.duel.marks import INKS, draw_mark

_AREA = FRect(-104, -52, 208, 104)
_CELL, _LIT = mix(GROUND, RAISED, 0.1), mix(GROUND, DUEL, 0.3)


@sprite
def _stroke(path: str, size: Size, colour: Colour, width: float) -> Surface:
    return from_svg(
        f'<svg width="{_AREA.w}" height="{_AREA.h}"><path d="{path}" fill="none" '
        f'transform="translate({-_AREA.x} {-_AREA.y})" stroke="{hex_of(colour)}" '
        f'stroke-width="{width}" stroke-linecap="round" stroke-linejoin="round"/></svg>',
        size,
    )


def _path(canvas: Canvas, path: str, colour: Colour = TEXT, width: float = 2.5) -> None:
    canvas.centred(_stroke(path, canvas.rect(_AREA).size, colour, width), 0, 0)


def _square(canvas: Canvas, area: FRect, *, lit: bool = False) -> None:
    canvas.pill(area, _LIT if lit else _CELL, area.w / 6)
    canvas.outline(area, mix(_LIT, DUEL, 0.6) if lit else HAIRLINE, area.w / 6)


def _board(canvas: Canvas, rows: Sequence[str], left: float, top: float, pitch: float) -> None:
    """Draw a small board from text, in which a small letter, `?` or `+` is a lit square."""
    gap = 3 if pitch > 20 else 2
    for row, text in enumerate(rows):
        for column, char in enumerate(text):
            cell = FRect(left + column * pitch, top + row * pitch, pitch - gap, pitch - gap)
            _square(canvas, cell, lit=char in "?+xo")
            if char == "?":
                canvas.text("?", *cell.center, pitch * 0.7, TEXT, Face.DISPLAY, "centre")
            for mark in MARKS:
                if mark == char.upper():
                    draw_mark(canvas, mark, cell.center, cell.w * 1.05)


def _classic(canvas: Canvas) -> None:
    _board(canvas, ("XO.", ".XO", "O.?"), -92, -44, 30)
    card = FRect(16, -36, 76, 72)
    canvas.pill(card, GROUND, 8, 0.8)
    canvas.outline(card, HAIRLINE, 8)
    canvas.pill(FRect(24, -27, 60, 4), TEXT, 2)
    canvas.pill(FRect(24, -19, 36, 4), TEXT, 2)
    for row in range(3):
        canvas.pill(FRect(24, -7 + 13 * row, 60, 10), GOOD if row == 1 else HAIRLINE, 3)
    _path(canvas, "M73 11l2.5 2.5l4.5 -5", GROUND, 1.8)
    _path(canvas, "M11 29H0M4 25l-4 4l4 4", GOOD)


def _shifting(canvas: Canvas) -> None:
    _board(canvas, ("X.o", ".X+", "O.x"), -96, -36, 25)
    _board(canvas, ("oX.", "+.X", "xO."), 24, -36, 25)
    _path(canvas, "".join(f"M-11 {y}H11m-6 -5l6 5l-6 5" for y in (-25, 0, 25)))


def _scaleup(canvas: Canvas) -> None:
    _board(canvas, ("XO.", ".X.", "O.."), -100, -7, 14)
    _board(canvas, ("XO.+", ".X.+", "O..+", "++++"), -46, -21, 14)
    _board(canvas, ("XO..+", ".X..+", "O...+", "....+", "+++++"), 24, -42, 15.5)
    _path(canvas, "M-88 -18Q-60 -42 10 -42m-6 -5l6 5l-6 5")


def _blitz(canvas: Canvas) -> None:
    _board(canvas, ("O.X", ".X.", "?.O"), -92, -44, 30)
    _path(canvas, "M54 -29A33 33 0 1 1 53.9 -29", HAIRLINE, 6)
    _path(canvas, "M54 -29A33 33 0 1 1 22 -4", INKS["O"], 6)
    _path(canvas, "M47 -42h14M54 -42v6", QUIET, 4)
    canvas.text("4:07", 54, 4, BODY, TEXT, Face.DISPLAY, "centre")


def _ultimate(canvas: Canvas) -> None:
    _board(canvas, ("O.x", ".O.", "..."), -96, -30, 21)
    won = {(0, 0): MARKS[1], (1, 1): MARKS[0], (2, 0): MARKS[0]}
    for row in range(3):
        for column in range(3):
            box = FRect(column * 33, row * 33 - 47, 28, 28)
            if mark := won.get((row, column)):
                _square(canvas, box)
                draw_mark(canvas, mark, box.center, 30)
            else:
                target = (row, column) == (0, 2)
                _board(canvas, ["+++" if target else "..."] * 3, box.x, box.y, 10)
                canvas.outline(box.inflate(7, 7), TEXT, 5, 1.5, float(target))
    _path(canvas, "M-28 0H-9m-6 -5l6 5l-6 5")


PICTURES: Mapping[str, Callable[[Canvas], None]] = {
    "classic": _classic,
    "shifting": _shifting,
    "scaleup": _scaleup,
    "blitz": _blitz,
    "ultimate": _ultimate,
}
