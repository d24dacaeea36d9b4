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
_WIDE = 256  # pixels; what a narrower stroke hides is cheaper to paint than to skip
_NEAR = 24  # pixels; changes this close are painted together


def opacity(alpha: float) -> int:
    return OPAQUE if alpha >= 1 else int(alpha * OPAQUE)


class Compositor:
    """Paints a frame's strokes on a surface, skipping all that it painted last time."""

    def __init__(self) -> None:
        self._shown: set[Stroke] | None = None

    def forget(self) -> None:
        """Repaint everything next time, since the surface has lost the last frame."""
        self._shown = None

    def paint(self, surface: Surface, strokes: list[Stroke]) -> None:
        before, self._shown = self._shown, set(strokes)
        changed = [surface.get_rect()] if before is None else _boxes(before ^ self._shown)
        if not changed:
            return
        boxes = _boxes(strokes)
        for region in _regions(changed, surface.get_rect()):
            for clip, showing in _showing(region, strokes, boxes):
                surface.set_clip(clip)
                for index in showing:
                    ink, x, y, part, alpha = strokes[index]
                    if isinstance(ink, tuple):
                        surface.fill(ink, boxes[index].clip(clip))
                    elif alpha == OPAQUE:
                        surface.blit(ink, (x, y), part)
                    else:
                        ink.set_alpha(alpha)
                        surface.blit(ink, (x, y), part)
                        ink.set_alpha(OPAQUE)
        surface.set_clip(None)


def _regions(changed: list[Rect], whole: Rect) -> Iterator[Rect]:
    """Yield a rectangle round each cluster of changes, band by band."""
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


def _showing(
    region: Rect, strokes: list[Stroke], boxes: list[Rect]
) -> list[tuple[Rect, list[int]]]:
    """List the region with its strokes, cut in three if that skips what a wide one hides."""
    touching = region.collidelistall(boxes)
    for place in range(len(touching) - 1, 0, -1) if region.w > _WIDE else ():
        hidden = boxes[touching[place]].clip(region)
        if hidden.w > _WIDE and hidden.h == region.h and _is_solid(strokes[touching[place]]):
            left = Rect(region.topleft, (hidden.x - region.x, region.h))
            right = Rect(hidden.topright, (region.right - hidden.right, region.h))
            sides = [(side, side.collidelistall(boxes)) for side in (left, right) if side]
            return [(hidden, touching[place:]), *sides]
    return [(region, touching)]


def _is_solid(stroke: Stroke) -> bool:
    ink, *_, alpha = stroke
    return isinstance(ink, tuple) or (alpha == OPAQUE and not ink.get_masks()[3])


def _boxes(strokes: Iterable[Stroke]) -> list[Rect]:
    return [Rect(x, y, part[2], part[3]) for _, x, y, part, _ in strokes]
