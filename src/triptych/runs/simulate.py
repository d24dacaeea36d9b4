"""A bot playing with no window."""

from collections.abc import Callable

from triptych.core.options import Options
from triptych.runs.registry import GameInfo, Playable


def simulate(
    game: GameInfo,
    mode: str,
    seed: int,
    options: Options,
    max_ticks: int | None = None,
    watch: Callable[[Playable], None] | None = None,
) -> Playable:
    """Play to the end, or to `max_ticks`. `watch` is shown the game after every tick."""
    ticks = game.bot_play(mode, seed, options)
    played = next(ticks)
    limit = game.sim_ticks if max_ticks is None else max_ticks
    for _, played in zip(range(limit), ticks, strict=False):
        if watch:
            watch(played)
    return played
