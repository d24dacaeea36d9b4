"""What the six colours look like."""

from collections.abc import Mapping
from types import MappingProxyType

from triptych.sentinel.colours import Colour
from triptych.ui.draw import theme

TINTS: Mapping[Colour, theme.Colour] = MappingProxyType({
    "yellow": (0xFF, 0xD2, 0x3F),
    "red": (0xFF, 0x4D, 0x5E),
    "green": (0x46, 0xDB, 0x7F),
    "blue": (0x3F, 0x9B, 0xFF),
    "brown": (0xC9, 0x82, 0x4A),
    "violet": (0xB9, 0x69, 0xFF),
})  # fmt: skip
STEEL: theme.Colour = (0xA4, 0xB2, 0xD0)


def tint(colour: Colour | None) -> theme.Colour:
    return STEEL if colour is None else TINTS[colour]
