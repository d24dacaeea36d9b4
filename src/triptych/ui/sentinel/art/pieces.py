"""The stones, the bonuses and the currencies, drawn in a square from -32 to 32."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from math import cos, hypot, radians, sin
from types import MappingProxyType
from typing import NamedTuple

from pygame import BLEND_RGB_MAX, Surface

from triptych.sentinel.board import BOMB, DYNAMITE, STONES
from triptych.sentinel.colours import COLOURS, Colour
from triptych.ui.draw import theme
from triptych.ui.draw.sprites import art_source, from_svg, sprite
from triptych.ui.draw.theme import WHITE, hex_of, mix
from triptych.ui.sentinel.art.palette import Shades, shades, tint

Point = tuple[float, float]
Ring = tuple[Point, ...]


class Cut(NamedTuple):
    """A gem's outline and its flat top, clockwise and corner for corner."""

    rim: Ring
    table: Ring
    glint: Point
    brightness: float = 0.5
    stepped: bool = False  # terraces in place of triangular facets


def _polar(radius: float, degrees: float, x: float = 0, y: float = 0) -> Point:
    """Return the point at a radius from (x, y), at an angle clockwise from straight up."""
    return x + radius * sin(radians(degrees)), y - radius * cos(radians(degrees))


def _turned(times: int, *corners: Point, y: float = 0) -> Ring:
    """Repeat corners, each a radius and an angle, evenly around a centre."""
    return tuple(
        _polar(radius, angle + turn * 360 / times, 0, y)
        for turn in range(times)
        for radius, angle in corners
    )


def _between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def _drop(tip: float, radius: float, y: float) -> Ring:
    return (0, tip), *(_polar(radius, angle, 0, y) for angle in range(54, 307, 28))


def _crescent(inset: float) -> Ring:
    """Return a crescent whose two curves are each `inset` of the way towards the other."""
    outer = [_polar(27, 87 + 23 * step, 0.5, -0.5) for step in range(13)]
    inner = [_polar(18.8, 118.5 + 17.75 * step, 10.9, -10.9) for step in range(13)]
    inner[0], inner[-1] = outer[0], outer[-1]
    back = [_between(a, b, inset) for a, b in zip(outer, inner, strict=True)]
    hollow = [_between(b, a, inset) for a, b in zip(outer, inner, strict=True)]
    for horn, beside in ((0, 1), (-1, -2)):
        back[horn] = _between(back[horn], _between(outer[beside], inner[beside], 0.5), 2 * inset)
    return *back, *reversed(hollow[1:-1])


_CUTS: Mapping[Colour, Cut] = MappingProxyType({
    "yellow": Cut(_turned(4, (29, 0), (17.4, 45)), _turned(4, (15, 0), (9, 45)), (-6, -7), 0.54),
    "red": Cut(_turned(3, (30.5, -6), (30.5, 6), (19, 60), y=5),
               _turned(3, (16.5, -4), (16.5, 4), (9.8, 60), y=5), (-3, -9), 0.45),
    "green": Cut(_turned(2, (29.5, 0), (26.5, 55), (26.5, 125)),
                 _turned(2, (17, 0), (15, 55), (15, 125)), (-12, -8), 0.46),
    "blue": Cut(_drop(-29.5, 21.5, 6.5), _drop(-13.5, 12, 6.5), (-9, -1)),
    "brown": Cut(_turned(4, (29.4, 37), (30.6, 45), (29.4, 53)),
                 _turned(4, (16, 35), (16.4, 45), (16, 55)), (-12, -12), 0.39, stepped=True),
    "violet": Cut(_crescent(0), _crescent(0.28), (-16, -6), 0.44),
})  # fmt: skip
_COLOURS = MappingProxyType(dict(zip(STONES, COLOURS, strict=True)))
_BONUSES = MappingProxyType({DYNAMITE: "dynamite", BOMB: "bomb"})
_LIGHT = (-0.5, -0.866)


def drawing(name: str, colour: Colour | None = None) -> str:
    """Return the elements of one of Sentinel's SVG files, with a colour's shades filled in."""
    fills = {shade: hex_of(value) for shade, value in shades(colour)._asdict().items()}
    source = art_source(f"sentinel/{name}").substitute(fills)
    return source.partition(">")[2].rpartition("</svg>")[0]


def square(elements: str, size: int) -> Surface:
    head = '<svg width="64" height="64"><g transform="translate(32 32)" stroke-linejoin="round">'
    return from_svg(f"{head}{elements}</g></svg>", (size, size))


def painted(colour: Colour | None, *names: str) -> str:
    """Join drawings, back to front, after the gradients that they share."""
    return "".join(drawing(name, colour) for name in ("paints", *names))


def flat_shape(colour: Colour) -> str:
    fill = hex_of(tint(colour))
    return _polygon(_CUTS[colour].rim, f'fill="{fill}" stroke="{fill}" stroke-width="3"')


def _polygon(ring: Iterable[Point], style: str) -> str:
    points = " ".join(f"{x:.2f},{y:.2f}" for x, y in ring)
    return f'<polygon points="{points}" {style}/>'


def _gradient(name: str, start: Point, end: Point, *colours: theme.Colour) -> str:
    stops = "".join(
        f'<stop offset="{place / (len(colours) - 1):.2f}" stop-color="{hex_of(colour)}"/>'
        for place, colour in enumerate(colours)
    )
    return (
        f'<linearGradient id="{name}" gradientUnits="userSpaceOnUse" x1="{start[0]:.2f}" '
        f'y1="{start[1]:.2f}" x2="{end[0]:.2f}" y2="{end[1]:.2f}">{stops}</linearGradient>'
    )


def _edges(ring: Ring) -> Iterator[tuple[Point, Point]]:
    return zip(ring, (*ring[1:], ring[0]), strict=True)


def _facing(start: Point, end: Point) -> float:
    """Return how squarely an edge faces the light, from 1 down to -1 for facing away."""
    across, down = end[0] - start[0], end[1] - start[1]
    return (down * _LIGHT[0] - across * _LIGHT[1]) / hypot(across, down)


def _facets(cut: Cut) -> Iterator[tuple[Ring, float]]:
    for (a, b), (c, d) in zip(_edges(cut.rim), _edges(cut.table), strict=True):
        facing = _facing(a, b)
        level = cut.brightness + 0.35 * facing
        # Light that enters at the top leaves by the far side, which is what makes a gem look clear.
        through = 0.46 * max(0, -facing) ** 2
        yield (a, b, d, c), level
        if cut.stepped:
            yield (_between(a, c, 0.5), _between(b, d, 0.5), d, c), level + 0.08 + through
        elif hypot(a[0] - b[0], a[1] - b[1]) > 12:
            middle = _between(c, d, 0.5)
            yield (a, middle, c), level + 0.1 + through / 2
            yield (b, d, middle), level - 0.09 + through
        else:
            yield (a, d, c), level + 0.07 + through / 2


def _sheen(table: Ring) -> Iterator[Point]:
    """Yield the outline of the part of a gem's top that is nearer the light."""
    reach = [-0.6 * x - 0.8 * y for x, y in table]
    line = 0.52 * max(reach) + 0.48 * min(reach)
    heights = [each - line for each in reach]
    for (a, b), here, there in zip(_edges(table), heights, [*heights[1:], heights[0]], strict=True):
        if here > 0:
            yield a
        if here * there < 0:
            yield _between(a, b, here / (here - there))


def _crown(cut: Cut, ramp: Shades) -> Iterator[str]:
    for number, (facet, level) in enumerate(_facets(cut)):
        ends = _between(facet[0], facet[1], 0.3), facet[-1]
        yield _gradient(f"f{number}", *ends, ramp.at(level - 0.05), ramp.at(level + 0.06))
        yield _polygon(facet, f'fill="url(#f{number})"')
    levels = (ramp.at(cut.brightness + change) for change in (-0.24, -0.1, 0.36))
    yield _gradient("table", (-7, -11), (6, 16), *levels)
    yield _polygon(cut.table, 'fill="url(#table)"')
    yield _polygon(_sheen(cut.table), f'fill="{hex_of(ramp.light)}" opacity=".5"')
    for ring, strength in ((cut.table, 1.0), (cut.rim, 0.6)):
        for a, b in _edges(ring):
            shine = strength * (0.3 + 0.7 * max(_facing(a, b), -0.35 * _facing(a, b)))
            style = f'stroke="{hex_of(ramp.pale)}" stroke-width=".9" opacity="{shine:.2f}"'
            yield f'<path d="M{a[0]:.2f} {a[1]:.2f} {b[0]:.2f} {b[1]:.2f}" {style}/>'


@cache
def gem(colour: Colour) -> str:
    cut, ramp = _CUTS[colour], shades(colour)
    shadow = [(x, y + 1.8) for x, y in cut.rim]
    edge = hex_of(mix(ramp.deep, ramp.dark, 0.25))
    return "".join((
        _polygon(shadow, 'fill="none" stroke="#000" stroke-width="4" opacity=".4"'),
        _polygon(cut.rim, f'fill="{hex_of(ramp.colour)}" stroke="{edge}" stroke-width="3.2"'),
        *_crown(cut, ramp),
        f'<g transform="translate({cut.glint[0]} {cut.glint[1]})">{drawing("glint")}</g>',
    ))  # fmt: skip


@sprite
def stone(letter: str, size: int) -> Surface:
    """Make the picture of a stone or a bonus, by its letter on the board."""
    if letter in _BONUSES:
        return square(painted("red", _BONUSES[letter]), size)
    return square(gem(_COLOURS[letter]), size)


@sprite
def flash(letter: str, size: int) -> Surface:
    """Make a stone's silhouette, in white."""
    picture = stone(letter, size).copy()
    picture.fill(WHITE, special_flags=BLEND_RGB_MAX)
    return picture


@sprite
def symbol(colour: Colour, size: int) -> Surface:
    return square(flat_shape(colour), size)


@sprite
def crystal(colour: Colour, size: int) -> Surface:
    """Make a crystal, marked with its stone's shape so that colour is not the only clue."""
    mark = _polygon(_CUTS[colour].rim, 'fill="#fff"')
    placed = f'<g transform="translate(0 2) scale(.42)">{mark}</g>'
    return square(drawing("crystal", colour) + placed, size)


@sprite
def credit(size: int) -> Surface:
    return square(painted("yellow", "credit"), size)


@sprite
def orb(colour: theme.Colour, size: int) -> Surface:
    return from_svg(art_source("sentinel/orb").substitute(colour=hex_of(colour)), (size, size))
