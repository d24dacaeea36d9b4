"""What fills each item, and the items that heal, shield, hinder, charge and earn."""

import pytest

from tests.support.sentinel_play import (
    LETTERS,
    arena,
    charges,
    dummy,
    enemy,
    fire,
    lay,
    left,
    lost,
    match,
    only,
    shields,
    shoot,
    times,
    until,
    wait,
)
from triptych.sentinel import COLOURS, ITEMS
from triptych.sentinel import events as ev
from triptych.sentinel.effects import Chance, Heal, flattened

COSTS = {
    "yellow": {"B1": 7, "A1": 8, "A8": 7, "E1": 9},
    "red": {"B2": 6, "A2": 9, "A7": 7, "E2": 10},
    "green": {"B3": 5, "A3": 9, "A16": 6, "E4": 7, "N2": 9},
    "blue": {"B4": 4, "A4": 9, "A11": 4, "A13": 6, "E3": 7},
    "brown": {"B5": 5, "A5": 9, "A9": 7, "A12": 5},
    "violet": {"B6": 4, "A6": 9, "A10": 7, "N1": 12},
}
CHARGED = [(key, colour, cost) for colour in COSTS for key, cost in COSTS[colour].items()]
AUXILIARY = [f"X{number}" for number in range(1, 9)]


def dodges(fight, shots):
    """Of so many shots, with every item kept going."""
    count = 0
    for shot in range(shots):
        if shot % 200 == 0:
            for slot in range(len(charges(fight))):
                fire(fight, slot)
        count += len(only(ev.Evaded, shoot(fight, 1)))
    return count


def first_dodge(fight):
    for _ in range(50):
        if only(ev.Evaded, shoot(fight, 1, "blue")):
            return


def test_there_are_36_items():
    assert sorted(ITEMS) == sorted([*(key for key, _, _ in CHARGED), "A14", "A15", *AUXILIARY])
    assert len({item.name for item in ITEMS.values()}) == 36


@pytest.mark.parametrize(("key", "colour", "cost"), CHARGED)
def test_an_item_fires_when_its_colour_has_paid_its_cost(key, colour, cost):
    for charge, fired in ((cost - 4, []), (cost - 3, [ev.Fired(0)])):
        fight = arena(key)
        fight.mech.rigs[0].charge = charge
        assert only(ev.Fired, match(fight, colour)) == fired


@pytest.mark.parametrize("key", AUXILIARY)
def test_an_x_item_fires_after_8_moves(key):
    fight = arena(key)
    for _ in range(7):
        assert only(ev.Fired, match(fight, "red", 5) + wait(fight, 15)) == []
    fight.tick(["blast/63"])
    assert only(ev.Fired, fight.tick()) == [ev.Fired(0)]


@pytest.mark.parametrize(("key", "each", "seconds"), [("B3", 3000, 5), ("N2", 4500, 6)])
def test_b3_and_n2_heal_once_a_second_and_power_adds_to_the_amount_alone(key, each, seconds):
    fight = arena(key, power_green=50)
    fight.mech.health = 1000
    fire(fight)

    assert times(fight, ev.Healed, 700) == [61, 121, 181, 241, 301, 361][:seconds]
    assert fight.mech.health == 1000 + each * seconds


def test_healing_stops_at_maximum_health():
    fight = arena("B3")
    fight.mech.health = 97_000
    assert only(ev.Healed, fire(fight) + wait(fight, 300)) == [ev.Healed(2000), ev.Healed(1000)]


def test_firing_a_heal_again_prolongs_it_and_does_not_double_it():
    fight = arena("B3")
    fight.mech.health = 1000
    fire(fight)
    wait(fight, 59)
    fire(fight)
    wait(fight, 600)
    assert fight.mech.health == 13_000


def test_b4_renews_a_shield_of_10_percent():
    fight = arena("B4", hull=10)
    fire(fight)
    shoot(fight, 3000)
    assert shields(fight) == [17_000]
    fire(fight)
    assert shields(fight) == [20_000]


@pytest.mark.parametrize(("power", "ticks"), [(0, 180), (50, 270)])
def test_b5_roots_every_enemy_for_3_seconds(power, ticks):
    fight = arena("B5", boss=(), power_brown=power)
    walkers = fight.lane.boss, enemy(fight, "green")

    fire(fight)
    wait(fight, ticks)

    assert [walker.distance for walker in walkers] == [999_000, 999_000]


def test_b6_marks_the_three_closest():
    fight = arena("B6", power_violet=50)
    targets = [dummy(fight, at) for at in (900_000, 100_000, 500_000, 300_000, 500_000)]
    fire(fight)
    assert [left(fight, target).get("mark") for target in targets] == [None, 270, 270, 270, None]


def test_a11_turns_up_to_10_percent_a_firing_into_shield_even_from_blue_attacks():
    fight = arena("A11", power_blue=50)
    fire(fight)

    shoot(fight, 6000, "blue")
    assert (shields(fight), fight.mech.health) == ([6000], 100_000)
    shoot(fight, 6000, "blue")
    assert (shields(fight), fight.mech.health) == ([10_000], 98_000)
    fire(fight)
    shoot(fight, 6000, "blue")
    assert (shields(fight), fight.mech.health) == ([10_000], 98_000)


@pytest.mark.parametrize(
    ("key", "colour", "ticks"),
    [
        ("A11", "blue", 270),
        ("A12", "brown", 270),
        ("A13", "blue", 450),
        ("E3", "blue", 450),
        ("E4", "green", 450),
    ],
)
def test_a_defence_lasts_its_seconds_times_potency(key, colour, ticks):
    fight = arena(key, **{f"power_{colour}": 50})
    fire(fight)
    wait(fight, ticks - 1)
    assert fight.mech.rigs[0].stance
    fight.tick()
    assert not fight.mech.rigs[0].stance


def test_a12_stuns_an_attacker_whose_attack_still_lands():
    fight = arena("A12", power_brown=50)
    attacker = enemy(fight, "yellow", 0)
    fire(fight)

    until(fight, ev.Attacked)

    assert (left(fight, attacker), fight.mech.health) == ({"stun": 270}, 97_000)


@pytest.mark.parametrize(
    ("colour", "shield", "returned"),
    [("yellow", 10_000, 1500), ("yellow", 1000, 500), ("blue", 10_000, 0)],
)
def test_a13_raises_a_shield_and_returns_half_of_what_shields_absorb(colour, shield, returned):
    fight = arena("A13", power_blue=50, gunner=50)
    attacker = enemy(fight, colour, 0)
    attacker.statuses["mark"] = 9999
    fire(fight)
    assert shields(fight) == [10_000]
    fight.mech.rigs[0].shield = shield

    until(fight, ev.Attacked)

    assert lost(attacker) == [returned]


@pytest.mark.parametrize(("power", "charge"), [(0, 3), (99, 3), (100, 4), (200, 5)])
def test_a16_charges_the_other_items_but_those_that_count_moves_by_1(power, charge):
    fight = arena("B1", "A16", "X8", power_green=power)
    fire(fight, 1)
    assert charges(fight) == [charge, 0, 1]


@pytest.mark.parametrize("slots", [("E3",), ("E4",), ("E3", "E4")])
def test_e3_and_e4_dodge_a_third_of_attacks_and_together_no_more(slots):
    assert 290 <= dodges(arena(*slots), 1000) <= 370


def test_e3_gains_5_percent_of_shield_a_big_match_and_1_a_dodge_up_to_10():
    fight = arena("E3")
    match(fight, "red", 4)
    assert shields(fight) == [5000]
    fire(fight)
    first_dodge(fight)
    assert shields(fight) == [6000]
    match(fight, "red", 4)
    assert shields(fight) == [10_000]


def test_e4_gives_the_others_3_charge_a_big_match_and_1_a_dodge():
    fight = arena("E4", "B1", "N1")
    match(fight, "red", 4)
    assert charges(fight) == [0, 3, 3]
    fire(fight)
    first_dodge(fight)
    assert charges(fight) == [0, 4, 4]


def test_n2_refills_the_shields_that_are_still_up():
    fight = arena("A13", "B4", "E3", "N2")
    fire(fight, 0)
    fire(fight, 1)
    match(fight, "red", 4)
    fight.mech.barrier = False
    shoot(fight, 12_000)
    assert shields(fight) == [0, 8000, 5000, 0]

    fire(fight, 3)

    assert shields(fight) == [0, 10_000, 10_000, 0]


def test_n2s_barrier_stops_one_attack_and_does_not_stack():
    fight = arena("N2")
    match(fight, "red", 4)
    match(fight, "red", 5)
    shoot(fight, 500_000, "blue")
    shoot(fight, 1000)
    assert fight.mech.health == 99_000


@pytest.mark.parametrize(("key", "colour"), list(zip(AUXILIARY, COLOURS, strict=False)))
def test_a_prism_turns_9_stones_of_other_colours(key, colour):
    fight = lay(arena(key), "*@*@*@*@ YRGYRGYR")
    before = fight.board.cells

    fire(fight)
    until(fight, ev.Converted)

    changed = [pair for pair in zip(before, fight.board.cells, strict=True) if len(set(pair)) > 1]
    assert [new for _, new in changed] == [LETTERS[colour]] * 9
    assert not {old for old, _ in changed} & set("*@")


@pytest.mark.parametrize(("key", "colour"), list(zip(AUXILIARY, COLOURS, strict=False)))
def test_a_prism_adds_2_energy_to_matches_of_its_colour(key, colour):
    fight = arena(key)
    for each in COLOURS:
        match(fight, each)
    assert fight.report.spilled == dict.fromkeys(COLOURS, 3) | {colour: 5}


def test_a_prism_waits_until_the_board_rests():
    fight = lay(arena("X1"), "RR.R")
    fight.mech.rigs[0].charge = 7
    fight.tick(["swap/2/3"])
    assert times(fight, ev.Converted, 30) == [22]


def test_x7_gives_3_charge_to_all_items_itself_included():
    fight = arena("B1", "X7", "X8")
    fire(fight, 1)
    assert charges(fight) == [3, 3, 3]


def test_x7_adds_1_energy_to_every_match():
    fight = arena("X7")
    for colour in COLOURS:
        match(fight, colour)
    assert fight.report.spilled == dict.fromkeys(COLOURS, 4)


def test_x8_pays_2c_when_full_and_c_on_a_big_match():
    fight = arena("X8")
    events = fire(fight) + match(fight, "red", 3) + match(fight, "red", 4)
    assert [paid.credits for paid in only(ev.Paid, events)] == [60, 30]


def test_a_prism_that_fills_again_before_the_next_move_waits_for_it():
    fight = arena("X1")
    turned = []
    for _ in range(3):
        fire(fight)
        turned += only(ev.Converted, fight.events + wait(fight, 600))
    assert (len(turned), fight.puzzle.at_rest) == (1, True)

    fight.tick([fight.puzzle.swaps()[0].code])
    assert len(only(ev.Converted, wait(fight, 600))) == 1


def test_an_effect_left_to_chance_is_listed_among_an_items_effects():
    gamble = Chance(50, Heal(20))

    assert list(flattened([gamble])) == [Heal(20), gamble]
