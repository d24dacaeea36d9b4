"""The base class of the panels beside the well."""

from pygame import FRect

from triptych.stack import MODES, Game
from triptych.store.controls import Device
from triptych.ui.draw.canvas import Canvas

SIDE = FRect(1000, 56, 232, 600)  # the room to the right of the previews


class Panel:
    """What a mode shows beside the well. This base draws nothing, which suits most modes."""

    drains = False  # whether the world can lose its colour

    def __init__(self, game: Game) -> None:
        self.game = game

    def subtitle(self) -> str:
        """Return the words that go under the mode's name."""
        return MODES[self.game.setup.mode].describe(self.game.setup.options)

    def draw_scenery(self, canvas: Canvas) -> None:
        """Draw the parts that do not change from frame to frame."""

    def draw(self, canvas: Canvas, device: Device) -> None:
        """Draw the parts that change. `device` is the one whose controls to name."""
