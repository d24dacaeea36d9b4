"""What every actor is made with: named SVG parts, joints, paint, an outline and a rim light."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from math import acos, atan2, cos, degrees, hypot, pi, sin, tau
from string import Template
from typing import Literal, NamedTuple

from pygame import BLEND_RGB_ADD, BLEND_RGB_MULT, BLEND_RGBA_MULT, BLEND_RGBA_SUB, Surface

from triptych.sentinel.colours import Colour
from triptych.ui.draw.canvas import Point
from triptych.ui.draw.sprites import art_source, clear_surface, from_shapes, sprite
from triptych.ui.draw.theme import BLACK, WHITE, clamp, hex_of, mix
from triptych.ui.draw.theme import Colour as Rgb

Pose = Literal["walk", "idle", "attack", "hurt"]
Box = tuple[int, int, int, int]  # left, top, right, bottom

WALK_FRAMES, IDLE_FRAMES, ATTACK_FRAMES = 8, 4, 3
INK: Rgb = (18, 11, 32)

_OUTLINE = 1.3
_SUNLIGHT, _SHADOW = (255, 248, 222), (58, 10, 52)
_STRIKES = (-0.6, 1.0, 0.35)
_GROUP = re.compile(r'^<g id="([\w-]+)"(?: data-box="([^"]+)")?>(.*?)^</g>', re.M | re.S)
_GRADIENTS = {
    "skin": ("$light", "$base", "$dark"),
    "hide": ("$base", "$dark", "$deep"),
    "lamp": ("#ffffff", "$glow", "$light"),
    "bone": ("#fffaf0", "#eadbc6", "#a88f98"),
    "plate": ("#fbf8f4", "#d3d6e6", "#7f86ae"),
    "iron": ("#7a83ad", "#474e78", "#272a4a"),
}


@dataclass(frozen=True, slots=True)
class Motion:
    """Where an actor is in its walk, its breathing or its attack, in one frame."""

    turn: float  # how far round the walk or the breath, from 0 to 1
    walking: bool
    strike: float  # below 0 while winding up, 1 at the blow

    @classmethod
    def of(cls, pose: Pose, frame: int) -> "Motion":
        if pose == "attack":
            return cls(0, False, _STRIKES[frame % ATTACK_FRAMES])
        frames = WALK_FRAMES if pose == "walk" else IDLE_FRAMES
        return cls(frame % frames / frames, pose == "walk", 0)

    def wave(self, lag: float = 0) -> float:
        return sin(tau * (self.turn - lag))

    def bounce(self, lag: float = 0) -> float:
        """Return a bob from -1 to 1 with each footfall, or a gentler one with each breath."""
        if self.walking:
            return cos(tau * (2 * self.turn - lag))
        return 0.6 * self.wave(lag)

    def foot(self, lag: float, stride: float, lift: float, rest: float = 0) -> Point:
        """Return a foot's offset. `stride` is signed the way that the walker faces."""
        if not self.walking:
            return rest, 0
        share = (self.turn + lag) % 1
        if share < 0.5:
            return stride * (1 - 4 * share), 0
        swing = (share - 0.5) * tau
        return -stride * cos(swing), -lift * sin(swing)


class Layer(NamedTuple):
    """One layer of an actor's picture: its SVG, the box that holds it, and its offset."""

    markup: str
    box: Box
    shift: Point = (0, 0)
    rigid: bool = False  # the same in every frame, so worth keeping


@cache
def _groups(file: str) -> dict[str, tuple[str, str]]:
    source = art_source(f"sentinel/{file}").template
    return {name: (markup, box) for name, box, markup in _GROUP.findall(source)}


def part(file: str, name: str) -> str:
    """Return what is inside one top-level group of an SVG file."""
    return _groups(file)[name][0]


def rigid(file: str, name: str, tint: Rgb, shift: Point, extra: str = "") -> Layer:
    markup, box = _groups(file)[name]
    left, top, right, bottom = map(int, box.split())
    return Layer(painted(markup + extra, tint), (left, top, right, bottom), shift, True)


def placed(markup: str, x: float, y: float, angle: float = 0, size: Point = (1, 1)) -> str:
    move = f"translate({x:.2f} {y:.2f}) rotate({angle:.1f}) scale({size[0]:.3f} {size[1]:.3f})"
    return f'<g transform="{move}">{markup}</g>'


def symbol(colour: Colour, x: float, y: float, radius: float) -> str:
    return placed(part("actors/symbols", colour), x, y, 0, (radius / 10, radius / 10))


def shaded(markup: str) -> str:
    """Darken the paints of a limb that is on the far side of the body."""
    for lit, dim in (
        ("$dark", "$deep"),
        ("$base", "$dark"),
        ("$light", "$dark"),
        ("url(#hide)", "$deep"),
        ("url(#skin)", "url(#hide)"),
        ("url(#iron)", "#2b2e50"),
        ("url(#plate)", "url(#iron)"),
        ("url(#bone)", "#a48ea0"),
    ):
        markup = markup.replace(lit, dim)
    return markup


def limb(upper: str, lower: str, root: Point, tip: Point, bones: Point, bend: int) -> str:
    """Pose two parts, each drawn downwards from its joint, to reach from `root` to `tip`.

    `bend` is 1 for a knee to the left of a hanging limb, and -1 for one to the right.
    """
    first, second = bones
    dx, dy = tip[0] - root[0], tip[1] - root[1]
    span = hypot(dx, dy)
    opening = acos(clamp((first**2 + span**2 - second**2) / (2 * first * span), -1, 1))
    thigh = atan2(dy, dx) + bend * opening
    x, y = root[0] + first * cos(thigh), root[1] + first * sin(thigh)
    shin = atan2(tip[1] - y, tip[0] - x)
    below = placed(lower, x, y, degrees(shin - pi / 2))
    return below + placed(upper, *root, degrees(thigh - pi / 2))


def cord(path: str, width: float, colour: str) -> str:
    return f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width}"/>'


@cache
def _paints(tint: Rgb) -> dict[str, str]:
    shades = {
        "glow": mix(tint, WHITE, 0.78),
        "light": mix(tint, _SUNLIGHT, 0.36),
        "base": tint,
        "dark": mix(tint, _SHADOW, 0.42),
        "deep": mix(tint, _SHADOW, 0.72),
        "ink": INK,
    }
    return {name: hex_of(shade) for name, shade in shades.items()}


def painted(markup: str, tint: Rgb) -> str:
    """Fill in shapes' colours from a tint, and add the gradients that they name."""
    gradients = "".join(
        f'<linearGradient id="{name}" x2="0%" y2="100%"><stop stop-color="{top}"/>'
        f'<stop offset=".42" stop-color="{middle}"/><stop offset="1" stop-color="{bottom}"/>'
        "</linearGradient>"
        for name, (top, middle, bottom) in _GRADIENTS.items()
        if f"#{name})" in markup
    )
    style = 'stroke-width="1" stroke-linejoin="round" stroke-linecap="round"'
    return Template(f"{gradients}<g {style}>{markup}</g>").substitute(_paints(tint))


def _raster(markup: str, box: Box, unit: float) -> Surface:
    left, top, right, bottom = (round(edge * unit) for edge in box)
    shapes = f'<g transform="translate({-left} {-top}) scale({unit})">{markup}</g>'
    return from_shapes(shapes, (max(right - left, 1), max(bottom - top, 1)))


_kept_raster = sprite(_raster)


def assembled(layers: Iterable[Layer], reach: int, height: int, unit: float) -> Surface:
    """Render layers as one outlined frame, which spans `reach` units each side of the feet."""
    line = max(round(_OUTLINE * unit), 1)
    middle, floor = round(reach * unit) + line, round(height * unit) + line
    figure = clear_surface((2 * middle, floor + line), INK)
    for markup, box, (dx, dy), is_rigid in layers:
        x, y = round(box[0] * unit) + round(dx * unit), round(box[1] * unit) + round(dy * unit)
        picture = (_kept_raster if is_rigid else _raster)(markup, box, unit)
        figure.blit(picture, (middle + x, floor + y))
    shadow = silhouette(figure)
    figure.blit(rim(shadow, (line // 2, line), _SUNLIGHT, 190))
    shadow.fill(INK, special_flags=BLEND_RGB_ADD)
    outlined = clear_surface(figure.size, INK)
    for offset in ((line, 0), (-line, 0), (0, line), (0, -line)):
        outlined.blit(shadow, offset)
    outlined.blit(figure)
    return outlined


def silhouette(picture: Surface) -> Surface:
    shadow = picture.copy()
    shadow.fill(BLACK, special_flags=BLEND_RGB_MULT)
    return shadow


def rim(shadow: Surface, offset: tuple[int, int], colour: Rgb, opacity: int) -> Surface:
    """Return the edge of a black silhouette that is uncovered when it moves by `offset`."""
    edge = shadow.copy()
    edge.blit(shadow, offset, special_flags=BLEND_RGBA_SUB)
    edge.fill(colour, special_flags=BLEND_RGB_ADD)
    edge.fill((255, 255, 255, opacity), special_flags=BLEND_RGBA_MULT)
    return edge


def flashed(picture: Surface) -> Surface:
    pale = picture.copy()
    pale.fill((80, 80, 80), special_flags=BLEND_RGB_MULT)
    pale.fill((190, 180, 178), special_flags=BLEND_RGB_ADD)
    return pale
