"""The worked examples of the rules, by their numbers there. Pairs are (points, attack)."""

import pytest

from tests.support import stack_modes as modes
from tests.support.stack_clears import clear_lines, earnings, perform
from tests.support.stack_play import (
    columns,
    drawn,
    only,
    shifts,
    stage,
    start,
    tap,
    ticks_until,
    wait,
)
from triptych.stack import Board, Piece, new_game
from triptych.stack import events as ev
from triptych.stack.parts.inbox import Inbox
from triptych.stack.parts.master import Master


def test_1_a_quad_hard_dropped_15_rows_at_8_lines_pays_830_and_reaches_level_2():
    game = new_game("marathon")
    for _ in range(8):
        perform(game, "single")
    perform(game, "nothing")
    before = game.score
    stage(game, ".........i " * 4 + ".......... " * 10 + "#......... " + "#########. " * 4, "east")
    (drop,) = only(ev.HardDropped, tap(game, "hard_drop"))
    assert (drop.rows, game.score - before, game.level) == (15, 830, 2)


def test_2_from_level_10_the_level_rises_at_100_lines():
    game = new_game("marathon", level=10)
    clear_lines(game, 99)
    assert game.level == 10
    clear_lines(game, 1)
    assert game.level == 11


def test_3_back_to_back_outlasts_a_lock_that_clears_nothing():
    earned = earnings(start(level=3), "quad", "nothing", "spin double")
    assert earned == [(2400, 4), (0, 0), (5400, 5)]


def test_4_a_mini_single_straight_after_a_quad_earns_back_to_back_and_a_combo():
    assert earnings(start(level=2), "quad", "mini single") == [(1600, 4), (700, 1)]


def test_5_five_singles_in_a_row_pay_1000_and_send_4():
    game = start()
    for _ in range(5):
        (scored,) = only(ev.Scored, perform(game, "single"))
    assert (game.score, scored.award.combo, game.attack) == (1000, 4, 4)


def test_6_a_perfect_quad_at_level_2_pays_4000_or_6400_back_to_back():
    earned = earnings(start(level=2), "perfect quad", "nothing", "perfect quad")
    assert earned == [(4000, 10), (0, 0), (6400, 11)]


def test_7_a_spin_without_lines_keeps_back_to_back_and_ends_the_combo():
    earned = earnings(start(level=5), "quad", "spin", "quad")
    assert [points for points, _ in earned] == [4000, 400, 6000]


@pytest.mark.parametrize(("meter", "points", "ticks"), [(32, 13_800, 1200), (9, 9200, 337)])
def test_8_a_quad_and_a_double_in_zone_at_level_4(meter, points, ticks):
    game = modes.zone_with(meter, level=4)
    before = game.score
    tap(game, "zone")
    perform(game, "quad")
    tap(stage(game, "#......... " + "########oo " * 2 + "########## " * 4), "hard_drop")
    assert (game.score - before, 2 + ticks_until(game, ev.ZoneEnded)) == (points, ticks)


def test_9_a_perfect_double_at_7_lines_of_blitz_pays_7600_and_reaches_level_3():
    game = new_game("blitz")
    earnings(game, "quad", "triple", "nothing")
    assert (earnings(game, "perfect double")[0][0], game.level) == (7600, 3)


def test_10_four_lines_on_the_floor_at_128_lines_of_classic_from_18():
    game = new_game("classic", level=18)
    modes.classic_lines(game, 128)
    before = game.score
    modes.classic_lock(game, "quad")
    assert (game.level, game.score - before, modes.next_piece(game)) == (19, 24_000, 30)


def test_11_the_winning_single_of_classic_b_at_level_9_and_height_3():
    game = new_game("classic", type="b", level=9, height=3)
    modes.classic_lines(game, 24)
    before = game.score
    modes.classic_lock(game, "single")
    assert (game.outcome, game.score - before) == ("won", 400 + 12_000)


def test_12_a_triple_at_combo_count_1_and_level_260_earns_rank_3_84_points():
    game = modes.in_section("master", 2)  # left by a single, which began the combo
    master = game.part(Master)
    master.rank, master.points = 3, 0
    modes.arcade_lock(game, "triple", level=260)
    assert (master.points, game.level) == (84, 265)


def test_13_rank_31_nine_cools_and_five_quads_in_a_roll_survived_is_gm():
    game = modes.in_section("master", 10, cools=9)
    master = game.part(Master)
    master.rank = 31
    for _ in range(5):
        modes.arcade_lock(game, "quad")
    while not game.over:
        game.board = Board()
        game.tick()
    assert (game.outcome, master.roll_points, game.result()["grade_name"]) == ("won", 660, "GM")


def test_14_a_triple_against_packets_of_3_and_9_sends_none_and_then_8_rise():
    game = new_game("battle")
    game.tick(["garbage/3"])
    game.tick(["garbage/9"])
    wait(game, 60)
    events = perform(game, "triple") + perform(game, "nothing")
    assert (only(ev.Sent, events), only(ev.Rose, events)) == ([], [ev.Rose(8)])
    assert game.part(Inbox).waiting == 2


def test_15_in_dig_20_with_14_cleared_and_4_on_the_board_2_rise():
    game = new_game("dig", goal=20)
    for on_board in range(9, 0, -1):
        modes.dig_one(game, on_board)
    modes.next_piece(game)
    assert only(ev.Rose, tap(game, "hard_drop")) == [ev.Rose(9)]
    for on_board in range(9, 4, -1):
        modes.dig_one(game, on_board)
    assert (game.result()["dug"], len(modes.holes(game.board))) == (14, 4)
    modes.next_piece(game)
    assert only(ev.Rose, tap(game, "hard_drop")) == [ev.Rose(2)]


def test_16_right_held_from_tick_0_shifts_on_0_11_13_and_15():
    game = start(queue="T", das=11, arr=2)
    assert list(shifts(game, {0: "+right"}, 30)) == [0, 11, 13, 15]
    assert columns(game) == [7, 8, 9]


def test_17_a_t_turned_clockwise_under_the_overhang_is_a_spin_double():
    game = start()
    game.board = Board.from_rows(["...#......", "###...####", "####.#####"])
    game.piece = Piece.from_cells("T", "east", [(4, 0), (4, 1), (4, 2), (5, 1)])
    (scored,) = only(ev.Scored, tap(game, "cw", "hard_drop"))
    assert (scored.award.name, game.score) == ("T-spin double", 1200)
    assert drawn(game.board) == ["...#......"]
