"""The players' wallets and the faucet, beside every staked match: open, or with its receipt."""

from functools import partial
from urllib.parse import urlsplit

from pygame import FRect

from triptych.chain.messages import ListWallets, WalletBalance
from triptych.core.errors import TriptychError, sentence
from triptych.core.ticks import SECOND
from triptych.duel.money import sol_text
from triptych.store import preferences
from triptych.ui.context import Context
from triptych.ui.draw.canvas import Canvas
from triptych.ui.draw.fonts import Face
from triptych.ui.draw.theme import (
    BODY,
    DANGER,
    DUEL,
    GOLD,
    LARGE,
    MARGIN,
    QUIET,
    SMALL,
    TEXT,
    TITLE,
)
from triptych.ui.duel.receipt import ReceiptScreen
from triptych.ui.duel.routes import DuelRoutes
from triptych.ui.duel.stakes.connection import StakesConnection
from triptych.ui.duel.stakes.listing import ROW, Staked, draw_staked, staked_here, staked_online
from triptych.ui.duel.stakes.opening import OpeningScreen
from triptych.ui.footer import Hint
from triptych.ui.screen import BACK, CHOOSE_ANY_WAY, Screen, draw_heading
from triptych.ui.widgets import Button, Focus, ListView

_WALLETS = tuple(FRect(MARGIN, 96 + 152 * row, 480, 140) for row in range(3))
_WHERE = FRect(MARGIN, 552, 480, 112)
_MATCHES = FRect(560, 96, 656, 568)
_RETRY = 2 * SECOND


class WalletsScreen(Screen):
    """The screen with the balances, the faucet and the list of staked matches."""

    def __init__(self, ctx: Context, routes: DuelRoutes) -> None:
        super().__init__(ctx)
        self._routes = routes
        self._names, self._connection = list(ctx.duels.lobby.names), StakesConnection(ctx)
        self.wallets: list[WalletBalance] = []
        self._trouble, self._offline = "", False
        self._unlisted = ""  # why the matches cannot be listed
        area = FRect(_MATCHES.x + 8, _MATCHES.y + 52, _MATCHES.w - 16, 7 * ROW)
        self.list: ListView[Staked] = ListView(area, ROW, [], draw_staked, self._open)
        self.list.accent = DUEL
        self._taps = [
            Button(FRect(area.right - 152, area.y + 56, 128, 44), "Faucet",
                   partial(self._count, name), "plus", accent=DUEL)
            for area, name in zip(_WALLETS, self._names, strict=False)
        ]  # fmt: skip

    @property
    def trouble(self) -> str:
        return self._trouble or self._unlisted

    def enter(self) -> None:
        try:
            rows = [*staked_here(self.ctx.home), *staked_online(self.ctx.home)]
        except TriptychError as error:
            rows, self._unlisted = [], sentence(str(error))
        self.list.show(sorted(rows, key=lambda row: (row.receipt is None, row.at), reverse=True))
        self.focus = Focus([*([self.list] if rows else []), *self._taps])
        self._count()

    def leave(self) -> None:
        self._connection.close()

    def update(self) -> None:
        super().update()
        if self._offline and self._connection.idle and self._connection.quiet >= _RETRY:
            self._count()
        if answered := self._connection.poll():
            reply = answered[1]
            self._trouble, self._offline = reply.refusal and sentence(reply.refusal), reply.offline
            self.wallets = reply.wallets or self.wallets
            if reply.news:
                self.ctx.audio.play("duel_coins")

    def draw(self, canvas: Canvas) -> None:
        draw_heading(
            canvas, "Wallets", "Play money, worth nothing. The faucet gives what a stake lacks"
        )
        for index, (area, name) in enumerate(
            zip(_WALLETS, [*self._names, "The house"], strict=True)
        ):
            _draw_wallet(canvas, area, name, self.wallets[index] if self.wallets else None)
        self._draw_where(canvas)
        canvas.card(_MATCHES)
        canvas.label("Staked matches", _MATCHES.x + 24, _MATCHES.y + 30)
        if not self.list.items:
            canvas.icon("receipt", _MATCHES.centerx, _MATCHES.centery - 48, 64, QUIET)
            words = "Open matches wait here, and finished ones keep their receipts."
            canvas.text(words, _MATCHES.centerx, _MATCHES.centery + 24, BODY, QUIET, align="centre")
        self.focus.draw(canvas)

    def hints(self) -> list[Hint]:
        row = self.list.selected if self.focus.current is self.list else None
        use = "Get play money" if row is None else "Receipt" if row.receipt else "Resume"
        return [CHOOSE_ANY_WAY, Hint("confirm", use), BACK]

    def _count(self, top_up: str | None = None) -> None:
        self._connection.send(ListWallets(self._names, top_up))

    def _open(self, row: Staked) -> None:
        if row.receipt:
            self.ctx.nav.open(ReceiptScreen(self.ctx, row.setup, row.receipt))
        else:
            self.ctx.nav.open(OpeningScreen(self.ctx, self._routes, row.game))

    def _draw_where(self, canvas: Canvas) -> None:
        url = str(self.ctx.settings[preferences.RPC_URL])
        canvas.card(_WHERE)
        title = f"The cluster at {urlsplit(url).hostname}" if url else "The chain on this computer"
        canvas.text(
            title, _WHERE.x + 24, _WHERE.y + 28, BODY, TEXT, Face.STRONG, room=_WHERE.w - 48
        )
        about = (
            "It is named under [chain] in settings.toml." if url
            else "Solana's own machine runs the escrow here. Its clock stops when you leave."
        )  # fmt: skip
        words = FRect(_WHERE.x + 24, _WHERE.y + 46, _WHERE.w - 48, 56)
        canvas.paragraph(self.trouble or about, words, BODY, DANGER if self.trouble else QUIET)


def _draw_wallet(canvas: Canvas, area: FRect, name: str, wallet: WalletBalance | None) -> None:
    x, room = area.x + 24, area.w - 48
    canvas.card(area)
    canvas.icon("wallet", x + 12, area.y + 30, 24, DUEL)
    canvas.text(name, x + 36, area.y + 30, LARGE, TEXT, Face.DISPLAY, room=room - 36)
    held = f"{sol_text(wallet.lamports, 6)} SOL" if wallet else "…"
    canvas.text(held, x, area.y + 78, TITLE, GOLD, Face.DISPLAY, room=room - 144)
    canvas.text(wallet.address if wallet else "", x, area.y + 118, SMALL, QUIET, room=room)
