"""A file that can be read in more ways than one, with the questions that each would give."""

from collections.abc import Callable, Sequence

from pygame import FRect

from triptych.core.text import counted
from triptych.store.import_messages import Ambiguity, PossibleReading
from triptych.trivia.question import Question
from triptych.ui.draw.canvas import Canvas
from triptych.ui.draw.fonts import Face
from triptych.ui.draw.theme import BODY, DUEL, GOLD, GOOD, HAIRLINE, LARGE, QUIET, SMALL, TEXT, WELL
from triptych.ui.duel.packs.pages import BUTTONS, PAGE, Page
from triptych.ui.duel.packs.pieces import draw_badge, draw_message
from triptych.ui.duel.packs.question_block import QuestionBlock
from triptych.ui.duel.packs.scroller import Scroller
from triptych.ui.duel.packs.words import lines_of, sentence, shortened
from triptych.ui.footer import Hint
from triptych.ui.widgets import Focus, ListView, Reply

_ASKED = FRect(PAGE.x, PAGE.y, 440, BUTTONS.bottom - PAGE.y)
_WAYS = FRect(_ASKED.x + 8, _ASKED.y + 176, _ASKED.w - 16, 384)
_MARKED = FRect(_ASKED.right + 16, PAGE.y, PAGE.w - _ASKED.w - 16, _ASKED.h)
_SHEET = FRect(_MARKED.x + 16, _MARKED.y + 76, _MARKED.w - 32, _MARKED.h - 92)
_ROW, _TALL_ROW, _GLANCE = 96, 128, 4
# What a row may show of its way's first questions, each with its icon.
_ASPECTS: tuple[tuple[str, Callable[[Question], str]], ...] = (
    ("check", lambda question: question.answer),
    ("question", lambda question: question.text),
    ("cross", lambda question: ", ".join(question.wrong)),
    ("info", lambda question: question.explanation or "no explanation"),
    ("folder", lambda question: question.category or "no category"),
)
_ADVICE = "Compare them, and choose the one that reads your file rightly."
_ANOTHER = "One more choice follows"


class DoubtPage(Page):
    """The import's page that asks which way to read a file, beside a sample of each."""

    def __init__(self, fork: Ambiguity, choose: Callable[[PossibleReading], Reply | None]) -> None:
        super().__init__()
        self.fork = fork
        self._icon, self._glances = _telling_glances(fork.ways)
        lines = max(len(lines_of(way.label, _WAYS.w - 48, BODY)) for way in fork.ways)
        self._row = _ROW if lines <= 2 else _TALL_ROW
        self.ways = ListView(_WAYS, self._row, fork.ways, self._draw_way, choose)
        self.ways.accent = DUEL
        self._show()

    def act(self, action: str) -> Reply | None:
        if action in ("previous", "next"):
            return self.sheet.act(action)
        return super().act(action)

    def update(self) -> None:
        if self._shown != self.ways.index:
            self._show()

    def draw(self, canvas: Canvas) -> None:
        way, x, y = self.fork.ways[self._shown], _ASKED.x + 24, _MARKED.y + 32
        canvas.card(_ASKED)
        draw_badge(canvas, "question", x + 16, y + 2, 32, GOLD)
        canvas.label("You decide", x + 44, y + 2, GOLD)
        question = FRect(x, y + 32, _ASKED.w - 48, 72)
        canvas.paragraph(sentence(self.fork.question), question, LARGE, TEXT)
        canvas.text(_ADVICE, x, _WAYS.y - 22, SMALL, QUIET, room=question.w)
        canvas.card(_MARKED)
        canvas.text("The questions it would give", _MARKED.x + 24, y, LARGE, TEXT, Face.DISPLAY)
        canvas.text(_tally(way), _MARKED.right - 24, y + 2, SMALL, QUIET, align="right")
        if way.problem:
            draw_message(canvas, _SHEET, "warning", "No questions", sentence(way.problem), GOLD)
        elif not way.sample:
            draw_message(canvas, _SHEET, "question", "Too soon to say", _ANOTHER)
        canvas.fill(FRect(_MARKED.x + 24, _MARKED.y + 63, _MARKED.w - 48, 1), HAIRLINE)
        for row in range(0 if self.ways.scrolls else len(self.fork.ways)):
            canvas.pill(FRect(_WAYS.x, _WAYS.y + row * self._row + 2, _WAYS.w, self._row - 4), WELL)
        super().draw(canvas)

    def hints(self) -> list[Hint]:
        use = [Hint("confirm", "Read it this way")] * (self.focus.current is self.ways)
        return [Hint("up down", "Compare"), Hint("previous next", "More questions"), *use]

    def _draw_way(self, canvas: Canvas, row: FRect, index: int, way: PossibleReading) -> None:
        x, room, y = row.x + 16, row.w - 32, row.bottom - 24
        label = sentence(way.label).removesuffix(".")
        top = row.y + (22 if len(canvas.wrap(label, room)) == 1 else 9)
        canvas.paragraph(label, FRect(x, top, room, y - 12 - top), BODY, TEXT)
        if way.problem or not way.settled:
            canvas.text("Gives no questions" if way.problem else _ANOTHER, x, y, SMALL, QUIET)
            return
        ink = GOOD if self._icon == "check" else QUIET
        canvas.icon(self._icon, x + 8, y, 16, ink)
        glance = shortened(self._glances[index], room - 24, SMALL, Face.STRONG)
        canvas.text(glance, x + 24, y, SMALL, ink, Face.STRONG, room=room - 24)

    def _show(self) -> None:
        self._shown = self.ways.index
        self.sheet = Scroller(_SHEET, self.fork.ways[self._shown].sample, QuestionBlock)
        self.focus = Focus([self.ways, self.sheet])


def _tally(way: PossibleReading) -> str:
    if way.problem:
        return ""
    if not way.settled:
        return "Depends on the next choice"
    return counted(way.taken, "question") + f", {way.skipped:,} skipped" * bool(way.skipped)


def _telling_glances(ways: Sequence[PossibleReading]) -> tuple[str, list[str]]:
    """Sum up each way in a line, by the first aspect in which their questions differ."""

    def glances(aspect: Callable[[Question], str]) -> list[str]:
        return ["  ·  ".join(aspect(each)[:80] for each in way.sample[:_GLANCE]) for way in ways]

    telling = (each for each in _ASPECTS if len(set(glances(each[1])) - {""}) > 1)
    icon, aspect = next(telling, _ASPECTS[0])
    return icon, glances(aspect)
