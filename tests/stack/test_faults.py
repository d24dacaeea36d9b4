"""Faults that players have reported in other games, by their numbers in the rules."""

from dataclasses import replace

import pytest

from tests.support.stack_clears import perform
from tests.support.stack_play import (
    columns,
    drawn,
    lowest_row,
    only,
    shifts,
    start,
    tap,
    ticks_until,
    wait,
)
from triptych.stack import events as ev


def test_1_tapping_the_opposite_direction_does_not_kill_the_held_key():
    game = start()
    shifts(game, {0: "+right", 12: "+left -left"}, 40)
    assert columns(game) == [7, 8, 9]


@pytest.mark.parametrize(("recharge", "flung_back"), [(True, False), (False, True)])
def test_1_being_flung_back_on_release_can_be_switched_off(recharge, flung_back):
    game = start(das=7, arr=0, recharge=recharge)
    shifts(game, {0: "+right", 10: "+left", 12: "-left"}, 18)
    assert columns(game) == ([7, 8, 9] if flung_back else [6, 7, 8])


@pytest.mark.parametrize(
    ("keys", "board"),
    [
        (["cw", "hard_drop"], ["....#.....", "....##....", "....#....."]),
        (["hard_drop", "cw"], ["....#.....", "...###...."]),
        (["left", "hard_drop"], ["...#......", "..###....."]),
        (["hard_drop", "left"], ["....#.....", "...###...."]),
    ],
)
def test_2_presses_within_a_tick_keep_their_order(keys, board):
    game = start()
    tap(game, *keys)
    assert drawn(game.board) == board


def test_3_system_key_repeat_does_not_drop_a_second_piece():
    game = start()
    for _ in range(40):
        game.tick(["+hard_drop"])
    assert game.pieces == 1


def test_3_the_guard_can_stop_a_bouncing_key_from_dropping_a_second_piece():
    game = start(guard_any_lock=True)
    tap(game, "hard_drop", "hard_drop")
    tap(game, "hard_drop")
    assert game.pieces == 1


@pytest.mark.parametrize("delay", ["clear", "entry"])
def test_4_the_guard_does_not_run_out_during_a_delay(delay):
    game = start("###....###" if delay == "clear" else "", "II", level=20)
    if delay == "entry":
        game.speed = replace(game.speed, entry_ticks=20)
    ticks_until(game, ev.Locked)
    assert not only(ev.Spawned, wait(game, 19))
    dropped = [bool(only(ev.HardDropped, tap(game, "hard_drop"))) for _ in range(9)]
    assert dropped == [False] * 8 + [True]


@pytest.mark.parametrize("countdown", [0, 60])
def test_5_a_press_on_the_first_tick_is_not_charged(countdown):
    game = start(arr=0, countdown=countdown)
    wait(game, countdown)
    assert shifts(game, {0: "+right"}, 20) == {0: 1, 11: 3}


@pytest.mark.parametrize("key", ["cw", "hard_drop"])
def test_6_das_cut_applies_to_a_partial_charge(key):
    moved = shifts(start(das_cut=6), {0: "+right", 9: f"+{key}"}, 16)
    assert moved == {0: 1, 15: 1}


def test_7_the_charge_ends_with_the_release():
    moved = shifts(start(), {0: "+right", 12: "-right", 13: "+right"}, 24)
    assert moved == {0: 1, 11: 1, 13: 1}


def test_7_a_charge_released_during_a_delay_does_not_move_the_next_piece():
    game = start(arr=0)
    perform(game, "single")
    assert shifts(game, {0: "+right", 18: "-right"}, 40) == {}


def test_7_a_double_tap_moves_two_columns():
    moved = shifts(start(), {0: "+right", 8: "-right", 9: "+right", 17: "-right"}, 40)
    assert moved == {0: 1, 9: 1}


def test_9_instant_soft_drop_can_ask_for_a_fresh_press_for_each_piece():
    game = start(soft_drop="instant", fresh_soft_drop=True)
    game.tick(["+soft_drop"])
    ticks_until(game, ev.Locked)
    game.tick(["+soft_drop"])  # the system repeating the key that is still down
    assert lowest_row(game) == 18
    game.tick(["-soft_drop", "+soft_drop"])
    assert lowest_row(game) == 2


def test_10_irs_and_ihs_can_be_switched_off():
    game = start(queue="TJ", countdown=5, irs="off", ihs="off")
    game.tick(["+cw", "+hold"])
    wait(game, 10)
    assert (game.piece.kind, game.piece.facing, game.hold) == ("T", "north", None)
