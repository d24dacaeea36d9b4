"""The bot playing on the home screen."""

import secrets
from collections.abc import Callable
from typing import Protocol

from pygame import FRect

from triptych.core.ticks import SECOND
from triptych.runs.feed import BotFeed, demo_game
from triptych.store.settings import Settings
from triptych.ui.draw.canvas import Canvas
from triptych.ui.stack.piece_cards import draw_bare_pieces
from triptych.ui.stack.well import Well


class Feed(Protocol):
    """A source of the bot's inputs, a tick at a time. `take` gives None if none is ready."""

    def take(self) -> list[str] | None: ...

    def close(self) -> None: ...


class StackDemo:
    """An endless series of games that the bot plays, drawn as a small well."""

    def __init__(
        self,
        settings: Settings,
        make_feed: Callable[[int], Feed] = BotFeed,
        seed: int | None = None,
    ) -> None:
        self._settings, self._make_feed = settings, make_feed
        self._well = Well(settings)
        self._feed: Feed | None = None
        self._ticks_over = 0
        self.game = demo_game(secrets.randbits(32) if seed is None else seed)

    def stop(self) -> None:
        """End the bot's process. The next update starts a new game."""
        if self._feed:
            self._feed.close()
            self._feed, self._ticks_over = None, 0
            self.game = demo_game(self.game.setup.seed + 1)
            self._well = Well(self._settings)

    def update(self) -> None:
        self._feed = self._feed or self._make_feed(self.game.setup.seed)
        inputs = self._feed.take()
        self._well.update(self.game, () if inputs is None else self.game.tick(inputs))
        self._ticks_over += self.game.over
        if self._ticks_over > 2 * SECOND:
            self.stop()

    def draw(self, canvas: Canvas, area: FRect) -> None:
        """Draw the well in the middle of `area`, with the hold and the previews at its sides."""
        well = FRect(0, 0, 160, 320).move_to(midbottom=area.midbottom)
        self._well.draw(canvas, well, self.game)
        draw_bare_pieces(canvas, self._settings, self.game, well, well.w / 14)
