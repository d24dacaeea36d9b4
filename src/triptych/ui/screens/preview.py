"""A run playing quickly and small, beside the list of replays."""

from collections.abc import Callable
from typing import Any

from pygame import FRect

from triptych import duel, sentinel, stack
from triptych.core.errors import BadReplay
from triptych.core.playback import Playback
from triptych.core.ticks import clock_text
from triptych.runs.registry import playback_of
from triptych.runs.replay import Replay
from triptych.stack import events as ev
from triptych.stack.playback import Played
from triptych.store.settings import Settings
from triptych.ui.draw.canvas import Canvas
from triptych.ui.draw.fonts import Face
from triptych.ui.draw.theme import BODY, QUIET
from triptych.ui.duel.miniature import DuelMiniature
from triptych.ui.sentinel.miniature import Miniature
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
        self._playback: Playback[Any] | None = None
        self._front = self._blank
        self._fight: Miniature | None = None
        self._duel: DuelMiniature | None = None
        self._excuse = excuse

    def update(self) -> None:
        self._age += 1
        try:
            if self._load and self._age == _SETTLE_TICKS:
                run = self._load().run
                self._playback = playback_of(run)
                self._playback.advance(run.setup.get("countdown", 0))
            if playback := self._playback:
                self._follow(playback.game, [e for _ in range(_SPEED) for e in playback.step()])
        except BadReplay as error:
            self._playback, self._excuse = None, f"This run cannot be shown: {error}."

    def draw(self, canvas: Canvas, area: FRect) -> None:
        canvas.card(area)
        canvas.label("Preview", area.x + 32, area.y + 26)
        well = FRect(area.centerx - 120, area.bottom - 504, 240, 480)
        if self._playback and (small := self._fight or self._duel):
            small.draw(canvas, FRect(area.x + 12, area.y + 104, area.w - 24, area.h))
        elif self._playback:
            self._well.draw(canvas, well, self._front)
        if self._playback:
            time = clock_text(self._playback.game.ticks, precise=False)
            canvas.text(time, area.right - 32, area.y + 26, BODY, QUIET, Face.STRONG, "right")
        elif self._excuse:
            canvas.icon("hidden", well.centerx, well.y + 168, 40, QUIET)
            canvas.paragraph(
                self._excuse, FRect(well.x + 16, well.y + 200, 208, 200), align="centre"
            )

    def _follow(self, game: Played | sentinel.Game | duel.Game, events: list[Any]) -> None:
        if isinstance(game, duel.Game):
            if self._duel:
                self._duel.update(events)
            else:
                self._duel = DuelMiniature(self._settings, game)
        elif not isinstance(game, sentinel.Game):
            self._front = game.games[0] if isinstance(game, stack.Battle) else game
            self._well.update(self._front, events + ev.at_seat(events, 0))
        elif self._fight and self._fight.fight is game.fight:
            self._fight.update(events)
        elif game.fight:
            self._fight = Miniature(self._settings, game.fight)
