"""Each class's feature, which needs it selected, and its power, which does not."""

import pytest

from tests.support.sentinel_play import (
    arena,
    campaign_at,
    dummy,
    fire,
    lost,
    match,
    only,
    staged,
    won,
)
from triptych.sentinel import COLOURS, new_campaign
from triptych.sentinel import events as ev

SPECIALISTS = [
    ("gunner", "yellow"), ("bombardier", "red"), ("medic", "green"),
    ("bulwark", "blue"), ("trapper", "brown"), ("spotter", "violet"),
]  # fmt: skip


def test_all_eight_are_open_from_the_start_and_gunner_is_the_default():
    campaign = new_campaign()
    assert campaign.role == "gunner"
    for role in (*dict(SPECIALISTS), "prospector", "slayer"):
        campaign.choose_role(role)
        assert (campaign.fight().build.role, campaign.credits) == (role, 0)


@pytest.mark.parametrize(("role", "colour"), SPECIALISTS)
def test_a_specialist_gets_2_more_energy_from_its_colour(role, colour):
    fight = arena(role=role)
    for each in COLOURS:
        match(fight, each)
    assert fight.report.spilled == dict.fromkeys(COLOURS, 3) | {colour: 5}


@pytest.mark.parametrize(("role", "colour"), SPECIALISTS)
def test_a_specialists_power_adds_2_percent_a_rank_against_its_colour(role, colour):
    fight = arena("N1", role="prospector", **{role: 5})
    targets = [dummy(fight, colour=each) for each in COLOURS]
    fire(fight)
    assert lost(*targets) == [28_600 if each == colour else 26_000 for each in COLOURS]


def test_a_prospector_earns_c_for_a_big_match():
    fight = arena(role="prospector")
    events = match(fight, "red", 3) + match(fight, "red", 4) + match(fight, "red", 5)
    assert only(ev.Paid, events) == [ev.Paid(30, None)] * 2


def test_the_prospectors_power_adds_to_credits_from_every_source():
    campaign = campaign_at(11, "X8", "N1", role="gunner", prospector=25)
    fight = staged(campaign)
    for _ in range(10):
        dummy(fight, health=10_000)

    big, magnet, drops = match(fight, "red", 4), fire(fight, 0), fire(fight, 1)

    paid = [{event.credits for event in only(ev.Paid, events)} for events in (big, magnet, drops)]
    assert paid == [{45}, {90}, {90}]
    assert won(campaign.fight()).report.credits == 180
    assert campaign.mission_credits(11) == 225


def test_a_slayers_big_match_kills_one_random_small_enemy_through_its_shields():
    slain = set()
    for seed in range(12):
        fight = arena(boss=(), seed=seed)
        for _ in range(3):
            dummy(fight, shield=500_000)
        (killed,) = only(ev.Killed, match(fight, "red", 3) + match(fight, "red", 4))
        assert fight.report.kills == 1
        slain.add(killed.enemy)

    assert slain == {1, 2, 3}


def test_a_slayer_never_touches_the_boss():
    assert only(ev.Hurt, match(arena(boss=()), "red", 5)) == []


def test_a_feature_does_nothing_while_its_class_is_not_selected():
    fight = arena(role="medic", slayer=5, prospector=5, gunner=5)
    dummy(fight)

    assert only(ev.Killed | ev.Paid, match(fight, "yellow", 4)) == []
    assert fight.report.spilled == {"yellow": 4}


def test_on_a_boss_the_slayers_power_adds_to_those_of_its_colours():
    ranks = {"slayer": 5, "medic": 10, "bulwark": 10, "gunner": 40}
    fight = arena("N1", role="gunner", boss=("green", "blue"), **ranks)
    small = dummy(fight, colour="red")
    fire(fight)
    assert lost(fight.lane.boss, small) == [39_000, 26_000]
