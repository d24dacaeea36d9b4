"""Typing or clicking the pieces that come next."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from triptych.stack.grid import KINDS
from triptych.stack.layout import MAX_QUEUE
from triptych.ui.context import Context
from triptych.ui.draw.canvas import Canvas
from triptych.ui.draw.fonts import Face
from triptych.ui.draw.theme import BODY, GROUND, HAIRLINE, LARGE, QUIET, SMALL, TEXT
from triptych.ui.footer import Hint
from triptych.ui.input.signals import Signal
from triptych.ui.screen import Screen
from triptych.ui.stack.blocks import draw_piece
from triptych.ui.stack.play import PlayScreen
from triptych.ui.stack.skins import Skin
from triptych.ui.widgets import Button, Focus, Reply

_BOX = FRect(296, 176, 688, 352)
_FIELD = FRect(_BOX.x + 24, _BOX.y + 88, _BOX.w - 48, 64)
_SHOWN = 11


class _PieceButton(Button):
    def __init__(self, area: FRect, kind: str, press: Callable[[], Reply]) -> None:
        super().__init__(area, "", press)
        self.kind = kind

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        x = self.area.centerx
        draw_piece(canvas, self.kind, x, self.area.y + 32, 16, Skin(True))
        canvas.text(self.kind, x, self.area.bottom - 18, BODY, TEXT, Face.DISPLAY, "centre")


class QueueEditor(Screen):
    """A dialog over Training that edits the queue, and passes the result to `done`."""

    steady = True

    def __init__(
        self, ctx: Context, play: PlayScreen, queue: str, done: Callable[[str], None]
    ) -> None:
        """Open on `queue`, selected as text is, so that the first piece added replaces it."""
        super().__init__(ctx)
        self.music, self._play, self._done = play.music, play, done
        self.queue, self._selected = queue, True
        step = (_FIELD.w + 8) / len(KINDS)
        pieces = [
            _PieceButton(FRect(_FIELD.x + i * step, _FIELD.bottom + 16, step - 8, 88), kind,
                         partial(self._add, kind))
            for i, kind in enumerate(KINDS)
        ]  # fmt: skip
        left = FRect(_FIELD.x, _BOX.bottom - 72, (_FIELD.w - 8) / 2, 48)
        use = Button(left.move(left.w + 8, 0), "Use this queue", self._use, "play", primary=True)
        self.focus = Focus([*pieces, Button(left, "Delete last", self._delete, "undo"), use], use)

    def on_signal(self, signal: Signal) -> bool:
        if signal.device != "keyboard" or not signal.down:
            return False
        if signal.control == "backspace":
            self.ctx.answer(self._delete())
        elif signal.character:
            kind = signal.character.upper()
            self.ctx.answer(self._add(kind) if kind in KINDS else Reply.REFUSED)
        return signal.control == "backspace" or bool(signal.character)

    def draw(self, canvas: Canvas) -> None:
        self._play.draw_scene(canvas, hidden=False)
        canvas.fill(canvas.bounds, GROUND, 0.7)
        canvas.card(_BOX)
        canvas.text("Set the queue", _FIELD.x, _BOX.y + 36, LARGE, TEXT, Face.LABEL)
        text = (
            "The first replaces the piece in play, and the hold is emptied. Bags follow the last."
        )
        if self._selected:
            text = "These come next. Type or choose a piece to replace them, or delete to edit."
        canvas.text(text, _FIELD.x, _BOX.y + 66, BODY, QUIET, room=_FIELD.w)
        canvas.pill(_FIELD, GROUND)
        shown = self.queue[:_SHOWN] if self._selected else self.queue[-_SHOWN:]
        if self._selected:
            canvas.pill(FRect(_FIELD.x + 10, _FIELD.y + 8, 56 * len(shown), 48), HAIRLINE, 6, 0.7)
        count = f"{len(self.queue)} piece{'s' * (len(self.queue) != 1)}"
        canvas.text(count, _FIELD.right, _BOX.y + 36, SMALL, QUIET, align="right")
        if not self.queue:
            text = "Type I, J, L, O, S, T and Z, or choose below"
            canvas.text(text, *_FIELD.center, BODY, QUIET, align="centre")
        for index, kind in enumerate(shown):
            draw_piece(canvas, kind, _FIELD.x + 38 + index * 56, _FIELD.centery, 12, Skin(True))
        if len(self.queue) > _SHOWN:
            x = _FIELD.right - 14 if self._selected else _FIELD.x + 2
            canvas.text("…", x, _FIELD.centery, SMALL, QUIET)
        self.focus.draw(canvas)

    def hints(self) -> list[Hint]:
        return [Hint("left right up down", "Choose"), Hint("confirm", "Select"),
                Hint("back", "Cancel")]  # fmt: skip

    def _add(self, kind: str) -> Reply:
        if self._selected:
            self.queue, self._selected = "", False
        if len(self.queue) >= MAX_QUEUE:
            self.ctx.notices.show(f"A queue holds {MAX_QUEUE:,} pieces.")
            return Reply.REFUSED
        self.queue += kind
        return Reply.CHANGED

    def _delete(self) -> Reply:
        had, self.queue, self._selected = self.queue, self.queue[:-1], False
        return Reply.CHANGED if had else Reply.REFUSED

    def _use(self) -> Reply:
        if not self.queue:
            self.ctx.notices.show("A queue needs at least one piece.")
            return Reply.REFUSED
        self._done(self.queue)
        self.ctx.nav.close()
        return Reply.SILENT
