"""Zone's meter along the well, and its card."""

from pygame import FRect

from triptych.core.ticks import SECOND
from triptych.stack import Game
from triptych.stack.parts.zone import Zone
from triptych.store.controls import Device
from triptych.store.settings import Settings
from triptych.ui.draw.canvas import Canvas
from triptych.ui.draw.fonts import Face
from triptych.ui.draw.theme import BODY, GOLD, HAIRLINE, QUIET, RAISED, STACK, TITLE, WHITE
from triptych.ui.stack.blocks import block, stored_row
from triptych.ui.stack.field import Field
from triptych.ui.stack.panels.base import SIDE, Panel
from triptych.ui.stack.scene import WELL
from triptych.ui.stack.skins import Skin, skin_of

_METER = FRect(WELL.x - 20, WELL.y, 12, WELL.h)
_CARD = FRect(SIDE.x, SIDE.y, 184, 176)
_QUARTERS, _GAP = 4, 4


class ZonePanel(Panel):
    """Shows how full the Zone meter is, or the time that is left in a Zone."""

    drains = True

    def __init__(self, settings: Settings, game: Game, zone: Zone) -> None:
        super().__init__(game)
        self._settings, self._zone = settings, zone

    def draw_scenery(self, canvas: Canvas) -> None:
        for quarter in range(_QUARTERS):
            canvas.pill(_quarter(quarter, 1), RAISED, 3)
        canvas.card(_CARD)
        canvas.label("Zone", _CARD.x + 16, _CARD.y + 20)
        canvas.fill(FRect(_CARD.x + 16, _CARD.bottom - 48, _CARD.w - 32, 1), HAIRLINE)
        # Make the pictures now, and not in the frame in which Zone begins.
        cell, marked = Field.fitted(canvas, WELL).cell, skin_of(self._settings, self.game).marked
        stored_row(cell)
        for kind in "IJLOSTZ":
            block(kind, cell, Skin(marked, "drained"), False)

    def draw(self, canvas: Canvas, device: Device) -> None:
        zone, table = self._zone, self._zone.table
        if zone.active:
            share, colour = zone.ticks_left / table.full_ticks, WHITE
            value, state = f"{zone.ticks_left / SECOND:.1f} s", f"Clears pay ×{zone.multiplier}"
        else:
            share, value = zone.meter / table.full, f"{zone.meter}/{table.full}"
            colour, state = QUIET, f"Ready at {table.usable} lines"
            if zone.meter == table.full:
                colour, state = GOLD, f"Full: pays ×{table.full_multiplier}"
            elif zone.usable:
                colour, state = STACK, f"Ready: pays ×{table.multiplier}"
        for quarter in range(_QUARTERS):
            if (filled := min(share * _QUARTERS - quarter, 1)) > 0:
                canvas.fill(_quarter(quarter, filled), colour)
        x, room = _CARD.x + 16, _CARD.w - 32
        canvas.text(value, x, _CARD.y + 60, TITLE, colour, Face.DISPLAY, room=room)
        canvas.text(state, x, _CARD.y + 102, BODY, colour, Face.STRONG, room=room)
        best = f"Best Zone: {zone.best} lines" if zone.best else f"Full at {table.full} lines"
        canvas.text(best, x, _CARD.bottom - 24, BODY, QUIET, room=room)


def _quarter(index: int, filled: float) -> FRect:
    step = (_METER.h + _GAP) / _QUARTERS
    height = (step - _GAP) * filled
    return FRect(_METER.x, _METER.bottom - index * step - height, _METER.w, height)
