"""The screens between fights, staged for `triptych screenshot`."""

from triptych.core.ticks import SECOND
from triptych.sentinel import Campaign, new_campaign
from triptych.sentinel.campaign import Totals
from triptych.sentinel.missions import Mission
from triptych.sentinel.outfitting import veteran
from triptych.ui.app import App
from triptych.ui.sentinel.base import BaseScreen, EndingScreen, PrizeScreen
from triptych.ui.sentinel.session import CampaignSession
from triptych.ui.shots.staging import Shot, settle, wait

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


def _base(app: App, campaign: Campaign) -> BaseScreen:
    app.nav.open(screen := BaseScreen(app.ctx, app.flow.sentinel, _session(app, campaign)))
    return screen


def _session(app: App, campaign: Campaign) -> CampaignSession:
    return CampaignSession(app.ctx, None, campaign)


def _page(app: App, page: str, *actions: str) -> None:
    _base(app, sample_campaign(67)).show(page)
    settle(app, *actions)


def _slots(app: App) -> None:
    for slot, level in ((1, 23), (0, 137)):
        app.ctx.campaigns.save(slot, sample_campaign(level))
    app.flow.sentinel.open()
    wait(app)


def _boss(app: App) -> None:
    campaign = sample_campaign(200)
    campaign.scars = 25
    _base(app, campaign)
    wait(app)


def _hangar(app: App) -> None:
    campaign = sample_campaign(187)
    campaign.equip(2, "A8")
    _base(app, campaign).show("hangar", "A7")
    wait(app)


def _prize(app: App) -> None:
    campaign = sample_campaign(31)
    campaign.picks = 1
    app.nav.open(PrizeScreen(app.ctx, _session(app, campaign)))
    settle(app, "right")


def _ending(app: App) -> None:
    app.nav.open(EndingScreen(app.ctx, _session(app, sample_campaign(301))))
    wait(app, 6 * SECOND)


SHOTS: dict[str, Shot] = {
    "sentinel-slots": _slots,
    "sentinel-level": lambda app: _page(app, "level"),
    "sentinel-level-boss": _boss,
    "sentinel-hangar": _hangar,
    "sentinel-skills": lambda app: _page(app, "skills", "right", "up", "up"),
    "sentinel-classes": lambda app: _page(app, "classes"),
    "sentinel-mission": lambda app: _page(app, "mission"),
    "sentinel-codex": lambda app: _page(app, "codex"),
    "sentinel-codex-bosses": lambda app: _page(app, "codex", "right"),
    "sentinel-codex-board": lambda app: _page(app, "codex", "left", "left"),
    "sentinel-codex-items": lambda app: _page(app, "codex", "left", "down"),
    "sentinel-prize": _prize,
    "sentinel-ending": _ending,
}
