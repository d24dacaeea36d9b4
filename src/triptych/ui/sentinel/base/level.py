"""The page that chooses a level, and shows what waits there."""

from functools import partial
from math import ceil

from pygame import FRect

from triptych.sentinel import COLOURS
from triptych.sentinel.enemies import Enemy
from triptych.sentinel.levels import Level
from triptych.sentinel.units import short
from triptych.ui.draw.canvas import Canvas
from triptych.ui.draw.fonts import Face
from triptych.ui.draw.theme import (
    BODY,
    DANGER,
    FAINT,
    GOOD,
    HAIRLINE,
    HUGE,
    LARGE,
    QUIET,
    SENTINEL,
    SMALL,
    TEXT,
    mix,
)
from triptych.ui.footer import Hint
from triptych.ui.sentinel.art import pieces
from triptych.ui.sentinel.art.bosses import body_at
from triptych.ui.sentinel.art.scenery import ZONE_NAMES, zone_of
from triptych.ui.sentinel.base import foes, vista
from triptych.ui.sentinel.base.level_strip import LevelStrip
from triptych.ui.sentinel.base.page import MAIN, MOVE, SIDE, Page, PageHost
from triptych.ui.sentinel.base.parts import Hotspot, draw_amount, grid
from triptych.ui.sentinel.cards import draw_bar, draw_mission
from triptych.ui.widgets import Button, Reply, Widget

_VISTA = FRect(0, 124, 1280, 240)
_ROW = FRect(MAIN.x, 376, 1216, 52)
_FOES = FRect(MAIN.x, 440, MAIN.w, 224)
_CELLS = grid(FRect(_FOES.x + 10, _FOES.y + 40, _FOES.w - 20, _FOES.h - 50), 3, 2, 6)
_MISSION = FRect(SIDE.x, 440, SIDE.w, 72)
_REWARDS = FRect(SIDE.x, 520, SIDE.w, 72)
_FIGHT = FRect(SIDE.x, 604, SIDE.w, 60)
_PIPS_A_ROW, _PIPS_HEIGHT = 14, 64
_STEPS = (1, 10, 100, 1000)
_STEP_WIDTH, _FRONTIER_WIDTH = 64, 128


class LevelPage(Page):
    """The page of the base that chooses the next level, and shows its enemies and rewards."""

    has_fight_button = True

    def __init__(self, host: PageHost) -> None:
        super().__init__(host)
        self._fight = Button(_FIGHT, "Fight", host.fight, "play", primary=True)
        self.strip = LevelStrip(_ROW, host, self._choose)
        self._mission = Hotspot(_MISSION, "Mission", self._draw_mission, self._open_mission)
        self._mission.takes_keys = False
        turn = FRect(_FOES.right - 170, _FOES.y + 7, 160, 26)
        self._turn = Hotspot(turn, "Escort", self._draw_turn, self._turn_over)
        self._escort = False  # on a boss level, the small enemies are listed instead of the effects
        self._steps: dict[Button, int] = {}

    @property
    def _level(self) -> Level:
        return self.campaign.level(self.host.level)

    def opening(self, subject: str | None) -> Widget:
        """Lay out the buttons that step through levels, leaving out any that lead nowhere."""
        frontier, self._steps, self._escort = self.campaign.frontier, {}, False
        row = _ROW.copy()

        def add(step: int, label: str, width: float) -> None:
            area = FRect(row.x if step < 0 else row.right - width, row.y, width, row.h)
            self._steps[Button(area, label, partial(self._step, step))] = step
            row.x += (width + 6) * (step < 0)
            row.w -= width + 6

        if frontier > 1:
            add(frontier, "Frontier", _FRONTIER_WIDTH)
        for step in reversed([step for step in _STEPS if step < frontier]):
            add(-step, f"−{step}", _STEP_WIDTH + 12 * (step > 100))
            add(step, f"+{step}", _STEP_WIDTH + 12 * (step > 100))
        self.strip.area = row
        self.strip.settle()
        return self._fight

    def widgets(self) -> list[Widget]:
        turn = [self._turn] if self._level.has_boss else []
        return [self._fight, *self._steps, self.strip, self._mission, *turn]

    def on_action(self, action: str) -> Reply | None:
        # What the mouse merely rests on must not come between a key and the fight.
        if self.focused and not self.focused.takes_keys:
            self.host.focus.current = self._fight
        if action == "extra":
            return self._choose(self.campaign.frontier)
        if self.focused is self._fight and action in ("left", "right"):
            return self._step(1 if action == "right" else -1)
        if self.focused is self._fight and action == "up" and self._level.has_boss:
            self.host.focus.current = self._turn
            return Reply.MOVED
        return super().on_action(action)

    def hints(self) -> list[Hint]:
        frontier = self.campaign.frontier
        jump = [Hint("extra", "Frontier")] if self.host.level != frontier else []
        if self.focused is not self._fight and self.focused and self.focused.takes_keys:
            return [MOVE, Hint("confirm", "Select"), *jump]
        steps = [Hint("left right", "Level"), Hint("up", "More")] if frontier > 1 else []
        return [*steps, Hint("confirm", "Fight"), *jump]

    def draw(self, canvas: Canvas) -> None:
        level, frontier = self._level, self.campaign.frontier
        self._fight.label = "Fight" if level.number == frontier else "Fight again"
        for key, step in self._steps.items():
            key.dim = level.number == (1 if step < 0 else frontier)
        self._draw_vista(canvas, level)
        self._draw_title(canvas, level)
        self._draw_foes(canvas, level)
        self._draw_rewards(canvas, level)

    def _step(self, step: int) -> Reply:
        return self._choose(self.host.level + step)

    def _choose(self, level: int) -> Reply:
        before, self.host.level = self.host.level, max(1, min(level, self.campaign.frontier))
        return Reply.REFUSED if self.host.level == before else Reply.CHANGED

    def _turn_over(self) -> Reply:
        self._escort = not self._escort
        return Reply.CHANGED

    def _open_mission(self) -> Reply:
        self.host.show("mission")
        return Reply.MOVED

    def _draw_vista(self, canvas: Canvas, level: Level) -> None:
        age, bounds = 0 if self.ctx.calm else self.ctx.age, canvas.bounds
        area = FRect(bounds.x, _VISTA.y, bounds.w, _VISTA.h)
        vista.draw_vista(canvas, area, level.number, age)
        vista.draw_shade(canvas, FRect(area.x, area.y, 640 - area.x, area.h))
        for y in (area.y, area.bottom - 1):
            canvas.fill(FRect(area.x, y, area.w, 1), HAIRLINE)
        ground = vista.footing(area)
        canvas.stand(vista.mech(canvas, 1.2, age, marching=True), 510, ground)
        right = 910 if level.has_boss else 1200
        if level.has_boss:
            body = body_at(level.number, self.campaign.tuning)
            boss = vista.boss(canvas, body, self.campaign.boss_colours(level.number), 1.1, age)
            canvas.stand(boss, 1110, ground)
        shown = level.colours[:: 2 if level.has_boss else 1]
        for index, colour in enumerate(reversed(shown)):
            picture = vista.enemy(canvas, colour, 1.0, age and age + index * 17)
            canvas.stand(picture, right - index * 100, ground)

    def _draw_title(self, canvas: Canvas, level: Level) -> None:
        x, y = MAIN.x, _VISTA.y
        canvas.label(ZONE_NAMES[zone_of(level.number)], x, y + 32, SENTINEL)
        width = canvas.text(f"Level {level.number:,}", x, y + 76, HUGE - 8, TEXT, Face.DISPLAY)
        if level.number < self.campaign.frontier:
            canvas.icon("check", x + width + 24, y + 78, 28, GOOD)
        if boss := self.host.forecast.boss:
            self._draw_boss(canvas, boss, x, y + 132)
            return
        goal = f"Match {level.steps} colours in order"
        canvas.text(goal, x, y + 132, LARGE, TEXT, Face.STRONG)
        rows = ceil(level.steps / _PIPS_A_ROW)
        pitch = min(28, _PIPS_HEIGHT / rows)
        for step in range(level.steps):
            row, column = divmod(step, ceil(level.steps / rows))
            pip = FRect(x + column * pitch, y + 158 + row * pitch, pitch - 6, pitch - 6)
            canvas.pill(pip, mix(HAIRLINE, SENTINEL, 0.2), 6, 0.85)
            canvas.text("?", *pip.center, SMALL, TEXT, Face.DISPLAY, "centre")

    def _draw_boss(self, canvas: Canvas, boss: Enemy, x: float, y: float) -> None:
        scars = self.campaign.scar_percent(self.host.level)
        canvas.icon("boss", x + 12, y, 24, DANGER)
        canvas.text("Kill the boss", x + 34, y, LARGE, TEXT, Face.STRONG)
        draw_bar(canvas, FRect(x, y + 28, 330, 10), boss.health / boss.max_health, DANGER)
        foes.draw_figures(canvas, x, y + 62, self.host.forecast, boss, BODY)
        if scars:
            canvas.text(f"Scars: −{scars}%", x + 330, y + 62, BODY, GOOD, Face.STRONG, "right")

    def _draw_foes(self, canvas: Canvas, level: Level) -> None:
        canvas.card(_FOES)
        tuning, effects = self.campaign.tuning, level.has_boss and not self._escort
        x, y = _FOES.x + 18, _FOES.y + 21
        x += canvas.label("Boss" if effects else "Enemies", x, y) + 16
        if effects:
            canvas.text(tuning.boss.trait, x, y, SMALL, TEXT, room=self._turn.area.x - x - 12)
        colours = self.campaign.boss_colours(level.number)
        for index, cell in enumerate(_CELLS):
            if not effects:
                foes.draw_enemy_row(canvas, cell, self.host.forecast, COLOURS[index])
            elif index < len(colours):
                foes.draw_effect_row(canvas, cell, tuning, level, colours[index])
            else:
                foes.draw_coming_effect(canvas, cell, self.host.forecast, index + 1)

    def _draw_turn(self, canvas: Canvas, spot: Hotspot) -> None:
        canvas.outline(spot.area, HAIRLINE, 13)
        spot.draw_focus(canvas, spot.area, 13)
        words = "Show the effects  ›" if self._escort else "Show the escort  ›"
        canvas.text(words, *spot.area.center, SMALL, TEXT, Face.STRONG, "centre")

    def _draw_mission(self, canvas: Canvas, spot: Hotspot) -> None:
        if mission := self.campaign.mission:
            draw_mission(canvas, _MISSION, self.campaign.tuning, mission)
        else:
            canvas.card(_MISSION)
            canvas.icon("mission", _MISSION.x + 34, _MISSION.centery, 28, FAINT)
            words = "Your next win brings a mission."
            canvas.text(words, _MISSION.x + 68, _MISSION.centery, BODY, QUIET)
        spot.draw_ring(canvas, 12)

    def _draw_rewards(self, canvas: Canvas, level: Level) -> None:
        forecast, build, pay = self.host.forecast, self.campaign.build, self.campaign.tuning.pay
        x, top, y = _REWARDS.x + 18, _REWARDS.y + 20, _REWARDS.y + 47
        canvas.card(_REWARDS)
        canvas.label("A win pays", x, top)
        drop = f"{pay.drop_percent}% of kills drop {short(build.credits(pay.drop, level))} more"
        canvas.text(drop, _REWARDS.right - 18, top, SMALL, QUIET, align="right")
        credits = short(forecast.credits)
        x = draw_amount(canvas, pieces.credit(canvas.length(24)), credits, x, y, LARGE - 2)
        if not forecast.crystals:
            return
        for index, colour in enumerate(COLOURS):
            canvas.centred(pieces.crystal(colour, canvas.length(20)), x + 24 + index * 11, y)
        crystals = f"{short(forecast.crystals)} each"
        canvas.text(crystals, x + 94, y, BODY, TEXT, Face.STRONG)
        if forecast.brings_item:
            canvas.text("+ an item", _REWARDS.right - 18, y, BODY, SENTINEL, Face.STRONG, "right")
