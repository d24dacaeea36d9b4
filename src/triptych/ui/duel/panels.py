"""Round the board and the card: the two players, what comes next, and the hints."""

from collections.abc import Callable

from pygame import FRect

from triptych.core.ticks import SECOND, clock_text
from triptych.duel import HINTS, Game
from triptych.duel.marks import MARKS, SEAT, Mark
from triptych.duel.variants import DAY
from triptych.duel.wording import coming, ending
from triptych.ui.draw.canvas import Canvas
from triptych.ui.draw.fonts import Face
from triptych.ui.draw.theme import (
    BODY,
    DANGER,
    DUEL,
    FAINT,
    GROUND,
    HAIRLINE,
    LARGE,
    PANEL,
    QUIET,
    RAISED,
    SMALL,
    TEXT,
    TITLE,
    WELL,
    mix,
)
from triptych.ui.duel.layout import BETWEEN, HINT_BAR, PLATES, STRIP
from triptych.ui.duel.marks import INKS, draw_mark

_CLOCK_LOW = 30 * SECOND
_HINT_GAP = 8


def has_turn_clock(game: Game) -> bool:
    return game.match.variant.turn_seconds < DAY and not game.over


def hint_area(index: int) -> FRect:
    step = (HINT_BAR.w + _HINT_GAP) / len(HINTS)
    return FRect(HINT_BAR.x + index * step, HINT_BAR.y, step - _HINT_GAP, HINT_BAR.h)


def draw_players(canvas: Canvas, game: Game) -> None:
    match = game.match
    for mark in MARKS:
        _draw_plate(canvas, game, mark, mark == (match.winner if match.over else match.turn))
    canvas.label("Round", BETWEEN.centerx, BETWEEN.y + 12, align="centre")
    number = str(match.rounds + (not match.over))
    canvas.text(number, BETWEEN.centerx, BETWEEN.y + 44, TITLE, TEXT, Face.DISPLAY, "centre", 80)


def _draw_plate(canvas: Canvas, game: Game, mark: Mark, lit: bool) -> None:
    area, ink = PLATES[SEAT[mark]], INKS[mark]
    if lit:
        canvas.glow(area, ink, 14, 0.5)
        canvas.pill(area, mix(RAISED, ink, 0.24), 14, 1, mix(PANEL, ink, 0.1))
        canvas.outline(area, ink, 14, 2)
    else:
        canvas.card(area, 14)
    draw_mark(canvas, mark, (area.x + 30, area.centery), 52)
    x, room = area.x + 58, area.w - 68
    name = game.setup.name(mark)
    canvas.text(name, x, area.y + 22, LARGE, TEXT if lit else QUIET, Face.DISPLAY, room=room)
    answers = [verdict.correct for verdict in game.verdicts if verdict.asking.mark == mark]
    if answers:
        detail = f"{sum(answers)} of {len(answers)} right"
    else:
        level = str(game.setup.options["level"]).capitalize()
        detail = (
            level if mark == game.setup.computer else "Goes first" if mark == "X" else "Goes second"
        )
    canvas.text(detail, x, area.y + 47, BODY, QUIET, room=room)


def draw_strip(canvas: Canvas, game: Game, news: str) -> None:
    """`news` is what the board is doing just now, if anything."""
    match, name = game.match, game.setup.name(game.match.turn)
    if game.over:
        prompt = "" if news else ending(game.setup, match)
    elif match.turn == game.setup.computer:
        prompt = f"{name} is {'answering' if game.asking else 'choosing'}"
    else:
        prompt = f"{name}, {'your answer?' if game.asking else 'choose a square'}"
    ink = INKS[match.winner or match.turn] if match.winner or not game.over else TEXT
    below = news or coming(match)
    y = STRIP.y + 19 if below or has_turn_clock(game) else STRIP.centery
    canvas.text(prompt, STRIP.centerx, y, LARGE, ink, Face.DISPLAY, "centre", STRIP.w - 32)
    if below and not has_turn_clock(game):
        soon = bool(news) or match.rounds_to_change == 1
        canvas.text(below, STRIP.centerx, STRIP.y + 46, 22, TEXT if soon else QUIET, Face.STRONG,
                    "centre", STRIP.w)  # fmt: skip


def draw_turn_clock(canvas: Canvas, game: Game) -> None:
    left, limit, y = game.turn_ticks_left, game.turn_limit, STRIP.y + 46
    assert left is not None
    assert limit is not None
    low = left <= _CLOCK_LOW
    track = FRect(STRIP.x + 128, y - 4, STRIP.w - 168, 8)
    canvas.icon("clock", STRIP.x + 48, y, 22, DANGER if low else QUIET)
    time = clock_text(left + SECOND - 1, precise=False)
    canvas.text(time, STRIP.x + 68, y, LARGE, DANGER if low else TEXT, Face.STRONG)
    canvas.pill(track, HAIRLINE, 4)
    drained = FRect(track.topleft, (max(track.w * left / limit, track.h), track.h))
    canvas.pill(drained, DANGER if low else INKS[game.match.turn], 4)


def draw_hints(canvas: Canvas, game: Game, pointed: int | None, cap: Callable[[str], str]) -> None:
    """Those of the player in turn. `cap` names the key of each."""
    turn = game.match.turn
    for index, hint in enumerate(HINTS.values()):
        area, used = hint_area(index), (turn, hint.id) in game.hints_used
        ready = turn != game.setup.computer and game.refusal(hint) is None
        canvas.pill(area, RAISED if ready else WELL, 10, 1, PANEL if ready else WELL)
        canvas.outline(area, mix(HAIRLINE, DUEL, 0.4) if ready else RAISED, 10)
        if index == pointed:
            canvas.outline(area, INKS[turn], 10, 2)
        ink = TEXT if ready else HAIRLINE if used else FAINT
        key = "Used" if used else cap(hint.id)
        wide = canvas.measure(key, SMALL, Face.STRONG) + 12 if key else 0
        left = area.centerx - (22 + (wide and wide + 6)) / 2
        canvas.icon(f"hint_{hint.id}", left + 11, area.y + 21, 24, INKS[turn] if ready else ink)
        if key:
            box = FRect(left + 28, area.y + 12, wide, 19)
            canvas.pill(box, GROUND, 5)
            canvas.text(key, *box.center, SMALL, QUIET if ready else FAINT, Face.STRONG, "centre")
        canvas.text(
            hint.name, area.centerx, area.y + 47, BODY, ink, align="centre", room=area.w - 12
        )
