"""The page that buys skills."""

from pygame import FRect

from triptych.sentinel.advice import Advice, advise
from triptych.sentinel.skills import HULL
from triptych.ui.draw.canvas import Canvas
from triptych.ui.draw.fonts import Face
from triptych.ui.draw.theme import (
    BODY,
    DANGER,
    GOLD,
    GOOD,
    LARGE,
    QUIET,
    SMALL,
    TEXT,
    WELL,
    WHITE,
    approach,
)
from triptych.ui.footer import Hint
from triptych.ui.input.signals import Pointer
from triptych.ui.sentinel.base import tree
from triptych.ui.sentinel.base.page import MOVE, SIDE, Page, PageHost
from triptych.ui.sentinel.base.parts import Hotspot, draw_item, draw_price, draw_skill_icon
from triptych.ui.sentinel.base.quote import Change, SkillQuote, quote, summary
from triptych.ui.sentinel.cards import draw_tinted
from triptych.ui.widgets import Button, Reply, Tabs, Widget

_AMOUNTS = {"×1": 1, "×10": 10, "Max": 100_000}
_INNER = SIDE.inflate(-40, -40)
_CHANGES = FRect(_INNER.x, _INNER.y + 132, _INNER.w, 188)
_AMOUNT = FRect(_INNER.x, _INNER.bottom - 140, _INNER.w, 44)
_BUY = FRect(_INNER.x, _INNER.bottom - 48, _INNER.w, 48)


class SkillsPage(Page):
    """The page of the base that shows the skill tree, and buys ranks."""

    def __init__(self, host: PageHost) -> None:
        super().__init__(host)
        self._places = tree.lay_out(self.campaign)
        self.nodes = {
            Hotspot(area, self.campaign.skill(key).name, self._draw_node, self._buy): key
            for key, area in self._places.items()
        }
        self.selected = HULL
        self._amount = Tabs(_AMOUNT, list(_AMOUNTS), 0, lambda _: None)
        self._buy_key = Button(_BUY, "Buy", self._buy, primary=True)
        # Reaching them by key would cross other skills, so confirm and extra stand in for them.
        self._amount.takes_keys = self._buy_key.takes_keys = False
        self._flash = 0.0

    @property
    def quote(self) -> SkillQuote:
        """The price and effects of the selected skill and amount, which are slow to work out."""
        return self.session.cached(quote, self.selected, [*_AMOUNTS.values()][self._amount.index])

    @property
    def advice(self) -> Advice:
        """What to buy next."""
        return self.session.cached(advise)

    def widgets(self) -> list[Widget]:
        return [*self.nodes, self._amount, self._buy_key]

    def opening(self, subject: str | None) -> Widget:
        if subject in self._places:
            self.selected, self._amount.index = subject, 0
        return self._selected_node()

    def on_action(self, action: str) -> Reply | None:
        if action == "extra":
            return self._amount.act("next")
        if self.focused in self.widgets():  # and not on whatever the mouse has strayed over
            self.host.focus.current = self._selected_node()
        reply = super().on_action(action)
        if isinstance(self.focused, Hotspot):
            self.selected = self.nodes.get(self.focused, self.selected)
        return reply

    def on_pointer(self, pointer: Pointer) -> Reply | None:
        """Select the skill that is clicked, and buy a rank if the click is on its plus."""
        node = next((node for node in self.nodes if node.area.collidepoint(pointer.at)), None)
        if node is None or pointer.kind != "press":
            return super().on_pointer(pointer)
        self.host.focus.current, self.selected = node, self.nodes[node]
        if tree.buy_corner(node.area).collidepoint(pointer.at):
            return self._buy(1)
        return Reply.CHANGED

    def hints(self) -> list[Hint]:
        if self.focused not in self.widgets():
            return super().hints()
        return [MOVE, Hint("confirm", "Buy"), Hint("extra", "Amount")]

    def update(self) -> None:
        self._flash = approach(self._flash, 0, 0.15)

    def draw(self, canvas: Canvas) -> None:
        campaign, offer = self.campaign, self.quote
        skill, rank = campaign.skill(self.selected), campaign.rank(self.selected)
        self._buy_key.label, self._buy_key.dim = self._buy_label(), not offer.ranks
        tree.draw_branches(canvas, campaign, self._places)
        draw_tinted(canvas, SIDE, tree.colour_of(skill))
        draw_skill_icon(canvas, skill, _INNER.x + 28, _INNER.y + 26, 56)
        x = _INNER.x + 68
        canvas.text(skill.name, x, _INNER.y + 13, LARGE, TEXT, Face.DISPLAY, room=_INNER.right - x)
        ranks = f"Rank {rank:,}  →  {rank + max(offer.ranks, 1):,}"
        canvas.text(ranks, x, _INNER.y + 41, BODY, tree.colour_of(skill), Face.STRONG)
        words = FRect(_INNER.x, _INNER.y + 64, _INNER.w, 64)
        canvas.paragraph(summary(campaign, skill), words, BODY - 2)
        _draw_changes(canvas, offer.changes)
        if offer.warning:
            y, warning = _AMOUNT.y - 19, offer.warning
            if offer.ranks == 1 and self.selected in self.advice.skills[:-1]:
                warning = "Buy its Efficiency next, to undo the cost."
            canvas.icon("warning", _INNER.x + 10, y, 18, GOLD)
            canvas.text(warning, _INNER.x + 28, y, BODY, GOLD, room=_INNER.w - 28)
        elif skill.branch == "power":
            every = campaign.tuning.skills.power_an_energy
            note = f"Energy costs next rise at rank {(rank // every + 1) * every:,}."
            canvas.text(note, _INNER.x, _AMOUNT.y - 19, SMALL, QUIET)
        elif offer.price.crystals:
            note = "Missions and new bosses give crystals."
            canvas.text(note, _INNER.x, _AMOUNT.y - 19, SMALL, QUIET)
        y = (_AMOUNT.bottom + _BUY.y) / 2
        canvas.label("Price", _INNER.x, y)
        draw_price(canvas, campaign, offer.price, _INNER.x + 64, y, BODY)

    def draw_over(self, canvas: Canvas) -> None:
        tree.draw_advice(canvas, self.advice, self._places)
        if not self.ctx.calm:
            canvas.glow(self._places[self.selected], WHITE, 14, self._flash * 0.7)

    def _selected_node(self) -> Hotspot:
        return next(node for node, key in self.nodes.items() if key == self.selected)

    def _buy_label(self) -> str:
        count, refusal = self.quote.ranks, self.quote.refusal
        if refusal:
            return refusal.removeprefix("it ").replace("needs", "Needs")
        return "Buy 1 rank" if count == 1 else f"Buy {count:,} ranks"

    def _buy(self, count: int | None = None) -> Reply:
        key, ranks = self.selected, count or max(self.quote.ranks, 1)
        reply = self.session.change(*[f"buy/{key}"] * ranks, sound="purchase")
        self._flash = float(reply is not Reply.REFUSED)
        return reply

    def _draw_node(self, canvas: Canvas, node: Hotspot) -> None:
        key = self.nodes[node]
        tree.draw_node(canvas, node, self.campaign, key, key == self.selected)


def _draw_changes(canvas: Canvas, changes: list[Change]) -> None:
    if not changes:
        canvas.paragraph("This would change nothing: the cost is as low as it goes.", _CHANGES)
        return
    height = min(36, _CHANGES.h // len(changes))
    size = BODY - 2 if height > 26 else SMALL
    for index, change in enumerate(changes):
        row = FRect(_CHANGES.x, _CHANGES.y + index * height, _CHANGES.w, height - 3)
        y, x, right = row.centery, row.x + 10, row.right - 10
        canvas.pill(row, WELL, 6)
        if change.item:
            draw_item(canvas, change.item, x + 8, y, min(row.h - 2, 24))
            x += 26
        ink = DANGER if change.worse else GOOD if change.after != change.before else TEXT
        right -= canvas.text(change.after, right, y, size, ink, Face.STRONG, "right")
        right -= canvas.text(f"{change.before}  →  ", right, y, size, QUIET, align="right")
        canvas.text(change.label, x, y, size, TEXT, room=right - x - 8)
