"""Watching a run of Stack, which can be taken over at any point."""

from collections.abc import Callable

from triptych.runs.replay import Replay
from triptych.stack import MODES
from triptych.stack.playback import Playback, Played
from triptych.ui.context import Context
from triptych.ui.footer import Hint
from triptych.ui.screens.viewer import OFFER, ReplayScreen
from triptych.ui.stack.scenes import scene_for
from triptych.ui.widgets import Button, Reply


class Viewer(ReplayScreen[Played]):
    """The replay screen for Stack, with a button to take the run over as practice."""

    def __init__(
        self, ctx: Context, replay: Replay, playback: Playback, practise: Callable[[Played], None]
    ) -> None:
        self._practise = practise
        offer = Button(OFFER, "Take over", self._take_over, "gamepad")
        super().__init__(ctx, replay, playback, scene_for, playback.game.setup.countdown, offer)

    def on_action(self, action: str) -> Reply | None:
        return self._take_over() if action == "extra" else super().on_action(action)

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
