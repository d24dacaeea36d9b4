"""`sim --watch`: the game drawn in the terminal, at its true speed."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.console import Console, RenderableType
from rich.live import Live

from triptych import duel, sentinel
from triptych.cli import watch_duel, watch_sentinel, watch_stack
from triptych.core.ticks import SECOND
from triptych.runs.registry import Playable
from triptych.stack import Battle, Game

_TICKS_A_FRAME = 2


@contextmanager
def terminal_view(to_stderr: bool) -> Iterator[Callable[[Playable], None]]:
    """Yields what to call after each tick. Into a pipe it does not wait, and draws only the end."""
    console = Console(stderr=to_stderr, markup=False)
    start, ticks = time.perf_counter(), 0
    latest: Playable | None = None

    def show(game: Playable) -> None:
        nonlocal ticks, latest
        ticks, latest = ticks + 1, game
        if console.is_terminal and ticks % _TICKS_A_FRAME == 0:
            time.sleep(max(0.0, start + ticks / SECOND - time.perf_counter()))
            live.update(_picture(game, console), refresh=True)

    with Live(console=console, auto_refresh=False) as live:
        yield show
        if latest:
            live.update(_picture(latest, console), refresh=True)
    if not console.is_terminal:
        console.line()


def _picture(game: Playable, console: Console) -> RenderableType:
    if isinstance(game, sentinel.Game):
        return watch_sentinel.picture_of(game, console.options.ascii_only)
    if isinstance(game, duel.Game):
        return watch_duel.picture_of(game, console.options.ascii_only)
    assert isinstance(game, Game | Battle)
    return watch_stack.picture_of(game, console.options.ascii_only)
