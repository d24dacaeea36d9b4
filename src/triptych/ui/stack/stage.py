"""The whole picture of a game: the well, with hold, previews and live figures around it."""

import math
from collections.abc import Sequence

from pygame import FRect

from triptych.core.ticks import clock_text
from triptych.runs import figures
from triptych.stack import MODES, Game
from triptych.stack import events as ev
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
    HAIRLINE,
    HUGE,
    LARGE,
    MARGIN,
    QUIET,
    SMALL,
    STACK,
    TEXT,
    TITLE,
    WHITE,
    Colour,
    approach,
    clamp,
    ease_out,
    mix,
)
from triptych.ui.stack.blocks import draw_piece
from triptych.ui.stack.callouts import Callouts
from triptych.ui.stack.sounds import BEAT, LAST_SECONDS, seconds_left
from triptych.ui.stack.well import Well

WELL = FRect(490, 56, 300, 600)
_HOLD = FRect(296, 56, 168, 112)
_FIGURES = FRect(296, 392, 168, 264)
_NEXT = FRect(816, 56, 168, 368)
_TOTALS = FRect(816, 440, 168, 216)
_METER = FRect(800, 56, 6, 600)
_PREVIEW_STEP = 64
_PAD = 16


class Stage:
    def __init__(self, settings: Settings, game: Game) -> None:
        self._settings = settings
        self._well = Well(settings)
        self._callouts = Callouts()
        self._queue_lag = 0.0  # the previews slide up after each deal
        self._queue = game.queue
        self._meter = _progress(game)

    def update(self, game: Game, events: Sequence[ev.Event]) -> None:
        self._well.update(game, events)
        self._callouts.update(events)
        dealt = self._queue != game.queue and not self._settings[preferences.REDUCE_MOTION]
        self._queue_lag = approach(1.0 if dealt else self._queue_lag, 0, 0.45)
        self._queue = game.queue
        self._meter = approach(self._meter, _progress(game), 0.2)

    def draw(
        self, canvas: Canvas, game: Game, lead: Lead | None = None, *, hidden: bool = False
    ) -> None:
        self._well.draw(canvas, WELL, game, hidden=hidden, number=_remaining(game))
        self._draw_meter(canvas, game)
        self._draw_pieces(canvas, game, hidden)
        _draw_figures(canvas, game)
        _draw_totals(canvas, game, lead)
        if not hidden:
            calm = bool(self._settings[preferences.REDUCE_MOTION])
            middle = (_HOLD.bottom + _FIGURES.top) / 2
            self._callouts.draw(canvas, _HOLD.right, middle, _HOLD.right - MARGIN, calm)

    def _draw_meter(self, canvas: Canvas, game: Game) -> None:
        canvas.pill(_METER, HAIRLINE, 3, 0.7)
        filled = _METER.h * self._meter
        with canvas.clipped(FRect(_METER.x - 1, _METER.bottom - filled, _METER.w + 2, filled + 1)):
            light = Well.light(game)
            canvas.pill(_METER, mix(light, WHITE, 0.6), 3, float(filled > 0), light)

    def _draw_pieces(self, canvas: Canvas, game: Game, hidden: bool) -> None:
        marked = bool(self._settings[preferences.PATTERNS])
        shown = int(self._settings[preferences.PREVIEWS])
        card = FRect(_NEXT.topleft, (_NEXT.w, _NEXT.h - (5 - shown) * _PREVIEW_STEP))
        for area, title in ((_HOLD, "Hold"), (card, "Next")):
            canvas.card(area)
            canvas.label(title, area.x + _PAD, area.y + 20)
        if hidden:
            return
        if game.hold:
            draw_piece(
                canvas, game.hold, _HOLD.centerx, _HOLD.y + 70, 26, marked, not game.can_hold
            )
        with canvas.clipped(card.inflate(0, -4)):
            for index, kind in enumerate(game.queue[:shown]):
                y = card.y + 70 + (index + self._queue_lag * 0.6) * _PREVIEW_STEP + 4 * (index > 0)
                draw_piece(canvas, kind, card.centerx, y, 26 if index == 0 else 22, marked)


def draw_title(canvas: Canvas, game: Game, *notes: str) -> None:
    """The mode and its options, in the top left corner."""
    mode = MODES[game.setup.mode]
    canvas.text(mode.name, MARGIN, 76, LARGE, TEXT, Face.LABEL, room=208)
    for row, line in enumerate(filter(None, (mode.describe(game.setup.options), *notes))):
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
    dial = FRect(WELL.centerx - 56, WELL.y + 184, 112, 112)
    canvas.glow(dial.inflate(-24, -24), STACK, 40, 0.6 * (1 - spent))
    canvas.pill(dial, GROUND, 56, 0.85)
    canvas.outline(dial, STACK, 56, 3, 1 - 0.6 * spent)
    rise = 10 * (1 - ease_out(spent * 4))
    canvas.text(str(beats), dial.centerx, dial.centery + rise, HUGE, TEXT, Face.DISPLAY, "centre")


def outcome_colour(outcome: object) -> Colour:
    return {"topped_out": DANGER, "won": GOOD, "ended": GOLD}.get(str(outcome), QUIET)


def _progress(game: Game) -> float:
    if goal := game.rules.goal:
        return clamp(goal.progress(game) / goal.target)
    lines_a_level = game.rules.tuning.lines_a_level
    return game.lines % lines_a_level / lines_a_level


def _remaining(game: Game) -> str:
    goal, left = game.rules.goal, seconds_left(game)
    if goal is None or game.over or game.countdown:
        return ""
    if left is not None:
        return str(math.ceil(left)) if left <= LAST_SECONDS else ""
    to_go = goal.target - goal.progress(game)
    return str(to_go) if to_go <= 100 else ""


def _figure(
    canvas: Canvas, card: FRect, y: float, label: str, value: str, size: int, colour: Colour = TEXT
) -> None:
    x, room = card.x + _PAD, card.w - 2 * _PAD
    canvas.label(label, x, card.y + y, room=room)
    canvas.text(value, x, card.y + y + 13 + size / 2, size, colour, Face.DISPLAY, room=room)


def _draw_figures(canvas: Canvas, game: Game) -> None:
    canvas.card(_FIGURES)
    _figure(canvas, _FIGURES, 24, "Pieces / s", figures.per_second(game.pieces, game.ticks), LARGE)
    _figure(
        canvas, _FIGURES, 82, "Keys / piece", figures.per_piece(game.presses, game.pieces), LARGE
    )
    _figure(
        canvas, _FIGURES, 140, "Attack / min", figures.per_minute(game.attack, game.ticks), LARGE
    )
    goal, left = game.rules.goal, seconds_left(game)
    if goal and left is not None:
        colour = DANGER if left <= LAST_SECONDS else TEXT
        _figure(
            canvas, _FIGURES, 202, "Time left", clock_text(goal.target - game.ticks), TITLE, colour
        )
    else:
        _figure(canvas, _FIGURES, 202, "Time", clock_text(game.ticks), TITLE)


def _draw_totals(canvas: Canvas, game: Game, lead: Lead | None) -> None:
    card, goal = _TOTALS, game.rules.goal
    canvas.card(card)
    _figure(canvas, card, 24, "Score", f"{game.score:,}", TITLE)
    lines = FRect(card.x, card.y, 108, card.h)
    _figure(canvas, lines, 96, "Lines", str(game.lines), LARGE)
    if goal and goal.figure == "lines":
        x = card.x + _PAD + canvas.measure(str(game.lines), LARGE, Face.DISPLAY) + 2
        canvas.text(f"/{goal.target}", x, card.y + 125, SMALL, QUIET, Face.STRONG)
    _figure(canvas, FRect(card.right - 84, card.y, 84, card.h), 96, "Level", str(game.level), LARGE)
    pace, colour = "–", QUIET
    if lead:
        pace = figures.difference_text(lead.figure, lead.difference)
        colour = GOOD if lead.ahead else DANGER
    _figure(canvas, card, 160, "Pace vs best", pace, LARGE, colour)
