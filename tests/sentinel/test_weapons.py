"""The items that deal damage. At rank 0 a bullet deals 1 + 2, a missile 1 + 15, a splash 1 + 5."""

import pytest

from tests.support.sentinel_play import (
    arena,
    dummy,
    fire,
    lay,
    left,
    lost,
    match,
    only,
    play,
    shields,
    times,
    until,
    wait,
)
from triptych.sentinel import events as ev

GUNS = "B1", "A1", "A2", "A3", "A4", "A5", "A6", "E1"


def hits(events):
    return sum(shot.hit for shot in only(ev.Shot, events))


def volleys(fight, count=1):
    return [event for _ in range(count) for event in fire(fight) + wait(fight, 239)]


def first_hit(fight):
    """Fires the first slot at targets that are yet to enter, and runs to its first hit."""
    events = fire(fight)
    return events if only(ev.Hurt, events) else until(fight, ev.Hurt)


def first_landing(key, **ranks):
    """A missile's target, one 150 from it and one just further, each with a shield of 20."""
    fight = arena(key, **ranks)
    targets = [dummy(fight, shield=20_000)]
    fire(fight)
    targets += [dummy(fight, at, shield=20_000) for at in (350_000, 650_001)]
    return fight, targets


@pytest.mark.parametrize("key", GUNS)
def test_a_gun_fires_40_bullets_10_a_second(key):
    fight = arena(key)
    fire(fight)
    dummy(fight)
    assert times(fight, ev.Shot, 400) == list(range(2, 242, 6))


@pytest.mark.parametrize("key", GUNS)
def test_half_of_a_guns_bullets_miss(key):
    fight = arena(key)
    dummy(fight, health=10**9)
    assert 170 <= hits(volleys(fight, 10)) <= 230


def test_b1_hits_the_closest_enemy_and_of_two_the_older():
    fight = arena("B1")
    targets = [dummy(fight, at) for at in (600_000, 400_000, 400_000)]

    landed = hits(volleys(fight))

    assert lost(*targets) == [0, 3000 * landed, 0]


@pytest.mark.parametrize(
    ("key", "kind", "rounds"), [("B1", ev.Shot, 80), ("B2", ev.Launched, 4), ("E2", ev.Launched, 8)]
)
def test_ammunition_waits_for_a_target_and_two_firings_are_stored(key, kind, rounds):
    fight = arena(key)
    for _ in range(3):
        fire(fight)
    wait(fight, 100)
    dummy(fight)
    assert len(times(fight, kind, 800)) == rounds


def test_a1_passes_half_of_its_hits_to_the_next_closest_at_full_damage():
    fight = arena("A1")
    targets = [dummy(fight, at) for at in (100_000, 900_000, 800_000)]

    landed = hits(volleys(fight, 10))

    first, third, second = lost(*targets)
    assert (first, third, second % 3000) == (3000 * landed, 0, 0)
    assert 0.4 < second / first < 0.6


@pytest.mark.parametrize(
    ("key", "ranks", "healed"),
    [
        ("A2", {}, 600),
        ("A2", {"power_red": 50}, 900),
        ("A3", {}, 300),
        ("A3", {"power_green": 50}, 450),
    ],
)
def test_a2_heals_by_missing_health_and_a3_by_maximum_health(key, ranks, healed):
    fight = arena(key, **ranks)
    dummy(fight)
    fight.mech.health = 40_000

    first_hit(fight)

    assert fight.mech.health == 40_000 + healed


def test_a4_adds_1_percent_of_shield_a_hit_up_to_10_whatever_its_power():
    fight = arena("A4", power_blue=50)
    dummy(fight)

    first_hit(fight)
    assert shields(fight) == [1000]
    wait(fight, 240)
    assert shields(fight) == [10_000]


@pytest.mark.parametrize(("power", "ticks"), [(0, 180), (50, 270)])
@pytest.mark.parametrize(
    ("key", "colour", "status"), [("A5", "brown", "root"), ("A6", "violet", "mark")]
)
def test_a5_roots_and_a6_marks_what_it_hits(key, colour, status, power, ticks):
    fight = arena(key, **{f"power_{colour}": power})
    target, other = dummy(fight), dummy(fight)

    first_hit(fight)

    assert (left(fight, target), other.statuses) == ({status: ticks}, {})


def test_e1_explodes_half_of_its_hits_for_a_splash_of_1():
    fight = arena("E1")
    targets = [dummy(fight, at) for at in (100_000, 250_000, 250_001)]

    events = volleys(fight, 10)

    splashes = len(only(ev.Splashed, events))
    assert lost(*targets) == [3000 * hits(events) + 2000 * splashes, 2000 * splashes, 0]
    assert 0.4 < splashes / hits(events) < 0.6


@pytest.mark.parametrize(
    ("key", "colour", "status"), [("E1", "yellow", "root"), ("E2", "red", "mark")]
)
def test_on_a_big_match_e1_roots_and_e2_marks_one_random_enemy(key, colour, status):
    chosen = set()
    for seed in range(12):
        fight = arena(key, role="medic", seed=seed, **{f"power_{colour}": 50})
        targets = [dummy(fight) for _ in range(3)]
        (afflicted,) = only(ev.Afflicted, match(fight, "blue") + match(fight, "blue", 4))
        assert left(fight, targets[afflicted.enemy]) == {status: 270}
        chosen.add(afflicted.enemy)

    assert chosen == {0, 1, 2}


@pytest.mark.parametrize(
    ("key", "count"), [("B2", 2), ("A7", 2), ("A8", 2), ("A9", 2), ("A10", 2), ("E2", 4)]
)
def test_missiles_leave_15_ticks_apart_and_land_30_later(key, count):
    fight = arena(key)
    target = dummy(fight)
    fire(fight)

    assert times(fight, ev.Splashed, 200) == [31, 46, 61, 76][:count]
    assert lost(target) == [22_000 * count]


def test_b2_hits_its_target_and_then_splashes_all_within_150():
    fight, _ = first_landing("B2")
    assert only(ev.Hurt, until(fight, ev.Hurt)) == [
        ev.Hurt(0, 16_000, 0), ev.Hurt(0, 6000, 0), ev.Hurt(1, 6000, 0),
    ]  # fmt: skip


def test_each_missile_picks_a_random_enemy():
    fight = arena("B2")
    for at in (100_000, 500_000, 900_000):
        dummy(fight, at)
    assert {launched.enemy for launched in only(ev.Launched, volleys(fight, 8))} == {0, 1, 2}


@pytest.mark.parametrize("delay", [0, 100])
def test_a_missile_whose_target_died_finds_another(delay):
    fight = arena("B2")
    dummy(fight, health=1)
    fire(fight)
    wait(fight, 20 + delay)
    second = dummy(fight, 900_000)

    wait(fight, 100)

    assert lost(second) == [22_000]


def test_a7s_splash_destroys_both_shields_before_its_damage():
    fight, targets = first_landing("A7")
    targets[1].ward = 50_000

    until(fight, ev.Hurt)

    assert [target.shield + target.ward for target in targets] == [0, 0, 20_000]
    assert lost(*targets) == [6000, 6000, 0]


def test_a8s_splash_ignores_shields_but_its_direct_hit_does_not():
    fight, targets = first_landing("A8")
    targets[1].ward = 50_000

    until(fight, ev.Hurt)

    assert [target.shield + target.ward for target in targets] == [4000, 70_000, 20_000]
    assert lost(*targets) == [6000, 6000, 0]


@pytest.mark.parametrize(("power", "ticks"), [(0, 240), (50, 360)])
@pytest.mark.parametrize(
    ("key", "colour", "status"), [("A9", "brown", "slow"), ("A10", "violet", "weaken")]
)
def test_a9s_splash_slows_and_a10s_weakens(key, colour, status, power, ticks):
    fight, targets = first_landing(key, **{f"power_{colour}": power})
    until(fight, ev.Hurt)
    assert [left(fight, target) for target in targets] == [{status: ticks}, {status: ticks}, {}]


@pytest.mark.parametrize(
    ("key", "colour", "damage"),
    [("A14", "violet", [17_500, 0, 0]), ("A15", "brown", [0, 14_000, 0])],
)
def test_a14_burns_the_marked_and_a15_the_rooted_each_second(key, colour, damage):
    fight = arena(key, **{f"power_{colour}": 10})  # a pulse is 1 + 3 x 2
    targets = [dummy(fight) for _ in range(3)]
    targets[0].statuses, targets[1].statuses = {"mark": 180}, {"root": 180}

    assert times(fight, ev.Hurt, 300) == [60, 120]
    assert lost(*targets) == damage


def test_n1_deals_25_to_all_when_full_and_6_on_a_big_match():
    fight = arena("N1", role="medic")
    targets = dummy(fight, 0), dummy(fight, 1_000_000)

    fire(fight)
    assert lost(*targets) == [26_000, 26_000]
    match(fight, "red", 3)
    match(fight, "red", 4)
    assert lost(*targets) == [33_000, 33_000]


def test_a_big_cascade_counts_as_a_big_match():
    fight = lay(arena("N1", role="medic"), "RRYR", refills="R")
    target = dummy(fight)
    play(fight, "remove/2")
    assert lost(target) == [7000]
