"""Watching a fight, or a bot's whole campaign."""

from triptych.sentinel import Game
from triptych.ui.scene import Scene
from triptych.ui.screens.viewer import ReplayScreen
from triptych.ui.sentinel.stage import FightStage


class FightViewer(ReplayScreen[Game]):
    def make_scene(self) -> Scene:
        return FightStage(self.app.settings, self.playback.game)
