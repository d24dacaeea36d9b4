"""The workbench's buttons, for the mouse in play and for any device from the pause menu."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from triptych.stack import MODES, Game
from triptych.stack.board import EMPTY
from triptych.stack.grid import GARBAGE, KINDS
from triptych.stack.parts.trainer import FINESSE_INPUTS, Trainer
from triptych.stack.parts.workbench import Workbench
from triptych.store.controls import CONTEXTS
from triptych.ui.context import Context
from triptych.ui.draw.canvas import Canvas
from triptych.ui.draw.fonts import Face
from triptych.ui.draw.theme import BODY, HAIRLINE, QUIET, SMALL, TEXT, WHITE
from triptych.ui.input.signals import Pointer
from triptych.ui.stack.blocks import block
from triptych.ui.stack.panels.base import SIDE
from triptych.ui.stack.skins import Skin
from triptych.ui.stack.training.brush import Brush
from triptych.ui.widgets import Focus, Reply, Stepper, Widget
from triptych.ui.widgets.base import STEPS

_PAINT = FRect(SIDE.x, SIDE.y, 248, 128)
_TOOLS = FRect(SIDE.x, _PAINT.bottom + 16, _PAINT.w, SIDE.h - _PAINT.h - 16)
_ROW = 42
_ICONS = {"clear": "eraser"}
_HELP = {
    "undo": "Takes back a piece or an edit.",
    "redo": "Brings back what you undid.",
    "save": "Keeps the board and the pieces to come.",
    "load": "Goes back to the state that you saved.",
    "copy": "A fumen is a board as a line of text, to share with other tools.",
    "paste": "Takes a board from a fumen on the clipboard.",
    "queue": "Chooses the pieces that come next.",
    "clear": "Empties the well. Restart then deals a new bag. It can be undone.",
}
_LETTERS = (GARBAGE, *KINDS, EMPTY)


class _Palette(Widget):
    adjusts = True

    def __init__(self, area: FRect, brush: Brush) -> None:
        super().__init__(area, "The colour that the mouse paints.")
        self._brush = brush
        self._slots = [
            FRect(area.x + index * area.w / len(_LETTERS), area.y, area.w / len(_LETTERS), area.h)
            for index in range(len(_LETTERS))
        ]

    def act(self, action: str) -> Reply | None:
        index = _LETTERS.index(self._brush.letter) + STEPS.get(action, 0)
        if action not in ("left", "right") or not 0 <= index < len(_LETTERS):
            return None
        self._brush.letter = _LETTERS[index]
        return Reply.CHANGED

    def point(self, pointer: Pointer) -> Reply | None:
        for letter, slot in zip(_LETTERS, self._slots, strict=True):
            if pointer.kind == "press" and slot.collidepoint(pointer.at):
                self._brush.letter = letter
                return Reply.CHANGED
        return None

    def draw(self, canvas: Canvas) -> None:
        self.draw_focus(canvas, self.area.inflate(8, 4))
        for letter, slot in zip(_LETTERS, self._slots, strict=True):
            if letter == EMPTY:
                canvas.icon("eraser", *slot.center, 18)
            else:
                picture = block(letter, canvas.length(20), Skin(True), False)
                canvas.centred(picture, *slot.center)
            if letter == self._brush.letter:
                canvas.outline(slot.inflate(2, slot.w + 2 - slot.h), WHITE, 5, 2)


class _Tool(Widget):
    def __init__(
        self, ctx: Context, area: FRect, key: str, label: str, use: Callable[[], Reply]
    ) -> None:
        super().__init__(area, _HELP[key])
        self._ctx, self.key, self.label, self._use = ctx, key, label, use
        self.idle = False  # there is nothing for it to do

    def act(self, action: str) -> Reply | None:
        return self._use() if action == "confirm" else None

    def draw(self, canvas: Canvas) -> None:
        area, y = self.area, self.area.centery
        self.draw_focus(canvas, area)
        tint, ink = (HAIRLINE, QUIET) if self.idle else (self.accent, TEXT)
        canvas.icon(_ICONS.get(self.key, self.key), area.x + 20, y, 20, tint)
        canvas.text(self.label, area.x + 42, y, BODY, ink, Face.STRONG, room=132)
        cap = self._ctx.cap("training", self.key)
        canvas.text(cap, area.right - 12, y, SMALL, QUIET, Face.STRONG, "right", 44)


class Toolbar:
    """Training's cards of tools: the palette, gravity, the finesse switch and the buttons."""

    def __init__(
        self,
        ctx: Context,
        game: Game,
        brush: Brush,
        use: Callable[[str], Reply],
        command: Callable[[str], None],
    ) -> None:
        self._ctx, self._bench = ctx, game.part(Workbench) or Workbench()
        trainer = game.part(Trainer) or Trainer(False)
        self._chosen: Callable[[], object] = lambda: (brush.letter, game.level, trainer.on)
        options = {option.key: option for option in MODES[game.setup.mode].options}
        rows = [
            FRect(_TOOLS.x + 8, _TOOLS.y + 10 + row * _ROW + 16 * (row > 1), _TOOLS.w - 16, _ROW)
            for row in range(2 + len(CONTEXTS["training"]))
        ]
        self._tools = [
            _Tool(ctx, area, action.key, action.label, partial(use, action.key))
            for area, action in zip(rows[2:], CONTEXTS["training"], strict=True)
        ]
        self.focus = Focus([
            _Palette(FRect(_PAINT.x + 12, _PAINT.y + 36, _PAINT.w - 24, 32), brush),
            Stepper(rows[0], options["level"], lambda: game.level,
                    lambda level: command(f"level/{level}")),
            Stepper(rows[1], options["finesse"], lambda: trainer.on,
                    lambda on: command(FINESSE_INPUTS[bool(on)])),
            *self._tools,
        ])  # fmt: skip

    def draw_scenery(self, canvas: Canvas) -> None:
        canvas.card(_PAINT)
        canvas.label("Paint", _PAINT.x + 16, _PAINT.y + 20)
        text = "Drag in the well to paint. The right button erases."
        canvas.paragraph(text, FRect(_PAINT.x + 16, _PAINT.y + 76, _PAINT.w - 32, 44), SMALL)
        canvas.card(_TOOLS)
        canvas.fill(FRect(_TOOLS.x + 16, _TOOLS.y + 18 + 2 * _ROW, _TOOLS.w - 32, 1), HAIRLINE)

    def draw(self, canvas: Canvas) -> None:
        bench = self._bench
        stock = {"undo": bench.past, "redo": bench.future, "load": bench.saved}
        for tool in self._tools:
            tool.idle = not stock.get(tool.key, True)
        shown = (
            [(tool.idle, self._ctx.cap("training", tool.key)) for tool in self._tools],
            [widget.lit for widget in self.focus.widgets],
            self._chosen(),
        )
        canvas.kept("toolbar", shown, lambda: self.focus.draw(canvas))
