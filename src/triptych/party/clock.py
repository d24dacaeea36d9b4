"""The time that activities go by, which stands still during a pause or while the server is down."""

from dataclasses import dataclass

from triptych.party.views import Timer


@dataclass(slots=True)
class Clock:
    """Turns the server's time, in ms since 1970, into play time."""

    server_ms: int = 0  # of the last input
    stopped_ms: int = 0  # in all, up to that input, less any time that the clock was set back
    paused: bool = False

    @property
    def now(self) -> int:
        """The play time of the input that is being applied, or else of the last one."""
        return self.server_ms - self.stopped_ms

    def advance(self, server_ms: int, *, was_down: bool = False) -> None:
        """Move to the time of an input. If the server's clock was set back, play time stays."""
        passed, self.server_ms = server_ms - self.server_ms, server_ms
        if self.paused or was_down or passed < 0:
            self.stopped_ms += passed

    def play_time(self, server_ms: int) -> int:
        """Return the play time at a moment since the last input."""
        return self.now if self.paused else max(self.now, server_ms - self.stopped_ms)


def timer(deadline: int, total_ms: int, now: int) -> Timer:
    """Return the countdown to a deadline."""
    return Timer(max(0, deadline - now), total_ms)
