"""A fight in a small upright space: on the home screen, and beside the list of replays."""

import secrets
from collections.abc import Sequence

from pygame import FRect

from triptych.core.ticks import SECOND
from triptych.sentinel import Fight, Planner
from triptych.sentinel import events as ev
from triptych.sentinel.outfitting import veteran
from triptych.store import preferences
from triptych.store.settings import Settings
from triptych.ui.draw.canvas import Canvas
from triptych.ui.draw.theme import GROUND, HAIRLINE
from triptych.ui.sentinel.art.palette import TINTS
from triptych.ui.sentinel.art.scenery import draw_scenery, zone_of
from triptych.ui.sentinel.board_view import BoardView
from triptych.ui.sentinel.lane_view import LaneView
from triptych.ui.sentinel.layout import LANE

_ZOOM = 0.5
_BOARD = FRect(0, 0, 208, 208)
_DEMO_LEVELS = (49, 40, 53)


class Miniature:
    def __init__(self, settings: Settings, fight: Fight) -> None:
        self._settings, self.fight = settings, fight
        self._lane, self._board = LaneView(fight, LANE.copy()), BoardView(fight, _BOARD)

    def update(self, events: Sequence[ev.Event]) -> None:
        calm = bool(self._settings[preferences.REDUCE_MOTION])
        self._lane.update(events, calm)
        self._board.update(events, calm)

    def draw(self, canvas: Canvas, area: FRect) -> None:
        view, lane = FRect(area.x, area.y, area.w, LANE.h * _ZOOM), self._lane
        lane.area.w = view.w / _ZOOM
        with canvas.clipped(view), canvas.moved(*view.topleft, _ZOOM):
            draw_scenery(canvas, LANE, zone_of(self.fight.level.number), 0)
            lane.draw(canvas)
        canvas.outline(view.inflate(4, 4), GROUND, 6, 4)
        needed = self.fight.combination.needed
        with canvas.moved(area.centerx - _BOARD.w / 2, view.bottom + 16):
            self._board.draw_scenery(canvas)
            canvas.outline(_BOARD.inflate(12, 12), TINTS[needed] if needed else HAIRLINE, 12, 2)
            self._board.draw(canvas)


class _Showy(Planner):
    every = SECOND


class FightDemo:
    """The planner, which thinks for under a millisecond and so needs no process of its own."""

    def __init__(self, settings: Settings, seed: int | None = None) -> None:
        self._settings, self._bot = settings, _Showy()
        self._campaign = veteran(secrets.randbits(32) if seed is None else seed, max(_DEMO_LEVELS))
        self._begin()

    def update(self) -> None:
        fight = self._picture.fight
        self._picture.update(fight.tick(self._bot.fight_inputs(fight)))
        self._ticks_over += fight.over
        if self._ticks_over > 2 * SECOND:
            self._campaign.totals.fights += 1
            self._begin()

    def draw(self, canvas: Canvas, area: FRect) -> None:
        self._picture.draw(canvas, area)

    def _begin(self) -> None:
        level = _DEMO_LEVELS[self._campaign.totals.fights % len(_DEMO_LEVELS)]
        self._picture, self._ticks_over = Miniature(self._settings, self._campaign.fight(level)), 0
