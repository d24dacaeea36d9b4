"""The lobby's frame: its tabs, and keeping its pages up to date."""

from pygame import FRect

from triptych.core.options import Options
from triptych.core.ticks import SECOND
from triptych.online.wire import Look
from triptych.ui.context import Context
from triptych.ui.draw.canvas import Canvas
from triptych.ui.draw.fonts import Face
from triptych.ui.draw.theme import BODY, DANGER, GOOD, MARGIN, QUIET, SMALL
from triptych.ui.footer import Hint
from triptych.ui.form_screen import FormScreen
from triptych.ui.online.hub.boards import BoardsPage
from triptych.ui.online.hub.hosting import HostingPage
from triptych.ui.online.hub.matches import MatchesPage
from triptych.ui.online.hub.page import Page
from triptych.ui.online.hub.play import PlayPage
from triptych.ui.online.hub.ratings import RatingsPage
from triptych.ui.online.hub.wallet import WalletPage
from triptych.ui.online.kinds import waits_for
from triptych.ui.online.pictures import draw_avatar
from triptych.ui.online.pieces import draw_balance
from triptych.ui.online.routes import OnlineRoutes
from triptych.ui.online.session import OnlineSession
from triptych.ui.screen import CHOOSE_ANY_WAY, draw_heading
from triptych.ui.widgets import Focus, Reply, Tabs
from triptych.ui.widgets.text_field import TextField

_TABS = FRect(MARGIN, 100, 1152, 56)
_LOOK_EVERY, _SOONEST = 2 * SECOND, SECOND // 5


class HubScreen(FormScreen):
    """A server's lobby: a row of tabs over the page that is chosen."""

    def __init__(self, ctx: Context, online: OnlineRoutes, session: OnlineSession) -> None:
        super().__init__(ctx)
        self._online = online
        self._session, self._look_at, self._looked_at = session, 0, -_SOONEST
        self._boards = BoardsPage(ctx, online, session, self._gather)
        self._pages: list[Page] = [
            PlayPage(ctx, online, session),
            MatchesPage(ctx, online, session),
            self._boards,
            RatingsPage(ctx, online, session),
            WalletPage(ctx, online, session),
        ]
        if session.welcome and session.welcome.is_host:
            self._pages.append(HostingPage(ctx, online, session))
        self._titles = [page.title for page in self._pages]
        self.tabs = Tabs(_TABS, self._titles, 0, lambda _: self._gather())
        self.focus = Focus([self.tabs, *self.page.widgets], self.page.widgets[0])

    @property
    def page(self) -> Page:
        return self._pages[self.tabs.index]

    def show_matches(self) -> None:
        self.tabs.choose(1)
        self.focus.current = self.page.widgets[0]

    def show_board(self, mode: str, options: Options) -> None:
        self._boards.turn_to(mode, options)
        self.tabs.choose(self._pages.index(self._boards))
        self.focus.current = self.page.widgets[0]

    def enter(self) -> None:
        self._look_at = 0
        self._session.ask_balance()
        if isinstance(self.focus.current, TextField):  # its code has been used
            self.focus.current = self.page.widgets[0]

    def on_menu_action(self, action: str) -> Reply | None:
        if action in ("previous", "next"):
            return self.tabs.act(action)
        reply = super().on_menu_action(action)
        if reply is None and action == "confirm" and self.focus.current is not self.tabs:
            return self.page.confirm()
        return reply

    def update(self) -> None:
        session, age = self._session, self.ctx.age
        if self._online.session is not session:  # it ended under a run that has now ended
            self._online.open()
            return
        super().update()
        if session.connected and age >= max(self._look_at, self._looked_at + _SOONEST):
            self._looked_at, self._look_at = age, age + _LOOK_EVERY
            session.send(Look())
            self.page.refresh()
        if overview := session.overview:
            self.page.show(overview)
            due = sum(waits_for(room, session.name) for room in overview.mine)
            self._titles[1] = f"{MatchesPage.title} ({due})" if due else MatchesPage.title

    def draw(self, canvas: Canvas) -> None:
        session, right = self._session, _TABS.right
        where = f"{'Hosting' if session.reach else 'Playing'} at {session.address}"
        draw_heading(canvas, "Online", where if len(where) < 48 else f"{where[:46]}…")
        if session.connected and session.welcome:
            right -= 56
            draw_avatar(canvas, session.name, right + 34, 56, 44)
            wide = canvas.text(session.name, right, 46, BODY, GOOD, Face.STRONG, "right", 240)
            if session.balance:
                draw_balance(canvas, session.balance, right - wide - 24, 46)
            canvas.text(session.welcome.you.key, right, 70, SMALL, QUIET, align="right", room=360)
        else:
            canvas.text(
                "No connection. Trying again", right, 58, BODY, DANGER, Face.STRONG, "right"
            )
        self.page.draw(canvas)
        self.focus.draw(canvas)
        if (field := self.typing) and field.problem:
            below = FRect(MARGIN + 24, field.area.bottom + 12, 520, 48)
            canvas.paragraph(field.problem, below, BODY, DANGER)
        self.draw_keyboard(canvas)

    def hints(self) -> list[Hint]:
        if self.typing:
            return self.typing_hints()
        current = self.focus.current
        use = "" if current is self.tabs else self.page.use(current)
        moves = [CHOOSE_ANY_WAY]
        moves += [Hint("previous next", "Page")] * (not self.takes_letters)
        return [*moves, *([Hint("confirm", use)] if use else []), Hint("back", "Home")]

    def _gather(self) -> None:
        widgets, current = [self.tabs, *self.page.widgets], self.focus.current
        self.focus.widgets, self.focus.current = (
            widgets,
            current if current in widgets else self.tabs,
        )
        self.focus.forget_path()
        self._look_at = 0
