"""The screens between fights, staged for `triptych screenshot`."""

from collections.abc import Callable, Mapping

from triptych.core.ticks import SECOND
from triptych.sentinel import Campaign, new_campaign
from triptych.sentinel.campaign import Totals
from triptych.sentinel.missions import Mission
from triptych.sentinel.outfitting import veteran
from triptych.ui.app import App
from triptych.ui.screen import Screen
from triptych.ui.sentinel.base import BaseScreen, EndingScreen, PrizeScreen, SlotsScreen
from triptych.ui.sentinel.session import CampaignSession
from triptych.ui.shots.staging import wait

_FIGHT_TICKS = 64 * SECOND
_SPARE_BOUNTIES = 30


def sample_campaign(level: int) -> Campaign:
    """Make a campaign at `level`, with a mission under way and something to spend."""
    if level == 1:
        return new_campaign(4)
    campaign, fights = veteran(4, level), level * 6 // 5
    campaign.credits += _SPARE_BOUNTIES * campaign.level(level).bounty
    campaign.mission = Mission("kills", "red", "red", progress=13, level=level - 1)
    campaign.totals = Totals(
        fights=fights,
        deaths=level // 9,
        ticks=fights * _FIGHT_TICKS,
        kills=fights * 19,
        credits=campaign.credits + campaign.spent_credits,
        missions=campaign.extra_damage + campaign.extra_health,
    )
    campaign.save_loadout(0)
    campaign.choose_role("medic")
    campaign.equip(3, "B3")
    campaign.save_loadout(1)
    campaign.use_loadout(0)
    return campaign


def _show(app: App, screen: Screen, *actions: str, ticks: int = SECOND) -> None:
    app.nav.open(screen)
    for action in actions:
        screen.on_action(action)
    wait(app, ticks)


def _page(page: str, level: int, *actions: str) -> Callable[[App], None]:
    def stage(app: App) -> None:
        screen = BaseScreen(
            app.ctx, app.flow.sentinel, CampaignSession(app.ctx, None, sample_campaign(level))
        )
        screen.show(page)
        _show(app, screen, *actions)

    return stage


def _slots(app: App) -> None:
    for slot, level in ((1, 23), (0, 137)):
        app.ctx.campaigns.save(slot, sample_campaign(level))
    _show(app, SlotsScreen(app.ctx, app.flow.sentinel.enter))


def _boss(app: App) -> None:
    campaign = sample_campaign(200)
    campaign.scars = 25
    _show(app, BaseScreen(app.ctx, app.flow.sentinel, CampaignSession(app.ctx, None, campaign)))


def _hangar(app: App) -> None:
    campaign = sample_campaign(187)
    campaign.equip(2, "A8")
    screen = BaseScreen(app.ctx, app.flow.sentinel, CampaignSession(app.ctx, None, campaign))
    screen.show("hangar", "A7")
    _show(app, screen)


def _prize(app: App) -> None:
    campaign = sample_campaign(31)
    campaign.picks = 1
    _show(app, PrizeScreen(app.ctx, CampaignSession(app.ctx, None, campaign)), "right")


def _ending(app: App) -> None:
    _show(
        app,
        EndingScreen(app.ctx, CampaignSession(app.ctx, None, sample_campaign(301))),
        ticks=6 * SECOND,
    )


SHOTS: Mapping[str, Callable[[App], object]] = {
    "sentinel-slots": _slots,
    "sentinel-level": _page("level", 67),
    "sentinel-level-boss": _boss,
    "sentinel-hangar": _hangar,
    "sentinel-skills": _page("skills", 67, "right", "up", "up"),
    "sentinel-classes": _page("classes", 67),
    "sentinel-mission": _page("mission", 67),
    "sentinel-codex": _page("codex", 67),
    "sentinel-codex-bosses": _page("codex", 67, "right"),
    "sentinel-codex-board": _page("codex", 67, "left", "left"),
    "sentinel-codex-items": _page("codex", 67, "left", "down"),
    "sentinel-prize": _prize,
    "sentinel-ending": _ending,
}
