"""Playing a recorded run again, for any of the games."""

from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import Any, Generic, Protocol, Self, TypeVar

from triptych.core.errors import BadReplay, BadValue, IllegalMove
from triptych.core.record import Run, read_inputs
from triptych.core.ticks import SECOND

_KEYFRAME_STEPS = 5 * SECOND
_MOST_KEYFRAMES = 129  # then every other one goes, so that memory has a bound


class Ticked(Protocol):
    """What playback needs of a game.

    `steps` counts every tick that was run, while `ticks` is the clock that the player sees.
    """

    steps: int

    @property
    def ticks(self) -> int: ...

    @property
    def over(self) -> bool: ...

    def tick(self, inputs: Iterable[str] = ()) -> list[Any]: ...

    def copy(self) -> Self: ...


G = TypeVar("G", bound=Ticked)


@contextmanager
def _as_damage() -> Iterator[None]:
    """Report a refused set-up or input as a damaged replay."""
    try:
        yield
    except (BadValue, IllegalMove) as error:
        raise BadReplay(f"the replay is damaged: {error}") from None


class Playback(Generic[G]):
    """A game driven by a record's inputs. Raises BadReplay where they cannot be played.

    If `seekable`, it keeps copies of the game along the way (keyframes), so that `seek` is quick.
    """

    def __init__(self, run: Run, start: Callable[[Run], G], *, seekable: bool = False) -> None:
        self.run = run
        with _as_damage():
            self.game = start(run)
        self._entries = read_inputs(run.inputs)
        self._entry = next(self._entries, None)
        self._check_end()
        self._keyframes = [(self.game.copy(), self._entry)]  # each with the next inputs due
        self._between_keyframes = _KEYFRAME_STEPS
        self._next_keyframe = _KEYFRAME_STEPS if seekable else -1

    @property
    def done(self) -> bool:
        return self.game.steps >= self.run.steps

    def step(self) -> list[Any]:
        """Play one recorded tick and return its events. At the record's end, do nothing."""
        game, entry = self.game, self._entry
        if game.steps >= self.run.steps:
            return []
        if game.over:
            raise BadReplay("the replay was altered: its game ends before its record does")
        if entry is None or entry.step != game.steps:
            events = game.tick()
        else:
            with _as_damage():
                events = game.tick(entry.inputs)
            self._entry = next(self._entries, None)
        if game.steps == self._next_keyframe:
            self._keep_keyframe()
        self._check_end()
        return events

    def advance(self, steps: int) -> None:
        """Play up to `steps` ticks, discarding their events."""
        for _ in range(min(steps, self.run.steps - self.game.steps)):
            self.step()

    def seek(self, step: int) -> None:
        """Go to `step`, from the nearest keyframe if that is quicker. `game` may be replaced."""
        step = max(0, min(step, self.run.steps))
        index = bisect_right(self._keyframes, step, key=lambda frame: frame[0].steps) - 1
        game, entry = self._keyframes[index]
        if not game.steps <= self.game.steps <= step:
            self.game, self._entry = game.copy(), entry
            self._entries = read_inputs(self.run.inputs, entry) if entry else iter(())
        self.advance(step - self.game.steps)

    def _keep_keyframe(self) -> None:
        self._keyframes.append((self.game.copy(), self._entry))
        if len(self._keyframes) == _MOST_KEYFRAMES:
            self._keyframes = self._keyframes[::2]
            self._between_keyframes *= 2
        self._next_keyframe += self._between_keyframes

    def _check_end(self) -> None:
        if self._entry and self.game.steps >= self.run.steps:
            raise BadReplay("the replay was altered: it has inputs after its end")
