"""How energy reaches the items, and damage the mech and the enemies."""

import pytest

from tests.support.sentinel_play import (
    arena,
    campaign_at,
    charges,
    dummy,
    enemy,
    fire,
    lay,
    lost,
    match,
    only,
    play,
    shields,
    shoot,
    wait,
)
from triptych.sentinel import events as ev


def test_a_fight_starts_with_full_health_and_no_energy_or_shields():
    fight = campaign_at(1, "B1", "B4", hull=3).fight()
    assert (fight.mech.health, charges(fight), shields(fight)) == (130_000, [0, 0], [0, 0])


@pytest.mark.parametrize("size", [3, 4, 5])
def test_a_match_gives_its_size_to_the_first_slot_of_its_colour(size):
    fight = arena("B2", "B1", "A1")
    match(fight, "yellow", size)
    assert charges(fight) == [0, size, 0]


def test_a_cascade_gives_energy_too():
    fight = lay(arena("B2"), "RRY", refills="R")
    play(fight, "remove/2")
    assert charges(fight) == [3]


def test_class_and_item_bonuses_are_added_once_a_match():
    fight = arena("B1", "A1", "X1", "X7", role="gunner")
    match(fight, "yellow")  # 3 + 2 + 2 + 1
    assert charges(fight)[:2] == [0, 1]


def test_one_match_fires_each_slot_once_and_the_rest_is_lost():
    fight = arena("B4", "A11", "X4", role="bulwark")

    assert only(ev.Fired, match(fight, "blue", 5)) == [ev.Fired(0), ev.Fired(1)]
    assert (charges(fight)[:2], fight.report.spilled) == ([0, 0], {"blue": 1})


def test_an_item_without_a_cost_takes_neither_energy_nor_charge():
    fight = arena("A14", "B6", "A16", power_violet=20)
    match(fight, "violet")
    fire(fight, 2)
    assert charges(fight) == [0, 6, 0]


def test_charge_never_overflows_and_what_it_fills_fires_on_the_next_tick():
    fight = arena("A16", "B1", "A1")
    fight.mech.rigs[1].charge = 6

    assert only(ev.Fired, fire(fight)) == [ev.Fired(0)]
    assert charges(fight) == [0, 7, 3]
    assert only(ev.Fired, fight.tick()) == [ev.Fired(1)]


@pytest.mark.parametrize(
    ("key", "ranks", "cost"),
    [
        ("B1", {"power_yellow": 9}, 7),
        ("B1", {"power_yellow": 10, "power_red": 50}, 8),
        ("B1", {"efficiency_yellow": 1}, 6),
        ("B4", {"efficiency_blue": 2}, 3),
        ("X1", {"power_yellow": 50}, 8),
    ],
)
def test_a_cost_follows_its_own_colours_skills_down_to_3(key, ranks, cost):
    assert arena(key, **ranks).mech.rigs[0].scale.cost == cost


@pytest.mark.parametrize(("power", "shield"), [(1, 10_100), (200, 30_000), (500, 30_000)])
def test_potency_grows_by_1_percent_a_rank_up_to_300(power, shield):
    fight = arena("B4", power_blue=power)
    fire(fight)
    assert shields(fight) == [shield]


@pytest.mark.parametrize(
    ("ward", "shield", "after"),
    [(30_000, 5000, (4000, 5000, 0)), (20_000, 9000, (0, 3000, 0)), (2000, 3000, (0, 0, 21_000))],
)
def test_damage_takes_the_bosss_shield_then_the_enemys_own_then_health(ward, shield, after):
    fight = arena("N1")
    target = dummy(fight, shield=shield)
    target.ward = ward

    fire(fight)

    assert (target.ward, target.shield, *lost(target)) == after


def test_shields_never_expire_and_what_they_cannot_take_reaches_health():
    fight = arena("B4")
    fire(fight)
    wait(fight, 3600)

    assert only(ev.Damaged, shoot(fight, 14_000)) == [ev.Damaged(health=4000, absorbed=10_000)]
    assert (shields(fight), fight.mech.health) == ([0], 96_000)


def test_a_barrier_comes_before_the_sponge_and_the_sponge_before_shields():
    fight = arena("B4", "A11", "N2")
    match(fight, "red", 4)
    fire(fight, 0)
    fire(fight, 1)

    shoot(fight, 6000)
    assert shields(fight) == [10_000, 0, 0]
    shoot(fight, 6000)
    assert shields(fight) == [10_000, 6000, 0]
    shoot(fight, 6000)
    assert shields(fight) == [8000, 10_000, 0]


def test_a_dodge_comes_before_the_barrier():
    fight, seen = arena("E4"), set()
    fire(fight)
    for _ in range(30):
        fight.mech.barrier = True
        (evaded,) = only(ev.Evaded, shoot(fight, 1))
        seen.add((evaded.how, fight.mech.barrier))

    assert seen == {("dodge", True), ("barrier", False)}


def test_a_death_blast_is_not_dodged_weakened_or_answered():
    fight = arena("E3", "A12", "A13", hull=10)
    for slot in range(3):
        fire(fight, slot)
    bloaters = [dummy(fight, colour="brown") for _ in range(10)]
    for bloater in bloaters:
        bloater.health, bloater.statuses = 1, {"weaken": 9999}

    events = [event for _ in bloaters for event in match(fight, "red", 4)]

    assert [event.health + event.absorbed for event in only(ev.Damaged, events)] == [3000] * 10
    assert only(ev.Afflicted | ev.Evaded, events) == []


def test_a_barrier_stops_a_death_blast():
    fight = arena("N2")
    dummy(fight, colour="brown")

    assert only(ev.Evaded, match(fight, "red", 4)) == [ev.Evaded("barrier")]
    assert fight.mech.health == 100_000


def test_at_0_health_the_fight_is_lost_and_stops():
    fight = arena()

    assert shoot(fight, 250_000)[-1] == ev.Finished("defeated")
    assert (fight.mech.health, fight.tick(["blast/63"]), fight.ticks) == (0, [], 1)


def test_a_win_comes_before_a_defeat_in_the_same_tick():
    fight = arena("N1", boss=())
    fight.lane.boss.health = fight.mech.health = 1
    dummy(fight, colour="brown", health=1)

    fire(fight)

    assert (fight.mech.health, fight.outcome) == (0, "won")


def test_an_enemy_killed_by_an_item_does_not_attack_in_that_tick():
    fight = arena("N1")
    spitter = enemy(fight, "red", 600_000)
    spitter.health, spitter.timer = 1, 119

    assert only(ev.Attacked, fire(fight)) == []


def test_the_report_has_damage_by_item_and_by_source():
    fight = arena("N1", "B4")
    dummy(fight)
    dummy(fight, health=4000)
    fire(fight, 0)
    fire(fight, 1)
    shoot(fight, 7000)

    report = fight.report
    assert (report.dealt, report.taken, report.kills) == ({"N1": 30_000}, {"Spitter": 7000}, 1)
