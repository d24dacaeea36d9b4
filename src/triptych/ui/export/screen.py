"""Making a GIF of the replay that is being watched. Another process films it."""

from pathlib import Path

from pygame import FRect, Surface, transform

from triptych.core.errors import sentence
from triptych.core.options import Option, Value
from triptych.core.ticks import SECOND, clock_text
from triptych.runs.replay import Replay
from triptych.store.drafts import unique_stem
from triptych.ui import clipboard
from triptych.ui.context import Context
from triptych.ui.draw.canvas import Canvas
from triptych.ui.draw.fonts import Face
from triptych.ui.draw.theme import BODY, DANGER, GOOD, HAIRLINE, HUGE, MARGIN, QUIET, STACK, TEXT
from triptych.ui.export.gif_worker import GifWorker
from triptych.ui.footer import Hint
from triptych.ui.screen import BACK, CHOOSE, Screen, draw_heading
from triptych.ui.widgets import Button, Focus, Reply, option_rows

_PREVIEW = FRect(MARGIN, 112, 640, 360)
_CHOICES = FRect(720, 112, 496, 360)
_STATUS = FRect(MARGIN, 488, 1152, 104)
_BUTTON = FRect(_CHOICES.x, 608, _CHOICES.w, 56)
_BAR = FRect(_STATUS.x + 24, _STATUS.y + 28, _STATUS.w - 48, 8)
_PART = Option("part", "Part", ("from_here", "to_here", "start", "end"), "from_here", "")
_LENGTH = Option("length", "Length", (5, 10, 30, 60), 10, "", "s")


class ExportScreen(Screen):
    """The screen that chooses a part of a replay, and shows the progress of its GIF."""

    def __init__(
        self, ctx: Context, replay: Replay, first: int, here: int, music: str, still: Surface
    ) -> None:
        """Open on the step `here`, which `still` shows. The replay's clock starts at `first`."""
        super().__init__(ctx)
        self._replay, self._first, self._here, self.music = replay, first, here, music
        self._still = self._shown = still
        part = "end" if here >= replay.run.steps else _PART.default
        self._chosen: dict[Option, Value] = {_PART: part, _LENGTH: _LENGTH.default}
        self._worker = GifWorker(replay)
        self.file: Path | None = None  # being made, or made
        self.percent, self.trouble = 0, ""
        self._button = Button(_BUTTON, "Make the GIF", self._press, "film", primary=True)
        first_row = FRect(_CHOICES.x + 8, _CHOICES.y + 144, _CHOICES.w - 16, 64)
        rows = option_rows(first_row, self._chosen, self._chosen.__getitem__, self._choose)
        self.focus = Focus([*rows, self._button], self._button)

    def leave(self) -> None:
        self._stop()

    def on_action(self, action: str) -> Reply | None:
        return self._press() if action == "confirm" else super().on_action(action)

    def update(self) -> None:
        super().update()
        while (progress := self._worker.receive()) is not None:
            if isinstance(progress, int):
                self.percent = progress
            else:
                self._end(progress)
        labels = ("Cancel", "cross") if self.working else ("Copy its path", "copy")
        self._button.label, self._button.icon = labels if self.file else ("Make the GIF", "film")

    def draw(self, canvas: Canvas) -> None:
        draw_heading(canvas, "Share", "Make a GIF of this replay")
        canvas.glow(_PREVIEW, STACK, 16, 0.3)
        canvas.centred(self._preview(canvas), *_PREVIEW.center)
        canvas.outline(_PREVIEW, HAIRLINE, 0, 2)
        canvas.card(_CHOICES)
        first, last = self._range()
        times = (clock_text(step - self._first, precise=False) for step in (first, last))
        x, y = _CHOICES.centerx, _CHOICES.y + 64
        canvas.text(" to ".join(times), x, y, HUGE, TEXT, Face.DISPLAY, "centre", _CHOICES.w - 48)
        about = "640 by 360 pixels, at 20 frames a second"
        canvas.text(about, x, _CHOICES.bottom - 36, BODY, QUIET, align="centre")
        self._draw_status(canvas, first, last)
        self.focus.draw(canvas)

    def hints(self) -> list[Hint]:
        return [CHOOSE, Hint("left right", "Change"), Hint("confirm", self._button.label), BACK]

    def _preview(self, canvas: Canvas) -> Surface:
        if self._shown.size != (size := canvas.rect(_PREVIEW).size):
            self._shown = transform.smoothscale(self._still, size)
        return self._shown

    def _draw_status(self, canvas: Canvas, first: int, last: int) -> None:
        """Draw the bar: the whole replay with the chosen part lit, or else the progress."""
        whole = max(self._replay.run.steps - self._first, 1)
        start, share = (first - self._first) / whole, (last - first) / whole
        words, ink, lit = self.trouble or "The part that it will show", QUIET, STACK
        if self.working:
            start, share, words = 0, self.percent / 100, f"Filming: {self.percent}%"
        elif self.file:
            start, share, words, ink, lit = 0, 1, f"Saved as {self.file}", TEXT, GOOD
        canvas.card(_STATUS)
        canvas.pill(_BAR, HAIRLINE, 4)
        canvas.pill(FRect(_BAR.x + _BAR.w * start, _BAR.y, max(_BAR.w * share, 8), _BAR.h), lit, 4)
        canvas.text(words, _BAR.x, _BAR.y + 44, BODY, DANGER if self.trouble else ink, room=_BAR.w)

    def _range(self) -> tuple[int, int]:
        length, end, here = int(self._chosen[_LENGTH]) * SECOND, self._replay.run.steps, self._here
        starts = {"from_here": here, "to_here": here - length, "start": 0, "end": end}
        start = max(min(starts[str(self._chosen[_PART])], end - length), self._first)
        return start, min(start + length, end)

    def _choose(self, option: Option, value: Value) -> None:
        self._chosen[option] = value
        self._stop()
        self.file, self.trouble = None, ""

    def _press(self) -> Reply:
        if self.working:
            self._stop()
            self.file = None
        elif self.file:
            copied = clipboard.copy(str(self.file))
            self.ctx.notices.show("Copied." if copied else "There is no clipboard here.")
        else:
            self._begin()
        return Reply.CONFIRMED

    def _begin(self) -> None:
        run = self._replay.run
        self.file = self.ctx.home / "gifs" / f"{unique_stem(run.game, run.mode)}.gif"
        self.percent, self.trouble, self.working = 0, "", True
        self._worker.send((self.file, *self._range()))

    def _end(self, trouble: str) -> None:
        self._stop()
        self.file, self.trouble = (None, sentence(trouble)) if trouble else (self.file, "")
        self.ctx.audio.play("menu_refuse" if trouble else "notice")

    def _stop(self) -> None:
        self._worker.close()
        self.working = False
