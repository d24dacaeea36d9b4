"""A picture of a battle, and an avatar for each player."""

from hashlib import sha256

from pygame import FRect, Surface

from triptych.stack.grid import KINDS
from triptych.ui.draw.canvas import Canvas
from triptych.ui.draw.sprites import from_svg, sprite
from triptych.ui.draw.theme import GOLD, GROUND, SENTINEL, STACK, hex_of, mix
from triptych.ui.stack.blocks import row_of_blocks
from triptych.ui.stack.skins import Skin

_SKIN = Skin(marked=False)
_CELL = 11
_WELLS = (
    (-92, STACK, "......I ......I ......I ......I ....... OO.SS.. OOSSLL. JJJTLZ. JITTTZ."),
    (15, SENTINEL, "....... ..TTT.. ...T... ....... LL..ZZ. #.##### #.##### ####.## ####.##"),
)


def draw_battle(canvas: Canvas) -> None:
    """Draw two small wells, about the origin."""
    size = canvas.length(_CELL)
    cell = size / canvas.scale
    for left, ink, drawing in _WELLS:
        rows = drawing.split()
        well = FRect(left, -cell * len(rows) / 2, cell * len(rows[0]), cell * len(rows))
        canvas.pill(well.inflate(6, 6), GROUND, 4)
        canvas.outline(well.inflate(6, 6), ink, 4, 1.5)
        corner = canvas.point(*well.topleft)
        for index, row in enumerate(rows):
            blocks = row_of_blocks(row, size, _SKIN, False)
            canvas.blit(blocks, (corner[0], corner[1] + index * size))
    canvas.icon("attack", 0, 0, 20, GOLD)


def draw_avatar(canvas: Canvas, name: str, x: float, y: float, size: float) -> None:
    canvas.centred(_avatar(name, canvas.length(size)), x, y)


@sprite
def _avatar(name: str, pixels: int) -> Surface:
    """Make a name's badge: five blocks by five, mirrored, as the name's hash has them."""
    digest = sha256(name.encode(errors="replace")).digest()
    ink = _SKIN.colour(KINDS[digest[0] % len(KINDS)])
    blocks = "".join(
        f'<rect x="{1 + x}" y="{1 + y}" width="0.88" height="0.88" rx="0.2"/>'
        for y in range(5)
        for x in range(5)
        if (x, y) == (2, 2) or digest[1 + 3 * y + min(x, 4 - x)] % 5 < 3
    )
    ground = f'<rect width="6.88" height="6.88" rx="1.4" fill="{hex_of(mix(GROUND, ink, 0.2))}"/>'
    shapes = f'{ground}<g fill="{hex_of(ink)}">{blocks}</g>'
    return from_svg(f'<svg viewBox="0 0 6.88 6.88">{shapes}</svg>', (pixels, pixels))
