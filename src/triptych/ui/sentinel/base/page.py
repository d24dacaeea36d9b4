"""What a page of the base is, and what it may ask of the screen that shows it."""

from abc import ABC, abstractmethod

from pygame import FRect

from triptych.sentinel import Campaign
from triptych.ui.context import Context
from triptych.ui.draw.canvas import Canvas
from triptych.ui.footer import Hint
from triptych.ui.input.signals import Pointer
from triptych.ui.screen import Screen
from triptych.ui.sentinel.base.forecast import Forecast
from triptych.ui.sentinel.session import CampaignSession
from triptych.ui.widgets import Reply, Widget

CONTENT = FRect(32, 128, 1216, 536)
MAIN = FRect(32, 128, 816, 536)
SIDE = FRect(864, 128, 384, 536)
MOVE = Hint("up down left right", "Move")


class PageHost(Screen, ABC):
    """The screen that shows the pages, as a page sees it."""

    music = "hangar"

    def __init__(self, ctx: Context, session: CampaignSession) -> None:
        super().__init__(ctx)
        self.session = session
        self.level = session.campaign.frontier  # the one that Fight starts

    @property
    def forecast(self) -> Forecast:
        """What waits at the chosen level."""
        return self.session.cached(Forecast, self.level)

    @abstractmethod
    def show(self, page: str, subject: str | None = None) -> None: ...

    @abstractmethod
    def fight(self) -> Reply: ...


class Page:
    """One page of the base. A subclass gives its widgets, and draws what is under and over them."""

    has_fight_button = False

    def __init__(self, host: PageHost) -> None:
        self.host, self.ctx, self.session = host, host.ctx, host.session

    @property
    def campaign(self) -> Campaign:
        return self.session.campaign

    @property
    def focused(self) -> Widget | None:
        return self.host.focus.current

    def widgets(self) -> list[Widget]:
        """List the page's widgets. It is called after every input, so the list may change."""
        return []

    def opening(self, subject: str | None) -> Widget | None:
        """Get ready to be shown, perhaps at a skill or an item, and return what gets the focus."""
        return next(iter(self.widgets()), None)

    def interrupt(self) -> None:
        """Drop whatever was half done."""

    def on_action(self, action: str) -> Reply | None:
        return self.host.focus.act(action)

    def on_pointer(self, pointer: Pointer) -> Reply | None:
        return self.host.focus.point(pointer)

    def update(self) -> None:
        """Advance the page's animations by a tick."""

    def draw(self, canvas: Canvas) -> None:
        """Draw what goes under the widgets."""

    def draw_over(self, canvas: Canvas) -> None:
        """Draw what goes over the widgets."""

    def hints(self) -> list[Hint]:
        return [MOVE, Hint("confirm", "Select")]
