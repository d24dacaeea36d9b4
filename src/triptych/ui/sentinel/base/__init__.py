"""The screens between fights."""

from triptych.ui.sentinel.base.ending import EndingScreen
from triptych.ui.sentinel.base.prize import PrizeScreen
from triptych.ui.sentinel.base.screen import BaseScreen
from triptych.ui.sentinel.base.slots import SlotsScreen

__all__ = ["BaseScreen", "EndingScreen", "PrizeScreen", "SlotsScreen"]
