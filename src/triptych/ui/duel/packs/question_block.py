"""One question as a sheet shows it, with its picture, its options, its time and its explanation."""

from pygame import FRect

from triptych.trivia.question import Question
from triptych.ui.draw.canvas import Canvas
from triptych.ui.draw.fonts import Face
from triptych.ui.draw.lines import draw_line
from triptych.ui.draw.picture import draw_picture, fitted, prepare_picture
from triptych.ui.draw.theme import (
    BODY,
    DUEL,
    FAINT,
    GOOD,
    HAIRLINE,
    PANEL,
    QUIET,
    SMALL,
    TEXT,
    WELL,
    mix,
)
from triptych.ui.duel.packs.blocks import LINE, PAD, SMALL_LINE
from triptych.ui.duel.packs.words import lines_of, shortened

_GUTTER, _GAP = 44, 6
_TICK = 44  # the room in an option that is not for its text
_ICON = 22  # the room for the icon before a small line
_PICTURE = 224, 144


class QuestionBlock:
    """A question laid out for a `Scroller`.

    Its options stay in the file's order, so that they can be checked against the file.
    """

    def __init__(self, index: int, question: Question, width: float) -> None:
        self._number, self._question, self._width = index + 1, question, width
        self._frame = FRect((width - _PICTURE[0], PAD + 4), _PICTURE)
        self._room = width - _GUTTER - (self._frame.w + 16 if question.picture else 0)
        self._lines = lines_of(question.text, self._room, BODY, Face.STRONG)
        top = PAD + LINE * len(self._lines) + _GAP
        self._options = _set_options(question.options, top, self._room)
        self._facts = _facts(question)
        self._explanation = lines_of(question.explanation, self._room - _ICON, SMALL)
        self._small_top = self._options[-1][0].bottom + _GAP
        small_rows = bool(self._facts) + len(self._explanation)
        bottom = self._small_top + (SMALL_LINE * small_rows + _GAP if small_rows else 0)
        if question.picture:
            self._frame = fitted(question.picture, self._frame).move_to(top=self._frame.top)
            bottom = max(bottom, self._frame.bottom + _GAP)
        self.height: float = round(bottom) + PAD

    def draw(self, canvas: Canvas, x: float, y: float) -> None:
        left, top = x + _GUTTER, y + PAD + LINE / 2
        canvas.text(str(self._number), left - 14, top, SMALL, FAINT, align="right", room=36)
        for row, line in enumerate(self._lines):
            draw_line(canvas, line, left, top + row * LINE, BODY, TEXT, Face.STRONG, self._room)
        for at, (box, lines) in enumerate(self._options):
            _draw_option(canvas, box.move(x, y), lines, at == self._question.right)
        self._draw_small_print(canvas, left, y + self._small_top + 2 + SMALL_LINE / 2)
        if picture := self._question.picture:
            frame = self._frame.move(x, y)
            if prepare_picture(canvas, picture, frame):  # scrolling never waits for one
                draw_picture(canvas, picture, frame)
            else:
                canvas.fill(frame, WELL)
        canvas.fill(FRect(left, y + self.height - 1, self._width - _GUTTER, 1), HAIRLINE, 0.6)

    def _draw_small_print(self, canvas: Canvas, x: float, y: float) -> None:
        if self._explanation:
            canvas.icon("info", x + 8, y, 14, DUEL)
        for line in self._explanation:
            canvas.text(line, x + _ICON, y, SMALL, TEXT, room=self._room - _ICON)
            y += SMALL_LINE
        end = x + self._room
        for icon, fact in self._facts:
            canvas.icon(icon, x + 8, y + 2, 14, QUIET)
            room = max(end - x - _ICON, 1)
            x += _ICON + canvas.text(fact, x + _ICON, y + 2, SMALL, QUIET, room=room) + 12


def _facts(question: Question) -> list[tuple[str, str]]:
    """List what else a question has, each thing as an icon and a few words."""
    category_room = 104 if question.picture else 320
    facts = (
        ("clock", f"{question.seconds} s" * bool(question.seconds)),
        ("lock", "Fixed order" * question.fixed_order),
        ("level", "Junior" if question.junior else question.difficulty.title()),
        ("folder", shortened(question.category, category_room, SMALL)),
    )
    return [(icon, fact) for icon, fact in facts if fact]


def _set_options(
    texts: tuple[str, ...], y: float, room: float
) -> list[tuple[FRect, tuple[str, ...]]]:
    """Place options in as many columns as leave each on one line, or else in one column."""
    count = len(texts)
    for across in (n for n in (4, 3, 2, 1) if count % n == 0 or count > n + 1 or n == 1):
        wide = (room + _GAP) / across - _GAP
        options = [lines_of(text, wide - _TICK, BODY, Face.STRONG) for text in texts]
        if all(len(lines) == 1 for lines in options):
            break
    placed = []
    for at, lines in enumerate(options):
        box = FRect(_GUTTER + at % across * (wide + _GAP), y, wide, LINE * len(lines) + 8)
        placed.append((box, lines))
        if (at + 1) % across == 0:
            y += box.h + _GAP
    return placed


def _draw_option(canvas: Canvas, box: FRect, lines: tuple[str, ...], right: bool) -> None:
    top = box.y + 4 + LINE / 2
    if right:
        canvas.pill(box, mix(PANEL, GOOD, 0.22), 8)
        canvas.outline(box, GOOD, 8, 1.5)
        canvas.icon("check", box.x + 19, top, 18, GOOD)
    else:
        canvas.pill(box, WELL, 8)
        canvas.icon("cross", box.x + 19, top, 12, FAINT)
    ink, face = (TEXT, Face.STRONG) if right else (QUIET, Face.TEXT)
    for row, line in enumerate(lines):
        canvas.text(line, box.x + 36, top + row * LINE, BODY, ink, face, room=box.w - _TICK)
