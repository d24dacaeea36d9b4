"""A run playing quickly and small, beside the list of replays."""

from collections.abc import Callable, Mapping
from typing import Any

from pygame import FRect

from triptych.core.errors import BadReplay
from triptych.core.playback import Playback
from triptych.core.ticks import clock_text
from triptych.runs.registry import playback_of
from triptych.runs.replay import Replay
from triptych.ui.draw.canvas import Canvas
from triptych.ui.draw.fonts import Face
from triptych.ui.draw.theme import BODY, QUIET
from triptych.ui.screens.game_flow import GameFlow

_SPEED = 2
_SETTLE_TICKS = 8  # scrolling past a run does not read its file


class Preview:
    """The card in which the selected run plays at double speed."""

    def __init__(self, games: Mapping[str, GameFlow]) -> None:
        self._games = games
        self.show(None)

    def show(self, load: Callable[[], Replay] | None, excuse: str = "") -> None:
        """Play the replay that `load` gives, or with None show `excuse` in its place."""
        self._load, self._age = load, 0
        self._playback: Playback[Any] | None = None
        self._excuse = excuse

    def update(self) -> None:
        self._age += 1
        try:
            if self._load and self._age == _SETTLE_TICKS:
                run = self._load().run
                self._playback, self._picture = playback_of(run), self._games[run.game].preview()
                self._playback.advance(run.setup.get("countdown", 0))
            if playback := self._playback:
                events = [event for _ in range(_SPEED) for event in playback.step()]
                self._picture.follow(playback.game, events)
        except BadReplay as error:
            self._playback, self._excuse = None, f"This run cannot be shown: {error}."

    def draw(self, canvas: Canvas, area: FRect) -> None:
        canvas.card(area)
        canvas.label("Preview", area.x + 32, area.y + 26)
        if self._playback:
            self._picture.draw(canvas, area)
            time = clock_text(self._playback.game.ticks, precise=False)
            canvas.text(time, area.right - 32, area.y + 26, BODY, QUIET, Face.STRONG, "right")
        elif self._excuse:
            canvas.icon("hidden", area.centerx, area.bottom - 336, 40, QUIET)
            canvas.paragraph(
                self._excuse, FRect(area.centerx - 104, area.bottom - 304, 208, 200), align="centre"
            )
