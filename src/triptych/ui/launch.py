"""Opening the arcade in a real window."""

import signal
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import pygame

from triptych.core.options import Options
from triptych.runs.replay import Replay
from triptych.runs.workers.log import log_workers_in
from triptych.ui.app import App
from triptych.ui.audio.player import Audio
from triptych.ui.recovery import run_safely
from triptych.ui.window import Window

Log = Callable[[str], None]


def open_arcade(home: Path, log: Log) -> None:
    """Open the window at the home screen, and run until it closes."""
    with _arcade(home, log) as app:
        run_safely(app)


def open_game(
    home: Path,
    log: Log,
    game: str,
    mode: str,
    options: Options,
    seed: int | None,
    bot_command: list[str] | None = None,
) -> None:
    """Open the window straight into a mode, and run until it closes.

    A bot's command, if one is given, takes the CPU's place.
    """
    with _arcade(home, log) as app:
        app.flow.stack.bot_command = bot_command
        app.flow.games[game].play(mode, options, seed)
        run_safely(app)


def open_replay(home: Path, log: Log, replay: Replay) -> None:
    """Open the window on a replay, and run until it closes."""
    with _arcade(home, log) as app:
        app.flow.watch_replay(lambda: replay)
        run_safely(app)


@contextmanager
def _arcade(home: Path, log: Log) -> Iterator[App]:
    log_workers_in(home / "logs")
    with closing(Window()) as window, closing(App(window, home, log, Audio(home / "cache"))) as app:
        # Asked to stop, it closes like a window does: between ticks, and keeping the run.
        for name in ("SIGINT", "SIGTERM", "SIGHUP"):
            if hasattr(signal, name):
                signal.signal(getattr(signal, name), _ask_to_quit)
        app.flow.home()
        yield app


def _ask_to_quit(number: int, frame: object) -> None:
    pygame.event.post(pygame.Event(pygame.QUIT))
