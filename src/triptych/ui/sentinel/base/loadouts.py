"""The hangar's five saved loadouts."""

from functools import partial

from pygame import FRect

from triptych.sentinel.campaign import LOADOUTS
from triptych.ui.draw.canvas import Canvas
from triptych.ui.draw.fonts import Face
from triptych.ui.draw.theme import (
    DANGER,
    FAINT,
    GOOD,
    PANEL,
    QUIET,
    RAISED,
    SENTINEL,
    SMALL,
    TEXT,
    WELL,
    mix,
)
from triptych.ui.sentinel.art import icons
from triptych.ui.sentinel.base.page import SIDE
from triptych.ui.sentinel.base.parts import Hotspot, draw_equipment, grid
from triptych.ui.sentinel.session import CampaignSession
from triptych.ui.widgets import Reply, SecondPress, Widget

PANEL_AREA = FRect(SIDE.x, 408, SIDE.w, 256)
_ROWS = grid(FRect(SIDE.x + 12, PANEL_AREA.y + 40, SIDE.w - 24, 204), 1, LOADOUTS, 4)
_SAVE_WIDTH = 72


class Loadouts:
    """The hangar's panel of saved loadouts, each with a button to use it and one to save it."""

    def __init__(self, session: CampaignSession) -> None:
        self._session = session
        self.widgets: list[Hotspot] = []
        self._replacing = SecondPress()  # about a Save that would overwrite
        for index, row in enumerate(_ROWS):
            use = FRect(row.x, row.y, row.w - _SAVE_WIDTH - 4, row.h)
            save = FRect(use.right + 4, row.y, _SAVE_WIDTH, row.h)
            draw_use, name = partial(self._draw_use, index), f"loadout {index + 1}"
            self.widgets += [
                Hotspot(use, f"Use {name}", draw_use, partial(self._use, index)),
                Hotspot(save, f"Save {name}", self._draw_save, partial(self._save, index)),
            ]

    def update(self, focused: Widget | None) -> None:
        self._replacing.update(focused)

    def draw(self, canvas: Canvas) -> None:
        canvas.card(PANEL_AREA)
        canvas.label("Loadouts", PANEL_AREA.x + 18, PANEL_AREA.y + 22)
        right, y = PANEL_AREA.right - 18, PANEL_AREA.y + 22
        canvas.text("Class and slots", right, y, SMALL, QUIET, align="right")

    def _use(self, index: int) -> Reply:
        return self._session.change(f"load/{index}", sound="equip")

    def _save(self, index: int) -> Reply:
        campaign, button = self._session.campaign, self.widgets[2 * index + 1]
        overwrites = campaign.loadouts[index] not in (None, campaign.loadout)
        if overwrites and (objection := self._replacing.objection(button)) is not None:
            return objection
        return self._session.change(f"save/{index}", sound="menu_confirm")

    def _draw_use(self, index: int, canvas: Canvas, spot: Hotspot) -> None:
        campaign, area = self._session.campaign, spot.area
        loadout, y = campaign.loadouts[index], area.centery
        canvas.pill(area, RAISED if loadout else WELL, 8)
        spot.draw_focus(canvas, area)
        canvas.text(str(index + 1), area.x + 16, y, SMALL, QUIET, Face.DISPLAY, "centre")
        if loadout is None:
            canvas.text("Empty", area.x + 36, y, SMALL, FAINT)
            return
        canvas.centred(icons.class_icon(loadout.role, canvas.length(28)), area.x + 48, y)
        draw_equipment(canvas, loadout.slots, area.x + 78, y, 30, 5)
        words, ink = ("In use", GOOD) if loadout == campaign.loadout else ("Use", SENTINEL)
        canvas.text(words, area.right - 12, y, SMALL, ink, Face.STRONG, "right")

    def _draw_save(self, canvas: Canvas, spot: Hotspot) -> None:
        canvas.pill(spot.area, RAISED, 8, 1, PANEL)
        spot.draw_focus(canvas, spot.area)
        if asking := spot is self._replacing.about:
            canvas.pill(spot.area, mix(RAISED, DANGER, 0.45), 8)
            canvas.outline(spot.area, DANGER, 8, 2)
        label = "Replace?" if asking else "Save"
        canvas.text(label, *spot.area.center, SMALL, TEXT, Face.STRONG, "centre")
