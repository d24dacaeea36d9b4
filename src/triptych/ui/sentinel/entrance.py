"""The moment before a fight, in which a boss's effects are named."""

from pygame import FRect

from triptych.core.ticks import SECOND
from triptych.sentinel import Fight
from triptych.ui.draw.canvas import Canvas
from triptych.ui.draw.fonts import Face
from triptych.ui.draw.theme import BODY, DANGER, GROUND, QUIET, SMALL, TEXT, TITLE, ease_out
from triptych.ui.sentinel.art.icons import effect_icon
from triptych.ui.sentinel.art.palette import TINTS
from triptych.ui.sentinel.layout import BOARD

_MARCH_TICKS, _TICKS_AN_EFFECT = 50, 24
_ROW = 52


def entrance_ticks(fight: Fight) -> int:
    """Return how long the entrance lasts. A boss's is longer for each effect to read."""
    if not fight.level.has_boss:
        return _MARCH_TICKS
    return 3 * SECOND + _TICKS_AN_EFFECT * len(fight.boss_effects)


def draw_entrance(canvas: Canvas, fight: Fight, ticks_left: int) -> None:
    if not fight.level.has_boss:
        return
    age, card = entrance_ticks(fight) - ticks_left, BOARD.inflate(14, 14)
    canvas.pill(card, GROUND, 12)
    canvas.outline(card, DANGER, 12, 3)
    top = card.centery - (len(fight.boss_effects) * _ROW + 80) / 2
    canvas.text("Boss", card.centerx, top + 24, TITLE, DANGER, Face.LABEL, "centre")
    scarred = f"Scarred: it starts {fight.scar_percent}% weaker" if fight.scar_percent else ""
    canvas.text(scarred or "Kill it to win", card.centerx, top + 56, BODY, QUIET, align="centre")
    for index, (colour, effect) in enumerate(fight.boss_effects.items()):
        if shown := ease_out((age - index * _TICKS_AN_EFFECT) / 12):
            x, y = card.x + 16 + 16 * (1 - shown), top + 80 + (index + 0.5) * _ROW
            canvas.centred(effect_icon(colour, canvas.length(36)), x + 18, y, shown)
            canvas.text(effect.name, x + 46, y, BODY, TINTS[colour], Face.DISPLAY, alpha=shown)
            canvas.paragraph(
                effect.describe(fight.level.damage), FRect(x + 112, y - 19, 264, 38), SMALL, TEXT
            )
