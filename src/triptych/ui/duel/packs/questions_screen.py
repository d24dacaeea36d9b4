"""Reading through the questions of a pack."""

from collections.abc import Sequence

from pygame import FRect

from triptych.core.text import counted
from triptych.trivia.question import Question
from triptych.ui.context import Context
from triptych.ui.draw.canvas import Canvas
from triptych.ui.draw.theme import BODY, MARGIN
from triptych.ui.duel.packs.question_block import QuestionBlock
from triptych.ui.duel.packs.scroller import Scroller
from triptych.ui.duel.packs.words import shortened
from triptych.ui.footer import Hint
from triptych.ui.screen import BACK, Screen, draw_heading
from triptych.ui.widgets import Focus

_CARD = FRect(MARGIN, 96, 1152, 568)


class QuestionsScreen(Screen):
    """The screen that scrolls through one pack's questions."""

    def __init__(self, ctx: Context, title: str, questions: Sequence[Question]) -> None:
        super().__init__(ctx)
        self._detail = f"{shortened(title, 560, BODY)}  ·  {counted(len(questions), 'question')}"
        self.sheet = Scroller(_CARD.inflate(-32, -32), questions, QuestionBlock)
        self.focus = Focus([self.sheet])

    def draw(self, canvas: Canvas) -> None:
        draw_heading(canvas, "Questions", self._detail)
        canvas.card(_CARD)
        self.focus.draw(canvas)

    def hints(self) -> list[Hint]:
        scroll = [Hint("up down", "Scroll"), Hint("previous next", "Page")]
        return [*scroll * self.sheet.takes_keys, BACK]
