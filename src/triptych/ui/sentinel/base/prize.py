"""Picking an item after a boss."""

from functools import partial

from pygame import FRect

from triptych.sentinel import Campaign
from triptych.sentinel.rig import Item
from triptych.sentinel.skills import power
from triptych.ui.context import Context
from triptych.ui.draw.canvas import Canvas
from triptych.ui.draw.fonts import Face
from triptych.ui.draw.theme import (
    BODY,
    GRID_WIDTH,
    GROUND,
    QUIET,
    RAISED,
    SENTINEL,
    TEXT,
    TITLE,
    ease_out,
    mix,
)
from triptych.ui.footer import Hint
from triptych.ui.screen import Screen
from triptych.ui.sentinel.art.palette import tint
from triptych.ui.sentinel.base.page import PageHost
from triptych.ui.sentinel.base.parts import Hotspot, draw_footnote, draw_wall
from triptych.ui.sentinel.cards import draw_item_card
from triptych.ui.sentinel.session import CampaignSession
from triptych.ui.widgets import DOUBLE_CLICK, Button, Focus, Reply

_MIDDLE = GRID_WIDTH / 2
_CARD, _GAP = FRect(0, 144, 352, 432), 32
_BUTTON = FRect(0, _CARD.bottom + 20, 256, 52)
_DEAL_TICKS, _DEAL_APART = 14, 5


class PrizeScreen(Screen):
    """The screen on which the player picks one of the items that a boss has left."""

    music = "hangar"

    def __init__(self, ctx: Context, session: CampaignSession) -> None:
        super().__init__(ctx)
        self.session = session
        self._deal()

    def update(self) -> None:
        super().update()
        self._age += 1
        if not self.focus.widgets:
            self.ctx.nav.close()

    def draw(self, canvas: Canvas) -> None:
        draw_wall(canvas)
        items = self.session.campaign.tuning.items
        title, detail = "Salvage", "Take one item from the wreck."
        if self.taken:
            title, detail = f"{items[self.taken].name} is yours", "Put it in a slot to use it."
            area = _CARD.move(_MIDDLE - _CARD.w / 2, 0)
            canvas.glow(area, tint(items[self.taken].colour), 40, 0.7 * ease_out(self._age / 20))
            self._draw_card(canvas, area, self.taken)
        elif len(self.focus.widgets) > 1:
            detail += " The others will be offered again."
        canvas.text(title, _MIDDLE, 64, TITLE, TEXT, Face.LABEL, "centre")
        canvas.text(detail, _MIDDLE, 104, BODY, QUIET, align="centre")
        self.focus.draw(canvas)

    def hints(self) -> list[Hint]:
        confirm, back = ("Select", "Back") if self.taken else ("Take", "Decide later")
        return [Hint("left right", "Choose"), Hint("confirm", confirm), Hint("back", back)]

    def _deal(self) -> None:
        self.taken: str | None = None
        self._age = 0
        campaign = self.session.campaign
        left = _MIDDLE - (len(campaign.offer) * (_CARD.w + _GAP) - _GAP) / 2
        self.focus = Focus(
            Hotspot(
                FRect(left + index * (_CARD.w + _GAP), _CARD.y, _CARD.w, _BUTTON.bottom - _CARD.y),
                campaign.tuning.items[key].name,
                partial(self._draw_choice, index, key),
                partial(self._take, key),
            )
            for index, key in enumerate(campaign.offer)
        )

    def _take(self, key: str) -> Reply:
        if self._age < DOUBLE_CLICK:
            return Reply.SILENT
        reply = self.session.change(f"pick/{key}", sound="prize")
        if reply is Reply.REFUSED:
            return reply
        left, right = _BUTTON.move(_MIDDLE - _BUTTON.w - 8, 0), _BUTTON.move(_MIDDLE + 8, 0)
        hangar = Button(left, "Go to the hangar", self._open_hangar, "hangar", primary=True)
        if self.session.campaign.offer:
            onward = Button(right, "Pick another", self._deal, "plus")
        else:
            onward = Button(right, "Not now", self.ctx.nav.close)
        self.taken, self._age = key, 0
        self.focus = Focus([hangar, onward], accent=SENTINEL)
        return reply

    def _open_hangar(self) -> None:
        self.ctx.nav.close()
        for screen in self.ctx.nav.screens:
            if isinstance(screen, PageHost):
                screen.show("hangar", self.taken)

    def _draw_card(self, canvas: Canvas, area: FRect, key: str) -> None:
        campaign = self.session.campaign
        item = campaign.tuning.items[key]
        scale = campaign.build.scale(item, campaign.level(campaign.frontier))
        draw_item_card(canvas, area, item, scale)
        draw_footnote(canvas, area, _fit(campaign, item))

    def _draw_choice(self, index: int, key: str, canvas: Canvas, spot: Hotspot) -> None:
        dealt = ease_out((self._age - index * _DEAL_APART) / _DEAL_TICKS)
        lift = 0 if self.ctx.calm else 48 * (1 - dealt) - 8 * spot.lit
        area = _CARD.move(spot.area.x, lift)
        canvas.glow(area, SENTINEL, 28, 0.6 * spot.lit)
        self._draw_card(canvas, area, key)
        canvas.outline(area, SENTINEL, 12, 2, spot.lit)
        button = _BUTTON.move(area.centerx - _BUTTON.w / 2, 0)
        canvas.pill(button, RAISED, 10)
        canvas.pill(button, SENTINEL, 10, spot.lit, mix(SENTINEL, GROUND, 0.2))
        ink = GROUND if spot.lit > 0.5 else TEXT
        canvas.text("Take", *button.center, BODY, ink, Face.DISPLAY, "centre")


def _fit(campaign: Campaign, item: Item) -> str:
    if item.colour is None:
        return "Every move charges it. No skill changes it."
    return f"Your {item.colour} Power is rank {campaign.rank(power(item.colour)):,}."
