"""The stones, the bonuses and the currencies."""

from pygame import Surface

from triptych.sentinel.colours import COLOURS, Colour
from triptych.ui.draw import theme
from triptych.ui.draw.sprites import from_shapes, sprite
from triptych.ui.sentinel.art.palette import tint

_COLOURS = dict(zip("YRGBNV", COLOURS, strict=True))


@sprite
def orb(colour: theme.Colour, size: int) -> Surface:
    return from_shapes(
        f'<circle cx="{size / 2}" cy="{size / 2}" r="{size * 0.4}" fill="{theme.hex_of(colour)}"/>',
        (size, size),
    )


@sprite
def stone(letter: str, size: int) -> Surface:
    return orb(tint(_COLOURS.get(letter)), size)


@sprite
def flash(letter: str, size: int) -> Surface:
    return orb(theme.WHITE, size)


@sprite
def symbol(colour: Colour, size: int) -> Surface:
    return orb(tint(colour), size)


@sprite
def crystal(colour: Colour, size: int) -> Surface:
    return orb(tint(colour), size)


@sprite
def credit(size: int) -> Surface:
    return orb(theme.GOLD, size)
