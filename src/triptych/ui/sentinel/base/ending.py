"""The ending, after the last level."""

from pygame import FRect

from triptych.core.ticks import SECOND
from triptych.sentinel.units import short
from triptych.ui.context import Context
from triptych.ui.draw.canvas import Canvas
from triptych.ui.draw.fonts import Face
from triptych.ui.draw.theme import (
    BODY,
    DANGER,
    HAIRLINE,
    HUGE,
    LARGE,
    SENTINEL,
    TEXT,
    TITLE,
    clamp,
    ease_out,
)
from triptych.ui.footer import Hint
from triptych.ui.screen import BACK, Screen
from triptych.ui.sentinel.base import vista
from triptych.ui.sentinel.base.parts import draw_wall, grid, time_played
from triptych.ui.sentinel.session import CampaignSession
from triptych.ui.widgets import Button, Focus

_STORY = (
    "Three hundred relays, and the last one holds.",
    "Far away, your report turns the ships around.",
    "The answer is one line long: Come home.",
    "But something is stirring past the ridge,",
    "and the pilot stays on watch.",
)
_LINE_TICKS = SECOND
_HORIZON = 424
_FIGURES = grid(FRect(64, 448, 1152, 120), 6, 1, 12)
_ONWARD = FRect(896, 592, 320, 60)


class EndingScreen(Screen):
    """The screen after the last level, with the story's end and the campaign's totals."""

    music = "hangar"

    def __init__(self, ctx: Context, session: CampaignSession) -> None:
        super().__init__(ctx)
        self.session = session
        onward = Button(_ONWARD, "Stay on watch", ctx.nav.close, "play", primary=True)
        self.focus = Focus([onward], accent=SENTINEL)

    def draw(self, canvas: Canvas) -> None:
        last = self.session.campaign.tuning.levels.last
        draw_wall(canvas)
        self._draw_story(canvas, last)
        self._draw_figures(canvas)
        canvas.icon("boss", 84, _ONWARD.centery, 36, DANGER)
        words = f"From level {last + 1}, every level has a boss, with all six effects."
        canvas.text(words, 116, _ONWARD.centery, LARGE, TEXT, room=_ONWARD.x - 140)
        self.focus.draw(canvas)

    def hints(self) -> list[Hint]:
        return [Hint("confirm", "Continue"), BACK]

    def _draw_story(self, canvas: Canvas, level: int) -> None:
        age, bounds = 0 if self.ctx.calm else self.age + 1, canvas.bounds
        area = FRect(bounds.x, 0, bounds.w, _HORIZON)
        vista.draw_vista(canvas, area, level, age, marching=False)
        vista.draw_shade(canvas, FRect(area.x, area.y, 1000 - area.x, area.h))
        canvas.fill(FRect(area.x, area.bottom, area.w, 1), HAIRLINE)
        canvas.stand(vista.mech(canvas, 1.9, age), 1000, vista.footing(area))
        canvas.label(f"Level {level} won", 64, 64, SENTINEL)
        canvas.text("The report arrives", 64, 116, HUGE, TEXT, Face.DISPLAY)
        for row, line in enumerate(_STORY):
            shown = 1 if self.ctx.calm else clamp(self.age / _LINE_TICKS - row)
            canvas.text(line, 64, 192 + 38 * row, LARGE, TEXT, alpha=shown)

    def _draw_figures(self, canvas: Canvas) -> None:
        totals = self.session.campaign.totals
        share = 1 if self.ctx.calm else ease_out(self.age / (2 * SECOND))
        figures = (
            ("marathon", "On watch", totals.ticks, time_played),
            ("attack", "Fights", totals.fights, short),
            ("boss", "Kills", totals.kills, short),
            ("death", "Defeats", totals.deaths, short),
            ("mission", "Missions", totals.missions, short),
            ("chart", "Credits earned", totals.credits, short),
        )
        for cell, (icon, label, value, write) in zip(_FIGURES, figures, strict=True):
            x, room = cell.centerx, cell.w - 24
            canvas.card(cell)
            canvas.icon(icon, x, cell.y + 26, BODY + 4, SENTINEL)
            text = write(round(value * share))
            canvas.text(text, x, cell.y + 63, TITLE - 4, TEXT, Face.DISPLAY, "centre", room)
            canvas.label(label, x, cell.y + 98, align="centre", room=room)
