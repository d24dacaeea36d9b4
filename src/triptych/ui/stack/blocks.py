"""How blocks look. Each kind has a mark as well as a colour."""

from functools import lru_cache

from pygame import Surface

from triptych.stack.grid import WIDTH
from triptych.stack.piece import SHAPES
from triptych.ui.draw.canvas import Canvas
from triptych.ui.draw.pixels import pixel_art
from triptych.ui.draw.sprites import art_source, clear_surface, from_shapes, from_svg, halo, sprite
from triptych.ui.draw.theme import BLACK, WHITE, Colour, hex_of, mix
from triptych.ui.stack.skins import Skin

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
_RETRO_FRAMED = "IOT"
_RETRO_TILES = (  # plain and framed: white, colour and shade
    "WCCCCCC. CWWCCCS. CWCCCCS. CCCCCCS. CCCCCCS. CCCCCCS. CSSSSSS. ........",
    "WCCCCCC. CWWWWWC. CWWWWWC. CWWCWWC. CWWWWWC. CWWWWWC. CCCCCCC. ........",
)


@sprite
def block(kind: str, size: int, skin: Skin, spent: bool) -> Surface:
    """Make the picture of one block, `size` pixels wide. A `spent` one is grey."""
    base = SPENT if spent else skin.colour(kind)
    if skin.style == "retro":
        inks = {"W": mix(base, WHITE, 0.3) if spent else WHITE, "C": base}
        tile = _RETRO_TILES[kind in _RETRO_FRAMED]
        return pixel_art(tile, inks | {"S": mix(base, BLACK, 0.3)}, (size, size))
    shades = {
        "light": mix(base, WHITE, 0.65),
        "lit": mix(base, WHITE, 0.08),
        "base": base,
        "shade": mix(base, BLACK, 0.16),
        "dark": mix(base, BLACK, 0.5),
    }
    fills = {name: hex_of(shade) for name, shade in shades.items()}
    source = art_source("block").substitute(fills, mark=MARKS[kind] if skin.marked else "")
    return from_svg(source, (size, size))


@lru_cache(maxsize=128)  # apart from the other sprites, which so many rows would push out
def row_of_blocks(letters: str, size: int, skin: Skin, spent: bool) -> Surface:
    """Make the picture of a whole row, from its letters."""
    row = clear_surface((len(letters) * size, size))
    row.fblits(
        (block(kind, size, skin, spent), (x * size, 0))
        for x, kind in enumerate(letters)
        if kind in MARKS
    )
    return row


@sprite
def stored_row(size: int) -> Surface:
    """Make the picture of a line that Zone is keeping: one bar of light."""
    return from_shapes(
        '<defs><linearGradient id="light" gradientUnits="userSpaceOnUse" '
        f'x1="0" y1="0" x2="{WIDTH * size}" y2="0">'
        '<stop offset="0" stop-color="#9fd8f0"/><stop offset="0.5" stop-color="#fff"/>'
        '<stop offset="1" stop-color="#9fd8f0"/></linearGradient></defs>'
        f'<rect x="1" y="1" width="{WIDTH * size - 2}" height="{size - 2}" rx="{size / 7}" '
        'fill="url(#light)"/>',
        (WIDTH * size, size),
    )


@sprite
def ghost_block(kind: str, size: int, skin: Skin) -> Surface:
    colour = hex_of(mix(skin.colour(kind), WHITE, 0.15))
    return from_shapes(
        f'<rect transform="scale({size / 32})" x="2" y="2" width="28" height="28" rx="3.5" '
        f'fill="{colour}" fill-opacity="0.16" stroke="{colour}" stroke-opacity="0.8" '
        'stroke-width="2"/>',
        (size, size),
    )


def aura(kind: str, size: int, skin: Skin) -> Surface:
    """Make the glow that goes behind each block of the piece in play."""
    return halo((2 * size, 2 * size), size // 2 or 1, skin.colour(kind))


@sprite
def white_block(size: int) -> Surface:
    shape = f'<rect width="{size}" height="{size}" rx="{size / 7}" fill="#fff"/>'
    return from_shapes(shape, (size, size))


def draw_piece(
    canvas: Canvas, kind: str, x: float, y: float, cell: float, skin: Skin, spent: bool = False
) -> None:
    """Draw a piece as it spawns, centred on (x, y)."""
    canvas.centred(whole_piece(kind, canvas.length(cell), skin, spent), x, y)


@sprite
def whole_piece(kind: str, size: int, skin: Skin, spent: bool) -> Surface:
    """Make the picture of a piece as it spawns, with blocks of `size` pixels."""
    cells = SHAPES[kind][2 if skin.style in ("retro", "arcade") else 0].offsets
    columns, rows = {x for x, _ in cells}, {y for _, y in cells}
    picture = clear_surface((len(columns) * size, len(rows) * size))
    for x, y in cells:
        picture.blit(
            block(kind, size, skin, spent), ((x - min(columns)) * size, (max(rows) - y) * size)
        )
    return picture
