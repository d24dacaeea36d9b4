"""What every picture of a run of Stack has."""

import math
from collections.abc import Callable, Mapping
from typing import NamedTuple

from pygame import FRect

from triptych.stack import Game
from triptych.store.controls import Device
from triptych.store.settings import Settings
from triptych.ui.draw.canvas import Canvas
from triptych.ui.draw.fonts import Face
from triptych.ui.draw.theme import GROUND, HUGE, LARGE, STACK, TEXT, Colour, ease_out
from triptych.ui.scene import Scene
from triptych.ui.stack.sounds import BEAT

WELL = FRect(490, 56, 300, 600)  # of a game played alone


class Figure(NamedTuple):
    """A labelled value, ready to be drawn beside the well."""

    label: str
    value: str
    size: int = LARGE
    colour: Colour = TEXT
    suffix: str = ""  # small and quiet: `/150`


class StackScene(Scene):
    """The base of Stack's stages, with the countdown and the figures that a screen sets."""

    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        self.device: Device = "keyboard"  # whose controls to name
        self.carried: Mapping[str, int] = {}  # figures brought from earlier runs
        self.aside: Figure | None = None  # of the screen's choosing, in place of the keys pressed

    def aside_for(self, game: Game) -> Figure:
        return self.aside or Figure("Keys pressed", f"{game.presses:,}")

    def draw_count(self, canvas: Canvas, ticks_left: int) -> None:
        draw_dial(canvas, WELL, ticks_left)

    def flatten(self, canvas: Canvas, key: object, draw: Callable[[], None]) -> None:
        super().flatten(canvas, (self.aside and self.aside.label, key), draw)


def draw_dial(canvas: Canvas, well: FRect, ticks_left: int) -> None:
    """Draw the countdown's number in a dial over a well."""
    beats, spent = math.ceil(ticks_left / BEAT), -ticks_left % BEAT / BEAT
    dial = FRect(well.centerx - 64, well.y + well.h * 0.275 - 64, 128, 128)
    canvas.glow(dial.inflate(-24, -24), STACK, 40, 0.6 * (1 - spent))
    canvas.pill(dial, GROUND, 64)
    canvas.outline(dial, STACK, 64, 3, 1 - 0.6 * spent)
    rise = 10 * (1 - ease_out(spent * 4))
    canvas.text(str(beats), dial.centerx, dial.centery + rise, HUGE, TEXT, Face.DISPLAY, "centre")
