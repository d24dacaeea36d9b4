"""A screen with text fields. While one is being edited, the keyboard is its own."""

from triptych.ui.footer import Hint
from triptych.ui.input.signals import Pointer, Signal
from triptych.ui.input.text_input import Composition
from triptych.ui.screen import Screen
from triptych.ui.widgets import Reply
from triptych.ui.widgets.text_field import TextField, holds_command

TYPING_HINTS = (Hint("confirm", "Done"), Hint("back", "Cancel"))
_LEAVE_A_FIELD = {"tab": "down", "down": "down", "up": "up"}


class TypingScreen(Screen):
    """The base of screens with text fields, which passes keys and text to the one in use."""

    @property
    def typing(self) -> TextField | None:
        """The field that is being edited, if any."""
        fields = (widget for widget in self.focus.widgets if isinstance(widget, TextField))
        return next((field for field in fields if field.editing), None)

    @property
    def text_target(self) -> TextField | None:
        return self.typing

    def on_menu_action(self, action: str) -> Reply | None:
        """Take a menu action that no field has taken."""
        return super().on_action(action)

    def on_typed(self, field: TextField) -> None:
        """Act when a field has been finished with Enter."""

    def leave(self) -> None:
        self._stop_typing()

    def on_signal(self, signal: Signal) -> bool:
        field = self.typing
        if field is None or signal.device != "keyboard":
            return False
        if signal.down and signal.control in _LEAVE_A_FIELD:
            self.ctx.answer(self.on_action(_LEAVE_A_FIELD[signal.control]))
        else:
            self.ctx.answer(field.key(signal, [held.control for held in self.ctx.devices.held]))
            if not field.editing and signal.control != "escape":
                self.on_typed(field)
        return True

    def on_text(self, text: str) -> None:
        if (field := self.typing) and (field.composition.text or not self._shortcut_is_down):
            self.ctx.answer(field.type(text))

    def on_composition(self, composition: Composition) -> None:
        if field := self.text_target:
            field.compose(composition)

    def on_action(self, action: str) -> Reply | None:
        if field := self.typing:
            if action in ("confirm", "back"):
                return field.act(action)
            if field.finish() is Reply.REFUSED:
                return Reply.REFUSED
        return self.on_menu_action(action)

    def on_pointer(self, pointer: Pointer) -> Reply | None:
        if field := self.typing:  # a mouse that is only nudged must not take the focus
            if pointer.kind != "press" or field.area.collidepoint(pointer.at):
                return None
            if not self._stop_typing():
                return Reply.REFUSED
        return super().on_pointer(pointer)

    @property
    def _shortcut_is_down(self) -> bool:
        """Whether a shortcut is held. On X11 one can send text, as Ctrl+V does in Russian."""
        held = self.ctx.devices.held
        return holds_command([key.control for key in held]) and any(key.character for key in held)

    def _stop_typing(self) -> bool:
        """Finish any edit, or cancel it and return False if its text cannot be kept."""
        field = self.typing
        if field is None or field.finish() is not Reply.REFUSED:
            return True
        self.ctx.decline(field.problem)
        field.cancel()
        return False
