"""Choosing a file, with any of the three controls. A native dialog would know no gamepad."""

from collections.abc import Sequence
from pathlib import Path

from pygame import FRect

from triptych.core.text import counted
from triptych.ui.context import Context
from triptych.ui.draw.canvas import Canvas
from triptych.ui.draw.fonts import Face
from triptych.ui.draw.theme import (
    BODY,
    DANGER,
    DUEL,
    EASE_TICKS,
    FAINT,
    GOLD,
    HAIRLINE,
    LARGE,
    MARGIN,
    QUIET,
    SMALL,
    TEXT,
)
from triptych.ui.duel.packs.folders import FolderEntry, Listing, Place, nearest, places, trail
from triptych.ui.duel.packs.pieces import draw_drop_line, draw_message
from triptych.ui.duel.packs.words import sentence, shortened, size_text
from triptych.ui.duel.routes import DuelRoutes
from triptych.ui.footer import Hint
from triptych.ui.input.signals import Pointer
from triptych.ui.screen import BACK, CHOOSE_ANY_WAY, Screen, draw_heading
from triptych.ui.widgets import DOUBLE_CLICK, Button, Focus, ListView, Reply

_PLACES = FRect(MARGIN, 96, 256, 512)
_FOLDER = FRect(336, 96, 880, 512)
_FILES = FRect(_FOLDER.x + 8, _FOLDER.y + 72, _FOLDER.w - 16, 432)
_UP = FRect(_FOLDER.x + 16, _FOLDER.y + 12, 96, 40)
_ROW = 48


class FilesScreen(Screen):
    """A file browser, which imports the file that is chosen."""

    def __init__(
        self, ctx: Context, routes: DuelRoutes, known: Sequence[Place] | None = None
    ) -> None:
        super().__init__(ctx)
        self._routes = routes
        self._known = known or places()
        area = FRect(_PLACES.x + 8, _FILES.y, _PLACES.w - 16, _FILES.h)
        self.places = ListView(area, _ROW, self._known, self._draw_place, self._go_to_place)
        self._up = Button(_UP, "Up", self._go_up, "undo", accent=DUEL)
        self.places.accent = DUEL
        self._clicked_at = -DOUBLE_CLICK
        self._listing: Listing | None = None
        self._go(next((p for p in self._known if p.label == "Documents"), self._known[0]).path)

    @property
    def busy(self) -> bool:
        return not self._shown

    def leave(self) -> None:
        if self._listing and self.closed:
            self._listing.abandon()

    def on_action(self, action: str) -> Reply | None:
        return self._go_up() if action == "extra" else super().on_action(action)

    def on_pointer(self, pointer: Pointer) -> Reply | None:
        if pointer.kind == "press" and _FILES.collidepoint(pointer.at):
            # People open folders with a double click, whose second half must open nothing more.
            if self.ctx.age - self._clicked_at < DOUBLE_CLICK:
                return None
            self._clicked_at = self.ctx.age
        return super().on_pointer(pointer)

    def update(self) -> None:
        if not self._shown and self._listing and self._listing.done:
            self._show(self._listing.entries)
        super().update()

    def draw(self, canvas: Canvas) -> None:
        draw_heading(canvas, "Choose a file", "You will see its questions before anything is kept")
        for card in (_PLACES, _FOLDER):
            canvas.card(card)
            canvas.fill(FRect(card.x + 16, card.y + 63, card.w - 32, 1), HAIRLINE)
        canvas.text("Places", _PLACES.x + 24, _UP.centery, LARGE, TEXT, Face.DISPLAY)
        self._draw_trail(canvas)
        self._draw_state(canvas)
        draw_drop_line(canvas, FRect(MARGIN, 624, 1152, 40))
        self.focus.draw(canvas)

    def hints(self) -> list[Hint]:
        return [
            CHOOSE_ANY_WAY,
            Hint("previous next", "Page"),
            Hint("confirm", "Open"),
            Hint("extra", "Up a folder"),
            BACK,
        ]

    def _go(self, folder: Path, onto: str = "") -> None:
        if self._listing:
            self._listing.abandon()
        self.folder, self._listing, self._onto = folder, Listing(folder), onto
        self._shown, self._asked_at = False, self.ctx.age
        self._up.dim = folder.parent == folder
        self.files: ListView[FolderEntry] = ListView(_FILES, _ROW, [], _draw_entry, self._open)
        self.files.accent = DUEL
        self.focus = Focus([self.files, self._up, self.places])
        if place := nearest(folder, self._known):
            self.places.select(self._known.index(place))

    def _show(self, entries: list[FolderEntry]) -> None:
        self.files.show(entries)
        self._shown, self.files.takes_keys = True, bool(entries)
        if self._onto:
            self.files.select(next((i for i, e in enumerate(entries) if e.name == self._onto), 0))
        if not entries and self.focus.current is self.files:
            self.focus.current = self._up

    def _go_to_place(self, place: Place) -> None:
        self._go(place.path)

    def _go_up(self) -> Reply:
        if self._up.dim:
            return Reply.REFUSED
        self._go(self.folder.parent, onto=self.folder.name)
        return Reply.WENT_BACK

    def _open(self, entry: FolderEntry) -> None:
        if entry.is_folder:
            self._go(self.folder / entry.name)
        else:
            self._routes.import_file(self.folder / entry.name)

    def _draw_trail(self, canvas: Canvas) -> None:
        *way, here = trail(self.folder, self._known)
        x, y = _UP.right + 20, _UP.centery
        if way:
            steps = [*way[:1], "…", *way[-2:]] if len(way) > 4 else way
            text = "".join(f"{shortened(step, 140, BODY)}  ›  " for step in steps)
            x += canvas.text(text, x, y + 1, BODY, QUIET, room=360)
        room = _FOLDER.right - 136 - x
        here = shortened(here, room, LARGE, Face.DISPLAY)
        canvas.text(here, x, y, LARGE, TEXT, Face.DISPLAY, room=room)

    def _draw_state(self, canvas: Canvas) -> None:
        listing, count, corner = self._listing, len(self.files.items), _FOLDER.right - 24
        if not (self._shown and listing):
            if self.ctx.age - self._asked_at > EASE_TICKS:  # most folders open before it is seen
                draw_message(canvas, _FILES, "folder", "Opening…", "")
        elif listing.cut_short or (listing.problem and count):
            canvas.text(f"Only {count:,} listed", corner, _UP.centery - 9, SMALL, GOLD,
                        align="right", room=104)  # fmt: skip
            canvas.text("Drop any other", corner, _UP.centery + 9, SMALL, QUIET, align="right")
        elif listing.problem:
            title = "This folder cannot be opened"
            draw_message(canvas, _FILES, "lock", title, sentence(listing.problem), DANGER)
        elif count:
            canvas.text(counted(count, "item"), corner, _UP.centery, SMALL, QUIET, align="right")
        else:
            draw_message(canvas, _FILES, "folder", "Nothing here", "Go up, or try another place.")

    def _draw_place(self, canvas: Canvas, row: FRect, index: int, place: Place) -> None:
        here = place == nearest(self.folder, self._known)
        if here:
            canvas.pill(FRect(row.x + 4, row.centery - 12, 3, 24), DUEL, 1.5)
        canvas.icon(place.icon, row.x + 32, row.centery, 22, DUEL if here else QUIET)
        canvas.text(place.label, row.x + 56, row.centery, BODY, TEXT if here else QUIET,
                    Face.STRONG, room=row.w - 64)  # fmt: skip


def _draw_entry(canvas: Canvas, row: FRect, index: int, entry: FolderEntry) -> None:
    y, room = row.centery, row.w - 176
    icon, tint = ("folder", GOLD) if entry.is_folder else ("file", DUEL if entry.likely else FAINT)
    canvas.icon(icon, row.x + 32, y, 24, tint)
    name = shortened(entry.name, room, BODY, Face.STRONG, tail=12)
    canvas.text(name, row.x + 60, y, BODY, TEXT if entry.likely else QUIET, Face.STRONG, room=room)
    if entry.is_folder:
        canvas.text("›", row.right - 20, y - 2, LARGE, QUIET, Face.STRONG, "right")
    else:
        canvas.text(size_text(entry.size), row.right - 20, y, SMALL, QUIET, align="right")
