"""The states of an import that have little to show: waiting, and failure."""

from math import cos, sin, tau

from pygame import FRect

from triptych.ui.draw.canvas import Canvas
from triptych.ui.draw.theme import DANGER, DUEL, MARGIN, QUIET, SMALL
from triptych.ui.duel.packs.pieces import draw_message
from triptych.ui.duel.packs.words import FORMATS
from triptych.ui.footer import Hint
from triptych.ui.widgets import Button, Focus, Press, Reply

PAGE = FRect(MARGIN, 96, 1152, 496)
BUTTONS = FRect(MARGIN, 608, 1152, 56)
_CARD = FRect(320, 152, 640, 400)
_WORDS = FRect(_CARD.x, _CARD.y + 16, _CARD.w, 304)
_BUTTON = FRect(_CARD.centerx - 112, _CARD.bottom - 80, 224, 48)
_DOTS = 12


class Page:
    """What the import screen shows at one stage, with its own widgets."""

    def __init__(self) -> None:
        self.focus = Focus()

    def act(self, action: str) -> Reply | None:
        return self.focus.act(action)

    def update(self) -> None:
        """Advance one tick. The screen updates the widgets, so this need not."""

    def draw(self, canvas: Canvas) -> None:
        self.focus.draw(canvas)

    def hints(self) -> list[Hint]:
        return []


class Waiting(Page):
    """The page with a spinner, shown while a file is read or a pack is stored."""

    def __init__(self, title: str, detail: str, cancel: Press | None, calm: bool) -> None:
        super().__init__()
        self._title, self._detail, self._calm, self._age = title, detail, calm, 0
        if cancel:
            button = Button(_BUTTON, "Cancel", cancel, "cross", accent=DUEL)
            button.takes_keys = False  # Esc cancels; an impatient Enter must not
            self.focus = Focus([button])

    def update(self) -> None:
        self._age += not self._calm

    def draw(self, canvas: Canvas) -> None:
        canvas.card(_CARD)
        draw_message(canvas, _WORDS, "", self._title, self._detail)
        for dot in range(_DOTS):
            angle = tau * dot / _DOTS
            x, y = _WORDS.centerx + 30 * sin(angle), _WORDS.centery - 72 - 30 * cos(angle)
            behind = (self._age // 4 - dot) % _DOTS
            canvas.pill(FRect(x - 4, y - 4, 8, 8), DUEL, 4, 1 - behind / _DOTS)
        super().draw(canvas)


class Failure(Page):
    """The page that says why a file was not imported."""

    def __init__(self, reason: str, label: str, go_on: Press) -> None:
        super().__init__()
        self.reason = reason
        self.focus = Focus([Button(_BUTTON, label, go_on, primary=True, accent=DUEL)])

    def draw(self, canvas: Canvas) -> None:
        canvas.card(_CARD)
        draw_message(canvas, _WORDS, "warning", "This file was not imported", self.reason, DANGER)
        canvas.text(f"Duel reads {FORMATS}", _CARD.centerx, _CARD.bottom + 32, SMALL, QUIET,
                    align="centre")  # fmt: skip
        super().draw(canvas)

    def hints(self) -> list[Hint]:
        return [Hint("confirm", "Select")]
