"""The one place that joins the games, online play and the screens that they share."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar, cast

from pygame import Surface

from triptych.core.errors import BadReplay
from triptych.runs.registry import playback_of
from triptych.runs.replay import Replay
from triptych.store.records import RunRecord
from triptych.ui.context import Context
from triptych.ui.duel.flow import DuelFlow
from triptych.ui.export.screen import ExportScreen
from triptych.ui.games import GAME_FLOWS
from triptych.ui.screen import Screen
from triptych.ui.screens.game_flow import Demo, GameFlow
from triptych.ui.screens.home import HomeScreen
from triptych.ui.screens.loading import open_checked
from triptych.ui.screens.replays import ReplaysScreen
from triptych.ui.sentinel.flow import SentinelFlow
from triptych.ui.settings_screen import SettingsScreen
from triptych.ui.stack.flow import StackFlow
from triptych.ui.widgets import Offer, Reply

if TYPE_CHECKING:
    from triptych.ui.online.flow import OnlineFlow
    from triptych.ui.party.session import PartySession

G = TypeVar("G", bound=GameFlow)


class ArcadeFlow:
    """Joins the games, online play and the shared screens, and gives screens their `Routes`."""

    def __init__(self, ctx: Context) -> None:
        self._ctx = ctx
        self.games = {id: flow(ctx) for id, flow in GAME_FLOWS.items()}
        self.stack, self.duel = self._game(StackFlow), self._game(DuelFlow)
        self.sentinel = self._game(SentinelFlow)
        self._online: OnlineFlow | None = None
        self._party: PartySession | None = None

    @property
    def online(self) -> "OnlineFlow":
        """Online play, which is imported when it is first used."""
        if self._online is None:
            from triptych.ui.online.flow import OnlineFlow

            self._online = OnlineFlow(self._ctx, self.stack)
        return self._online

    def update(self) -> None:
        if self._online:
            self._online.update()
        if self._party:
            self._party.update()

    def close(self) -> None:
        if self._online:
            self._online.close()
        if self._party:
            self._party.stop()

    def home(self, demos: Mapping[str, Demo] | None = None) -> None:
        """Open the home screen. `demos`, by game, take the place of the games' own."""
        menu: list[Offer] = [
            ("Records", self.records, "records"),
            ("Replays", self.replays, "replays"),
            ("Online", lambda: self.online.open(), "online"),
            ("Party", self.party, "players"),
            ("Settings", self.settings, "settings"),
            ("Quit", self._ctx.nav.quit, "quit"),
        ]
        self._ctx.nav.open(HomeScreen(self._ctx, self.games, menu, demos or {}))

    def party(self) -> None:
        """Start hosting a party, or show the one that is under way."""
        from triptych.ui.party.screen import PartyScreen
        from triptych.ui.party.session import PartySession

        self._party = self._party or PartySession(self._ctx)
        self._party.start()
        self._ctx.nav.open(PartyScreen(self._ctx, self._party))

    def records(self) -> None:
        """Open Records on the page of the game that was played last."""
        latest = [entry.game for entry in self._ctx.records.recent(1)]
        self._ctx.nav.open(self.records_page([*latest, *self.games][0]))

    def records_page(self, game: str) -> Screen:
        return self.games[game].records_page()

    def replays(self) -> None:
        self._ctx.nav.open(ReplaysScreen(self._ctx, self.games))

    def settings(self, tab: str | None = None) -> None:
        tabs = [each for game in self.games.values() for each in game.settings_tabs]
        self._ctx.nav.open(SettingsScreen(self._ctx, tabs, tab, self.stack.follow_pro_setting))

    def export(self, replay: Replay, first: int, here: int, music: str, still: Surface) -> None:
        self._ctx.nav.open(ExportScreen(self._ctx, replay, first, here, music, still))

    def open_file(self, path: Path) -> None:
        self.duel.import_file(path)

    def resume(self, save: RunRecord) -> Reply:
        load = partial(self._ctx.saves.replay, save)
        return self._open(load, partial(self.games[save.game].resume, save))

    def watch(self, entry: RunRecord) -> Reply:
        return self.watch_replay(partial(self._ctx.records.replay, entry))

    def watch_replay(self, load: Callable[[], Replay]) -> Reply:
        return self._open(load, lambda replay, run: self.games[replay.run.game].watch(replay, run))

    def _game(self, kind: type[G]) -> G:
        return cast(G, self.games[kind.id])

    def _open(self, load: Callable[[], Replay], then: Callable[[Replay, Any], None]) -> Reply:
        try:
            replay = load()
            playback = playback_of(replay.run, seekable=True)
            open_checked(self._ctx, replay, playback, partial(then, replay, playback))
        except BadReplay as error:
            return self._ctx.refuse(error)
        return Reply.CONFIRMED
