"""Playing a staked match. A move is sent to the chain, and is shown when the chain has made it."""

from datetime import UTC, datetime
from typing import TYPE_CHECKING

from msgspec.structs import replace

from triptych.chain import messages
from triptych.chain.messages import Act, Filed, Look, View
from triptych.chain.mirror import Mirror
from triptych.core.errors import IllegalMove
from triptych.core.ticks import SECOND
from triptych.duel import HINTS
from triptych.duel import events as ev
from triptych.duel.game import INPUT
from triptych.store.records import Entry
from triptych.ui.draw.canvas import Canvas
from triptych.ui.draw.theme import DUEL
from triptych.ui.duel.card import ticks_to_answer
from triptych.ui.duel.layout import STRIP
from triptych.ui.duel.match_screen import MatchScreen
from triptych.ui.duel.results import DuelResults
from triptych.ui.duel.stakes.line import Line, sentence
from triptych.ui.footer import Hint
from triptych.ui.input.signals import Pointer
from triptych.ui.widgets import Button, Reply

if TYPE_CHECKING:
    from triptych.ui.app import App

_LOOK_EVERY = SECOND // 2
_SLOW = SECOND // 2  # then the screen says what it is waiting for


class StakedScreen(MatchScreen[Mirror]):
    def __init__(self, app: "App", line: Line, view: View) -> None:
        super().__init__(app, Mirror(view))
        self._line, self.stage.balances = line, view.balances
        self._sent_at: int | None = None  # while a move is on its way
        self._offline = self._refused = ""
        self._entry: Entry | None = None
        self._filed = False
        self._claim = Button(STRIP, "", self._claim_turn, "clock", primary=True, accent=DUEL)
        self._file(view)

    def leave(self) -> None:
        if self not in self.app.screens:
            self._line.close()

    def on_action(self, action: str) -> Reply | None:
        if action == "confirm" and self.game.claimable:
            return self._claim.act(action)
        return super().on_action(action)

    def on_pointer(self, pointer: Pointer) -> Reply | None:
        if self.game.claimable and STRIP.collidepoint(pointer.at):
            return self._claim.point(pointer)
        return super().on_pointer(pointer)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self.game.claimable and not self._offline:
            late = self.game.setup.name(self.game.match.turn)
            self._claim.label, self._claim.lit = f"{late} is out of time: claim the turn", 1.0
            self._claim.draw(canvas)

    def hints(self) -> list[Hint]:
        if self.game.claimable:
            return [Hint("confirm", "Claim the turn"), Hint("back", "Menu")]
        return [h._replace(label="Menu") if h.actions == "back" else h for h in super().hints()]

    def show_results(self) -> None:
        """Not before the pot has been paid, and the match is among the records."""
        if self._entry and self._filed:
            results = DuelResults(self.app, self.stage, self._entry, self.game.view.receipt)
            self.app.open(results, closing=1)

    def send(self, text: str) -> Reply:
        if self._sent_at is not None and not text.startswith("resign"):
            return Reply.SILENT
        try:
            self._check(text)
        except IllegalMove as error:
            return self.refuse(text, error)
        self._line.send(Act(self.game.view.game, text, self.game.seen))
        self._sent_at = self.app.age
        return Reply.MOVED

    def advance(self) -> list[ev.Event]:
        game, line = self.game, self._line
        game.tick()
        answered = line.poll()
        events = self._take(*answered) if answered else []
        left = ticks_to_answer(game)
        if left is not None and left <= 0 and line.idle and not self._offline:
            self.send("pass")  # rather than wait out the seconds of grace
        if line.idle and line.quiet >= _LOOK_EVERY and not self._filed:
            line.send((Filed if self._entry else Look)(game.view.game))
        slow = self._sent_at is not None and self.app.age - self._sent_at > _SLOW
        self.stage.trouble = self._offline or "Waiting for the chain" * slow
        return events

    def _check(self, text: str) -> None:
        """What the rules would refuse is refused here and now, and costs no fee."""
        row, column, _, hint, _ = found.groups() if (found := INPUT.fullmatch(text)) else [""] * 5
        if row and column:
            self.game.match.check((int(row), int(column)))
        elif hint and (reason := self.game.refusal(HINTS[hint])):
            raise IllegalMove(reason)

    def _take(self, asked: messages.Request, reply: messages.Reply) -> list[ev.Event]:
        if isinstance(asked, Act):
            self._sent_at = None
        self._offline = "No connection to the chain. Trying again" * reply.offline
        refused = reply.refusal * (not reply.offline)
        if refused and (isinstance(asked, Act) or refused != self._refused):
            self.app.notices.show(sentence(refused), refusal=True)
        self._refused = refused
        if reply.view is None:
            return []
        self._filed |= isinstance(asked, Filed)
        self.stage.balances = reply.view.balances
        self._file(reply.view)
        return self.game.follow(reply.view)

    def _file(self, view: View) -> None:
        """The record is named for the match, so that filing it twice does no harm."""
        if view.replay and self._entry is None:
            self._entry = self.app.records.add(
                replace(view.replay, played_at=datetime.now(UTC)), f"staked-{view.game}"
            )

    def _claim_turn(self) -> Reply:
        return self.send("claim")
