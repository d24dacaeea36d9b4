"""Watching a fight, or a bot's whole campaign."""

from triptych.core.modes import ModeInfo
from triptych.core.record import Result
from triptych.runs.figures import outcome_text
from triptych.sentinel import Game
from triptych.ui.screens.viewer import ReplayScreen


class FightViewer(ReplayScreen[Game]):
    """The replay viewer for a run of Sentinel."""

    def summary(self, mode: ModeInfo, result: Result) -> str:
        return outcome_text(mode, result)  # its title already gives the level
