"""How a skipped record and a note about a file are set."""

from typing import NamedTuple

from pygame import FRect

from triptych.ui.draw.canvas import Canvas
from triptych.ui.draw.fonts import Face
from triptych.ui.draw.theme import BODY, HAIRLINE, QUIET, SMALL, Colour
from triptych.ui.duel.packs.words import lines_of

LINE, SMALL_LINE, PAD = 24, 19, 12


class Skip(NamedTuple):
    """A record that an import would skip: where it is in the file, and why."""

    where: str
    reason: str


class SkipBlock:
    """A skipped record, laid out for a `Scroller`."""

    _INDENT = 136

    def __init__(self, index: int, skip: Skip, width: float) -> None:
        self._where, self._width = skip.where, width
        self._lines = lines_of(skip.reason, width - self._INDENT, BODY)
        self.height: float = LINE * max(len(self._lines), 1) + 2 * PAD

    def draw(self, canvas: Canvas, x: float, y: float) -> None:
        top, room = y + PAD + LINE / 2, self._width - self._INDENT
        canvas.text(self._where, x + 12, top, BODY, QUIET, Face.STRONG, room=self._INDENT - 24)
        for row, line in enumerate(self._lines):
            canvas.text(line, x + self._INDENT, top + row * LINE, room=room)
        canvas.fill(FRect(x + 12, y + self.height - 1, self._width - 12, 1), HAIRLINE, 0.6)


class Note(NamedTuple):
    """A remark about a file, with its icon."""

    text: str
    icon: str
    tint: Colour


class NoteBlock:
    """A remark about a file, laid out for a `Scroller`."""

    _INDENT = 28

    def __init__(self, index: int, note: Note, width: float) -> None:
        self._note, self._room = note, width - self._INDENT
        self._lines = lines_of(note.text, self._room, SMALL)
        self.height: float = SMALL_LINE * len(self._lines) + 10

    def draw(self, canvas: Canvas, x: float, y: float) -> None:
        top = y + 2 + SMALL_LINE / 2
        canvas.icon(self._note.icon, x + 10, top, 16, self._note.tint)
        for row, line in enumerate(self._lines):
            canvas.text(line, x + self._INDENT, top + row * SMALL_LINE, SMALL, room=self._room)
