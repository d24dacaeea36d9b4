"""Every run, newest first: those that wait to be resumed, then those that are finished."""

from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from triptych.duel.modes import GAME as DUEL
from triptych.runs import figures
from triptych.store.records import Entry
from triptych.ui.draw import theme
from triptych.ui.draw.canvas import Canvas
from triptych.ui.draw.fonts import Face
from triptych.ui.draw.theme import BODY, LARGE, MARGIN, QUIET, SMALL, STACK, TEXT
from triptych.ui.footer import Hint
from triptych.ui.scene import outcome_colour
from triptych.ui.screen import BACK, CHOOSE, Screen, draw_heading
from triptych.ui.screens.leaderboard import describe, when
from triptych.ui.screens.preview import Preview
from triptych.ui.widgets import Focus, ListView, Reply, SecondPress

if TYPE_CHECKING:
    from triptych.ui.app import App

_CARD = FRect(MARGIN, 104, 824, 560)
_PREVIEW = FRect(912, 104, 304, 560)
_ROW = 68
_ACCENTS = {"stack": STACK, "sentinel": theme.SENTINEL, DUEL: theme.DUEL}


class ReplaysScreen(Screen):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.list: ListView[Entry] = ListView(
            _CARD.inflate(-16, -16), _ROW, [], self._draw_row, self._open
        )
        self.focus = Focus([self.list])
        self._saves: list[Entry] = []
        self._preview = Preview(app.settings)
        self._previewed: Entry | None = None
        self._discarding = SecondPress()

    def enter(self) -> None:
        self._saves = self.app.saves.entries()
        self.list.show(self._saves + self.app.records.recent())

    def on_action(self, action: str) -> Reply | None:
        entry = self.list.selected
        if action != "extra" or entry is None or entry not in self._saves:
            return super().on_action(action)
        if (objection := self._discarding.objection(entry)) is not None:
            if objection is Reply.CHANGED and self.app.flow.stack.totals(entry.mode):
                self.app.notices.show("Its score and lines would leave your totals too.")
            return objection
        self.app.saves.discard(entry.file)
        self.enter()
        return Reply.WENT_BACK

    def update(self) -> None:
        super().update()
        self._discarding.update(self.list.selected)
        if (entry := self.list.selected) is not self._previewed:
            self._previewed = entry
            if entry is None or (entry in self._saves and entry.ranked):
                self._preview.show(None, "A paused run's board is hidden." if entry else "")
            else:
                store = self.app.saves if entry in self._saves else self.app.records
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
        if entry not in self._saves:
            return [CHOOSE, *pages, Hint("confirm", "Watch"), BACK]
        discard = "Press again to discard" if entry == self._discarding.about else "Discard"
        return [CHOOSE, *pages, Hint("confirm", "Resume"), Hint("extra", discard), BACK]

    def _open(self, entry: Entry) -> Reply | None:
        flow = self.app.flow
        return flow.resume(entry) if entry in self._saves else flow.watch(entry)

    def _draw_row(self, canvas: Canvas, row: FRect, index: int, entry: Entry) -> None:
        info, y, unfinished = entry.info, row.centery, index < len(self._saves)
        icon = f"duel_{info.id}" if entry.game == DUEL else info.id
        canvas.icon("save" if unfinished else icon, row.x + 36, y, 28, _ACCENTS[entry.game])
        canvas.text(info.name, row.x + 72, y - 10, BODY, TEXT, Face.DISPLAY)
        canvas.text(describe(entry), row.x + 72, y + 12, SMALL, QUIET, room=200)
        figure = figures.headline(info, entry.result)
        canvas.text(figure, row.x + 424, y, LARGE, TEXT, Face.DISPLAY, "right", 144)
        colour = STACK if unfinished else outcome_colour(entry.result.get("outcome"))
        doomed = entry == self._discarding.about
        status = "Discard?" if doomed else figures.outcome_text(info, entry.result)
        canvas.label(status, row.x + 472, y, colour, room=168)
        canvas.text(when(entry, with_time=True), row.right - 24, y, BODY, QUIET, align="right")
