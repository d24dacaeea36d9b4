"""The whole picture of a game: the well, with hold, previews and live figures around it."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from triptych.core.ticks import SECOND, clock_text
from triptych.runs import figures
from triptych.stack import MODES, Game
from triptych.stack import events as ev
from triptych.stack.dealers import PREVIEWS
from triptych.stack.grid import KINDS
from triptych.stack.pace import Lead
from triptych.store import preferences
from triptych.store.settings import Settings
from triptych.ui.draw.canvas import Canvas
from triptych.ui.draw.fonts import Face
from triptych.ui.draw.theme import (
    BODY,
    DANGER,
    GOLD,
    GOOD,
    GROUND,
    HUGE,
    LARGE,
    MARGIN,
    QUIET,
    RAISED,
    SMALL,
    STACK,
    TEXT,
    TITLE,
    Colour,
    approach,
    clamp,
    ease_out,
    mix,
)
from triptych.ui.stack.blocks import draw_piece, whole_piece
from triptych.ui.stack.callouts import Callouts
from triptych.ui.stack.sounds import BEAT, LAST_SECONDS, seconds_left
from triptych.ui.stack.well import Well, draw_empty_well, level_colour

WELL = FRect(490, 56, 300, 600)
_HOLD = FRect(296, 56, 168, 112)
_CHAIN = FRect(296, 176, 168, 24)
_FIGURES = FRect(296, 392, 168, 264)
_NEXT = FRect(816, 56, 168, 368)
_TOTALS = FRect(816, 440, 168, 216)
_METER = FRect(800, 56, 6, 600)
_PREVIEW_STEP = 64
_LARGE_CELL, _SMALL_CELL = 26, 22
_PAD = 16
# Where each figure goes. The top of a slot is the middle of its label.
_SLOTS = (
    *(FRect(_FIGURES.x + _PAD, _FIGURES.y + y, 136, 48) for y in (24, 82, 140, 202)),
    FRect(_TOTALS.x + _PAD, _TOTALS.y + 24, 136, 48),
    FRect(_TOTALS.x + _PAD, _TOTALS.y + 96, 76, 48),
    FRect(_TOTALS.x + _PAD + 84, _TOTALS.y + 96, 52, 48),
    FRect(_TOTALS.x + _PAD, _TOTALS.y + 160, 136, 48),
)


class Figure(NamedTuple):
    label: str
    value: str
    size: int = LARGE
    colour: Colour = TEXT


class Stage:
    def __init__(self, settings: Settings, game: Game) -> None:
        self._settings = settings
        self._well = Well(settings)
        self._callouts = Callouts()
        self._queue_lag = 0.0  # the previews slide up after each deal
        self._queue = game.queue
        self._meter = _progress(game)

    def update(self, game: Game, events: Sequence[ev.Event], *, calm: bool = False) -> None:
        """`calm` leaves out the effects, as the setting to reduce motion does."""
        calm = calm or bool(self._settings[preferences.REDUCE_MOTION])
        self._well.update(game, events, calm=calm)
        self._callouts.update(events)
        dealt = self._queue != game.queue and not calm
        self._queue_lag = approach(1.0 if dealt else self._queue_lag, 0, 0.55)
        self._queue = game.queue
        self._meter = approach(self._meter, _progress(game), 0.2)

    def scenery_key(self, game: Game) -> object:
        """Differs whenever `draw_scenery` would."""
        return self._next_card, seconds_left(game) is None

    def draw_scenery(self, canvas: Canvas, game: Game, last_label: str) -> None:
        """What does not move, for the screen to flatten with `Canvas.still`."""
        draw_empty_well(canvas, WELL)
        canvas.fill(_METER, RAISED)
        for card in (_HOLD, self._next_card, _FIGURES, _TOTALS):
            canvas.card(card)
        canvas.label("Hold", _HOLD.x + _PAD, _HOLD.y + 20)
        canvas.label("Next", _NEXT.x + _PAD, _NEXT.y + 20)
        labels = *(figure.label for figure in _figures(game)), last_label
        for area, label in zip(_SLOTS, labels, strict=True):
            canvas.label(label, area.x, area.y, room=area.w)
        self._prepare_pieces(canvas)

    def draw(self, canvas: Canvas, game: Game, last: Figure, *, hidden: bool = False) -> None:
        """`last` is the figure that the screen chooses, at the bottom right."""
        for area, (_, value, size, colour) in zip(_SLOTS, (*_figures(game), last), strict=True):
            y = area.y + 13 + size / 2
            canvas.text(value, area.x, y, size, colour, Face.DISPLAY, room=area.w)
        _draw_chain(canvas, game)
        _draw_line_goal(canvas, game)
        self._draw_meter(canvas, game)
        if not hidden:
            self._draw_pieces(canvas, game)
        self._well.draw_inside(canvas, WELL, game, hidden=hidden, number=_remaining(game))
        if not hidden:
            calm = bool(self._settings[preferences.REDUCE_MOTION])
            middle = (_CHAIN.bottom + _FIGURES.top) / 2
            self._callouts.draw(canvas, _HOLD.right, middle, _HOLD.right - MARGIN, calm)

    @property
    def _next_card(self) -> FRect:
        unused = PREVIEWS - int(self._settings[preferences.PREVIEWS])
        return FRect(_NEXT.topleft, (_NEXT.w, _NEXT.h - unused * _PREVIEW_STEP))

    def _prepare_pieces(self, canvas: Canvas) -> None:
        """Make the pictures now, and not in the frame of play that first needs each."""
        marked = bool(self._settings[preferences.PATTERNS])
        for kind in KINDS:
            for cell, spent in ((_LARGE_CELL, False), (_LARGE_CELL, True), (_SMALL_CELL, False)):
                whole_piece(kind, canvas.length(cell), marked, spent)

    def _draw_meter(self, canvas: Canvas, game: Game) -> None:
        filled = _METER.h * self._meter
        if filled >= 1:
            canvas.fill(
                FRect(_METER.x, _METER.bottom - filled, _METER.w, filled), level_colour(game)
            )

    def _draw_pieces(self, canvas: Canvas, game: Game) -> None:
        marked, card = bool(self._settings[preferences.PATTERNS]), self._next_card
        shown = int(self._settings[preferences.PREVIEWS])
        if game.hold:
            draw_piece(
                canvas,
                game.hold,
                _HOLD.centerx,
                _HOLD.y + 70,
                _LARGE_CELL,
                marked,
                not game.can_hold,
            )
        for index, kind in enumerate(game.queue[:shown]):
            y = card.y + 70 + index * _PREVIEW_STEP + self._queue_lag * 24 + 4 * (index > 0)
            draw_piece(canvas, kind, card.centerx, y, _SMALL_CELL if index else _LARGE_CELL, marked)


def title_lines(game: Game, note: str) -> tuple[str, str, str]:
    mode = MODES[game.setup.mode]
    return mode.name, mode.describe(game.setup.options), note


def draw_title(canvas: Canvas, lines: tuple[str, str, str]) -> None:
    canvas.text(lines[0], MARGIN, 76, LARGE, TEXT, Face.LABEL, room=208)
    for row, line in enumerate(lines[1:]):
        canvas.text(line, MARGIN, 108 + row * 24, BODY, QUIET, room=208)


def draw_banner(canvas: Canvas, text: str, colour: Colour, age: int) -> None:
    """Words across the well, for when no piece is in play."""
    shown = ease_out((age + 1) / 10)
    band = FRect(WELL.x, WELL.y + 216, WELL.w, 88)
    canvas.fill(band, GROUND, 0.85 * shown)
    for y in (band.top, band.bottom - 2):
        canvas.fill(FRect(band.centerx - band.w * shown / 2, y, band.w * shown, 2), colour)
    canvas.text(text, *band.center, TITLE, colour, Face.LABEL, "centre", band.w - 32, shown)


def draw_count(canvas: Canvas, ticks_left: int) -> None:
    beats, spent = math.ceil(ticks_left / BEAT), -ticks_left % BEAT / BEAT
    dial = FRect(WELL.centerx - 64, WELL.y + 101, 128, 128)
    canvas.glow(dial.inflate(-24, -24), STACK, 40, 0.6 * (1 - spent))
    canvas.pill(dial, GROUND, 64)
    canvas.outline(dial, STACK, 64, 3, 1 - 0.6 * spent)
    rise = 10 * (1 - ease_out(spent * 4))
    canvas.text(str(beats), dial.centerx, dial.centery + rise, HUGE, TEXT, Face.DISPLAY, "centre")


def outcome_colour(outcome: object) -> Colour:
    return {"topped_out": DANGER, "won": GOOD, "ended": GOLD}.get(str(outcome), QUIET)


def _progress(game: Game) -> float:
    if goal := game.rules.goal:
        return clamp(game.figure(goal.figure) / goal.target)
    lines_a_level = game.rules.tuning.lines_a_level
    return game.lines % lines_a_level / lines_a_level


def _remaining(game: Game) -> str:
    goal, left = game.rules.goal, seconds_left(game)
    if goal is None or game.over or game.countdown:
        return ""
    if left is not None:
        return str(math.ceil(left)) if left <= LAST_SECONDS else ""
    to_go = goal.target - game.figure(goal.figure)
    return str(to_go) if to_go <= 100 else ""


def pace_figure(lead: Lead | None) -> Figure:
    if lead is None or not lead.difference:
        return Figure("Pace vs best", "Even" if lead else "No best yet", BODY, QUIET)
    text = figures.difference_text(lead.figure, lead.difference)
    return Figure("Pace vs best", text, LARGE, GOOD if lead.ahead else DANGER)


def _figures(game: Game) -> list[Figure]:
    time = Figure("Time", clock_text(game.ticks), TITLE)
    if (left := seconds_left(game)) is not None:
        colour = DANGER if left <= LAST_SECONDS else TEXT
        time = Figure("Time left", clock_text(round(left * SECOND)), TITLE, colour)
    return [
        Figure("Pieces / s", figures.per_second(game.pieces, game.ticks)),
        Figure("Keys / piece", figures.per_piece(game.presses, game.pieces)),
        Figure("Attack / min", figures.per_minute(game.attack, game.ticks)),
        time,
        Figure("Score", f"{game.score:,}", TITLE),
        Figure("Lines", str(game.lines)),
        Figure("Level", str(game.level)),
    ]


def _draw_chain(canvas: Canvas, game: Game) -> None:
    """Stays up for as long as the next difficult clear would be back-to-back."""
    if chain := game.streak.difficult:
        canvas.pill(_CHAIN, mix(GROUND, GOLD, 0.2), 12)
        canvas.label(
            f"B2B ×{chain - 1}" if chain > 1 else "B2B ready", *_CHAIN.center, GOLD, "centre"
        )


def _draw_line_goal(canvas: Canvas, game: Game) -> None:
    if (goal := game.rules.goal) and goal.figure == "lines":
        x = _TOTALS.x + _PAD + canvas.measure(str(game.lines), LARGE, Face.DISPLAY) + 2
        canvas.text(f"/{goal.target}", x, _TOTALS.y + 125, SMALL, QUIET, Face.STRONG)
