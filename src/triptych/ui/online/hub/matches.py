"""Your matches: the open ones, with those that wait for you first, and the finished."""

from pygame import FRect

from triptych.online import wire
from triptych.ui.context import Context
from triptych.ui.draw.canvas import Canvas
from triptych.ui.draw.theme import DANGER, GOLD, GOOD, QUIET
from triptych.ui.online.hub.page import LEFT, RIGHT, Page, fill
from triptych.ui.online.hub.play import about, names_in
from triptych.ui.online.kinds import emblem, style_of, waits_for
from triptych.ui.online.pieces import ROW, draw_card, draw_empty, draw_entry, list_area
from triptych.ui.online.routes import OnlineRoutes
from triptych.ui.online.session import OnlineSession
from triptych.ui.widgets import ListView, Widget


class MatchesPage(Page):
    """The lobby's page of the player's own matches, to go back to or to watch."""

    title = "Your matches"

    def __init__(self, ctx: Context, online: OnlineRoutes, session: OnlineSession) -> None:
        super().__init__(ctx, online, session)
        self.open = ListView[wire.RoomInfo](
            list_area(LEFT), ROW, [], self._draw_open, lambda room: online.ask(wire.Join(room.code))
        )
        self.finished = ListView[wire.Finished](
            list_area(RIGHT), ROW, [], self._draw_finished, lambda match: online.watch(match.replay)
        )
        self.widgets = [self.open, self.finished]

    def show(self, overview: wire.Overview) -> None:
        name = self.session.name
        fill(self.open, sorted(overview.mine, key=lambda room: not waits_for(room, name)))
        fill(self.finished, overview.finished)

    def draw(self, canvas: Canvas) -> None:
        draw_card(canvas, LEFT, "Open")
        draw_card(canvas, RIGHT, "Finished")
        if not self.open.items:
            draw_empty(canvas, LEFT, "clock", "A duel's turn may take a day. Yours will wait here.")
        if not self.finished.items:
            draw_empty(canvas, RIGHT, "replays", "Each battle and duel leaves its replay here.")

    def use(self, widget: Widget | None) -> str:
        return "Watch" if widget is self.finished else "Open"

    def _draw_open(self, canvas: Canvas, row: FRect, index: int, room: wire.RoomInfo) -> None:
        tag, ink = ("Their turn", QUIET) if room.phase == "playing" else (room.code, GOLD)
        if waits_for(room, self.session.name):
            tag, ink = "Your turn" if style_of(room.terms).takes_turns else "In play", GOOD
        lines = names_in(room), about(room)
        draw_entry(canvas, row, emblem(room.terms), lines, tag, ink, room.questions)

    def _draw_finished(self, canvas: Canvas, row: FRect, index: int, match: wire.Finished) -> None:
        tag, ink = "No winner", QUIET
        if match.winner is not None:
            won = (match.winner, self.session.name) in enumerate(match.names)
            tag, ink = ("Won", GOOD) if won else ("Lost", DANGER)
        change = f" {match.change:+}" * bool(match.change)
        lines = " v ".join(match.names), match.title
        draw_entry(
            canvas, row, match.names[match.names[0] == self.session.name], lines, tag + change, ink
        )
