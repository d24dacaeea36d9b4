"""Which of Duel's screens leads to which. Each is imported when it is first opened."""

import secrets
from pathlib import Path
from typing import TYPE_CHECKING

from triptych.core.errors import TriptychError
from triptych.core.options import Options
from triptych.duel import Game
from triptych.duel.modes import PRACTICE
from triptych.duel.setup import Setup
from triptych.store.duels import Lobby
from triptych.ui.widgets import Reply

if TYPE_CHECKING:
    from triptych.ui.app import App


class DuelFlow:
    def __init__(self, app: "App") -> None:
        self._app = app

    def open(self) -> None:
        from triptych.ui.duel.lobby import LobbyScreen

        self._app.open(LobbyScreen(self._app), closing=len(self._app.screens) - 1)

    def history(self) -> None:
        from triptych.ui.duel.history import HistoryScreen

        self._app.open(HistoryScreen(self._app))

    def packs(self) -> None:
        from triptych.ui.duel.packs import PacksScreen

        self._app.open(PacksScreen(self._app))

    def import_file(self, path: Path) -> None:
        from triptych.ui.duel.packs import ImportScreen

        self._app.open(ImportScreen(self._app, path))

    def start(self, lobby: Lobby, seed: int | None = None) -> Reply:
        from triptych.ui.duel.play import DuelScreen
        from triptych.ui.duel.sitting import Sitting

        app = self._app
        try:
            sitting = Sitting.begin(app, lobby, secrets.randbits(32) if seed is None else seed)
        except TriptychError as error:
            app.refuse(error)
            return Reply.REFUSED
        app.duels.save(lobby)
        app.open(DuelScreen(app, sitting), closing=len(app.screens) - 1)
        return Reply.CONFIRMED

    def play(self, mode: str, options: Options, seed: int | None = None) -> None:
        """With the names and the packs that were last used."""
        practice, last = mode == PRACTICE, self._app.duels.lobby
        chosen = options if practice else {**options, "board": mode}
        if self.start(Lobby(practice, chosen, last.names, last.selection), seed) is Reply.REFUSED:
            self.open()

    def rematch(self, setup: Setup) -> Reply:
        """The other side starts."""
        return self.start(self._app.duels.lobby.after(setup))

    def resume(self, game: Game, save: str) -> None:
        from triptych.ui.duel.play import DuelScreen
        from triptych.ui.duel.sitting import Sitting

        app = self._app
        screen = DuelScreen(app, Sitting.resume(app, game, save))
        app.open(screen, closing=len(app.screens) - 1)
        screen.interrupt()
