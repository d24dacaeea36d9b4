"""Round the board and the card: the two players, what comes next, and the hints."""

from collections.abc import Callable

from pygame import FRect

from triptych.core.ticks import SECOND, clock_text
from triptych.duel import HINTS, Game
from triptych.duel.marks import MARKS, SEAT, Mark
from triptych.duel.money import HINT_PRICES, sol_text
from triptych.duel.staked import StakedGame
from triptych.duel.variants import DAY
from triptych.duel.wording import coming, ending
from triptych.ui.draw.canvas import Canvas
from triptych.ui.draw.fonts import Face
from triptych.ui.draw.theme import (
    BODY,
    DANGER,
    DUEL,
    FAINT,
    GOLD,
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
    Colour,
    mix,
)
from triptych.ui.duel.layout import BETWEEN, HINT_BAR, PLATES, STRIP
from triptych.ui.duel.marks import INKS, draw_mark

_CLOCK_LOW = 30 * SECOND
_HINT_GAP = 8
_CORNER = 76  # of the strip, kept for notes


def has_turn_clock(game: Game) -> bool:
    """Whether a running match has a turn limit short enough to show, as Blitz has."""
    return game.match.variant.turn_seconds < DAY and not game.over


def hint_area(index: int) -> FRect:
    step = (HINT_BAR.w + _HINT_GAP) / len(HINTS)
    return FRect(HINT_BAR.x + index * step, HINT_BAR.y, step - _HINT_GAP, HINT_BAR.h)


def draw_players(canvas: Canvas, game: Game, balances: tuple[int, int] | None) -> None:
    match = game.match
    for mark in MARKS:
        detail = f"{sol_text(balances[SEAT[mark]], 4)} SOL" if balances else _form(game, mark)
        yours = game.setup.online and game.plays_here(mark)
        _draw_plate(
            canvas, game, mark, f"You: {detail[:1].lower()}{detail[1:]}" if yours else detail
        )
    if isinstance(game, StakedGame) and game.setup.stake:
        label, figure, ink = "Pot", sol_text(game.pot), GOLD
    else:
        label, figure, ink = "Round", str(match.rounds + (not match.over)), TEXT
    canvas.label(label, BETWEEN.centerx, BETWEEN.y + 12, align="centre")
    canvas.text(figure, BETWEEN.centerx, BETWEEN.y + 44, TITLE, ink, Face.DISPLAY, "centre", 62)


def _form(game: Game, mark: Mark) -> str:
    if answers := [verdict.correct for verdict in game.verdicts if verdict.asking.mark == mark]:
        return f"{sum(answers)} of {len(answers)} right"
    if mark == game.setup.computer:
        return str(game.setup.options["level"]).capitalize()
    return "Goes first" if mark == "X" else "Goes second"


def _draw_plate(canvas: Canvas, game: Game, mark: Mark, detail: str) -> None:
    lit = mark == (game.match.winner if game.over else game.match.turn)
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
    canvas.text(detail, x, area.y + 47, BODY, QUIET, room=room)


def draw_strip(canvas: Canvas, game: Game, news: str, trouble: str) -> None:
    """Draw the strip under the board: whose turn it is, and what comes next.

    `news` is what the board is doing just now, and `trouble` is what holds up play.
    """
    match, name, area = game.match, game.setup.name(game.match.turn), _middle(game)
    if game.over:
        prompt = "" if news else ending(game.setup, match)
    elif not game.plays_here(match.turn):
        prompt = f"{name} is {'answering' if game.asking else 'choosing'}"
    else:
        prompt = f"{name}, {'your answer?' if game.asking else 'choose a square'}"
    ink = INKS[match.winner or match.turn] if match.winner or not game.over else TEXT
    prompt, ink = (trouble, DANGER) if trouble else (prompt, ink)
    below = news or coming(match)
    y = area.y + 19 if below or has_turn_clock(game) else area.centery
    canvas.text(prompt, area.centerx, y, LARGE, ink, Face.DISPLAY, "centre", area.w)
    if below and not has_turn_clock(game):
        ink = TEXT if news or match.rounds_to_change == 1 else QUIET
        canvas.text(below, area.centerx, area.y + 46, 22, ink, Face.STRONG, "centre", area.w)
    x, stake = STRIP.x + _CORNER / 2 + 6, game.setup.stake
    if game.setup.practice:
        _draw_corner(canvas, x, "Practice", "play money" if stake else "match", GOLD)
    elif stake:
        _draw_corner(canvas, x, "Play", "money", GOLD)


def draw_clocks(canvas: Canvas, game: Game) -> None:
    """Draw the turn's clock: large in Blitz, and small with a stake or online."""
    left, limit, area = max(game.turn_ticks_left or 0, 0), game.turn_limit, _middle(game)
    time, y, low = clock_text(left + SECOND - 1, precise=False), area.y + 46, left <= _CLOCK_LOW
    if has_turn_clock(game) and limit:
        track = FRect(area.x + 104, y - 4, area.w - 120, 8)
        canvas.icon("clock", area.x + 24, y, 22, DANGER if low else QUIET)
        canvas.text(time, area.x + 44, y, LARGE, DANGER if low else TEXT, Face.STRONG)
        canvas.pill(track, HAIRLINE, 4)
        drained = FRect(track.topleft, (max(track.w * min(left / limit, 1), track.h), track.h))
        canvas.pill(drained, DANGER if low else INKS[game.match.turn], 4)
    elif (game.setup.stake or game.setup.online) and limit and not game.over:
        _draw_corner(canvas, STRIP.right - _CORNER / 2 - 6, "Turn", time, DANGER if low else QUIET)


def _has_corners(game: Game) -> bool:
    return bool(game.setup.stake or game.setup.online or game.setup.practice)


def _middle(game: Game) -> FRect:
    return STRIP.inflate(-2 * (_CORNER + 8 if _has_corners(game) else 16), 0)


def _draw_corner(canvas: Canvas, x: float, above: str, below: str, ink: Colour) -> None:
    for words, y in ((above, STRIP.y + 22), (below, STRIP.y + 43)):
        canvas.text(words, x, y, BODY, ink, Face.STRONG, "centre", _CORNER - 8)


def draw_hints(canvas: Canvas, game: Game, pointed: int | None, cap: Callable[[str], str]) -> None:
    """Draw the hints of the player in turn. `cap` names the key of each."""
    turn = game.match.turn
    for index, hint in enumerate(HINTS.values()):
        area, used = hint_area(index), (turn, hint.id) in game.hints_used
        ready = game.plays_here(turn) and game.refusal(hint) is None
        canvas.pill(area, RAISED if ready else WELL, 10, 1, PANEL if ready else WELL)
        canvas.outline(area, mix(HAIRLINE, DUEL, 0.4) if ready else RAISED, 10)
        if index == pointed:
            canvas.outline(area, INKS[turn], 10, 2)
        ink = TEXT if ready else HAIRLINE if used else FAINT
        key = "Used" if used else cap(hint.id)
        wide = canvas.measure(key, SMALL, Face.STRONG) + 12 if key else 0
        price = sol_text(HINT_PRICES[hint.id]) if game.setup.stake and not used else ""
        left = area.centerx - (22 + (wide and wide + 6) + 42 * bool(price)) / 2
        x = left + 34 + wide
        canvas.text(price, x, area.y + 21, SMALL, GOLD if ready else FAINT, Face.STRONG)
        canvas.icon(f"hint_{hint.id}", left + 11, area.y + 21, 24, INKS[turn] if ready else ink)
        if key:
            box = FRect(left + 28, area.y + 12, wide, 19)
            canvas.pill(box, GROUND, 5)
            canvas.text(key, *box.center, SMALL, QUIET if ready else FAINT, Face.STRONG, "centre")
        canvas.text(
            hint.name, area.centerx, area.y + 47, BODY, ink, align="centre", room=area.w - 12
        )
