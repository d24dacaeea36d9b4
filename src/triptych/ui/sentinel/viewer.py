"""Watching a fight, or a bot's whole campaign."""

from triptych.core.modes import ModeInfo
from triptych.core.record import Result
from triptych.runs.figures import outcome_text
from triptych.sentinel import Game
from triptych.ui.scene import Scene
from triptych.ui.screens.viewer import ReplayScreen
from triptych.ui.sentinel.stage import FightStage


class FightViewer(ReplayScreen[Game]):
    """The replay viewer for a run of Sentinel."""

    def summary(self, mode: ModeInfo, result: Result) -> str:
        return outcome_text(mode, result)  # its title already gives the level

    def make_scene(self) -> Scene:
        return FightStage(self.ctx.settings, self.playback.game)
