"""A screen whose text fields open at the first letter typed, or with keys for a gamepad."""

from triptych.ui.context import Context
from triptych.ui.draw.canvas import Canvas
from triptych.ui.footer import Hint
from triptych.ui.input.signals import Pointer, Signal
from triptych.ui.screen import GETTING_AROUND, game_action
from triptych.ui.typing_screen import TYPING_HINTS, TypingScreen
from triptych.ui.widgets import Reply
from triptych.ui.widgets.keyboard import Keyboard
from triptych.ui.widgets.text_field import TextField

_ERASING = ("backspace", "delete")


class FormScreen(TypingScreen):
    """The base of screens with text fields, for keyboards and gamepads alike.

    A subclass's `draw` must end with `draw_keyboard`.
    """

    def __init__(self, ctx: Context) -> None:
        super().__init__(ctx)
        self._keyboard: Keyboard | None = None

    @property
    def on_pad(self) -> bool:
        return self.ctx.devices.last_used == "gamepad"

    @property
    def keyboard(self) -> Keyboard | None:
        """The keys on the screen, while a gamepad is editing a field."""
        field = self.typing if self.on_pad else None
        if field is not (self._keyboard and self._keyboard.field):
            self._keyboard = Keyboard(field) if field else None
        return self._keyboard

    @property
    def takes_letters(self) -> bool:
        """Whether a letter would be typed, and so is no shortcut."""
        return isinstance(self.focus.current, TextField) and not self.on_pad

    @property
    def text_target(self) -> TextField | None:
        """The field being edited, or else one that has the focus and awaits its first letter."""
        focused = self.focus.current
        waiting = focused if isinstance(focused, TextField) and not self.on_pad else None
        return self.typing or waiting

    def on_signal(self, signal: Signal) -> bool:
        field, editing = self.focus.current, self.typing
        if (keyboard := self.keyboard) and game_action(self.ctx.settings, signal) == "pause":
            self.ctx.answer(self._finish(keyboard.field))
            return True
        if not editing and isinstance(field, TextField) and self._opens_field(signal):
            field.begin()
        elif editing and signal.down and signal.control == "tab" and self._tab_on(editing):
            return True
        return super().on_signal(signal)

    def on_text(self, text: str) -> None:
        field = self.focus.current
        # An input method sends text with no key; a menu key's text is not meant for the field.
        unkeyed = not any(map(self._gets_around, self.ctx.devices.held))
        if not self.typing and isinstance(field, TextField) and text.strip() and unkeyed:
            field.begin()
        super().on_text(text)

    def on_action(self, action: str) -> Reply | None:
        if (keyboard := self.keyboard) is None:
            return super().on_action(action)
        reply = keyboard.act(action)
        if action == "confirm" and not keyboard.field.editing:
            self.on_typed(keyboard.field)
        return reply

    def on_pointer(self, pointer: Pointer) -> Reply | None:
        if (keyboard := self.keyboard) is None:
            return super().on_pointer(pointer)
        reply = keyboard.point(pointer)
        if not keyboard.field.editing:
            self.on_typed(keyboard.field)
        return reply

    def draw_keyboard(self, canvas: Canvas) -> None:
        if keyboard := self.keyboard:
            keyboard.draw(canvas)

    def typing_hints(self) -> list[Hint]:
        if (keyboard := self.keyboard) is None:
            return list(TYPING_HINTS)
        return [
            Hint("confirm", "Type"),
            Hint("extra", "Delete"),
            Hint("share", "Shift"),
            Hint("previous next", "Cursor"),
            Hint("pause", "Done", "stack", lambda: self.ctx.answer(self._finish(keyboard.field))),
            Hint("back", "Cancel"),
        ]

    def _finish(self, field: TextField) -> Reply:
        reply = field.finish()
        if not field.editing:
            self.on_typed(field)
        return reply

    def _tab_on(self, field: TextField) -> bool:
        """Finish a field and move to the next. Return False if no field comes straight after."""
        widgets = self.focus.widgets
        after = widgets[(widgets.index(field) + 1) % len(widgets)]
        if not isinstance(after, TextField):
            return False
        self.ctx.answer(field.finish())
        if not field.editing:
            self.focus.current = after
        return True

    def _opens_field(self, signal: Signal) -> bool:
        if not (signal.down and signal.device == "keyboard"):
            return False
        letter = bool(signal.character) and not self._gets_around(signal)
        return letter or signal.control in _ERASING

    def _gets_around(self, signal: Signal) -> bool:
        return self.ctx.settings.action("menu", signal.device, signal.control) in GETTING_AROUND
