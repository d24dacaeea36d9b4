"""The mech, the enemies and the bosses.

Feet are at the bottom centre of every picture, and all frames of one actor have one size.
`unit` is pixels per grid unit.
"""

from collections.abc import Mapping
from types import MappingProxyType

from pygame import BLEND_RGB_MULT, Surface

from triptych.sentinel.colours import Colour
from triptych.ui.draw.sprites import sprite
from triptych.ui.sentinel.art.bosses import boss_layers
from triptych.ui.sentinel.art.creatures import CREATURES
from triptych.ui.sentinel.art.mech import mech_layers, wreck_markup
from triptych.ui.sentinel.art.palette import TINTS
from triptych.ui.sentinel.art.puppet import (
    Layer,
    Motion,
    Pose,
    assembled,
    flashed,
    painted,
)

# Offsets in grid units from the point between the mech's feet.
MUZZLE = (64.0, -63.0)
POD = (6.0, -111.0)

BOSS_HEIGHT = 160
HEIGHTS: Mapping[Colour, int] = MappingProxyType(
    {colour: creature.height for colour, creature in CREATURES.items()}
)

_HEADROOM = 4  # for the top of a step


@sprite
def mech(pose: Pose, frame: int, unit: float) -> Surface:
    if pose == "hurt":
        return flashed(mech("idle", 0, unit))
    return assembled(mech_layers(Motion.of(pose, frame)), 69, 120 + _HEADROOM, unit)


@sprite
def wreck(unit: float) -> Surface:
    picture = assembled([Layer(wreck_markup(), (-70, -62, 72, 0))], 72, 62, unit)
    picture.fill((190, 178, 190), special_flags=BLEND_RGB_MULT)
    return picture


@sprite
def enemy(colour: Colour, pose: Pose, frame: int, unit: float) -> Surface:
    if pose == "hurt":
        return flashed(enemy(colour, "idle", 0, unit))
    creature = CREATURES[colour]
    reach, height = creature.reach, creature.height + _HEADROOM
    markup = painted(creature.draw(Motion.of(pose, frame)), TINTS[colour])
    return assembled([Layer(markup, (-reach, -height, reach, 0))], reach, height, unit)


@sprite
def boss(body: str, colours: tuple[Colour, ...], pose: Pose, frame: int, unit: float) -> Surface:
    if pose == "hurt":
        return flashed(boss(body, colours, "idle", 0, unit))
    layers = boss_layers(body, colours, Motion.of(pose, frame))
    return assembled(layers, 119, BOSS_HEIGHT + _HEADROOM, unit)
