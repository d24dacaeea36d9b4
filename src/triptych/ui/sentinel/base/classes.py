"""The page that chooses a class, and buys the classes' powers."""

from functools import partial

from pygame import FRect

from triptych.sentinel.tooltips import power_text, sentences
from triptych.sentinel.units import short
from triptych.ui.draw.canvas import Canvas
from triptych.ui.draw.fonts import Face
from triptych.ui.draw.theme import (
    BODY,
    FAINT,
    GOOD,
    GROUND,
    HAIRLINE,
    LARGE,
    PANEL,
    QUIET,
    RAISED,
    SMALL,
    TEXT,
    WELL,
    mix,
)
from triptych.ui.footer import Hint
from triptych.ui.sentinel.art import icons
from triptych.ui.sentinel.art.palette import tint
from triptych.ui.sentinel.base.page import CONTENT, MOVE, Page, PageHost
from triptych.ui.sentinel.base.parts import Hotspot, draw_price, grid
from triptych.ui.sentinel.cards import draw_tinted
from triptych.ui.widgets import Reply, Widget

_CARDS = grid(CONTENT, 4, 2, 12)
_FEATURE_HEIGHT = 156


class ClassesPage(Page):
    """The page of the base that chooses a class, and buys ranks of each one's power."""

    def __init__(self, host: PageHost) -> None:
        super().__init__(host)
        roles = self.campaign.tuning.roles
        self._cards = dict(zip(roles, _CARDS, strict=True))
        self._choosers: dict[str, Hotspot] = {}
        self._buyers: list[Hotspot] = []
        for key, card in self._cards.items():
            name, top = roles[key].feature.name, FRect(card.topleft, (card.w, _FEATURE_HEIGHT))
            buy = FRect(card.x + 12, card.bottom - 48, card.w - 24, 36)
            draw, press = partial(self._draw_feature, key), partial(self._choose, key)
            self._choosers[key] = Hotspot(top, name, draw, press)
            draw, press = partial(self._draw_buyer, key), partial(self._buy, key)
            self._buyers.append(Hotspot(buy, f"{name}'s power", draw, press))

    def widgets(self) -> list[Widget]:
        return [*self._choosers.values(), *self._buyers]

    def opening(self, subject: str | None) -> Widget:
        return self._choosers[self.campaign.role]

    def hints(self) -> list[Hint]:
        if self.focused in self._choosers.values():
            return [MOVE, Hint("confirm", "Play this class")]
        return [MOVE, Hint("confirm", "Buy" if self.focused in self._buyers else "Select")]

    def draw(self, canvas: Canvas) -> None:
        campaign = self.campaign
        for key, card in self._cards.items():
            role, x, y = campaign.tuning.roles[key], card.x + 16, card.y + _FEATURE_HEIGHT
            canvas.card(card)
            rank = campaign.rank(key)
            canvas.label("Power · always on", x, y + 18)
            canvas.text(f"Rank {short(rank)}", card.right - 16, y + 18, SMALL, QUIET, align="right")
            words, ink = power_text(campaign.build, role, rank), TEXT if rank else QUIET
            canvas.text(words, x, y + 40, BODY, ink, Face.STRONG, room=card.w - 32)

    def _choose(self, key: str) -> Reply:
        return self.session.change(f"class/{key}", sound="equip")

    def _buy(self, key: str) -> Reply:
        return self.session.change(f"buy/{key}", sound="purchase")

    def _draw_feature(self, key: str, canvas: Canvas, spot: Hotspot) -> None:
        campaign, area = self.campaign, spot.area
        role, x = campaign.tuning.roles[key], area.x + 100
        colour, chosen = tint(role.colour), key == campaign.role
        spot.draw_glow(canvas)
        draw_tinted(canvas, area, colour)
        if chosen:
            canvas.pill(area, mix(PANEL, colour, 0.45), 12, 1, mix(PANEL, colour, 0.1))
            canvas.outline(area, colour, 12, 2)
        canvas.centred(icons.class_icon(key, canvas.length(72)), area.x + 52, area.y + 50)
        room = area.right - x - 12
        canvas.text(role.feature.name, x, area.y + 36, LARGE, TEXT, Face.DISPLAY, room=room)
        tag = FRect(x, area.y + 56, 96, 24)
        if chosen:
            canvas.pill(tag, GOOD, 12)
            canvas.icon("check", tag.x + 17, tag.centery, 14, GROUND)
            canvas.text("Playing", tag.x + 30, tag.centery, SMALL, GROUND, Face.DISPLAY)
        else:
            canvas.outline(tag, mix(HAIRLINE, colour, 0.4), 12)
            canvas.text("Choose", *tag.center, SMALL, TEXT, Face.DISPLAY, "centre")
        scale = campaign.build.scale(role.feature, campaign.level(self.host.level))
        words = FRect(area.x + 16, area.y + 96, area.w - 32, 50)
        canvas.paragraph(" ".join(sentences(role.feature, scale)), words, BODY, TEXT)
        spot.draw_ring(canvas, 12)

    def _draw_buyer(self, key: str, canvas: Canvas, spot: Hotspot) -> None:
        campaign, area = self.campaign, spot.area
        ready = campaign.refusal(key) is None
        canvas.pill(
            area, mix(RAISED, GOOD, 0.2) if ready else WELL, 8, 1, RAISED if ready else WELL
        )
        canvas.outline(area, mix(RAISED, GOOD, 0.6 * ready), 8)
        spot.draw_focus(canvas, area)
        words, ink = f"Buy +{campaign.tuning.skills.class_percent}%", GOOD if ready else FAINT
        canvas.text(words, area.right - 12, area.centery, BODY - 2, ink, Face.DISPLAY, "right")
        draw_price(canvas, campaign, campaign.price(key), area.x + 12, area.centery, BODY - 2)
