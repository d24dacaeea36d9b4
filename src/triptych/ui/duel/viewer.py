"""Watching a duel."""

from triptych.duel import Game
from triptych.ui.duel.stage import DuelStage
from triptych.ui.scene import Scene
from triptych.ui.screens.viewer import ReplayScreen


class DuelViewer(ReplayScreen[Game]):
    """The replay screen for Duel."""

    def make_scene(self) -> Scene:
        return DuelStage(self.ctx.settings, self.playback.game)
