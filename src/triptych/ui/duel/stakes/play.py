"""Playing a staked match. A move is sent to the chain, and is shown when the chain has made it."""

from triptych.chain import messages
from triptych.chain.messages import LookAtMatch, MarkFiled, PlayInput
from triptych.core.errors import sentence
from triptych.core.ticks import SECOND
from triptych.duel import events as ev
from triptych.duel.remote import RemoteDuel
from triptych.runs.duel_update import DuelUpdate
from triptych.ui.context import Context
from triptych.ui.draw.canvas import Canvas
from triptych.ui.draw.theme import DUEL
from triptych.ui.duel.layout import STRIP
from triptych.ui.duel.remote_screen import RemoteDuelScreen
from triptych.ui.duel.results import DuelResults
from triptych.ui.duel.routes import DuelRoutes
from triptych.ui.duel.stakes.connection import StakesConnection
from triptych.ui.footer import Hint
from triptych.ui.input.signals import Pointer
from triptych.ui.widgets import Button, Reply

_LOOK_EVERY, _FILE_AFTER = SECOND, SECOND // 2


class StakedScreen(RemoteDuelScreen):
    """The screen of a staked match between two players at this machine."""

    def __init__(
        self, ctx: Context, routes: DuelRoutes, connection: StakesConnection, view: DuelUpdate
    ) -> None:
        super().__init__(ctx, RemoteDuel(view))
        self._routes = routes
        self._connection, self._filed = connection, False
        self._offline = self._refused = ""
        self._claim = Button(STRIP, "", self._claim_turn, "clock", primary=True, accent=DUEL)

    def leave(self) -> None:
        if self.closed:
            self._connection.close()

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
        return super().hints()

    def show_results(self) -> None:
        """Open the results, but only once the pot is paid and the match is in the records."""
        if self._entry and self._filed:
            results = DuelResults(
                self.ctx, self._routes, self.stage, self._entry, self.game.view.receipt
            )
            self.ctx.nav.open(results, closing=1)

    def send_move(self, text: str) -> None:
        self._connection.send(PlayInput(self.game.view.game, text, self.game.seen))

    def advance(self) -> list[ev.Event]:
        game, connection = self.game, self._connection
        game.tick()
        answered = connection.poll()
        events = self._take(*answered) if answered else []
        if connection.idle and not self._offline:
            self._pass_if_out_of_time()
        pause = _FILE_AFTER if self._entry else _LOOK_EVERY
        if connection.idle and connection.quiet >= pause and not self._filed:
            connection.send((MarkFiled if self._entry else LookAtMatch)(game.view.game))
        waiting = "the receipt" if game.awaits_receipt else "the chain" * self._slow
        self.stage.trouble = self._offline or (waiting and f"Waiting for {waiting}")
        return events

    def _take(self, asked: messages.StakesRequest, reply: messages.StakesReply) -> list[ev.Event]:
        if isinstance(asked, PlayInput):
            self._sent_at = None
        self._offline = "No connection to the chain. Trying again" * reply.offline
        refused = reply.refusal * (not reply.offline)
        if refused and (isinstance(asked, PlayInput) or refused != self._refused):
            self.ctx.decline(sentence(refused))
        self._refused = refused
        if reply.view is None:
            return []
        self._filed |= isinstance(asked, MarkFiled)
        return self._follow(reply.view)

    def _claim_turn(self) -> Reply:
        return self.send("claim")
