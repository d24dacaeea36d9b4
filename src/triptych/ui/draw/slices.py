"""Boxes of any size, put together from small pictures of their corners and edges.

Blending is paid for by the pixel, so the hollow of an outline or a glow is never touched and the
middle of a pill is a plain copy. A box that eases wider needs no new picture.
"""

from functools import lru_cache

import pygame
from pygame import Rect, Surface

from triptych.ui.draw.compositor import OPAQUE, Part, Stroke, opacity
from triptych.ui.draw.sprites import Size, from_shapes, halo, sprite
from triptych.ui.draw.theme import Colour, hex_of

TILE = 192  # pixels of edge drawn at a time

_Slice = tuple[int, int, Part]  # where it goes within the box, and the part of the picture


def band(box: Rect, tile: Surface, alpha: float) -> list[Stroke]:
    return _placed(box, tile, [(x, 0, (0, 0, w, box.h)) for x, _, w in _runs(box.w, 0)], alpha)


def pill(box: Rect, radius: int, top: Colour, bottom: Colour, alpha: float) -> list[Stroke]:
    radius = max(1, min(radius, box.h // 2, box.w // 2))
    sides = [(0, 0, (0, 0, radius, box.h)), (box.w - radius, 0, (radius, 0, radius, box.h))]
    ends = _placed(box, pill_ends(box.h, radius, top, bottom), sides, alpha)
    middle = box.inflate(-2 * radius, 0)
    if top == bottom and alpha >= 1 and middle.h > TILE:  # in one piece, it hides what is below
        return [*ends, (top, middle.x, middle.y, (0, 0, *middle.size), OPAQUE)]
    return ends + band(middle, _pill_middle(box.h, top, bottom, alpha >= 1), alpha)


def outline(box: Rect, radius: int, line: int, colour: Colour, alpha: float) -> list[Stroke]:
    corner = max(1, min(max(radius, line), box.h // 2, box.w // 2))
    return _placed(box, _outline(corner, line, colour), _ring(box.size, corner, line), alpha)


def glow(box: Rect, reach: int, colour: Colour, alpha: float) -> list[Stroke]:
    box = box.inflate(2 * reach, 2 * reach)
    corner = min(2 * reach, box.h // 2, box.w // 2)
    picture = halo((2 * corner + TILE, 2 * corner + TILE), reach, colour)
    return _placed(box, picture, _ring(box.size, corner, min(reach * 5 // 4, corner)), alpha)


def _placed(box: Rect, picture: Surface, parts: list[_Slice], alpha: float) -> list[Stroke]:
    left, top, strength = box.x, box.y, opacity(alpha)
    return [(picture, left + x, top + y, part, strength) for x, y, part in parts]


def _runs(length: int, corner: int) -> list[tuple[int, int, int]]:
    """Tile the stretch between two corners, as (start in box, start in picture, length)."""
    end = length - corner
    return [(start, corner, min(TILE, end - start)) for start in range(corner, end, TILE)]


@lru_cache(maxsize=256)
def _ring(size: Size, corner: int, depth: int) -> list[_Slice]:
    """List the slices of the four corners, and of the edges to `depth` pixels in."""
    width, height = size
    far, side = corner + TILE, 2 * corner + TILE
    parts = [
        (x, y, (from_x, from_y, corner, corner))
        for x, from_x in ((0, 0), (width - corner, far))
        for y, from_y in ((0, 0), (height - corner, far))
    ]
    for x, start, length in _runs(width, corner):
        parts.append((x, 0, (start, 0, length, depth)))
        parts.append((x, height - depth, (start, side - depth, length, depth)))
    for y, start, length in _runs(height, corner):
        parts.append((0, y, (0, start, depth, length)))
        parts.append((width - depth, y, (side - depth, start, depth, length)))
    return parts


def _shaded(size: Size, radius: int, top: Colour, bottom: Colour) -> Surface:
    return from_shapes(
        f'<linearGradient id="g" gradientUnits="userSpaceOnUse" x2="0" y2="{size[1]}">'
        f'<stop offset="0" stop-color="{hex_of(top)}"/>'
        f'<stop offset="1" stop-color="{hex_of(bottom)}"/></linearGradient>'
        f'<rect width="{size[0]}" height="{size[1]}" rx="{radius}" fill="url(#g)"/>',
        size,
    )


@sprite
def pill_ends(height: int, radius: int, top: Colour, bottom: Colour) -> Surface:
    return _shaded((2 * radius, height), radius, top, bottom)


@sprite
def _pill_middle(height: int, top: Colour, bottom: Colour, opaque: bool) -> Surface:
    tile = pygame.transform.scale(_shaded((1, height), 0, top, bottom), (TILE, height))
    return tile.convert() if opaque else tile


@sprite
def _outline(radius: int, line: int, colour: Colour) -> Surface:
    side, half = 2 * radius + TILE, line / 2
    return from_shapes(
        f'<rect x="{half}" y="{half}" width="{side - line}" height="{side - line}" fill="none" '
        f'rx="{max(radius - half, 0)}" stroke="{hex_of(colour)}" stroke-width="{line}"/>',
        (side, side),
    )
