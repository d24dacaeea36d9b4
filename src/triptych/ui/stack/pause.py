"""The pause menu, inside the well. A ranked run's board is hidden while it is up."""

from typing import TYPE_CHECKING, Any

from pygame import FRect

from triptych.stack import Battle
from triptych.ui.draw.canvas import Canvas
from triptych.ui.draw.fonts import Face
from triptych.ui.draw.theme import GROUND, QUIET, SMALL, TEXT, TITLE
from triptych.ui.footer import Hint
from triptych.ui.input.signals import Signal
from triptych.ui.pause_menu import PauseMenu
from triptych.ui.screen import CHOOSE, GETTING_AROUND, restarts
from triptych.ui.stack.scene import WELL
from triptych.ui.widgets import Button, Focus, Reply

if TYPE_CHECKING:
    from triptych.ui.app import App
    from triptych.ui.stack.run_screen import RunScreen


class PauseScreen(PauseMenu):
    def __init__(self, app: "App", play: "RunScreen[Any]", *, unasked: bool = False) -> None:
        super().__init__(app, play, unasked=unasked)
        self._play = play
        rows = (
            ("Resume", self.go_back, "play", ""),
            ("Restart", play.restart, "restart", "Starts again at once."),
            ("Settings", app.flow.settings, "settings", "Changes apply to this run too."),
            ("Save and quit", self._save_and_quit, "save", "Continue it from the home screen."),
        )
        self._buttons = [
            *(Button(FRect(), label, press, icon, help=text) for label, press, icon, text in rows),
            play.last_choice(),
        ]
        for row, button in enumerate(self._buttons):
            button.area = FRect(WELL.x + 30, 232 + 64 * row, 240, 48)
        self.focus = Focus([*self._buttons, *play.tools()])

    def on_signal(self, signal: Signal) -> bool:
        if restarts(self.app.settings, signal) and self._play.restart_key:
            self._play.restart()
            return True
        if super().on_signal(signal):
            return True
        if self.app.settings.action("menu", signal.device, signal.control) not in GETTING_AROUND:
            return self._play.on_shortcut(signal)
        return self.settling and self._play.is_control(signal)

    def draw(self, canvas: Canvas) -> None:
        game = self._play.game
        self._play.draw_scene(canvas, hidden=game.ranked)
        if isinstance(game, Battle):
            canvas.fill(canvas.bounds, GROUND, 0.6)
            canvas.card(WELL.inflate(0, -112))
        elif not game.ranked:
            canvas.fill(WELL, GROUND, 0.8)
        canvas.text("Paused", WELL.centerx, 168, TITLE, TEXT, Face.LABEL, "centre")
        for button in sorted(self._buttons, key=lambda button: button is self.focus.current):
            button.draw(canvas)
        if self.focus.current:
            area = FRect(WELL.x + 16, 556, WELL.w - 32, 40)
            canvas.paragraph(self.focus.current.help, area, SMALL, QUIET, "centre")

    def hints(self) -> list[Hint]:
        play = self._play
        restart = [Hint("restart", "Restart", "stack", play.restart)] if play.restart_key else []
        tools = [Hint("right", "Tools")] if play.tools() else []
        return [CHOOSE, *tools, Hint("confirm", "Select"), *restart, Hint("back", "Resume")]

    def _save_and_quit(self) -> Reply | None:
        if not self._play.keep_for_later():
            return Reply.REFUSED
        self.app.go_home()
        return None
