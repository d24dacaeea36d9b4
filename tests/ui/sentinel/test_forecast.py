"""The figures that the base shows for a level, against those of the manual."""

import pytest

from triptych.sentinel import new_campaign
from triptych.sentinel.skills import HULL
from triptych.sentinel.units import points
from triptych.ui.sentinel.base.forecast import Forecast


def at_frontier(level):
    campaign = new_campaign(1)
    campaign.frontier = level
    return campaign


@pytest.mark.parametrize(
    ("frontier", "level", "credits", "crystals", "item"),
    [
        (9, 9, 4 * 28, 0, False),
        (10, 10, 12 * 29, 5, True),
        (11, 10, 12 * 29, 0, False),
        (301, 301, 12 * 320, 150, False),
    ],
)
def test_what_a_win_pays(frontier, level, credits, crystals, item):
    campaign = at_frontier(frontier)
    forecast = Forecast(campaign, level)
    assert (forecast.credits, forecast.crystals, forecast.brings_item) == (credits, crystals, item)
    assert campaign == at_frontier(frontier)


def test_the_enemies_of_level_100():
    forecast = Forecast(at_frontier(100), 100)
    skitter, shellback = forecast.enemies["yellow"], forecast.enemies["green"]
    figures = skitter.health, forecast.damage(skitter.kind.blow), shellback.shield
    assert [points(figure) for figure in figures] == ["120", "48", "60"]


def test_a_scarred_boss_is_shown_as_it_will_start():
    campaign = at_frontier(10)
    campaign.scars, campaign.ranks[HULL] = 25, 30
    boss = Forecast(campaign, 10).boss
    assert (points(boss.max_health), boss.health * 4) == ("741", boss.max_health * 3)


def test_what_is_still_to_come():
    assert Forecast(at_frontier(2), 2).enemy_levels["violet"] == 8
    assert Forecast(at_frontier(200), 200).effect_levels == {5: 210, 6: 260}
