"""Pictures of a game as the arcade draws it, with no window."""

import os
from collections.abc import Sequence
from functools import cache
from typing import Any

import numpy as np
import pygame
from numpy.typing import NDArray

from triptych.core.errors import BadValue
from triptych.runs.registry import Playable
from triptych.store.settings import Settings
from triptych.ui.draw.backdrop import draw_backdrop
from triptych.ui.draw.canvas import Canvas
from triptych.ui.draw.sprites import Size
from triptych.ui.games import GAME_FLOWS
from triptych.ui.window import Window

SMALLEST, LARGEST = (320, 180), (7680, 4320)

Pixels = NDArray[np.uint8]  # by row, column and colour


def check_size(size: Size, largest: Size = LARGEST) -> Size:
    """Return `size` if a picture can be made that large, or raise BadValue."""
    if not all(
        low <= side <= high for low, side, high in zip(SMALLEST, size, largest, strict=True)
    ):
        raise BadValue("the size must be from {}x{} to {}x{}".format(*SMALLEST, *largest))
    return size


class Camera:
    """Draws a game of any kind to an array of pixels, for GIFs and the environments."""

    def __init__(self, game: Playable, size: Size) -> None:
        if not (pygame.display.get_init() and pygame.display.get_surface()):
            _unseen_window()
        pygame.font.init()
        self._canvas = Canvas(pygame.Surface(check_size(size)).convert())
        self._flow = GAME_FLOWS[game.record().game]
        self.aim(game)

    def aim(self, game: Playable) -> None:
        """Start showing another game."""
        self._game, self._ticks_over = game, 0
        self._scene = self._flow.scene(Settings.defaults(), game)

    def follow(self, events: Sequence[Any], *, calm: bool = False) -> None:
        """Advance the animations by one tick, with that tick's events."""
        self._scene.update(events, calm=calm)
        self._ticks_over += self._game.over

    def picture(self) -> Pixels:
        """Draw the game as it stands, and return the RGB pixels."""
        canvas, scene, game = self._canvas, self._scene, self._game
        draw_backdrop(canvas, 0, drifters=False)
        scene.draw_still(canvas)
        scene.draw(canvas)
        if game.over:
            scene.draw_outcome(canvas, self._ticks_over)
        canvas.present()
        width, height = canvas.surface.size
        pixels = bytearray(pygame.image.tobytes(canvas.surface, "RGB"))
        return np.frombuffer(pixels, np.uint8).reshape(height, width, 3)


@cache
def _unseen_window() -> Window:
    """Open a hidden window, since pygame takes its pixel format from one.

    The video driver's setting is put back, so that child processes do not inherit it.
    """
    before = os.environ.get("SDL_VIDEODRIVER")
    window = Window(SMALLEST, headless=True)
    del os.environ["SDL_VIDEODRIVER"]
    os.environ.update({"SDL_VIDEODRIVER": before} if before else {})
    return window
