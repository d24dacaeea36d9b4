"""What the mode picker shows for a mode that has no leaderboard."""

from typing import NamedTuple

from pygame import FRect

from triptych.stack.modes import Mode
from triptych.stack.setup import GAME
from triptych.store.controls import SEAT_PREFIXES
from triptych.ui.context import Context
from triptych.ui.draw.canvas import Canvas
from triptych.ui.draw.fonts import Face
from triptych.ui.draw.theme import BODY, HAIRLINE, QUIET, TEXT
from triptych.ui.footer import caps_for, draw_caps
from triptych.ui.stack.relay import PLAY_HINTS
from triptych.ui.stack.totals import totals


class Notes(NamedTuple):
    """A small table about a mode, with a line of text under it."""

    heading: tuple[str, ...]
    rows: list[tuple[str, ...]]
    footnote: str
    keys: bool = False  # each value is the names of some keys, a line to each


def notes_for(ctx: Context, mode: Mode) -> Notes:
    """Choose what to show: a battle's keys, the mode's tools, or its totals so far."""
    if mode.rival:
        rows: list[tuple[str, ...]] = [
            (hint.label, *(_keys(ctx, prefix, hint.actions) for prefix in SEAT_PREFIXES))
            for hint in PLAY_HINTS
        ]
        footnote = "Gamepads take a seat each. A lone one is player 2's."
        return Notes(("Keys", "Player 1", "Player 2"), rows, footnote, keys=True)
    if mode.tools:
        return Notes(("Tools", ""), list(mode.tools), mode.footnote)
    so_far = totals(ctx, mode.id) or {"runs": len(ctx.records.history(GAME, mode.id, {}))}
    rows = [(key.capitalize(), f"{count:,}") for key, count in so_far.items()]
    return Notes(("So far", ""), rows, mode.footnote)


def draw_notes(canvas: Canvas, area: FRect, notes: Notes) -> None:
    canvas.card(area)
    left, right, step = area.x + 24, area.right - 24, (area.h - 112) / max(len(notes.rows), 5)
    canvas.label(notes.heading[0], left, area.y + 26)
    for column, title in enumerate(reversed(notes.heading[1:])):
        canvas.label(title, right - column * 128, area.y + 26, align="right")
    for index, (label, *values) in enumerate(notes.rows):
        y = area.y + 48 + (index + 0.5) * step
        canvas.text(label, left, y, BODY, QUIET)
        for column, value in enumerate(reversed(values)):
            x, room = right - column * 128, 120 if len(values) > 1 else 272
            if notes.keys and value:
                draw_caps(canvas, value.splitlines(), x, y, room)
            else:
                canvas.text(value or "Not bound", x, y, BODY, TEXT, Face.STRONG, "right", room)
    canvas.fill(FRect(left, area.bottom - 56, right - left, 1), HAIRLINE)
    canvas.text(notes.footnote, left, area.bottom - 28, BODY, QUIET, room=right - left)


def _keys(ctx: Context, prefix: str, actions: str) -> str:
    bound = [ctx.settings.controls("battle", "keyboard", prefix + key) for key in actions.split()]
    return "\n".join(caps_for("keyboard", bound))
