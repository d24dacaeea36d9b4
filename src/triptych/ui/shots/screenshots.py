"""Any screen as a picture, drawn by the real UI on runs that the bot has just played."""

from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame

from triptych.core.errors import unknown
from triptych.core.ticks import SECOND
from triptych.runs.feed import demo_bot, demo_game
from triptych.ui.app import App
from triptych.ui.audio.player import Audio
from triptych.ui.camera import check_size
from triptych.ui.draw.sprites import Size
from triptych.ui.shots.duel import SHOTS as DUEL_SHOTS
from triptych.ui.shots.duel_history import SHOTS as HISTORY_SHOTS
from triptych.ui.shots.duel_lobby import SHOTS as LOBBY_SHOTS
from triptych.ui.shots.duel_packs import SHOTS as PACK_SHOTS
from triptych.ui.shots.duel_stakes import SHOTS as STAKED_SHOTS
from triptych.ui.shots.online import SHOTS as ONLINE_SHOTS
from triptych.ui.shots.party import SHOTS as PARTY_SHOTS
from triptych.ui.shots.records import SHOTS as RECORDS_SHOTS
from triptych.ui.shots.sentinel import SHOTS as FIGHT_SHOTS
from triptych.ui.shots.sentinel_base import SHOTS as BASE_SHOTS
from triptych.ui.shots.stack import SHOTS as STACK_SHOTS
from triptych.ui.shots.staging import Shot, settle, staged_demos, wait
from triptych.ui.window import Window


class _PatientFeed:
    """The home screen's bot, waited for instead of run beside the window."""

    def __init__(self, seed: int) -> None:
        self._game, self._bot = demo_game(seed), demo_bot()

    def take(self) -> list[str]:
        inputs = self._bot.inputs(self._game)
        self._game.tick(inputs)
        return inputs

    def close(self) -> None:
        pass


@contextmanager
def sample_arcade(size: Size) -> Iterator[App]:
    """Open an arcade with no display, no sound, and a throwaway data folder."""
    with (
        TemporaryDirectory() as home,
        closing(Window(size, headless=True)) as window,
        closing(App(window, Path(home), lambda _: None, Audio(None))) as app,
    ):
        app.flow.home(staged_demos(app.ctx.settings, _PatientFeed, seed=3))
        yield app


def screenshot_png(screen: str, size: Size) -> bytes:
    if screen not in SCREENS:
        raise unknown("screen", screen, SCREENS)
    with sample_arcade(check_size(size)) as app:
        SCREENS[screen](app)
        app.draw()
        picture = BytesIO()
        pygame.image.save(app.ctx.window.canvas.surface, picture, "png")
    return picture.getvalue()


def _settings(app: App, page: str) -> None:
    app.flow.settings(page)
    settle(app, "down", "down")


SCREENS: Mapping[str, Shot] = {
    "home": lambda app: wait(app, 8 * SECOND + 24),
    **STACK_SHOTS,
    **RECORDS_SHOTS,
    "settings": lambda app: _settings(app, "Stack handling"),
    "settings-game": lambda app: _settings(app, "General"),
    "settings-controls": lambda app: _settings(app, "Stack controls"),
    "settings-menu-controls": lambda app: _settings(app, "Menu controls"),
    "settings-training-keys": lambda app: _settings(app, "Training controls"),
    "settings-2p-keys": lambda app: _settings(app, "2P Battle keys"),
    "settings-sentinel-keys": lambda app: _settings(app, "Sentinel controls"),
    "settings-duel-keys": lambda app: _settings(app, "Duel controls"),
    **FIGHT_SHOTS,
    **BASE_SHOTS,
    **LOBBY_SHOTS,
    **DUEL_SHOTS,
    **STAKED_SHOTS,
    **PACK_SHOTS,
    **HISTORY_SHOTS,
    **ONLINE_SHOTS,
    **PARTY_SHOTS,
}
