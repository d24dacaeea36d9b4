"""The read-outs of a fight: the combination or the boss, the hull, and the tools."""

import math
from collections.abc import Iterable

from pygame import FRect

from triptych.core.ticks import SECOND
from triptych.sentinel import Fight
from triptych.sentinel import events as ev
from triptych.sentinel.board import STONE_OF
from triptych.sentinel.colours import Colour
from triptych.sentinel.enemies import Enemy
from triptych.sentinel.units import points, short
from triptych.ui.draw.canvas import Canvas
from triptych.ui.draw.fonts import Face
from triptych.ui.draw.theme import (
    BODY,
    DANGER,
    GOLD,
    GOOD,
    GROUND,
    HAIRLINE,
    LARGE,
    PANEL,
    QUIET,
    RAISED,
    SENTINEL,
    SMALL,
    STACK,
    TEXT,
    WHITE,
    approach,
    mix,
)
from triptych.ui.sentinel.art.icons import effect_icon
from triptych.ui.sentinel.art.palette import TINTS, tint
from triptych.ui.sentinel.art.pieces import credit, stone
from triptych.ui.sentinel.cards import draw_mission
from triptych.ui.sentinel.layout import BOARD, HULL, MISSION, OBJECTIVE, STRIP, TOOLS
from triptych.ui.sentinel.marks import draw_meter

LOW_HEALTH = 0.3
_STEP = 40
_STONE, _NEXT_STONE, _NEEDED_STONE = 26, 34, 72
_FIRST_BLASTS = 4  # the level that teaches them
_MOST_EXPLAINED = 2
_COUNTDOWN_TICKS = 5  # between redrawings
_NEWS_TICKS = 5 * SECOND // 2
_BOSS_BAR = FRect(STRIP.x + 224, STRIP.centery - 8, STRIP.w - 448, 16)


class Panels:
    """Draws a fight's read-outs: the combination or the boss, the hull, and the tools."""

    def __init__(self, fight: Fight) -> None:
        self._fight, self._now = fight, 0
        self.banked = 0  # the credits from before this fight
        self._health = fight.mech.health / fight.mech.max_health  # trails the real figure
        self._marker = float(fight.combination.progress)
        self._news = (-_NEWS_TICKS, "")
        self._free = False
        self._judged: object = None  # the board that `_free` is of

    def update(self, events: Iterable[ev.Event]) -> None:
        fight = self._fight
        self._now += 1
        self._health = approach(self._health, fight.mech.health / fight.mech.max_health, 0.08)
        self._marker = approach(self._marker, fight.combination.progress)
        if self._judged != (judged := (fight.board, fight.puzzle.locked, fight.puzzle.at_rest)):
            self._judged, self._free = judged, fight.puzzle.at_rest and fight.puzzle.free_move
        for event in events:
            match event:
                case ev.Restarted("mistake", needed):
                    self._news = self._now, f"Back to the start: there was a {needed} swap."
                case ev.Restarted("absence", needed):
                    self._news = self._now, f"Back to the start: no {needed} stone was left."
                case ev.Refused(_, reason):
                    self._news = self._now, f"{reason}."

    def draw_scenery(self, canvas: Canvas) -> None:
        fight = self._fight
        for colour in set(fight.combination.colours):  # now, and not in the frame of a step
            for size in (_STONE, _NEXT_STONE, _NEEDED_STONE):
                stone(STONE_OF[colour], canvas.length(size))
        for card in (HULL, OBJECTIVE, TOOLS):
            canvas.card(card)
        canvas.icon("hull", HULL.x + 28, HULL.y + 26, 22, GOOD)
        canvas.label("Hull", HULL.x + 48, HULL.y + 26)
        canvas.centred(credit(canvas.length(24)), TOOLS.x + 28, TOOLS.centery)
        if fight.mission is None:
            canvas.outline(MISSION, RAISED, 12)
            canvas.text(
                "No mission. A win brings one.", *MISSION.center, SMALL, QUIET, align="centre"
            )
        if fight.puzzle.removes:
            canvas.icon("remove", TOOLS.right - 132, TOOLS.centery, 22, QUIET)
        for area, colour in self._effect_areas():
            if len(fight.boss_effects) <= _MOST_EXPLAINED:
                words = fight.boss_effects[colour].describe(fight.level.damage)
                canvas.paragraph(words, FRect(area.x + 40, area.y + 33, area.w - 40, 38), SMALL)
            canvas.centred(effect_icon(colour, canvas.length(32)), area.x + 16, area.centery)
            canvas.text(
                fight.boss_effects[colour].name, area.x + 40, area.y + 10, BODY, TEXT, Face.STRONG
            )

    def draw(self, canvas: Canvas) -> None:
        fight = self._fight
        if boss := fight.lane.boss:
            key = fight, boss.health, boss.shield, fight.ticks // _COUNTDOWN_TICKS
            canvas.kept("objective", key, lambda: self._draw_boss(canvas, boss))
        else:
            step = fight, fight.combination.progress, self._marker, self._free
            canvas.kept("objective", step, lambda: self._draw_combination(canvas))
        began, news = self._news
        if self._now - began < _NEWS_TICKS:
            box = FRect(OBJECTIVE.x + 8, OBJECTIVE.bottom - 34, OBJECTIVE.w - 16, 26)
            canvas.pill(box, mix(PANEL, DANGER, 0.45))
            canvas.text(news, *box.center, SMALL, TEXT, Face.STRONG, "centre", box.w - 12)
        hull = fight, fight.mech.health, self._health, [rig.shield for rig in fight.mech.rigs]
        canvas.kept("hull", hull, lambda: self._draw_hull(canvas))
        if mission := fight.mission:
            canvas.kept(
                "mission", mission, lambda: draw_mission(canvas, MISSION, fight.tuning, mission)
            )
        tools = fight, fight.report.credits, fight.puzzle.removals, fight.puzzle.removal_in // 16
        canvas.kept("tools", tools, lambda: self._draw_tools(canvas))

    def _draw_combination(self, canvas: Canvas) -> None:
        combination = self._fight.combination
        left = STRIP.centerx - (len(combination.colours) - 1) * _STEP / 2
        track = FRect(left - 26, STRIP.y, (len(combination.colours) - 1) * _STEP + 52, STRIP.h)
        canvas.pill(track, PANEL, 18)
        if needed := combination.needed:
            marker = FRect(0, 0, 40, 40).move_to(
                center=(left + self._marker * _STEP, STRIP.centery)
            )
            canvas.pill(marker, mix(RAISED, TINTS[needed], 0.25), 10)
            canvas.outline(marker, WHITE, 10, 2)
            self._draw_needed(canvas, needed)
        else:
            canvas.text("Report sent", *OBJECTIVE.center, LARGE, GOOD, Face.LABEL, "centre")
        for step, colour in enumerate(combination.colours):
            x, size = left + step * _STEP, _NEXT_STONE if step == combination.progress else _STONE
            done = step < combination.progress
            canvas.centred(
                stone(STONE_OF[colour], canvas.length(size)), x, STRIP.centery, 0.25 if done else 1
            )
            if done:
                canvas.icon("check", x, STRIP.centery, 18, GOOD)

    def _draw_needed(self, canvas: Canvas, needed: Colour) -> None:
        combination, area, ink = self._fight.combination, OBJECTIVE, TINTS[needed]
        canvas.outline(BOARD.inflate(14, 14), mix(ink, GROUND, 0.5) if self._free else ink, 12, 4)
        canvas.centred(
            stone(STONE_OF[needed], canvas.length(_NEEDED_STONE)), area.x + 56, area.y + 64
        )
        x, room = area.x + 108, area.w - 124
        canvas.label(
            f"Step {combination.progress + 1} of {len(combination.colours)}", x, area.y + 28
        )
        title = "Free move" if self._free else f"Match {needed}"
        canvas.text(
            title, x, area.y + 58, LARGE, GOOD if self._free else ink, Face.DISPLAY, room=room
        )
        text = "Cascades and blasts never count, and never cost you a step."
        if self._fight.level.number < _FIRST_BLASTS:
            text = "Swap a stone to line up three or more."
        if self._free:
            text = f"No swap matches {needed}, so any swap keeps your progress."
        canvas.paragraph(text, FRect(x, area.y + 78, room, 44), SMALL)

    def _effect_areas(self) -> list[tuple[FRect, Colour]]:
        """Lay out the boss's effects. One or two get room under them to say what they do."""
        colours = self._fight.boss_effects
        across, pitch = (1, 74) if len(colours) <= _MOST_EXPLAINED else (2, 48)
        first = FRect(OBJECTIVE.x + 14, OBJECTIVE.y + 12, (OBJECTIVE.w - 16) / across - 12, 36)
        return [
            (first.move(index % across * (first.w + 12), index // across * pitch), colour)
            for index, colour in enumerate(colours)
        ]

    def _draw_boss(self, canvas: Canvas, boss: Enemy) -> None:
        fight, bar = self._fight, _BOSS_BAR
        canvas.outline(BOARD.inflate(14, 14), HAIRLINE, 12, 4)
        canvas.fill(bar.inflate(4, 4), HAIRLINE)
        draw_meter(canvas, bar, (boss.health / boss.max_health, DANGER))
        if boss.shield:
            canvas.fill(
                FRect(bar.x, bar.y, bar.w * min(boss.shield / boss.max_health, 1), 4), WHITE
            )
        rage = boss.kind.damage_percent(fight.ticks) - 100
        canvas.label(
            f"Boss · damage +{short(rage)}%" if rage else "Boss",
            bar.x - 16,
            bar.centery,
            DANGER,
            "right",
            208,
        )
        text = f"{points(boss.health)} / {points(boss.max_health)}"
        canvas.text(text, bar.right + 16, bar.centery, BODY, TEXT, Face.STRONG)
        for area, colour in self._effect_areas():
            every = fight.boss_effects[colour].every
            waited = fight.ticks % every
            draw_meter(
                canvas,
                FRect(area.x + 40, area.y + 26, area.w - 44, 5),
                (waited / every, TINTS[colour]),
            )
            left = f"{math.ceil((every - waited) / SECOND)} s"
            canvas.text(left, area.right - 4, area.y + 11, SMALL, QUIET, align="right")

    def _draw_hull(self, canvas: Canvas) -> None:
        mech = self._fight.mech
        share, bar = mech.health / mech.max_health, FRect(HULL.x + 16, HULL.y + 46, HULL.w - 32, 16)
        ink = DANGER if share < LOW_HEALTH else GOOD
        text = f"{points(mech.health)} / {points(mech.max_health)}"
        canvas.text(
            text,
            bar.right,
            HULL.y + 26,
            LARGE,
            DANGER if ink is DANGER else TEXT,
            Face.DISPLAY,
            "right",
            200,
        )
        draw_meter(canvas, bar, (self._health, WHITE), (share, ink))
        if share < LOW_HEALTH:
            canvas.outline(HULL, DANGER, 12, 2)
        x = bar.x
        for rig in mech.rigs:
            if width := min(bar.w * rig.shield / mech.max_health, bar.right - x):
                colour = STACK if rig.item.colour == "blue" else tint(rig.item.colour)
                canvas.fill(FRect(x, bar.bottom + 4, width, 8), colour)
                x = min(x + width + 3, bar.right)

    def _draw_tools(self, canvas: Canvas) -> None:
        puzzle, earned = self._fight.puzzle, self._fight.report.credits
        y = TOOLS.centery
        canvas.text(
            short(self.banked + earned), TOOLS.x + 48, y - 9, BODY, GOLD, Face.DISPLAY, room=120
        )
        canvas.text(f"+{short(earned)} this fight", TOOLS.x + 48, y + 11, SMALL, QUIET, room=120)
        for index in range(puzzle.table.removals * puzzle.removes):
            share = float(index < puzzle.removals)
            if index == puzzle.removals:
                share = 1 - puzzle.removal_in / puzzle.table.removal_ticks
            ink = SENTINEL if share == 1 else HAIRLINE
            draw_meter(canvas, FRect(TOOLS.right - 112 + index * 33, y - 7, 29, 14), (share, ink))
