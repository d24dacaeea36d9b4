"""Keys on the screen, with which a gamepad fills in a text field."""

from typing import NamedTuple

from pygame import FRect

from triptych.ui.draw.canvas import Canvas
from triptych.ui.draw.fonts import Face
from triptych.ui.draw.theme import BODY, DANGER, GROUND, HAIRLINE, LARGE, PANEL, RAISED, TEXT
from triptych.ui.input.signals import Pointer
from triptych.ui.widgets.base import Reply, Widget
from triptych.ui.widgets.focus import HEADINGS
from triptych.ui.widgets.text_field import TextField

_CARD = FRect(256, 112, 768, 504)
_LINE = FRect(_CARD.x + 28, _CARD.y + 56, _CARD.w - 56, 56)
_KEYS = FRect(_LINE.x, _CARD.y + 168, _LINE.w, 312)
_STEP_X, _STEP_Y, _GAP = 72, 64, 8
_ROWS = (
    *map(tuple, ("1234567890", "qwertyuiop", "asdfghjkl-", "zxcvbnm.:/")),
    ("Shift",) * 2 + ("Space",) * 4 + ("Delete",) * 2 + ("Done",) * 2,  # one for each column
)
_SHORTCUTS = {"extra": "Delete", "share": "Shift"}
_CARET = {"previous": "left", "next": "right"}


class _Key(NamedTuple):
    name: str
    row: int
    column: int
    area: FRect


def _key(name: str, row: int) -> _Key:
    column, span = _ROWS[row].index(name), _ROWS[row].count(name)
    corner = _KEYS.x + column * _STEP_X, _KEYS.y + row * _STEP_Y
    return _Key(name, row, column, FRect(corner, (span * _STEP_X - _GAP, _STEP_Y - _GAP)))


KEYS = {name: _key(name, row) for row, names in enumerate(_ROWS) for name in names}


class Keyboard(Widget):
    """An on-screen keyboard for one edit of `field`, drawn over the whole screen."""

    def __init__(self, field: TextField) -> None:
        super().__init__(_CARD)
        self.field, self.accent = field, field.accent
        self._row, self._column = 1, 0
        self._shifted = False  # the next letter is in the other case

    @property
    def pointed(self) -> str:
        """The name of the key that is highlighted."""
        return _ROWS[self._row][self._column]

    def act(self, action: str) -> Reply | None:
        if action in HEADINGS:
            (across, down), was = HEADINGS[action], self.pointed
            while self.pointed == was:
                self._row = (self._row + down) % len(_ROWS)
                self._column = (self._column + across) % len(_ROWS[0])
            return Reply.MOVED
        if action in _CARET:
            return self.field.edit(_CARET[action])
        if action in _SHORTCUTS:
            return self.press(_SHORTCUTS[action])
        return self.press(self.pointed) if action == "confirm" else self.field.act(action)

    def point(self, pointer: Pointer) -> Reply | None:
        key = next((key for key in KEYS.values() if key.area.collidepoint(pointer.at)), None)
        if key is None:
            return None
        self._row, self._column = key.row, key.column
        return self.press(key.name) if pointer.kind == "press" else None

    def press(self, name: str) -> Reply | None:
        if name == "Shift":
            self._shifted = not self._shifted
            return Reply.CHANGED
        if name == "Delete":
            return self.field.edit("backspace")
        if name == "Done":
            return self.field.finish()
        text, self._shifted = " " if name == "Space" else self._cased(name), False
        return self.field.type(text)

    def draw(self, canvas: Canvas) -> None:
        field = self.field
        canvas.fill(canvas.bounds.inflate(0, 64), GROUND, 0.75)
        canvas.pill(_CARD, PANEL, 12)
        canvas.outline(_CARD, HAIRLINE, 12)
        canvas.label(field.label, _LINE.x + 4, _CARD.y + 32)
        field.draw_editing(canvas, _LINE, _LINE.inflate(-32, -16))
        canvas.text(field.problem, _LINE.x + 4, _LINE.bottom + 28, BODY, DANGER, room=_LINE.w - 8)
        for name, key in KEYS.items():
            pointed = name == self.pointed
            canvas.pill(key.area, self.accent if pointed else RAISED)
            if name == "Shift" and self._shifted:
                canvas.outline(key.area, TEXT, 8, 2)
            words, size = (self._cased(name), LARGE) if len(name) == 1 else (name, BODY)
            ink = GROUND if pointed else TEXT
            canvas.text(words, *key.area.center, size, ink, Face.STRONG, "centre")

    def _cased(self, letter: str) -> str:
        return letter.upper() if self.field.expects_capital != self._shifted else letter
