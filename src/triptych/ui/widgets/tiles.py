"""Many choices at once, each an icon over a name, in one or more rows."""

from collections.abc import Callable, Sequence
from itertools import accumulate, pairwise
from math import ceil

from pygame import FRect

from triptych.ui.draw.canvas import Canvas
from triptych.ui.draw.fonts import Face
from triptych.ui.draw.theme import BODY, PANEL, QUIET, RAISED, SMALL, TEXT, Colour, mix
from triptych.ui.input.signals import Pointer
from triptych.ui.widgets.base import STEPS, Reply
from triptych.ui.widgets.tabs import Tabs

_PADDING = 6  # of a snug tile, in letters


class Tiles(Tabs):
    """Tabs that are drawn as a grid of icons with names."""

    def __init__(
        self,
        area: FRect,
        tiles: Sequence[tuple[str, str, Colour]],
        index: int,
        chosen: Callable[[int], None],
        rows: int = 1,
        *,
        snug: bool = False,
    ) -> None:
        """Lay out `tiles`, each an icon, a label and a colour, in so many `rows`.

        A short last row has wider tiles. With `snug`, a tile with a long label is wider too.
        """
        super().__init__(area, [label for _, label, _ in tiles], index, chosen)
        self._tiles = tiles
        self._rows, across = rows, ceil(len(tiles) / rows)
        self._slots = []
        for row in range(rows):
            labels, height = self.labels[row * across : (row + 1) * across], area.h / rows
            shares = [len(label) + _PADDING if snug else 1 for label in labels]
            edges = accumulate((area.w * share / sum(shares) for share in shares), initial=area.x)
            self._slots += [
                FRect(left, area.y + row * height, right - left, height)
                for left, right in pairwise(edges)
            ]

    def slot(self, index: float) -> FRect:
        return self._slots[round(index)]

    def index_at(self, pointer: Pointer) -> int:
        inside = (i for i, slot in enumerate(self._slots) if slot.collidepoint(pointer.at))
        return next(inside, self.index)

    def act(self, action: str) -> Reply | None:
        if action not in ("up", "down"):
            return super().act(action)
        here = self._slots[self.index]
        index = self.index_at(Pointer("move", here.move(0, STEPS[action] * here.h).center))
        return None if index == self.index else self.choose(index)

    def draw(self, canvas: Canvas) -> None:
        roomy = self._rows > 1
        if not roomy:
            canvas.card(self.area)
        for index in sorted(range(len(self._tiles)), key=lambda index: index == self.index):
            (icon, label, colour), slot = self._tiles[index], self._slots[index]
            face, current = slot.inflate(-8, -8), index == self.index
            if current:
                canvas.glow(face, colour, 16, 0.15 + 0.4 * self.lit)
                canvas.pill(face, mix(RAISED, colour, 0.35), 10, 1, RAISED)
                canvas.outline(face, colour, 10, 2, 0.45 + 0.55 * self.lit)
            elif roomy:
                canvas.pill(face, mix(PANEL, colour, 0.12), 10, 1, PANEL)
                canvas.outline(face, mix(RAISED, colour, 0.22), 10)
            tint, ink = (TEXT, TEXT) if current else (mix(colour, QUIET, 0.25), QUIET)
            canvas.icon(icon, slot.centerx, slot.y + slot.h * 0.38, 32 if roomy else 22, tint)
            size, font = (BODY, Face.DISPLAY) if roomy else (SMALL, Face.STRONG)
            y = slot.y + slot.h * 0.73
            canvas.text(label, slot.centerx, y, size, ink, font, "centre", face.w - 6)
