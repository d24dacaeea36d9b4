"""After an error that nobody expected: the run is saved, a log is written, and play can go on."""

import platform
import traceback
from collections.abc import Callable
from importlib.metadata import version
from pathlib import Path
from typing import TypeVar

import msgspec

from triptych.core.errors import TriptychError
from triptych.core.ticks import SECOND
from triptych.store.drafts import unique_stem
from triptych.store.files import cause, write_in_folder
from triptych.ui.app import App

T = TypeVar("T")

_TOO_SOON = SECOND  # after the last, to think that going home has helped


def run_safely(app: App) -> None:
    """Run the app until it closes, going back to the home screen after any unexpected error.

    Raises TriptychError if another error follows at once, or if one comes while quitting.
    """
    recovered_at = None
    while app.nav.screens:
        try:
            app.run()
        except Exception as error:
            quitting = not app.nav.screens
            told = recover(app, error)
            if quitting or (recovered_at is not None and app.ctx.age - recovered_at < _TOO_SOON):
                raise TriptychError(told) from None
            recovered_at = app.ctx.age
            app.flow.home()
            app.ctx.warn(told)


def recover(app: App, error: Exception) -> str:
    """Save any run, write a log and close every screen. Return what to tell the player."""
    screens, app.nav.screens = app.nav.screens[::-1], []
    lines = [
        f"Triptych {version('triptych')}, Python {platform.python_version()}",
        platform.platform(),
        f"Screens: {', '.join(type(screen).__name__ for screen in screens)}",
        "".join(traceback.format_exception(error)),
    ]

    def attempt(step: Callable[[], T]) -> T | None:
        try:
            return step()
        except Exception:
            lines.append(traceback.format_exc())
            return None

    games = {id(game): game for screen in screens if (game := getattr(screen, "game", None))}
    for game in games.values():  # with the failing input, so that it can be made to fail again
        if run := attempt(game.record):
            lines.append(msgspec.json.encode(run).decode())
    kept = [file for screen in screens if (file := attempt(screen.rescue))]
    for screen in screens:
        attempt(screen.leave)
    app.ctx.window.forget_canvas()
    saved = f" Your run is saved in {kept[0].relative_to(app.ctx.home)}." if kept else ""
    return f"Something went wrong ({type(error).__name__}).{saved} {_log(app.ctx.home, lines)}"


def _log(home: Path, lines: list[str]) -> str:
    file = home / "logs" / f"{unique_stem()}.log"
    try:
        write_in_folder(file, "\n".join(lines).encode(errors="backslashreplace"))
    except OSError as error:
        return f"No log could be written: {cause(error)}."
    return f"The log is {file}"
