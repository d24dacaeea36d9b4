"""Pictures made once at the size that they are shown, and kept while there is room."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import cache, wraps
from importlib.resources import files
from io import BytesIO
from string import Template
from typing import ParamSpec

import pygame
from pygame import Surface

from triptych.ui.draw.theme import WHITE, Colour, hex_of

P = ParamSpec("P")
Size = tuple[int, int]

_SCREENS_KEPT = 5  # the cache holds as many pixels as this many windows
_BLUR_PIXELS = 10  # a glow is blurred at whatever small scale makes its spread this wide


class _Cache:
    def __init__(self) -> None:
        self.kept: OrderedDict[Hashable, Surface] = OrderedDict()
        self.pixels = 0
        self.budget = 0
        self.reset((0, 0))

    def reset(self, window: Size) -> None:
        self.kept.clear()
        self.pixels = 0
        self.budget = _SCREENS_KEPT * max(window[0] * window[1], 1280 * 720)

    def keep(self, key: Hashable, made: Surface) -> None:
        self.kept[key] = made
        self.pixels += made.width * made.height
        while self.pixels > self.budget:
            _, dropped = self.kept.popitem(last=False)
            self.pixels -= dropped.width * dropped.height


_CACHE = _Cache()
forget_sprites = _CACHE.reset


def sprite(make: Callable[P, Surface]) -> Callable[P, Surface]:
    """Cache a function's pictures by its arguments. They must not be drawn on."""

    @wraps(make)
    def cached(*args: P.args, **kwargs: P.kwargs) -> Surface:
        key = (make, args, *kwargs.items()) if kwargs else (make, args)
        if (found := _CACHE.kept.get(key)) is not None:
            _CACHE.kept.move_to_end(key)
            return found
        made = make(*args, **kwargs)
        _CACHE.keep(key, made)
        return made

    return cached


def clear_surface(size: Size, colour: Colour = (0, 0, 0)) -> Surface:
    """Transparent. Giving the colour that will be drawn keeps scaled or blurred edges clean."""
    surface = Surface(size, pygame.SRCALPHA, 32)
    surface.fill((*colour, 0))
    return surface


def from_svg(source: str, size: Size) -> Surface:
    size = max(size[0], 1), max(size[1], 1)
    return pygame.image.load_sized_svg(BytesIO(source.encode()), size).convert_alpha()


def from_shapes(shapes: str, size: Size) -> Surface:
    """SVG elements, given in pixels."""
    return from_svg(f'<svg width="{size[0]}" height="{size[1]}">{shapes}</svg>', size)


@cache
def art_source(name: str) -> Template:
    return Template(files("triptych.ui").joinpath(f"art/{name}.svg").read_text("utf-8"))


@sprite
def art(name: str, size: Size, colour: Colour = WHITE) -> Surface:
    """One of our SVG files, with `$colour` filled in."""
    return from_svg(art_source(name).substitute(colour=hex_of(colour)), size)


@sprite
def halo(size: Size, spread: int, colour: Colour) -> Surface:
    """A blurred rectangle whose edge is `spread` inside the picture's."""
    shrink = max(spread / _BLUR_PIXELS, 1)
    small = clear_surface((round(size[0] / shrink), round(size[1] / shrink)), colour)
    inset = round(spread / shrink)
    sigma = max(1, round(inset / 2.5))  # any wider, and the light is cut off at the edge
    small.fill(colour, small.get_rect().inflate(-2 * inset, -2 * inset))
    return pygame.transform.smoothscale(pygame.transform.gaussian_blur(small, sigma), size)


@sprite
def fade(size: Size, colour: Colour, top: int, bottom: int) -> Surface:
    """A colour whose opacity changes from top to bottom."""
    strip = clear_surface((1, size[1]))
    for y in range(size[1]):
        share = y / max(size[1] - 1, 1)
        eased = share * share if bottom > top else 1 - (1 - share) ** 2
        strip.set_at((0, y), (*colour, round(top + (bottom - top) * eased)))
    return pygame.transform.scale(strip, size)


@sprite
def solid(size: Size, colour: Colour) -> Surface:
    surface = clear_surface(size)
    surface.fill(colour)
    return surface
