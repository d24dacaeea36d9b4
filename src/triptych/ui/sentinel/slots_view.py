"""The four slots beside the board, and the energy that flies into them."""

import math
from collections.abc import Iterable
from typing import NamedTuple

from pygame import FRect

from triptych.core.ticks import SECOND
from triptych.sentinel import Fight
from triptych.sentinel import events as ev
from triptych.sentinel.rig import Rig
from triptych.sentinel.units import points
from triptych.ui.draw.canvas import Canvas, Point
from triptych.ui.draw.fonts import Face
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
    mix,
)
from triptych.ui.sentinel.art.icons import item_icon
from triptych.ui.sentinel.art.palette import tint
from triptych.ui.sentinel.art.pieces import orb, symbol
from triptych.ui.sentinel.layout import SLOT_CARDS, centre_of

_FLIGHT_TICKS, _GLOW_TICKS = 14, 24
_MOST_ORBS = 5  # for one match
_MOST_NOTCHES = 24


class _Orb(NamedTuple):
    began: int
    start: Point
    slot: int
    colour: Colour


def _gauge(slot: int) -> FRect:
    card = SLOT_CARDS[slot]
    return FRect(card.x + 96, card.y + 42, card.w - 112, 16)


class SlotsView:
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

    def draw_scenery(self, canvas: Canvas) -> None:
        for slot, card in enumerate(SLOT_CARDS):
            canvas.card(card)
            if (rig := self._rigs.get(slot)) is None:
                canvas.text("Empty slot", *card.center, BODY, QUIET, align="centre")
                continue
            item, gauge = rig.item, _gauge(slot)
            canvas.centred(item_icon(item.id, canvas.length(72)), card.x + 48, card.centery)
            canvas.text(item.name, gauge.x, card.y + 24, BODY, TEXT, Face.DISPLAY, room=140)
            if item.colour and rig.scale.cost:
                canvas.centred(symbol(item.colour, canvas.length(16)), gauge.right - 8, card.y + 24)
            if rig.scale.cost:
                canvas.pill(gauge.inflate(4, 4), GROUND, 4)

    def draw(self, canvas: Canvas) -> None:
        for slot, rig in self._rigs.items():
            card, gauge, cost = SLOT_CARDS[slot], _gauge(slot), rig.scale.cost
            began, colour = self._glows.get(slot, (-SECOND, WHITE))
            canvas.outline(card, colour, 12, 3, 1 - (self._now - began) / _GLOW_TICKS)
            canvas.text(self._state(rig), gauge.x, card.y + 76, SMALL, QUIET, room=gauge.w)
            if cost:
                right = gauge.right - (22 if rig.item.colour else 0)
                canvas.text(
                    f"{rig.charge}/{cost}", right, card.y + 24, BODY, TEXT, Face.STRONG, "right", 48
                )
                _draw_gauge(canvas, gauge, self._shown[slot], cost, tint(rig.item.colour))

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


def _draw_gauge(canvas: Canvas, gauge: FRect, charge: float, cost: int, colour: Colour) -> None:
    notches = cost if cost <= _MOST_NOTCHES else 1
    step, filled = gauge.w / notches, charge / cost * notches
    for notch in range(notches):
        box = FRect(gauge.x + notch * step + 1, gauge.y, step - 2, gauge.h)
        if filled < notch + 1:
            canvas.fill(box, mix(GROUND, colour, 0.16))
        if (share := clamp(filled - notch)) > 0.05:
            canvas.fill(FRect(box.x, box.y, box.w * share, box.h), colour)
