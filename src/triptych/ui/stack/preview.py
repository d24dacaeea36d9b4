"""A run of Stack in a small well, beside the list of replays."""

from pygame import FRect

from triptych.stack import Battle
from triptych.stack import events as ev
from triptych.stack.playback import Played
from triptych.store.settings import Settings
from triptych.ui.draw.canvas import Canvas
from triptych.ui.stack.well import Well


class StackPreview:
    """The well of a replay, or of a battle's first player."""

    def __init__(self, settings: Settings) -> None:
        self._well = Well(settings)

    def follow(self, game: Played, events: list[ev.Event]) -> None:
        self._front = game.games[0] if isinstance(game, Battle) else game
        self._well.update(self._front, events + ev.at_seat(events, 0))

    def draw(self, canvas: Canvas, card: FRect) -> None:
        self._well.draw(canvas, FRect(card.centerx - 120, card.bottom - 504, 240, 480), self._front)
