"""Making a fight's first pictures ahead of time, on the screens that lead to it."""

from collections.abc import Iterator

from triptych.core.ticks import SECOND
from triptych.sentinel import Campaign, Game
from triptych.store.settings import Settings
from triptych.ui.draw.canvas import Canvas
from triptych.ui.sentinel.stage import FightStage

_SETTLE_FRAMES = SECOND // 4  # a screen has eased in by then, and a held key has not moved on


class Warmup:
    """Makes the next fight's pictures a few at a time, so that its first frame is quick."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self.restart()

    def restart(self) -> None:
        """Begin again, as what was made may since have been dropped from the cache."""
        self._wanted: object = None
        self._frames = 0
        self._steps: Iterator[object] = iter(())

    def step(self, canvas: Canvas, campaign: Campaign, level: int) -> None:
        """Make about one more picture, and draw nothing. Call it once a frame."""
        wanted = level, campaign.slots, canvas.surface.size
        if wanted != self._wanted:
            self.restart()
            self._wanted = wanted
        self._frames += 1
        if self._frames == _SETTLE_FRAMES:
            self._steps = FightStage(self._settings, Game(campaign, level=level)).warm_up(canvas)
        first = len(canvas.strokes)
        next(self._steps, None)
        del canvas.strokes[first:]
