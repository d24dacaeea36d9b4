"""Ticking the packs and categories that a match draws on."""

import re
from collections import defaultdict

from pygame import FRect

from triptych.duel.report import UNSORTED
from triptych.trivia.pool import BUILTIN
from triptych.ui.context import Context
from triptych.ui.draw.canvas import Canvas
from triptych.ui.draw.fonts import Face
from triptych.ui.draw.theme import BODY, DUEL, LARGE, MARGIN, QUIET
from triptych.ui.duel.lobby.draft import Draft
from triptych.ui.duel.lobby.pool_row import pool_colour
from triptych.ui.footer import Hint
from triptych.ui.screen import BACK, CHOOSE_ANY_WAY, Screen, draw_heading
from triptych.ui.widgets import Button, Focus, Reply
from triptych.ui.widgets.tick_list import Choice, TickList

_PACKS = FRect(MARGIN, 112, 504, 480)
_CATEGORIES = FRect(584, 112, 632, 480)
_TOTAL = FRect(MARGIN, 608, 920, 56)
_DONE = FRect(1000, 608, 216, 56)


class PoolScreen(Screen):
    """The screen with a tick list of packs and another of their categories."""

    def __init__(self, ctx: Context, draft: Draft) -> None:
        super().__init__(ctx)
        self._draft = draft
        self.packs = TickList(_PACKS, "Packs", "", self._tick_packs)
        self.categories = TickList(
            _CATEGORIES, "Categories", "Tick a pack to see its categories.", self._tick_categories
        )
        done = Button(_DONE, "Done", ctx.nav.close, "check", primary=True)
        self.focus = Focus([*self.packs.widgets, *self.categories.widgets, done], accent=DUEL)

    def enter(self) -> None:
        draft = self._draft
        draft.load()
        self._sizes = {name: draft.by_category([name]).total() for name in draft.packs}
        self._show()

    def leave(self) -> None:
        self._draft.save()

    def on_action(self, action: str) -> Reply | None:
        if action == "extra":
            return self._side.tick_all(not self._side.is_full)
        if action == "down" and self.focus.current in self._side.widgets[1:]:
            below = self._side.list if self._side.list.items else self.packs.list
            self.focus = Focus(self.focus.widgets, below)
            return Reply.MOVED
        return super().on_action(action)

    def draw(self, canvas: Canvas) -> None:
        draft, y = self._draft, _TOTAL.centery
        draw_heading(canvas, "Questions", "Tick the packs and categories to play")
        self.packs.draw(canvas)
        self.categories.draw(canvas)
        canvas.card(_TOTAL)
        ink, problem = pool_colour(draft), draft.pool_problem
        canvas.icon("warning" if problem else "question", _TOTAL.x + 35, y, 24, ink)
        width = canvas.text(draft.pool_text, _TOTAL.x + 60, y, LARGE, ink, Face.DISPLAY)
        note, room = problem or draft.sources_text, _TOTAL.w - width - 108
        shade = ink if problem else QUIET
        canvas.text(note, _TOTAL.right - 24, y, BODY, shade, align="right", room=room)
        self.focus.draw(canvas)

    def hints(self) -> list[Hint]:
        side = self._side
        use = Hint("confirm", "Tick" if self.focus.current is side.list else "Select")
        every = Hint("extra", "Tick none" if side.is_full else "Tick all")
        return [CHOOSE_ANY_WAY, Hint("previous next", "Page"), use, every, BACK]

    @property
    def _side(self) -> TickList:
        return self.packs if self.focus.current in self.packs.widgets else self.categories

    def _tick_packs(self, names: list[str], on: bool) -> None:
        draft = self._draft
        ticked = _turned(draft.lobby.selection.packs, names, on)
        draft.select(packs=tuple(name for name in draft.packs if name in ticked))
        self._show()

    def _tick_categories(self, names: list[str], on: bool) -> None:
        left_out = _turned(self._draft.lobby.selection.left_out, names, not on)
        self._draft.select(left_out=tuple(sorted(left_out)))
        self._show()

    def _show(self) -> None:
        draft = self._draft
        ticked = draft.lobby.selection.packs
        self.packs.show([
            Choice("Built-in" if name == BUILTIN else name, (name,), size, name in ticked)
            for name, size in self._sizes.items()
        ])  # fmt: skip
        # Questions with no category share a row with any that a pack itself calls "Other".
        rows: dict[str, list[str]] = defaultdict(list)
        for name in sorted(draft.categories, key=_order):
            rows[name or UNSORTED].append(name)
        self.categories.show([
            Choice(label, tuple(keys), sum(draft.categories[key] for key in keys),
                   not draft.categories_in.isdisjoint(keys))
            for label, keys in rows.items()
        ])  # fmt: skip


def _order(category: str) -> tuple[bool, str]:
    """Return a sort key by which Week 2 comes before Week 10, and unsorted questions last."""
    padded = re.sub("[0-9]+", lambda digits: digits[0].zfill(9), category.casefold())
    return category in ("", UNSORTED), padded


def _turned(names: tuple[str, ...], changed: list[str], on: bool) -> set[str]:
    return {*names, *changed} if on else set(names) - set(changed)
