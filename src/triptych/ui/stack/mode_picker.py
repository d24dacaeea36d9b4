"""Choosing a mode and its options."""

from typing import TYPE_CHECKING

from pygame import FRect

from triptych.core.options import Option, Options, Value
from triptych.runs import figures
from triptych.stack import MODES
from triptych.stack.setup import GAME
from triptych.ui.draw.canvas import Canvas
from triptych.ui.draw.fonts import Face
from triptych.ui.draw.theme import BODY, LARGE, MARGIN, QUIET, STACK, TEXT, clamp, mix
from triptych.ui.footer import Hint
from triptych.ui.input.signals import Pointer
from triptych.ui.screen import BACK, Screen, draw_heading
from triptych.ui.screens.leaderboard import draw_leaderboard
from triptych.ui.stack.blocks import block
from triptych.ui.widgets import Button, Focus, OptionRow, Reply, Tabs, option_rows

if TYPE_CHECKING:
    from triptych.ui.app import App

_CARDS = FRect(MARGIN - 8, 104, 1168, 184)
_OPTIONS = FRect(MARGIN, 312, 616, 264)
_BOARD = FRect(704, 312, 512, 344)
_START = FRect(MARGIN, 600, 616, 56)
_EMBLEMS = {  # a few blocks for the corner of each card
    "marathon": (".....J", ".....J", "....JJ", "....OO", "..LJOO", "LLLJJJ"),
    "sprint": (".....I", ".....I", ".....I", "..SS.I", "JSSOO.", "JJJOO."),
    "ultra": ("..TTT.", "...T..", "......", "OO...J", "OO...J", "###.JJ"),
}


class _ModeCards(Tabs):
    def draw(self, canvas: Canvas) -> None:
        for index, mode in enumerate(MODES.values()):
            card, chosen = self.slot(index).inflate(-16, 0), clamp(1 - abs(self.marker - index))
            canvas.glow(card, STACK, 20, chosen * (0.15 + 0.35 * self.lit))
            canvas.card(card)
            canvas.pill(card, STACK, 12, 0.1 * chosen)
            self._draw_emblem(canvas, card, _EMBLEMS.get(mode.id, ()), 0.35 + 0.65 * chosen)
            canvas.outline(card, STACK, 12, 2, chosen * (0.45 + 0.55 * self.lit))
            ink = mix(QUIET, TEXT, round(chosen))
            canvas.icon(mode.id, card.x + 42, card.y + 44, 36, mix(QUIET, STACK, round(chosen)))
            canvas.text(mode.name, card.x + 72, card.y + 44, LARGE, ink, Face.LABEL, room=176)
            canvas.paragraph(mode.summary, FRect(card.x + 24, card.y + 84, 208, 80), BODY, ink)

    @staticmethod
    def _draw_emblem(canvas: Canvas, card: FRect, rows: tuple[str, ...], alpha: float) -> None:
        cell = canvas.length(18)
        right, bottom = canvas.point(card.right - 20, card.bottom - 20)
        for y, row in enumerate(rows, -len(rows)):
            for x, kind in enumerate(row, -len(row)):
                if kind != ".":
                    canvas.blit(
                        block(kind, cell, False, False),
                        (right + x * cell, bottom + y * cell),
                        alpha,
                    )


class ModePicker(Screen):
    def __init__(self, app: "App", mode: str, chosen: dict[str, Options]) -> None:
        """`chosen` has the options of each mode, and is changed in place."""
        super().__init__(app)
        self._chosen = chosen
        self._modes = list(MODES.values())
        names = [info.name for info in self._modes]
        self._cards = _ModeCards(_CARDS, names, list(MODES).index(mode), self._show_mode)
        self._start_button = Button(_START, "", self._start, "play", primary=True)
        self._show_mode(self._cards.index)

    def enter(self) -> None:
        self._top = self.app.records.top(GAME, self.mode.id, self.options)

    def on_action(self, action: str) -> Reply | None:
        if action in ("previous", "next"):
            return self._cards.act(action)
        return self._start() if action == "confirm" else super().on_action(action)

    def on_pointer(self, pointer: Pointer) -> Reply | None:
        on_cards = pointer.kind == "press" and _CARDS.collidepoint(pointer.at)
        if on_cards and self._cards.index_at(pointer) == self._cards.index:
            return self._start()
        return super().on_pointer(pointer)

    def draw(self, canvas: Canvas) -> None:
        draw_heading(canvas, "Stack", "Choose a mode")
        canvas.card(_OPTIONS)
        canvas.label("Options", _OPTIONS.x + 24, _OPTIONS.y + 26)
        draw_leaderboard(canvas, _BOARD, self.mode.describe(self.options), self._top)
        self.focus.draw(canvas)
        if self.focus.current:
            area = FRect(_OPTIONS.x + 24, _OPTIONS.bottom - 48, _OPTIONS.w - 48, 40)
            canvas.paragraph(self.focus.current.help, area)

    def hints(self) -> list[Hint]:
        sideways = "Change" if isinstance(self.focus.current, OptionRow) else "Mode"
        return [
            Hint("left right", sideways),
            Hint("up down", "Options"),
            Hint("confirm", "Start"),
            BACK,
        ]

    def _show_mode(self, index: int) -> None:
        self.mode = self._modes[index]
        self.options = self._chosen[self.mode.id]
        first = FRect(_OPTIONS.x + 8, _OPTIONS.y + 48, _OPTIONS.w - 16, 52)
        rows = option_rows(first, self.mode.options, lambda o: self.options[o.key], self._set)
        self._start_button.label = f"Start {self.mode.name}"
        self._cards.help = self._start_button.help = figures.ranking_text(self.mode)
        self.focus = Focus([self._cards, *rows, self._start_button])
        self.enter()

    def _set(self, option: Option, value: Value) -> None:
        self.options[option.key] = value
        self.enter()

    def _start(self) -> Reply:
        self.app.flow.play(self.mode.id, dict(self.options))
        return Reply.CONFIRMED
