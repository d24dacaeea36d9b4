"""Importing quiz files, one after another: read, settle any doubt, preview, store."""

from collections import deque
from pathlib import Path

from msgspec.structs import replace

from triptych.core.text import counted
from triptych.duel.modes import DIFFICULTY
from triptych.store.import_messages import (
    Ambiguity,
    Answer,
    Failed,
    Keep,
    Kept,
    PossibleReading,
    Preview,
    Read,
)
from triptych.store.importer import Importer
from triptych.store.packs import Packs, default_name
from triptych.trivia.pool import Selection
from triptych.ui.context import Context
from triptych.ui.draw.canvas import Canvas
from triptych.ui.draw.theme import BODY
from triptych.ui.duel.packs.doubt_page import DoubtPage
from triptych.ui.duel.packs.glyphs import GlyphCheck
from triptych.ui.duel.packs.pages import Failure, Page, Waiting
from triptych.ui.duel.packs.preview_page import PreviewPage
from triptych.ui.duel.packs.words import sentence, shortened
from triptych.ui.duel.routes import DuelRoutes
from triptych.ui.footer import Hint
from triptych.ui.form_screen import FormScreen
from triptych.ui.input.signals import Pointer, Signal
from triptych.ui.screen import draw_heading
from triptych.ui.widgets import DOUBLE_CLICK, Reply

_LEAVE_THE_FIELD = ("tab", "down", "up")


class ImportScreen(FormScreen):
    """The screen that takes each file through an import, showing a page for each stage."""

    def __init__(self, ctx: Context, routes: DuelRoutes, path: Path) -> None:
        super().__init__(ctx)
        self._routes = routes
        self._waiting: deque[Path] = deque()  # files that were dropped with or after this one
        self._kept: list[Kept] = []
        self._number = 0  # of the file in hand, among them all
        self._answer: Answer | None = None  # to what was last asked
        self._glyphs: GlyphCheck | None = None
        self._begin(path)

    @property
    def busy(self) -> bool:
        return isinstance(self.page, Waiting)

    def leave(self) -> None:
        self._drop_typing()
        super().leave()
        if self.closed:
            self._importer.close()

    def on_drop(self, path: Path) -> None:
        mended = path == self.path and not self.busy
        if mended or (isinstance(self.page, Failure) and not self._waiting):
            self._drop_typing()
            self._importer.close()
            self._number -= 1
            self._begin(path)
        elif path != self.path and path not in self._waiting:
            self._waiting.append(path)
        else:
            self.ctx.notices.show("That file is already being imported.")

    def on_signal(self, signal: Signal) -> bool:
        self.focus = self.page.focus
        if (field := self.typing) and signal.down and signal.control in _LEAVE_THE_FIELD:
            self.ctx.answer(field.finish())  # which gives the focus to Import
            return True
        return super().on_signal(signal)

    def on_menu_action(self, action: str) -> Reply | None:
        reply = self.page.act(action)
        return self._back() if action == "back" and reply is None else reply

    def on_pointer(self, pointer: Pointer) -> Reply | None:
        if pointer.kind == "press" and self._is_fresh:
            return None  # the second half of a double click is not meant for the next page
        if self.keyboard:
            return super().on_pointer(pointer)
        if field := self.typing:  # a mouse that is only nudged must not take the focus
            if pointer.kind != "press" or field.area.collidepoint(pointer.at):
                return None
            if field.finish() is Reply.REFUSED:
                return Reply.REFUSED
        return self.page.focus.point(pointer)

    def update(self) -> None:
        if self.busy:
            self._answer = self._answer or self._importer.receive()
            # Were storing to end sooner, a double click on Import would reach the lobby.
            if self._answer and not (self._storing and self._is_fresh):
                self._take(self._answer)
        if isinstance(self.page, PreviewPage):
            self.page.decline.label = "Skip" if self._waiting else "Cancel"
        self.focus = self.page.focus
        super().update()
        self.page.update()

    def draw(self, canvas: Canvas) -> None:
        total = self._number + len(self._waiting)
        place = f"File {self._number} of {total}:  " * (total > 1)
        draw_heading(canvas, "Import", place + shortened(self.path.name, 640, BODY, tail=12))
        self.page.draw(canvas)
        self.draw_keyboard(canvas)

    def hints(self) -> list[Hint]:
        if self.typing:
            return self.typing_hints()
        leave = "Back" if self._earlier else "Skip this file" if self._waiting else "Cancel"
        if isinstance(self.page, Failure) and not self._waiting:
            leave = "Back"
        return [*self.page.hints(), *[Hint("back", leave)] * (not self._storing)]

    @property
    def _is_fresh(self) -> bool:
        return self.ctx.age - self._asked_at < DOUBLE_CLICK

    def _drop_typing(self) -> None:
        if field := self.typing:
            field.cancel()

    def _begin(self, path: Path) -> None:
        self.path, self._importer = path, Importer((self.ctx.home, path))
        self._number += 1
        self._earlier: list[DoubtPage] = []  # which Back returns to
        self._ask(Read())

    def _ask(self, request: Read | Keep) -> Reply:
        self._importer.send(request)
        self._storing, self._asked_at = isinstance(request, Keep), self.ctx.age
        self._answer = self._glyphs = None
        calm = self.ctx.calm
        reading = Waiting("Reading…", "Nothing is kept until you have seen it.", self._next, calm)
        self.page: Page = Waiting("Saving…", "", None, calm) if self._storing else reading
        return Reply.CONFIRMED

    def _take(self, answer: Answer) -> None:
        self._storing = False
        match answer:
            case Preview():
                self._glyphs = self._glyphs or GlyphCheck(answer.characters)
                if self._glyphs.step():
                    packs, name = Packs(self.ctx.home), default_name(self.path)
                    warning = self._glyphs.warning
                    self.page = PreviewPage(answer, warning, packs, name, self._ask, self._next)
            case Ambiguity():
                self.page = DoubtPage(answer, self._choose)
            case Kept():
                others = (
                    old for old in self._kept if old.name.casefold() != answer.name.casefold()
                )
                self._kept = [*others, answer]
                self._select()
                self.ctx.notices.show(_imported([answer]))
                self._next()
            case Failed():
                self._earlier = []
                label = "Next file" if self._waiting else "Back"
                self.page = Failure(sentence(answer.reason), label, self._next)
                self.ctx.answer(Reply.REFUSED)

    def _choose(self, way: PossibleReading) -> Reply:
        if way.problem:
            return self.ctx.decline("That way gives no questions. Choose another.")
        assert isinstance(self.page, DoubtPage)
        self._earlier.append(self.page)
        return self._ask(Read(way.choices))

    def _back(self) -> Reply:
        if self._storing:  # it is all or nothing, and about to be all
            return Reply.REFUSED
        if not self._earlier:
            return self._next()
        if self.busy:  # or its answer would be taken for that of the next choice
            self._importer.close()
        self.page = self._earlier.pop()
        return Reply.WENT_BACK

    def _next(self) -> Reply:
        self._importer.close()
        if self._waiting:
            self._begin(self._waiting.popleft())
        elif self._kept:
            alone = "It is now the only pack" if len(self._kept) == 1 else "They are the only packs"
            self.ctx.notices.show(f"{_imported(self._kept)} {alone} selected.")
            self._routes.open()
        else:
            self.ctx.nav.close()
        return Reply.WENT_BACK

    def _select(self) -> None:
        """Select the new packs, and clear any filter that could leave them nothing to ask."""
        lobby, selection = self.ctx.duels.lobby, Selection(tuple(kept.name for kept in self._kept))
        options = {**lobby.options, DIFFICULTY.key: "any"}
        self.ctx.duels.save(replace(lobby, selection=selection, options=options))
        self.ctx.answer(Reply.CONFIRMED)


def _imported(packs: list[Kept]) -> str:
    where = f"as “{packs[0].name}”" if len(packs) == 1 else f"in {len(packs)} packs"
    return f"Imported {counted(sum(pack.count for pack in packs), 'question')} {where}."
