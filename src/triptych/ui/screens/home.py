"""The home screen: three tall panels, one for each game, and the rest of the arcade under them."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from triptych.duel.bot.search import best_cell
from triptych.store.records import RunRecord
from triptych.ui.context import Context
from triptych.ui.draw import theme
from triptych.ui.draw.canvas import Canvas
from triptych.ui.draw.fonts import Face
from triptych.ui.draw.theme import BODY, MARGIN, PANEL, QUIET, TEXT, TITLE, Colour, mix
from triptych.ui.duel.demo import DuelDemo
from triptych.ui.footer import Hint
from triptych.ui.screen import Screen
from triptych.ui.sentinel.demo import FightDemo
from triptych.ui.stack.demo import Demo
from triptych.ui.widgets import Button, Focus, Offer, Reply, Widget, button_row

_PANELS = FRect(MARGIN, 112, 1152, 456)
_GAP, _RADIUS = 24, 16
_LIGHT_STEPS = 3  # the pictures of a panel on its way to being lit
_WIDEST, _NARROWEST = 464, 320
_BUTTONS = FRect(MARGIN, 600, 1152, 56)
_LETTER, _AROUND_LABEL = 10, 54  # of a button: about a letter's width, and its icon and margins


class _Game(NamedTuple):
    name: str
    line: str
    accent: Colour


_GAMES = (
    _Game("Stack", "Falling blocks, exact to the frame", theme.STACK),
    _Game("Sentinel", "Match stones to hold the line", theme.SENTINEL),
    _Game("Duel", "Answer right to take the square", theme.DUEL),
)


class _Panel(Widget):
    def __init__(
        self, game: _Game, demo: Demo | FightDemo | DuelDemo, press: Callable[[], Reply | None]
    ) -> None:
        super().__init__(_PANELS.copy())
        self.accent, self._game, self._demo, self._press = game.accent, game, demo, press
        self.wide = 0.0

    def act(self, action: str) -> Reply | None:
        return (self._press() or Reply.CONFIRMED) if action == "confirm" else None

    def draw(self, canvas: Canvas) -> None:
        area, game = self.area, self._game
        canvas.glow(area, self.accent, 28, 0.5 * self.lit)
        light = round(self.wide * _LIGHT_STEPS) / _LIGHT_STEPS
        canvas.pill(area, mix(PANEL, self.accent, 0.04 + 0.2 * light), _RADIUS, 1, PANEL)
        with canvas.clipped(area):
            self._demo.draw(canvas, FRect(area.x + 16, area.y + 20, area.w - 32, 336))
        canvas.outline(area, theme.HAIRLINE, _RADIUS)
        canvas.outline(area, self.accent, _RADIUS, 2, self.lit)
        x, room = area.centerx, area.w - 32
        canvas.text(game.name, x, area.bottom - 62, TITLE, self.accent, Face.LABEL, "centre", room)
        ink = TEXT if self.wide > 0.5 else QUIET
        canvas.text(game.line, x, area.bottom - 26, BODY, ink, align="centre", room=room)


def _widen_for_labels(buttons: Sequence[Button]) -> None:
    """A long label takes its room from the short ones, instead of shrinking alone."""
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
    def __init__(self, ctx: Context, demo: Demo | None = None, seed: int | None = None) -> None:
        """Given a `demo`, as for a picture, it starts no process of its own."""
        super().__init__(ctx)
        self._demo = demo or Demo(ctx.settings)
        self._fight = FightDemo(ctx.settings, seed)
        self._duel = DuelDemo(ctx.settings, seed, None if demo is None else best_cell)
        self._panels = [
            _Panel(_GAMES[0], self._demo, ctx.flow.stack.pick_mode),
            _Panel(_GAMES[1], self._fight, ctx.flow.sentinel.open),
            _Panel(_GAMES[2], self._duel, ctx.flow.duel.open),
        ]
        self._offered: RunRecord | None = None
        self._widest = self._panels[0]
        self._widest.wide = self._widest.lit = 1.0
        self._lay_out_panels()

    def enter(self) -> None:
        flow, saves = self.ctx.flow, self.ctx.saves.entries()
        rows: list[Offer] = [
            ("Records", flow.records, "records"),
            ("Replays", flow.replays, "replays"),
            ("Online", lambda: flow.online.open(), "online"),
            ("Settings", flow.settings, "settings"),
            ("Quit", self.ctx.nav.quit, "quit"),
        ]
        if (slot := self.ctx.campaigns.latest()) is not None:
            rows.insert(0, ("Continue Sentinel", partial(flow.sentinel.enter, slot), "campaign"))
        if game := flow.duel.open_stake():
            rows.insert(0, ("Continue for stakes", partial(flow.duel.rejoin, game), "coin"))
        if saves:
            save = saves[0]
            label = f"Continue {'practice' if save.is_practice else save.info.name}"
            rows.insert(0, (label, partial(flow.resume, save), "play"))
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
        self._demo.stop()
        self._duel.stop()

    def go_back(self) -> Reply:
        self.focus.current = self.focus.widgets[-1]  # there is nowhere to go back to but out
        return Reply.WENT_BACK

    def update(self) -> None:
        super().update()
        if isinstance(self.focus.current, _Panel):
            self._widest = self.focus.current
        for panel in self._panels:
            panel.wide = theme.approach(panel.wide, float(panel is self._widest), 0.3)
        self._lay_out_panels()
        self._demo.update()
        self._fight.update()
        self._duel.update()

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
        for panel in self._panels:
            width = _NARROWEST + (_WIDEST - _NARROWEST) * panel.wide / total
            panel.area = FRect(x, _PANELS.y, width, _PANELS.h)
            x += width + _GAP
