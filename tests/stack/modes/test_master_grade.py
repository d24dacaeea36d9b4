"""Master's grade: points, rank, decay, cools and regrets."""

from fractions import Fraction
from math import ceil

import pytest

from tests.support.stack_modes import (
    CLEARS,
    COOL_SECONDS,
    SECOND,
    arcade_lock,
    in_section,
    next_piece,
    pass_section,
)
from tests.support.stack_play import only, wait
from triptych.stack import events as ev
from triptych.stack import new_game
from triptych.stack.parts.master import Master

BASE = [
    (10, 20, 40, 50), *[(10, 20, 30, 40)] * 2, (10, 15, 30, 40), (10, 15, 20, 40), (5, 15, 20, 30),
    (5, 10, 20, 30), *[(5, 10, 15, 30)] * 3, *[(2, 12, 13, 30)] * 22,
]  # fmt: skip
DECAY = [125, 80, 80, 50, *[45] * 3, *[40] * 5, *[30] * 3, *[20] * 5, *[15] * 10, 10, 10]
STEPS = [
    0, 1, 2, 3, 4, 5, 5, 6, 6, 7, 7, 7, 8, 8, 8, 9,
    9, 9, 10, 11, 12, 12, 12, 13, 13, 14, 14, 15, 15, 16, 16, 17,
]  # fmt: skip
FACTORS = {  # at combo counts 0 to 10
    "single": "1 1 1 1 1 1 1 1 1 1 1",
    "double": "1 1.2 1.2 1.4 1.4 1.4 1.4 1.5 1.5 2 2",
    "triple": "1 1.4 1.5 1.6 1.7 1.8 1.9 2 2.1 2.5 2.5",
    "quad": "1 1.5 1.8 2 2.2 2.3 2.4 2.5 2.6 3 3",
}
REGRET_SECONDS = (90, 75, 75, 68, 60, 60, 50, 50, 50)
GRADES = """
    9 8 7 6 5 4 3 2 1 S1 S2 S3 S4 S5 S6 S7 S8 S9 m1 m2 m3 m4 m5 m6 m7 m8 m9 M MK MV MO MM GM
"""
RULE_SETS = pytest.mark.parametrize("rules", ["normal", "classic"])


def at_rank(game, rank, points=0):
    next_piece(game)
    master = game.part(Master)
    master.rank, master.points = rank, points
    return master


def verdicts(events):
    return [judged.verdict for judged in only(ev.Judged, events)]


def test_a_run_starts_at_grade_9():
    result = new_game("master").result()
    assert (result["grade"], result["grade_name"]) == (0, "9")


@RULE_SETS
@pytest.mark.parametrize("rank", range(32))
def test_a_clear_earns_the_base_points_of_the_rank(rules, rank):
    earned = []
    for name in CLEARS:
        game = new_game("master", rules=rules)
        master = at_rank(game, rank)
        arcade_lock(game, name)
        earned.append(master.points)
    assert tuple(earned) == BASE[rank]


@RULE_SETS
@pytest.mark.parametrize(("rank", "bases"), [(7, (5, 10, 15, 30)), (10, (2, 12, 13, 30))])
@pytest.mark.parametrize("size", range(4))
def test_a_combo_multiplies_the_base_and_rounds_up(rules, rank, bases, size):
    game, name = new_game("master", rules=rules), CLEARS[size]
    for count, factor in enumerate(FACTORS[name].split()):
        master = at_rank(game, rank)
        arcade_lock(game, name, level=0)
        assert master.points == ceil(bases[size] * Fraction(factor)), count


@pytest.mark.parametrize(
    ("level", "times"), [(248, 1), (249, 2), (498, 2), (499, 3), (748, 3), (749, 4)]
)
def test_points_are_multiplied_by_the_level_after_the_lines_but_before_the_piece(level, times):
    game = in_section("master", level // 100)
    arcade_lock(game, "nothing")
    master = at_rank(game, 0)
    arcade_lock(game, "single", level=level)
    assert master.points == 10 * times


@pytest.mark.parametrize(
    ("before", "after"),
    [((0, 49), (0, 99)), ((0, 50), (1, 0)), ((0, 99), (1, 0)), ((31, 99), (31, 0))],
)
def test_100_points_buy_a_rank_and_none_are_left_over(before, after):
    game = new_game("master")
    master = at_rank(game, *before)
    arcade_lock(game, "quad")
    assert (master.rank, master.points) == after


def test_a_new_grade_is_announced():
    game = new_game("master")
    at_rank(game, 0, 99)
    assert only(ev.Graded, arcade_lock(game, "single")) == [ev.Graded("8", better=True)]


@pytest.mark.parametrize(("rank", "period"), list(enumerate(DECAY)))
def test_a_point_decays_in_each_period_of_the_rank_down_to_none(rank, period):
    game, left = new_game("master"), []
    master = at_rank(game, rank, 2)
    for ticks in (period - 1, 1, period - 1, 1, period):
        wait(game, ticks)
        left.append(master.points)
    assert (left, master.rank) == ([2, 1, 1, 0, 0], rank)


def test_nothing_decays_without_a_piece_or_while_a_combo_runs():
    game = new_game("master")
    master = at_rank(game, 31, 50)
    arcade_lock(game, "nothing")
    next_piece(game)
    assert master.points == 50
    arcade_lock(game, "single")
    wait(game, 200)
    assert master.points == 52


def test_the_grade_follows_the_step_of_the_rank():
    game, grades = new_game("master"), []
    for rank in range(32):
        at_rank(game, rank)
        grades.append(game.result()["grade"])
    assert grades == STEPS


def test_each_100_roll_points_are_a_grade_up_to_gm():
    game, names = new_game("master"), []
    for points in range(99, 3500, 100):
        game.part(Master).roll_points = points
        names.append(game.result()["grade_name"])
    assert names == [*GRADES.split(), "GM", "GM"]


@RULE_SETS
@pytest.mark.parametrize(("section", "seconds"), list(enumerate(COOL_SECONDS)))
@pytest.mark.parametrize(("late", "cool"), [(-1, True), (0, False)])
def test_a_section_is_cool_if_its_level_70_comes_in_under_its_limit(
    rules, section, seconds, late, cool
):
    game = in_section("master", section, rules=rules)
    events = pass_section(game, seconds * SECOND + late, (seconds + 1) * SECOND)
    assert (verdicts(events), game.part(Master).count("cool")) == (["cool"] * cool, cool)


def test_level_69_is_not_timed_and_a_clear_that_jumps_over_70_is():
    game = new_game("master")
    assert verdicts(arcade_lock(game, "nothing", level=68)) == []
    assert verdicts(arcade_lock(game, "quad")) == ["cool"]
    assert verdicts(arcade_lock(game, "nothing")) == []


@pytest.mark.parametrize(("late", "cool"), [(-1, True), (0, False)])
def test_after_a_cool_section_the_next_has_two_seconds_more_than_its_time(late, cool):
    game = new_game("master")
    pass_section(game, 30 * SECOND, 40 * SECOND)
    assert verdicts(pass_section(game, 32 * SECOND + late, 40 * SECOND)) == ["cool"] * cool
    assert verdicts(pass_section(game, 48 * SECOND, 50 * SECOND)) == ["cool"] * (not cool)


def test_a_cool_counts_toward_the_grade_once_its_section_is_left():
    game = new_game("master")
    arcade_lock(game, "nothing", level=69)
    assert game.result()["grade"] == 0
    arcade_lock(game, "single", level=99)
    assert game.result()["grade"] == 1


@pytest.mark.parametrize(("to_70", "whole"), [(5, 6), (300, 400)])
def test_the_last_section_is_neither_cool_nor_a_regret(to_70, whole):
    assert verdicts(pass_section(in_section("master", 9), to_70 * SECOND, whole * SECOND)) == []


@RULE_SETS
@pytest.mark.parametrize(("section", "seconds"), list(enumerate(REGRET_SECONDS)))
@pytest.mark.parametrize("late", [0, 1])
def test_a_section_over_its_limit_is_a_regret(rules, section, seconds, late):
    game = in_section("master", section, rules=rules)
    events = pass_section(game, COOL_SECONDS[section] * SECOND, seconds * SECOND + late)
    assert verdicts(events) == ["regret"] * late


@pytest.mark.parametrize(
    ("rank", "falls_to"), [(0, 0), (1, 0), (5, 4), (6, 4), (7, 6), (11, 8), (12, 11), (31, 30)]
)
def test_a_regret_costs_a_step_and_all_points(rank, falls_to):
    game = new_game("master")
    master = at_rank(game, rank, 40)
    arcade_lock(game, "single", level=99, clock=91 * SECOND)
    assert (master.rank, master.points) == (falls_to, 0)


def test_a_new_rank_starts_its_decay_period_afresh():
    game = new_game("master", queue="T" * 9)
    master = game.part(Master)
    for _ in range(70):
        game.tick()
    master.points = 99
    arcade_lock(game, "single")
    arcade_lock(game, "nothing")
    next_piece(game)
    master.points = 5
    for _ in range(70):  # rank 1's period is 80
        game.tick()
    assert (master.rank, master.points) == (1, 5)
