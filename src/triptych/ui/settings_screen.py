"""Settings: handling with its test area, the game's look and sound, and every binding."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from triptych.core.options import Option, Value
from triptych.core.ticks import SECOND
from triptych.stack.handling import COMPETITIVE, STANDARD, Handling
from triptych.store import preferences
from triptych.ui.context import Context
from triptych.ui.draw.canvas import Canvas
from triptych.ui.draw.theme import GOOD, HAIRLINE, MARGIN
from triptych.ui.footer import Hint
from triptych.ui.input.signals import Pointer, Signal
from triptych.ui.screen import BACK, CHOOSE, Screen, draw_heading
from triptych.ui.screens.bindings import BindingCell, BindingTable
from triptych.ui.screens.game_flow import SettingsTab
from triptych.ui.stack.handling_area import HandlingArea
from triptych.ui.widgets import (
    Button,
    ConfirmButton,
    Focus,
    OptionRow,
    Reply,
    Tiles,
    Widget,
    option_rows,
)

_GENERAL = SettingsTab("settings", "General", GOOD)
_MENUS = SettingsTab("modes", "Menu controls", GOOD, "menu")
_TABS = FRect(MARGIN, 88, 1152, 64)
_PAGE = FRect(MARGIN, 160, 1152, 504)
_ROWS = FRect(MARGIN, 160, 744, 504)
_TEST_AREA = FRect(832, 160, 384, 504)
_HELP = FRect(MARGIN + 24, 627, 696, 28)
_RESET = FRect(984, 622, 216, 36)


class SettingsScreen(Screen):
    """Every setting, on tabs. It opens at the tab titled `page`, or else at the first."""

    def __init__(
        self,
        ctx: Context,
        game_tabs: Sequence[SettingsTab],
        page: str | None,
        pro_changed: Callable[[], None],
    ) -> None:
        super().__init__(ctx)
        first, second, *rest = game_tabs  # the arcade's own tabs go among the two most used
        self._pages, self._pro_changed = (first, _GENERAL, second, _MENUS, *rest), pro_changed
        tiles = [(each.icon, each.title, each.colour) for each in self._pages]
        index = [each.title for each in self._pages].index(page or first.title)
        self._tabs = Tiles(_TABS, tiles, index, self._show_page, snug=True)
        self.test_area = HandlingArea(ctx, _TEST_AREA)
        self._table: BindingTable | None = None
        self._tabs.help = "Every change is saved as you make it."
        self._show_page(self._tabs.index)

    @property
    def page(self) -> str:
        return self._pages[self._tabs.index].title

    def leave(self) -> None:
        self.ctx.settings.save()

    def interrupt(self) -> None:
        self.test_area.set_active(False)
        self.ctx.settings.save()

    def on_signal(self, signal: Signal) -> bool:
        if self._table and self._table.waiting:
            self.ctx.answer(self._table.on_signal(signal))
            return True
        return self.test_area.active and self.test_area.on_signal(signal)

    def on_action(self, action: str) -> Reply | None:
        current = self.focus.current
        if self._table and self._table.waiting:
            self._table.waiting = None
            return Reply.WENT_BACK
        if self.test_area.active:
            return self.test_area.set_active(False) if action in ("back", "extra") else None
        if action in ("previous", "next"):
            return self._tabs.act(action)
        if action == "extra" and self._table is None:
            return self.test_area.set_active(True)
        if action == "confirm" and isinstance(current, OptionRow):
            return current.cycle()
        if action == "confirm" and current is self._tabs:
            return self.focus.act("down")
        return super().on_action(action)

    def on_pointer(self, pointer: Pointer) -> Reply | None:
        if self._table and self._table.waiting:
            return self.on_action("back") if pointer.kind == "press" else None
        return super().on_pointer(pointer)

    def update(self) -> None:
        super().update()
        if self._table:
            self._table.update()
        if self.ctx.age % SECOND == 0 and not self.test_area.active:
            self.ctx.settings.save()

    def draw(self, canvas: Canvas) -> None:
        draw_heading(canvas, "Settings")
        if self._table:
            self._table.draw(canvas)
        else:
            canvas.card(_ROWS)
        rule = (_PAGE if self._table else _ROWS).inflate(-48, 0)
        canvas.fill(FRect(rule.x, 615, rule.w, 1), HAIRLINE)
        self.focus.draw(canvas)
        canvas.paragraph(self.focus.help, _HELP)
        if self._table:
            self._table.draw_prompt(canvas)

    def hints(self) -> list[Hint]:
        current, pages = self.focus.current, Hint("previous next", "Page")
        if self._table and self._table.waiting:
            return [Hint("back", "Cancel")] if self._table.back_cancels else []
        if self.test_area.active:
            stop = partial(self.test_area.set_active, False)
            return [*self.test_area.hints(), Hint("pause", "Back to settings", "stack", stop)]
        if isinstance(current, BindingCell):
            return [CHOOSE, Hint("confirm", "Rebind"), Hint("extra", "Unbind"), pages, BACK]
        use = Hint("left right", "Change")
        if isinstance(current, Button | HandlingArea):
            use = Hint("confirm", "Select")
        return [CHOOSE, use, *([] if self._table else [Hint("extra", "Test area")]), pages, BACK]

    def _show_page(self, index: int) -> None:
        page = self._pages[index]
        self.test_area.seat = page.seat or 0
        self.test_area.set_active(False)
        self._table = None
        widgets: list[Widget]
        if page.seat is not None:
            rows = self._rows(preferences.HANDLINGS[page.seat], 50, 40)
            widgets = [*self._presets(), *rows, self.test_area]
        elif not page.bindings:
            sections = (
                preferences.SECTIONS[name] for name in ("stack", "sentinel", "display", "sound")
            )
            options = [option for section in sections for option in section]
            widgets = [*self._rows(options, 8, 40), self.test_area]
        else:
            table = self._table = BindingTable(self.ctx, page.bindings, _PAGE)
            reset = ConfirmButton(
                _RESET, "Reset to defaults", "Really reset?", table.reset, "restart"
            )
            reset.help = "Resets every control on this page."
            widgets = [*table.cells(), reset]
        self.focus = Focus([self._tabs, *widgets])

    @property
    def _presets_set_pro(self) -> bool:
        """Pro is the whole game's, so the second player's presets leave it alone."""
        return self.test_area.seat == 0

    def _presets(self) -> list[Widget]:
        standard, competitive = (
            "Every handling setting back to its default.",
            "DAS 7, ARR 0 and instant soft drop.",
        )
        if self._presets_set_pro:
            standard += " Turns Pro off."
            competitive += " Turns Pro on: no pause when lines clear."
        presets = (
            ("Standard preset", STANDARD, standard),
            ("Competitive preset", COMPETITIVE, competitive),
        )
        return [
            Button(FRect(_ROWS.x + 8 + 368 * i, _ROWS.y + 8, 360, 36), label,
                   partial(self._use_preset, handling), help=text)
            for i, (label, handling, text) in enumerate(presets)
        ]  # fmt: skip

    def _rows(self, options: Sequence[Option], top: float, height: float) -> list[OptionRow]:
        first = FRect(_ROWS.x + 8, _ROWS.y + top, _ROWS.w - 16, height)
        return option_rows(first, options, self.ctx.settings.__getitem__, self._set)

    def _set(self, option: Option, value: Value) -> None:
        self.ctx.settings[option] = value
        if option is preferences.PRO:
            self._pro_changed()
        self.test_area.follow_settings()
        self.ctx.apply_settings()

    def _use_preset(self, handling: Handling) -> None:
        for option in preferences.HANDLINGS[self.test_area.seat]:
            self._set(option, getattr(handling, option.key))
        if self._presets_set_pro:
            self._set(preferences.PRO, "on" if handling is COMPETITIVE else "off")
