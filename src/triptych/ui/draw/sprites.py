"""Pictures made once at the size that they are shown, and kept while there is room."""

from collections.abc import Callable, Hashable
from contextlib import suppress
from functools import cache, wraps
from importlib.resources import files
from io import BytesIO
from string import Template
from typing import ParamSpec

import pygame
from cachetools import LRUCache
from pygame import Surface

from triptych.ui.draw.theme import WHITE, Colour, hex_of

P = ParamSpec("P")
Size = tuple[int, int]

_BLUR_PIXELS = 10  # a glow is blurred at whatever small scale makes its spread this wide


class _Cache:
    """A decorator that keeps pictures, up to the pixels of so many `windows`."""

    def __init__(self, windows: float) -> None:
        self._windows = windows
        self.reset((0, 0))

    def __call__(self, make: Callable[P, Surface]) -> Callable[P, Surface]:
        """Cache a function's pictures by its arguments. They must not be drawn on."""

        # Not cachetools.cached, which is tied to one cache and so to one size of window.
        @wraps(make)
        def cached(*args: P.args, **kwargs: P.kwargs) -> Surface:
            key = (make, args, *kwargs.items()) if kwargs else (make, args)
            try:
                return self._kept[key]
            except KeyError:
                made = make(*args, **kwargs)
            with suppress(ValueError):  # it is larger than the whole cache
                self._kept[key] = made
            return made

        return cached

    def reset(self, window: Size) -> None:
        """Drop every picture, and make room to suit a window of this size."""
        pixels = int(self._windows * max(window[0] * window[1], 1280 * 720))
        self._kept = LRUCache[Hashable, Surface](pixels, lambda made: made.width * made.height)


sprite = _Cache(5)
# Apart from the others, since a clock makes a new one each tick. A wordy screen needs 0.2.
text_sprite = _Cache(0.5)


def forget_sprites(window: Size) -> None:
    sprite.reset(window)
    text_sprite.reset(window)


def clear_surface(size: Size, colour: Colour = (0, 0, 0)) -> Surface:
    """Make a transparent surface.

    Giving the colour that will be drawn on it keeps scaled or blurred edges clean.
    """
    surface = Surface(size, pygame.SRCALPHA, 32)
    surface.fill((*colour, 0))
    return surface


def from_svg(source: str, size: Size) -> Surface:
    size = max(size[0], 1), max(size[1], 1)
    return pygame.image.load_sized_svg(BytesIO(source.encode()), size).convert_alpha()


def from_shapes(shapes: str, size: Size) -> Surface:
    """Render SVG elements whose coordinates are in pixels."""
    return from_svg(f'<svg width="{size[0]}" height="{size[1]}">{shapes}</svg>', size)


@cache
def art_source(name: str) -> Template:
    return Template(files("triptych.ui").joinpath(f"art/{name}.svg").read_text("utf-8"))


@sprite
def art(name: str, size: Size, colour: Colour = WHITE) -> Surface:
    """Render one of our SVG files, with `$colour` filled in."""
    return from_svg(art_source(name).substitute(colour=hex_of(colour)), size)


@sprite
def halo(size: Size, spread: int, colour: Colour) -> Surface:
    """Make a blurred rectangle whose edge is `spread` inside the picture's."""
    shrink = max(spread / _BLUR_PIXELS, 1)
    small = clear_surface((round(size[0] / shrink), round(size[1] / shrink)), colour)
    inset = round(spread / shrink)
    sigma = max(1, round(inset / 2.5))  # any wider, and the light is cut off at the edge
    small.fill(colour, small.get_rect().inflate(-2 * inset, -2 * inset))
    return pygame.transform.smoothscale(pygame.transform.gaussian_blur(small, sigma), size)


@sprite
def fade(size: Size, colour: Colour, top: int, bottom: int) -> Surface:
    """Make a picture of one colour, whose opacity runs from `top` to `bottom`."""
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
