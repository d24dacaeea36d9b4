"""How often each player is right, by category."""

from collections.abc import Sequence

from pygame import FRect

from triptych.core.text import counted
from triptych.duel.report import Tally
from triptych.store.duel_standings import Accuracy, MatchSummary, accuracy
from triptych.ui.draw.canvas import Canvas
from triptych.ui.draw.fitting import draw_name
from triptych.ui.draw.fonts import Face
from triptych.ui.draw.theme import BODY, DUEL, GOOD, HAIRLINE, LARGE, QUIET, SMALL, TEXT, TITLE
from triptych.ui.duel.history.page import BODY_AREA, Page, draw_bar, draw_empty, percent
from triptych.ui.footer import Hint
from triptych.ui.screen import CHOOSE
from triptych.ui.widgets import ListView, Reply, Widget

_PLAYERS = FRect(BODY_AREA.topleft, (368, BODY_AREA.h))
_CHART = FRect(448, BODY_AREA.y, 768, BODY_AREA.h)
_BARS = FRect(_CHART.x + 8, _CHART.y + 104, _CHART.w - 16, 392)
_STRONG = 0.75  # a share from which a bar is green


class AccuracyPage(Page):
    """The history's tab that lists the players, with a bar for each one's categories."""

    title = "Accuracy"

    def __init__(self) -> None:
        self.players: ListView[Accuracy] = ListView(
            _PLAYERS.inflate(-16, -24), 60, [], self._draw_player, lambda _: Reply.MOVED
        )
        self.bars: ListView[Tally] = ListView(_BARS, 56, [], _draw_tally, lambda _: Reply.MOVED)

    def load(self, matches: Sequence[MatchSummary]) -> None:
        self.players.show(accuracy(matches))

    def widgets(self) -> list[Widget]:
        return [self.players, self.bars] if self.players.items else []

    def hints(self) -> list[Hint]:
        return [CHOOSE, Hint("left right", "Players or categories")]

    def update(self) -> None:
        player = self.players.selected
        if player and self.bars.items is not player.tallies:
            self.bars.show(player.tallies)
            self.bars.select(0)

    def draw(self, canvas: Canvas) -> None:
        player = self.players.selected
        if player is None:
            canvas.card(BODY_AREA)
            text = "Finish a match, or a practice, to see which subjects each player knows best."
            draw_empty(canvas, BODY_AREA, "chart", "No answers yet", text)
            return
        canvas.card(_PLAYERS)
        canvas.card(_CHART)
        area, overall = _CHART.inflate(-48, 0), player.overall
        canvas.text(player.name, area.x, area.y + 36, LARGE, TEXT, Face.DISPLAY, room=area.w - 128)
        matches = counted(player.matches, "match", "matches")
        text = f"{overall.right:,} of {overall.asked:,} right in {matches}, practice included"
        canvas.text(text, area.x, area.y + 68, BODY, QUIET, room=area.w - 128)
        canvas.text(percent(overall), area.right, area.y + 48, TITLE, DUEL, Face.DISPLAY, "right")
        canvas.fill(FRect(area.x, area.y + 95, area.w, 1), HAIRLINE)

    def _draw_player(self, canvas: Canvas, row: FRect, index: int, player: Accuracy) -> None:
        x, y, overall = row.x + 16, row.centery, player.overall
        ink = DUEL if index == self.players.index else QUIET
        canvas.text(player.name, x, y - 9, BODY, TEXT, Face.STRONG, room=row.w - 96)
        canvas.text(counted(overall.asked, "question"), x, y + 12, SMALL, QUIET, room=row.w - 96)
        canvas.text(percent(overall), row.right - 16, y, BODY, ink, Face.DISPLAY, "right")


def _draw_tally(canvas: Canvas, row: FRect, index: int, tally: Tally) -> None:
    y, share = row.centery, tally.right / tally.asked
    draw_name(canvas, tally.category, FRect(row.x + 16, row.y + 4, 200, row.h - 8))
    track = FRect(row.x + 232, y - 8, row.w - 392, 16)
    draw_bar(canvas, track, share, GOOD if share >= _STRONG else DUEL)
    score = f"{tally.right:,}/{tally.asked:,}"
    canvas.text(score, row.right - 80, y, BODY, QUIET, align="right", room=72)
    canvas.text(percent(tally), row.right - 16, y, BODY, TEXT, Face.DISPLAY, "right")
