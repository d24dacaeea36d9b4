"""What the report says of scars and of the next purchase."""

import pytest

from tests.support.sentinel_play import campaign_at, wound
from triptych.sentinel import Game
from triptych.sentinel.advice import Advice, advise
from triptych.ui.sentinel.news import news_of


def lines(game, icon, advice=None):
    return [text for key, text in news_of(game, advice or advise(game.campaign)) if key == icon]


def lost(campaign, level, removed=0, moves=0, dies=True):
    game = Game(campaign, level=level)
    fight = wound(game.fight, removed)
    fight.report.moves, fight.mech.health = moves, int(not dies)
    game.tick([] if dies else ["retreat"])
    return game


@pytest.mark.parametrize(
    ("hull", "scars", "attempt", "text"),
    [
        (99, 5, (30, 9, True), "The boss will start 30% weaker. This try added 15% for your "
                               "damage and 10% for fighting to the end."),
        (99, 0, (0, 0, True), "The boss has no scars. A death adds 10% only if you keep "
                              "matching, with no gap over 15 s."),
        (99, 5, (30, 9, False), "The boss will start 20% weaker. This retreat added 15% for your "
                                "damage."),
        (99, 5, (1, 9, False), "The boss will start 5% weaker. A retreat adds scars only for real "
                               "damage to the boss."),
        (12, 0, (30, 9, True), "The boss will start 12% weaker. You earned 25%, but each 1% needs "
                               "a Hull or Power rank."),
        (99, 85, (0, 9, True), "The boss will start 90% weaker, which is as far as scars go."),
    ],
)  # fmt: skip
def test_a_loss_to_an_unbeaten_boss_says_how_it_is_scarred_and_why(hull, scars, attempt, text):
    campaign = campaign_at(20, hull=hull)
    campaign.scars = scars
    assert lines(lost(campaign, 20, *attempt), "boss") == [text]


@pytest.mark.parametrize("level", [10, 19])
def test_a_loss_at_another_level_says_nothing_of_scars(level):
    assert lines(lost(campaign_at(20, hull=50), level, 30, 9), "boss") == []


@pytest.mark.parametrize(
    ("advice", "text"),
    [
        (Advice(("hull",), 10, 0), "Advised: Hull 1, for 10 credits."),
        (Advice(("hull",), 10, 4), "Save up for Hull 1. The price is 10 credits."),
        (Advice(("power_red", "efficiency_red"), 200, 0),
         "Advised: Red Power 10 with Red Efficiency 1, for 200 credits. "
         "Together they add no energy cost."),
    ],
)  # fmt: skip
def test_the_advice_names_its_ranks_and_their_price(advice, text):
    assert lines(lost(campaign_at(5, power_red=9), 5), "skills", advice) == [text]


@pytest.mark.parametrize(
    ("level", "credits", "farming"), [(1, 0, False), (2, 0, True), (2, 500, False)]
)
def test_a_defeat_advises_farming_once_a_level_is_won_if_credits_are_short(level, credits, farming):
    campaign = campaign_at(level)
    campaign.credits = credits
    assert any("Farm" in text for text in lines(lost(campaign, level), "hint")) == farming
