"""Repaints only what differs from the frame before.

Screens describe every frame in full, as a list of strokes. At 1920x1080 the cost of a frame is the
memory that it touches, and most strokes are the same as last time, so the two lists are compared
and only the differences are painted. That is done in bands small enough to stay in the cache.
Order is not compared: two strokes that change places, and in nothing else, are not repainted.
"""

from collections.abc import Iterable, Iterator
from operator import attrgetter

from pygame import Rect, Surface

from triptych.ui.draw.theme import Colour

Part = tuple[int, int, int, int]
# A picture that never changes, or a colour; where it goes; which part of it; and its opacity.
Stroke = tuple[Surface | Colour, int, int, Part, int]

OPAQUE = 255
_BANDS = 12
_NEAR = 24  # pixels; changes this close are painted together


def opacity(alpha: float) -> int:
    return OPAQUE if alpha >= 1 else int(alpha * OPAQUE)


class Compositor:
    def __init__(self) -> None:
        self._shown: set[Stroke] | None = None

    def forget(self) -> None:
        """The surface no longer holds the last frame."""
        self._shown = None

    def paint(self, surface: Surface, strokes: list[Stroke]) -> None:
        before, self._shown = self._shown, set(strokes)
        changed = [surface.get_rect()] if before is None else _boxes(before ^ self._shown)
        if not changed:
            return
        boxes = _boxes(strokes)
        for region in _regions(changed, surface.get_rect()):
            surface.set_clip(region)
            for index in region.collidelistall(boxes):
                ink, x, y, part, alpha = strokes[index]
                if isinstance(ink, tuple):
                    surface.fill(ink, boxes[index].clip(region))
                elif alpha == OPAQUE:
                    surface.blit(ink, (x, y), part)
                else:
                    ink.set_alpha(alpha)
                    surface.blit(ink, (x, y), part)
                    ink.set_alpha(OPAQUE)
        surface.set_clip(None)


def _regions(changed: list[Rect], whole: Rect) -> Iterator[Rect]:
    """Band by band, a rectangle round each cluster of changes."""
    changed.sort(key=attrgetter("x"))
    height = whole.h // _BANDS + 1
    for top in range(0, whole.h, height):
        band, cluster = Rect(0, top, whole.w, height), None
        for index in band.collidelistall(changed):
            box = changed[index]
            if cluster is None:
                cluster = box.copy()
            elif box.x <= cluster.right + _NEAR:
                cluster.union_ip(box)
            else:
                yield cluster.clip(band)
                cluster = box.copy()
        if cluster:
            yield cluster.clip(band)


def _boxes(strokes: Iterable[Stroke]) -> list[Rect]:
    return [Rect(x, y, part[2], part[3]) for _, x, y, part, _ in strokes]
