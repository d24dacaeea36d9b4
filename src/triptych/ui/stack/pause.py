"""The pause menu, inside the well. A ranked run's board is hidden while it is up."""

from typing import TYPE_CHECKING

from pygame import FRect

from triptych.core.ticks import SECOND
from triptych.stack import KEYS
from triptych.ui.draw.canvas import Canvas
from triptych.ui.draw.fonts import Face
from triptych.ui.draw.theme import GROUND, QUIET, SMALL, TEXT, TITLE
from triptych.ui.footer import Hint
from triptych.ui.input.signals import Signal
from triptych.ui.screen import CHOOSE, Screen, game_action, restarts
from triptych.ui.stack.stage import WELL
from triptych.ui.widgets import Button, Focus, Reply

if TYPE_CHECKING:
    from triptych.ui.app import App
    from triptych.ui.stack.play import PlayScreen


class PauseScreen(Screen):
    music = "stack"
    steady = True

    def __init__(self, app: "App", play: "PlayScreen", *, unasked: bool = False) -> None:
        super().__init__(app)
        self._play = play
        # Hands that are still playing must not steer a pause that they did not ask for.
        self._settling = SECOND // 2 if unasked else 0
        rows = (
            ("Resume", self._resume, "play", ""),
            ("Restart", play.restart, "restart", "Starts again at once."),
            ("Settings", app.flow.settings, "settings", "Changes apply to this run too."),
            ("Save and quit", self._save_and_quit, "save", "Continue it from the home screen."),
            ("Abandon run", self._abandon, "cross", "Leaves without saving this run."),
        )
        self.focus = Focus(
            Button(FRect(WELL.x + 30, 232 + 64 * row, 240, 48), label, press, icon, help=text)
            for row, (label, press, icon, text) in enumerate(rows)
        )

    def enter(self) -> None:
        self.app.audio.duck(True)

    def leave(self) -> None:
        if self not in self.app.screens:
            self.app.audio.duck(False)

    def on_signal(self, signal: Signal) -> bool:
        action = game_action(self.app.settings, signal)
        if restarts(self.app.settings, signal):
            self._play.restart()
        elif action == "pause":
            self._resume()
        else:
            return self._settling > 0 and action in KEYS
        return True

    def update(self) -> None:
        super().update()
        self._settling -= 1

    def on_action(self, action: str) -> Reply | None:
        return self._resume() if action == "back" else self.focus.act(action)

    def draw(self, canvas: Canvas) -> None:
        self._play.draw_stage(canvas, hidden=self._play.game.ranked)
        if not self._play.game.ranked:
            canvas.fill(WELL, GROUND, 0.7)
        canvas.text("Paused", WELL.centerx, 168, TITLE, TEXT, Face.LABEL, "centre")
        self.focus.draw(canvas)
        if self.focus.current:
            canvas.text(self.focus.current.help, WELL.centerx, 568, SMALL, QUIET, align="centre")

    def hints(self) -> list[Hint]:
        restart = Hint("restart", "Restart", "stack", self._play.restart)
        return [CHOOSE, Hint("confirm", "Select"), restart, Hint("back", "Resume")]

    def _resume(self) -> Reply:
        self.app.audio.play("resume")
        self.app.close_screen()
        return Reply.SILENT

    def _save_and_quit(self) -> Reply | None:
        if not self._play.keep_for_later():
            return Reply.REFUSED
        self.app.go_home()
        return None

    def _abandon(self) -> Reply:
        self._play.abandon()
        self.app.open(closing=2)
        return Reply.WENT_BACK
