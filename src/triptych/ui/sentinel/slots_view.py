"""The four slots beside the board, and the energy that flies into them."""

import math
from collections.abc import Iterable, Iterator
from functools import partial
from typing import NamedTuple

from pygame import FRect, Rect, Surface

from triptych.core.ticks import SECOND
from triptych.sentinel import Fight
from triptych.sentinel import events as ev
from triptych.sentinel.rig import Rig
from triptych.sentinel.units import points
from triptych.ui.draw.canvas import Canvas, Point
from triptych.ui.draw.fonts import Face
from triptych.ui.draw.sprites import Size, from_shapes, sprite
from triptych.ui.draw.theme import (
    BODY,
    DANGER,
    GROUND,
    QUIET,
    SMALL,
    TEXT,
    WHITE,
    Colour,
    clamp,
    hex_of,
    mix,
)
from triptych.ui.sentinel.art.icons import item_icon
from triptych.ui.sentinel.art.palette import tint
from triptych.ui.sentinel.art.pieces import orb, symbol
from triptych.ui.sentinel.layout import SLOT_CARDS, centre_of

_FLIGHT_TICKS, _GLOW_TICKS = 14, 24
_MOST_ORBS = 5  # for one match
_MOST_NOTCHES = 24
_ICON = 72


class _Orb(NamedTuple):
    began: int
    start: Point
    slot: int
    colour: Colour


def _gauge(slot: int) -> FRect:
    card = SLOT_CARDS[slot]
    return FRect(card.x + 96, card.y + 42, card.w - 112, 16)


class SlotsView:
    """Draws the four equipped items with their charge, and the energy that flies into them."""

    def __init__(self, fight: Fight) -> None:
        self._fight, self._now = fight, 0
        self._rigs = {rig.slot: rig for rig in fight.mech.rigs if rig.slot is not None}
        self._shown = {slot: float(rig.charge) for slot, rig in self._rigs.items()}
        self._glows: dict[int, tuple[int, Colour]] = {}
        self._orbs: list[_Orb] = []

    def update(self, events: Iterable[ev.Event], calm: bool) -> None:
        now = self._now = self._now + 1
        for event in events:
            match event:
                case ev.Energised(int(slot), amount, colour, cells) if not calm:
                    for index, cell in enumerate(cells[: min(amount, _MOST_ORBS)]):
                        self._orbs.append(_Orb(now + index, centre_of(cell), slot, tint(colour)))
                case ev.Fired(slot):
                    self._glows[slot] = now, tint(self._rigs[slot].item.colour)
                    self._shown[slot] = self._rigs[slot].scale.cost
                case ev.Drained(slot):
                    self._glows[slot] = now, DANGER
        self._orbs = [each for each in self._orbs if now - each.began < _FLIGHT_TICKS]
        for slot, rig in self._rigs.items():
            if now - self._glows.get(slot, (-SECOND,))[0] > _FLIGHT_TICKS:  # it stays full a moment
                pace = rig.scale.cost / 20
                self._shown[slot] += clamp(rig.charge - self._shown[slot], -2 * pace, pace)

    def pictures(self, canvas: Canvas) -> Iterator[Surface]:
        return (item_icon(rig.item.id, canvas.length(_ICON)) for rig in self._rigs.values())

    def draw_scenery(self, canvas: Canvas) -> None:
        for slot, card in enumerate(SLOT_CARDS):
            canvas.card(card)
            if (rig := self._rigs.get(slot)) is None:
                canvas.text("Empty slot", *card.center, BODY, QUIET, align="centre")
                continue
            item, gauge = rig.item, _gauge(slot)
            canvas.centred(item_icon(item.id, canvas.length(_ICON)), card.x + 48, card.centery)
            canvas.text(item.name, gauge.x, card.y + 24, BODY, TEXT, Face.DISPLAY, room=140)
            if item.colour and rig.scale.cost:
                canvas.centred(symbol(item.colour, canvas.length(16)), gauge.right - 8, card.y + 24)
            if rig.scale.cost:
                canvas.pill(gauge.inflate(4, 4), GROUND, 4)
                box = canvas.rect(gauge)
                canvas.blit(
                    _notches(box.size, rig.scale.cost, tint(item.colour)), box.topleft, 0.16
                )

    def draw(self, canvas: Canvas) -> None:
        for slot, rig in self._rigs.items():
            began, colour = self._glows.get(slot, (-SECOND, WHITE))
            glow = round(4 * (1 - (self._now - began) / _GLOW_TICKS)) / 4
            canvas.outline(SLOT_CARDS[slot], colour, 12, 3, glow)
            state = self._state(rig)
            key = rig, state, rig.charge, self._shown[slot]
            canvas.kept(("slot", slot), key, partial(self._draw_slot, canvas, slot, state))

    def _draw_slot(self, canvas: Canvas, slot: int, state: str) -> None:
        rig, card, gauge = self._rigs[slot], SLOT_CARDS[slot], _gauge(slot)
        canvas.text(state, gauge.x, card.y + 76, SMALL, QUIET, room=gauge.w)
        if cost := rig.scale.cost:
            right, box = gauge.right - (22 if rig.item.colour else 0), canvas.rect(gauge)
            text = "Fire!" if self._shown[slot] == cost else f"{rig.charge}/{cost}"
            canvas.text(text, right, card.y + 24, BODY, TEXT, Face.STRONG, "right", 48)
            filled = Rect(0, 0, box.w * self._shown[slot] / cost, box.h)
            canvas.blit(_notches(box.size, cost, tint(rig.item.colour)), box.topleft, part=filled)

    def draw_orbs(self, canvas: Canvas) -> None:
        for began, (x, y), slot, colour in self._orbs:
            if (done := (self._now - began + 1) / _FLIGHT_TICKS) > 0:
                (end_x, end_y), along = _gauge(slot).center, done * done * (3 - 2 * done)
                y += (end_y - y) * along - 40 * math.sin(done * math.pi)
                canvas.centred(orb(colour, canvas.length(30)), x + (end_x - x) * along, y)

    def _state(self, rig: Rig) -> str:
        words = [f"{rig.rounds} loaded"] if rig.rounds else []
        if rig.stance:
            words.append(f"On for {math.ceil((rig.stance_ends - self._fight.ticks) / SECOND)} s")
        if rig.shield:
            words.append(f"Shield {points(rig.shield)}")
        if not rig.scale.cost:
            return "Always on"
        charges_by = f"Match {rig.item.colour}" if rig.item.colour else "Charges on every move"
        return " · ".join(words) or charges_by


@sprite
def _notches(size: Size, cost: int, colour: Colour) -> Surface:
    count = cost if cost <= _MOST_NOTCHES else 1
    step, (_, height) = size[0] / count, size
    shapes = (
        f'<rect x="{index * step + height / 16}" y="{top * height}" width="{step - height / 8}" '
        f'height="{tall * height}" rx="{height / 6}" fill="{hex_of(ink)}"/>'
        for index in range(count)
        for top, tall, ink in ((0, 1, colour), (0.08, 0.3, mix(colour, WHITE, 0.25)))
    )
    return from_shapes("".join(shapes), size)
