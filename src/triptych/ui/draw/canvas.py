"""The canvas that screens draw on. Nothing is stretched: every picture is made at its size."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Literal

from pygame import BLEND_RGB_MULT, FRect, Rect, Surface, transform

from triptych.ui.draw import fonts, slices, sprites
from triptych.ui.draw.compositor import OPAQUE, Compositor, Stroke, opacity
from triptych.ui.draw.fonts import Face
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
_CARD_TOP = mix(PANEL, RAISED, 0.55)
_MOONLIGHT = (190, 212, 250)
_STRIPS = 24
LEADING = 1.33


class Canvas:
    """Draws in the units of a 1280x720 grid, on a surface of any size.

    Drawing only adds to `strokes`. `present` then paints those that differ from the last frame's.
    """

    def __init__(self, surface: Surface) -> None:
        self.surface = surface
        self.strokes: list[Stroke] = []
        self.compositor = Compositor()
        self._kept: dict[object, tuple[object, object, list[Stroke]]] = {}
        self.busy = False  # this frame already has much to repaint
        self._sheets: dict[str, Surface] = {}
        self._pictures: dict[str, tuple[object, Surface]] = {}
        self._still: tuple[object, Surface] | None = None
        self._drained: tuple[Surface, Surface] | None = None  # the still, and it without colour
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
        """Convert a place on the grid to a pixel."""
        return round(self._left + x * self.scale), round(self._top + y * self.scale)

    def length(self, units: float) -> int:
        """Convert a length in grid units to pixels, and never to none."""
        return int(units * self.scale + 0.5) or 1

    def rect(self, area: FRect) -> Rect:
        """Convert an area of the grid to pixels."""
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
        """Cut whatever is drawn inside this block to `area`."""
        first, window = len(self.strokes), self.rect(area)
        yield
        inside: list[Stroke] = []
        for ink, x, y, part, alpha in self.strokes[first:]:
            if box := window.clip(x, y, part[2], part[3]):
                cut = part[0] + box.x - x, part[1] + box.y - y, box.w, box.h
                inside.append((ink, box.x, box.y, cut, alpha))
        self.strokes[first:] = inside

    def still(self, key: object, draw: Callable[[], None]) -> None:
        """Flatten all that is drawn so far, and what `draw` adds, until `key` changes."""
        if self._still is None or self._still[0] != key:
            draw()
            self._still = key, self._sheet("still", self.surface.size)
            Compositor().paint(self._still[1], self.strokes)
        self.strokes = []
        self.blit(self._still[1], (0, 0))

    def drain_still(self, share: float) -> None:
        """Take the colour out of what `still` has just drawn, down to `share` of its height.

        It goes in strips, so that only those that turn are repainted.
        """
        assert self._still is not None
        _, vivid = self._still
        if self._drained is None or self._drained[0] is not vivid:
            grey = transform.grayscale(vivid)
            grey.fill(_MOONLIGHT, special_flags=BLEND_RGB_MULT)
            self._drained = vivid, grey
        self.strokes = []
        width, height = vivid.size
        for strip in range(_STRIPS):
            top, bottom = height * strip // _STRIPS, height * (strip + 1) // _STRIPS
            picture = self._drained[strip < share * _STRIPS]
            self.blit(picture, (0, top), part=Rect(0, top, width, bottom - top))

    def kept(
        self, name: object, key: object, draw: Callable[[], None], patient: object = None
    ) -> None:
        """Repeat what `draw` last drew under `name`, until `key` or the grid changes.

        With `patient`, which is whatever it is a picture of, a change waits for a frame in which
        nothing else has been redrawn. So one move's many changes do not all fall on one frame.
        """
        place, found = (self._left, self._top, self.scale, patient), self._kept.get(name)
        waits = patient is not None and self.busy
        if found and found[0] == place and (waits or found[1] == key):
            self.strokes += found[2]
        else:
            first, self.busy = len(self.strokes), True
            draw()
            self._kept[name] = place, key, self.strokes[first:]

    def flatten(self, first: int, area: FRect) -> Stroke:
        """Turn the strokes from index `first` on, which cover `area`, into one that can be kept."""
        box = self.rect(area)
        self.blit(self._take_back(first, box, Surface(box.size, 0, self.surface)), box.topleft)
        return self.strokes[-1]

    def picture(self, use: str, key: object, area: FRect, draw: Callable[[], None]) -> Surface:
        """Return what `draw` puts in `area` as a picture, kept as `use` until `key` changes.

        The canvas holds it, as a closed screen would hold its memory until a full collection.
        """
        box, found = self.rect(area), self._pictures.get(use)
        if found is None or found[0] != (key, box.size):
            first = len(self.strokes)
            draw()
            sheet = self._take_back(first, box, self._sheet(f"picture of {use}", box.size))
            found = self._pictures[use] = (key, box.size), sheet
        return found[1]

    def stretch(self, use: str, picture: Surface, area: FRect) -> None:
        """Draw a picture scaled to `area`. The scaling is rough, so it suits only movement."""
        box = self.rect(area)
        room = self._sheet(use, (max(box.w, picture.width), max(box.h, picture.height)))
        self.blit(
            transform.scale(picture, box.size, room.subsurface((0, 0), box.size)), box.topleft
        )

    def snapshot(self) -> Surface:
        """Return a copy of the surface as it is now, which lasts until the next snapshot."""
        sheet = self._sheet("snapshot", self.surface.size)
        sheet.blit(self.surface)
        return sheet

    def _take_back(self, first: int, box: Rect, picture: Surface) -> Surface:
        """Paint the strokes from index `first` on onto a picture of `box`, instead."""
        moved = [
            (ink, x - box.x, y - box.y, part, alpha)
            for ink, x, y, part, alpha in self.strokes[first:]
        ]
        Compositor().paint(picture, moved)
        del self.strokes[first:]
        return picture

    def _sheet(self, use: str, size: tuple[int, int]) -> Surface:
        """Return a picture that is new to the compositor, on the memory that `use` had before.

        Fresh pages are slow, and a window's worth at each change of screen would fragment the heap.
        """
        room = self._sheets.get(use)
        if room is None or room.width < size[0] or room.height < size[1]:
            room = self._sheets[use] = Surface(size, 0, self.surface)
        return room.subsurface((0, 0), size)

    def present(self) -> None:
        """Put what has been drawn since the last call on the surface."""
        self.compositor.paint(self.surface, self.strokes)
        self.strokes, self.busy = [], False

    def blit(
        self, picture: Surface, pixel: Point, alpha: float = 1.0, part: Rect | None = None
    ) -> None:
        """Draw a picture, or a `part` of it, with its top left corner at a pixel."""
        if alpha > 0:
            cut = (0, 0, *picture.size) if part is None else (part.x, part.y, part.w, part.h)
            self.strokes.append((picture, int(pixel[0]), int(pixel[1]), cut, opacity(alpha)))

    def centred(self, picture: Surface, x: float, y: float, alpha: float = 1.0) -> None:
        """Draw a picture with its centre at (x, y)."""
        left, top = self.point(x, y)
        self.blit(picture, (left - picture.width // 2, top - picture.height // 2), alpha)

    def stand(self, picture: Surface, x: float, y: float, alpha: float = 1.0) -> None:
        """Draw a picture with the middle of its bottom edge at (x, y)."""
        self.blit(picture, picture.get_rect(midbottom=self.point(x, y)).topleft, alpha)

    def fill(self, area: FRect, colour: Colour, alpha: float = 1.0) -> None:
        self.fill_pixels(self.rect(area), colour, alpha)

    def fill_pixels(self, box: Rect, colour: Colour, alpha: float = 1.0) -> None:
        if alpha >= 1:
            self.strokes.append((colour, box.x, box.y, (0, 0, box.w, box.h), OPAQUE))
        elif alpha > 0 and box.w > 0 and box.h > 0:
            self.strokes += slices.band(box, sprites.solid((slices.TILE, box.h), colour), alpha)

    def pill(
        self,
        area: FRect,
        colour: Colour,
        radius: float = 8,
        alpha: float = 1.0,
        bottom: Colour | None = None,
    ) -> None:
        """Draw a filled, rounded rectangle, shading to `bottom` if that is given."""
        if alpha > 0:
            box = self.rect(area)
            self.strokes += slices.pill(box, self.length(radius), colour, bottom or colour, alpha)

    def outline(
        self, area: FRect, colour: Colour, radius: float = 8, width: float = 1, alpha: float = 1.0
    ) -> None:
        if alpha > 0:
            box, line = self.rect(area), self.length(width)
            self.strokes += slices.outline(box, self.length(radius), line, colour, alpha)

    def glow(self, area: FRect, colour: Colour, spread: float = 16, alpha: float = 1.0) -> None:
        """Draw light around `area`, leaving its middle for something opaque to cover."""
        if alpha > 0:
            self.strokes += slices.glow(self.rect(area), self.length(spread), colour, alpha)

    def card(self, area: FRect, radius: float = 12) -> None:
        """Draw the standard panel that groups things."""
        self.pill(area, _CARD_TOP, radius, 1, PANEL)
        self.outline(area, HAIRLINE, radius)

    def art(self, name: str, area: FRect, colour: Colour = WHITE, alpha: float = 1.0) -> None:
        """Draw one of the SVG files in `ui/art`, filling `area`."""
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
        """Draw one line with its capitals centred on `y`, and return its width.

        It shrinks to fit `room`, if that is given.
        """
        if not text:
            return 0.0
        limit = None if room is None else int(room * self.scale)
        face, pixels, middle = fonts.fitted(text, face, self.length(size), limit)
        picture = fonts.rendered(text, face, pixels, colour)
        left, centre = self.point(x, y)
        self.blit(picture, (left - int(picture.width * _ALIGN[align]), centre - middle), alpha)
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
        """Draw a small caption in spaced capitals, and return its width."""
        return self.text(text, x, y, SMALL, colour, Face.LABEL, align, room)

    def measure(self, text: str, size: float = BODY, face: Face = Face.TEXT) -> float:
        """Return the width of one line of text, in grid units."""
        return fonts.width(text, fonts.face_for(text, face), self.length(size)) / self.scale

    def wrap(self, text: str, room: float, size: float = BODY) -> tuple[str, ...]:
        face = fonts.face_for(text, Face.TEXT)
        return fonts.wrapped(text, face, self.length(size), self.length(room))

    def paragraph(
        self,
        text: str,
        area: FRect,
        size: float = BODY,
        colour: Colour = QUIET,
        align: Align = "left",
    ) -> None:
        """Draw text wrapped from the top of `area`, and shrunk until it fits."""
        while len(lines := self.wrap(text, area.w, size)) * size * LEADING > area.h and size > 8:
            size -= 1
        x = area.x + area.w * _ALIGN[align]
        for row, line in enumerate(lines):
            self.text(line, x, area.y + (row + 0.5) * size * LEADING, size, colour, align=align)
