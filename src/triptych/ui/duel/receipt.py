"""A staked match's receipt: who was paid, each seal checked again, and every transaction."""

from typing import Any

from pygame import FRect

from triptych.duel.marks import MARKS, SEAT
from triptych.duel.modes import MODES
from triptych.duel.money import sol_text
from triptych.duel.receipt import Receipt, ReceiptTransaction, SealCheck
from triptych.duel.setup import Setup
from triptych.ui.context import Context
from triptych.ui.draw.canvas import Canvas
from triptych.ui.draw.fitting import draw_name
from triptych.ui.draw.fonts import Face
from triptych.ui.draw.theme import (
    BODY,
    DANGER,
    DUEL,
    GOLD,
    GOOD,
    HAIRLINE,
    LARGE,
    MARGIN,
    QUIET,
    SMALL,
    TEXT,
    TITLE,
)
from triptych.ui.duel.marks import draw_mark
from triptych.ui.footer import Hint
from triptych.ui.screen import BACK, CHOOSE, Screen, draw_heading
from triptych.ui.widgets import Focus, ListView, Reply, Tabs

_SUMS = FRect(MARGIN, 96, 384, 568)
_TABS = FRect(464, 96, 752, 48)
_LIST = FRect(464, 152, 752, 512)
_ROW = 62


class ReceiptScreen(Screen):
    """The screen that shows a receipt's sums, beside its sealed answers or transactions."""

    music = "duel"

    def __init__(self, ctx: Context, setup: Setup, receipt: Receipt) -> None:
        super().__init__(ctx)
        self._setup, self.receipt = setup, receipt
        labels = f"Sealed answers ({len(receipt.checks)})", f"Transactions ({len(receipt.entries)})"
        self._tabs = Tabs(_TABS, labels, 0, self._show)
        self._show(0)

    def on_action(self, action: str) -> Reply | None:
        if action in ("previous", "next", "left", "right"):
            return self._tabs.act(action)
        return super().on_action(action)

    def draw(self, canvas: Canvas) -> None:
        draw_heading(canvas, "Receipt", f"{MODES[self._setup.board].name}, for play money")
        canvas.kept("receipt", self.receipt.game, lambda: self._draw_sums(canvas))
        canvas.card(_LIST)
        self.focus.draw(canvas)

    def hints(self) -> list[Hint]:
        return [CHOOSE, Hint("previous next", "Tab"), BACK]

    def _show(self, tab: int) -> None:
        pages: tuple[tuple[Any, Any], ...] = (
            (self.receipt.checks, _draw_check),
            (self.receipt.entries, _draw_entry),
        )
        items, draw = pages[tab]
        self.list: ListView[Any] = ListView(_LIST.inflate(-16, -16), _ROW, items, draw, _nothing)
        self.focus = Focus([self._tabs, self.list], self.list, accent=DUEL)

    def _draw_sums(self, canvas: Canvas) -> None:
        receipt, setup, left, right = self.receipt, self._setup, _SUMS.x + 24, _SUMS.right - 24
        canvas.card(_SUMS)
        canvas.label("Pot", left, _SUMS.y + 32)
        canvas.text(f"{sol_text(receipt.pot)} SOL", left, _SUMS.y + 68, TITLE, GOLD, Face.DISPLAY,
                    room=right - left)  # fmt: skip
        for mark in MARKS:
            y = _SUMS.y + 132 + 44 * SEAT[mark]
            draw_mark(canvas, mark, (left + 12, y), 32)
            draw_name(canvas, setup.name(mark), FRect(left + 36, y - 20, 168, 40))
            paid = receipt.payouts[SEAT[mark]]
            canvas.text(sol_text(paid), right, y, LARGE, TEXT if paid else QUIET, Face.STRONG,
                        "right", 124)  # fmt: skip
        sums = (
            ("The house's fee", receipt.fee),
            ("Each stake", setup.stake),
            ("Added by hints", max(receipt.pot - 2 * setup.stake, 0)),
            ("Network fees, in all", sum(entry.fee for entry in receipt.entries)),
        )
        for row, (words, lamports) in enumerate(sums):
            y = _SUMS.y + 220 + 32 * row + 20 * bool(row)
            canvas.text(words, left, y, BODY, QUIET)
            canvas.text(sol_text(lamports), right, y, BODY, TEXT, Face.STRONG, "right", 150)
        for y in (_SUMS.y + 100, _SUMS.y + 246, _SUMS.y + 364, _SUMS.bottom - 88):
            canvas.fill(FRect(left, y, right - left, 1), HAIRLINE)
        self._draw_verdict(canvas, FRect(left, _SUMS.y + 384, right - left, 84))
        canvas.label("The match's address", left, _SUMS.bottom - 60)
        canvas.text(receipt.game, left, _SUMS.bottom - 34, SMALL, QUIET, room=right - left)

    def _draw_verdict(self, canvas: Canvas, area: FRect) -> None:
        receipt = self.receipt
        if receipt.problems:
            icon, ink, title = "warning", DANGER, "It does not check out"
            words = receipt.problem.capitalize() or "See the answers that are marked in red"
        else:
            icon, ink, title = "check", GOOD, "It all checks out"
            words = (
                "Each key is the one that was sealed before its answer, and the payouts are right"
            )
        canvas.icon(icon, area.x + 12, area.y + 12, 24, ink)
        canvas.text(title, area.x + 36, area.y + 12, LARGE, ink, Face.DISPLAY)
        canvas.paragraph(f"{words}.", FRect(area.x, area.y + 32, area.w, area.h - 32))


def _nothing(item: object) -> Reply:
    return Reply.SILENT


def _draw_check(canvas: Canvas, row: FRect, index: int, check: SealCheck) -> None:
    x, y, room = row.x + 56, row.centery, row.w - 192
    icon, ink = ("warning", DANGER) if check.problem else ("lock", GOOD)
    canvas.icon(icon, row.x + 28, y, 22, ink)
    line, *rest = canvas.wrap(check.question, room - 16) or ("",)
    canvas.text(line + "…" * bool(rest), x, y - 11, BODY, TEXT, room=room)
    key, *rest = canvas.wrap(f"Sealed key: {check.key}", room - 16, SMALL)
    words = check.problem.capitalize() or key + "…" * bool(rest)
    canvas.text(words, x, y + 13, SMALL, DANGER if check.problem else QUIET, room=room)
    canvas.text(check.outcome, row.right - 16, y, BODY, QUIET, Face.STRONG, "right")


def _draw_entry(canvas: Canvas, row: FRect, index: int, entry: ReceiptTransaction) -> None:
    x, y = row.x + 56, row.centery
    canvas.text(str(index + 1), row.x + 28, y, SMALL, QUIET, align="centre")
    what = entry.what.replace("_", " ").capitalize() + " (refused)" * entry.failed
    canvas.text(what, x, y - 11, BODY, DANGER if entry.failed else TEXT, Face.STRONG, room=280)
    paid = f"{entry.who} paid {sol_text(entry.fee)}"
    canvas.text(paid, row.right - 16, y - 11, BODY, QUIET, align="right", room=row.w - 368)
    canvas.text(entry.signature, x, y + 13, SMALL, QUIET, room=row.w - 72)
