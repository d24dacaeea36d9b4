"""The lock count and the delays that follow a lock."""

import pytest

from tests.support.stack_clears import perform
from tests.support.stack_play import drawn, lowest_row, only, stage, start, tap, ticks_until, wait
from triptych.stack import events as ev

LEDGE = """
    #####.....
    #####.....
"""


def landed(board="", queue="TTT"):
    """A game whose piece has rested for one tick."""
    game = start(board, queue, soft_drop="instant")
    tap(game, "soft_drop")
    return game


def wiggle(game, times):
    for count in range(times):
        tap(game, "right" if count % 2 else "left")


def test_a_piece_locks_on_its_30th_resting_tick():
    game = start(level=20)  # it lands on the first
    assert ticks_until(game, ev.Locked) == 30


def test_soft_drop_does_not_hurry_the_lock():
    game = start(soft_drop="instant")
    game.tick(["+soft_drop"])
    assert ticks_until(game, ev.Locked) == 29


@pytest.mark.parametrize("key", ["left", "right", "cw", "ccw", "flip"])
def test_a_shift_or_turn_while_resting_restarts_the_count(key):
    game = landed()
    wait(game, 28)
    tap(game, key)
    assert ticks_until(game, ev.Locked) == 29


def test_a_blocked_shift_or_turn_does_not_restart_the_count():
    tunnel = """
        ##########
        ###iiii###
    """
    game = stage(start(), tunnel)
    wait(game, 20)
    assert tap(game, "left", "cw") == [ev.Blocked("left"), ev.Blocked("cw")]
    assert ticks_until(game, ev.Locked) == 9


def test_the_15th_move_restarts_the_count():
    game = landed()
    wiggle(game, 14)
    wait(game, 10)
    tap(game, "left")
    assert ticks_until(game, ev.Locked) == 29


def test_the_16th_move_does_not_restart_the_count():
    game = landed()
    wiggle(game, 15)
    wait(game, 10)
    tap(game, "left")
    assert ticks_until(game, ev.Locked) == 18


def test_moves_in_mid_air_spend_no_restarts():
    game = landed()
    tap(game, "flip", "flip")  # one restart, and the T now hangs a row above the floor
    wiggle(game, 20)
    tap(game, "soft_drop")
    wait(game, 10)
    tap(game, "left")
    assert ticks_until(game, ev.Locked) == 29


def test_the_count_pauses_in_mid_air():
    game = landed()
    wiggle(game, 15)
    wait(game, 19)  # 20 resting ticks, and no restarts left
    tap(game, "flip", "flip")
    wait(game, 40)
    assert (lowest_row(game), game.pieces) == (1, 0)
    tap(game, "soft_drop")
    assert ticks_until(game, ev.Locked) == 9


def off_the_ledge():
    game = landed(LEDGE, "OO")
    wiggle(game, 16)
    wait(game, 20)
    tap(game, "right", "soft_drop")
    assert lowest_row(game) == 0
    return game


def test_a_new_lowest_row_restores_the_count():
    assert ticks_until(off_the_ledge(), ev.Locked) == 29


def test_a_new_lowest_row_restores_all_15_restarts():
    game = off_the_ledge()
    for key in ["right", "left"] * 7 + ["right"]:
        wait(game, 20)
        tap(game, key)
    assert game.pieces == 0
    assert ticks_until(game, ev.Locked) == 29


def kick_upward(game, times):
    for _ in range(times):
        tap(game, "soft_drop", "flip", "flip")


def test_the_8th_upward_kick_drops_the_piece():
    game = landed()
    kick_upward(game, 7)
    assert game.pieces == 0
    assert only(ev.HardDropped, tap(game, "soft_drop", "flip"))
    assert drawn(game.board) == ["...###....", "....#....."]


def test_each_piece_has_its_own_upward_kicks():
    game = landed()
    kick_upward(game, 7)
    tap(game, "hold")
    kick_upward(game, 7)
    assert game.pieces == 0


def test_sideways_kicks_are_not_counted():
    game = start()
    tap(game, "cw", *["left"] * 4)
    for _ in range(10):
        tap(game, "ccw", "cw", "left")
    assert game.pieces == 0


def test_without_a_clear_the_next_piece_comes_on_the_same_tick():
    assert only(ev.Spawned, perform(start(), "nothing"))


def test_after_a_clear_the_next_piece_waits_20_ticks_while_the_clock_runs():
    game = start()
    perform(game, "single")
    assert game.piece is None
    assert ticks_until(game, ev.Spawned) == 20
    assert game.ticks == 21


def test_pro_has_no_clear_delay():
    assert only(ev.Spawned, perform(start(pro=True), "quad"))


def test_full_rows_go_and_those_above_come_down_without_filling_holes():
    picture = """
        S........i
        #########i
        .Z.......i
        #########i
        ##.#######
    """
    game = stage(start(), picture, "east")
    (cleared,) = only(ev.Cleared, tap(game, "hard_drop"))
    assert drawn(game.board, letters=True) == ["S........I", ".Z.......I", "##.#######"]
    assert cleared.rows == (1, 3)
    assert drawn(cleared.board)[1] == "##########"
