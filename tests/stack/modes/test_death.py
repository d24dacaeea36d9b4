"""Death: its timing, deadlines, garbage and grade."""

import pytest

from tests.support.stack_modes import (
    SECOND,
    arcade_lock,
    arcade_timing,
    in_section,
    next_piece,
    pass_section,
)
from tests.support.stack_play import drawn, lowest_row, only, stage, tap
from triptych.stack import events as ev
from triptych.stack import new_game

TIMING = [  # by section: entry, entry after a clear, DAS, lock, clear
    (12, 8, 10, 18, 6),
    (12, 7, 8, 18, 5),
    (12, 6, 8, 17, 4),
    *[(6, 6, 8, 15, 4)] * 2,
    (6, 5, 6, 13, 3),
    *[(6, 5, 6, 12, 3)] * 5,
    (6, 5, 6, 10, 3),
    (6, 5, 6, 8, 3),
    (6, 6, 6, 15, 6),
]
RULE_SETS = pytest.mark.parametrize("rules", ["normal", "classic"])


def locks_until_a_rise(game, limit=45):
    level = game.level
    for locks in range(1, limit):
        if only(ev.Rose, arcade_lock(game, "nothing", level=level)):
            return locks
    return None


@RULE_SETS
def test_the_first_piece_already_falls_at_20g(rules):
    game = new_game("death", rules=rules)
    game.tick()
    assert (lowest_row(game), game.speed.gravity) == (0, 20)


@RULE_SETS
@pytest.mark.parametrize("section", range(14))
def test_each_section_has_its_timing(rules, section):
    game = in_section("death", section, rules=rules)
    entry, after_clear, das, lock, clear = TIMING[section]
    assert arcade_timing(game) == (entry, clear + after_clear, das, lock)


@pytest.mark.parametrize(
    ("level", "name", "reached"),
    [(998, "nothing", 999), (999, "nothing", 999), (999, "single", 1001), (1299, "quad", 1300)],
)
def test_the_levels_run_to_1300_with_no_stop_at_998(level, name, reached):
    game = in_section("death", level // 100)
    arcade_lock(game, name, level=level)
    assert game.level == reached


@pytest.mark.parametrize(
    ("rules", "level", "seconds"),
    [("normal", 500, 183), ("normal", 1000, 366), ("classic", 500, 148), ("classic", 1000, 296)],
)
@pytest.mark.parametrize("late", [-1, 0])
def test_a_run_that_is_late_at_500_or_1000_ends_there(rules, level, seconds, late):
    game = in_section("death", level // 100 - 1, rules=rules)
    arcade_lock(game, "single", level=level - 1, clock=seconds * SECOND + late)
    assert (game.outcome, game.level) == ((None, level + 1) if late else ("ended", level))


def test_the_grade_is_s_and_the_sections_passed():
    names = [in_section("death", section).result()["grade_name"] for section in range(14)]
    assert names == ["0", *(f"S{number}" for number in range(1, 14))]


@pytest.mark.parametrize("section", [0, 2, 12])
@pytest.mark.parametrize("late", [0, 1])
def test_a_section_over_60_seconds_costs_a_grade(section, late):
    game = in_section("death", section)
    events = pass_section(game, SECOND, 60 * SECOND + late)
    assert only(ev.Judged, events) == [ev.Judged("regret")] * late
    assert game.result()["grade"] == section + 1 - late


@RULE_SETS
@pytest.mark.parametrize(
    ("section", "pieces"), [(4, None), (5, 20), (6, 18), (7, 10), (8, 9), (9, 8), (10, None)]
)
def test_from_500_to_999_a_row_rises_every_so_many_pieces(rules, section, pieces):
    game = in_section("death", section, rules=rules)
    locks_until_a_rise(game)  # to empty the counter
    assert [locks_until_a_rise(game), locks_until_a_rise(game)] == [pieces] * 2


@pytest.mark.parametrize(("before", "name", "after"), [(5, "triple", 5), (0, "quad", 8)])
def test_each_line_takes_one_off_the_counter_but_not_below_0(before, name, after):
    game = in_section("death", 9)
    locks_until_a_rise(game)
    for lock in ["nothing"] * before + [name]:
        arcade_lock(game, lock)
    assert locks_until_a_rise(game) == after


def test_what_rises_is_a_copy_of_the_bottom_row_before_the_next_piece():
    game = in_section("death", 5)
    for _ in range(19):
        arcade_lock(game, "nothing")
    tap(stage(game, "oo...#.... oo.####.#."), "hard_drop")
    assert drawn(game.board) == [
        "##...#....",
        "##.####.#.",
        "##.####.#.",
    ]
    assert next_piece(game) == 6
