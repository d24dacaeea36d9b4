"""The words that name a clear, beside the well."""

from collections.abc import Iterable
from typing import NamedTuple

from triptych.stack import events as ev
from triptych.stack.scoring import Award
from triptych.ui.draw.canvas import Canvas
from triptych.ui.draw.fonts import Face
from triptych.ui.draw.theme import (
    BODY,
    DUEL,
    EASE_TICKS,
    GOLD,
    GOOD,
    LARGE,
    QUIET,
    SENTINEL,
    STACK,
    TEXT,
    TITLE,
    Colour,
    clamp,
    ease_out,
)

_LIFE, _FADE = 100, 24


class _Line(NamedTuple):
    text: str
    size: int
    colour: Colour


def _lines(award: Award) -> list[_Line]:
    lines = []
    if award.back_to_back:
        lines.append(_Line("Back-to-back", BODY, GOLD))
    if award.perfect:
        lines.append(_Line("Perfect clear", TITLE, GOLD))
    if award.spin == "none":
        big = award.lines == 4 and not award.perfect
        lines.append(_Line(award.name, TITLE if big else LARGE, STACK if big else TEXT))
    else:
        big = award.spin == "full" and award.lines > 0 and not award.perfect
        lines.append(_Line(award.name, TITLE if big else LARGE, DUEL))
    if award.combo:
        lines.append(_Line(f"{award.combo} combo", LARGE, SENTINEL))
    lines.append(_Line(f"+{award.points:,}", BODY, QUIET))
    return lines


class Callouts:
    def __init__(self) -> None:
        self._lines: list[_Line] = []
        self._age = _LIFE

    def update(self, events: Iterable[ev.Event]) -> None:
        self._age += 1
        for event in events:
            if isinstance(event, ev.Scored):
                self._lines, self._age = _lines(event.award), 0
            elif isinstance(event, ev.LevelledUp):
                self._lines.append(_Line(f"Level {event.level}", LARGE, GOOD))

    def draw(self, canvas: Canvas, right: float, middle: float, room: float, calm: bool) -> None:
        if self._age >= _LIFE:
            return
        y = middle - sum(line.size + 6 for line in self._lines) / 2
        for order, (text, size, colour) in enumerate(self._lines[: self._age + 1]):  # one a tick
            arrived = ease_out((self._age + 2 - order) / EASE_TICKS)
            x = right - (0 if calm else 40 * (1 - arrived))
            alpha = arrived * clamp((_LIFE - self._age) / _FADE)
            canvas.text(text, x, y + size / 2 + 3, size, colour, Face.LABEL, "right", room, alpha)
            y += size + 6
