"""Re-running a replay before it is watched or resumed, a slice each frame."""

from collections.abc import Callable
from typing import Any

from pygame import FRect

from triptych.core.errors import BadReplay
from triptych.core.playback import Playback
from triptych.runs.replay import Replay, check_claims
from triptych.ui.context import Context
from triptych.ui.draw.canvas import Canvas
from triptych.ui.draw.fonts import Face
from triptych.ui.draw.theme import HAIRLINE, LARGE, STACK, TEXT
from triptych.ui.footer import Hint
from triptych.ui.screen import BACK, Screen

_STEPS_AT_ONCE = 20_000  # most runs are shorter, and open with no screen between
_STEPS_A_TICK = 3_000
_BAR = FRect(440, 376, 400, 6)


def open_checked(
    ctx: Context, replay: Replay, playback: Playback[Any], then: Callable[[], None]
) -> None:
    """Play a replay to its end and call `then`, if it is what it claims. Raises BadReplay.

    A long one is played behind a loading screen, which shows any error itself.
    """
    if replay.run.steps > _STEPS_AT_ONCE:
        ctx.nav.open(LoadingScreen(ctx, replay, playback, then))
        return
    playback.advance(replay.run.steps)
    check_claims(replay, playback.game)
    then()


class LoadingScreen(Screen):
    """A progress bar, shown while a long replay is checked."""

    def __init__(
        self, ctx: Context, replay: Replay, playback: Playback[Any], then: Callable[[], None]
    ) -> None:
        super().__init__(ctx)
        self._replay, self._playback, self._then = replay, playback, then

    def update(self) -> None:
        try:
            self._playback.advance(_STEPS_A_TICK)
            if not self._playback.done:
                return
            check_claims(self._replay, self._playback.game)
        except BadReplay as error:
            self.ctx.nav.close()
            self.ctx.refuse(error)
            return
        self.ctx.nav.close()
        self._then()

    def draw(self, canvas: Canvas) -> None:
        done = self._playback.game.steps / self._replay.run.steps
        canvas.text(
            "Checking the run", _BAR.centerx, _BAR.y - 40, LARGE, TEXT, Face.LABEL, "centre"
        )
        canvas.pill(_BAR, HAIRLINE, 3)
        canvas.pill(FRect(_BAR.topleft, (max(_BAR.w * done, 6), _BAR.h)), STACK, 3)

    def hints(self) -> list[Hint]:
        return [BACK]
