"""What the history's tabs have in common."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from pygame import FRect

from triptych.duel.report import Tally
from triptych.store.duel_standings import MatchSummary
from triptych.ui.draw.canvas import Canvas
from triptych.ui.draw.fonts import Face
from triptych.ui.draw.theme import (
    BODY,
    DUEL,
    GROUND,
    LARGE,
    MARGIN,
    QUIET,
    RAISED,
    TEXT,
    Colour,
    mix,
)
from triptych.ui.footer import Hint
from triptych.ui.widgets import Reply, Widget

BODY_AREA = FRect(MARGIN, 160, 1152, 504)


class Page(ABC):
    """One tab of the history."""

    title: str

    @abstractmethod
    def load(self, matches: Sequence[MatchSummary]) -> None: ...

    @abstractmethod
    def widgets(self) -> list[Widget]:
        """List its widgets, of which the first takes the focus. An empty page has none."""

    @abstractmethod
    def draw(self, canvas: Canvas) -> None:
        """Draw all that lies under the widgets."""

    @abstractmethod
    def hints(self) -> list[Hint]: ...

    def act(self, action: str) -> Reply | None:
        return None

    def update(self) -> None:
        return


def percent(tally: Tally) -> str:
    """Word a tally as a percentage, rounded down so that only a perfect record is 100%."""
    return f"{100 * tally.right // tally.asked}%" if tally.asked else "None"


def draw_bar(canvas: Canvas, track: FRect, share: float, colour: Colour) -> None:
    canvas.pill(track, GROUND, track.h / 2, 0.8)
    if share > 0:
        filled = FRect(track.topleft, (max(track.w * share, track.h), track.h))
        canvas.pill(filled, colour, track.h / 2, 1, mix(colour, GROUND, 0.25))


def draw_empty(canvas: Canvas, area: FRect, icon: str, title: str, text: str) -> None:
    """Draw the icon and the words that stand in for a page with nothing to show."""
    x, y = area.center
    disc = FRect(x - 56, y - 120, 112, 112)
    canvas.pill(disc, mix(RAISED, DUEL, 0.25), 56, 1, RAISED)
    canvas.icon(icon, *disc.center, 56, DUEL)
    canvas.text(title, x, y + 32, LARGE, TEXT, Face.LABEL, "centre", area.w - 48)
    canvas.paragraph(text, FRect(x - 216, y + 60, 432, 72), BODY, QUIET, "centre")
