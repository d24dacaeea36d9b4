"""One option on a row: a switch, a few segments or a slider, as its values suit."""

from collections.abc import Callable, Iterable
from functools import partial

from pygame import FRect

from triptych.core.options import Option, Value
from triptych.core.ticks import milliseconds
from triptych.ui.draw.canvas import Canvas
from triptych.ui.draw.fonts import Face
from triptych.ui.draw.theme import (
    BODY,
    GROUND,
    HAIRLINE,
    QUIET,
    SMALL,
    TEXT,
    WHITE,
    approach,
    clamp,
)
from triptych.ui.input.signals import Pointer
from triptych.ui.widgets.base import STEPS, Reply, Widget

_MOST_SEGMENTS, _MOST_WORDED_SEGMENTS = 4, 5  # words make no scale to slide along
_LONG_RANGE, _LONG_STEP = 50, 5  # keys cross a range longer than this in larger steps


class OptionRow(Widget):
    """A labelled control for one `Option`, whose value it reads by `get` and sets by `put`."""

    adjusts = True

    def __init__(
        self, area: FRect, option: Option, get: Callable[[], Value], put: Callable[[Value], None]
    ) -> None:
        super().__init__(area, option.help)
        self.option, self._get, self._put = option, get, put
        worded = isinstance(option.default, str) and not option.default[:1].isdigit()
        self._slider = len(option.values) > (_MOST_WORDED_SEGMENTS if worded else _MOST_SEGMENTS)
        width = min(area.w * 0.66, 400)
        self._control = FRect(area.right - 8 - width, area.centery - 14, width, 28)
        self._value_room = 128 if option.unit == "ticks" or area.w > 640 else 40
        self._marker = float(self._index)
        self._sliding = False

    @property
    def _index(self) -> int:
        return tuple(self.option.values).index(self._get())

    @property
    def _track(self) -> FRect:
        control = self._control
        return FRect(control.x + 8, control.centery - 2, control.w - self._value_room - 24, 4)

    def cycle(self) -> Reply:
        """Choose the next value, going round to the first. A slider ignores this."""
        if self._slider:
            return Reply.SILENT
        return self._choose((self._index + 1) % len(self.option.values))

    def act(self, action: str) -> Reply | None:
        if action not in ("left", "right"):
            return None
        count = len(self.option.values)
        step = STEPS[action] * (_LONG_STEP if count > _LONG_RANGE else 1)
        return self._choose(int(clamp(self._index + step, 0, count - 1))) or Reply.REFUSED

    def point(self, pointer: Pointer) -> Reply | None:
        count, x = len(self.option.values), pointer.at[0]
        if pointer.kind == "wheel" and pointer.notches:
            return self.act("right" if pointer.notches > 0 else "left")
        if pointer.kind == "press":
            self._sliding = self._slider and self._control.x - 8 <= x <= self._track.right + 16
            if not self._slider:
                share = (x - self._control.x) / self._control.w
                return self._choose(int(share * count)) if 0 <= share < 1 else self.cycle()
        if self._sliding and pointer.kind in ("press", "drag"):
            return self._choose(round(clamp((x - self._track.x) / self._track.w) * (count - 1)))
        return None

    def update(self, focused: bool) -> None:
        super().update(focused)
        self._marker = approach(self._marker, self._index, 0.45)

    def draw(self, canvas: Canvas) -> None:
        self.draw_focus(canvas, self.area)
        room = self._control.x - self.area.x - 24
        canvas.text(
            self.option.label, self.area.x + 16, self.area.centery, face=Face.STRONG, room=room
        )
        if self._slider:
            self._draw_slider(canvas)
        else:
            self._draw_segments(canvas)

    def _choose(self, index: int) -> Reply:
        if index == self._index:
            return Reply.SILENT
        self._put(self.option.values[index])
        return Reply.CHANGED

    def _draw_segments(self, canvas: Canvas) -> None:
        control, values = self._control, self.option.values
        width = control.w / len(values)
        canvas.pill(control, GROUND, 7, 0.8)
        marker = FRect(control.x + self._marker * width, control.y, width, control.h)
        off = self._get() in (False, "off")
        canvas.pill(marker, HAIRLINE if off else self.accent, 7)
        for index, value in enumerate(values):
            current = abs(index - self._marker) < 0.5
            ink = (TEXT if off else GROUND) if current else QUIET
            x, text = control.x + (index + 0.5) * width, self.option.show(value)
            canvas.text(text, x, control.centery, BODY, ink, Face.STRONG, "centre", width - 10)

    def _draw_slider(self, canvas: Canvas) -> None:
        track, value = self._track, self._get()
        filled = track.w * self._marker / (len(self.option.values) - 1)
        canvas.pill(track, HAIRLINE, 2)
        canvas.pill(FRect(track.x, track.y, max(filled, 4), track.h), self.accent, 2)
        canvas.pill(FRect(track.x + filled - 8, track.centery - 8, 16, 16), WHITE)
        right, y = self._control.right - 8, track.centery
        if self.option.unit == "ticks" and isinstance(value, int):
            canvas.text(f"{milliseconds(value)} ms", right, y, SMALL, QUIET, align="right")
            right -= 52
        canvas.text(self.option.show(value), right, y, BODY, TEXT, Face.STRONG, "right")


def option_rows(
    first: FRect,
    options: Iterable[Option],
    get: Callable[[Option], Value],
    put: Callable[[Option, Value], None],
) -> list[OptionRow]:
    """Make a column of rows, one for each option and each the size of `first`."""
    return [
        OptionRow(first.move(0, row * first.h), option, partial(get, option), partial(put, option))
        for row, option in enumerate(options)
    ]
