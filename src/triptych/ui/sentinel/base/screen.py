"""The base: six pages under one header, from any of which the next fight can be started."""

from pygame import FRect

from triptych.core.errors import unknown
from triptych.ui.context import Context
from triptych.ui.draw.canvas import Canvas
from triptych.ui.draw.theme import SENTINEL, approach
from triptych.ui.footer import Hint
from triptych.ui.input.signals import Pointer
from triptych.ui.screen import BACK
from triptych.ui.sentinel.base.classes import ClassesPage
from triptych.ui.sentinel.base.codex import CodexPage
from triptych.ui.sentinel.base.hangar import HangarPage
from triptych.ui.sentinel.base.header import (
    CORNER,
    PageTabs,
    badges,
    draw_class_and_health,
    draw_wallet,
)
from triptych.ui.sentinel.base.level import LevelPage
from triptych.ui.sentinel.base.mission import MissionPage
from triptych.ui.sentinel.base.page import Page, PageHost
from triptych.ui.sentinel.base.parts import Hotspot, draw_equipment, draw_wall
from triptych.ui.sentinel.base.prize import PrizeScreen
from triptych.ui.sentinel.base.skills import SkillsPage
from triptych.ui.sentinel.routes import SentinelRoutes
from triptych.ui.sentinel.session import CampaignSession
from triptych.ui.sentinel.warmup import Warmup
from triptych.ui.widgets import Button, Focus, Reply, Widget

PAGES: dict[str, type[Page]] = {
    "level": LevelPage,
    "hangar": HangarPage,
    "skills": SkillsPage,
    "classes": ClassesPage,
    "mission": MissionPage,
    "codex": CodexPage,
}
_PICK = FRect(CORNER.x, 16, CORNER.w, 36)
_SLIDE = 12


class BaseScreen(PageHost):
    """The screen between fights, which shows one of its pages under the wallet and the tabs."""

    notice_width = 400  # so that a refusal leaves the wallet in view

    def __init__(self, ctx: Context, routes: SentinelRoutes, session: CampaignSession) -> None:
        super().__init__(ctx, session)
        self._routes = routes
        self.pages = {name: make(self) for name, make in PAGES.items()}
        self.tabs = PageTabs(list(PAGES), lambda index: self.show(list(PAGES)[index]))
        self._fight = Button(CORNER, "Fight", self.fight, "play", primary=True)
        self._pick = Button(_PICK, "Pick your new item", self._open_prize, "plus", primary=True)
        self._equipment = Hotspot(CORNER, "Equipment", self._draw_equipment, self._open_hangar)
        self._equipment.takes_keys = False
        self._arriving = 0.0  # eases from 1 after a page is turned
        self._warmup = Warmup(ctx.settings)
        self.show("level")

    @property
    def page_name(self) -> str:
        return self.tabs.labels[self.tabs.index]

    @property
    def page(self) -> Page:
        return self.pages[self.page_name]

    def show(self, page: str, subject: str | None = None) -> None:
        """Turn to a page, perhaps at a skill or an item."""
        if page not in PAGES:
            raise unknown("page", page, PAGES)
        self.page.interrupt()
        self._arriving = float(page != self.page_name)
        self.tabs.index = list(PAGES).index(page)
        first = self.page.opening(subject)
        self.focus = Focus(self._widgets(), first or self._fight, accent=SENTINEL)
        self._refresh()

    def fight(self) -> Reply:
        self.show("level")  # which is where to come back to
        self._routes.fight(self.session, self.level)
        return Reply.CONFIRMED

    def enter(self) -> None:
        self.level = self.session.campaign.frontier
        self._warmup.restart()
        if self.page_name == "level":
            self.show("level")
        self._refresh()

    def leave(self) -> None:
        self.page.interrupt()

    def interrupt(self) -> None:
        self.page.interrupt()

    def on_action(self, action: str) -> Reply | None:
        turning = action in ("previous", "next")
        reply = self.tabs.act(action) if turning else self.page.on_action(action)
        if reply is None and action == "back":
            return self.go_back()
        self._refresh()
        return reply

    def on_pointer(self, pointer: Pointer) -> Reply | None:
        reply = self.tabs.point(pointer) or self.page.on_pointer(pointer)
        if pointer.kind not in ("move", "drag"):
            self._refresh()
        return reply

    def update(self) -> None:
        super().update()
        self.page.update()
        self.tabs.update(False)
        self._arriving = approach(self._arriving, 0)

    def draw(self, canvas: Canvas) -> None:
        draw_wall(canvas)
        with canvas.moved(0, 0 if self.ctx.calm else self._arriving * _SLIDE):
            self.page.draw(canvas)
            Focus(self.page.widgets(), self.focus.current).draw(canvas)
        campaign = self.session.campaign
        draw_wallet(canvas, campaign)
        if not campaign.offer:
            draw_class_and_health(canvas, campaign)
        self.tabs.draw(canvas)
        for widget in self._own_widgets():
            widget.draw(canvas)
        self.page.draw_over(canvas)
        self._warmup.step(canvas, campaign, self.level)

    def hints(self) -> list[Hint]:
        hints = self.page.hints()
        back = [] if any(hint.actions == "back" for hint in hints) else [BACK]
        return [Hint("previous next", "Page"), *hints, *back]

    def _own_widgets(self) -> list[Widget]:
        corner = self._equipment if self.page.has_fight_button else self._fight
        return [corner, self._pick] if self.session.campaign.offer else [corner]

    def _widgets(self) -> list[Widget]:
        return [*self.page.widgets(), *self._own_widgets()]

    def _refresh(self) -> None:
        self.tabs.badges = badges(self.session.campaign)
        self._fight.label = f"Fight level {self.level:,}"
        if (widgets := self._widgets()) != self.focus.widgets:
            current = self.focus.current
            self.focus = Focus(widgets, current if current in widgets else None, accent=SENTINEL)

    def _open_prize(self) -> None:
        self.ctx.nav.open(PrizeScreen(self.ctx, self.session))

    def _open_hangar(self) -> Reply:
        self.show("hangar")
        return Reply.MOVED

    def _draw_equipment(self, canvas: Canvas, spot: Hotspot) -> None:
        canvas.card(CORNER)
        draw_equipment(canvas, self.session.campaign.slots, CORNER.x + 21, CORNER.centery, 36, 18)
        spot.draw_ring(canvas, 12)
