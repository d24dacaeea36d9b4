"""How a run in progress compares with an earlier one."""

from bisect import bisect_left, bisect_right
from typing import NamedTuple

from triptych.core.modes import Ranking
from triptych.core.record import Run
from triptych.stack.game import Game
from triptych.stack.modes import MODES
from triptych.stack.playback import Playback

# The earlier run is unrolled a little in every call, and kept ahead, so that no frame waits for it.
_STEPS_A_CALL, _STEPS_CATCHING_UP = 4, 240
_AHEAD = 10
_COSTS = ("ticks", "pieces")  # the figures of which less is better


class Lead(NamedTuple):
    """How far this run is ahead of or behind the earlier one, in one figure."""

    figure: str
    difference: int  # this run's figure less the earlier run's

    @property
    def ahead(self) -> bool:
        return self.difference <= 0 if self.figure in _COSTS else self.difference >= 0


def has_pace(ranking: Ranking) -> bool:
    """Whether runs that are ranked this way can be compared while they are in progress.

    They cannot where only lasting counts, since two runs are level until one of them ends.
    """
    return ranking.figure == "score" or ranking.lowest_wins or ranking.breaks_ties


class Pace:
    """Compares a run in progress with an earlier one, which it replays a little at a time.

    It compares the score at equal lines or time, or in a race the cost of equal progress.
    """

    def __init__(self, best: Run, ranking: Ranking) -> None:
        self._playback = Playback(best)
        goal = self._playback.first_game.rules.goal
        if ranking.figure == "score":
            self._axis, self._figure = goal.figure if goal else "lines", "score"
        else:
            self._axis = MODES[best.mode].progress
            self._figure = ranking.figure if ranking.lowest_wins else "ticks"
        self._progress = [0]  # of the earlier run, at each point that it scored or got further
        self._figures = [0]
        self._seen = 0  # this run's progress when the lead was last worked out
        self._lead: Lead | None = None

    def lead(self, game: Game) -> Lead | None:
        """Return how `game` stands against the earlier run, or None if it is too soon to say."""
        progress, mine = game.figure(self._axis), game.figure(self._figure)
        self._replay_to(progress + _AHEAD, _STEPS_A_CALL)
        if not self._replay_to(progress + 1, _STEPS_CATCHING_UP):
            return self._lead
        racing = self._figure in _COSTS
        if racing and progress > self._progress[-1]:  # further than the earlier run ever got
            return self._lead
        if progress != self._seen:
            self._seen = progress
            self._lead = Lead(self._figure, mine - self._figure_at(progress))
        if racing:
            # Once the earlier run would have taken its next step, every tick is a tick lost.
            late = mine - self._figure_at(progress + 1)
            if late > max(0, self._lead.difference if self._lead else 0):
                return Lead(self._figure, late)
        return self._lead

    def _figure_at(self, progress: int) -> int:
        if self._axis == "ticks":
            return self._figures[bisect_right(self._progress, progress) - 1]
        return self._figures[min(bisect_left(self._progress, progress), len(self._figures) - 1)]

    def _replay_to(self, progress: int, steps: int) -> bool:
        """Replay up to `steps` of the earlier run, and say if it reached `progress` or ended."""
        playback, best = self._playback, self._playback.first_game
        for _ in range(steps):
            if playback.done or best.figure(self._axis) >= progress:
                return True
            if playback.step():
                point = best.figure(self._axis), best.figure(self._figure)
                moved = point[1] != self._figures[-1] and self._figure == "score"
                if moved or (point[0] != self._progress[-1] and self._axis != "ticks"):
                    self._progress.append(point[0])
                    self._figures.append(point[1])
        return False
