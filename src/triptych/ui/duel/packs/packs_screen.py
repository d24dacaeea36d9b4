"""The packs that there are, and the ways to get another."""

from pygame import FRect

from triptych.core.errors import TriptychError
from triptych.core.text import counted
from triptych.store.pack_info import PackInfo
from triptych.store.packs import Packs
from triptych.trivia.pool import BUILTIN
from triptych.ui.context import Context
from triptych.ui.draw.canvas import Canvas
from triptych.ui.draw.fitting import draw_name
from triptych.ui.draw.theme import BODY, DANGER, DUEL, HAIRLINE, MARGIN, QUIET, SMALL, STACK
from triptych.ui.duel.packs.contents import CARD, Contents, title
from triptych.ui.duel.packs.files_screen import FilesScreen
from triptych.ui.duel.packs.folders import places
from triptych.ui.duel.packs.pieces import draw_badge, draw_drop_line
from triptych.ui.duel.packs.questions_screen import QuestionsScreen
from triptych.ui.duel.packs.template import save_template
from triptych.ui.duel.routes import DuelRoutes
from triptych.ui.footer import Hint
from triptych.ui.input.signals import Pointer
from triptych.ui.screen import BACK, CHOOSE_ANY_WAY, Screen, draw_heading
from triptych.ui.widgets import Button, ConfirmButton, ListView, Reply
from triptych.ui.widgets.base import STEPS

_SHELF = FRect(MARGIN, CARD.y, 440, CARD.h)
_IMPORT = FRect(MARGIN, 560, 208, 56)
_TEMPLATE = FRect(_IMPORT.right + 16, 560, _SHELF.w - 224, 56)
_QUESTIONS = FRect(CARD.x, 560, 264, 56)
_REMOVE = FRect(_QUESTIONS.right + 16, 560, CARD.w - 280, 56)
_ROW = 72


class PacksScreen(Screen):
    """The screen that lists the packs, to look through one, remove one or import another."""

    def __init__(self, ctx: Context, routes: DuelRoutes) -> None:
        super().__init__(ctx)
        self._routes = routes
        self._packs = Packs(ctx.home)
        self._import = Button(_IMPORT, "Import a file", self._browse, "import", primary=True)
        self._template = Button(_TEMPLATE, "Save a template", self._save_template, "file")
        self._questions = Button(_QUESTIONS, "See the questions", self._see_questions, "question")
        self.remove = ConfirmButton(_REMOVE, "Remove", "", self._remove, "trash")
        self.focus.current, self._index = self._import, 0

    def enter(self) -> None:
        packs = self._packs.list()
        self.shelf = ListView(
            _SHELF.inflate(-16, -16), _ROW, packs, self._draw_row, lambda _: Reply.MOVED
        )
        self.shelf.select(self._index)
        self._show()

    def on_action(self, action: str) -> Reply | None:
        self._follow()
        if action == "extra":
            self.focus.current, action = self.remove, "confirm"
        elif action in ("previous", "next"):  # which leaves the focus on its button
            return self.shelf.select(self.shelf.index + STEPS[action])
        return super().on_action(action)

    def on_pointer(self, pointer: Pointer) -> Reply | None:
        # On its way to Remove the mouse crosses other packs, and must not pick one of them.
        if pointer.kind == "move" and self.shelf.area.collidepoint(pointer.at):
            return None
        return super().on_pointer(pointer)

    def update(self) -> None:
        self._follow()
        super().update()

    def draw(self, canvas: Canvas) -> None:
        draw_heading(canvas, "Question packs", "Play Duel with a quiz of your own")
        canvas.card(_SHELF)
        if len(self.shelf.items) == 1:
            invitation = "The quizzes that you import are listed here. To write one, save a "
            invitation += "template and fill it in with any spreadsheet program."
            area = FRect(_SHELF.x + 48, _SHELF.centery - 16, _SHELF.w - 96, 104)
            canvas.paragraph(invitation, area, BODY, QUIET, "centre")
        self._contents.draw(canvas)
        draw_drop_line(canvas, FRect(MARGIN, 632, 1152, 36))
        self.focus.draw(canvas)

    def hints(self) -> list[Hint]:
        use = [Hint("confirm", "Select")] * isinstance(self.focus.current, Button)
        remove = [Hint("extra", "Remove")] * (not self.remove.dim)
        move = [CHOOSE_ANY_WAY, Hint("previous next", "Pack")]
        return [*move, *use, *remove, BACK]

    def _follow(self) -> None:
        if self._index != self.shelf.index:
            self._show()

    def _show(self) -> None:
        self._index, remove = self.shelf.index, self.remove
        self._contents = Contents(pack := self.shelf.items[self._index])
        remove.withdraw()
        remove.dim = pack.name == BUILTIN
        remove.label = "Remove" if remove.dim else f"Remove “{_brief(pack)}”"
        remove.question = f"Really remove “{_brief(pack)}”?"
        self._questions.dim = not pack.count
        buttons = self._import, self._template, self._questions, remove
        widgets = [self.shelf, self._contents.categories, *buttons]
        self.focus.widgets = widgets  # a new Focus would drop a drag of the scroll bar
        if self.focus.current not in widgets:
            self.focus.current = self.shelf
        for widget in widgets:
            widget.accent = DUEL

    def _draw_row(self, canvas: Canvas, row: FRect, index: int, pack: PackInfo) -> None:
        if index == self._index:  # the pack that Remove means stays marked without the focus
            canvas.pill(row.inflate(0, -4), HAIRLINE, 8, 0.55 * (1 - self.shelf.lit))
            canvas.pill(FRect(row.x + 3, row.centery - 16, 3, 32), DUEL, 1.5, 1 - self.shelf.lit)
        _draw_pack(canvas, row, pack)

    def _browse(self) -> None:
        self.ctx.nav.open(FilesScreen(self.ctx, self._routes))

    def _see_questions(self) -> Reply | None:
        pack = self._contents.pack
        try:
            self.ctx.nav.open(
                QuestionsScreen(self.ctx, title(pack), self._packs.questions(pack.name))
            )
        except TriptychError as error:
            return self.ctx.refuse(error, log=False)
        return None

    def _save_template(self) -> Reply | None:
        try:
            place, path = save_template(places())
        except TriptychError as error:
            return self.ctx.refuse(error)
        where = "your home folder" if place.label == "Home" else place.label
        self.ctx.notices.show(
            f"Saved “{path.name}” in {where} ({place.path}). Fill it in, then import it."
        )
        return None

    def _remove(self) -> Reply | None:
        pack = self._contents.pack
        try:
            self._packs.remove(pack.name)
        except TriptychError as error:
            return self.ctx.refuse(error, log=False)
        self.ctx.notices.show(f"Removed “{pack.name}”.")
        self.enter()
        self.focus.current = self.shelf
        return None


def _brief(pack: PackInfo) -> str:
    return pack.name if len(pack.name) <= 20 else pack.name[:19].rstrip() + "…"


def _draw_pack(canvas: Canvas, row: FRect, pack: PackInfo) -> None:
    icon, tint = ("pack", DUEL) if pack.name == BUILTIN else ("file", STACK)
    about = counted(pack.count, "question")
    if pack.trouble:
        icon, tint, about = "warning", DANGER, "Cannot be used"
    draw_badge(canvas, icon, row.x + 36, row.centery, 44, tint)
    draw_name(canvas, title(pack), FRect(row.x + 72, row.y + 6, row.w - 88, 38))
    canvas.text(about, row.x + 72, row.bottom - 21, SMALL, QUIET)
