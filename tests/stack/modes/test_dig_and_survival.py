"""Garbage with one hole a row: dug through in Dig and Efficiency, outlasted in Survival."""

from itertools import pairwise

import pytest

from tests.support.stack_clears import perform
from tests.support.stack_modes import dig_one, holes, next_piece
from tests.support.stack_play import drawn, lowest_row, only, stage, tap, ticks_until, wait
from triptych.stack import Board, new_game
from triptych.stack import events as ev

DIGS = pytest.mark.parametrize("mode", ["dig", "efficiency"])


def miss(game):
    """Lock a piece that clears nothing, and give the rows that rose."""
    next_piece(game)
    flat = "oo........ " * 2 + "#......... " + " ".join(drawn(game.board))
    return sum(rose.rows for rose in only(ev.Rose, tap(stage(game, flat), "hard_drop")))


def dig_down(game, on_board, rows):
    for left in range(on_board, on_board - rows, -1):
        assert not only(ev.Rose, dig_one(game, left))


def survival(difficulty="hard", **setup):
    return new_game("survival", difficulty=difficulty, **setup)


@DIGS
@pytest.mark.parametrize("goal", [10, 20, 100])
def test_a_dig_starts_with_nine_rows_of_one_hole_each(mode, goal):
    assert [row.count(".") for row in drawn(new_game(mode, goal=goal).board)] == [1] * 9


def test_a_hole_is_in_any_column_but_that_of_the_row_beside_it():
    pairs = {pair for seed in range(150) for pair in pairwise(holes(new_game("dig", seed).board))}
    assert pairs == {(a, b) for a in range(10) for b in range(10) if a != b}


def test_that_holds_where_new_rows_meet_the_old():
    for seed in range(40):
        game = new_game("dig", seed, goal=20)
        dig_down(game, 9, 2)
        old = holes(game.board)
        miss(game)
        assert holes(game.board)[2:] == old
        assert all(a != b for a, b in pairwise(holes(game.board)))


@DIGS
def test_rows_come_back_only_after_a_lock_that_clears_nothing_and_never_beyond_nine(mode):
    game = new_game(mode, goal=100)
    assert miss(game) == 0
    dig_down(game, 9, 3)
    assert not only(ev.Rose, wait(game, 60))
    assert (miss(game), len(holes(game.board))) == (3, 9)


def test_no_more_rows_come_than_the_goal_needs():
    game = new_game("dig", goal=10)
    dig_down(game, 9, 5)
    assert (miss(game), miss(game), len(holes(game.board))) == (1, 0, 5)


def test_a_line_of_the_players_own_is_not_dug_and_brings_no_rows():
    game = new_game("dig", goal=20)
    dig_down(game, 9, 1)
    stage(game, " ".join(["######iiii", *drawn(game.board)[-8:]]))
    assert not only(ev.Rose, tap(game, "hard_drop"))
    assert (game.lines, game.result()["dug"]) == (2, 1)


@DIGS
@pytest.mark.parametrize("goal", [10, 20, 100])
def test_the_last_row_of_garbage_wins(mode, goal):
    game, on_board, pieces = new_game(mode, goal=goal, pro=True), 9, 0
    for _ in range(goal):
        assert not game.over
        if not on_board:
            on_board, pieces = miss(game), pieces + 1
        dig_one(game, on_board)
        on_board, pieces = on_board - 1, pieces + 1
    assert (game.outcome, game.result()["dug"], game.pieces) == ("won", goal, pieces)


@pytest.mark.parametrize(("difficulty", "period"), [("easy", 180), ("medium", 120), ("hard", 60)])
def test_in_survival_a_row_rises_every_three_two_or_one_seconds(difficulty, period):
    game = survival(difficulty)
    assert drawn(game.board) == []
    assert [ticks_until(game, ev.Rose) for _ in range(4)] == [period] * 4
    assert [row.count(".") for row in drawn(game.board)] == [1] * 4


def test_the_countdown_brings_the_first_row_no_nearer():
    assert ticks_until(survival(countdown=100), ev.Rose) == 160


def test_survivals_holes_never_line_up():
    for seed in range(8):
        game = survival(seed=seed)
        wait(game, 60 * 9)
        assert [a != b for a, b in pairwise(holes(game.board))] == [True] * 8


@pytest.mark.parametrize(("gap", "row"), [(0, 1), (1, 1), (5, 5)])
def test_a_rising_row_lifts_only_a_piece_that_it_meets(gap, row):
    game = survival()
    game.ticks = 59
    stage(game, "oo........ " * 2 + ".......... " * gap)
    assert game.tick() == [ev.Rose(1)]
    assert lowest_row(game) == row


def test_a_piece_is_lifted_with_the_roof_that_it_is_under():
    game = survival()
    game.ticks = 59
    picture = """
        ###.......
        oo#.......
        oo#.......
    """
    stage(game, picture).tick()
    assert (lowest_row(game), game.over) == (1, False)


def test_a_lock_on_the_tick_of_a_rise_comes_first_and_survival_has_no_clear_delay():
    game = survival()
    game.ticks = 59
    events = perform(game, "single")
    assert only(ev.Cleared, events)[0].rows == (0,)
    assert (events[-1], next_piece(game), game.result()["dug"]) == (ev.Rose(1), 0, 0)


@pytest.mark.parametrize(("height", "over"), [(39, False), (40, True)])
def test_a_block_pushed_past_the_fortieth_row_tops_out(height, over):
    game = survival()
    game.board = Board.from_rows(["#........."] * height)
    wait(game, 60)
    assert game.outcome == ("topped_out" if over else None)


def test_survival_left_alone_ends_in_a_top_out_with_its_time():
    game = survival()
    ticks = ticks_until(game, ev.Finished, 60 * 40)
    assert (game.outcome, game.result()["ticks"]) == ("topped_out", ticks)


def test_a_starting_board_that_the_garbage_pushes_out_is_over_with_no_piece():
    game = new_game("dig", board=["#........."] * 35)
    assert (game.outcome, game.piece) == ("topped_out", None)
