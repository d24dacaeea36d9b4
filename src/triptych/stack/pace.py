"""How a run in progress compares with an earlier one."""

from bisect import bisect_left, bisect_right
from typing import Literal, NamedTuple

from triptych.core.modes import Ranking
from triptych.core.record import Run
from triptych.stack.game import Game
from triptych.stack.playback import Playback

# The earlier run is unrolled a little in every call, and kept ahead, so that no frame waits for it.
_STEPS_A_CALL, _STEPS_CATCHING_UP = 4, 240
_AHEAD = 10


class Lead(NamedTuple):
    figure: Literal["ticks", "score"]
    difference: int  # this run's figure less the earlier run's

    @property
    def ahead(self) -> bool:
        return self.difference <= 0 if self.figure == "ticks" else self.difference >= 0


class Pace:
    """Compares the ranked figure at equal lines, or at equal time where time is the goal."""

    def __init__(self, best: Run, ranking: Ranking) -> None:
        self._playback = Playback(best)
        self._figure: Literal["ticks", "score"] = "ticks" if ranking.figure == "ticks" else "score"
        goal = self._playback.game.rules.goal
        self._axis = goal.figure if goal else "lines"
        self._progress = [0]  # of the earlier run, at each point that it scored
        self._figures = [0]
        self._seen = 0  # this run's progress when the lead was last worked out
        self._lead: Lead | None = None

    def lead(self, game: Game) -> Lead | None:
        """None until there is something to compare."""
        progress: int = getattr(game, self._axis)
        mine: int = getattr(game, self._figure)
        self._unroll(progress + _AHEAD, _STEPS_A_CALL)
        if not self._unroll(progress + 1, _STEPS_CATCHING_UP):
            return self._lead
        if progress != self._seen:
            self._seen = progress
            self._lead = Lead(self._figure, mine - self._figure_at(progress))
        if self._figure == "ticks":
            # Once the earlier run would have cleared its next line, every tick is a tick lost.
            late = mine - self._figure_at(progress + 1)
            if late > max(0, self._lead.difference if self._lead else 0):
                return Lead("ticks", late)
        return self._lead

    def _figure_at(self, progress: int) -> int:
        if self._axis == "ticks":
            return self._figures[bisect_right(self._progress, progress) - 1]
        return self._figures[min(bisect_left(self._progress, progress), len(self._figures) - 1)]

    def _unroll(self, progress: int, steps: int) -> bool:
        playback = self._playback
        best = playback.game
        for _ in range(steps):
            if playback.done or getattr(best, self._axis) >= progress:
                return True
            before = best.score, best.lines
            playback.step()
            if (best.score, best.lines) != before:
                self._progress.append(getattr(best, self._axis))
                self._figures.append(getattr(best, self._figure))
        return False
