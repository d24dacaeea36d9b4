"""The mech, the enemies and the bosses. Feet are at the bottom centre of every picture."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Literal

from pygame import Surface

from triptych.sentinel.colours import COLOURS, Colour
from triptych.ui.draw.sprites import from_shapes, sprite

Pose = Literal["walk", "idle", "attack", "hurt"]

WALK_FRAMES = 8
MUZZLE = (62.0, -68.0)
POD = (-8.0, -112.0)
BOSS_HEIGHT = 160
HEIGHTS: Mapping[Colour, int] = MappingProxyType(dict.fromkeys(COLOURS, 64))


def _blob(width: float, height: float) -> Surface:
    shape = f'<rect width="{width}" height="{height}" rx="{width / 3}" fill="#ffa63d"/>'
    return from_shapes(shape, (round(width), round(height)))


@sprite
def mech(pose: Pose, frame: int, unit: float) -> Surface:
    return _blob(90 * unit, 120 * unit)


@sprite
def wreck(unit: float) -> Surface:
    return _blob(120 * unit, 60 * unit)


@sprite
def enemy(colour: Colour, pose: Pose, frame: int, unit: float) -> Surface:
    return _blob(64 * unit, HEIGHTS[colour] * unit)


@sprite
def boss(colours: tuple[Colour, ...], pose: Pose, frame: int, unit: float) -> Surface:
    return _blob(200 * unit, BOSS_HEIGHT * unit)
