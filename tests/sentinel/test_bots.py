"""The planner and the careless player, by which the pacing is measured."""

from collections import Counter
from itertools import pairwise

import pytest

from tests.support.sentinel_play import arena, campaign_at, lay, play
from triptych.sentinel import BadValue, Careless, Planner, new_campaign, new_game
from triptych.sentinel.bots import bot_named
from triptych.sentinel.missions import Mission

THREE_SWAPS = """
    YY.Y....
    ........
    ....RR.R
    ......R.
    GG.G....
    ........
    ........
    ........
"""
YELLOW_3, RED_3, RED_4, GREEN_3 = "swap/2/3", "swap/22/23", "swap/22/30", "swap/34/35"


def orders(bot, campaign):
    return bot.inputs(new_game(campaign=campaign))


@pytest.mark.parametrize(("bot", "every"), [(Planner, 120), (Careless, 180)])
def test_a_bot_acts_at_its_own_pace(bot, every):
    fight, player, moved = campaign_at(299, hull=9999).fight(), bot(), []
    for _ in range(1000):
        if inputs := player.fight_inputs(fight):
            moved.append(fight.ticks)
        fight.tick(inputs)

    assert {later - earlier for earlier, later in pairwise([0, *moved])} == {every}


@pytest.mark.parametrize(("needed", "move"), [("red", RED_4), ("green", GREEN_3)])
def test_the_planner_plays_the_largest_swap_of_the_needed_colour(needed, move):
    assert Planner().move(lay(arena("B1"), THREE_SWAPS.rstrip()[:-1] + "*", needed)) == move


def test_failing_that_the_planner_blasts_a_bonus():
    assert Planner().move(lay(arena(), "YY.Y G", "green")) == "blast/63"


def test_failing_that_it_removes_a_stone_to_open_such_a_swap_and_then_takes_its_best():
    fight = lay(arena("B1"), "YY.Y . . ...G GG . . .", "green")
    assert Planner().move(fight).startswith("remove/")
    trial = fight.copy()
    play(trial, Planner().move(fight))
    assert not trial.puzzle.free_move

    fight.puzzle.removals = 0
    assert Planner().move(fight) == YELLOW_3


@pytest.mark.parametrize(
    ("slots", "health", "move"),
    [
        (("B1", "B3"), 60_000, YELLOW_3),
        (("B1", "B2", "B3"), 60_000, RED_4),
        (("B1", "B2", "B3"), 59_999, GREEN_3),
    ],
)
def test_its_best_swap_is_the_largest_for_a_weapon_or_below_60_percent_for_healing(
    slots, health, move
):
    fight = lay(arena(*slots, boss=()), THREE_SWAPS)
    fight.mech.health = health
    assert Planner().move(fight) == move


@pytest.mark.parametrize(("progress", "share"), [(0, 0.40), (1, 0.95)])
def test_the_careless_bot_starts_on_40_percent_of_its_chances_and_follows_on_95(progress, share):
    colours = ("blue", "green")[1 - progress :]
    fight, bot = lay(arena(), THREE_SWAPS, *colours, progress=progress), Careless(1)

    moves = Counter(bot.move(fight) for _ in range(2000))

    assert set(moves) == {YELLOW_3, RED_3, RED_4, GREEN_3}  # and so it never removes
    assert moves[GREEN_3] / 2000 == pytest.approx(share + (1 - share) / 4, abs=0.03)


@pytest.mark.parametrize(
    ("bot", "changes"),
    [
        (
            Planner,
            {1: (0, "A1"), 2: (1, "A7"), 5: (3, "A4"), 8: (2, "A3"), 21: (0, "E1"), 22: (1, "E2")},
        ),
        (Careless, {1: (0, "A1"), 2: (1, "A7"), 21: (0, "E1"), 22: (1, "E2")}),
    ],
)
def test_a_bot_equips_its_items_after_the_listed_bosses(bot, changes):
    campaign, found = new_campaign(), {}
    for boss in range(1, 31):
        campaign.picks = 1
        game = new_game(campaign=campaign)
        game.tick(bot().inputs(game))
        for slot, key in enumerate(game.campaign.slots):
            if key != campaign.slots[slot]:
                found[boss] = slot, key
        campaign = game.campaign

    assert (found, campaign.role, len(campaign.items)) == (changes, "gunner", 36)


def test_a_bot_buys_efficiency_first_and_then_the_cheapest_that_it_uses():
    campaign = campaign_at(1, "B1", "B2", hull=1, power_yellow=5, power_red=6)
    campaign.credits, campaign.crystals["red"], campaign.crystals["blue"] = 300, 4, 1

    assert orders(Planner(), campaign) == [
        "buy/efficiency_red", *["buy/hull"] * 4, "buy/bulwark", "fight/1",
    ]  # fmt: skip
    assert orders(Planner(shops=False), campaign) == ["fight/1"]


@pytest.mark.parametrize(("deed", "discards"), [("afflicted_kills", True), ("cascades", False)])
def test_a_bot_discards_only_the_lasting_effect_mission(deed, discards):
    campaign = new_campaign()
    campaign.mission = Mission(deed, None, "red")
    assert ("discard" in orders(Careless(), campaign)) == discards


@pytest.mark.parametrize(("frontier", "replayed"), [(1, 1), (20, 19), (21, 19), (300, 299)])
def test_after_a_death_a_bot_waits_10_seconds_and_replays_the_last_regular_level(
    frontier, replayed
):
    game, bot = new_game(campaign=campaign_at(frontier)), Planner()
    game.tick(bot.inputs(game))
    game.fight.mech.health = 0
    game.tick()

    assert [bot.inputs(game) for _ in range(600)] == [*[[]] * 599, [f"fight/{replayed}"]]


@pytest.mark.parametrize("name", ["planner", "careless"])
def test_a_bot_wins_the_first_levels_with_no_move_refused(name):
    game, bot, events = new_game(2, through=5), bot_named(name, 2), Counter()
    while not game.over and game.steps < 100_000:
        events.update(type(event).__name__ for event in game.tick(bot.inputs(game)))

    assert (game.result()["outcome"], events["Refused"]) == ("won", 0)
    assert game.campaign.ranks


def test_an_unknown_bot_is_refused():
    with pytest.raises(BadValue, match="unknown bot 'genius'; choose from planner, careless"):
        bot_named("genius")
