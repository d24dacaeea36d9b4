"""Playing with the workbench's tools to hand. Each use of one becomes an input of the game."""

from dataclasses import replace
from functools import partial

from triptych.core.errors import BadValue, TriptychError
from triptych.stack import Board, Game
from triptych.stack.grid import full_rows
from triptych.stack.layout import MAX_QUEUE, Layout
from triptych.stack.parts.trainer import Trainer
from triptych.stack.parts.workbench import Workbench
from triptych.ui import clipboard
from triptych.ui.context import Context
from triptych.ui.draw.canvas import Canvas, Point
from triptych.ui.input.signals import Pointer, Signal
from triptych.ui.stack.play import PlayScreen
from triptych.ui.stack.scene import WELL
from triptych.ui.stack.series import Series, players_game
from triptych.ui.stack.training.brush import Brush
from triptych.ui.stack.training.queue_editor import QueueEditor
from triptych.ui.stack.training.toolbar import Toolbar
from triptych.ui.widgets import Reply, Widget

_COMMAND_KEYS = ("left ctrl", "right ctrl", "left meta", "right meta")
_SHORTCUTS = {"z": "undo", "y": "redo", "c": "copy", "v": "paste"}  # with one of those held


class TrainingScreen(PlayScreen):
    """The play screen of Training, with its brush, toolbar and shortcuts."""

    pause_label = "Pause and tools"

    def __init__(
        self, ctx: Context, series: Series[Game], game: Game | None = None, save: str | None = None
    ) -> None:
        super().__init__(ctx, series, game, save)
        self._bench = self.game.part(Workbench) or Workbench()
        self.brush = Brush()
        self._toolbar = Toolbar(ctx, self.game, self.brush, self.use, self.command)
        self.focus = self._toolbar.focus

    @property
    def worth_saving(self) -> bool:
        return bool(self._bench.past or self._bench.future or self._bench.saved)

    @property
    def urgent(self) -> bool:
        return self.game.speed.fall > 0

    def restart(self) -> None:
        """Try the set-up again, or with none start afresh at the settings now chosen."""
        if self._bench.set_up and not self.game.over:
            if self.ctx.nav.top is not self:
                self.ctx.nav.close()
            self.command("retry")
            return
        trainer, setup = self.game.part(Trainer) or Trainer(False), self.game.setup
        options = setup.options | {"level": self.game.level, "finesse": trainer.on}
        if options != setup.options:
            next_game = partial(players_game, self.ctx.settings, setup.mode, options)
            self.series = replace(self.series, next_game=next_game)  # type: ignore[arg-type]
        super().restart()

    def command(self, text: str) -> None:
        """Give the game an input that is not a key. It acts at once even under the pause menu."""
        self.relay.command(text)
        if self.ctx.nav.top is not self:  # under the pause menu, nothing else would tick
            self.tick()

    def use(self, tool: str) -> Reply:
        """Use the tool of this name, such as `undo` or `paste`."""
        bench, notices = self._bench, self.ctx.notices
        try:
            match tool:
                case "queue":
                    self.ctx.nav.open(QueueEditor(self.ctx, self, self._queue, self._set_queue))
                case "clear":
                    self.command(Layout(Board()).code)
                case "copy":
                    self._copy()
                case "paste":
                    self._paste()
                case "load" if bench.saved is None:
                    notices.show("No state is saved yet.")
                    return Reply.REFUSED
                case _:
                    self.command(tool)
        except TriptychError as error:
            return self.ctx.refuse(error)
        if tool == "save":
            notices.show("State saved.")
        return Reply.CONFIRMED if tool in ("queue", "copy") else Reply.SILENT

    def tools(self) -> list[Widget]:
        return self.focus.widgets

    def on_shortcut(self, signal: Signal) -> bool:
        if signal.down and (tool := self._tool_for(signal)):
            self.ctx.answer(self.use(tool))
            return True
        return False

    def _tool_for(self, signal: Signal) -> str | None:
        held = (s for s in self.ctx.devices.held if s.control in _COMMAND_KEYS)
        if signal.character in _SHORTCUTS and any(self.relay.key(s) is None for s in held):
            return _SHORTCUTS[signal.character]
        if self.relay.key(signal) not in (None, "zone"):
            return None
        return self.ctx.settings.action("training", signal.device, signal.control)

    def takes_right_click(self, at: Point) -> bool:
        return WELL.collidepoint(at)

    def on_pointer(self, pointer: Pointer) -> Reply | None:
        for text in self.brush.point(pointer, self.game.board):
            self.command(text)
        self.focus.current = self.focus.current if pointer.kind == "drag" else None
        return self.focus.point(pointer)

    def update(self) -> None:
        self.focus.update()
        super().update()

    def take_controls(self) -> None:
        self.focus.current = None
        super().take_controls()

    def draw_scene(self, canvas: Canvas, hidden: bool) -> None:
        scene, toolbar = self.scene, self._toolbar
        scene.device = self.ctx.devices.last_used

        def scenery() -> None:
            scene.draw_scenery(canvas)
            toolbar.draw_scenery(canvas)

        scene.flatten(canvas, "workbench", scenery)
        scene.draw(canvas)
        toolbar.draw(canvas)
        if self.ctx.nav.top is self:
            self.brush.draw(canvas)

    @property
    def _queue(self) -> str:
        """The piece in play, and all that have been drawn after it."""
        game = self.game
        return ((game.piece.kind if game.piece else "") + game.dealer.drawn)[:MAX_QUEUE]

    def _set_queue(self, queue: str) -> None:
        hold = self.game.hold if queue == self._queue else None
        self.command(Layout(self.game.board, queue, hold).code)

    def _copy(self) -> None:
        from triptych.stack.fumen import write_fumen  # its library is not needed at launch

        text = write_fumen(Layout(self.game.board, self._queue, self.game.hold))
        if not clipboard.copy(text):
            raise TriptychError("the clipboard cannot be written to")
        self.ctx.notices.show("The board and queue are on the clipboard, as a fumen.")

    def _paste(self) -> None:
        from triptych.stack.fumen import opening_page

        text = clipboard.pasted()
        if not text.strip():
            raise BadValue("the clipboard has no text. Copy a fumen first")
        layout, page, pages = opening_page(text)
        rotation, first = self.game.rules.rotation, layout.queue[:1] or self.game.queue[0]
        kind = first if layout.queue or not self.game.piece else self.game.piece.kind
        if not layout.board.fits(rotation.spawn(layout.board, kind)):
            raise BadValue("that board leaves no room for a piece to enter")
        self.game.checked([layout.code])  # so that a refusal comes here, and not in the next tick
        self.command(layout.code)
        self.ctx.notices.show(_paste_notice(layout, page, pages))


def _paste_notice(layout: Layout, page: int, pages: int) -> str:
    board = "a board" if layout.board.bits else "an empty board"
    queue = " and its queue" if layout.queue else ""
    source = f", from page {page} of {pages}" if pages > 1 else ""
    rows = " Full rows go when a piece locks." if full_rows(layout.board.bits) else ""
    return f"Pasted {board}{queue}{source}.{rows}"
