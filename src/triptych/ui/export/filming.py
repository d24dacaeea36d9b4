"""Filming a stretch of a replay as a GIF."""

from collections.abc import Callable, Iterator
from typing import Any

from triptych.core.errors import BadValue
from triptych.core.playback import Playback
from triptych.core.ticks import MINUTE, SECOND, clock_text, milliseconds
from triptych.runs.registry import playback_of
from triptych.runs.replay import Replay
from triptych.ui.camera import Camera, Pixels, check_size
from triptych.ui.draw.sprites import Size
from triptych.ui.export.gif import gif_of

SIZE, LARGEST = (640, 360), (1920, 1080)
LONGEST = 10 * MINUTE
_TICKS_A_FRAME = 3  # a GIF counts in hundredths of a second, so this is the finest that is exact
_LEAD_IN = 2 * SECOND  # played unseen, so that the first frame has its effects and rates
_FINALE = 2 * SECOND
_SAMPLES = 10


def film(
    replay: Replay,
    first: int,
    last: int,
    size: Size = SIZE,
    speed: int = 1,
    progress: Callable[[float], object] = lambda share: None,
) -> Iterator[bytes]:
    """Yield the GIF of the steps from `first` to `last`, in pieces. Raises BadValue at once."""
    end = replay.run.steps
    last = min(last, end)
    if first >= last and (first or end):
        length = clock_text(end - replay.run.setup.get("countdown", 0))
        raise BadValue(f"there is nothing in that range; the replay is {length} long")
    if (last - first) // speed > LONGEST:
        raise BadValue(
            f"a GIF lasts {LONGEST // MINUTE} minutes at most; choose a range with --from and "
            "--to, or a higher --speed"
        )
    playback = playback_of(replay.run, seekable=True)
    camera, samples = Camera(playback.game, check_size(size, LARGEST)), []
    for index in range(_SAMPLES + 1):
        _go_to(playback, camera, first + (last - first) * index // _SAMPLES)
        samples.append(camera.picture())

    def frames() -> Iterator[Pixels]:
        _go_to(playback, camera, first)
        for step in range(first, last + _FINALE * speed * (last == end), _TICKS_A_FRAME * speed):
            yield camera.picture()
            for _ in range(_TICKS_A_FRAME):
                events = [event for _ in range(speed) for event in playback.step()]
                camera.follow(events, calm=speed > 1)  # faster than life, flashes would strobe
            progress(min((step - first) / max(last - first, 1), 1))
        progress(1)

    return gif_of(frames(), samples, milliseconds(_TICKS_A_FRAME))


def _go_to(playback: Playback[Any], camera: Camera, step: int) -> None:
    playback.seek(step - _LEAD_IN)
    camera.aim(playback.game)
    while playback.game.steps < step:
        camera.follow(playback.step())
