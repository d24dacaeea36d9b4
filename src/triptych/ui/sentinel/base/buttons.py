"""Buttons in Sentinel's colour."""

from pygame import FRect

from triptych.ui import widgets
from triptych.ui.draw.theme import SENTINEL
from triptych.ui.widgets import Press


class AmberButton(widgets.Button):
    def __init__(
        self, area: FRect, label: str, press: Press, icon: str = "", *, primary: bool = False
    ) -> None:
        super().__init__(area, label, press, icon, primary=primary, accent=SENTINEL)


class Twice(widgets.Twice):
    def __init__(self, area: FRect, label: str, question: str, press: Press, icon: str) -> None:
        super().__init__(area, label, question, press, icon, SENTINEL)
