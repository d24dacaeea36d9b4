"""The pictures that a zone's backdrop is made of. `unit` is pixels per unit of a 216-high lane."""

from collections.abc import Callable, Mapping
from math import sin, tau
from random import Random
from string import Template
from types import MappingProxyType

from pygame import BLEND_RGB_ADD, BLEND_RGB_MULT, Surface, transform

from triptych.ui.draw.sprites import Size, from_shapes, sprite
from triptych.ui.draw.theme import BLACK, WHITE, Colour, hex_of, mix
from triptych.ui.sentinel.art.puppet import cord, part, placed, rim, silhouette
from triptych.ui.sentinel.art.zones import ZONES, Floor, Zone

LANE = 216
HORIZON = 0.8 * LANE

_TILES = (1180, 1340, 1270, 1090)  # unequal, so that the same view seldom comes round again
_FEET = (20, 13, 5, 0)  # how far above the ground's edge each range stands
_NEARNESS = (0.2, 0.46, 0.76, 1.0)
_FORM_REACH, _FORM_HEIGHT = 150, 128
_GROUND_TILE = 760
_NIGHT: Colour = (11, 10, 26)


def _drawn(shapes: str, size: Size, unit: float, x: float = 0, y: float = 0) -> Surface:
    """Render shapes given in lane units, with their origin at the pixel (x, y)."""
    style = 'stroke-linecap="round" stroke-linejoin="round"'
    move = f"translate({x} {y}) scale({unit})"
    return from_shapes(f'<g {style} transform="{move}">{shapes}</g>', size)


def _ramp(size: Size, colours: tuple[Colour, ...]) -> Surface:
    """Make an opaque gradient through evenly spaced colours, from top to bottom."""
    strip = Surface((1, size[1]))
    for y in range(size[1]):
        index, share = divmod(y / size[1] * (len(colours) - 1), 1)
        strip.set_at((0, y), mix(colours[int(index)], colours[int(index) + 1], share))
    return transform.scale(strip, size)


def _halo(colour: Colour, opacity: float) -> str:
    stop = f'<stop stop-color="{hex_of(colour)}"'
    return (
        f'<radialGradient id="halo">{stop} stop-opacity="{opacity}"/>'
        f'{stop} offset=".45" stop-opacity="{opacity / 3}"/>'
        f'{stop} offset="1" stop-opacity="0"/></radialGradient>'
    )


def _sliver(x: float, y: float, half: float, rise: float, colour: Colour, opacity: float) -> str:
    """Draw a lens shape: a streak of cloud, or of light on the ground."""
    path = f"M{x - half:.1f} {y:.1f}q{half * 0.8:.1f} {-2 * rise:.1f} {2 * half:.1f} 0"
    path += f"q{-half:.1f} {rise * 0.7:.1f} {-2 * half:.1f} 0"
    return f'<path d="{path}" fill="{hex_of(colour)}" opacity="{opacity:.2f}"/>'


def _aurora(size: Size, unit: float, colour: Colour) -> Surface:
    """Make light to add to the sky: curtains with a bright hem, fading upwards to violet."""
    import numpy as np  # slow to load, and not needed at launch
    from pygame import surfarray

    x = np.arange(size[0] // 2 + 1, dtype=np.float32)[:, None] * 2 / unit
    y = np.arange(size[1] // 2 + 1, dtype=np.float32)[None, :] * 2 / unit
    light = np.zeros((x.size, y.size, 3), np.float32)
    for level, phase in ((66, 0.0), (44, 2.4)):
        above = level + 17 * np.sin(x / 105 + phase) + 6 * np.sin(x / 37 + 2 * phase) - y
        rays = 0.8 + 0.12 * np.sin(x / 3.1 + 3 * np.sin(x / 17)) + 0.08 * np.sin(x / 7.3)
        strength = rays * (0.55 + 0.45 * np.sin(x / 160 + 1.7 * phase + 4))
        hem = np.exp(np.minimum(above / 3, -above / 17)) * strength
        crown = np.exp(-(((above - 34) / 20) ** 2)) * strength
        light += hem[..., None] * np.array(colour) * 0.75 + crown[..., None] * (52, 10, 70)
    return transform.smoothscale(surfarray.make_surface(light.clip(0, 255).astype(np.uint8)), size)


@sprite
def sky(index: int, size: Size, unit: float) -> Surface:
    zone, dice = ZONES[index], Random(index)
    width = size[0] / unit
    picture = _ramp(size, (*zone.sky, zone.sky[-1])) if zone.flooded else _ramp(size, zone.sky)
    shapes = _halo(zone.veil_colour, 0.45)
    for _ in range(round(zone.stars * width / 1000)):
        x, y, radius = dice.uniform(0, width), dice.uniform(0, 105), 0.4 + dice.random() ** 4
        shapes += f'<circle cx="{x}" cy="{y}" r="{radius}" fill="#fff" opacity="{1 - y / 115}"/>'
    if zone.veil == "nebula":
        for x in range(60, round(width), 230):
            cloud = '<circle r="60" fill="url(#halo)"/>'
            shapes += placed(cloud, x, dice.uniform(25, 85), dice.uniform(-20, 5), (3, 0.8))
    shapes += placed(part("scenery/skies", zone.heavens), width / 2, 0)
    if zone.veil == "clouds":
        for x in range(0, round(width), 105):
            y, half = dice.uniform(30, 118), dice.uniform(50, 120)
            shapes += _sliver(x, y, half, dice.uniform(3, 7), zone.veil_colour, y / 330)
            shapes += _sliver(x + half / 2, y + 5, half * 0.7, 2.5, zone.veil_colour, y / 380)
    if zone.veil == "aurora":
        picture.blit(_aurora(size, unit, zone.veil_colour), special_flags=BLEND_RGB_ADD)
    picture.blit(_drawn(shapes, size, unit))
    return picture


def _ridge(period: float, foot: float, rise: float, dice: Random) -> str:
    """Draw hills whose heights repeat every `period`."""
    waves = [(count, dice.uniform(0, tau), share) for count, share in ((3, 5), (7, 3), (16, 1))]
    points = ""
    for step in range(-2, 163):
        swell = sum(share * sin(tau * count * step / 160 + at) for count, at, share in waves) / 9
        points += f"L{period * step / 160:.1f} {-foot - rise * (0.55 + swell / 2):.1f}"
    return f'<path d="M-20 9{points}V9Z" fill="$body"/>'


@sprite
def hills(index: int, depth: int, unit: float) -> Surface:
    """Make one tile of a parallax layer. Its bottom edge is the ground's top."""
    zone, dice = ZONES[index], Random(index * 10 + depth)
    layer, foot, near = zone.ranges[depth], _FEET[depth], _NEARNESS[depth]
    width = max(round(_TILES[depth] * unit), 1)
    period = width / unit
    shapes = _halo(zone.glow, 0.6)
    for number in range(layer.count):
        form = part("scenery/landforms", layer.forms[number % len(layer.forms)])
        x = (number + dice.uniform(0.15, 0.85)) * period / layer.count
        size = layer.size * dice.uniform(0.72, 1.1)
        stretch = size * dice.uniform(0.9, 1.15)
        for copy in (x - period, x, x + period):
            if -_FORM_REACH * stretch < copy < period + _FORM_REACH * stretch:
                shapes += placed(form, copy, -foot, 0, (stretch, size))
    if layer.ridge:
        shapes += _ridge(period, foot, layer.ridge, dice)
    body = mix(zone.haze, zone.rock, near)
    paints = {
        "body": body,
        "lit": mix(body, zone.light, 0.22),
        "shade": mix(body, zone.rock, 0.5),
        "glow": mix(body, zone.glow, 0.35 + 0.6 * near),
    }
    shapes = Template(shapes).substitute({name: hex_of(paint) for name, paint in paints.items()})
    height = round((foot + max(_FORM_HEIGHT * layer.size * 1.1, layer.ridge * 1.1)) * unit) + 1
    line = max(round(0.9 * unit), 1)
    # A margin on the left keeps the rim light from marking the seam.
    picture = _drawn(shapes, (width + line, height), unit, line, height)
    picture.blit(rim(silhouette(picture), (line, line), zone.light, round(50 + 70 * near)))
    if depth < len(_FEET) - 1:
        _mist(picture, mix(zone.haze, zone.sky[-1], 0.5 - near / 2), round((foot + 38) * unit))
    if zone.flooded:
        _flood(picture, zone, depth, unit)
    top = min(picture.get_bounding_rect().top, height - 1)
    return picture.subsurface(line, top, width, height - top).copy()


def _mist(picture: Surface, colour: Colour, depth: int) -> None:
    """Fade the foot of a layer to `colour`, which sets off the layer in front."""
    size, place = (picture.width, max(depth, 1)), (0, picture.height - depth)
    picture.blit(_ramp(size, (WHITE, (140, 140, 140))), place, special_flags=BLEND_RGB_MULT)
    picture.blit(_ramp(size, (BLACK, mix(BLACK, colour, 0.45))), place, special_flags=BLEND_RGB_ADD)


def _flood(picture: Surface, zone: Zone, depth: int, unit: float) -> None:
    """Put water below the farthest layer, and a rippled reflection below the others."""
    below = round(_FEET[depth] * unit)
    line = picture.height - below
    if depth == 0:
        water = zone.sky[-1], zone.haze, zone.sky[1]
        picture.blit(_ramp((picture.width, max(below, 1)), water), (0, line))
        return
    for row in range(min(below, line // 2)):
        strip = picture.subsurface(0, line - 1 - 2 * row, picture.width, 1).copy()
        strip.set_alpha(150 if int(row / unit) % 3 else 60)
        picture.blit(strip, (0, line + row))


def _stones(zone: Zone, size: float, dice: Random) -> str:
    stone = (
        f'<path d="M-5 0L-3-3L2-4L6 0Z" fill="{hex_of(mix(zone.soil, zone.rock, 0.6))}"/>'
        f'<path d="M-5 0L-3-3L2-4L-1-1Z" fill="{hex_of(mix(zone.soil, zone.light, 0.3))}"/>'
    )
    return placed(stone, 0, 0, 0, (size * dice.uniform(0.5, 1.2), size * dice.uniform(0.5, 1)))


def _grass(zone: Zone, size: float, dice: Random) -> str:
    blades = "M-4 0L-7-5L-2-1L-1-8L1-1L6-6L4 0Z"
    tuft = f'<path d="{blades}" fill="{hex_of(mix(zone.soil, zone.light, 0.2))}"/>'
    if dice.random() < 0.3:
        tuft += f'<circle cx="-1" cy="-8" r="1.2" fill="{hex_of(zone.glow)}"/>'
    return placed(tuft, 0, 0, 0, (size * 0.8, size * 0.7))


def _crack(size: float, dice: Random) -> str:
    steps = (
        f"l{dice.uniform(4, 11) * size:.1f} {dice.uniform(-2, 2) * size:.1f}" for _ in range(5)
    )
    return f"M{-18 * size} 0{''.join(steps)}"


def _ice(zone: Zone, size: float, dice: Random) -> str:
    if dice.random() < 0.5:
        return _sliver(0, 0, 26 * size, 2 * size, zone.glow, 0.22)
    return cord(_crack(size, dice), 0.6, hex_of(mix(zone.soil, zone.light, 0.35)))


def _paving(zone: Zone, size: float, dice: Random) -> str:
    slab = "M-14-2H16L13 2H-17Z"
    face = mix(zone.soil, dice.choice((zone.light, zone.haze, zone.rock)), 0.16)
    shapes = f'<path d="{slab}" fill="{hex_of(face)}"/>'
    shapes += cord("M16-2L13 2H-17", 0.7, hex_of(mix(zone.soil, zone.rock, 0.8)))
    return placed(shapes, 0, 0, 0, (size, size))


def _seams(zone: Zone, size: float, dice: Random) -> str:
    if dice.random() < 0.65:
        return _stones(zone, size, dice)
    path, core = _crack(size, dice), mix(zone.soil, zone.glow, 0.7)
    bed = cord(path, 2.6 * size, hex_of(mix(zone.soil, zone.haze, 0.45)))
    return bed + cord(path, 0.6 * size, hex_of(core))


def _ripples(zone: Zone, size: float, dice: Random) -> str:
    half = dice.uniform(14, 34) * size
    trough = _sliver(2, size, half, size, zone.rock, 0.35)
    return trough + _sliver(0, 0, half, size, zone.light, 0.2)


_FLOORS: Mapping[Floor, Callable[[Zone, float, Random], str]] = MappingProxyType(
    {
        "stones": _stones,
        "grass": _grass,
        "ice": _ice,
        "paving": _paving,
        "seams": _seams,
        "ripples": _ripples,
    }
)


@sprite
def ground(index: int, height: int, unit: float) -> Surface:
    """Make one opaque tile of the ground."""
    zone, dice = ZONES[index], Random(index)
    size = max(round(_GROUND_TILE * unit), 1), height
    period, depth = size[0] / unit, height / unit
    shades = mix(zone.soil, zone.light, 0.16), zone.soil, mix(zone.soil, _NIGHT, 0.3)
    picture = _ramp(size, (*shades, mix(zone.soil, _NIGHT, 0.72)))
    marks = [
        (dice.uniform(4, depth), _sliver(0, 0, dice.uniform(30, 90), 2, shade, 0.1))
        for shade in (zone.light, _NIGHT, _NIGHT) * 7
    ]
    for y in sorted(dice.uniform(4, depth - 4) for _ in range(54)):
        marks.append((y, _FLOORS[zone.floor](zone, 0.5 + y / 40, dice)))
    shapes = ""
    for y, mark in marks:
        x = dice.uniform(0, period)
        shapes += placed(mark, x, y) + placed(mark, x + (period if x < period / 2 else -period), y)
    picture.blit(_drawn(shapes, size, unit))
    picture.fill(mix(zone.soil, zone.light, 0.45), (0, 0, size[0], max(round(unit), 1)))
    return picture


@sprite
def mote(colour: Colour, radius: int) -> Surface:
    core = f'<circle r=".24" fill="{hex_of(mix(colour, WHITE, 0.5))}"/>'
    shapes = f'{_halo(colour, 0.8)}<circle r="1" fill="url(#halo)"/>{core}'
    return _drawn(shapes, (2 * radius, 2 * radius), radius, radius, radius)
