"""Loading sound files for the player, and having the missing ones rendered."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

import pygame

from triptych.ui.audio.cache import SoundCache
from triptych.ui.audio.render_worker import RenderWorker

_Loaded = TypeVar("_Loaded")


class SoundLoader:
    """Loads sounds from the cache, and starts the render worker when any is missing."""

    def __init__(self, cache: SoundCache, names: Iterable[str]) -> None:
        self._cache, self._renderer = cache, RenderWorker(None)
        self._render_wanted = not all(cache.has(name) for name in names)
        self.update()

    def load(self, name: str, read: Callable[[Path], _Loaded]) -> _Loaded | None:
        """Load a sound, or return None if it is not ready. A damaged one is rendered again."""
        if not self._cache.has(name):
            self._render_wanted |= not self._renderer.running
            return None
        if self._cache.is_whole(name):
            with suppress(pygame.error, OSError):
                return read(self._cache.path(name))
        self._cache.discard(name)
        self._render_wanted = True
        return None

    def update(self) -> None:
        """Start a render if one is wanted and none is running."""
        if self._render_wanted and not self._renderer.running:
            self._render_wanted = False
            with suppress(OSError):  # an unwritable cache fails here, cheaply
                self._cache.folder.mkdir(parents=True, exist_ok=True)
                self._renderer.send(self._cache.folder)

    def close(self) -> None:
        self._renderer.close()
