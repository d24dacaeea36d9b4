"""Waiting for a staked match to be made, or found again, on the chain."""

import math

from pygame import FRect

from triptych.chain.messages import BeginMatch, LookAtMatch, MarkFiled
from triptych.core.errors import sentence
from triptych.core.ticks import SECOND
from triptych.duel.setup import Setup
from triptych.ui.context import Context
from triptych.ui.draw.canvas import Canvas
from triptych.ui.draw.fonts import Face
from triptych.ui.draw.theme import DANGER, GOLD, LARGE, QUIET, TEXT, TITLE
from triptych.ui.duel.routes import DuelRoutes
from triptych.ui.duel.stakes.connection import StakesConnection
from triptych.ui.duel.stakes.play import StakedScreen
from triptych.ui.footer import Hint
from triptych.ui.screen import BACK, Screen

_WORDS = FRect(280, 408, 720, 120)
_RETRY = 2 * SECOND


class OpeningScreen(Screen):
    """The screen that waits for the chain, and then opens the match or says why not."""

    music = "duel"
    working = True

    def __init__(self, ctx: Context, routes: DuelRoutes, match: Setup | str) -> None:
        """Begin a match from its set-up, or find one again by its address."""
        super().__init__(ctx)
        self._routes = routes
        request = (
            LookAtMatch(match) if isinstance(match, str) else BeginMatch(match.to_run([], 0, ""))
        )
        self._request, self._connection = request, StakesConnection(ctx)
        self._title = (
            "Taking the stakes" if isinstance(request, BeginMatch) else "Finding the match"
        )
        self.trouble, self._retrying, self._handed_on = "", False, False

    def enter(self) -> None:
        self._connection.send(self._request)

    def leave(self) -> None:
        if not self._handed_on:
            self._connection.close()

    def update(self) -> None:
        ctx, connection = self.ctx, self._connection
        if self._retrying and connection.idle and connection.quiet >= _RETRY:
            connection.send(self._request)
        if (answered := connection.poll()) is None:
            return
        asked, reply = answered
        if isinstance(asked, MarkFiled):
            return
        if reply.game:
            self._request = LookAtMatch(reply.game)
        if reply.view and reply.view.receipt and not reply.view.replay:
            connection.send(MarkFiled(reply.view.game))
            self.trouble, self._retrying = (
                "Nobody joined that match, and its stake went back.",
                False,
            )
        elif reply.view:
            self._handed_on = True
            ctx.nav.go_home(StakedScreen(ctx, self._routes, connection, reply.view))
        elif reply.refusal:
            self.trouble, self._retrying = sentence(reply.refusal), reply.offline

    def draw(self, canvas: Canvas) -> None:
        stuck, x = self.trouble and not self._retrying, _WORDS.centerx
        if stuck:
            canvas.icon("warning", x, 272, 80, DANGER)
        for coin in () if stuck else (-1, 0, 1):
            hop = 0 if self.ctx.calm else max(math.sin(self.ctx.age / 7 - coin), 0) * 14
            canvas.icon("coin", x + 72 * coin, 280 - hop, 56, GOLD)
        title = "No match" if stuck else "Trying again" if self.trouble else self._title
        canvas.text(title, x, 368, TITLE, TEXT, Face.LABEL, "centre")
        words = self.trouble or "It is all play money, and worth nothing."
        canvas.paragraph(words, _WORDS, LARGE, QUIET, "centre")

    def hints(self) -> list[Hint]:
        return [BACK]
