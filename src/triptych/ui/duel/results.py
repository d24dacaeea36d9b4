"""How a match ended, with its questions to look over, beside its last board."""

from abc import ABC, abstractmethod
from functools import partial

from pygame import FRect

from triptych.duel.asking import Verdict
from triptych.duel.money import sol_text
from triptych.duel.receipt import Receipt
from triptych.duel.wording import ending, how_it_ended
from triptych.store.records import RunRecord
from triptych.ui.context import Context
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
    LARGE,
    QUIET,
    TEXT,
)
from triptych.ui.duel.card import CardView, draw_blank
from triptych.ui.duel.layout import CARD, HINT_BAR
from triptych.ui.duel.marks import INKS, draw_mark
from triptych.ui.duel.receipt import ReceiptScreen
from triptych.ui.duel.routes import DuelRoutes
from triptych.ui.duel.stage import DuelStage
from triptych.ui.footer import Hint
from triptych.ui.input.signals import Pointer
from triptych.ui.screen import Screen
from triptych.ui.widgets import DOUBLE_CLICK, Button, Focus, ListView, Offer, Reply

_LIST = FRect(CARD.x + 20, CARD.y + 208, CARD.w - 40, 352)
_ROW, _GAP = 88, 8
_PADDING = 5  # a button's icon and margins are about as wide as this many letters


class MatchResults(Screen, ABC):
    """The results of any match. A subclass says where its buttons lead."""

    steady = True
    music = "duel"
    way_back: str  # the label of going back

    def __init__(
        self, ctx: Context, stage: DuelStage, entry: RunRecord, receipt: Receipt | None = None
    ) -> None:
        super().__init__(ctx)
        self._stage, self._receipt = stage, receipt
        self.game, self._entry = stage.game, entry
        rows = self.choices()
        if receipt:
            rows.insert(1, ("Receipt", partial(self._open_receipt, receipt), "receipt"))
            ctx.audio.play("duel_coins")
        buttons = _buttons(rows)
        asked = sorted(self.game.verdicts, key=lambda verdict: verdict.correct)
        self._review = ListView(_LIST, _ROW, asked, _draw_asked, self._open_card)
        self._card: CardView | None = None  # while the selected question is open
        self.focus = Focus([*buttons, *([self._review] if asked else [])], accent=DUEL)

    @abstractmethod
    def choices(self) -> list[Offer]:
        """Return its buttons, but for the receipt's."""

    def on_action(self, action: str) -> Reply | None:
        if self._card and action in ("confirm", "back"):
            return self._close_card()
        if self._card:
            return self._review.act(action)
        return super().on_action(action) if action == "back" or self.age > DOUBLE_CLICK else None

    def on_pointer(self, pointer: Pointer) -> Reply | None:
        if self._card:
            return self._close_card() if pointer.kind == "press" else None
        return super().on_pointer(pointer) if self.age > DOUBLE_CLICK else None

    def update(self) -> None:
        super().update()
        self._stage.update(())
        self._stage.play_sounds(self.ctx.audio, ())

    def draw(self, canvas: Canvas) -> None:
        stage, setup, match, x = self._stage, self.game.setup, self.game.match, CARD.centerx
        stage.draw_still(canvas)
        stage.draw_board_and_players(canvas)
        if self._card and self._review.selected:
            self._card.draw_verdict(canvas, self._review.selected)
            place = f"Question {self._review.index + 1} of {len(self._review.items)}"
            canvas.label(place, *HINT_BAR.center, QUIET, "centre")
            return
        ink, room = INKS[match.winner] if match.winner else TEXT, CARD.w - 64
        lift = 12 if self._receipt else 0
        draw_blank(canvas, INKS[match.winner] if match.winner else DUEL)
        canvas.text(
            ending(setup, match), x, CARD.y + 68 - lift, HUGE, ink, Face.DISPLAY, "centre", room
        )
        how = how_it_ended(setup, match) + " · Practice is not ranked" * setup.practice
        canvas.text(how, x, CARD.y + 128 - 1.5 * lift, LARGE, QUIET, align="centre", room=room)
        if self._receipt:
            paid = f"{sol_text(max(self._receipt.payouts))} SOL of play money"
            paid = f"The winner is paid {paid}" if match.winner else f"Each is paid {paid}"
            canvas.text(paid, x, CARD.y + 141, LARGE, GOLD, Face.STRONG, "centre", room)
        canvas.fill(FRect(_LIST.x + 8, CARD.y + 164, _LIST.w - 16, 1), HAIRLINE)
        if verdicts := self.game.verdicts:
            missed = sum(not verdict.correct for verdict in verdicts)
            heading = f"{missed} of {len(verdicts)} missed" if missed else "Every answer was right"
            canvas.label(heading, _LIST.x + 8, _LIST.y - 18)
        self.focus.draw(canvas)

    def hints(self) -> list[Hint]:
        if self._card:
            return [Hint("up down", "Other questions"), Hint("back", "Results")]
        move = Hint("left right up down", "Choose")
        use = "See the question" if self.focus.current is self._review else "Select"
        return [move, Hint("confirm", use), Hint("back", self.way_back)]

    def _open_receipt(self, receipt: Receipt) -> None:
        self.ctx.nav.open(ReceiptScreen(self.ctx, self.game.setup, receipt))

    def _open_card(self, verdict: Verdict) -> Reply:
        self._card = CardView(self.game)
        return Reply.CONFIRMED

    def _close_card(self) -> Reply:
        self._card = None
        return Reply.WENT_BACK


class DuelResults(MatchResults):
    """The results of a match that was played at this screen."""

    way_back = "New match"

    def __init__(
        self,
        ctx: Context,
        routes: DuelRoutes,
        stage: DuelStage,
        entry: RunRecord,
        receipt: Receipt | None = None,
    ) -> None:
        self._routes = routes
        super().__init__(ctx, stage, entry, receipt)

    def choices(self) -> list[Offer]:
        ctx, setup = self.ctx, self.game.setup
        return [
            ("Rematch", lambda: self._routes.start(ctx.duels.lobby.after(setup)), "restart"),
            (self.way_back, self.go_back, "modes"),
            ("Replay", lambda: ctx.routes.watch(self._entry), "replays"),
            ("Home", ctx.nav.go_home, "home"),
        ]

    def go_back(self) -> Reply:
        self._routes.open()
        return Reply.WENT_BACK


def _buttons(offers: list[Offer]) -> list[Button]:
    """Make a row of buttons as wide as their labels need, so that no label has to shrink."""
    shares = [len(label) + _PADDING for label, _, _ in offers]
    unit = (HINT_BAR.w - _GAP * (len(offers) - 1)) / sum(shares)
    buttons: list[Button] = []
    for offer, share in zip(offers, shares, strict=True):
        x = buttons[-1].area.right + _GAP if buttons else HINT_BAR.x
        area = FRect(x, HINT_BAR.y, share * unit, HINT_BAR.h)
        buttons.append(Button(area, *offer, primary=not buttons))
    return buttons


def _draw_asked(canvas: Canvas, row: FRect, index: int, verdict: Verdict) -> None:
    question, x, room = verdict.asking.question, row.x + 56, row.w - 112
    draw_mark(canvas, verdict.asking.mark, (row.x + 28, row.centery), 36)
    icon, tint = ("check", GOOD) if verdict.correct else ("cross", DANGER)
    canvas.icon(icon, row.right - 28, row.centery, 24, tint)
    lines = canvas.wrap(question.text, room)
    shown = (*lines[:1], f"{lines[1]}…") if len(lines) > 2 else lines
    top = row.centery - 12 * len(shown)
    for number, line in enumerate(shown):
        canvas.text(line, x, top + 23 * number, BODY, TEXT, room=room)
    answer, *rest = canvas.wrap(question.answer, room - 24) or ("",)
    y = top + 23 * len(shown) + 2
    canvas.text(answer + "…" * bool(rest), x, y, BODY, GOOD, Face.STRONG, room=room)
