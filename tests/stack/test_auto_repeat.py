"""DAS, ARR, DAS cut, and both directions at once. Results are {tick: columns moved}."""

import pytest

from tests.support.stack_clears import perform
from tests.support.stack_play import columns, lowest_row, shifts, start, tap, wait

TRENCH = """
    #######..#
    #######..#
"""


@pytest.mark.parametrize(
    ("das", "arr", "expected"),
    [
        (1, 1, {0: 1, 1: 1, 2: 1, 3: 1}),
        (6, 3, {0: 1, 6: 1, 9: 1, 12: 1}),
        (30, 5, {0: 1, 30: 1, 35: 1, 40: 1}),
        (7, 0, {0: 1, 7: 3}),
    ],
)
def test_a_held_key_shifts_at_once_then_after_das_then_every_arr(das, arr, expected):
    assert shifts(start(das=das, arr=arr), {0: "+right"}, 50) == expected


def test_a_press_of_a_key_that_is_down_is_ignored():
    script = dict.fromkeys(range(14), "+left")
    assert shifts(start(), script, 14) == {0: -1, 11: -1, 13: -1}


def test_the_charge_carries_over_to_the_next_piece():
    moved = shifts(start(), {0: "+right", 20: "+hard_drop"}, 23)
    assert moved == {0: 1, 11: 1, 13: 1, 15: 1, 20: 1, 22: 1}


def test_a_key_charges_through_the_clear_delay():
    game = start()
    perform(game, "single")  # the next piece comes on tick 19 of what follows
    assert shifts(game, {12: "+right"}, 26) == {23: 1, 25: 1}


@pytest.mark.parametrize(("pressed", "first_shift"), [(0, 60), (55, 66)])
def test_a_key_charges_through_the_countdown(pressed, first_shift):
    moved = shifts(start(countdown=60, arr=0), {pressed: "+right"}, 80)
    assert moved == {first_shift: 4}


@pytest.mark.parametrize("handling", [{"level": 20}, {"soft_drop": "instant"}])
def test_at_20g_or_under_instant_soft_drop_a_slide_falls_into_the_first_gap(handling):
    game = start(TRENCH, "OO", das=2, arr=0, **handling)
    game.tick(["+right", "+soft_drop"] if "soft_drop" in handling else ["+right"])
    wait(game, 2)
    assert (columns(game), lowest_row(game)) == ([7, 8], 0)


def test_below_20g_a_slide_crosses_a_gap():
    game = start(TRENCH, "OO", level=18, das=2, arr=0)
    game.tick(["+right"])
    wait(game, 2)
    assert (columns(game), lowest_row(game)) == ([8, 9], 2)


@pytest.mark.parametrize("key", ["cw", "hard_drop", "hold"])
def test_das_cut_rests_repeats_after_a_turn_or_a_new_piece(key):
    game = start(das_cut=5)
    assert shifts(game, {0: "+right", 12: f"+{key}"}, 20) == {0: 1, 11: 1, 17: 1, 19: 1}


def test_without_das_cut_a_turn_leaves_repeats_alone():
    assert shifts(start(), {0: "+right", 12: "+cw"}, 16) == {0: 1, 11: 1, 13: 1, 15: 1}


def test_taps_work_during_das_cut():
    game = start(das_cut=20)
    tap(game, "flip", "left", "left")
    assert columns(game) == [1, 2, 3]


def test_the_newer_direction_shifts_at_once_and_charges_from_nothing():
    assert shifts(start(), {0: "+right", 12: "+left"}, 26) == {0: 1, 11: 1, 12: -1, 23: -1, 25: -1}


def test_releasing_the_older_direction_does_not_disturb_the_newer():
    moved = shifts(start(), {0: "+right", 2: "+left", 5: "-right"}, 16)
    assert moved == {0: 1, 2: -1, 13: -1, 15: -1}


@pytest.mark.parametrize(("recharge", "resumes"), [(True, 16), (False, 5)])
def test_the_older_direction_resumes_after_a_full_das_or_without_recharge_at_once(
    recharge, resumes
):
    game = start(recharge=recharge)
    moved = shifts(game, {0: "+right", 2: "+left", 5: "-left"}, resumes + 3)
    assert moved == {0: 1, 2: -1, resumes: 1, resumes + 2: 1}
