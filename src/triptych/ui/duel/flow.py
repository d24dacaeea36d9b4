"""Which of Duel's screens leads to which. Each is imported when it is first opened."""

import secrets
from dataclasses import replace
from functools import partial
from pathlib import Path

from triptych.core.errors import BadValue, TriptychError
from triptych.core.options import Options
from triptych.core.playback import Playback
from triptych.duel import Game
from triptych.duel.lobby import Lobby
from triptych.duel.modes import GAME
from triptych.runs.replay import Replay
from triptych.store.decks import Deck, pool_for
from triptych.store.records import RunRecord
from triptych.store.settings import Settings
from triptych.ui.draw import theme
from triptych.ui.duel.demo import DuelDemo
from triptych.ui.duel.miniature import DuelPreview
from triptych.ui.duel.stakes.unfinished import open_stake
from triptych.ui.scene import Scene
from triptych.ui.screen import Screen
from triptych.ui.screens.game_flow import Demo, GameFlow, RunPreview, SettingsTab
from triptych.ui.screens.viewer import ReplayScreen
from triptych.ui.widgets import Offer, Reply


class DuelFlow(GameFlow):
    """Duel's row in the window, and the `DuelRoutes` of its screens."""

    id, tagline, accent = GAME, "Answer right to take the square", theme.DUEL
    settings_tabs = (SettingsTab("duel_classic", "Duel controls", accent, "duel"),)
    icon_prefix = "duel_"

    @staticmethod
    def scene(settings: Settings, game: Game) -> Scene:
        from triptych.ui.duel.stage import DuelStage

        return DuelStage(settings, game)

    def demo(self) -> Demo:
        return DuelDemo(self._ctx.settings)

    def preview(self) -> RunPreview:
        return DuelPreview(self._ctx.settings)

    def records_page(self) -> Screen:
        from triptych.ui.duel.records import DuelRecords

        return DuelRecords(self._ctx, self)

    def watch(self, replay: Replay, playback: Playback[Game]) -> None:
        self._ctx.nav.open(ReplayScreen(self._ctx, replay, playback, self.scene))

    def unfinished(self) -> list[Offer]:
        game = open_stake(self._ctx.home)
        return [("Continue for stakes", partial(self._rejoin, game), "coin")] if game else []

    def open(self) -> None:
        from triptych.ui.duel.lobby.screen import LobbyScreen

        self._ctx.nav.go_home(LobbyScreen(self._ctx, self))

    def history(self) -> None:
        from triptych.ui.duel.history.screen import HistoryScreen

        self._ctx.nav.open(HistoryScreen(self._ctx))

    def packs(self) -> None:
        from triptych.ui.duel.packs.packs_screen import PacksScreen

        self._ctx.nav.open(PacksScreen(self._ctx, self))

    def import_file(self, path: Path) -> None:
        from triptych.ui.duel.packs.import_screen import ImportScreen

        self._ctx.nav.open(ImportScreen(self._ctx, self, path))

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
            return ctx.refuse(error)
        if practice and not lobby.practice:
            setup = replace(setup, practice=True)
        ctx.duels.save(lobby)
        if setup.stake:
            from triptych.ui.duel.stakes.opening import OpeningScreen

            ctx.nav.open(OpeningScreen(ctx, self, setup))
        else:
            match = LocalDuel(ctx, Game(setup), Deck(ctx.home, ctx.duels, setup, pool=pool))
            ctx.nav.go_home(DuelScreen(ctx, self, match))
        return Reply.CONFIRMED

    def play(self, mode: str, options: Options, seed: int | None = None) -> None:
        """Start a match with the names and packs last used. On a `seed` it is practice."""
        lobby = self._ctx.duels.lobby.playing(mode, options)
        if self.start(lobby, seed, practice=seed is not None) is Reply.REFUSED:
            self.open()

    def wallets(self) -> None:
        from triptych.ui.duel.stakes.wallets import WalletsScreen

        self._ctx.nav.open(WalletsScreen(self._ctx, self))

    def _rejoin(self, game: str) -> None:
        from triptych.ui.duel.stakes.opening import OpeningScreen

        self._ctx.nav.open(OpeningScreen(self._ctx, self, game))

    def resume(self, save: RunRecord, replay: Replay, playback: Playback[Game]) -> None:
        from triptych.ui.duel.local_duel import LocalDuel
        from triptych.ui.duel.play import DuelScreen

        ctx = self._ctx
        screen = DuelScreen(ctx, self, LocalDuel.resume(ctx, playback.game, save.file))
        ctx.nav.go_home(screen)
        screen.interrupt()
