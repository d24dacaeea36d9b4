"""What one pack holds, by difficulty and by category, and how much of it has pictures."""

from collections import Counter
from functools import partial

from pygame import FRect

from triptych.core.text import counted
from triptych.duel.report import UNSORTED
from triptych.store.pack_info import PackInfo
from triptych.trivia.pool import BUILTIN
from triptych.trivia.question import DIFFICULTIES
from triptych.ui.draw.canvas import Canvas
from triptych.ui.draw.fonts import Face
from triptych.ui.draw.theme import (
    BODY,
    DANGER,
    DUEL,
    FAINT,
    GOLD,
    GOOD,
    GROUND,
    HAIRLINE,
    LARGE,
    QUIET,
    SMALL,
    TEXT,
    WELL,
    mix,
)
from triptych.ui.duel.packs.pieces import draw_message
from triptych.ui.duel.packs.scroller import Scroller
from triptych.ui.duel.packs.words import sentence, shortened

CARD = FRect(520, 96, 696, 448)
_LEVELS = FRect(CARD.x + 24, CARD.y + 80, CARD.w - 48, 64)
_CATEGORIES = FRect(CARD.x + 24, CARD.y + 184, CARD.w - 36, 252)
_TINTS = dict(zip((*DIFFICULTIES, ""), (GOOD, GOLD, DANGER, FAINT), strict=True))


def title(pack: PackInfo) -> str:
    return "Built-in" if pack.name == BUILTIN else pack.name


class Contents:
    """The card that sums up one pack."""

    def __init__(self, pack: PackInfo) -> None:
        self.pack, self._levels, categories = pack, Counter[str](), Counter[str]()
        for (category, difficulty), count in pack.counts.items():
            categories[category or UNSORTED] += count
            self._levels[difficulty] += count
        bar = partial(_Bar, max(categories.values(), default=1))
        self.categories = Scroller(_CATEGORIES, categories.most_common(), bar)

    def draw(self, canvas: Canvas) -> None:
        pack, x, y = self.pack, _LEVELS.x, CARD.y + 32
        canvas.card(CARD)
        if extras := str(pack.extras):
            canvas.text(extras, x, y + 16, SMALL, QUIET, room=_LEVELS.w)
            y -= 8
        canvas.text(title(pack), x, y, LARGE, TEXT, Face.DISPLAY, room=_LEVELS.w - 168)
        canvas.fill(FRect(x, CARD.y + 63, _LEVELS.w, 1), HAIRLINE)
        if pack.trouble:
            area, why = CARD.move(0, 40), sentence(pack.trouble)
            draw_message(canvas, area, "warning", "This pack cannot be used", why, DANGER)
            return
        size = counted(pack.count, "question")
        canvas.text(size, _LEVELS.right, y + 2, BODY, QUIET, align="right")
        self._draw_levels(canvas)
        canvas.label("Categories", x, _CATEGORIES.y - 14)

    def _draw_levels(self, canvas: Canvas) -> None:
        shown = [level for level in _TINTS if level or self._levels[level]]
        step = (_LEVELS.w + 8) / len(shown)
        for at, level in enumerate(shown):
            tile, count = FRect(_LEVELS.x + at * step, _LEVELS.y, step - 8, 64), self._levels[level]
            canvas.pill(tile, WELL, 10)
            canvas.label(level or "Not rated", tile.x + 16, tile.y + 18)
            ink = TEXT if count else FAINT
            canvas.text(f"{count:,}", tile.x + 16, tile.y + 43, LARGE, ink, Face.DISPLAY)
            for step_up in range(len(DIFFICULTIES)):  # one, two or three bars, as on a phone
                lit = bool(level) and step_up <= at
                tall = 8 + 6 * step_up
                bar = FRect(tile.right - 40 + 9 * step_up, tile.bottom - 13 - tall, 6, tall)
                canvas.pill(bar, _TINTS[level] if lit else HAIRLINE, 2)


class _Bar:
    height: float = 36

    def __init__(self, most: int, index: int, category: tuple[str, int], width: float) -> None:
        (self._name, self._count), self._most, self._width = category, most, width

    def draw(self, canvas: Canvas, x: float, y: float) -> None:
        name = shortened(self._name, 248, BODY, Face.STRONG, tail=10)
        canvas.text(name, x, y + self.height / 2, BODY, TEXT, Face.STRONG, room=248)
        track = FRect(x + 264, y + 13, self._width - 336, 10)
        canvas.pill(track, GROUND, 5, 0.8)
        filled = FRect(track.topleft, (max(track.w * self._count / self._most, 10), track.h))
        canvas.pill(filled, DUEL, 5, 1, mix(DUEL, GROUND, 0.25))
        canvas.text(f"{self._count:,}", x + self._width, track.centery, BODY, align="right")
