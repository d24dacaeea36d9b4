"""What the three games' pause menus have in common."""

from triptych.core.ticks import SECOND
from triptych.ui.context import Context
from triptych.ui.footer import Hint
from triptych.ui.input.signals import Signal
from triptych.ui.screen import CHOOSE, Screen
from triptych.ui.widgets import Reply


class PauseMenu(Screen):
    """The base of the pause menus, which lie over a game while its music plays on quietly.

    Going back resumes.
    """

    steady = True
    controls = "stack"  # whose pause key also goes back

    def __init__(self, ctx: Context, play: Screen, *, unasked: bool = False) -> None:
        super().__init__(ctx)
        self.music, self.notice_width = play.music, play.notice_width
        self._settles_in = SECOND // 2 if unasked else 0

    @property
    def settling(self) -> bool:
        """Whether an unasked pause is so new that presses may still be meant for the game."""
        return self._settles_in > 0

    def enter(self) -> None:
        self.ctx.audio.duck(True)

    def leave(self) -> None:
        if self.closed:
            self.ctx.audio.duck(False)

    def on_signal(self, signal: Signal) -> bool:
        action = self.ctx.settings.action(self.controls, signal.device, signal.control)
        if not signal.down or action != "pause":
            return False
        self.ctx.answer(self.on_action("back"))
        return True

    def go_back(self) -> Reply:
        self.ctx.audio.play("resume")
        self.ctx.nav.close()
        return Reply.SILENT

    def open_settings(self) -> None:
        self.ctx.routes.settings("General")

    def update(self) -> None:
        super().update()
        self._settles_in -= 1

    def hints(self) -> list[Hint]:
        return [CHOOSE, Hint("confirm", "Select"), Hint("back", "Resume")]
