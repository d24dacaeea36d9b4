"""Which of Sentinel's screens leads to which."""

import secrets
from functools import partial

from triptych.core.errors import look_up
from triptych.core.options import Options
from triptych.core.playback import Playback
from triptych.runs.replay import Replay
from triptych.sentinel import Game, Planner, new_campaign, new_game
from triptych.sentinel.modes import CAMPAIGN, GAME
from triptych.store.campaigns import SLOTS
from triptych.store.settings import Settings
from triptych.ui.draw import theme
from triptych.ui.scene import Scene
from triptych.ui.screen import Screen
from triptych.ui.screens.game_flow import Demo, GameFlow, RunPreview, SettingsTab
from triptych.ui.sentinel.base import BaseScreen, EndingScreen, PrizeScreen, SlotsScreen
from triptych.ui.sentinel.demo import FightDemo
from triptych.ui.sentinel.fight_screen import FightScreen
from triptych.ui.sentinel.miniature import FightPreview
from triptych.ui.sentinel.records import SentinelRecords
from triptych.ui.sentinel.session import CampaignSession
from triptych.ui.sentinel.stage import FightStage
from triptych.ui.sentinel.viewer import FightViewer
from triptych.ui.widgets import Offer


class SentinelFlow(GameFlow):
    """Sentinel's row in the window, and the `SentinelRoutes` of its screens."""

    id, tagline, accent = GAME, "Match stones to hold the line", theme.SENTINEL
    settings_tabs = (SettingsTab("campaign", "Sentinel controls", accent, "sentinel"),)

    @staticmethod
    def scene(settings: Settings, game: Game) -> Scene:
        return FightStage(settings, game)

    def demo(self) -> Demo:
        return FightDemo(self._ctx.settings)

    def preview(self) -> RunPreview:
        return FightPreview(self._ctx.settings)

    def records_page(self) -> Screen:
        return SentinelRecords(self._ctx, self.open)

    def watch(self, replay: Replay, playback: Playback[Game]) -> None:
        self._ctx.nav.open(FightViewer(self._ctx, replay, playback, FightStage))

    def unfinished(self) -> list[Offer]:
        if (slot := self._ctx.campaigns.latest()) is None:
            return []
        return [("Continue Sentinel", partial(self.enter, slot), "campaign")]

    def open(self) -> None:
        """Show the save slots, or on a first visit go straight to level 1."""
        ctx = self._ctx
        if not all(ctx.campaigns.load(slot).empty for slot in range(SLOTS)):
            ctx.nav.open(SlotsScreen(ctx, self.enter))
        else:
            self.enter(0)

    def play(self, mode: str, options: Options, seed: int | None = None) -> None:
        """Open a mode's own screens. Each mode that the window can play has an entry here."""
        look_up("mode", mode, {CAMPAIGN.id: self._play_campaign})(options, seed)

    def _play_campaign(self, options: Options, seed: int | None) -> None:
        """Open one practice fight at the `level` option, or else the latest campaign.

        A `seed` with no level starts a new campaign, which is practice too.
        """
        ctx = self._ctx
        if level := int(options["level"]):
            campaign = CAMPAIGN.start(secrets.randbits(32) if seed is None else seed, options)
            campaign.practice = True
            self.fight(CampaignSession(ctx, None, campaign), level)
            return
        empty = (slot for slot in range(SLOTS) if ctx.campaigns.load(slot).empty)
        slot = ctx.campaigns.latest() if seed is None else None
        if slot is None and (slot := next(empty, None)) is None:
            ctx.nav.open(SlotsScreen(ctx, self.enter))
            ctx.notices.show("No slot is free for a new campaign.")
        else:
            self.enter(slot, seed)

    def enter(self, slot: int, seed: int | None = None) -> None:
        """Continue the campaign in a slot, or start one there. A `seed` makes it practice."""
        ctx, (campaign, _, trouble) = self._ctx, self._ctx.campaigns.load(slot)
        if trouble:
            ctx.decline(trouble)
        elif campaign:
            # With the last boss's item still to pick, the ending may not have been reached.
            ending = campaign.frontier == campaign.tuning.levels.last + 1 and bool(campaign.offer)
            self.to_base(CampaignSession(ctx, slot, campaign), ending=ending)
        else:
            campaign = new_campaign(_gentle_seed() if seed is None else seed)
            if seed is not None:
                campaign.practice = True
            self.fight(CampaignSession(ctx, slot, campaign), 1)

    def to_base(
        self,
        session: CampaignSession,
        page: str = "level",
        skill: str | None = None,
        *,
        ending: bool = False,
    ) -> None:
        ctx = self._ctx
        due: list[Screen] = [PrizeScreen(ctx, session)] if session.campaign.offer else []
        base = self._over_base(session, *due, *([EndingScreen(ctx, session)] if ending else []))
        base.show(page, skill)

    def fight(self, session: CampaignSession, level: int) -> None:
        self._over_base(session, FightScreen(self._ctx, self, session, level))

    def _over_base(self, session: CampaignSession, *screens: Screen) -> BaseScreen:
        """Show the session's base, with only `screens` above it."""
        ctx = self._ctx
        for base in ctx.nav.screens:
            if isinstance(base, BaseScreen) and base.session is session:
                ctx.nav.open_over(base, *screens)
                return base
        base = BaseScreen(ctx, self, session)
        ctx.nav.open(base, *screens)
        return base


def _gentle_seed() -> int:
    """Find a seed whose first level can be won with no free move, which is taught later."""
    while True:
        game, bot = new_game(secrets.randbits(32), level=1), Planner()
        assert game.fight
        while not (game.over or (game.fight.puzzle.at_rest and game.fight.puzzle.free_move)):
            game.tick([bot.move(game.fight)] if game.fight.puzzle.at_rest else [])
        if game.over:
            return game.campaign.seed
