"""Which of Duel's screens leads to which. Each is imported when it is first opened."""

import secrets
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from triptych.chain.messages import BeginMatch, LookAtMatch
from triptych.chain.stored import stored_matches
from triptych.core.errors import BadValue, TriptychError
from triptych.core.options import Options
from triptych.core.playback import Playback
from triptych.duel import Game
from triptych.duel.lobby import Lobby
from triptych.duel.receipt import Receipt
from triptych.duel.setup import Setup
from triptych.runs.replay import Replay
from triptych.store.decks import Deck, pool_for
from triptych.ui.context import Context
from triptych.ui.screen import Screen
from triptych.ui.widgets import Reply


def duel_viewer(ctx: Context, replay: Replay, playback: Playback[Game]) -> Screen:
    from triptych.ui.duel.viewer import DuelViewer

    return DuelViewer(ctx, replay, playback)


class DuelFlow:
    def __init__(self, ctx: Context) -> None:
        self._ctx = ctx

    def open(self) -> None:
        from triptych.ui.duel.lobby import LobbyScreen

        self._ctx.nav.go_home(LobbyScreen(self._ctx))

    def history(self) -> None:
        from triptych.ui.duel.history import HistoryScreen

        self._ctx.nav.open(HistoryScreen(self._ctx))

    def packs(self) -> None:
        from triptych.ui.duel.packs import PacksScreen

        self._ctx.nav.open(PacksScreen(self._ctx))

    def import_file(self, path: Path) -> None:
        from triptych.ui.duel.packs import ImportScreen

        self._ctx.nav.open(ImportScreen(self._ctx, path))

    def start(self, lobby: Lobby, seed: int | None = None, *, practice: bool = False) -> Reply:
        """Start a match. With `practice`, one between two people enters no leaderboard."""
        from triptych.ui.duel.local_duel import LocalDuel
        from triptych.ui.duel.play import DuelScreen

        ctx, seed = self._ctx, secrets.randbits(63) if seed is None else seed
        try:
            pool = pool_for(ctx.home, lobby.setup(seed))
            if not pool:
                raise BadValue("no question fits the chosen packs, categories and difficulty")
            setup = lobby.setup(seed, lone=all(question.key == pool[0].key for question in pool))
        except TriptychError as error:
            ctx.refuse(error)
            return Reply.REFUSED
        if practice and not lobby.practice:
            setup = replace(setup, practice=True)
        ctx.duels.save(lobby)
        if setup.stake:
            from triptych.ui.duel.stakes.opening import OpeningScreen

            ctx.nav.open(OpeningScreen(ctx, BeginMatch(setup.to_run([], 0, ""))))
        else:
            sitting = LocalDuel(ctx, Game(setup), Deck(ctx.home, ctx.duels, setup, pool=pool))
            ctx.nav.go_home(DuelScreen(ctx, sitting))
        return Reply.CONFIRMED

    def play(self, mode: str, options: Options, seed: int | None = None) -> None:
        """Start a match with the names and packs last used. On a `seed` it is practice."""
        lobby = self._ctx.duels.lobby.playing(mode, options)
        if self.start(lobby, seed, practice=seed is not None) is Reply.REFUSED:
            self.open()

    def wallets(self) -> None:
        from triptych.ui.duel.stakes.wallets import WalletsScreen

        self._ctx.nav.open(WalletsScreen(self._ctx))

    def receipt(self, setup: Setup, receipt: Receipt) -> None:
        from triptych.ui.duel.stakes.receipt import ReceiptScreen

        self._ctx.nav.open(ReceiptScreen(self._ctx, setup, receipt))

    def open_stake(self) -> str | None:
        """The address of the last staked match, if it is still open."""
        with suppress(TriptychError):  # the wallets' screen says what is wrong
            for ticket, receipt in stored_matches(self._ctx.home):
                return None if receipt else ticket.game
        return None

    def rejoin(self, game: str) -> None:
        from triptych.ui.duel.stakes.opening import OpeningScreen

        self._ctx.nav.open(OpeningScreen(self._ctx, LookAtMatch(game)))

    def rematch(self, setup: Setup) -> Reply:
        """The other side starts."""
        return self.start(self._ctx.duels.lobby.after(setup))

    def resume(self, game: Game, save: str) -> None:
        from triptych.ui.duel.local_duel import LocalDuel
        from triptych.ui.duel.play import DuelScreen

        ctx = self._ctx
        screen = DuelScreen(ctx, LocalDuel.resume(ctx, game, save))
        ctx.nav.go_home(screen)
        screen.interrupt()
