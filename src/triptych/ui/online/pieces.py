"""What several of the online screens draw."""

from collections.abc import Mapping
from typing import NamedTuple

from pygame import FRect

from triptych.duel.money import sol_text
from triptych.online.wire import QuestionOrigin
from triptych.ui.draw.canvas import Canvas
from triptych.ui.draw.fitting import draw_name
from triptych.ui.draw.fonts import Face
from triptych.ui.draw.theme import BODY, GOLD, GOOD, LARGE, QUIET, SMALL, TEXT, Colour
from triptych.ui.online.pictures import draw_avatar
from triptych.ui.screens.leaderboard import draw_rank

ROW = 60


class OriginWords(NamedTuple):
    """How the screens describe where a room's questions come from."""

    icon: str
    title: str
    secrecy: str
    ink: Colour


QUESTION_ORIGINS: Mapping[QuestionOrigin, OriginWords] = {
    "builtin": OriginWords(
        "info", "Built-in questions", "Every copy of Triptych has their answers", GOLD
    ),
    "host": OriginWords(
        "lock", "Host's own questions", "The server keeps their answers secret", GOOD
    ),
    "mixed": OriginWords(
        "info",
        "Host's and built-in questions",
        "Every copy of Triptych has the built-in answers",
        GOLD,
    ),
}


def draw_balance(canvas: Canvas, lamports: int, right: float, y: float) -> None:
    words = f"{sol_text(lamports, 4)} SOL"
    width = canvas.text(words, right, y, BODY, GOLD, Face.STRONG, "right", 128)
    canvas.icon("wallet", right - width - 18, y, 20, GOLD)


def draw_card(canvas: Canvas, area: FRect, title: str) -> None:
    canvas.card(area)
    canvas.label(title, area.x + 24, area.y + 28, room=area.w - 48)


def list_area(card: FRect, row: float = ROW) -> FRect:
    return FRect(card.x + 8, card.y + 48, card.w - 16, (card.h - 56) // row * row)


def draw_empty(canvas: Canvas, card: FRect, icon: str, words: str) -> None:
    canvas.icon(icon, card.centerx, card.centery - 36, 56, QUIET)
    canvas.paragraph(words, FRect(card.x + 40, card.centery + 12, card.w - 80, 80), align="centre")


def draw_entry(
    canvas: Canvas,
    row: FRect,
    icon: tuple[str, Colour] | str,
    lines: tuple[str, str],
    tag: str,
    ink: Colour,
    origin: QuestionOrigin | None = None,
) -> None:
    """Draw two lines between an icon, or a name's badge, and a tag. A duel has an `origin`."""
    x, y = row.x + 60, row.centery
    if isinstance(icon, str):
        draw_avatar(canvas, icon, row.x + 30, y, 36)
    else:
        canvas.icon(icon[0], row.x + 30, y, 28, icon[1])
    right, tag_y = row.right - 16, y + 14 if origin else y
    room = name_room = row.w - 92 - canvas.label(tag, right, tag_y, ink, "right", 160)
    if origin:
        words = QUESTION_ORIGINS[origin]
        wide = canvas.text(words.title, right, y - 10, SMALL, words.ink, align="right")
        name_room = row.w - 92 - wide
    draw_name(canvas, lines[0], FRect(x, y - 30, name_room, 40))
    canvas.text(lines[1], x, y + 14, SMALL, QUIET, room=room)


def draw_standing(
    canvas: Canvas, row: FRect, rank: int, name: str, figure: str, detail: str, own: Colour | None
) -> None:
    """Draw one row of a ranking. `own` is the ink for the player's own row, or else None."""
    y = row.centery
    if own:
        canvas.pill(row.inflate(0, -4), own, 8, 0.12)
    draw_rank(canvas, row, rank)
    draw_avatar(canvas, name, row.x + 72, y, 32)
    draw_name(canvas, name, FRect(row.x + 100, row.y, row.w - 380, row.h), own or TEXT)
    canvas.text(detail, row.right - 160, y, SMALL, QUIET, align="right", room=112)
    canvas.text(figure, row.right - 16, y, LARGE, own or TEXT, Face.DISPLAY, "right", 132)


def draw_origin(canvas: Canvas, origin: QuestionOrigin, right: float, y: float) -> float:
    """Say whose questions a duel's room deals, and who can know the answers. Returns its width."""
    words = QUESTION_ORIGINS[origin]
    wide = canvas.text(words.title, right, y, BODY, words.ink, Face.STRONG, "right")
    canvas.icon(words.icon, right - wide - 18, y, 20, words.ink)
    return max(wide + 28, canvas.text(words.secrecy, right, y + 24, SMALL, QUIET, align="right"))
