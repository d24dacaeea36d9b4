"""The worked examples of the rules, by their numbers there. Pairs are (points, attack)."""

from tests.support.stack_clears import clear_lines, earnings, perform
from tests.support.stack_play import columns, drawn, only, shifts, stage, start, tap
from triptych.stack import Board, Piece, new_game
from triptych.stack import events as ev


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
