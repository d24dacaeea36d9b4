"""How a previewed question, a skipped record and a note are set."""

from typing import NamedTuple

from pygame import FRect

from triptych.trivia.question import Question
from triptych.ui.draw.canvas import Canvas
from triptych.ui.draw.fonts import Face
from triptych.ui.draw.theme import (
    BODY,
    FAINT,
    GOOD,
    HAIRLINE,
    PANEL,
    QUIET,
    SMALL,
    TEXT,
    WELL,
    Colour,
    mix,
)
from triptych.ui.duel.packs.words import lines_of

_LINE, _SMALL_LINE = 24, 19
_GUTTER, _GAP, _PAD = 44, 6, 12
_TICK = 44  # the room in an option that is not for its text


class QuestionBlock:
    """The options stay in the file's order, so that they can be checked against it."""

    def __init__(self, index: int, question: Question, width: float) -> None:
        self._number, self._right, self._width = index + 1, question.right, width
        room = width - _GUTTER
        self._lines = lines_of(question.text, room, BODY, Face.STRONG)
        count = len(question.options)
        for across in (n for n in (4, 3, 2, 1) if count % n == 0 or count > n + 1 or n == 1):
            wide = (room + _GAP) / across - _GAP
            options = [lines_of(text, wide - _TICK, BODY, Face.STRONG) for text in question.options]
            if all(len(lines) == 1 for lines in options):
                break
        y = _PAD + _LINE * len(self._lines) + _GAP
        self._options: list[tuple[FRect, tuple[str, ...]]] = []
        for at, lines in enumerate(options):
            box = FRect(_GUTTER + at % across * (wide + _GAP), y, wide, _LINE * len(lines) + 8)
            self._options.append((box, lines))
            if (at + 1) % across == 0 or at + 1 == count:
                y += int(box.h) + _GAP
        self.height: float = y + _PAD

    def draw(self, canvas: Canvas, x: float, y: float) -> None:
        top, room = y + _PAD + _LINE / 2, self._width - _GUTTER
        canvas.text(str(self._number), x + _GUTTER - 14, top, SMALL, FAINT, align="right")
        for row, line in enumerate(self._lines):
            canvas.text(line, x + _GUTTER, top + row * _LINE, BODY, TEXT, Face.STRONG, room=room)
        for at, (box, lines) in enumerate(self._options):
            _draw_option(canvas, box.move(x, y), lines, at == self._right)
        canvas.fill(FRect(x + _GUTTER, y + self.height - 1, room, 1), HAIRLINE, 0.6)


def _draw_option(canvas: Canvas, box: FRect, lines: tuple[str, ...], right: bool) -> None:
    top = box.y + 4 + _LINE / 2
    if right:
        canvas.pill(box, mix(PANEL, GOOD, 0.22), 8)
        canvas.outline(box, GOOD, 8, 1.5)
        canvas.icon("check", box.x + 19, top, 18, GOOD)
    else:
        canvas.pill(box, WELL, 8)
        canvas.icon("cross", box.x + 19, top, 12, FAINT)
    ink, face = (TEXT, Face.STRONG) if right else (QUIET, Face.TEXT)
    for row, line in enumerate(lines):
        canvas.text(line, box.x + 36, top + row * _LINE, BODY, ink, face, room=box.w - _TICK)


class Skip(NamedTuple):
    where: str
    reason: str


class SkipBlock:
    _INDENT = 136

    def __init__(self, index: int, skip: Skip, width: float) -> None:
        self._where, self._width = skip.where, width
        self._lines = lines_of(skip.reason, width - self._INDENT, BODY)
        self.height: float = _LINE * max(len(self._lines), 1) + 2 * _PAD

    def draw(self, canvas: Canvas, x: float, y: float) -> None:
        top, room = y + _PAD + _LINE / 2, self._width - self._INDENT
        canvas.text(self._where, x + 12, top, BODY, QUIET, Face.STRONG, room=self._INDENT - 24)
        for row, line in enumerate(self._lines):
            canvas.text(line, x + self._INDENT, top + row * _LINE, room=room)
        canvas.fill(FRect(x + 12, y + self.height - 1, self._width - 12, 1), HAIRLINE, 0.6)


class Note(NamedTuple):
    text: str
    icon: str
    tint: Colour


class NoteBlock:
    _INDENT = 28

    def __init__(self, index: int, note: Note, width: float) -> None:
        self._note, self._room = note, width - self._INDENT
        self._lines = lines_of(note.text, self._room, SMALL)
        self.height: float = _SMALL_LINE * len(self._lines) + 10

    def draw(self, canvas: Canvas, x: float, y: float) -> None:
        top = y + 2 + _SMALL_LINE / 2
        canvas.icon(self._note.icon, x + 10, top, 16, self._note.tint)
        for row, line in enumerate(self._lines):
            canvas.text(line, x + self._INDENT, top + row * _SMALL_LINE, SMALL, room=self._room)
