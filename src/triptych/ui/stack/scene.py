"""What the play screens and the replay viewer need from the picture of a run."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from pygame import FRect

from triptych.stack import events as ev
from triptych.store import preferences
from triptych.store.preferences import Device
from triptych.store.settings import Settings
from triptych.ui.audio import Audio
from triptych.ui.draw.canvas import Canvas
from triptych.ui.draw.fonts import Face
from triptych.ui.draw.theme import (
    DANGER,
    GOLD,
    GOOD,
    GROUND,
    HUGE,
    LARGE,
    QUIET,
    STACK,
    TEXT,
    TITLE,
    Colour,
    ease_out,
)
from triptych.ui.stack.sounds import BEAT

WELL = FRect(490, 56, 300, 600)  # of a game played alone


class Figure(NamedTuple):
    label: str
    value: str
    size: int = LARGE
    colour: Colour = TEXT
    suffix: str = ""  # small and quiet: `/150`


class Scene(ABC):
    """Shows one game or battle object. After a seek, the viewer makes a new one."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.note = ""  # a line under the title
        self.device: Device = "keyboard"  # whose controls to name
        self.carried: Mapping[str, int] = {}  # figures brought from earlier runs
        self.aside = Figure("", "")  # one figure of the screen's choosing

    @property
    def calm(self) -> bool:
        return bool(self.settings[preferences.REDUCE_MOTION])

    @property
    @abstractmethod
    def music(self) -> str: ...

    @abstractmethod
    def update(self, events: Sequence[ev.Event], *, calm: bool = False) -> None:
        """`calm` leaves out the effects, as the setting to reduce motion does."""

    @abstractmethod
    def play_sounds(self, audio: Audio, events: Sequence[ev.Event]) -> None: ...

    @abstractmethod
    def scenery_key(self) -> object:
        """Differs whenever `draw_scenery` would."""

    @abstractmethod
    def draw_scenery(self, canvas: Canvas) -> None:
        """What does not move."""

    @abstractmethod
    def draw(self, canvas: Canvas, *, hidden: bool = False) -> None:
        """What does. `hidden` leaves out the board and the pieces."""

    @abstractmethod
    def draw_outcome(self, canvas: Canvas, age: int) -> None: ...

    def draw_count(self, canvas: Canvas, ticks_left: int) -> None:
        draw_dial(canvas, WELL, ticks_left)

    def flatten(self, canvas: Canvas, key: object, draw: Callable[[], None]) -> None:
        """Make one picture of the scenery and whatever else `draw` puts with it."""
        canvas.still((self.scenery_key(), self.note, self.aside.label, key), draw)


def outcome_colour(outcome: object) -> Colour:
    return {"topped_out": DANGER, "won": GOOD, "ended": GOLD}.get(str(outcome), QUIET)


def draw_banner(canvas: Canvas, well: FRect, text: str, colour: Colour, age: int) -> None:
    """Words across the well, for when no piece is in play."""
    shown = ease_out((age + 1) / 10)
    band = FRect(well.x, well.y + well.h * 0.36, well.w, 88)
    canvas.fill(band, GROUND, 0.85 * shown)
    for y in (band.top, band.bottom - 2):
        canvas.fill(FRect(band.centerx - band.w * shown / 2, y, band.w * shown, 2), colour)
    canvas.text(text, *band.center, TITLE, colour, Face.LABEL, "centre", band.w - 32, shown)


def draw_dial(canvas: Canvas, well: FRect, ticks_left: int) -> None:
    beats, spent = math.ceil(ticks_left / BEAT), -ticks_left % BEAT / BEAT
    dial = FRect(well.centerx - 64, well.y + well.h * 0.275 - 64, 128, 128)
    canvas.glow(dial.inflate(-24, -24), STACK, 40, 0.6 * (1 - spent))
    canvas.pill(dial, GROUND, 64)
    canvas.outline(dial, STACK, 64, 3, 1 - 0.6 * spent)
    rise = 10 * (1 - ease_out(spent * 4))
    canvas.text(str(beats), dial.centerx, dial.centery + rise, HUGE, TEXT, Face.DISPLAY, "centre")
