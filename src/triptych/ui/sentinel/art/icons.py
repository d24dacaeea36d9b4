"""The icons of items, classes, statuses and boss effects."""

from collections.abc import Mapping
from types import MappingProxyType

from pygame import Surface

from triptych.sentinel.colours import Colour
from triptych.sentinel.enemies import Status
from triptych.sentinel.items import ITEMS_1, ROLES_1
from triptych.ui.draw.sprites import sprite
from triptych.ui.sentinel.art.pieces import drawing, flat_shape, gem, painted, square

# A Prism has no colour of its own, and shows the one that it gives energy to.
_ITEM_COLOURS: Mapping[str, Colour | None] = MappingProxyType(
    {item.id: item.colour or (item.energy.colour if item.energy else None) for item in ITEMS_1}
)
_COLOURLESS = frozenset(item.id for item in ITEMS_1 if item.colour is None)
_ROLE_COLOURS = MappingProxyType({role.feature.id: role.colour for role in ROLES_1})


def _placed(elements: str, x: float, y: float, scale: float) -> str:
    return f'<g transform="translate({x} {y}) scale({scale})">{elements}</g>'


def _corner_symbol(colour: Colour | None) -> str:
    if colour is None:
        return ""
    return _placed(drawing("socket", colour) + flat_shape(colour), 22, 22, 0.2)


@sprite
def item_icon(item_id: str, size: int) -> Surface:
    colour = _ITEM_COLOURS[item_id]
    plate = drawing("plate", None if item_id in _COLOURLESS else colour)
    if colour and item_id in _COLOURLESS:
        picture = painted(colour, "items/prism") + _placed(gem(colour), 10.5, -8, 0.46)
    else:
        picture = painted(colour, f"items/{item_id.lower()}")
    frame = drawing(f"frames/{item_id[0].lower()}", colour)
    return square(plate + picture + frame + _corner_symbol(colour), size)


@sprite
def class_icon(role_id: str, size: int) -> Surface:
    colour = _ROLE_COLOURS[role_id]
    return square(painted(colour, "badge", f"classes/{role_id}") + _corner_symbol(colour), size)


@sprite
def status_icon(status: Status, size: int) -> Surface:
    return square(drawing(f"statuses/{status}"), size)


@sprite
def effect_icon(colour: Colour, size: int) -> Surface:
    """Make the icon of the boss effect that has this colour."""
    return square(painted(colour, "sigil", f"effects/{colour}"), size)
