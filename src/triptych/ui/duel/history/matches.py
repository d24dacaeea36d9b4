"""Every match, newest first, after those that wait to be resumed."""

from collections.abc import Sequence

from pygame import FRect

from triptych.core.text import counted
from triptych.duel.marks import MARKS, SEAT
from triptych.duel.modes import LEVEL, MODES
from triptych.runs.figures import number
from triptych.store.duel_standings import MatchSummary, summaries, total
from triptych.ui.context import Context
from triptych.ui.draw.canvas import Canvas
from triptych.ui.draw.fonts import Face
from triptych.ui.draw.theme import BODY, GOOD, HAIRLINE, LARGE, QUIET, SMALL, TEXT, Colour
from triptych.ui.duel.history.final_board import draw_final_board
from triptych.ui.duel.history.page import BODY_AREA, Page, draw_bar, draw_empty
from triptych.ui.duel.marks import INKS, draw_mark
from triptych.ui.footer import Hint
from triptych.ui.screen import CHOOSE
from triptych.ui.screens.leaderboard import when
from triptych.ui.widgets import ListView, Reply, Widget

_LIST = FRect(BODY_AREA.topleft, (784, BODY_AREA.h))
_DETAIL = FRect(864, BODY_AREA.y, 352, BODY_AREA.h)
_ROW, _IN_VIEW = 80, 7
_ENDINGS = {"resignation": "By resignation", "forfeit": "On time"}


class MatchesPage(Page):
    """The history's tab that lists the matches, to watch one or to resume it."""

    title = "Matches"

    def __init__(self, ctx: Context) -> None:
        self._ctx = ctx
        self._saves: list[MatchSummary] = []
        area = _LIST.inflate(-16, -24)
        self.list: ListView[MatchSummary] = ListView(area, _ROW, [], self._draw_row, self._open)

    def load(self, matches: Sequence[MatchSummary]) -> None:
        self._saves = summaries(self._ctx.saves.entries())
        self.list.show([*self._saves, *matches])

    def widgets(self) -> list[Widget]:
        return [self.list] if self.list.items else []

    def hints(self) -> list[Hint]:
        return [CHOOSE, Hint("confirm", "Resume" if self._waits(self.list.selected) else "Watch")]

    def draw(self, canvas: Canvas) -> None:
        match = self.list.selected
        if match is None:
            canvas.card(BODY_AREA)
            text = "Every match that you play is kept here, to watch again or to finish later."
            draw_empty(canvas, BODY_AREA, "duel_classic", "No matches yet", text)
            return
        canvas.card(_LIST)
        canvas.card(_DETAIL)
        self._draw_detail(canvas, match)

    def _waits(self, match: MatchSummary | None) -> bool:
        return any(match is save for save in self._saves)

    def _open(self, match: MatchSummary) -> Reply:
        routes = self._ctx.routes
        return routes.resume(match.entry) if self._waits(match) else routes.watch(match.entry)

    def _result(self, canvas: Canvas, match: MatchSummary, room: float) -> tuple[str, Colour]:
        if self._waits(match):
            return "Unfinished", GOOD
        if match.winner:
            text = f"Won by {match.name(match.winner)}"
            legible = canvas.measure(text, SMALL, Face.STRONG) <= room
            return text if legible else f"Won by {match.winner}", INKS[match.winner]
        return ("Drawn", TEXT) if match.finished else ("Stopped", QUIET)

    def _draw_row(self, canvas: Canvas, row: FRect, index: int, match: MatchSummary) -> None:
        upper, lower = row.centery - 13, row.centery + 13
        frame = FRect(row.x + 10, row.centery - 32, 64, 64)
        draw_final_board(canvas, match.rows, frame, index % _IN_VIEW)
        for mark, y in zip(MARKS, (upper, lower), strict=True):
            draw_mark(canvas, mark, (row.x + 98, y), 22)
            ink = TEXT if match.winner in (None, mark) else QUIET
            canvas.text(match.name(mark), row.x + 116, y, BODY, ink, Face.STRONG, room=216)
        x = row.x + 348
        canvas.text(MODES[match.board].name, x, upper, BODY, TEXT, Face.DISPLAY, room=144)
        canvas.text(_kind(match), x, lower, SMALL, QUIET, room=144)
        right = row.right - 48
        text, ink = self._result(canvas, match, room := right - x - 144)
        canvas.text(text, right, upper, BODY, ink, Face.STRONG, "right", room)
        canvas.text(when(match.entry), right, lower, SMALL, QUIET, align="right")
        waits = self._waits(match)
        icon, tint = ("redo", GOOD) if waits else ("play", QUIET)
        canvas.icon(icon, row.right - 24, row.centery, 16, tint)

    def _draw_detail(self, canvas: Canvas, match: MatchSummary) -> None:
        area = _DETAIL.inflate(-48, 0)
        text, ink = self._result(canvas, match, area.w)
        canvas.text(text, area.centerx, area.y + 36, LARGE, ink, Face.DISPLAY, "centre", area.w)
        claims = match.entry.result
        notes = (
            _ENDINGS.get(str(claims.get("ending")), ""),
            counted(number(claims, "rounds"), "round"),
            when(match.entry, with_time=True),
        )
        line = " · ".join(filter(None, notes))
        canvas.text(line, area.centerx, area.y + 66, SMALL, QUIET, align="centre", room=area.w)
        draw_final_board(canvas, match.rows, FRect(area.centerx - 136, area.y + 86, 272, 272), None)
        canvas.fill(FRect(area.x, area.y + 372, area.w, 1), HAIRLINE)
        for mark in MARKS:
            y, tally = area.y + 400 + 56 * SEAT[mark], total(match.tallies(mark))
            draw_mark(canvas, mark, (area.x + 9, y), 22)
            score = f"{tally.right:,} of {tally.asked:,} right"
            used = canvas.text(score, area.right, y, SMALL, QUIET, align="right", room=96)
            room = area.w - used - 36
            canvas.text(match.name(mark), area.x + 26, y, BODY, TEXT, Face.STRONG, room=room)
            share = tally.right / max(tally.asked, 1)
            draw_bar(canvas, FRect(area.x, y + 17, area.w, 8), share, INKS[mark])


def _kind(match: MatchSummary) -> str:
    if match.practice and len(match.people) == len(MARKS):
        return "Practice · Two players"
    if match.practice:
        return f"Practice · {LEVEL.show(match.entry.options.get(LEVEL.key, LEVEL.default))}"
    if (stake := match.entry.options.get("stake", "0")) != "0":
        return f"For {stake} SOL of play money"
    return "Two players" if match.people else "Two bots"
