"""Watching a run of Stack, which can be taken over at any point."""

from collections.abc import Callable

from triptych.runs.replay import Replay
from triptych.stack import MODES
from triptych.stack.playback import Playback, Played
from triptych.ui.context import Context
from triptych.ui.draw.canvas import Canvas
from triptych.ui.footer import Hint
from triptych.ui.scene import Scene
from triptych.ui.screens.viewer import OFFER, ReplayScreen
from triptych.ui.stack.scene import Figure
from triptych.ui.stack.scenes import scene_for
from triptych.ui.widgets import Button, Reply


class Viewer(ReplayScreen[Played]):
    """The replay screen for Stack, with a button to take the run over as practice."""

    playback: Playback

    def __init__(
        self, ctx: Context, replay: Replay, playback: Playback, practise: Callable[[Played], None]
    ) -> None:
        self._practise = practise
        offer = Button(OFFER, "Take over", self._take_over, "gamepad")
        super().__init__(ctx, replay, playback, playback.game.setup.countdown, offer)

    def make_scene(self) -> Scene:
        self._stage = scene_for(self.ctx.settings, self.playback.game)
        return self._stage

    def on_action(self, action: str) -> Reply | None:
        return self._take_over() if action == "extra" else super().on_action(action)

    def draw(self, canvas: Canvas) -> None:
        self._stage.aside = Figure("Keys pressed", f"{self.playback.first_game.presses:,}")
        super().draw(canvas)

    def hints(self) -> list[Hint]:
        *others, back = super().hints()
        return [*others, Hint("extra", "Take over"), back]

    def _take_over(self) -> Reply:
        if self.playback.game.over:
            self.ctx.notices.show("The run is over here. Seek back to take over.")
            return Reply.REFUSED
        if MODES[self._replay.run.mode].cumulative:
            self.ctx.notices.show("This run cannot be taken over: its lines would count twice.")
            return Reply.REFUSED
        self.playing = False
        self._practise(self.playback.game)
        return Reply.CONFIRMED
