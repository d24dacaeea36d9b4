"""Short messages that slide in at the top right, and leave by themselves or at a click."""

from dataclasses import dataclass, field

from pygame import FRect

from triptych.core.text import printable
from triptych.core.ticks import SECOND
from triptych.ui.draw.canvas import LEADING, Canvas, Point
from triptych.ui.draw.theme import (
    BODY,
    DANGER,
    EASE_TICKS,
    GRID_WIDTH,
    RAISED,
    STACK,
    TEXT,
    ease_out,
)

_SHOWN_AT_ONCE = 2
_LONGEST = 300  # characters; the terminal gets the whole of a warning


@dataclass(slots=True)
class _Notice:
    text: str
    warning: bool
    lasting: bool
    age: int = 0
    area: FRect = field(default_factory=lambda: FRect(0, 0, 0, 0))

    @property
    def life(self) -> int:
        return 2 * SECOND + len(self.text) * (5 if self.warning else 2)


class Notices:
    """The queue of notices, of which the first two are on the screen."""

    def __init__(self) -> None:
        self._queue: list[_Notice] = []

    @property
    def texts(self) -> list[str]:
        return [notice.text for notice in self._queue]

    def show(self, text: str, *, warning: bool = False, refusal: bool = False) -> None:
        """Queue a message. News replaces older news, while every warning waits its turn.

        A refusal looks like a warning, but is outdated by the next thing that is tried.
        """
        text = printable(text)
        if len(text) > _LONGEST:
            text = text[:_LONGEST] + "…"
        if not warning:  # news replaces older news, and does not wait behind warnings
            lasting = (old for old in self._queue if old.lasting)
            self._queue = [_Notice(text, refusal, False), *lasting]
        elif text not in self.texts:
            self._queue.append(_Notice(text, True, True))

    def outdate_refusal(self) -> None:
        """Send away any refusal that has had time to be seen, since something else has worked."""
        for notice in self._queue:
            if notice.warning and not notice.lasting and notice.age >= SECOND // 2:
                notice.age = max(notice.age, notice.life - EASE_TICKS)

    def dismiss_at(self, point: Point) -> bool:
        """Remove the notice at a point, and return whether there was one."""
        hit = [notice for notice in self._queue if notice.area.collidepoint(point)]
        for notice in hit:
            self._queue.remove(notice)
        return bool(hit)

    def update(self) -> bool:
        """Advance a tick, and return whether a warning has just come into view."""
        shown = self._queue[:_SHOWN_AT_ONCE]
        for notice in shown:
            notice.age += 1
        self._queue = [notice for notice in self._queue if notice.age < notice.life]
        return any(notice.age == 1 and notice.warning for notice in shown)

    def draw(self, canvas: Canvas, width: float) -> None:
        y = 16.0
        for notice in self._queue[:_SHOWN_AT_ONCE]:
            shown = ease_out(min(notice.age, notice.life - notice.age) / EASE_TICKS)
            lines = canvas.wrap(notice.text, width - 64)
            x = GRID_WIDTH - 16 - width + (1 - shown) * (canvas.bounds.right - GRID_WIDTH + width)
            area = notice.area = FRect(x, y, width, len(lines) * BODY * LEADING + 25)
            accent = DANGER if notice.warning else STACK
            canvas.pill(area, RAISED, 10)
            canvas.outline(area, accent, 10, 1.5)
            canvas.icon("warning" if notice.warning else "info", x + 26, y + 24, 20, accent)
            canvas.paragraph(
                notice.text, FRect(x + 48, y + 12, width - 64, area.h - 24), BODY, TEXT
            )
            y += area.h + 8
