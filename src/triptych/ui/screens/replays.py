"""Every run, newest first: those that wait to be resumed, then those that are finished."""

from collections.abc import Mapping
from functools import partial

from pygame import FRect

from triptych.runs import figures
from triptych.store.records import RunRecord
from triptych.ui.context import Context
from triptych.ui.draw.canvas import Canvas
from triptych.ui.draw.fonts import Face
from triptych.ui.draw.theme import (
    BODY,
    DANGER,
    GROUND,
    HAIRLINE,
    LARGE,
    MARGIN,
    QUIET,
    SMALL,
    STACK,
    TEXT,
)
from triptych.ui.footer import Hint
from triptych.ui.input.signals import Pointer
from triptych.ui.scene import outcome_colour
from triptych.ui.screen import BACK, CHOOSE, Screen, draw_heading
from triptych.ui.screens.game_flow import GameFlow
from triptych.ui.screens.leaderboard import describe, when
from triptych.ui.screens.preview import Preview
from triptych.ui.widgets import Focus, ListView, Reply, SecondPress

_CARD = FRect(MARGIN, 104, 824, 560)
_PREVIEW = FRect(912, 104, 304, 560)
_ROW = 68


class ReplaysScreen(Screen):
    """The list of saved and finished runs, to resume, watch or delete."""

    shows_records = True

    def __init__(self, ctx: Context, games: Mapping[str, GameFlow]) -> None:
        super().__init__(ctx)
        self._games = games
        self.list: ListView[RunRecord] = ListView(
            _CARD.inflate(-16, -16), _ROW, [], self._draw_row, self._open
        )
        self.focus = Focus([self.list])
        self._saves: list[RunRecord] = []
        self._preview = Preview(games)
        self._previewed: RunRecord | None = None
        self._bin, self._on_bin = FRect(), False  # on the selected row, as that was last drawn
        self._deleting = SecondPress()

    def enter(self) -> None:
        selected = self.list.selected
        self._saves = self.ctx.saves.entries()
        self.list.show(entries := self._saves + self.ctx.records.recent())
        if selected in entries:
            self.list.select(entries.index(selected))

    def on_action(self, action: str) -> Reply | None:
        entry = self.list.selected
        if action == "extra" and entry is not None:
            return self._delete(entry)
        if action == "back" and self._deleting.about:
            self._deleting.forget()
            return Reply.WENT_BACK
        return super().on_action(action)

    def on_pointer(self, pointer: Pointer) -> Reply | None:
        in_column = self._bin.left <= pointer.at[0] < self._bin.right
        self._on_bin = in_column and self.list.area.collidepoint(pointer.at)
        if pointer.kind != "press" or not self._on_bin:
            return super().on_pointer(pointer)
        on_row = self.list.point(Pointer("move", pointer.at)) is not None
        return self._delete(entry) if on_row and (entry := self.list.selected) else None

    def update(self) -> None:
        super().update()
        self._deleting.update(self.list.selected)
        if (entry := self.list.selected) is not self._previewed:
            self._previewed = entry
            if entry is None or (entry in self._saves and entry.ranked):
                self._preview.show(None, "A paused run's board is hidden." if entry else "")
            else:
                store = self.ctx.saves if entry in self._saves else self.ctx.records
                self._preview.show(partial(store.replay, entry))
        self._preview.update()

    def draw(self, canvas: Canvas) -> None:
        count = len(self.list.items)
        draw_heading(canvas, "Replays", f"{count:,} run{'s' * (count != 1)}" if count else "")
        canvas.card(_CARD)
        self.focus.draw(canvas)
        self._preview.draw(canvas, _PREVIEW)
        if not count:
            x, y = _CARD.center
            canvas.icon("replays", x, y - 64, 64, QUIET)
            canvas.text("No runs yet", x, y, LARGE, TEXT, Face.LABEL, "centre")
            text = "Every run that you finish is kept here, to watch or to take over."
            canvas.text(text, x, y + 40, BODY, QUIET, align="centre")

    def hints(self) -> list[Hint]:
        entry = self.list.selected
        if entry is None:
            return [BACK]
        pages = [Hint("previous next", "Page")] if self.list.scrolls else []
        use, delete = "Resume" if entry in self._saves else "Watch", self._verb(entry)
        if entry == self._deleting.about:
            return [Hint("extra", f"Press again to {delete.lower()}"), Hint("back", "Keep it")]
        return [CHOOSE, *pages, Hint("confirm", use), Hint("extra", delete), BACK]

    def _verb(self, entry: RunRecord) -> str:
        return "Discard" if entry in self._saves else "Delete"

    def _delete(self, entry: RunRecord) -> Reply:
        """Ask at the first press, and delete at the second."""
        if (objection := self._deleting.objection(entry)) is not None:
            return objection
        if entry in self._saves:
            self.ctx.saves.discard(entry.file)
        elif not self.ctx.records.delete(entry):
            return Reply.REFUSED
        self.enter()
        return Reply.WENT_BACK

    def _cost(self, entry: RunRecord) -> str:
        """Say what else is lost with a run."""
        counts = entry.dated and not entry.is_practice
        if counts and entry.info.cumulative:
            return "It leaves your totals too."
        if counts and entry not in self._saves:
            return "It leaves your records too."
        return "This cannot be undone."

    def _open(self, entry: RunRecord) -> Reply | None:
        routes = self.ctx.routes
        return routes.resume(entry) if entry in self._saves else routes.watch(entry)

    def _draw_row(self, canvas: Canvas, row: FRect, index: int, entry: RunRecord) -> None:
        info, y, unfinished = entry.info, row.centery, index < len(self._saves)
        game = self._games[entry.game]
        icon = "save" if unfinished else game.icon_prefix + info.id
        canvas.icon(icon, row.x + 36, y, 28, game.accent)
        canvas.text(info.name, row.x + 72, y - 10, BODY, TEXT, Face.DISPLAY)
        figure = figures.headline(info, entry.result)
        taken = canvas.text(figure, row.x + 424, y, LARGE, TEXT, Face.DISPLAY, "right", 144)
        canvas.text(describe(entry), row.x + 72, y + 12, SMALL, QUIET, room=344 - taken)
        x, asking = row.x + 448, entry == self._deleting.about
        if asking:
            canvas.outline(row.inflate(0, -4), DANGER, 10, 2)
            canvas.text(f"{self._verb(entry)} this run?", x, y - 10, BODY, DANGER, Face.DISPLAY)
            canvas.text(self._cost(entry), x, y + 12, SMALL, TEXT, room=row.right - 64 - x)
        else:
            colour = STACK if unfinished else outcome_colour(entry.result.get("outcome"))
            canvas.label(figures.outcome_text(info, entry.result), x, y, colour, room=152)
            canvas.text(when(entry, with_time=True), row.right - 64, y, BODY, QUIET, align="right")
        if index == self.list.index:
            self._draw_bin(canvas, row, asking)

    def _draw_bin(self, canvas: Canvas, row: FRect, asking: bool) -> None:
        """Draw the row's delete button. On its way to the footer, a mouse selects other rows."""
        self._bin = area = FRect(row.right - 52, row.centery - 20, 40, 40)
        if asking or self._on_bin:
            canvas.pill(area, DANGER if asking else HAIRLINE, 8)
        canvas.icon(
            "trash", *area.center, 20, GROUND if asking else TEXT if self._on_bin else QUIET
        )
