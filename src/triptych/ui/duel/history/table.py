"""The leaderboard, over every mode or in one."""

from collections.abc import Sequence

from pygame import FRect

from triptych.duel.modes import MODES
from triptych.duel.variants import VARIANTS
from triptych.store.duel_standings import (
    DRAW_POINTS,
    WIN_POINTS,
    MatchSummary,
    Standing,
    leaderboard,
)
from triptych.ui.draw.canvas import Canvas
from triptych.ui.draw.fonts import Face
from triptych.ui.draw.theme import BODY, DANGER, DUEL, FAINT, GOLD, GOOD, LARGE, QUIET, SMALL, TEXT
from triptych.ui.duel.history.page import BODY_AREA, Page, draw_empty
from triptych.ui.footer import Hint
from triptych.ui.screen import CHOOSE
from triptych.ui.screens.leaderboard import draw_rank
from triptych.ui.widgets import ListView, Reply, Tiles, Widget

_BOARDS = (None, *VARIANTS)
_TILES = [("records", "Overall", GOLD), *((f"duel_{b}", MODES[b].name, DUEL) for b in VARIANTS)]
_FILTER = FRect(BODY_AREA.topleft, (BODY_AREA.w, 64))
_CARD = FRect(BODY_AREA.x, 240, BODY_AREA.w, 424)
_LIST = FRect(_CARD.x + 8, _CARD.y + 48, _CARD.w - 16, 336)
_COLUMNS = {"Played": 736, "Won": 824, "Drawn": 912, "Lost": 1000, "Points": 1096}  # right edges

_BAR_X, _BAR_WIDTH = 424, 216
_RULE = f"{WIN_POINTS} points for a win and {DRAW_POINTS} for a draw. Practice never counts."


class LeaderboardPage(Page):
    """The table of players by points, with a filter by mode."""

    title = "Leaderboard"

    def __init__(self) -> None:
        self._matches: Sequence[MatchSummary] = ()
        self._most_played = 1
        self.filter = Tiles(_FILTER, _TILES, 0, self._show)
        self.filter.takes_keys = False  # left and right reach it from the list
        self.list: ListView[Standing] = ListView(
            _LIST, 56, [], self._draw_row, lambda _: Reply.MOVED
        )

    def load(self, matches: Sequence[MatchSummary]) -> None:
        self._matches = matches
        self._show(self.filter.index)

    def widgets(self) -> list[Widget]:
        return [self.list, self.filter] if any(m.counts for m in self._matches) else []

    def act(self, action: str) -> Reply | None:
        return self.filter.act(action) if action in ("left", "right") else None

    def hints(self) -> list[Hint]:
        return [CHOOSE, Hint("left right", "Mode")]

    def draw(self, canvas: Canvas) -> None:
        board = _BOARDS[self.filter.index]
        card = _CARD if board or self.list.items else BODY_AREA
        canvas.card(card)
        if not self.list.items:
            mode = f" of {MODES[board].name}" if board else ""
            text = f"Finish a match{mode} between two players or teams. {_RULE}"
            draw_empty(canvas, card, "records", "First place is open", text)
            return
        canvas.label("Player or team", _LIST.x + 64, card.y + 28)
        for title, edge in _COLUMNS.items():
            canvas.label(title, _LIST.x + edge, card.y + 28, align="right")
        canvas.text(_RULE, card.centerx, card.bottom - 22, SMALL, QUIET, align="centre")

    def _show(self, index: int) -> None:
        self.list.show(leaderboard(self._matches, _BOARDS[index]))
        self.list.select(0)
        self._most_played = max((row.played for row in self.list.items), default=1)

    def _draw_row(self, canvas: Canvas, row: FRect, index: int, standing: Standing) -> None:
        y = row.centery
        draw_rank(canvas, row, standing.rank)
        canvas.text(standing.name, row.x + 64, y, LARGE, TEXT, Face.STRONG, room=_BAR_X - 88)
        results = (standing.wins, GOOD), (standing.draws, QUIET), (standing.losses, DANGER)
        x = row.x + _BAR_X
        for count, tint in results:
            if width := _BAR_WIDTH * count / self._most_played:
                canvas.pill(FRect(x, y - 5, max(width - 2, 2), 10), tint, min(3, width / 3))
                x += width
        *edges, last = _COLUMNS.values()
        for edge, (count, tint) in zip(edges, ((standing.played, TEXT), *results), strict=True):
            shade = tint if count else FAINT
            canvas.text(f"{count:,}", row.x + edge, y, BODY, shade, Face.STRONG, "right")
        canvas.text(f"{standing.points:,}", row.x + last, y, LARGE, TEXT, Face.DISPLAY, "right")
