"""What the play screens and the replay viewer need from the picture of a run."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Any

from pygame import FRect

from triptych.store import preferences
from triptych.store.settings import Settings
from triptych.ui.audio.player import Audio
from triptych.ui.draw.canvas import Canvas
from triptych.ui.draw.fonts import Face
from triptych.ui.draw.theme import DANGER, GOLD, GOOD, GROUND, QUIET, TITLE, Colour, ease_out


class Scene(ABC):
    """The picture and sounds of one game object. After a seek, the viewer makes a new one."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.note = ""  # a line under the title

    @property
    def calm(self) -> bool:
        return bool(self.settings[preferences.REDUCE_MOTION])

    @property
    @abstractmethod
    def music(self) -> str: ...

    @abstractmethod
    def update(self, events: Sequence[Any], *, calm: bool = False) -> None:
        """Advance a tick with its events. `calm` leaves out effects, as reduced motion does."""

    @abstractmethod
    def play_sounds(self, audio: Audio, events: Sequence[Any]) -> None: ...

    @abstractmethod
    def scenery_key(self) -> object:
        """Return a value that changes whenever `draw_scenery` would draw something else."""

    @abstractmethod
    def draw_scenery(self, canvas: Canvas) -> None:
        """Draw the parts that do not move."""

    @abstractmethod
    def draw(self, canvas: Canvas, *, hidden: bool = False) -> None:
        """Draw the parts that move. `hidden` leaves out the board and the pieces."""

    @abstractmethod
    def draw_outcome(self, canvas: Canvas, age: int) -> None:
        """Draw how the game ended, `age` ticks after it did."""

    def draw_still(self, canvas: Canvas) -> None:
        """Draw the scenery as one picture, which is kept from frame to frame."""
        self.flatten(canvas, None, lambda: self.draw_scenery(canvas))

    def flatten(self, canvas: Canvas, key: object, draw: Callable[[], None]) -> None:
        """Make one picture of the scenery and whatever else `draw` puts with it."""
        canvas.still((self.scenery_key(), self.note, key), draw)


def outcome_colour(outcome: object) -> Colour:
    colours = {"topped_out": DANGER, "defeated": DANGER, "lost": DANGER, "won": GOOD, "ended": GOLD}
    return colours.get(str(outcome), QUIET)


def draw_banner(canvas: Canvas, field: FRect, text: str, colour: Colour, age: int) -> None:
    """Draw words across the playfield, for when play has stopped."""
    shown = ease_out((age + 1) / 10)
    band = FRect(field.x, field.y + field.h * 0.36, field.w, 88)
    canvas.fill(band, GROUND, 0.85 * shown)
    for y in (band.top, band.bottom - 2):
        canvas.fill(FRect(band.centerx - band.w * shown / 2, y, band.w * shown, 2), colour)
    canvas.text(text, *band.center, TITLE, colour, Face.LABEL, "centre", band.w - 32, shown)
