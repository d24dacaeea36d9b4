"""The Elo ratings."""

from functools import partial

from pygame import FRect

from triptych.online.wire import Overview, Rated
from triptych.ui.context import Context
from triptych.ui.draw.canvas import Canvas
from triptych.ui.draw.theme import Colour
from triptych.ui.online.hub.page import LEFT, RIGHT, Page, fill
from triptych.ui.online.kinds import STYLES
from triptych.ui.online.pieces import draw_card, draw_empty, draw_standing, list_area
from triptych.ui.online.routes import OnlineRoutes
from triptych.ui.online.session import OnlineSession
from triptych.ui.widgets import ListView, Reply, Widget

_RATED = [style for style in STYLES if style.kind.rated]
_GAP = 16
_STEP = (RIGHT.right - LEFT.x + _GAP) / len(_RATED)
_TABLES = {
    style.kind.id: (FRect(LEFT.x + _STEP * index, LEFT.y, _STEP - _GAP, LEFT.h), style.accent)
    for index, style in enumerate(_RATED)
}
_ROW = 48


class RatingsPage(Page):
    """The lobby's page with a table of ratings for each rated kind of room."""

    title = "Ratings"

    def __init__(self, ctx: Context, online: OnlineRoutes, session: OnlineSession) -> None:
        super().__init__(ctx, online, session)
        self.lists = {
            kind: ListView[Rated](
                list_area(card, _ROW),
                _ROW,
                [],
                partial(self._draw_row, ink),
                lambda _: Reply.SILENT,
            )
            for kind, (card, ink) in _TABLES.items()
        }
        self.widgets = list(self.lists.values())

    def show(self, overview: Overview) -> None:
        for kind, view in self.lists.items():
            fill(view, overview.ratings.get(kind, ()))

    def draw(self, canvas: Canvas) -> None:
        for kind, (card, _) in _TABLES.items():
            draw_card(canvas, card, f"{kind}s")
            if not self.lists[kind].items:
                draw_empty(
                    canvas, card, "chart", f"Everyone starts at 1500. A rated {kind} moves it."
                )

    def use(self, widget: Widget | None) -> str:
        return ""

    def _draw_row(self, ink: Colour, canvas: Canvas, row: FRect, index: int, rated: Rated) -> None:
        own, played = ink if rated.name == self.session.name else None, f"{rated.played} played"
        draw_standing(canvas, row, rated.rank, rated.name, str(rated.rating), played, own)
