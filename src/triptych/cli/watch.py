"""`sim --watch`: the game drawn in the terminal, at its true speed."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.live import Live

from triptych.core.ticks import SECOND
from triptych.runs.registry import Playable
from triptych.ui.terminal import picture_of

_TICKS_A_FRAME = 2


@contextmanager
def terminal_view(to_stderr: bool) -> Iterator[Callable[[Playable], None]]:
    """Yield what to call after each tick. Into a pipe it does not wait, and draws only the end."""
    console = Console(stderr=to_stderr, markup=False)
    start, ticks = time.perf_counter(), 0
    latest: Playable | None = None

    def show(game: Playable) -> None:
        nonlocal ticks, latest
        ticks, latest = ticks + 1, game
        if console.is_terminal and ticks % _TICKS_A_FRAME == 0:
            time.sleep(max(0.0, start + ticks / SECOND - time.perf_counter()))
            live.update(picture_of(game, console.options.ascii_only), refresh=True)

    with Live(console=console, auto_refresh=False) as live:
        yield show
        if latest:
            live.update(picture_of(latest, console.options.ascii_only), refresh=True)
    if not console.is_terminal:
        console.line()
