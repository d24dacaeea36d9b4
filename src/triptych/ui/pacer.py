"""Sixty ticks to a true second, however long frames take."""

import time
from collections.abc import Callable

from triptych.core.ticks import SECOND

_NS = 1_000_000_000
MAX_CATCH_UP = 5
_STALL = 2 * SECOND


class Pacer:
    """Times the loop: it sleeps until the next tick is due, by a clock that never drifts."""

    def __init__(
        self,
        now: Callable[[], int] = time.perf_counter_ns,
        sleep: Callable[[float], None] = time.sleep,
    ) -> None:
        self._now, self._sleep = now, sleep
        self._start = now()
        self.stalled = False  # whether the last wait followed seconds with no frame
        self._ticks = 0  # deadlines are counted from the start, so rounding never adds up

    def wait(self) -> int:
        """Sleep until a tick is due, and return how many are. A long stall is not made up."""
        while (elapsed := self._now() - self._start) * SECOND // _NS <= self._ticks:
            self._sleep(((self._ticks + 1) * _NS // SECOND + 1 - elapsed) / _NS)
        due = elapsed * SECOND // _NS - self._ticks
        self._ticks += due
        self.stalled = due > _STALL
        return min(due, MAX_CATCH_UP)
