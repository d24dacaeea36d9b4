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
    title: str

    def __init__(self, ctx: Context, online: OnlineRoutes, session: OnlineSession) -> None:
        self.ctx, self.online, self.session = ctx, online, session
        self.widgets: list[Widget] = []

    def refresh(self) -> None:
        """Ask for what it needs beside the overview."""
        return

    @abstractmethod
    def show(self, overview: Overview) -> None:
        """Called every tick."""

    @abstractmethod
    def draw(self, canvas: Canvas) -> None:
        """What lies under its widgets."""

    def confirm(self) -> Reply | None:
        """A press that the focused widget had no use for."""
        return None

    def use(self, widget: Widget | None) -> str:
        """What confirming does."""
        return "Select"


def fill(view: ListView[T], items: Sequence[T]) -> None:
    if view.items is not items:
        view.show(items)
        view.takes_keys = bool(items)
