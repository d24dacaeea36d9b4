"""The panel of a mode that needs none."""

from pygame import FRect

from triptych.stack import MODES, Game
from triptych.store.controls import Device
from triptych.ui.draw.canvas import Canvas

SIDE = FRect(1000, 56, 232, 600)  # the room to the right of the previews


class Panel:
    drains = False  # whether the world can lose its colour

    def __init__(self, game: Game) -> None:
        self.game = game

    def subtitle(self) -> str:
        return MODES[self.game.setup.mode].describe(self.game.setup.options)

    def draw_scenery(self, canvas: Canvas) -> None:
        """What does not move."""

    def draw(self, canvas: Canvas, device: Device) -> None:
        """What does."""
