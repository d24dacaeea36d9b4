"""The pause menu, inside the well. A ranked run's board is hidden while it is up."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from pygame import FRect

from triptych.stack import Battle
from triptych.ui.context import Context
from triptych.ui.draw.canvas import LEADING, Canvas
from triptych.ui.draw.fonts import Face
from triptych.ui.draw.theme import GROUND, QUIET, SMALL, TEXT, TITLE
from triptych.ui.footer import Hint
from triptych.ui.input.signals import Signal
from triptych.ui.pause_menu import PauseMenu
from triptych.ui.screen import CHOOSE, GETTING_AROUND, restarts
from triptych.ui.stack.scene import WELL
from triptych.ui.widgets import Button, Focus, Reply, Widget
from triptych.ui.widgets.base import STEPS

if TYPE_CHECKING:
    from triptych.ui.stack.run_screen import RunScreen


class PauseScreen(PauseMenu):
    """The pause menu of a Stack run. The run's own tools, if it has any, are a second column."""

    def __init__(self, ctx: Context, play: "RunScreen[Any]", *, unasked: bool = False) -> None:
        super().__init__(ctx, play, unasked=unasked)
        self._play = play
        rows = (
            ("Resume", self.go_back, "play", ""),
            ("Restart", play.restart, "restart", "Starts again at once."),
            ("Settings", ctx.routes.settings, "settings", "Changes apply to this run too."),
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
        if restarts(self.ctx.settings, signal) and self._play.restart_key:
            self._play.restart()
            return True
        if super().on_signal(signal):
            return True
        if self.ctx.settings.action("menu", signal.device, signal.control) not in GETTING_AROUND:
            return self._play.on_shortcut(signal)
        return self.settling and self._play.is_control(signal)

    def on_action(self, action: str) -> Reply | None:
        current = self.focus.current
        if action not in ("up", "down") or current is None:
            return super().on_action(action)
        column: Sequence[Widget] = self._buttons if self._on_menu else self._play.tools()
        self.focus.current = column[(column.index(current) + STEPS[action]) % len(column)]
        self.focus.forget_path()
        return Reply.MOVED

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
        if self.focus.help:
            area = FRect(WELL.x + 16, 556, WELL.w - 32, 40)
            if not (game.ranked or isinstance(game, Battle)):  # the stack shows behind it
                lines = len(canvas.wrap(self.focus.help, area.w, SMALL))
                plate = FRect(area.topleft, (area.w, min(lines * SMALL * LEADING, area.h)))
                canvas.pill(plate.inflate(16, 12), GROUND, 8)
            canvas.paragraph(self.focus.help, area, SMALL, QUIET, "centre")

    def hints(self) -> list[Hint]:
        play = self._play
        restart = [Hint("restart", "Restart", "stack", play.restart)] if play.restart_key else []
        uses = [Hint("confirm", "Select")]
        if self._on_menu:
            uses[:0] = [Hint("right", "Tools")] if play.tools() else []
        elif self.focus.current and self.focus.current.adjusts:
            uses = [Hint("left right", "Change")]
        else:
            uses.insert(0, Hint("left", "Menu"))
        return [CHOOSE, *uses, *restart, Hint("back", "Resume")]

    @property
    def _on_menu(self) -> bool:
        return self.focus.current in self._buttons

    def _save_and_quit(self) -> Reply | None:
        if not self._play.keep_for_later():
            return Reply.REFUSED
        if not self._play.worth_saving:
            self.ctx.notices.show("Nothing was played yet, so there is nothing to continue.")
        self.ctx.nav.go_home()
        return None
