"""A card of tick boxes with counts, under buttons that tick all or none."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pygame import FRect

from triptych.ui.draw.canvas import Canvas
from triptych.ui.draw.fitting import draw_name
from triptych.ui.draw.fonts import Face
from triptych.ui.draw.theme import BODY, DUEL, FAINT, GROUND, HAIRLINE, LARGE, QUIET, TEXT
from triptych.ui.widgets.base import Reply, Widget
from triptych.ui.widgets.button import Button
from triptych.ui.widgets.list_view import ListView

_HEADER, _ROW = 72, 44


class Choice(NamedTuple):
    """One row of a tick list: a label, its count of questions, and whether it is ticked."""

    label: str
    keys: tuple[str, ...]  # what it stands for
    questions: int
    ticked: bool


class TickList:
    """A titled list of tick boxes with All and None buttons. Its `widgets` go in a `Focus`."""

    def __init__(
        self, card: FRect, title: str, empty: str, tick: Callable[[list[str], bool], None]
    ) -> None:
        """Lay the list out in `card`. `tick` is called with keys, and whether to turn them on."""
        self._card, self._title, self._empty, self._tick = card, title, empty, tick
        rows = (card.h - _HEADER - 8) // _ROW
        area = FRect(card.x + 8, card.y + _HEADER, card.w - 16, rows * _ROW)
        self.list: ListView[Choice] = ListView(area, _ROW, [], _draw_row, self._toggle)
        first = FRect(card.right - 184, card.y + 14, 80, 36)
        self.all = Button(first, "All", lambda: self.tick_all(True))
        self.none = Button(first.move(88, 0), "None", lambda: self.tick_all(False))
        self.widgets: list[Widget] = [self.list, self.all, self.none]

    @property
    def ticked(self) -> int:
        """The number of rows that are ticked."""
        return sum(choice.ticked for choice in self.list.items)

    @property
    def is_full(self) -> bool:
        """Whether every row is ticked."""
        return self.ticked == len(self.list.items)

    def show(self, choices: Sequence[Choice]) -> None:
        self.list.show(choices)
        self.list.takes_keys = bool(choices)

    def tick_all(self, on: bool) -> Reply:
        self._tick([key for choice in self.list.items for key in choice.keys], on)
        return Reply.CHANGED

    def draw(self, canvas: Canvas) -> None:
        card, y = self._card, self._card.y + 32
        canvas.card(card)
        width = canvas.text(self._title, card.x + 24, y, LARGE, TEXT, Face.DISPLAY)
        canvas.fill(FRect(card.x + 24, card.y + 63, card.w - 48, 1), HAIRLINE)
        if self.list.items:
            count = f"{self.ticked:,} of {len(self.list.items):,}"
            canvas.text(count, card.x + 40 + width, y + 2, BODY, QUIET)
        else:
            canvas.text(self._empty, *self.list.area.center, BODY, QUIET, align="centre")

    def _toggle(self, choice: Choice) -> Reply:
        self._tick(list(choice.keys), not choice.ticked)
        return Reply.CHANGED


def _draw_row(canvas: Canvas, row: FRect, index: int, choice: Choice) -> None:
    box = FRect(row.x + 16, row.centery - 11, 22, 22)
    if choice.ticked:
        canvas.pill(box, DUEL, 6)
        canvas.icon("check", *box.center, 16, GROUND)
    else:
        canvas.pill(box, GROUND, 6, 0.8)
        canvas.outline(box, FAINT, 6, 1.5)
    ink = TEXT if choice.ticked and choice.questions else QUIET
    draw_name(canvas, choice.label, FRect(row.x + 52, row.y, row.w - 144, row.h), ink)
    canvas.text(f"{choice.questions:,}", row.right - 16, row.centery, BODY, ink, align="right")
