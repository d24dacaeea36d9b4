"""The page that equips the mech, by dragging or by picking and then placing."""

import math
from functools import partial

from pygame import FRect

from triptych.sentinel.units import short
from triptych.ui.draw.canvas import Canvas, Point
from triptych.ui.draw.theme import BODY, QUIET, SENTINEL, SMALL, TEXT, WHITE
from triptych.ui.footer import Hint
from triptych.ui.input.signals import Pointer
from triptych.ui.sentinel.base import mounts
from triptych.ui.sentinel.base.loadouts import PANEL_AREA, Loadouts
from triptych.ui.sentinel.base.page import MAIN, MOVE, SIDE, Page, PageHost
from triptych.ui.sentinel.base.parts import Hotspot, draw_item, draw_item_tile, draw_number, grid
from triptych.ui.sentinel.cards import draw_item_card
from triptych.ui.widgets import ConfirmButton, Reply, Widget

_INVENTORY = FRect(MAIN.x, mounts.BAY.bottom + 12, MAIN.w, MAIN.h - mounts.BAY.h - 12)
_TILES = grid(FRect(_INVENTORY.x + 16, _INVENTORY.y + 44, _INVENTORY.w - 32, 192), 12, 3, 6)
_RESET = FRect(_INVENTORY.x + 16, _INVENTORY.bottom - 56, 240, 40)
_CARD = FRect(SIDE.x, SIDE.y, SIDE.w, PANEL_AREA.y - SIDE.y - 12)
_DRAG_STARTS = 6  # a hand that wobbles less than this is clicking


class HangarPage(Page):
    """The page of the base that equips items, keeps loadouts and resets skills."""

    def __init__(self, host: PageHost) -> None:
        super().__init__(host)
        tuning, items = self.campaign.tuning, self.campaign.tuning.items
        self.mounts = [
            Hotspot(area, f"Slot {slot + 1}", self._draw_mount, partial(self._press_mount, slot))
            for slot, area in enumerate(mounts.MOUNTS)
        ]
        self.tiles = {
            Hotspot(area, items[key].name, self._draw_tile, partial(self._press_tile, key)): key
            for key, area in zip((*tuning.starting_items, *tuning.prizes), _TILES, strict=True)
        }
        self._loadouts = Loadouts(self.session)
        self._reset = ConfirmButton(
            _RESET, "Reset skills", "Really reset?", self._reset_skills, "restart"
        )
        self._shown = tuning.starting_items[0]  # on the card
        self._held: Hotspot | None = None  # the tile or the slot that has been picked
        self._pressed: tuple[Hotspot, Point] | None = None  # while the button is down
        self._carried_at: Point | None = None

    def widgets(self) -> list[Widget]:
        self._reset.dim = not (self._reset_is_open and self.campaign.ranks)
        return [*self.tiles, *self.mounts, self._reset, *self._loadouts.widgets]

    def opening(self, subject: str | None) -> Widget:
        return self._tile(subject or self._shown)

    def interrupt(self) -> None:
        self._held = self._pressed = self._carried_at = None
        self._reset.withdraw()

    def on_action(self, action: str) -> Reply | None:
        held, focus = self._held, self.host.focus
        if action == "back" and (held or self._carried_at):
            focus.current = held or focus.current
            self.interrupt()
            return Reply.WENT_BACK
        if action == "extra":
            return self._take_off(self._key_of(self.focused))
        if action == "confirm":
            self._pressed = self._carried_at = None
        reply = self._settled(super().on_action(action))
        if action == "confirm" and self._held in self.tiles and self._held is not held:
            slots = self.campaign.slots
            focus.current = self.mounts[slots.index(None) if None in slots else 0]
        return reply

    def on_pointer(self, pointer: Pointer) -> Reply | None:
        """Pick, drag or drop an item. A click acts on release, as it may turn out to be a drag."""
        at = pointer.at
        under = next((s for s in (*self.mounts, *self.tiles) if s.area.collidepoint(at)), None)
        if pointer.kind == "press":
            self._pressed, self._carried_at = (under, at) if under else None, None
            if under is None:
                self._held = None
                return super().on_pointer(pointer)
            self.host.focus.current = under
            return Reply.SILENT
        if self._pressed is None or pointer.kind not in ("drag", "release"):
            return super().on_pointer(pointer)
        source, began = self._pressed
        key = self._key_of(source)
        if pointer.kind == "release":
            carried, self._pressed, self._carried_at = self._carried_at, None, None
            return self._drop(source, under) if carried else self._click(source, at)
        if key in self.campaign.items and (self._carried_at or math.dist(at, began) > _DRAG_STARTS):
            self._held, self._carried_at = None, at
            self.host.focus.current = under if under in self.mounts else source
        return None

    def hints(self) -> list[Hint]:
        if self._held:
            return [MOVE, Hint("confirm", "Place"), Hint("back", "Cancel")]
        key = self._key_of(self.focused)
        off = [Hint("extra", "Unequip")] if key and key in self.campaign.slots else []
        return [MOVE, Hint("confirm", "Pick up" if key in self.campaign.items else "Select"), *off]

    def update(self) -> None:
        self._loadouts.update(self.focused)

    def draw(self, canvas: Canvas) -> None:
        campaign, y = self.campaign, _INVENTORY.y + 23
        mounts.draw_bay(canvas, campaign, 0 if self.ctx.calm else self.ctx.age)
        canvas.card(_INVENTORY)
        x = _TILES[0].x + 2
        x += canvas.label("Inventory", x, y) + 12
        canvas.text(f"{len(campaign.items)} of {len(self.tiles)}", x, y, SMALL, QUIET)
        ink = SENTINEL if self._held or self._carried_at else QUIET
        canvas.text(self._advice(), _TILES[-1].right, y, SMALL, ink, align="right")
        self._draw_reset(canvas)
        self._draw_card(canvas)
        self._loadouts.draw(canvas)

    def draw_over(self, canvas: Canvas) -> None:
        if self._held:
            canvas.outline(self._held.area.inflate(6, 6), WHITE, 13, 2)
        if self._pressed and self._carried_at and (key := self._key_of(self._pressed[0])):
            draw_item(canvas, key, *self._carried_at, 72)

    def _tile(self, key: str) -> Hotspot:
        return next(tile for tile, other in self.tiles.items() if other == key)

    def _key_of(self, widget: Widget | None) -> str | None:
        if not isinstance(widget, Hotspot):
            return None
        if widget in self.mounts:
            return self.campaign.slots[self.mounts.index(widget)]
        return self.tiles.get(widget)

    def _settled(self, reply: Reply | None) -> Reply | None:
        """Put down what was picked if another button has been used, and pass `reply` on."""
        if reply is not Reply.MOVED and self.focused not in (*self.mounts, *self.tiles):
            self._held = None
        return reply

    def _click(self, spot: Hotspot, at: Point) -> Reply | None:
        key = self._key_of(spot)
        crossed = spot in self.mounts and mounts.remove_button(spot.area).collidepoint(at)
        return self._take_off(key) if key and crossed and not self._held else spot.act("confirm")

    def _drop(self, source: Hotspot, target: Hotspot | None) -> Reply | None:
        if target is source:
            return None
        if target and target in self.mounts:
            return self._equip(self.mounts.index(target), self._key_of(source))
        return self._take_off(self._key_of(source)) if source in self.mounts else Reply.WENT_BACK

    def _press_tile(self, key: str) -> Reply:
        held, tile = self._held, self._tile(key)
        if key not in self.campaign.items:
            return self.ctx.decline("Not won yet. Each new boss offers an item.")
        if held and held in self.mounts:
            return self._equip(self.mounts.index(held), key)
        self._held = None if held is tile else tile
        return Reply.CHANGED

    def _press_mount(self, slot: int) -> Reply:
        held, mount = self._held, self.mounts[slot]
        if held is None or held is mount:
            self._held = None if held else mount
            return Reply.CHANGED
        if key := self._key_of(held):
            return self._equip(slot, key)
        return self._equip(self.mounts.index(held), self.campaign.slots[slot])

    def _equip(self, slot: int, key: str | None) -> Reply:
        self.interrupt()
        return self.session.change(f"equip/{slot}/{key or ''}", sound="equip")

    def _take_off(self, key: str | None) -> Reply | None:
        slots = self.campaign.slots
        return self._equip(slots.index(key), None) if key and key in slots else None

    def _reset_skills(self) -> Reply:
        if self._reset_is_open and not self.campaign.ranks:
            return self.ctx.decline("There are no skills to reset.")
        return self.session.change("reset", sound="purchase")

    @property
    def _reset_is_open(self) -> bool:
        return self.campaign.frontier >= self.campaign.tuning.skills.reset_level

    def _advice(self) -> str:
        if self._carried_at and self._pressed:
            out = self._pressed[0] in self.mounts
            return "Drop it on a slot" + ", or anywhere else to unequip it" * out
        if self._held in self.mounts:
            return "Now choose an item for that slot, or a slot to swap with"
        if self._held:
            return "Now choose a slot"
        on_pad = self.ctx.devices.last_used == "gamepad"
        return "Pick an item, then a slot" + ", or drag it there" * (not on_pad)

    def _draw_reset(self, canvas: Canvas) -> None:
        campaign, table = self.campaign, self.campaign.tuning.skills
        self._reset.icon = "restart" if self._reset_is_open else "lock"
        words = f"Returns {short(campaign.refund)} credits ({table.refund_percent}%)"
        words += " and every crystal spent."
        if not self._reset_is_open:
            words = f"Opens at level {table.reset_level}."
        elif not campaign.ranks:
            words = "No skills have been bought."
        x, ink = _RESET.right + 16, TEXT if self._reset.asking else QUIET
        canvas.text(words, x, _RESET.centery, BODY, ink, room=_INVENTORY.right - 16 - x)

    def _draw_card(self, canvas: Canvas) -> None:
        campaign = self.campaign
        self._shown = self._key_of(self.focused) or self._shown
        item = campaign.tuning.items[self._shown]
        scale = campaign.build.scale(item, campaign.level(self.host.level))
        draw_item_card(canvas, _CARD, item, scale)
        if item.id not in campaign.items:
            canvas.icon("lock", _CARD.right - 28, _CARD.y + 57, 20, QUIET)
            canvas.text("Not won", _CARD.right - 44, _CARD.y + 57, SMALL, QUIET, align="right")

    def _draw_tile(self, canvas: Canvas, tile: Hotspot) -> None:
        campaign, key = self.campaign, self.tiles[tile]
        draw_item_tile(canvas, tile, campaign.tuning.items[key], key in campaign.items)
        if key in campaign.slots:
            draw_number(canvas, campaign.slots.index(key) + 1, tile.area.x - 2, tile.area.y - 2)

    def _draw_mount(self, canvas: Canvas, mount: Hotspot) -> None:
        lifted = bool(self._carried_at and self._pressed and self._pressed[0] is mount)
        level = self.campaign.level(self.host.level)
        mounts.draw_mount(canvas, mount, self.campaign, level, self.mounts.index(mount), lifted)
        if self._carried_at or self._held in self.tiles:
            canvas.outline(mount.area, SENTINEL, 12, 2, 0.4)
