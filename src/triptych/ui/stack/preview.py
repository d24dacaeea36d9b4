"""A run playing quickly in a small well, beside the list of replays."""

from collections.abc import Callable

from pygame import FRect

from triptych import stack
from triptych.core.errors import BadReplay
from triptych.core.ticks import clock_text
from triptych.runs.replay import Replay
from triptych.stack import events as ev
from triptych.stack.playback import Playback
from triptych.store.settings import Settings
from triptych.ui.draw.canvas import Canvas
from triptych.ui.draw.fonts import Face
from triptych.ui.draw.theme import BODY, QUIET
from triptych.ui.stack.well import Well

_SPEED = 2
_SETTLE_TICKS = 8  # scrolling past a run does not read its file


class Preview:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._blank = stack.new_game()
        self.show(None)

    def show(self, load: Callable[[], Replay] | None, excuse: str = "") -> None:
        self._load, self._age = load, 0
        self._well = Well(self._settings)
        self._playback: Playback | None = None
        self._excuse = excuse

    def update(self) -> None:
        self._age += 1
        try:
            if self._load and self._age == _SETTLE_TICKS:
                self._playback = Playback(self._load().run)
                self._playback.advance(self._playback.front.countdown)
            if playback := self._playback:
                events = [event for _ in range(_SPEED) for event in playback.step()]
                self._well.update(playback.front, events + ev.at_seat(events, 0))
        except BadReplay as error:
            self._playback, self._excuse = None, f"This run cannot be shown: {error}."

    def draw(self, canvas: Canvas, area: FRect) -> None:
        canvas.card(area)
        canvas.label("Preview", area.x + 32, area.y + 26)
        well = FRect(area.centerx - 120, area.bottom - 504, 240, 480)
        game = self._playback.front if self._playback else self._blank
        self._well.draw(canvas, well, game, hidden=self._playback is None)
        if self._playback:
            time = clock_text(game.ticks, precise=False)
            canvas.text(time, area.right - 32, area.y + 26, BODY, QUIET, Face.STRONG, "right")
        elif self._excuse:
            canvas.icon("hidden", well.centerx, well.y + 168, 40, QUIET)
            canvas.paragraph(
                self._excuse, FRect(well.x + 16, well.y + 200, 208, 200), align="centre"
            )
