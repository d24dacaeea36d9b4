"""Levels, credits, skills, prizes and loadouts."""

import pytest

from tests.support.sentinel_play import (
    arena,
    campaign_at,
    die,
    dummy,
    fire,
    match,
    only,
    wait,
    win,
    won,
)
from triptych.sentinel import COLOURS, BadValue, IllegalMove, new_campaign
from triptych.sentinel import events as ev

PRIZES = """
    A1 A7 X1 A4 A5 A15 A3 A9 X2 A6 A14 A11 A8 X3 A2 A10 A13 X4 A12 A16 X8 X5 E1 E2 X7 X6 E3 E4 N1 N2
"""


def rich(frontier=11, **ranks):
    campaign = campaign_at(frontier, **ranks)
    campaign.credits, campaign.crystals = 10_000, dict.fromkeys(COLOURS, 100)
    return campaign


def test_a_new_campaign_owns_the_six_basic_items_and_has_four_equipped():
    campaign = new_campaign()

    assert campaign.items == ["B1", "B2", "B3", "B4", "B5", "B6"]
    assert campaign.slots == ("B1", "B2", "B3", "B4")
    assert (campaign.frontier, campaign.credits, campaign.ranks, campaign.offer) == (1, 0, {}, [])
    assert (campaign.build.base_damage, campaign.build.max_health) == (1, 100_000)


@pytest.mark.parametrize(
    ("level", "health", "damage", "boss_health"),
    [
        (10, 19_500, 2500, 741_000),
        (300, 730_000, 46_000, 197_100_000),
        (301, 733_905, 46_150, 198_154_350),
        (5000, 129_510_000, 751_000, 34_967_700_000),
    ],
)
def test_the_level_formulas(level, health, damage, boss_health):
    fight = campaign_at(level).fight()
    assert (fight.level.health, fight.level.damage) == (health, damage)
    assert fight.lane.boss.max_health == boss_health


def test_every_tenth_level_and_every_level_past_300_has_a_boss():
    campaign = new_campaign()
    bosses = [level for level in range(1, 320) if campaign.level(level).has_boss]
    assert bosses == [*range(10, 301, 10), *range(301, 320)]


def test_level_5000_is_fought_against_all_six_effects():
    fight = campaign_at(5000, "B1", hull=10**6).fight()
    assert {event.colour for event in only(ev.Unleashed, wait(fight, 900))} == set(COLOURS)


def test_only_a_win_at_the_frontier_opens_the_next_level():
    campaign = campaign_at(5)

    assert not die(campaign).first_win
    assert not win(campaign, 4).first_win
    assert campaign.frontier == 5
    assert win(campaign).first_win
    assert campaign.frontier == 6


@pytest.mark.parametrize(("level", "credits"), [(1, 80), (11, 120), (10, 348), (301, 3840)])
def test_a_win_pays_4c_and_a_boss_12c_and_a_replay_the_same(level, credits):
    campaign = campaign_at(level)
    win(campaign, level)
    assert campaign.credits == credits
    win(campaign, level)
    assert campaign.credits == 2 * credits


def test_half_of_the_small_enemies_drop_2c():
    fight = arena("N1")
    for _ in range(400):
        dummy(fight, health=1)

    drops = [paid.credits for paid in only(ev.Paid, fire(fight))]

    assert set(drops) == {60}
    assert 170 <= len(drops) <= 230


@pytest.mark.parametrize(("ending", "deaths"), [("retreat", 0), ("death", 1), ("quit", 0)])
def test_a_lost_fight_keeps_its_credits(ending, deaths):
    campaign = campaign_at(11, role="prospector")
    fight = campaign.fight()
    match(fight, "red", 4)
    fight.mech.health = int(ending != "death")
    fight.tick(["retreat"] if ending == "retreat" else [])

    campaign.settle(fight)

    assert (campaign.credits, campaign.frontier, campaign.totals.deaths) == (30, 11, deaths)


def test_a_fight_is_settled_once_and_only_by_its_own_campaign():
    campaign, other = new_campaign(1), new_campaign(2)
    fight = won(campaign.fight())
    campaign.copy().settle(fight)
    campaign.settle(fight)

    for again in (campaign, other):
        with pytest.raises(IllegalMove, match="already settled, or is another campaign's"):
            again.settle(fight)
    assert (campaign.credits, other) == (80, new_campaign(2))


@pytest.mark.parametrize(
    ("level", "crystals", "picks"),
    [(9, 0, 0), (10, 5, 1), (300, 150, 1), (301, 150, 0), (310, 155, 0)],
)
def test_a_first_boss_win_pays_crystals_and_up_to_300_an_item(level, crystals, picks):
    campaign = campaign_at(level)
    win(campaign, level)
    win(campaign, level)
    assert (campaign.crystals, campaign.picks) == (dict.fromkeys(COLOURS, crystals), picks)


def test_the_30_bosses_offer_the_first_three_unowned_items_until_all_are_owned():
    campaign, prizes = new_campaign(), PRIZES.split()
    for boss in range(30):
        campaign.frontier = 10 * boss + 10
        win(campaign)
        assert campaign.offer == prizes[:3]
        campaign.pick(prizes.pop(boss % len(prizes[:3])))
        assert campaign.offer == []

    assert (len(set(campaign.items)), campaign.frontier) == (36, 301)


@pytest.mark.parametrize(
    ("skill", "credits", "crystals"),
    [
        ("hull", 60, {}),
        ("power_blue", 60, {}),
        ("efficiency_red", 600, {"red": 24}),
        ("trapper", 300, {"brown": 6}),
        ("prospector", 300, {"green": 6}),
        ("slayer", 300, {"green": 6}),
    ],
)
def test_rank_k_costs_k_times_the_price(skill, credits, crystals):
    campaign = rich(power_red=20)
    campaign.crystals["green"] = 200  # a power of no colour is paid in the most plentiful
    before = dict(campaign.crystals)

    campaign.buy(skill, 3)

    spent = {c: before[c] - count for c, count in campaign.crystals.items() if count != before[c]}
    assert (campaign.rank(skill), 10_000 - campaign.credits, spent) == (3, credits, crystals)


@pytest.mark.parametrize(("power", "most"), [(0, 1), (9, 1), (10, 2), (39, 4)])
def test_efficiency_stops_at_a_tenth_of_its_power_plus_one(power, most):
    assert rich(power_red=power).affordable("efficiency_red", 99) == most


def test_no_more_ranks_are_counted_than_were_asked_about():
    assert rich().affordable("hull", 5) == 5


def test_a_reset_clears_every_skill_keeps_mission_stats_and_has_no_prospector_bonus():
    campaign = rich()
    campaign.extra_damage = campaign.extra_health = 2
    for skill in ("prospector", "slayer", "hull", "power_red"):
        campaign.buy(skill, 2)  # 360 credits in all

    campaign.reset_skills()
    campaign.reset_skills()

    assert (campaign.credits, campaign.crystals) == (9964, dict.fromkeys(COLOURS, 100))
    assert (campaign.ranks, campaign.build.base_damage, campaign.build.max_health) == (
        {},
        3,
        102_000,
    )


def test_a_fight_keeps_the_skills_that_it_began_with():
    campaign = rich()
    fight = campaign.fight()
    campaign.buy("prospector", 5)
    assert won(fight).report.credits == 120


@pytest.mark.parametrize(
    ("slot", "key", "slots"),
    [
        (1, "B5", ("B1", "B5", "B3", "B4")),
        (0, "B3", ("B3", "B2", "B1", "B4")),
        (0, "B1", ("B1", "B2", "B3", "B4")),
        (3, None, ("B1", "B2", "B3", None)),
    ],
)
def test_equipping_replaces_exchanges_or_empties(slot, key, slots):
    campaign = new_campaign()
    campaign.equip(slot, key)
    assert campaign.slots == slots


def test_five_loadouts_each_keep_a_class_and_slots():
    campaign = new_campaign()
    campaign.save_loadout(0)
    campaign.choose_role("medic")
    campaign.equip(0, None)
    campaign.save_loadout(4)

    campaign.use_loadout(0)
    assert (campaign.role, campaign.slots) == ("gunner", ("B1", "B2", "B3", "B4"))
    campaign.use_loadout(4)
    assert (campaign.role, campaign.slots) == ("medic", (None, "B2", "B3", "B4"))


@pytest.mark.parametrize(
    ("method", "arguments", "error", "why"),
    [
        ("buy", ["efficiency_red"], IllegalMove, "it needs 40 more credits"),
        ("buy", ["medic"], IllegalMove, "it needs 1 more green crystal"),
        ("buy", ["hull", 4], IllegalMove, "only 3 of 4 ranks of Hull"),
        ("buy", ["hull", 10**30], IllegalMove, "only 3 of"),
        ("buy", ["hull", 0], BadValue, "whole number from 1"),
        ("buy", ["hull", 1.0], BadValue, "whole number from 1"),
        ("buy", ["luck"], BadValue, "unknown skill 'luck'"),
        ("reset_skills", [], IllegalMove, "from level 10"),
        ("equip", [0, "A1"], IllegalMove, "you do not own Skewer"),
        ("equip", [0, "Z9"], BadValue, "no item 'Z9'"),
        ("equip", [4, "B5"], BadValue, "a slot is a whole number from 0 to 3"),
        ("equip", [-1, "B5"], BadValue, "a slot is a whole number from 0 to 3"),
        ("choose_role", ["wizard"], BadValue, "unknown class 'wizard'"),
        ("pick", ["A1"], IllegalMove, "Skewer is not on offer"),
        ("use_loadout", [0], IllegalMove, "nothing is saved"),
        ("save_loadout", [5], BadValue, "a loadout is a whole number from 0 to 4"),
        ("fight", [2], IllegalMove, "level 2 is locked: win level 1 first"),
        ("fight", [0], BadValue, "a level is a whole number"),
        ("fight", ["1"], BadValue, "a level is a whole number"),
        ("level", [-1], BadValue, "a level is a whole number"),
    ],
)
def test_a_refused_change_says_why_and_changes_nothing(method, arguments, error, why):
    campaign = new_campaign()
    campaign.credits = 60
    before = campaign.copy()

    with pytest.raises(error, match=why):
        getattr(campaign, method)(*arguments)

    assert campaign == before
