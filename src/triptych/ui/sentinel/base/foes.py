"""Enemies and boss effects with the numbers that they have at a level."""

from pygame import FRect

from triptych.sentinel.colours import COLOURS, Colour
from triptych.sentinel.enemies import Enemy
from triptych.sentinel.levels import Level
from triptych.sentinel.tuning import Tuning
from triptych.sentinel.units import points
from triptych.ui.draw.canvas import Canvas
from triptych.ui.draw.fonts import Face
from triptych.ui.draw.theme import BODY, DANGER, FAINT, GOOD, QUIET, SMALL, STACK, TEXT, WELL
from triptych.ui.sentinel.art import icons
from triptych.ui.sentinel.art.palette import tint
from triptych.ui.sentinel.base import vista
from triptych.ui.sentinel.base.forecast import Forecast
from triptych.ui.sentinel.base.parts import silhouette
from triptych.ui.sentinel.cards import draw_tinted

_PORTRAIT = 76


def draw_figures(
    canvas: Canvas, x: float, y: float, forecast: Forecast, enemy: Enemy, size: float = SMALL
) -> None:
    hit = forecast.damage(enemy.kind.shot or enemy.kind.blow)
    figures = [
        ("hull", enemy.health, GOOD),
        ("shield", enemy.shield, STACK),
        ("attack", hit, DANGER),
    ]
    for icon, amount, colour in figures:
        if amount:
            canvas.icon(icon, x + size / 2, y, size, colour)
            x += size * 1.2
            x += canvas.text(points(amount), x, y, size, TEXT, Face.STRONG) + size / 2


def draw_enemy_row(canvas: Canvas, area: FRect, forecast: Forecast, colour: Colour) -> None:
    enemy, picture = forecast.enemies[colour], vista.enemy(canvas, colour, 0.66)
    x, feet = area.x + _PORTRAIT, (area.x + _PORTRAIT / 2, area.bottom - 14)
    if colour not in forecast.level.colours:
        canvas.pill(area, WELL, 10)
        canvas.stand(silhouette(picture), *feet)
        canvas.text(f"From level {forecast.enemy_levels[colour]}", x, area.centery, SMALL, FAINT)
        return
    draw_tinted(canvas, area, tint(colour), 10)
    canvas.stand(picture, *feet)
    canvas.text(enemy.kind.name, x, area.y + 15, BODY - 2, tint(colour), Face.DISPLAY)
    draw_figures(canvas, x, area.y + 34, forecast, enemy)
    canvas.paragraph(enemy.kind.trait, FRect(x, area.y + 43, area.right - x - 6, 38), SMALL, QUIET)


def draw_effect_row(
    canvas: Canvas, area: FRect, tuning: Tuning, level: Level, colour: Colour
) -> None:
    effect, x = tuning.boss_effects[colour], area.x + 64
    draw_tinted(canvas, area, tint(colour), 10)
    canvas.centred(icons.effect_icon(colour, canvas.length(44)), area.x + 32, area.centery)
    canvas.text(effect.name, x, area.y + 15, BODY - 2, tint(colour), Face.DISPLAY)
    words = FRect(x, area.y + 25, area.right - x - 6, 57)
    canvas.paragraph(effect.describe(level.damage), words, SMALL, QUIET)


def draw_coming_effect(canvas: Canvas, area: FRect, forecast: Forecast, count: int) -> None:
    """Draw the locked place of a boss's `count`th effect, at a level that has fewer."""
    first = forecast.effect_levels[count]
    canvas.pill(area, WELL, 10)
    canvas.icon("lock", area.x + 32, area.centery, 20, FAINT, 0.6)
    which = "All six" if count == len(COLOURS) else str(count)
    canvas.text(f"{which} effects from level {first}", area.x + 64, area.centery, SMALL, FAINT)
