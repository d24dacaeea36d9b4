"""The row of levels round the chosen one."""

from collections.abc import Callable

from pygame import FRect

from triptych.ui.draw.canvas import Canvas
from triptych.ui.draw.fonts import Face
from triptych.ui.draw.theme import (
    BODY,
    DANGER,
    FAINT,
    GOOD,
    GROUND,
    HAIRLINE,
    PANEL,
    RAISED,
    SENTINEL,
    TEXT,
    WELL,
    WHITE,
    approach,
    clamp,
    mix,
)
from triptych.ui.input.signals import Pointer
from triptych.ui.sentinel.base.page import PageHost
from triptych.ui.widgets import Reply, Widget

_CELL = 64
_LOOKS_AHEAD = 3  # locked levels kept in view past the frontier


class LevelStrip(Widget):
    """A row of levels to click on. Keys use the step buttons beside it."""

    def __init__(self, area: FRect, host: PageHost, choose: Callable[[int], Reply]) -> None:
        super().__init__(area)
        self.takes_keys = False
        self._host, self._choose = host, choose
        self._first = 1.0  # the level at the left end, which eases

    @property
    def _count(self) -> int:
        """How many levels are in view. The page changes `area` as its step buttons come and go."""
        return int(self.area.w // _CELL)

    def settle(self) -> None:
        """Jump to the chosen level, with no scrolling."""
        self._first = self._wanted_first()

    def cell(self, level: int) -> FRect:
        width = (self.area.w - 8) / self._count
        x = self.area.x + 4 + (level - self._first) * width
        return FRect(x, self.area.y, width, self.area.h).inflate(-4, -10)

    def point(self, pointer: Pointer) -> Reply | None:
        if pointer.kind == "wheel":
            return self._choose(self._host.level - pointer.notches)
        if pointer.kind != "press":
            return Reply.SILENT
        level = min(self._levels(), key=lambda level: abs(self.cell(level).centerx - pointer.at[0]))
        frontier = self._host.session.campaign.frontier
        if level > frontier:
            text = f"Level {level:,} is locked: win level {frontier:,} first."
            return self._host.ctx.decline(text)
        self._choose(level)
        return Reply.CHANGED

    def update(self, focused: bool) -> None:
        wanted, count = self._wanted_first(), self._count
        near = clamp(self._first, wanted - count, wanted + count)
        self._first = wanted if self._host.ctx.calm else approach(near, wanted)

    def draw(self, canvas: Canvas) -> None:
        canvas.pill(self.area, WELL, 10)
        canvas.outline(self.area, HAIRLINE, 10)
        with canvas.clipped(self.area.inflate(-8, 0)):
            for level in self._levels():
                self._draw_cell(canvas, level)

    def _wanted_first(self) -> int:
        last = self._host.session.campaign.frontier + _LOOKS_AHEAD
        return max(1, min(self._host.level - self._count // 2, last - self._count + 1))

    def _levels(self) -> range:
        return range(max(int(self._first), 1), int(self._first) + self._count + 1)

    def _draw_cell(self, canvas: Canvas, level: int) -> None:
        campaign, cell = self._host.session.campaign, self.cell(level)
        boss, locked = campaign.level(level).has_boss, level > campaign.frontier
        ink, mark = FAINT if locked else TEXT, DANGER if boss else FAINT if locked else GOOD
        if level == self._host.level:
            canvas.pill(cell, mix(SENTINEL, WHITE, 0.25), 7, 1, mix(SENTINEL, GROUND, 0.15))
            ink = mark = GROUND
        elif boss:
            canvas.pill(cell, mix(PANEL, DANGER, 0.12 if locked else 0.3), 7, 1, PANEL)
        elif not locked:
            canvas.pill(cell, RAISED, 7, 1, PANEL)
        if level == campaign.frontier:
            canvas.outline(cell, SENTINEL, 7, 1.5)
        icon = "lock" if locked else "level" if level == campaign.frontier else "check"
        canvas.icon("boss" if boss else icon, cell.centerx, cell.y + 11, 14, mark)
        y, room = cell.bottom - 13, cell.w - 8
        canvas.text(f"{level:,}", cell.centerx, y, BODY - 2, ink, Face.STRONG, "centre", room)
