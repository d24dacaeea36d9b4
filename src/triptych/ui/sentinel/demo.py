"""The bot fighting on the home screen."""

import secrets

from pygame import FRect

from triptych.core.ticks import SECOND
from triptych.sentinel import Planner
from triptych.sentinel.outfitting import veteran
from triptych.store.settings import Settings
from triptych.ui.draw.canvas import Canvas
from triptych.ui.sentinel.miniature import Miniature

_LEVELS = (49, 40, 53)


class _Showy(Planner):
    every = SECOND


class FightDemo:
    """The home screen's fight, played by the planner.

    That thinks for under a millisecond, and so needs no process of its own.
    """

    def __init__(self, settings: Settings, seed: int | None = None) -> None:
        self._settings, self._bot = settings, _Showy()
        self._campaign = veteran(secrets.randbits(32) if seed is None else seed, max(_LEVELS))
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

    def stop(self) -> None:
        """Do nothing, as it has no process to end."""

    def _begin(self) -> None:
        level = _LEVELS[self._campaign.totals.fights % len(_LEVELS)]
        self._picture, self._ticks_over = Miniature(self._settings, self._campaign.fight(level)), 0
