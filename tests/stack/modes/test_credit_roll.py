"""The credit rolls of Master and Death."""

import pytest

from tests.support.stack_modes import CLEARS, arcade_lock, in_section, next_piece
from tests.support.stack_play import drawn, only, stage, tap, wait
from triptych.stack import Board
from triptych.stack import events as ev
from triptych.stack.parts.master import Master

LAST = {"master": 998, "death": 1299}
RULE_SETS = pytest.mark.parametrize("rules", ["normal", "classic"])
BOTH_MODES = pytest.mark.parametrize("mode", LAST)


def rolling(mode="master", **setup):
    game = in_section(mode, LAST[mode] // 100, **setup)
    assert only(ev.RollBegan, arcade_lock(game, "single", level=LAST[mode]))
    return game


def survive(game):
    ticks = 0
    while not game.over:
        game.board = Board()
        game.tick()
        ticks += 1
    return ticks


def seen(game):
    return drawn(Board(sum(fading.bits for fading in game.part(Master).fading)))


@BOTH_MODES
@RULE_SETS
def test_the_board_is_wiped_and_after_60_ticks_3240_more_win_with_the_clock_stopped(mode, rules):
    game = rolling(mode, rules=rules)
    clock = game.ticks
    assert (drawn(game.board), next_piece(game), survive(game)) == ([], 60, 3240)
    assert (game.outcome, game.ticks, game.level) == ("won", clock, LAST[mode] + 1)


@BOTH_MODES
def test_a_top_out_in_the_roll_ends_it_with_the_grade_so_far(mode):
    game = rolling(mode)
    grade = game.result()["grade"]
    wait(game, 3000)
    assert (game.outcome, game.result()["grade"]) == ("topped_out", grade)


@RULE_SETS
@pytest.mark.parametrize(
    ("cools", "points"), [(8, [4, 8, 12, 26, 50]), (9, [10, 20, 30, 100, 160])]
)
def test_lines_and_surviving_pay_roll_points_and_more_with_nine_cools(rules, cools, points):
    game, earned = rolling(cools=cools, rules=rules), []
    master = game.part(Master)
    standing = master.rank, master.points
    for name in (*CLEARS, None):
        before = master.roll_points
        arcade_lock(game, name) if name else survive(game)
        earned.append(master.roll_points - before)
    assert (earned, (master.rank, master.points)) == (points, standing)


def test_a_block_is_seen_for_300_ticks():
    game = rolling(cools=8)
    arcade_lock(game, "nothing")
    for ticks, rows in ((299, ["##........"] * 2), (1, [])):
        for _ in range(ticks):
            game.lock_ticks = 0
            game.tick()
        assert seen(game) == rows
    assert drawn(game.board) == ["##........"] * 2


@pytest.mark.parametrize("idle", [59, 60], ids=["as it appears", "later"])
def test_with_nine_cools_a_block_is_never_seen(idle):
    game = rolling(cools=9)
    wait(game, idle)
    tap(game, "hard_drop")
    assert (game.board.height, seen(game)) == (2, [])


def test_what_is_seen_comes_down_with_a_clear():
    game = rolling()
    picture = """
        oo........
        oo########
        #.........
    """
    tap(stage(game, picture), "hard_drop")
    assert seen(game) == ["##........", ".........."]
