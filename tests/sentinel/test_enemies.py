"""Spawning, the six kinds and the five statuses. In a staged fight H is 100 and D is 1."""

import pytest

from tests.support.sentinel_play import (
    arena,
    campaign_at,
    dummy,
    enemy,
    fire,
    left,
    match,
    only,
    shields,
    times,
    wait,
)
from triptych.sentinel import COLOURS
from triptych.sentinel import events as ev


def attacks(fight, ticks):
    """The tick and damage of each."""
    return [
        (fight.ticks, event.health)
        for _ in range(ticks)
        for event in only(ev.Damaged, fight.tick())
    ]


@pytest.mark.parametrize(
    ("level", "ticks"),
    [(1, [60, 270, 480]), (31, [60, 260, 460]), (299, [60, 210, 360]), (10, [60, 370])],
)
def test_the_first_enemy_comes_at_tick_60_and_the_rest_at_the_levels_pace(level, ticks):
    assert times(campaign_at(level, hull=9999).fight(), ev.Entered, 500) == ticks


def test_a_spawn_is_skipped_while_ten_small_enemies_live():
    fight = campaign_at(10, hull=9999).fight()
    for _ in range(9):
        dummy(fight)

    assert times(fight, ev.Entered, 400) == [60]
    match(fight, "red", 4)
    assert times(fight, ev.Entered, 400) == [680]


@pytest.mark.parametrize(("level", "count"), [(1, 2), (2, 3), (5, 4), (7, 5), (8, 6), (99, 6)])
def test_more_colours_spawn_as_the_levels_go_up(level, count):
    fight, seen = campaign_at(level).fight(), set()
    for _ in range(60):
        fight.lane.spawn(fight)
        seen.update(fight.lane.enemies.pop().colours)

    assert seen == set(COLOURS[:count])


@pytest.mark.parametrize(
    ("colour", "name", "health", "shield", "walked"),
    [
        ("yellow", "Skitter", 80_000, 0, 200_000),
        ("red", "Spitter", 80_000, 0, 120_000),
        ("green", "Shellback", 100_000, 40_000, 100_000),
        ("blue", "Phaser", 100_000, 0, 120_000),
        ("brown", "Bloater", 100_000, 0, 120_000),
        ("violet", "Matron", 120_000, 0, 100_000),
    ],
)
def test_each_kind_has_its_health_shield_and_speed(colour, name, health, shield, walked):
    fight = arena()
    walker = fight.lane.add(fight, colour)
    wait(fight, 100)

    assert (walker.kind.name, walker.health, walker.shield) == (name, health, shield)
    assert walker.distance == 1_000_000 - walked


@pytest.mark.parametrize(
    ("colour", "shots", "blows"),
    [
        ("green", [539, 779], [1120, 1240]),  # within 700 from tick 300, and at 0 on tick 1000
        ("violet", [539, 779], [1120, 1240]),
        ("blue", [489, 729], [954, 1074, 1194]),  # from tick 250, and on tick 834
        ("brown", [489, 729], [954, 1074, 1194]),
    ],
)
def test_an_enemy_shoots_within_700_and_strikes_twice_as_hard_at_0(colour, shots, blows):
    fight = arena()
    enemy(fight, colour)
    assert attacks(fight, 1250) == [(t, 1000) for t in shots] + [(t, 2000) for t in blows]


def test_a_skitter_never_shoots_and_bites_for_3d():
    fight = arena()
    enemy(fight, "yellow")
    assert attacks(fight, 800) == [(620, 3000), (740, 3000)]


def test_a_spitter_stops_at_600_and_shoots_every_120_ticks():
    fight = arena()
    spitter = enemy(fight, "red")

    assert attacks(fight, 700) == [(369, 1000), (489, 1000), (609, 1000)]
    assert spitter.distance == 600_000


def test_a_phasers_blow_ignores_shields():
    fight = arena("B4")
    enemy(fight, "blue", 0)
    fire(fight)
    wait(fight, 119)
    assert (shields(fight), fight.mech.health) == ([10_000], 98_000)


def test_a_bloater_bursts_for_3d_at_any_distance():
    fight = arena()
    enemy(fight, "brown")
    match(fight, "red", 4)
    assert fight.mech.health == 97_000


def test_a_dying_matron_raises_each_allys_shield_to_a_tenth_of_her_health():
    fight = arena("N1")
    for _ in range(2):
        enemy(fight, "violet").health = 1
    allies = [dummy(fight, shield=26_000 + shield) for shield in (0, 5000, 50_000)]

    fire(fight)

    assert [ally.shield for ally in allies] == [12_000, 12_000, 50_000]


def test_enemies_pass_each_other():
    fight = arena()
    dummy(fight, 990_000)
    skitter = enemy(fight, "yellow")
    wait(fight, 10)
    assert skitter.distance == 980_000


def afflicted(colour, at, **statuses):
    fight = arena()
    target = enemy(fight, colour, at)
    target.statuses = statuses
    return fight, target


def test_a_rooted_enemy_stands_but_still_shoots():
    fight, target = afflicted("green", 650_000, root=999)
    assert (attacks(fight, 500), target.distance) == ([(240, 1000), (480, 1000)], 650_000)


@pytest.mark.parametrize(("colour", "expected"), [("yellow", []), ("green", [(240, 1000)])])
def test_a_rooted_enemy_cannot_strike(colour, expected):
    fight, _ = afflicted(colour, 0, root=999)
    assert attacks(fight, 300) == expected


def test_a_slowed_enemy_walks_at_half_speed_and_attacks_as_often():
    fight, target = afflicted("green", 650_000, slow=999)
    assert (attacks(fight, 240), target.distance) == ([(240, 1000)], 530_000)


def test_a_weakened_enemy_deals_a_quarter_less():
    fight, _ = afflicted("green", 0, weaken=200)
    assert attacks(fight, 240) == [(120, 1500), (240, 2000)]


def test_a_stunned_enemy_neither_walks_nor_runs_its_attack_timer():
    fight, target = afflicted("green", 650_000, stun=301)

    assert (attacks(fight, 300), target.distance) == ([], 650_000)
    assert attacks(fight, 300) == [(540, 1000)]


def test_a_marked_enemy_takes_a_quarter_more_while_the_mark_lasts():
    fight = arena("B6", "N1")
    dummy(fight)
    fire(fight, 0)
    wait(fight, 178)
    assert [only(ev.Hurt, fire(fight, 1))[0].amount for _ in range(2)] == [32_500, 26_000]


def test_statuses_coexist_and_a_repeat_keeps_the_longer_time():
    fight = arena("B5")
    longer, shorter = dummy(fight), dummy(fight)
    longer.statuses, shorter.statuses = {"root": 501}, {"root": 51, "mark": 51}

    fire(fight)

    assert left(fight, longer) == {"root": 500}
    assert left(fight, shorter) == {"root": 180, "mark": 50}
