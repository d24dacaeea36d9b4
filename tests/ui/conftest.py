from contextlib import closing

import pytest

from tests.support.arcade import Arcade
from triptych.ui.window import Window


@pytest.fixture
def window(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1")
    with closing(Window((640, 360))) as opened:
        yield opened


@pytest.fixture
def start(window, triptych_home):
    """Starts the arcade on the test's data folder, closing the one before as a player would."""
    running = []

    def started(settings=None):
        if running:
            running.pop().app.close()
        if settings is not None:
            (triptych_home / "settings.toml").write_text(settings)
        running.append(Arcade(window, triptych_home))
        return running[0]

    yield started
    for arcade in running:
        arcade.app.close()


@pytest.fixture
def arcade(start):
    return start()
