"""What the six colours look like."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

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


class Shades(NamedTuple):
    """A tint from shadow to glint. The hue turns on the way, as adding black would look muddy."""

    deep: theme.Colour
    dark: theme.Colour
    colour: theme.Colour
    light: theme.Colour
    pale: theme.Colour

    def at(self, brightness: float) -> theme.Colour:
        """Return a shade, from `deep` at 0 through the tint at a half to `pale` at 1."""
        place = theme.clamp(brightness) * (len(self) - 1)
        below = min(int(place), len(self) - 2)
        return theme.mix(self[below], self[below + 1], place - below)


def tint(colour: Colour | None) -> theme.Colour:
    return STEEL if colour is None else TINTS[colour]


_SHADES: Mapping[Colour | None, Shades] = MappingProxyType({
    "yellow": Shades((150, 88, 0), (240, 164, 8), tint("yellow"), (255, 240, 125), (255, 254, 226)),
    "red": Shades((96, 4, 38), (200, 16, 54), tint("red"), (255, 136, 138), (255, 224, 220)),
    "green": Shades((2, 72, 58), (10, 154, 84), tint("green"), (150, 250, 160), (232, 255, 224)),
    "blue": Shades((12, 32, 124), (22, 88, 222), tint("blue"), (122, 210, 255), (226, 250, 255)),
    "brown": Shades((54, 24, 14), (128, 64, 28), tint("brown"), (234, 178, 122), (255, 236, 208)),
    "violet": Shades((54, 8, 99), (126, 44, 216), tint("violet"), (224, 160, 255), (251, 230, 255)),
    None: Shades((36, 44, 74), (92, 104, 140), STEEL, (206, 216, 236), (246, 249, 255)),
})  # fmt: skip


def shades(colour: Colour | None) -> Shades:
    return _SHADES[colour]
