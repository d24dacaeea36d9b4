"""What the games' pages of Records have in common: the tabs that lead from one to another."""

from collections.abc import Iterable

from pygame import FRect

from triptych.runs.registry import GAMES
from triptych.ui.context import Context
from triptych.ui.draw.theme import STACK, Colour
from triptych.ui.footer import Hint
from triptych.ui.screen import BACK, Screen
from triptych.ui.widgets import Focus, Reply, Tabs, Widget

_TABS = FRect(760, 32, 456, 48)


class RecordsPage(Screen):
    """The base of each game's page of Records, with the tabs that change the game."""

    accent: Colour = STACK
    shows_records = True

    def __init__(self, ctx: Context, game: str) -> None:
        super().__init__(ctx)
        self.game_id = game
        names = [each.name for each in GAMES.values()]
        self.games = Tabs(_TABS, names, list(GAMES).index(game), self._turn_to)

    def arrange(self, widgets: Iterable[Widget], current: Widget | None = None) -> None:
        """Set the page's widgets, and focus `current` or the first that keys can reach."""
        self.focus = Focus([*widgets, self.games], current, accent=self.accent)

    def on_action(self, action: str) -> Reply | None:
        if action == "extra":
            return self.games.act("next")
        if action == "confirm" and self.focus.current is self.games:
            return self.focus.act("down")
        return super().on_action(action)

    def hints(self) -> list[Hint]:
        if self.focus.current is self.games:
            return [Hint("left right", "Game"), Hint("down", "Its records"), BACK]
        return [*self.page_hints(), Hint("extra", "Next game"), BACK]

    def page_hints(self) -> list[Hint]:
        return []

    def _turn_to(self, index: int) -> None:
        if list(GAMES)[index] == self.game_id:
            return
        page = self.ctx.routes.records_page(list(GAMES)[index])
        self.ctx.nav.replace(self, page)
        if self.focus.current is self.games and isinstance(page, RecordsPage):
            page.focus.current = page.games
