"""Making a GIF of the replay that is being watched. Another process films it."""

from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from pygame import FRect

from triptych.core.errors import sentence
from triptych.core.options import Option, Value
from triptych.core.ticks import SECOND, clock_text
from triptych.runs import replay as replays
from triptych.runs.replay import Replay
from triptych.runs.worker import Worker
from triptych.store.files import cause, unique_stem, write_in_folder
from triptych.ui import clipboard
from triptych.ui.draw.canvas import Canvas
from triptych.ui.draw.fonts import Face
from triptych.ui.draw.theme import BODY, DANGER, GOOD, HAIRLINE, LARGE, QUIET, STACK, TEXT, TITLE
from triptych.ui.footer import Hint
from triptych.ui.screen import BACK, CHOOSE, Screen
from triptych.ui.widgets import Button, Focus, Reply, option_rows

if TYPE_CHECKING:
    from triptych.ui.app import App

_CARD = FRect(280, 112, 720, 496)
_BUTTON = FRect(_CARD.x + 32, _CARD.bottom - 88, _CARD.w - 64, 56)
_BAR = FRect(_BUTTON.x, _BUTTON.y - 104, _BUTTON.w, 8)
_PART = Option("part", "Part", ("from_here", "up_to_here", "the_start", "the_end"), "from_here", "")
_LENGTH = Option("length", "Length", (5, 10, 30, 60), 10, "", "s")


class ExportScreen(Screen):
    def __init__(self, app: "App", replay: Replay, first: int, here: int, music: str) -> None:
        """`first` is the step at which its clock starts."""
        super().__init__(app)
        self._replay, self._first, self._here, self.music = replay, first, here, music
        part = "the_end" if here >= replay.run.steps else _PART.default
        self._chosen: dict[Option, Value] = {_PART: part, _LENGTH: _LENGTH.default}
        self._worker: Worker | None = None
        self._source: Path | None = None
        self.file: Path | None = None  # being made, or made
        self.percent, self.trouble = 0, ""
        self._button = Button(_BUTTON, "Make the GIF", self._press, "film", primary=True)
        first_row = FRect(_CARD.x + 16, _CARD.y + 112, _CARD.w - 32, 56)
        rows = option_rows(first_row, self._chosen, self._chosen.__getitem__, self._choose)
        self.focus = Focus([*rows, self._button], self._button)

    def leave(self) -> None:
        self._stop()

    def on_action(self, action: str) -> Reply | None:
        return self._press() if action == "confirm" else super().on_action(action)

    def update(self) -> None:
        super().update()
        failed = self._worker is not None and self._worker.failed
        while self._worker and (line := self._worker.answer()):
            if (word := line.decode().strip()).isdigit():
                self.percent = int(word)
            else:
                self._end("" if word == "done" else word)
        if failed and self._worker:
            self._end("the process that makes it has stopped")
        labels = ("Cancel", "cross") if self._worker else ("Copy its path", "copy")
        self._button.label, self._button.icon = labels if self.file else ("Make the GIF", "film")

    def draw(self, canvas: Canvas) -> None:
        canvas.card(_CARD)
        canvas.text("Share as a GIF", _BUTTON.x, _CARD.y + 60, TITLE, TEXT, Face.LABEL)
        times = (clock_text(step - self._first, precise=False) for step in self._range())
        canvas.text(" to ".join(times), _BUTTON.right, _CARD.y + 62, LARGE, QUIET, align="right")
        self.focus.draw(canvas)
        words, ink = "It will be 640 by 360 pixels, at 20 frames a second.", QUIET
        if self.trouble:
            words, ink = self.trouble, DANGER
        elif self.file:
            canvas.pill(_BAR, HAIRLINE, 4)
            done = FRect(_BAR.topleft, (max(_BAR.w * self.percent / 100, 8), _BAR.h))
            canvas.pill(done, STACK if self._worker else GOOD, 4)
            words, ink = (
                (f"Filming: {self.percent}%", QUIET) if self._worker else ("Saved as", GOOD)
            )
            if not self._worker:
                canvas.text(str(self.file), _BAR.x, _BAR.y + 64, BODY, TEXT, room=_BAR.w)
        canvas.paragraph(words, FRect(_BAR.x, _BAR.y + 24, _BAR.w, 64), BODY, ink)

    def hints(self) -> list[Hint]:
        return [CHOOSE, Hint("left right", "Change"), Hint("confirm", self._button.label), BACK]

    def _range(self) -> tuple[int, int]:
        length, end, here = int(self._chosen[_LENGTH]) * SECOND, self._replay.run.steps, self._here
        starts = {"from_here": here, "up_to_here": here - length, "the_start": 0, "the_end": end}
        start = max(min(starts[str(self._chosen[_PART])], end - length), self._first)
        return start, min(start + length, end)

    def _choose(self, option: Option, value: Value) -> None:
        self._chosen[option] = value
        self._stop()
        self.file, self.trouble = None, ""

    def _press(self) -> Reply:
        if self._worker:
            self._stop()
            self.file = None
        elif self.file:
            copied = clipboard.copy(str(self.file))
            self.app.notices.show("Copied." if copied else "There is no clipboard here.")
        else:
            self._begin()
        return Reply.CONFIRMED

    def _begin(self) -> None:
        run = self._replay.run
        self.file = file = self.app.home / "gifs" / f"{unique_stem(run.game, run.mode)}.gif"
        self._source, self.percent, self.trouble = file.with_suffix(replays.SUFFIX), 0, ""
        try:
            write_in_folder(self._source, replays.encode(self._replay))
        except OSError as error:
            self._end(f"the GIF could not be written: {cause(error)}")
            return
        arguments = map(str, (self._source, file, *self._range()))
        self._worker = Worker("triptych.ui.export.filming", *arguments)

    def _end(self, trouble: str) -> None:
        self._stop()
        self.file, self.trouble = (None, sentence(trouble)) if trouble else (self.file, "")
        self.app.audio.play("menu_refuse" if trouble else "notice")

    def _stop(self) -> None:
        if self._worker:
            self._worker.close()
        if self._source:
            with suppress(OSError):
                self._source.unlink()
        self._worker = self._source = None
