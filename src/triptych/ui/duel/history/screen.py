"""The history's three tabs."""

from pygame import FRect

from triptych.core.text import counted
from triptych.duel.modes import GAME
from triptych.store.duel_standings import summaries
from triptych.ui.context import Context
from triptych.ui.draw.canvas import Canvas
from triptych.ui.draw.theme import DUEL, MARGIN
from triptych.ui.duel.history.accuracy import AccuracyPage
from triptych.ui.duel.history.matches import MatchesPage
from triptych.ui.duel.history.page import Page
from triptych.ui.duel.history.table import LeaderboardPage
from triptych.ui.footer import Hint
from triptych.ui.screen import BACK, Screen, draw_heading
from triptych.ui.widgets import Focus, Reply, Tabs

_TABS = FRect(MARGIN, 96, 1152, 48)


class HistoryScreen(Screen):
    """Duel's history, with tabs for the matches, accuracy and the leaderboard."""

    shows_records = True

    def __init__(self, ctx: Context) -> None:
        super().__init__(ctx)
        self._pages = MatchesPage(ctx), AccuracyPage(), LeaderboardPage()
        self.tabs = Tabs(_TABS, [page.title for page in self._pages], 0, self._show)
        self._played = 0

    @property
    def page(self) -> Page:
        return self._pages[self.tabs.index]

    def enter(self) -> None:
        matches = summaries(self.ctx.records.recent(game=GAME))
        self._played = len(matches)
        for page in self._pages:
            page.load(matches)
        self._lay_out(on_tabs=False)

    def on_action(self, action: str) -> Reply | None:
        if action in ("previous", "next"):
            reply = self.tabs.act(action)
            self._lay_out(on_tabs=False)
            return reply
        if self.focus.current is not self.tabs:
            return self.page.act(action) or super().on_action(action)
        if action in ("confirm", "down") and self.focus.widgets[1:]:
            self._lay_out(on_tabs=False)
            return Reply.MOVED
        return super().on_action(action)

    def update(self) -> None:
        self.page.update()
        super().update()

    def draw(self, canvas: Canvas) -> None:
        played = counted(self._played, "match", "matches")
        draw_heading(canvas, "History", f"Duel: {played}" if self._played else "Duel")
        self.page.draw(canvas)
        self.focus.draw(canvas)

    def hints(self) -> list[Hint]:
        if self.focus.current is not self.tabs:
            return [*self.page.hints(), Hint("previous next", "Tab"), BACK]
        below = [Hint("down", self.page.title)] if self.focus.widgets[1:] else []
        return [Hint("left right", "Tab"), *below, BACK]

    def _show(self, index: int) -> None:
        self._lay_out(on_tabs=True)

    def _lay_out(self, *, on_tabs: bool) -> None:
        widgets = self.page.widgets()
        current = None if on_tabs or not widgets else widgets[0]
        self.focus = Focus([self.tabs, *widgets], current, accent=DUEL)
        self.page.update()
