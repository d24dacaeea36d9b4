"""All that would be imported, and under what name, before anything is stored."""

from collections.abc import Callable
from typing import Any

from pygame import FRect

from triptych.core.errors import TriptychError
from triptych.core.text import counted
from triptych.store.import_messages import Keep, Preview
from triptych.store.packs import LONGEST_NAME, NameTaken, Packs
from triptych.ui.draw.canvas import Canvas
from triptych.ui.draw.fonts import Face
from triptych.ui.draw.theme import (
    BODY,
    DANGER,
    DUEL,
    GOLD,
    GOOD,
    HAIRLINE,
    HUGE,
    QUIET,
    SMALL,
    TEXT,
    Colour,
)
from triptych.ui.duel.packs.blocks import Note, NoteBlock, Skip, SkipBlock
from triptych.ui.duel.packs.pages import BUTTONS, PAGE, Page
from triptych.ui.duel.packs.pieces import draw_message
from triptych.ui.duel.packs.question_block import QuestionBlock
from triptych.ui.duel.packs.scroller import Scroller
from triptych.ui.duel.packs.words import sentence
from triptych.ui.footer import Hint
from triptych.ui.screen import CHOOSE_ANY_WAY
from triptych.ui.widgets import Button, ConfirmButton, Focus, Press, Reply, Tabs, Widget
from triptych.ui.widgets.text_field import TextField

_SUMMARY = FRect(PAGE.x, PAGE.y, 384, PAGE.h)
_NOTES = FRect(_SUMMARY.x + 24, _SUMMARY.y + 176, 348, 168)
_NAME = FRect(_SUMMARY.x + 24, _SUMMARY.bottom - 104, 336, 48)
_TABS = FRect(_SUMMARY.right + 16, PAGE.y, PAGE.w - _SUMMARY.w - 16, 48)
_CARD = FRect(_TABS.x, _TABS.bottom + 8, _TABS.w, BUTTONS.bottom - _TABS.bottom - 8)
_SHEET = FRect(_CARD.x + 16, _CARD.y + 12, _CARD.w - 32, _CARD.h - 64)
_KEEP = FRect(BUTTONS.x, BUTTONS.y, 248, BUTTONS.h)
_DECLINE = FRect(_KEEP.right + 16, BUTTONS.y, 120, BUTTONS.h)
_NO_NOTES = Note("Nothing about the file was assumed or left out.", "info", QUIET)


class PreviewPage(Page):
    """The import's last page: the questions, what was skipped, and the pack's name."""

    def __init__(
        self,
        preview: Preview,
        warning: str,
        packs: Packs,
        name: str,
        keep: Callable[[Keep], Reply],
        decline: Press,
    ) -> None:
        super().__init__()
        self.preview, self._packs, self._keep = preview, packs, keep
        notes = [Note(warning, "warning", GOLD)] * bool(warning)
        notes += [Note(f"Left out: {loss}.", "warning", GOLD) for loss in preview.dropped]
        notes += [Note(f"{preview.extras}.", "check", GOOD)] * bool(str(preview.extras))
        notes += [Note(sentence(note), "info", DUEL) for note in preview.notes]
        self._notes = Scroller(_NOTES, notes or [_NO_NOTES], NoteBlock)
        skips = [Skip(f"Line {line:,}", sentence(reason)) for line, reason in preview.reasons]
        self._sheets: tuple[Scroller[Any], ...] = (
            Scroller(_SHEET, preview.sample, QuestionBlock),
            Scroller(_SHEET, skips, SkipBlock),
        )
        labels = f"Questions ({preview.taken:,})", f"Skipped ({preview.skipped:,})"
        self.tabs = Tabs(_TABS, labels, 0, lambda _: self._gather(self.focus.current))
        self.field = TextField(_NAME, lambda: self.name, self._rename, LONGEST_NAME, self._problem)
        self.decline = Button(_DECLINE, "Cancel", decline)
        self.field.label = "Pack name"
        self._rename(name)

    @property
    def sheet(self) -> Scroller[Any]:
        return self._sheets[self.tabs.index]

    def act(self, action: str) -> Reply | None:
        on_sheet = self.focus.current is self.sheet
        if action in ("previous", "next"):
            return self.sheet.act(action)
        if action == "extra":
            return self.tabs.choose(self.tabs.index + 1)
        if action == "left" and self.focus.current is self.tabs and not self.tabs.index:
            on_sheet = True  # the tabs would wrap round, and hold the focus for ever
        if action in ("left", "confirm") and on_sheet:
            self.focus.current = self.button
            return Reply.MOVED
        return super().act(action)

    def draw(self, canvas: Canvas) -> None:
        self._draw_summary(canvas)
        canvas.card(_CARD)
        if not self.sheet.items:
            draw_message(canvas, _SHEET, "check", "Nothing was skipped", "", GOOD)
        line = FRect(_CARD.x + 24, _CARD.bottom - 42, _CARD.w - 48, 42)
        canvas.fill(FRect(line.topleft, (line.w, 1)), HAIRLINE)
        canvas.text(self._caption, line.x, line.centery, SMALL, QUIET, room=line.w)
        super().draw(canvas)

    def hints(self) -> list[Hint]:
        current = self.focus.current
        use = [Hint("confirm", "Select")] * isinstance(current, Button)
        if current is self.field:  # where a letter is typed, and is no shortcut
            return [CHOOSE_ANY_WAY, Hint("confirm", "Rename")]
        other = Hint("extra", "Questions" if self.tabs.index else "Skipped")
        return [CHOOSE_ANY_WAY, Hint("previous next", "Scroll"), other, *use]

    @property
    def _caption(self) -> str:
        shown, preview = len(self.sheet.items), self.preview
        if not self.tabs.index:
            part = f"These are the first {shown:,}. " * (shown < preview.taken)
            return f"{part}Check that the ticked answers are the right ones."
        part = f"These are the first {shown:,}. " * (shown < preview.skipped)
        return f"{part}To take these too, mend the file and import it again." * bool(shown)

    def _problem(self, name: str) -> str:
        try:
            self._packs.check_name(name, replace=True)
        except TriptychError as error:
            return sentence(str(error)) if name else "A pack needs a name."
        return ""

    def _rename(self, name: str) -> None:
        self.name, self._replaces = name, False
        self._status: tuple[str, Colour] = "Select the name to change it.", QUIET
        try:
            self._packs.check_name(name)
        except NameTaken:
            self._replaces = True
            self._status = "You have a pack of this name. Rename, or replace it.", GOLD
        except TriptychError as error:
            self._status = sentence(str(error)), DANGER
        if self._replaces:
            self.button: Button = ConfirmButton(
                _KEEP, "Replace", "Lose the old one?", self._go, "import"
            )
        else:
            self.button = Button(_KEEP, "Import", self._go, "import", primary=True)
        self.button.dim = self._status[1] == DANGER
        self._gather(self.field if self.button.dim else self.button)

    def _gather(self, current: Widget | None) -> None:
        widgets = [self.button, self.decline, self.field, self._notes, self.tabs, self.sheet]
        self.focus = Focus(widgets, current if current in widgets else self.tabs, accent=DUEL)

    def _go(self) -> Reply:
        return Reply.REFUSED if self.button.dim else self._keep(Keep(self.name, self._replaces))

    def _draw_summary(self, canvas: Canvas) -> None:
        preview, x, top, room = self.preview, _NAME.x, _SUMMARY.y, _NAME.w
        canvas.card(_SUMMARY)
        canvas.label(preview.format, x, top + 32, DUEL, room=room)
        wide = canvas.text(f"{preview.taken:,}", x, top + 84, HUGE, TEXT, Face.DISPLAY, room=240)
        noun = "question" + "s" * (preview.taken != 1)
        canvas.text(noun, x + wide + 12, top + 99, BODY, QUIET)
        icon, tint, text = "check", GOOD, "Every record can be taken"
        if preview.skipped:
            icon, tint, text = "warning", GOLD, f"{counted(preview.skipped, 'record')} skipped"
        canvas.icon(icon, x + 10, top + 136, 18, tint)
        canvas.text(text, x + 28, top + 136, BODY, tint, Face.STRONG, room=room - 28)
        canvas.fill(FRect(x, top + 163, room, 1), HAIRLINE)
        canvas.label(self.field.label, x, _NAME.y - 18)
        status, ink = (self.field.problem, DANGER) if self.field.problem else self._status
        if self.field.editing and not self.field.problem:
            status, ink = f"Up to {LONGEST_NAME} characters.", QUIET
        canvas.paragraph(status, FRect(x, _NAME.bottom + 8, room, 40), SMALL, ink)
