"""The words that name a clear, beside the well."""

from collections.abc import Iterable
from typing import NamedTuple

from pygame import FRect

from triptych.runs.figures import counted
from triptych.stack import events as ev
from triptych.stack.engine import Engine
from triptych.stack.scoring import Award
from triptych.ui.draw.canvas import Canvas
from triptych.ui.draw.fonts import Face
from triptych.ui.draw.theme import (
    BODY,
    DANGER,
    DUEL,
    EASE_TICKS,
    GOLD,
    GOOD,
    GROUND,
    LARGE,
    QUIET,
    SENTINEL,
    STACK,
    TEXT,
    TITLE,
    Colour,
    clamp,
    ease_out,
    mix,
)

_LIFE, _FADE = 100, 24
_TALLEST = 192


class _Line(NamedTuple):
    text: str
    size: int
    colour: Colour


def _lines(award: Award, points: bool) -> list[_Line]:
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
    if points:
        lines.append(_Line(f"+{award.points:,}", BODY, QUIET))
    return lines


def _news(event: ev.Event) -> list[_Line]:
    match event:
        case ev.LevelledUp(level) | ev.SectionBegan(level):
            return [_Line(f"Level {level}", LARGE, GOOD)]
        case ev.ZoneCharged(full):
            return [_Line("Zone full", BODY, GOLD) if full else _Line("Zone ready", BODY, STACK)]
        case ev.ZoneBegan(multiplier):
            return [_Line(f"Zone ×{multiplier}", TITLE, TEXT)]
        case ev.ZoneEnded(lines) if lines:
            return [_Line("Zone", LARGE, STACK), _Line(counted("lines", lines), TITLE, GOLD)]
        case ev.Judged(verdict):
            return [_Line(verdict, TITLE, GOOD if verdict == "cool" else DANGER)]
        case ev.Graded(_, better):
            return [_Line("Grade up", BODY, GOLD) if better else _Line("Grade down", BODY, DANGER)]
        case ev.RollBegan():
            return [_Line("Credit roll", TITLE, GOLD)]
        case ev.Sent(rows):
            return [_Line(f"{rows} sent", BODY, GOLD)]
        case ev.Cancelled(rows):
            return [_Line(f"{rows} blocked", BODY, GOOD)]
    return []


def draw_chain(canvas: Canvas, area: FRect, game: Engine) -> None:
    """Draw the back-to-back badge, if the next difficult clear would be one."""
    if chain := game.streak.difficult:
        canvas.pill(area, mix(GROUND, GOLD, 0.2), 12)
        text = f"B2B ×{chain - 1}" if chain > 1 else "B2B ready"
        canvas.label(text, *area.center, GOLD, "centre", area.w - 16)


class Callouts:
    """The words that slide in to name a clear or other news, and then fade."""

    def __init__(self, points: bool = True) -> None:
        self._points = points
        self._lines: list[_Line] = []
        self._age = _LIFE

    def update(self, events: Iterable[ev.Event]) -> None:
        self._age += 1
        for event in events:
            if isinstance(event, ev.Scored):
                self._lines, self._age = _lines(event.award, self._points), 0
            elif news := _news(event):  # it joins a clear of the same tick
                self._lines, self._age = [*(() if self._age else self._lines), *news], 0

    def draw(self, canvas: Canvas, right: float, middle: float, room: float, calm: bool) -> None:
        if self._age >= _LIFE:
            return
        lines = self._lines
        while sum(line.size + 6 for line in lines) > _TALLEST:  # the latest news stays
            lines = lines[1:]
        y = middle - sum(line.size + 6 for line in lines) / 2
        for order, (text, size, colour) in enumerate(lines[: self._age + 1]):  # one a tick
            arrived = ease_out((self._age + 2 - order) / EASE_TICKS)
            x = right - (0 if calm else 40 * (1 - arrived))
            alpha = arrived * clamp((_LIFE - self._age) / _FADE)
            canvas.text(text, x, y + size / 2 + 3, size, colour, Face.LABEL, "right", room, alpha)
            y += size + 6
