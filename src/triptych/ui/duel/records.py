"""Duel's page of Records: its leaderboard, and the way to the rest of its history."""

from pygame import FRect

from triptych.duel.modes import GAME
from triptych.store.duel_standings import summaries
from triptych.ui.context import Context
from triptych.ui.draw.canvas import Canvas
from triptych.ui.draw.theme import DUEL, MARGIN
from triptych.ui.duel.history.table import LeaderboardPage
from triptych.ui.duel.routes import DuelRoutes
from triptych.ui.footer import Hint
from triptych.ui.screen import CHOOSE, draw_heading
from triptych.ui.screens.records.page import RecordsPage
from triptych.ui.widgets import Button, Reply, button_row

_BUTTONS = FRect(MARGIN, 96, 1152, 48)


class DuelRecords(RecordsPage):
    """The page of Records that shows Duel's leaderboard."""

    accent = DUEL

    def __init__(self, ctx: Context, routes: DuelRoutes) -> None:
        super().__init__(ctx, GAME)
        self.board = LeaderboardPage()
        offers = (("Match history", routes.history, "chart"), ("Play Duel", routes.open, "play"))
        self._buttons = button_row(_BUTTONS, offers, primary=False)

    def enter(self) -> None:
        self.board.load(summaries(self.ctx.records.recent(game=GAME)))
        self.arrange([*self.board.widgets(), *self._buttons])

    def on_action(self, action: str) -> Reply | None:
        if action in ("previous", "next") and self.board.widgets():
            return self.board.filter.act(action)
        on_board = self.focus.current in self.board.widgets()
        return (self.board.act(action) if on_board else None) or super().on_action(action)

    def draw(self, canvas: Canvas) -> None:
        draw_heading(canvas, "Records", "Duel")
        self.board.draw(canvas)
        self.focus.draw(canvas)

    def page_hints(self) -> list[Hint]:
        if isinstance(self.focus.current, Button):
            return [Hint("left right up down", "Choose"), Hint("confirm", "Select")]
        return [CHOOSE, Hint("previous next", "Mode")]
