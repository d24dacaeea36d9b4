"""Which of Duel's screens leads to which. Each is imported when it is first opened."""

import secrets
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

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
from triptych.ui.screen import Screen
from triptych.ui.widgets import Reply

if TYPE_CHECKING:
    from triptych.ui.app import App


def duel_viewer(app: "App", replay: Replay, playback: Playback[Game]) -> Screen:
    from triptych.ui.duel.viewer import DuelViewer

    return DuelViewer(app, replay, playback)


class DuelFlow:
    def __init__(self, app: "App") -> None:
        self._app = app

    def open(self) -> None:
        from triptych.ui.duel.lobby import LobbyScreen

        self._app.go_home(LobbyScreen(self._app))

    def history(self) -> None:
        from triptych.ui.duel.history import HistoryScreen

        self._app.open(HistoryScreen(self._app))

    def packs(self) -> None:
        from triptych.ui.duel.packs import PacksScreen

        self._app.open(PacksScreen(self._app))

    def import_file(self, path: Path) -> None:
        from triptych.ui.duel.packs import ImportScreen

        self._app.open(ImportScreen(self._app, path))

    def start(self, lobby: Lobby, seed: int | None = None, *, practice: bool = False) -> Reply:
        """Start a match. With `practice`, one between two people enters no leaderboard."""
        from triptych.ui.duel.local_duel import LocalDuel
        from triptych.ui.duel.play import DuelScreen

        app, seed = self._app, secrets.randbits(63) if seed is None else seed
        try:
            pool = pool_for(app.home, lobby.setup(seed))
            if not pool:
                raise BadValue("no question fits the chosen packs, categories and difficulty")
            setup = lobby.setup(seed, lone=all(question.key == pool[0].key for question in pool))
        except TriptychError as error:
            app.refuse(error)
            return Reply.REFUSED
        if practice and not lobby.practice:
            setup = replace(setup, practice=True)
        app.duels.save(lobby)
        if setup.stake:
            from triptych.ui.duel.stakes.opening import OpeningScreen

            app.open(OpeningScreen(app, BeginMatch(setup.to_run([], 0, ""))))
        else:
            sitting = LocalDuel(app, Game(setup), Deck(app.home, app.duels, setup, pool=pool))
            app.go_home(DuelScreen(app, sitting))
        return Reply.CONFIRMED

    def play(self, mode: str, options: Options, seed: int | None = None) -> None:
        """Start a match with the names and packs last used. On a `seed` it is practice."""
        lobby = self._app.duels.lobby.playing(mode, options)
        if self.start(lobby, seed, practice=seed is not None) is Reply.REFUSED:
            self.open()

    def wallets(self) -> None:
        from triptych.ui.duel.stakes.wallets import WalletsScreen

        self._app.open(WalletsScreen(self._app))

    def receipt(self, setup: Setup, receipt: Receipt) -> None:
        from triptych.ui.duel.stakes.receipt import ReceiptScreen

        self._app.open(ReceiptScreen(self._app, setup, receipt))

    def open_stake(self) -> str | None:
        """The address of the last staked match, if it is still open."""
        with suppress(TriptychError):  # the wallets' screen says what is wrong
            for ticket, receipt in stored_matches(self._app.home):
                return None if receipt else ticket.game
        return None

    def rejoin(self, game: str) -> None:
        from triptych.ui.duel.stakes.opening import OpeningScreen

        self._app.open(OpeningScreen(self._app, LookAtMatch(game)))

    def rematch(self, setup: Setup) -> Reply:
        """The other side starts."""
        return self.start(self._app.duels.lobby.after(setup))

    def resume(self, game: Game, save: str) -> None:
        from triptych.ui.duel.local_duel import LocalDuel
        from triptych.ui.duel.play import DuelScreen

        app = self._app
        screen = DuelScreen(app, LocalDuel.resume(app, game, save))
        app.go_home(screen)
        screen.interrupt()
