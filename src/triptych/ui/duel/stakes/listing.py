"""Staked matches as the rows of a list: those at this screen, and those that ended online."""

from datetime import datetime
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from pygame import FRect

from triptych.chain.stored import stored_matches
from triptych.duel.modes import MODES
from triptych.duel.money import sol_text
from triptych.duel.receipt import Receipt
from triptych.duel.setup import Setup
from triptych.online.client.receipts import online_receipts
from triptych.ui.draw.canvas import Canvas
from triptych.ui.draw.fitting import draw_name
from triptych.ui.draw.theme import DANGER, DUEL, GOLD, GOOD, QUIET, SMALL

ROW = 68
_MOST_LISTED = 200


class Staked(NamedTuple):
    """One staked match, as a row of a list."""

    game: str
    at: datetime
    setup: Setup
    receipt: Receipt | None  # one with none is open


def staked_here(home: Path) -> list[Staked]:
    """List the staked matches at this screen, newest first. Raises TriptychError."""
    return [
        Staked(ticket.game, ticket.opened, Setup.from_run(ticket.run), receipt)
        for ticket, receipt in islice(stored_matches(home), _MOST_LISTED)
    ]


def staked_online(home: Path) -> list[Staked]:
    """List the staked matches that ended online, newest first. Raises TriptychError."""
    return [
        Staked(kept.receipt.game, kept.ended, Setup.from_run(kept.run), kept.receipt)
        for kept in online_receipts(home)[:_MOST_LISTED]
    ]


def draw_staked(canvas: Canvas, row: FRect, index: int, match: Staked) -> None:
    setup, receipt, x, y = match.setup, match.receipt, row.x + 64, row.centery
    canvas.icon(f"duel_{setup.board}", row.x + 32, y, 28, DUEL)
    draw_name(canvas, " v ".join(setup.names), FRect(x, y - 31, row.w - 192, 40))
    at = match.at.astimezone()
    about = f"{MODES[setup.board].name} · {sol_text(setup.stake)} SOL each · {at.day} {at:%b}"
    canvas.text(about + " · Online" * setup.online, x, y + 15, SMALL, QUIET)
    if receipt is None:
        words, ink = "Open", GOLD
    else:
        words, ink = ("Check it", DANGER) if receipt.problems else ("Paid out", GOOD)
    canvas.label(words, row.right - 16, y, ink, "right")
