"""Master's course: its two rule sets, levels, gravity and timing. Death shares the first two."""

from fractions import Fraction

import pytest

from tests.support.stack_modes import (
    SECOND,
    arcade_lock,
    arcade_timing,
    assert_gravity,
    in_section,
    next_piece,
    pass_section,
)
from tests.support.stack_play import lowest_row, only, shifts, stage, tap, ticks_until, wait
from triptych.stack import COMPETITIVE, Handling, new_game
from triptych.stack import events as ev

GRAVITY = {  # speed level: 256ths of a row
    0: 4, 30: 6, 35: 8, 40: 10, 50: 12, 60: 16, 70: 32, 80: 48, 90: 64, 100: 80, 120: 96, 140: 112,
    160: 128, 170: 144, 200: 4, 220: 32, 230: 64, 233: 96, 236: 128, 239: 160, 243: 192, 247: 224,
    251: 256, 300: 512, 330: 768, 360: 1024, 400: 1280, 420: 1024, 450: 768, 500: 5120,
}  # fmt: skip
TIMING = {  # speed level: entry, entry after a clear, DAS, lock, clear
    0: (27, 27, 16, 30, 40),
    400: (27, 27, 16, 30, 40),
    500: (27, 27, 10, 30, 25),
    600: (27, 18, 10, 30, 16),
    700: (18, 14, 10, 30, 12),
    800: (14, 8, 10, 30, 6),
    900: (14, 8, 8, 17, 6),
    1000: (8, 8, 8, 17, 6),
    1100: (7, 7, 8, 15, 6),
    1200: (6, 6, 8, 15, 6),
    1800: (6, 6, 8, 15, 6),
}
RULE_SETS = pytest.mark.parametrize("rules", ["normal", "classic"])
BOTH_MODES = pytest.mark.parametrize("mode", ["master", "death"])
ON_THE_FLOOR = "oo........ oo........"


def master(rules="classic", queue="TIOS", **setup):
    return new_game("master", rules=rules, queue=queue, **setup)


@BOTH_MODES
@pytest.mark.parametrize(("rules", "facing"), [("normal", "north"), ("classic", "south")])
def test_a_run_starts_at_level_0_with_hold_and_three_previews(mode, rules, facing):
    game = new_game(mode, rules=rules, queue="TIOSZ")
    assert (game.level, game.queue, game.piece.facing) == (0, "IOS", facing)
    tap(game, "hold")
    assert (game.hold, game.piece.kind, game.level) == ("T", "I", 0)


@BOTH_MODES
@pytest.mark.parametrize(("name", "shown"), [("nothing", True), ("single", False)])
def test_the_ghost_goes_at_level_100(mode, name, shown):
    game = new_game(mode)
    arcade_lock(game, name, level=99)
    next_piece(game)
    assert (game.ghost is not None) == shown


@RULE_SETS
def test_arr_is_1_and_soft_drop_a_row_a_tick_whatever_the_players_handling(rules):
    game = master(rules, handling=COMPETITIVE)
    assert list(shifts(game, {0: "+right"}, 30)) == [0, 16, 17, 18]
    game.tick(["+soft_drop"])
    wait(game, 4)
    assert lowest_row(game) == 13


def test_under_normal_rules_hard_drop_locks_and_soft_drop_does_not():
    game = stage(master("normal"), ON_THE_FLOOR)
    assert not only(ev.Locked, game.tick(["+soft_drop"]))
    assert only(ev.Locked, tap(game, "hard_drop"))


def test_under_classic_rules_hard_drop_only_lands():
    game = master()
    tap(game, "hard_drop")
    assert (lowest_row(game), game.pieces) == (0, 0)
    tap(game, "hard_drop")
    assert 2 + ticks_until(game, ev.Locked) == 30


def test_under_classic_rules_soft_drop_locks_the_moment_the_piece_rests():
    game = master()
    game.tick(["+soft_drop"])
    assert 1 + ticks_until(game, ev.Locked) == 18


@pytest.mark.parametrize(("rules", "ticks_left"), [("normal", 29), ("classic", 9)])
@pytest.mark.parametrize("key", ["right", "cw"])
def test_under_classic_rules_moving_buys_no_time(rules, ticks_left, key):
    game = stage(master(rules), "...ttt.... ....t.....", "south")
    wait(game, 20)
    assert not only(ev.Blocked, tap(game, key))
    assert ticks_until(game, ev.Locked) == ticks_left


def test_under_classic_rules_descending_restarts_the_lock_count():
    game = stage(in_section("master", 5, rules="classic"), ON_THE_FLOOR + " #.........")
    wait(game, 20)
    tap(game, "right")
    assert (lowest_row(game), ticks_until(game, ev.Locked)) == (0, 29)


@pytest.mark.parametrize(("rules", "spawned"), [("normal", "I"), ("classic", "O")])
def test_classic_rules_hold_early_whatever_the_players_handling(rules, spawned):
    game = master(rules, handling=Handling(ihs="off"))
    game.can_hold = False
    game.tick(["+hold"])
    arcade_lock(game, "nothing")
    next_piece(game)
    assert game.piece.kind == spawned


@pytest.mark.parametrize(("rules", "facing"), [("normal", "north"), ("classic", "west")])
def test_classic_rules_turn_early_whatever_the_players_handling(rules, facing):
    game = master(rules, "TT", handling=Handling(irs="off"))
    game.tick(["+cw"])
    arcade_lock(game, "nothing")
    next_piece(game)
    assert game.piece.facing == facing


@pytest.mark.parametrize(("rules", "points"), [("normal", 1200), ("classic", 300)])
@pytest.mark.parametrize(("section", "times"), [(0, 1), (3, 4)])
def test_the_score_is_the_modern_games_by_section_but_ars_has_no_spins(
    rules, points, section, times
):
    game = in_section("master", section, rules=rules)
    arcade_lock(game, "nothing")
    before = game.score
    picture = """
        ...#t.....
        ###.tt####
        ####t#####
    """
    tap(stage(game, picture, "east"), "cw", "hard_drop", "soft_drop")
    assert game.score - before == points * times


@BOTH_MODES
@RULE_SETS
@pytest.mark.parametrize(
    ("level", "name", "reached"),
    [
        (0, "nothing", 1), (0, "single", 2), (0, "double", 3), (0, "triple", 5), (0, "quad", 7),
        (98, "nothing", 99), (99, "nothing", 99), (98, "single", 99), (93, "quad", 99),
        (99, "single", 101), (99, "quad", 106),
    ],
)  # fmt: skip
def test_lines_add_their_levels_and_the_piece_one_more_unless_it_ends_in_99(
    mode, rules, level, name, reached
):
    game = new_game(mode, rules=rules)
    arcade_lock(game, name, level=level)
    assert game.level == reached


@pytest.mark.parametrize(
    ("level", "name", "reached"),
    [(997, "nothing", 998), (998, "nothing", 998), (997, "single", 998), (998, "quad", 999)],
)
def test_only_a_clear_leads_from_998_to_999_and_no_further(level, name, reached):
    game = in_section("master", 9)
    arcade_lock(game, name, level=level)
    assert game.level == reached


@RULE_SETS
@pytest.mark.parametrize(("late", "outcome", "level"), [(-1, None, 501), (0, "ended", 500)])
def test_reaching_500_at_seven_minutes_or_later_ends_the_run(rules, late, outcome, level):
    game = in_section("master", 4, rules=rules)
    arcade_lock(game, "single", level=499, clock=7 * 60 * SECOND + late)
    assert (game.outcome, game.level) == (outcome, level)


def test_a_slow_run_goes_on_until_it_reaches_500():
    game = in_section("master", 3)
    pass_section(game, 400 * SECOND, 500 * SECOND)
    assert (game.over, game.level) == (False, 401)


@RULE_SETS
@pytest.mark.parametrize("step", list(GRAVITY)[1:])
def test_gravity_changes_at_each_level_of_its_table(rules, step):
    below = max(level for level in GRAVITY if level < step)
    first = step + (step % 100 == 0)  # play never rests on a round hundred
    for level, units in ((step - 1, GRAVITY[below]), (first, GRAVITY[step])):
        game = in_section("master", level // 100, rules=rules)
        arcade_lock(game, "nothing", level=level - 1)
        next_piece(game)
        if units < 5120:
            assert_gravity(game, Fraction(units, 256))
        else:
            assert (game.speed.gravity, game.board.rests(game.piece)) == (20, True)


@RULE_SETS
@pytest.mark.parametrize("speed_level", TIMING)
def test_timing_follows_the_level_plus_100_for_each_cool(rules, speed_level):
    section = min(speed_level // 100, 9)
    game = in_section("master", section, cools=speed_level // 100 - section, rules=rules)
    entry, after_clear, das, lock, clear = TIMING[speed_level]
    assert arcade_timing(game) == (entry, clear + after_clear, das, lock)


def test_a_cool_speeds_up_gravity_only_from_the_next_section():
    game = master()
    arcade_lock(game, "nothing", level=69)
    assert game.speed.gravity == Fraction(32, 256)
    arcade_lock(game, "single", level=99)
    assert game.speed.gravity == Fraction(4, 256)  # as at 201
