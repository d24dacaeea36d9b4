"""The five modes side by side."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from triptych.duel.modes import MODES
from triptych.duel.variants import VARIANTS
from triptych.ui.draw.canvas import Canvas
from triptych.ui.draw.fonts import Face
from triptych.ui.draw.theme import (
    DUEL,
    GROUND,
    LARGE,
    PANEL,
    QUIET,
    RAISED,
    SMALL,
    TEXT,
    clamp,
    mix,
)
from triptych.ui.duel.lobby.pictures import PICTURES
from triptych.ui.widgets import Tabs

BOARDS = tuple(VARIANTS)
_GAP = 16


class ModeTiles(Tabs):
    """The lobby's tabs for the five boards, each with a picture and a summary."""

    def __init__(self, area: FRect, board: str, chosen: Callable[[str], None]) -> None:
        names = [MODES[name].name for name in BOARDS]
        super().__init__(
            area.inflate(_GAP, 0), names, BOARDS.index(board), lambda index: chosen(BOARDS[index])
        )

    def draw(self, canvas: Canvas) -> None:
        for index, board in enumerate(BOARDS):
            face, current = self.slot(index).inflate(-_GAP, 0), index == self.index
            near = clamp(1 - abs(index - self.marker))
            canvas.glow(face, DUEL, 16, near * (0.25 + 0.4 * self.lit))
            canvas.card(face)
            canvas.pill(face, mix(PANEL, DUEL, 0.24), 12, near, RAISED)
            canvas.outline(face, mix(DUEL, TEXT, 0.7), 12, 3, near * self.lit)
            canvas.outline(face, DUEL, 12, 2, near * (1 - self.lit))
            draw = partial(_draw_contents, canvas, face, board, current)
            canvas.kept(("duel mode", board), current, draw)


def _draw_contents(canvas: Canvas, face: FRect, board: str, current: bool) -> None:
    mode = MODES[board]
    with canvas.moved(face.centerx, face.y + 64, 0.96):
        PICTURES[board](canvas)
    ink = TEXT if current else mix(TEXT, QUIET, 0.5)
    canvas.text(mode.name, face.centerx, face.y + 134, LARGE, ink, Face.DISPLAY, "centre")
    summary = FRect(face.x + 12, face.y + 152, face.w - 24, 40)
    canvas.paragraph(mode.summary, summary, SMALL, TEXT if current else QUIET, "centre")
    if current:  # so that the choice is not told by colour alone
        badge = FRect(face.right - 18, face.y - 8, 24, 24)
        canvas.pill(badge, DUEL, 12)
        canvas.icon("check", *badge.center, 14, GROUND)
