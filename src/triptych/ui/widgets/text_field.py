"""One line of typed text."""

import unicodedata
from collections.abc import Callable, Collection
from itertools import accumulate

from pygame import FRect, Rect

from triptych.core.ticks import SECOND
from triptych.ui.clipboard import pasted
from triptych.ui.draw.canvas import Canvas
from triptych.ui.draw.fonts import Face
from triptych.ui.draw.theme import DANGER, FAINT, GROUND, HAIRLINE, LARGE, TEXT, mix
from triptych.ui.input.signals import Signal
from triptych.ui.input.text_input import Composition
from triptych.ui.widgets.base import Reply, Widget

_COMMAND = {"left ctrl", "right ctrl", "left meta", "right meta"}
_SHIFT = {"left shift", "right shift"}
_ALT_GR = "right alt"  # Windows reports it with a Ctrl, and it types letters
_REPEATING = ("backspace", "delete", "left", "right")
_DELAY, _EVERY = 24, 3  # ticks


class TextField(Widget):
    """A line of text that can be edited, which it reads by `get` and stores by `put`.

    While it is `editing`, its screen must pass it every key, all typed text and each composition,
    as `TypingScreen` does.
    """

    def __init__(
        self,
        area: FRect,
        get: Callable[[], str],
        put: Callable[[str], None],
        longest: int,
        check: Callable[[str], str] = lambda _: "",
        help: str = "",
    ) -> None:
        """Make a field of up to `longest` characters. `check` says what is wrong with a text.

        It returns "" for a text that may be kept.
        """
        super().__init__(area, help)
        self._get, self._put, self._check, self.longest = get, put, check, longest
        self.label = self.example = ""  # the example shows while it is empty
        self.case: Callable[[str], str] = str.title  # what the keys on the screen go by
        self.editing = False
        self.problem = ""  # why the text was last refused
        self.typed, self._caret = "", 0
        self.composition = Composition()  # shown at the caret, but not yet part of `typed`
        self.text_spot: Rect | None = None
        self._selected = False  # all of it, so that typing replaces it
        self._held: str | None = None
        self._wait = self._age = 0

    @property
    def line(self) -> FRect:
        """The area in which the text is drawn."""
        return self.area.inflate(-32, -16)

    @property
    def expects_capital(self) -> bool:
        """Whether the on-screen keyboard should offer a capital next, by the field's `case`."""
        return self.case(self._halves()[0] + "a").endswith("A")

    def act(self, action: str) -> Reply | None:
        if action == "confirm":
            return self.finish() if self.editing else self.begin()
        return self.cancel() if action == "back" and self.editing else None

    def begin(self) -> Reply:
        """Start editing, with all of the text selected."""
        self.editing, self._selected, self._age = True, True, 0
        self.typed = self._get()
        self._caret = len(self.typed)
        return Reply.CONFIRMED

    def finish(self) -> Reply:
        """Keep the text as it is shown, or else go on editing with a `problem`."""
        self.type(self.composition.text)
        text = " ".join(self.typed.split())
        self.problem = self._check(text)
        if self.problem:
            return Reply.REFUSED
        self.cancel()
        self._put(text)
        return Reply.CONFIRMED

    def cancel(self) -> Reply:
        """Stop editing, and discard what was typed."""
        self.editing, self.problem, self._held = False, "", None
        self.composition = Composition()
        return Reply.WENT_BACK

    def compose(self, composition: Composition) -> None:
        """Show an input method's unfinished text. That begins an edit, as a first letter does."""
        self.composition = Composition(*map(_printable, composition))
        if self.composition.text:
            self._held, self._age = None, 0
            if not self.editing:
                self.begin()

    def type(self, text: str) -> Reply:
        """Insert text at the caret or in place of the selection, as far as there is room."""
        text, self.composition = _printable(text), Composition()
        # The space bar may be what began the editing, and still be down.
        if not text or (self._selected and text.isspace()):
            return Reply.SILENT
        before, after = self._halves()
        grown = unicodedata.normalize("NFC", before + text)[: self.longest - len(after)]
        self._set(grown, after)
        return Reply.REFUSED if grown == before else Reply.MOVED

    def key(self, signal: Signal, held: Collection[str]) -> Reply | None:
        """Take a key's press or release: editing keys, Enter, Esc, paste and select all.

        `held` has the names of the keys that are down.
        """
        key, letter = signal.control, signal.character
        if not signal.down:
            self._held = None if key == self._held else self._held
            return None
        self._held, self._wait = key if key in _REPEATING else None, _DELAY
        command = holds_command(held)
        if key in ("return", "enter", "escape"):
            return self.act("back" if key == "escape" else "confirm")
        if (command and letter == "v") or (key == "insert" and not _SHIFT.isdisjoint(held)):
            return self.type(pasted().strip()) or Reply.REFUSED
        if command and (letter == "a" or key == "backspace"):
            self._selected = True
        return self.edit(key)

    def edit(self, key: str) -> Reply | None:
        """Erase or move the caret, as that key of a keyboard does."""
        before, after = self._halves()
        if _reads_backwards(self.typed):
            key = {"left": "right", "right": "left"}.get(key, key)
        if key == "backspace":
            self._set(before[:-1], after)
        elif key == "delete":
            self._set(before, after[1:])
        elif key in ("left", "right", "home", "end"):
            at = {"left": len(before) - 1, "right": self._caret + 1, "home": 0}
            caret = max(at.get(key, len(self.typed)), 0)
            self._set(self.typed[:caret], self.typed[caret:])
        else:
            return None
        return Reply.MOVED

    def update(self, focused: bool) -> None:
        super().update(focused)
        self._age += 1
        if self._held:
            self._wait -= 1
            if not self._wait:
                self._wait = _EVERY
                self.edit(self._held)

    def draw(self, canvas: Canvas) -> None:
        area, line = self.area, self.line
        canvas.pill(area, GROUND, 8, 0.7)
        canvas.outline(area, HAIRLINE, 8)
        if not self.editing:
            self.draw_focus(canvas, area)
            self.text_spot = canvas.rect(FRect(line.x, area.y, 1, area.h))
            text, ink = (self._get(), TEXT) if self._get() else (self.example, FAINT)
            canvas.text(text, line.x, line.centery, LARGE, ink, Face.STRONG, room=line.w)
            return
        self.draw_editing(canvas, area, line)

    def draw_editing(self, canvas: Canvas, area: FRect, line: FRect) -> None:
        ink = DANGER if self.problem else self.accent
        canvas.glow(area, ink, 14, 0.5)
        canvas.pill(area, GROUND)
        canvas.outline(area, ink, 8, 2)
        left = self._draw_typed(canvas, line)
        self.text_spot = canvas.rect(FRect(left, area.y, 1, area.h))

    def _draw_typed(self, canvas: Canvas, line: FRect) -> float:
        """Draw the text, the composition and the caret. Return the x at which typing goes in."""
        composition = self.composition
        selected = self._selected and not composition.text
        before, after = ("", self.typed) if selected else self._halves()
        text, y = before + composition.text + after, line.centery
        natural = canvas.measure(text, LARGE, Face.STRONG) if text else 0
        if selected and text:
            band = FRect(line.x - 3, y - 15, min(natural, line.w) + 6, 30)
            canvas.pill(band, mix(GROUND, self.accent, 0.45), 4)
        width = canvas.text(text, line.x, y, LARGE, TEXT, Face.STRONG, room=line.w)

        def x_after(part: str) -> float:
            share = min(canvas.measure(part, LARGE, Face.STRONG) / (natural or 1), 1) if part else 0
            return line.x + width * (1 - share if _reads_backwards(text) else share)

        start, active, caret, end = map(x_after, accumulate((before, *composition)))
        if composition.text:
            canvas.fill(FRect(min(start, end), y + 15, abs(end - start), 1), TEXT)
        if composition.active:
            canvas.fill(FRect(min(active, caret), y + 14, abs(caret - active), 3), self.accent)
        if not selected and self._age % SECOND < SECOND * 0.6:
            canvas.fill(FRect(caret, y - 13, 2, 26), TEXT)
        return active if composition.active else start

    def _halves(self) -> tuple[str, str]:
        """Return the text that a change keeps before the caret, and after it."""
        if self._selected:
            return "", ""
        return self.typed[: self._caret], self.typed[self._caret :]

    def _set(self, before: str, after: str) -> None:
        self.typed, self._caret = before + after, len(before)
        self._selected, self.problem, self._age = False, "", 0


def holds_command(held: Collection[str]) -> bool:
    """Whether those keys, being down, make a letter a shortcut."""
    return not _COMMAND.isdisjoint(held) and _ALT_GR not in held


def _printable(text: str) -> str:
    return "".join(filter(str.isprintable, (" " if char.isspace() else char for char in text)))


def _reads_backwards(text: str) -> bool:
    kinds = map(unicodedata.bidirectional, text)
    return next((kind for kind in kinds if kind in ("L", "R", "AL")), "L") != "L"
