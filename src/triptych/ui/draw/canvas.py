"""A surface addressed in grid units. Nothing is stretched: every picture is made at its size."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Literal

from pygame import FRect, Rect, Surface

from triptych.ui.draw import fonts, sprites
from triptych.ui.draw.fonts import Face
from triptych.ui.draw.sprites import Size
from triptych.ui.draw.theme import (
    BODY,
    GRID_HEIGHT,
    GRID_WIDTH,
    HAIRLINE,
    PANEL,
    QUIET,
    RAISED,
    SMALL,
    TEXT,
    WHITE,
    Colour,
    mix,
)

Point = tuple[float, float]
Align = Literal["left", "centre", "right"]

_ALIGN = {"left": 0.0, "centre": 0.5, "right": 1.0}
_WIDTH_STEP = 128
_SMALLEST_TYPE = 5  # pixels
_CARD_TOP = mix(PANEL, RAISED, 0.55)
LEADING = 1.33


class Canvas:
    def __init__(self, surface: Surface) -> None:
        self.surface = surface
        self.scale = min(surface.width / GRID_WIDTH, surface.height / GRID_HEIGHT)
        self._left = (surface.width - GRID_WIDTH * self.scale) / 2
        self._top = (surface.height - GRID_HEIGHT * self.scale) / 2

    @property
    def bounds(self) -> FRect:
        """The whole window, which reaches past the grid unless it is 16:9."""
        width, height = self.surface.size
        return FRect(self.to_grid((0, 0)), (width / self.scale, height / self.scale))

    def to_grid(self, pixel: Point) -> Point:
        return (pixel[0] - self._left) / self.scale, (pixel[1] - self._top) / self.scale

    def point(self, x: float, y: float) -> tuple[int, int]:
        return round(self._left + x * self.scale), round(self._top + y * self.scale)

    def length(self, units: float) -> int:
        return max(1, round(units * self.scale))

    def rect(self, area: FRect) -> Rect:
        return Rect(self.point(area.x, area.y), (self.length(area.w), self.length(area.h)))

    @contextmanager
    def moved(self, dx: float, dy: float, zoom: float = 1.0) -> Iterator[None]:
        """Draw with the grid's origin at (dx, dy), and everything `zoom` times as large."""
        saved = self._left, self._top, self.scale
        self._left += dx * self.scale
        self._top += dy * self.scale
        self.scale *= zoom
        try:
            yield
        finally:
            self._left, self._top, self.scale = saved

    @contextmanager
    def clipped(self, area: FRect) -> Iterator[None]:
        saved = self.surface.get_clip()
        self.surface.set_clip(self.rect(area).clip(saved))
        try:
            yield
        finally:
            self.surface.set_clip(saved)

    def blit(
        self, picture: Surface, pixel: Point, alpha: float = 1.0, part: Rect | None = None
    ) -> None:
        if alpha >= 1:
            self.surface.blit(picture, pixel, part)
        elif alpha > 0:
            picture.set_alpha(round(alpha * 255))
            self.surface.blit(picture, pixel, part)
            picture.set_alpha(255)

    def fill(self, area: FRect, colour: Colour, alpha: float = 1.0) -> None:
        self.fill_pixels(self.rect(area), colour, alpha)

    def fill_pixels(self, box: Rect, colour: Colour, alpha: float = 1.0) -> None:
        if alpha >= 1:
            self.surface.fill(colour, box.clip(self.surface.get_rect()))
        elif box.w > 0 and box.h > 0:
            self._strip(box, 0, lambda size: sprites.solid(size, colour), alpha)

    def fade(self, area: FRect, colour: Colour, top: float, bottom: float) -> None:
        ends = round(top * 255), round(bottom * 255)
        self._strip(self.rect(area), 0, lambda size: sprites.fade(size, colour, *ends), 1.0)

    def pill(
        self,
        area: FRect,
        colour: Colour,
        radius: float = 8,
        alpha: float = 1.0,
        bottom: Colour | None = None,
    ) -> None:
        """A filled, rounded rectangle, shading to `bottom` if that is given."""
        box = self.rect(area)
        r = min(self.length(radius), box.h // 2)
        shades = colour, bottom or colour
        self._strip(box, r, lambda size: sprites.rounded(size, r, *shades, 255), alpha)

    def outline(
        self, area: FRect, colour: Colour, radius: float = 8, width: float = 1, alpha: float = 1.0
    ) -> None:
        box, thickness = self.rect(area), self.length(width)
        r = min(self.length(radius), box.h // 2)
        cap = max(r, thickness)
        self._strip(box, cap, lambda size: sprites.outline(size, r, thickness, colour), alpha)

    def glow(self, area: FRect, colour: Colour, spread: float = 16, alpha: float = 1.0) -> None:
        reach = self.length(spread)
        box = self.rect(area).inflate(2 * reach, 2 * reach)
        self._strip(box, 2 * reach, lambda size: sprites.halo(size, reach, colour), alpha)

    def card(self, area: FRect, radius: float = 12) -> None:
        """The panel that groups things."""
        box, r = self.rect(area), self.length(radius)
        self._strip(box, r, lambda size: _card(size, r, self.length(1)), 1.0)

    def art(self, name: str, area: FRect, colour: Colour = WHITE, alpha: float = 1.0) -> None:
        box = self.rect(area)
        self.blit(sprites.art(name, box.size, colour), box.topleft, alpha)

    def icon(
        self, name: str, x: float, y: float, size: float, colour: Colour = TEXT, alpha: float = 1.0
    ) -> None:
        self.art(f"icons/{name}", FRect(x - size / 2, y - size / 2, size, size), colour, alpha)

    def text(
        self,
        text: str,
        x: float,
        y: float,
        size: float = BODY,
        colour: Colour = TEXT,
        face: Face = Face.TEXT,
        align: Align = "left",
        room: float | None = None,
        alpha: float = 1.0,
    ) -> float:
        """One line whose capitals are centred on `y`, shrunk to fit `room`. Returns its width."""
        if not text:
            return 0.0
        face, pixels = fonts.face_for(text, face), max(self.length(size), _SMALLEST_TYPE)
        if room is not None:
            while pixels > _SMALLEST_TYPE and fonts.width(text, face, pixels) > room * self.scale:
                pixels -= 1
        picture = fonts.rendered(text, face, pixels, colour)
        left, centre = self.point(x, y)
        corner = left - round(picture.width * _ALIGN[align]), centre - fonts.middle(face, pixels)
        self.blit(picture, corner, alpha)
        return picture.width / self.scale

    def label(
        self,
        text: str,
        x: float,
        y: float,
        colour: Colour = QUIET,
        align: Align = "left",
        room: float | None = None,
    ) -> float:
        return self.text(text, x, y, SMALL, colour, Face.LABEL, align, room)

    def measure(self, text: str, size: float = BODY, face: Face = Face.TEXT) -> float:
        pixels = max(self.length(size), _SMALLEST_TYPE)
        return fonts.width(text, fonts.face_for(text, face), pixels) / self.scale

    def wrap(self, text: str, room: float, size: float = BODY) -> tuple[str, ...]:
        face, pixels = fonts.face_for(text, Face.TEXT), max(self.length(size), _SMALLEST_TYPE)
        return fonts.wrapped(text, face, pixels, self.length(room))

    def paragraph(
        self,
        text: str,
        area: FRect,
        size: float = BODY,
        colour: Colour = QUIET,
        align: Align = "left",
    ) -> None:
        """Wrapped from the top of `area`, and shrunk until it fits."""
        while len(lines := self.wrap(text, area.w, size)) * size * LEADING > area.h and size > 8:
            size -= 1
        x = area.x + area.w * _ALIGN[align]
        for row, line in enumerate(lines):
            self.text(line, x, area.y + (row + 0.5) * size * LEADING, size, colour, align=align)

    def _strip(self, box: Rect, cap: int, make: Callable[[Size], Surface], alpha: float) -> None:
        """Cut a picture to width, keeping its right end, so an easing width makes no new one."""
        if alpha <= 0:
            return
        if box.w <= 2 * cap:
            self.blit(make(box.size), box.topleft, alpha)
            return
        picture = make((-(-box.w // _WIDTH_STEP) * _WIDTH_STEP, box.h))
        self.blit(picture, box.topleft, alpha, Rect(0, 0, box.w - cap, box.h))
        if cap:
            end = Rect(picture.width - cap, 0, cap, box.h)
            self.blit(picture, (box.right - cap, box.y), alpha, end)


@sprites.sprite
def _card(size: Size, radius: int, line: int) -> Surface:
    card = sprites.rounded(size, radius, _CARD_TOP, PANEL, 240).copy()
    card.blit(sprites.outline(size, radius, line, HAIRLINE))
    return card
