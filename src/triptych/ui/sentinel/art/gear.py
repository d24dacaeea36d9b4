"""The part that a boss wears for each of its effects. Every body wears the same six."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import product
from math import ceil, cos, floor, radians, sin
from types import MappingProxyType

from triptych.sentinel.colours import Colour
from triptych.ui.draw.canvas import Point
from triptych.ui.draw.theme import Colour as Rgb
from triptych.ui.draw.theme import mix
from triptych.ui.sentinel.art.palette import TINTS
from triptych.ui.sentinel.art.puppet import Layer, painted, part, placed, rigid, symbol

_HIDE = (74, 62, 104)  # dulls the body, so that an effect of the same colour stands out
_PARTS: Mapping[Colour, tuple[Point, tuple[float, float, float]]] = MappingProxyType(
    {  # where in its file each is fastened; where it wears its symbol, and how large
        "yellow": ((-60, -52), (-60.5, -29.5, 7.5)),
        "red": ((6, -122), (9, -143, 9)),
        "green": ((68, -74), (89, -128, 7)),
        "blue": ((4, -83), (-16, -84, 12)),
        "brown": ((48, -98), (44, -118, 7)),
        "violet": ((-72, -102), (-79, -128, 7.5)),
    }
)


@dataclass(frozen=True, slots=True)
class Outfit:
    """One boss's body and effect colours, from which its painted layers are made."""

    file: str  # of the body
    colours: tuple[Colour, ...]

    @property
    def hide(self) -> Rgb:
        return mix(TINTS[self.colours[0]], _HIDE, 0.38)

    def piece(self, name: str, shift: Point, lights: str = "") -> Layer:
        """Return a rigid part of the body. The part named by `lights` glows on it."""
        glow = part(self.file, lights).replace("url(#lamp)", "$glow") if lights else ""
        return rigid(self.file, name, self.hide, shift, painted(glow, TINTS[self.colours[0]]))

    def collar(self, shift: Point) -> Iterator[Layer]:
        """Yield the collar that the padlock hangs from, if the boss has the Lock effect."""
        if "yellow" in self.colours:
            yield rigid(self.file, "collar", TINTS["yellow"], shift)

    def worn(
        self, colour: Colour, at: Point, shift: Point, size: float = 1, angle: float = 0
    ) -> Iterator[Layer]:
        """Yield the part for an effect's colour, fastened `at` a point, if the boss has it."""
        if colour not in self.colours:
            return
        (x, y), badge = _PARTS[colour]
        markup, box, _, _ = rigid(
            "bosses/gear", colour, TINTS[colour], shift, symbol(colour, *badge)
        )
        along, across = size * cos(radians(angle)), size * sin(radians(angle))
        corners = [(side - x, level - y) for side, level in product(box[::2], box[1::2])]
        xs = [at[0] + dx * along - dy * across for dx, dy in corners]
        ys = [at[1] + dx * across + dy * along for dx, dy in corners]
        box = floor(min(xs)), floor(min(ys)), ceil(max(xs)), ceil(max(ys))
        yield Layer(placed(placed(markup, -x, -y), *at, angle, (size, size)), box, shift, True)
