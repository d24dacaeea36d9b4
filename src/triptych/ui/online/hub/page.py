"""What every page of the lobby has."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import TypeVar

from pygame import FRect

from triptych.online.wire import Overview
from triptych.ui.context import Context
from triptych.ui.draw.canvas import Canvas
from triptych.ui.draw.theme import MARGIN
from triptych.ui.online.routes import OnlineRoutes
from triptych.ui.online.session import OnlineSession
from triptych.ui.widgets import ListView, Reply, Widget

T = TypeVar("T")

LEFT, RIGHT = FRect(MARGIN, 168, 568, 496), FRect(648, 168, 568, 496)


class Page(ABC):
    """One tab of a server's lobby, with its widgets."""

    title: str

    def __init__(self, ctx: Context, online: OnlineRoutes, session: OnlineSession) -> None:
        self.ctx, self.online, self.session = ctx, online, session
        self.widgets: list[Widget] = []

    def refresh(self) -> None:
        """Ask for what it needs beside the overview."""
        return

    @abstractmethod
    def show(self, overview: Overview) -> None:
        """Bring the page up to date with the server's overview. It is called on every tick."""

    @abstractmethod
    def draw(self, canvas: Canvas) -> None:
        """Draw what lies under its widgets."""

    def confirm(self) -> Reply | None:
        """Take a confirming press that the focused widget had no use for."""
        return None

    def use(self, widget: Widget | None) -> str:
        """Return the footer's label for confirming on `widget`, or "" for none."""
        return "Select"


def fill(view: ListView[T], items: Sequence[T]) -> None:
    """Show new items in a list, which keys can reach only if there are any."""
    if view.items is not items:
        view.show(items)
        view.takes_keys = bool(items)
