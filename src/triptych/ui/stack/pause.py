"""The pause menu, inside the well. A ranked run's board is hidden while it is up."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NamedTuple

from pygame import FRect

from triptych.core.ticks import SECOND
from triptych.stack import Battle
from triptych.ui.draw.canvas import Canvas
from triptych.ui.draw.fonts import Face
from triptych.ui.draw.theme import GROUND, QUIET, SMALL, TEXT, TITLE
from triptych.ui.footer import Hint
from triptych.ui.input.signals import Signal
from triptych.ui.screen import CHOOSE, GETTING_AROUND, Screen, game_action, restarts
from triptych.ui.stack.scene import WELL
from triptych.ui.widgets import Button, Focus, Reply

if TYPE_CHECKING:
    from triptych.ui.app import App
    from triptych.ui.stack.run_screen import RunScreen


class Choice(NamedTuple):
    label: str
    press: Callable[[], Reply | None]
    icon: str
    help: str


class PauseScreen(Screen):
    steady = True
    notice_width = 272

    def __init__(self, app: "App", play: "RunScreen[Any]", *, unasked: bool = False) -> None:
        super().__init__(app)
        self._play, self.music = play, play.music
        # Hands that are still playing must not steer a pause that they did not ask for.
        self._settling = SECOND // 2 if unasked else 0
        rows = (
            ("Resume", self._resume, "play", ""),
            ("Restart", play.restart, "restart", "Starts again at once."),
            ("Settings", app.flow.settings, "settings", "Changes apply to this run too."),
            ("Save and quit", self._save_and_quit, "save", "Continue it from the home screen."),
            play.last_choice(),
        )
        self._buttons = [
            Button(FRect(WELL.x + 30, 232 + 64 * row, 240, 48), label, press, icon, help=text)
            for row, (label, press, icon, text) in enumerate(rows)
        ]
        self.focus = Focus([*self._buttons, *play.tools()])

    def enter(self) -> None:
        self.app.audio.duck(True)

    def leave(self) -> None:
        if self not in self.app.screens:
            self.app.audio.duck(False)

    def on_signal(self, signal: Signal) -> bool:
        action = game_action(self.app.settings, signal)
        if restarts(self.app.settings, signal) and self._play.restart_key:
            self._play.restart()
        elif action == "pause":
            self._resume()
        elif self.app.settings.action("menu", signal.device, signal.control) not in GETTING_AROUND:
            return self._play.on_shortcut(signal)
        else:
            return self._settling > 0 and self._play.is_control(signal)
        return True

    def update(self) -> None:
        super().update()
        self._settling -= 1

    def on_action(self, action: str) -> Reply | None:
        return self._resume() if action == "back" else self.focus.act(action)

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

    def _resume(self) -> Reply:
        self.app.audio.play("resume")
        self.app.close_screen()
        return Reply.SILENT

    def _save_and_quit(self) -> Reply | None:
        if not self._play.keep_for_later():
            return Reply.REFUSED
        self.app.go_home()
        return None
