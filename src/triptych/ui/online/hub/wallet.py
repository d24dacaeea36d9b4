"""The player's play money on this server's chain, and the receipts of their staked duels."""

from pygame import FRect

from triptych.core.errors import TriptychError, sentence
from triptych.duel.money import sol_text
from triptych.online import wire
from triptych.ui.context import Context
from triptych.ui.draw.canvas import Canvas
from triptych.ui.draw.fonts import Face
from triptych.ui.draw.theme import GOLD, HUGE, QUIET, SMALL
from triptych.ui.duel.receipt import ReceiptScreen
from triptych.ui.duel.stakes.listing import ROW, Staked, draw_staked, staked_online
from triptych.ui.online.hub.page import LEFT, RIGHT, Page, fill
from triptych.ui.online.pieces import draw_card, draw_empty, list_area
from triptych.ui.online.routes import OnlineRoutes
from triptych.ui.online.session import OnlineSession
from triptych.ui.widgets import ListView, Widget

_ABOUT = (
    "It is play money, worth nothing, and it stays on this server's chain. When you stake more "
    "than you hold, the faucet gives you what you lack."
)


class WalletPage(Page):
    """The lobby's page of the player's balance and receipts."""

    title = "Wallet"

    def __init__(self, ctx: Context, online: OnlineRoutes, session: OnlineSession) -> None:
        super().__init__(ctx, online, session)
        self.receipts = ListView[Staked](list_area(RIGHT, ROW), ROW, [], draw_staked, self._open)
        self.widgets = [self.receipts]
        self._read_at: int | None = None  # the session's count of receipts
        self._trouble = ""

    def refresh(self) -> None:
        self.session.ask_balance()

    def show(self, overview: wire.Overview) -> None:
        if self.session.receipts_kept == self._read_at:
            return
        self._read_at, self._trouble = self.session.receipts_kept, ""
        try:
            every = staked_online(self.ctx.home)
        except TriptychError as error:
            every, self._trouble = [], sentence(error)
        fill(self.receipts, [match for match in every if self.session.name in match.setup.names])

    def draw(self, canvas: Canvas) -> None:
        session, x, room = self.session, LEFT.x + 24, LEFT.w - 48
        draw_card(canvas, LEFT, "Your play money")
        unknown = "Stakes are off" if session.overview and not session.overview.stakes else "…"
        held = unknown if session.balance is None else f"{sol_text(session.balance, 6)} SOL"
        canvas.text(held, x, LEFT.y + 96, HUGE, GOLD, Face.DISPLAY, room=room)
        canvas.paragraph(_ABOUT, FRect(x, LEFT.y + 160, room, 112), 20)
        if session.welcome:
            canvas.label("Its address", x, LEFT.bottom - 60)
            canvas.text(session.welcome.you.key, x, LEFT.bottom - 34, SMALL, QUIET, room=room)
        draw_card(canvas, RIGHT, "Receipts")
        if not self.receipts.items:
            words = "Each staked duel that ends leaves its receipt here."
            draw_empty(canvas, RIGHT, "receipt", self._trouble or words)

    def use(self, widget: Widget | None) -> str:
        return "Receipt" if self.receipts.items else ""

    def _open(self, match: Staked) -> None:
        assert match.receipt is not None
        self.ctx.nav.open(ReceiptScreen(self.ctx, match.setup, match.receipt))
