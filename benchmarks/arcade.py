"""The real arcade, set up for measuring."""

import os
import shutil
import subprocess
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame

from triptych.ui.app import App
from triptych.ui.audio.player import Audio
from triptych.ui.audio.themes import THEMES
from triptych.ui.window import Window

SIZE = (1920, 1080)


@contextmanager
def virtual_screen() -> Iterator[str]:
    """Point SDL at Xvfb if it is installed, else at its dummy driver. Yields which."""
    os.environ["SDL_AUDIODRIVER"] = "dummy"
    if not shutil.which("Xvfb"):
        os.environ["SDL_VIDEODRIVER"] = "dummy"
        yield "no display"
        return
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1920x1080x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            assert server.stdout
            os.environ.update(DISPLAY=f":{int(server.stdout.readline())}", SDL_VIDEODRIVER="x11")
            yield "Xvfb"
        finally:
            pygame.display.quit()
            server.terminate()


def wait_for_sounds(home: Path) -> None:
    """Let the first start's sound rendering finish, as it would have by a second start."""
    with closing(Audio(home / "cache")) as audio:
        deadline = time.monotonic() + 60
        last = f"cache/*/{list(THEMES)[-1]}.wav"
        while not any(home.glob(last)) and time.monotonic() < deadline:
            audio.update()
            time.sleep(0.05)


@contextmanager
def arcade() -> Iterator[App]:
    with TemporaryDirectory() as folder, closing(Window(SIZE)) as window:
        home = Path(folder)
        wait_for_sounds(home)
        with closing(App(window, home, print, Audio(home / "cache"))) as app:
            app.flow.home()
            yield app
