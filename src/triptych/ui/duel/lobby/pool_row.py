"""The lobby's way in to the packs and categories, which shows what they come to."""

from pygame import FRect

from triptych.ui.draw.canvas import Canvas
from triptych.ui.draw.fonts import Face
from triptych.ui.draw.theme import BODY, DANGER, DUEL, GOLD, HAIRLINE, PANEL, RAISED, TEXT, Colour
from triptych.ui.duel.lobby.draft import Draft
from triptych.ui.widgets import Button, Press

_HELP = "Tick the packs and categories that the questions are drawn from."


def pool_colour(draft: Draft) -> Colour:
    return DANGER if not draft.size else GOLD if draft.pool_problem else DUEL


class PoolRow(Button):
    """The button that opens the packs and categories, and shows how many questions they give."""

    def __init__(self, area: FRect, draft: Draft, press: Press) -> None:
        super().__init__(area, "Packs and categories", press, help=_HELP)
        self._draft = draft

    def draw(self, canvas: Canvas) -> None:
        area, y, draft = self.area, self.area.centery, self._draft
        canvas.pill(area, RAISED, 10, 1, PANEL)
        canvas.outline(area, HAIRLINE, 10)
        self.draw_focus(canvas, area, 10)
        canvas.icon("question", area.x + 28, y, 24, DUEL)
        canvas.text(self.label, area.x + 50, y, BODY, TEXT, Face.DISPLAY)
        ink, right = pool_colour(draft), area.right - 36
        width = canvas.text(draft.pool_text, right, y, BODY, ink, Face.DISPLAY, "right", 232)
        if draft.pool_problem:
            canvas.icon("warning", right - width - 18, y, 18, ink)
        canvas.text("›", area.right - 18, y - 2, 28, TEXT, Face.STRONG, "centre")
