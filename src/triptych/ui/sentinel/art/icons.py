"""The icons of items, classes, statuses and boss effects."""

from pygame import Surface

from triptych.sentinel.colours import Colour
from triptych.sentinel.enemies import Status
from triptych.ui.draw.sprites import sprite
from triptych.ui.sentinel.art.palette import tint
from triptych.ui.sentinel.art.pieces import orb


@sprite
def item_icon(item_id: str, size: int) -> Surface:
    return orb(tint(None), size)


@sprite
def class_icon(role_id: str, size: int) -> Surface:
    return orb(tint(None), size)


@sprite
def status_icon(status: Status, size: int) -> Surface:
    return orb(tint(None), size)


@sprite
def effect_icon(colour: Colour, size: int) -> Surface:
    return orb(tint(colour), size)
