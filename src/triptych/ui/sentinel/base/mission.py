"""The page about the mission in hand, and what missions have brought."""

from pygame import FRect, Surface

from triptych.sentinel.missions import Mission
from triptych.sentinel.units import short
from triptych.ui.draw.canvas import Canvas
from triptych.ui.draw.fonts import Face
from triptych.ui.draw.theme import (
    BODY,
    DANGER,
    FAINT,
    GOLD,
    GOOD,
    GROUND,
    HAIRLINE,
    LARGE,
    QUIET,
    RAISED,
    SENTINEL,
    SMALL,
    TEXT,
    TITLE,
    WELL,
)
from triptych.ui.sentinel.art import pieces
from triptych.ui.sentinel.art.palette import tint
from triptych.ui.sentinel.base.page import MAIN, SIDE, Page, PageHost
from triptych.ui.sentinel.base.parts import grid
from triptych.ui.sentinel.cards import draw_mission, draw_tinted
from triptych.ui.widgets import ConfirmButton, Reply, Widget

_PANEL = FRect(MAIN.x, MAIN.y, MAIN.w, 120)
_BODY = FRect(MAIN.x, _PANEL.bottom + 12, MAIN.w, MAIN.h - _PANEL.h - 12)
_REWARDS = grid(FRect(_BODY.x + 20, _BODY.y + 48, _BODY.w - 40, 144), 3, 1, 12)
_STAGES = grid(FRect(_BODY.x + 20, _BODY.y + 248, _BODY.w - 40, 72), 3, 1, 12)
_DISCARD = FRect(_BODY.x + 20, _BODY.bottom - 60, 240, 40)
_RAISED = FRect(SIDE.x, SIDE.y, SIDE.w, 252)
_KINDS = FRect(SIDE.x, _RAISED.bottom + 12, SIDE.w, SIDE.h - _RAISED.h - 12)
_STATS = {"health": ("hull", GOOD), "damage": ("attack", DANGER)}


class MissionPage(Page):
    """The page of the base that shows the mission and its reward, and can discard it."""

    def __init__(self, host: PageHost) -> None:
        super().__init__(host)
        self._discard = ConfirmButton(_DISCARD, "Discard", "Really discard?", self._drop, "cross")

    def widgets(self) -> list[Widget]:
        return [self._discard] if self.campaign.mission else []

    def opening(self, subject: str | None) -> None:
        """Leave the focus to Fight, so that a habit of pressing confirm cannot cost a mission."""

    def interrupt(self) -> None:
        self._discard.withdraw()

    def draw(self, canvas: Canvas) -> None:
        mission = self.campaign.mission
        canvas.card(_BODY)
        canvas.label("Rewards" if mission else "Every mission pays", _BODY.x + 22, _BODY.y + 26)
        canvas.label("When it pays", _BODY.x + 22, _STAGES[0].y - 26)
        if mission:
            draw_mission(canvas, _PANEL, self.campaign.tuning, mission)
            words = "Its progress is lost. Your next win brings a different one."
            ink = TEXT if self._discard.asking else QUIET
            canvas.text(words, _DISCARD.right + 16, _DISCARD.centery, BODY, ink)
        else:
            _draw_no_mission(canvas)
            words = "The win that pays for a mission brings none. The one after it does."
            canvas.text(words, _DISCARD.x + 2, _DISCARD.centery, BODY, QUIET)
        self._draw_rewards(canvas, mission)
        self._draw_stages(canvas, 1 + self.campaign.mission_done if mission else 0)
        self._draw_raised(canvas)
        self._draw_kinds(canvas, mission)

    def _drop(self) -> Reply:
        return self.session.change("discard", sound="menu_back")

    def _draw_rewards(self, canvas: Canvas, mission: Mission | None) -> None:
        campaign, size = self.campaign, canvas.length(56)
        if mission:
            level = mission.level or campaign.frontier
        else:  # the win that issues it may move the frontier first
            level = campaign.frontier + (self.host.level == campaign.frontier)
        stat = campaign.tuning.missions[mission.deed].stat if mission else None
        colour = mission.crystals if mission else None
        icon, ink = _STATS[stat] if stat else ("plus", SENTINEL)
        first, second, third = _REWARDS
        draw_tinted(canvas, first, ink)
        canvas.icon(icon, first.centerx, first.y + 44, 48, ink)
        _draw_reward(canvas, first, None, "+1", f"base {stat or 'health or damage'}, for good")
        draw_tinted(canvas, second, GOLD)
        credits = short(campaign.mission_credits(level))
        _draw_reward(canvas, second, pieces.credit(size), credits, "credits")
        draw_tinted(canvas, third, tint(colour))
        noun = "crystal" if level == 1 else "crystals"
        what = f"{colour} {noun}" if colour else f"{noun} of one colour"
        _draw_reward(canvas, third, pieces.crystal(colour or "violet", size), short(level), what)
        words = (
            f"Issued at level {level:,}"
            if mission
            else f"If your next win is level {self.host.level:,}"
        )
        canvas.text(words, _BODY.right - 22, _BODY.y + 26, SMALL, QUIET, align="right")

    def _draw_stages(self, canvas: Canvas, reached: int) -> None:
        stages = (
            ("Win a level", "A mission is issued."),
            ("Do the task", "No time limit. Lost fights count."),
            ("Win any level", "Even one that you won before."),
        )
        for index, (area, (title, words)) in enumerate(zip(_STAGES, stages, strict=True)):
            dot, now = FRect(area.x, area.y, 28, 28), index == reached
            colour = GOOD if index < reached else SENTINEL if now else HAIRLINE
            if area is not _STAGES[-1]:
                line = FRect(dot.right + 8, dot.centery - 1, area.w - 32, 2)
                canvas.fill(line, GOOD if index < reached else HAIRLINE)
            canvas.pill(dot, colour, 14)
            if index < reached:
                canvas.icon("check", *dot.center, 18, GROUND)
            else:
                ink = GROUND if now else TEXT
                canvas.text(str(index + 1), *dot.center, BODY, ink, Face.DISPLAY, "centre")
            canvas.text(title, area.x, area.y + 46, BODY, TEXT if now else QUIET, Face.DISPLAY)
            canvas.text(words, area.x, area.y + 67, SMALL, QUIET)

    def _draw_raised(self, canvas: Canvas) -> None:
        campaign, build = self.campaign, self.campaign.build
        canvas.card(_RAISED)
        canvas.label("Raised by missions", _RAISED.x + 22, _RAISED.y + 26)
        done = f"{short(campaign.totals.missions)} completed"
        canvas.text(done, _RAISED.right - 22, _RAISED.y + 26, SMALL, QUIET, align="right")
        rows = (
            ("health", build.base_health, campaign.extra_health, "Hull multiplies it."),
            ("damage", build.base_damage, campaign.extra_damage, "Added to every hit."),
        )
        cells = grid(FRect(_RAISED.x + 16, _RAISED.y + 48, _RAISED.w - 32, 188), 1, 2)
        for cell, (stat, value, extra, words) in zip(cells, rows, strict=True):
            (icon, colour), y, right = _STATS[stat], cell.centery, cell.right - 16
            canvas.pill(cell, WELL, 10)
            canvas.icon(icon, cell.x + 36, y, 36, colour)
            canvas.text(f"Base {stat}", cell.x + 68, y - 12, BODY, TEXT, Face.DISPLAY)
            canvas.text(words, cell.x + 68, y + 14, SMALL, QUIET)
            canvas.text(short(value), right, y - 12, TITLE, TEXT, Face.DISPLAY, "right")
            gain = f"+{short(extra)}"
            canvas.text(gain, right, y + 20, BODY, GOOD if extra else FAINT, Face.STRONG, "right")

    def _draw_kinds(self, canvas: Canvas, mission: Mission | None) -> None:
        canvas.card(_KINDS)
        canvas.label("The five missions", _KINDS.x + 22, _KINDS.y + 26)
        kinds = self.campaign.tuning.missions
        cells = grid(FRect(_KINDS.x + 16, _KINDS.y + 48, _KINDS.w - 32, 208), 1, len(kinds), 4)
        for cell, (deed, kind) in zip(cells, kinds.items(), strict=True):
            (icon, colour), current = _STATS[kind.stat], mission and mission.deed == deed
            canvas.pill(cell, RAISED if current else WELL, 8)
            if current:
                canvas.outline(cell, SENTINEL, 8)
            words = kind.text.format(goal=kind.goal, colour="same-colour")
            ink = TEXT if current else QUIET
            canvas.text(words, cell.x + 12, cell.centery, BODY - 2, ink, room=cell.w - 72)
            canvas.text("+1", cell.right - 34, cell.centery, SMALL, colour, Face.STRONG, "right")
            canvas.icon(icon, cell.right - 20, cell.centery, 18, colour)


def _draw_no_mission(canvas: Canvas) -> None:
    canvas.card(_PANEL)
    canvas.icon("mission", _PANEL.x + 52, _PANEL.centery, 52, FAINT)
    canvas.text("No mission", _PANEL.x + 102, _PANEL.centery - 16, LARGE, TEXT, Face.DISPLAY)
    canvas.text("Your next win brings one.", _PANEL.x + 102, _PANEL.centery + 18, BODY, QUIET)


def _draw_reward(
    canvas: Canvas, area: FRect, picture: Surface | None, amount: str, what: str
) -> None:
    if picture:
        canvas.centred(picture, area.centerx, area.y + 44)
    canvas.text(amount, area.centerx, area.y + 94, LARGE + 4, TEXT, Face.DISPLAY, "centre")
    canvas.text(what, area.centerx, area.y + 122, BODY, QUIET, align="centre", room=area.w - 24)
