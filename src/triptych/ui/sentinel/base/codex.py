"""The page that explains everything in the game, with the numbers of the chosen level."""

from pygame import FRect

from triptych.sentinel import COLOURS
from triptych.ui.draw.canvas import Canvas
from triptych.ui.draw.fonts import Face
from triptych.ui.draw.theme import BODY, DANGER, HAIRLINE, LARGE, QUIET, SMALL, TEXT, WELL
from triptych.ui.footer import Hint
from triptych.ui.sentinel.art.bosses import body_at
from triptych.ui.sentinel.base import entries, vista
from triptych.ui.sentinel.base.page import CONTENT, MOVE, SIDE, Page, PageHost
from triptych.ui.sentinel.base.parts import (
    Hotspot,
    draw_equipment,
    draw_footnote,
    draw_item_tile,
    grid,
)
from triptych.ui.sentinel.cards import draw_item_card, draw_sentences, draw_tinted
from triptych.ui.widgets import Reply, Tabs, Widget

_SECTIONS = {
    "Enemies": entries.enemies,
    "Bosses": entries.boss_effects,
    "Statuses": entries.statuses,
    "Board": entries.board,
    "Items": None,
}
_TABS = FRect(CONTENT.x, CONTENT.y, 816, 44)
_BODY = FRect(CONTENT.x, _TABS.bottom + 12, CONTENT.w, CONTENT.h - _TABS.h - 12)
_LEFT = FRect(_BODY.topleft, (_TABS.w, _BODY.h))
_RIGHT = FRect(SIDE.x, _BODY.y, SIDE.w, _BODY.h)
_FIGURE_HEIGHT = 26
_TILES = grid(_LEFT.inflate(-32, -32), 9, 4)


class CodexPage(Page):
    """The page of the base that explains the items, enemies, bosses, statuses and board."""

    def __init__(self, host: PageHost) -> None:
        super().__init__(host)
        self.sections = Tabs(_TABS, list(_SECTIONS), 0, lambda _: None)
        self._tiles = {
            Hotspot(area, item.name, self._draw_tile, lambda: Reply.SILENT): item
            for item, area in zip(self.campaign.tuning.items.values(), _TILES, strict=True)
        }
        self._shown = next(iter(self._tiles.values()))

    @property
    def _section(self) -> str:
        return self.sections.labels[self.sections.index]

    def widgets(self) -> list[Widget]:
        return [self.sections, *(self._tiles if self._section == "Items" else ())]

    def hints(self) -> list[Hint]:
        if self.focused is self.sections:
            items = [Hint("down", "Items")] if self._section == "Items" else []
            return [Hint("left right", "Section"), *items]
        return [MOVE] if self.focused in self._tiles else super().hints()

    def draw(self, canvas: Canvas) -> None:
        campaign, age = self.campaign, 0 if self.ctx.calm else self.ctx.age
        level = campaign.level(self.host.level)
        words = f"The numbers are yours, at level {level.number:,}."
        canvas.text(words, CONTENT.right - 4, _TABS.centery, BODY, QUIET, align="right")
        if (section := _SECTIONS[self._section]) is None:
            if isinstance(self.focused, Hotspot):
                self._shown = self._tiles.get(self.focused, self._shown)
            canvas.card(_LEFT)
            draw_item_card(canvas, _RIGHT, self._shown, campaign.build.scale(self._shown, level))
            draw_footnote(canvas, _RIGHT, self._whereabouts(self._shown.id))
            return
        bosses = self._section == "Bosses"
        cells = grid(_LEFT, 2, 3, 12) if bosses else grid(_BODY, 3, 2, 12)
        for cell, entry in zip(
            cells, section(campaign.tuning, self.host.forecast, age), strict=True
        ):
            _draw_entry(canvas, cell, entry)
        if bosses:
            self._draw_boss(canvas, age)

    def _whereabouts(self, key: str) -> str:
        campaign = self.campaign
        if key in campaign.slots:
            return f"In slot {campaign.slots.index(key) + 1}."
        return "In your inventory." if key in campaign.items else "Not won yet. Bosses offer it."

    def _draw_boss(self, canvas: Canvas, age: int) -> None:
        draw_tinted(canvas, _RIGHT, DANGER)
        body = body_at(self.host.level, self.campaign.tuning)
        canvas.stand(vista.boss(canvas, body, COLOURS, 1.1, age), _RIGHT.centerx, _RIGHT.y + 204)
        canvas.text("Bosses", _RIGHT.x + 24, _RIGHT.y + 232, LARGE, TEXT, Face.DISPLAY)
        words = FRect(_RIGHT.x + 24, _RIGHT.y + 254, _RIGHT.w - 48, _RIGHT.h - 270)
        draw_sentences(canvas, words, entries.boss_rules(self.campaign.tuning))

    def _draw_tile(self, canvas: Canvas, tile: Hotspot) -> None:
        item, area = self._tiles[tile], tile.area
        draw_item_tile(canvas, tile, item, raised=16)
        ink = TEXT if item is self._shown else QUIET
        for row, word in enumerate(words := item.name.split()):
            y = area.bottom - 21 + 14 * row - 7 * (len(words) - 1)
            canvas.text(word, area.centerx, y, SMALL - 1, ink, align="centre", room=area.w - 6)
        if item.id not in self.campaign.items:
            canvas.pill(FRect(area.right - 24, area.y + 4, 20, 20), WELL, 10)
            canvas.icon("lock", area.right - 14, area.y + 14, 12, QUIET)


def _draw_entry(canvas: Canvas, area: FRect, entry: entries.CodexEntry) -> None:
    draw_tinted(canvas, area, entry.colour)
    niche = FRect(area.x + 12, area.y + 12, 124, area.h - 24)
    canvas.pill(niche, WELL, 8, 0.7)
    canvas.centred(entry.picture(canvas), *niche.center)
    x = niche.right + 16
    canvas.text(entry.name, x, area.y + 32, LARGE, entry.colour, Face.DISPLAY)
    right, top = area.right - 16, area.bottom - 12 - _FIGURE_HEIGHT * len(entry.figures)
    draw_sentences(canvas, FRect(x, area.y + 54, right - x, top - area.y - 54), entry.lines)
    for row, (label, value) in enumerate(entry.figures):
        y = top + row * _FIGURE_HEIGHT
        canvas.fill(FRect(x, y, right - x, 1), HAIRLINE)
        canvas.text(label, x, y + 14, BODY - 2, QUIET)
        canvas.text(value, right, y + 14, BODY - 2, TEXT, Face.STRONG, "right")
    if entry.items:
        canvas.label("Caused by", x, area.bottom - 80)
        draw_equipment(canvas, entry.items, x, area.bottom - 40, 48)
