"""The home screen: a tall panel for each game, and the rest of the arcade under them."""

from collections.abc import Mapping, Sequence
from functools import partial

from pygame import FRect

from triptych.runs.registry import GAMES
from triptych.store.records import RunRecord
from triptych.ui.context import Context
from triptych.ui.draw import theme
from triptych.ui.draw.canvas import Canvas
from triptych.ui.draw.fonts import Face
from triptych.ui.draw.theme import BODY, MARGIN, PANEL, QUIET, TEXT, TITLE, mix
from triptych.ui.footer import Hint
from triptych.ui.screen import Screen
from triptych.ui.screens.game_flow import Demo, GameFlow
from triptych.ui.widgets import Button, Focus, Offer, Reply, Widget, button_row

_PANELS = FRect(MARGIN, 112, 1152, 456)
_GAP, _RADIUS = 24, 16
_LIGHT_STEPS = 3  # the pictures of a panel on its way to being lit
_WIDER = 144  # the panel that has the focus, than the others
_BUTTONS = FRect(MARGIN, 600, 1152, 56)
_LETTER, _AROUND_LABEL = 10, 54  # of a button: about a letter's width, and its icon and margins


class _Panel(Widget):
    def __init__(self, game: GameFlow, demo: Demo) -> None:
        super().__init__(_PANELS.copy())
        self.accent, self._game, self.demo = game.accent, game, demo
        self.wide = 0.0

    def act(self, action: str) -> Reply | None:
        if action != "confirm":
            return None
        self._game.open()
        return Reply.CONFIRMED

    def draw(self, canvas: Canvas) -> None:
        area, name, line = self.area, GAMES[self._game.id].name, self._game.tagline
        canvas.glow(area, self.accent, 28, 0.5 * self.lit)
        light = round(self.wide * _LIGHT_STEPS) / _LIGHT_STEPS
        canvas.pill(area, mix(PANEL, self.accent, 0.04 + 0.2 * light), _RADIUS, 1, PANEL)
        with canvas.clipped(area):
            self.demo.draw(canvas, FRect(area.x + 16, area.y + 20, area.w - 32, 336))
        canvas.outline(area, theme.HAIRLINE, _RADIUS)
        canvas.outline(area, self.accent, _RADIUS, 2, self.lit)
        x, room = area.centerx, area.w - 32
        canvas.text(name, x, area.bottom - 62, TITLE, self.accent, Face.LABEL, "centre", room)
        ink = TEXT if self.wide > 0.5 else QUIET
        canvas.text(line, x, area.bottom - 26, BODY, ink, align="centre", room=room)


def _widen_for_labels(buttons: Sequence[Button]) -> None:
    """Give a long label room from the short ones, so that it does not shrink alone."""
    if all(len(each.label) * _LETTER + _AROUND_LABEL <= each.area.w for each in buttons):
        return
    gap = buttons[1].area.x - buttons[0].area.right
    letters = sum(len(button.label) for button in buttons)
    room = sum(button.area.w - _AROUND_LABEL for button in buttons)
    letter = min(room / letters, _LETTER)
    x, spare = _BUTTONS.x, (room - letter * letters) / len(buttons)
    for button in buttons:
        button.area.x, button.area.w = x, _AROUND_LABEL + spare + letter * len(button.label)
        x += button.area.w + gap


class HomeScreen(Screen):
    """The first screen. `menu` is the buttons that are always there."""

    def __init__(
        self,
        ctx: Context,
        games: Mapping[str, GameFlow],
        menu: Sequence[Offer],
        demos: Mapping[str, Demo],
    ) -> None:
        super().__init__(ctx)
        self._games, self._menu = games, menu
        self._panels = [_Panel(game, demos.get(id) or game.demo()) for id, game in games.items()]
        self._offered: RunRecord | None = None
        self._widest = self._panels[0]
        self._widest.wide = self._widest.lit = 1.0
        self._lay_out_panels()

    def enter(self) -> None:
        rows, saves = list(self._menu), self.ctx.saves.entries()
        for game in self._games.values():
            rows[:0] = game.unfinished()
        if saves:
            save = saves[0]
            label = f"Continue {'practice' if save.is_practice else save.info.name}"
            rows.insert(0, (label, partial(self.ctx.routes.resume, save), "play"))
        buttons = button_row(_BUTTONS, rows, primary=bool(saves))
        _widen_for_labels(buttons)
        before = self.focus.current
        same = (b for b in buttons if isinstance(before, Button) and b.icon == before.icon)
        offered = saves and saves[0] != self._offered  # each save takes the focus once
        self._offered = saves[0] if saves else None
        self.focus = Focus(
            [*self._panels, *buttons], buttons[0] if offered else next(same, self._widest)
        )

    def leave(self) -> None:
        for panel in self._panels:
            panel.demo.stop()

    def go_back(self) -> Reply:
        self.focus.current = self.focus.widgets[-1]  # there is nowhere to go back to but out
        return Reply.WENT_BACK

    def update(self) -> None:
        super().update()
        if isinstance(self.focus.current, _Panel):
            self._widest = self.focus.current
        for panel in self._panels:
            panel.wide = theme.approach(panel.wide, float(panel is self._widest), 0.3)
            panel.demo.update()
        self._lay_out_panels()

    def draw(self, canvas: Canvas) -> None:
        width = canvas.measure("Triptych", TITLE, Face.LABEL) + 64
        left = _PANELS.centerx - width / 2
        canvas.art("logo", FRect(left, 32, 48, 48))
        canvas.text("Triptych", left + 64, 56, TITLE, TEXT, Face.LABEL)
        self.focus.draw(canvas)

    def hints(self) -> list[Hint]:
        move = Hint("left right up down", "Choose")
        return [move, Hint("confirm", "Select"), Hint("full_screen", "Full screen")]

    def _lay_out_panels(self) -> None:
        x, total = _PANELS.x, sum(panel.wide for panel in self._panels)
        narrowest = (_PANELS.w + _GAP - _WIDER) / len(self._panels) - _GAP
        for panel in self._panels:
            width = narrowest + _WIDER * panel.wide / total
            panel.area = FRect(x, _PANELS.y, width, _PANELS.h)
            x += width + _GAP
