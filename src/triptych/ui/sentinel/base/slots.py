"""The three save slots."""

from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from functools import partial

from pygame import FRect

from triptych.core.errors import TriptychError
from triptych.sentinel import Campaign
from triptych.sentinel.units import short
from triptych.store.campaigns import SLOTS, Slot
from triptych.ui.context import Context
from triptych.ui.draw.canvas import Canvas
from triptych.ui.draw.fonts import Face
from triptych.ui.draw.theme import (
    BODY,
    DANGER,
    GOLD,
    GROUND,
    HAIRLINE,
    LARGE,
    MARGIN,
    QUIET,
    RAISED,
    SENTINEL,
    SMALL,
    TEXT,
    TITLE,
    WELL,
    WHITE,
    mix,
)
from triptych.ui.footer import Hint
from triptych.ui.screen import BACK, Screen, draw_heading
from triptych.ui.sentinel.art import icons
from triptych.ui.sentinel.art.scenery import ZONE_NAMES, zone_of
from triptych.ui.sentinel.base import vista
from triptych.ui.sentinel.base.page import MOVE
from triptych.ui.sentinel.base.parts import (
    Hotspot,
    draw_equipment,
    draw_wall,
    grid,
    silhouette,
    time_played,
)
from triptych.ui.sentinel.cards import draw_bar
from triptych.ui.widgets import ConfirmButton, Focus, Reply, Widget

_CARDS = grid(FRect(MARGIN, 100, 1152, 488), SLOTS, 1, 24)
_WINDOW_HEIGHT = 176


class SlotsScreen(Screen):
    """The screen that lists the save slots, to continue, start or set aside a campaign."""

    music = "hangar"

    def __init__(self, ctx: Context, play_slot: Callable[[int], None]) -> None:
        super().__init__(ctx)
        self._play_slot = play_slot
        self._marched = [0] * SLOTS  # ticks; a mech marches only while its card has the focus
        self._load()

    def enter(self) -> None:
        self._load()

    def update(self) -> None:
        super().update()
        for index, card in enumerate(self._cards):
            self._marched[index] += card is self.focus.current

    def draw(self, canvas: Canvas) -> None:
        draw_wall(canvas)
        draw_heading(canvas, "Sentinel", "Choose a campaign")
        self.focus.draw(canvas)
        if isinstance(button := self.focus.current, ConfirmButton):
            words = "Its file is kept, under a new name."
            x, y = button.area.centerx, button.area.bottom + 18
            canvas.text(words, x, y, BODY - 2, TEXT if button.asking else QUIET, align="centre")

    def hints(self) -> list[Hint]:
        return [MOVE, Hint("confirm", "Select"), BACK]

    def _load(self, focused: int | None = None) -> None:
        self.slots = [self.ctx.campaigns.load(index) for index in range(SLOTS)]
        self._cards: list[Widget] = [
            Hotspot(area, f"Slot {i + 1}", partial(self._draw_card, i), partial(self._open, i))
            for i, area in enumerate(_CARDS)
        ]
        emptiers = [
            ConfirmButton(
                FRect(area.x + 64, area.bottom + 12, area.w - 128, 40),
                f"Clear slot {index + 1}",
                "Really clear it?",
                partial(self._empty, index),
                "eraser",
            )
            for index, (area, slot) in enumerate(zip(_CARDS, self.slots, strict=True))
            if slot.campaign or slot.trouble
        ]
        if focused is None:
            focused = self.ctx.campaigns.latest() or 0
        self.focus = Focus([*self._cards, *emptiers], self._cards[focused], accent=SENTINEL)

    def _open(self, index: int) -> Reply:
        if trouble := self.slots[index].trouble:
            return self.ctx.decline(trouble)
        self._play_slot(index)
        return Reply.CONFIRMED

    def _empty(self, index: int) -> Reply:
        try:
            kept = self.ctx.campaigns.set_aside(index)
        except TriptychError as error:
            return self.ctx.refuse(error)
        self.ctx.notices.show(f"Slot {index + 1} is empty. Its file is kept as {kept.name}.")
        self._load(index)
        return Reply.CONFIRMED

    def _draw_card(self, index: int, canvas: Canvas, spot: Hotspot) -> None:
        area, slot = spot.area, self.slots[index]
        window = FRect(area.x + 12, area.y + 12, area.w - 24, _WINDOW_HEIGHT)
        body = FRect(area.x + 24, window.bottom + 12, area.w - 48, 208)
        canvas.glow(area, SENTINEL, 24, 0.5 * spot.lit)
        canvas.card(area)
        if slot.campaign:
            age = 0 if self.ctx.calm else self._marched[index]
            vista.draw_vista(canvas, window, slot.campaign.frontier, age)
            mech = vista.mech(canvas, 1.0, age * (spot is self.focus.current), marching=True)
            canvas.stand(mech, window.centerx, vista.footing(window))
            canvas.outline(window.inflate(6, 6), RAISED, 10, 4)
            _draw_campaign(canvas, body, slot, slot.campaign)
        else:
            _draw_vacancy(canvas, window, body, slot.trouble)
        tag = FRect(window.x + 8, window.y + 8, 76, 24)
        canvas.pill(tag, GROUND, 12, 0.8)
        canvas.label(f"Slot {index + 1}", *tag.center, TEXT, "centre")
        if slot.campaign and slot.campaign.practice is True:
            tag = tag.inflate(24, 0).move_to(right=window.right - 8)
            canvas.pill(tag, GROUND, 12, 0.8)
            canvas.label("Practice", *tag.center, GOLD, "centre")
        if not slot.trouble:
            button = FRect(body.x, area.bottom - 72, body.w, 52)
            canvas.pill(button, RAISED, 10)
            canvas.pill(
                button, mix(SENTINEL, WHITE, 0.25), 10, spot.lit, mix(SENTINEL, GROUND, 0.2)
            )
            words, ink = (
                "Continue" if slot.campaign else "Start",
                GROUND if spot.lit > 0.5 else TEXT,
            )
            canvas.text(words, *button.center, BODY, ink, Face.DISPLAY, "centre")
        spot.draw_ring(canvas, 12)


def _draw_campaign(canvas: Canvas, area: FRect, slot: Slot, campaign: Campaign) -> None:
    x, y, level, last = area.x, area.y, campaign.frontier, campaign.tuning.levels.last
    width = canvas.text(f"Level {level:,}", x, y + 22, TITLE, TEXT, Face.DISPLAY)
    zone, room = ZONE_NAMES[zone_of(level)], area.w - width - 12
    canvas.text(zone, area.right, y + 28, SMALL, SENTINEL, Face.STRONG, "right", room)
    draw_bar(
        canvas, FRect(x, y + 50, area.w, 8), (level - 1) / last, GOLD if level > last else SENTINEL
    )
    canvas.centred(icons.class_icon(campaign.role, canvas.length(36)), x + 18, y + 92)
    name = campaign.tuning.roles[campaign.role].feature.name
    canvas.text(name, x + 42, y + 92, BODY, TEXT, Face.STRONG, room=108)
    draw_equipment(canvas, campaign.slots, area.right - 164, y + 92, 38, 4)
    canvas.fill(FRect(x, y + 124, area.w, 1), HAIRLINE)
    rows = {"Time played": time_played(campaign.totals.ticks), "Credits": short(campaign.credits)}
    if slot.saved_at:
        rows["Last saved"] = _when(slot.saved_at)
    for row, (label, value) in enumerate(rows.items()):
        canvas.text(label, x, y + 144 + 25 * row, BODY - 2, QUIET)
        canvas.text(value, area.right, y + 144 + 25 * row, BODY - 2, TEXT, Face.STRONG, "right")


def _when(moment: datetime) -> str:
    with suppress(OverflowError, ValueError, OSError):  # a date at the very end of the calendar
        moment = moment.astimezone()
    return f"{moment.day} {moment:%b %Y, %H:%M}"


def _draw_vacancy(canvas: Canvas, window: FRect, body: FRect, trouble: str) -> None:
    canvas.pill(window, WELL, 8)
    if trouble:
        canvas.icon("warning", *window.center, 72, DANGER)
    else:
        canvas.stand(silhouette(vista.mech(canvas, 1.0)), window.centerx, vista.footing(window))
    title = "Cannot be opened" if trouble else "New campaign"
    canvas.text(title, body.centerx, body.y + 48, LARGE + 4, TEXT, Face.DISPLAY, "centre", body.w)
    words = trouble or "One mech, one lane, a hostile planet. Match stones to charge its weapons."
    canvas.paragraph(words, FRect(body.x, body.y + 80, body.w, 128), align="centre")
