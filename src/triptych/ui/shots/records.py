"""Sentinel's and Duel's pages of Records, staged for `triptych screenshot`."""

from datetime import UTC, datetime, timedelta

from triptych.runs.replay import Replay
from triptych.sentinel import Game, Planner, new_campaign
from triptych.ui.app import App
from triptych.ui.shots.duel_history import sample_history
from triptych.ui.shots.staging import Shot, wait

_FIRST_DAY = datetime(2026, 1, 8, 12, tzinfo=UTC)
_FIGHTS = 6


def _sentinel(app: App) -> None:
    campaign = new_campaign(2)
    for index in range(_FIGHTS):
        game, bot = Game(campaign, level=campaign.frontier), Planner()
        while game.fight and not game.over:
            game.tick(bot.fight_inputs(game.fight))
        campaign = game.campaign
        app.ctx.records.add(Replay.of(game, _FIRST_DAY + timedelta(hours=9 * index)))
    app.ctx.campaigns.save(0, campaign)
    app.flow.records()
    wait(app)


def _duel(app: App) -> None:
    sample_history(app)
    app.flow.records()
    wait(app)


SHOTS: dict[str, Shot] = {
    "records-sentinel": _sentinel,
    "records-duel": _duel,
}
