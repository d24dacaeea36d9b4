"""Which look the blocks have: it follows the rotation system, the level and Zone."""

from typing import Literal, NamedTuple

from triptych.stack import ARS, NES
from triptych.stack.engine import Engine
from triptych.stack.parts.zone import Zone
from triptych.store import preferences
from triptych.store.settings import Settings
from triptych.ui.draw.theme import Colour, mix

_COLOURS: dict[str, Colour] = {
    "I": (0x2F, 0xD3, 0xF0),
    "J": (0x45, 0x74, 0xFF),
    "L": (0xFF, 0x94, 0x2E),
    "O": (0xFF, 0xD6, 0x3A),
    "S": (0x45, 0xDC, 0x7C),
    "T": (0xBB, 0x62, 0xFF),
    "Z": (0xFF, 0x4A, 0x68),
    "#": (0x6A, 0x72, 0x98),
}
_ARCADE_SWAPS = {"I": "Z", "T": "I", "S": "T", "Z": "S"}  # where its players expect each colour
_RETRO_PAIRS: tuple[tuple[Colour, Colour], ...] = (  # a dark and a light one for each level
    ((0x2A, 0x5C, 0xE8), (0x58, 0xC4, 0xF4)),
    ((0x1C, 0x9C, 0x3C), (0xB4, 0xE4, 0x38)),
    ((0xB0, 0x28, 0xC0), (0xF4, 0x88, 0xE8)),
    ((0x30, 0x58, 0xE0), (0x5C, 0xDC, 0x64)),
    ((0xD8, 0x24, 0x64), (0x60, 0xEC, 0xA8)),
    ((0x20, 0xA8, 0x90), (0x90, 0x9C, 0xFC)),
    ((0xE4, 0x40, 0x1C), (0x98, 0x98, 0xA4)),
    ((0x70, 0x48, 0xF0), (0xC8, 0x38, 0x48)),
    ((0x24, 0x68, 0xF0), (0xF8, 0x54, 0x28)),
    ((0xE0, 0x38, 0x20), (0xFC, 0xB0, 0x48)),
)
_RETRO_LIGHT = "LZ#"
_MOONLIGHT: Colour = (0x6C, 0x74, 0x88)


class Skin(NamedTuple):
    """A look for the blocks: their style, their palette, and whether they carry marks."""

    marked: bool
    style: Literal["modern", "arcade", "retro", "drained"] = "modern"
    palette: int = 0

    def colour(self, kind: str) -> Colour:
        if self.style == "retro":
            return _RETRO_PAIRS[self.palette][kind in _RETRO_LIGHT]
        colour = _COLOURS[_ARCADE_SWAPS.get(kind, kind) if self.style == "arcade" else kind]
        return mix(colour, _MOONLIGHT, 0.86) if self.style == "drained" else colour

    @property
    def vivid(self) -> "Skin":
        """This skin without Zone's draining, for the pieces that are still to be played."""
        return Skin(self.marked) if self.style == "drained" else self


def in_zone(game: Engine) -> bool:
    return (zone := game.part(Zone)) is not None and zone.active


def is_retro(game: Engine) -> bool:
    return game.rules.rotation is NES


def skin_of(settings: Settings, game: Engine) -> Skin:
    """Return the skin that a game's blocks have at this moment."""
    marked = bool(settings[preferences.PATTERNS])
    if is_retro(game):
        return Skin(marked, "retro", game.level % len(_RETRO_PAIRS))
    if game.rules.rotation is ARS:
        return Skin(marked, "arcade")
    return Skin(marked, "drained" if in_zone(game) else "modern")
