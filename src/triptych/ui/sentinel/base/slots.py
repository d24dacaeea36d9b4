"""The three save slots."""

from triptych.ui.screen import Screen


class SlotsScreen(Screen):
    pass
