"""How blocks look. Each kind has a mark as well as a colour."""

from functools import lru_cache

from pygame import Surface

from triptych.stack.piece import SHAPES
from triptych.ui.draw.canvas import Canvas
from triptych.ui.draw.sprites import art_source, clear_surface, from_shapes, from_svg, halo, sprite
from triptych.ui.draw.theme import BLACK, WHITE, Colour, hex_of, mix

COLOURS: dict[str, Colour] = {
    "I": (0x2F, 0xD3, 0xF0),
    "J": (0x45, 0x74, 0xFF),
    "L": (0xFF, 0x94, 0x2E),
    "O": (0xFF, 0xD6, 0x3A),
    "S": (0x45, 0xDC, 0x7C),
    "T": (0xBB, 0x62, 0xFF),
    "Z": (0xFF, 0x4A, 0x68),
    "#": (0x6A, 0x72, 0x98),
}
SPENT: Colour = (0x46, 0x4D, 0x74)
MARKS = {  # SVG paths on a block 32 wide
    "I": "M11 16h10",
    "J": "M11.5 16a4.5 4.5 0 1 0 9 0a4.5 4.5 0 1 0-9 0",
    "L": "M16 11v10M11 16h10",
    "O": "M11.5 11.5h9v9h-9z",
    "S": "M11.5 20.5l9-9",
    "T": "M16 11l5.5 9.5h-11z",
    "Z": "M12 12l8 8M20 12l-8 8",
    "#": "",
}


@sprite
def block(kind: str, size: int, marked: bool, spent: bool) -> Surface:
    base = SPENT if spent else COLOURS[kind]
    shades = {
        "light": mix(base, WHITE, 0.65),
        "lit": mix(base, WHITE, 0.08),
        "base": base,
        "shade": mix(base, BLACK, 0.16),
        "dark": mix(base, BLACK, 0.5),
    }
    fills = {name: hex_of(shade) for name, shade in shades.items()}
    source = art_source("block").substitute(fills, mark=MARKS[kind] if marked else "")
    return from_svg(source, (size, size))


@lru_cache(maxsize=128)  # apart from the other sprites, which so many rows would push out
def row_of_blocks(letters: str, size: int, marked: bool, spent: bool) -> Surface:
    row = clear_surface((len(letters) * size, size))
    row.fblits(
        (block(kind, size, marked, spent), (x * size, 0))
        for x, kind in enumerate(letters)
        if kind in COLOURS
    )
    return row


@sprite
def ghost_block(kind: str, size: int) -> Surface:
    colour = hex_of(mix(COLOURS[kind], WHITE, 0.15))
    return from_shapes(
        f'<rect transform="scale({size / 32})" x="2" y="2" width="28" height="28" rx="3.5" '
        f'fill="{colour}" fill-opacity="0.16" stroke="{colour}" stroke-opacity="0.8" '
        'stroke-width="2"/>',
        (size, size),
    )


def aura(kind: str, size: int) -> Surface:
    return halo((2 * size, 2 * size), size // 2 or 1, COLOURS[kind])


@sprite
def white_block(size: int) -> Surface:
    shape = f'<rect width="{size}" height="{size}" rx="{size / 7}" fill="#fff"/>'
    return from_shapes(shape, (size, size))


def draw_piece(
    canvas: Canvas, kind: str, x: float, y: float, cell: float, marked: bool, spent: bool = False
) -> None:
    """A piece as it spawns, centred on (x, y)."""
    picture = whole_piece(kind, canvas.length(cell), marked, spent)
    canvas.blit(picture, picture.get_rect(center=canvas.point(x, y)).topleft)


@sprite
def whole_piece(kind: str, size: int, marked: bool, spent: bool) -> Surface:
    cells = SHAPES[kind][0].offsets
    columns, rows = {x for x, _ in cells}, {y for _, y in cells}
    picture = clear_surface((len(columns) * size, len(rows) * size))
    for x, y in cells:
        picture.blit(
            block(kind, size, marked, spent), ((x - min(columns)) * size, (max(rows) - y) * size)
        )
    return picture
