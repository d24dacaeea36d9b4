"""The settings' ranges, the misdrop guard, soft drop per piece, and changes in mid-run."""

import pytest

from tests.support.stack_play import lowest_row, only, shifts, start, tap, ticks_until, wait
from triptych.stack import COMPETITIVE, BadValue, Handling
from triptych.stack import events as ev


def test_the_defaults_are_those_of_the_rules():
    assert Handling() == Handling(
        das=11, arr=2, soft_drop=30, das_cut=0, irs="on", ihs="on", recharge=True, guard=8,
        guard_any_lock=False, fresh_soft_drop=False,
    )  # fmt: skip
    assert Handling.from_values({}) == Handling()


def test_the_competitive_preset_is_das_7_arr_0_and_instant_soft_drop():
    assert Handling(das=7, arr=0, soft_drop="instant") == COMPETITIVE


@pytest.mark.parametrize(
    ("key", "least", "most"),
    [("das", 1, 30), ("arr", 0, 5), ("soft_drop", 5, 40), ("das_cut", 0, 20), ("guard", 0, 20)],
)
def test_a_setting_takes_its_whole_range_and_no_more(key, least, most):
    for value in (least, most):
        assert getattr(Handling(**{key: value}), key) == value
    for value in (least - 1, most + 1):
        with pytest.raises(BadValue, match=f"{key} cannot be {value}; choose from {least}-{most}"):
            Handling(**{key: value})


def test_a_change_of_handling_applies_from_its_own_tick():
    script = {0: f"{Handling(das=3, arr=1).code} +right"}
    assert shifts(start(), script, 10) == {0: 1, 3: 1, 4: 1, 5: 1}


def after_timer_lock(**handling):
    game = start(level=20, **handling)
    ticks_until(game, ev.Locked)
    return game


def ticks_until_hard_drop_works(game):
    return next(tick for tick in range(1, 30) if only(ev.HardDropped, tap(game, "hard_drop")))


@pytest.mark.parametrize(("guard", "ticks"), [(0, 1), (8, 8), (20, 20)])
def test_hard_drop_works_again_the_guards_length_after_the_spawn(guard, ticks):
    assert ticks_until_hard_drop_works(after_timer_lock(guard=guard)) == ticks


def test_a_guarded_hard_drop_is_not_saved_for_later():
    game = after_timer_lock()
    assert ev.Blocked("hard_drop") in game.tick(["+hard_drop"])
    wait(game, 20)
    assert game.pieces == 1


@pytest.mark.parametrize("key", ["left", "right", "soft_drop", "cw", "ccw", "flip", "hold"])
def test_any_other_press_lifts_the_guard(key):
    assert only(ev.HardDropped, tap(after_timer_lock(), key, "hard_drop"))


def test_a_press_during_the_clear_delay_lifts_the_guard():
    game = start("###....###", "II", level=20)
    ticks_until(game, ev.Locked)
    tap(game, "left")
    ticks_until(game, ev.Spawned)
    assert ticks_until_hard_drop_works(game) == 1


def test_a_release_does_not_lift_the_guard():
    game = start(level=20)
    game.tick(["+soft_drop"])
    ticks_until(game, ev.Locked)
    assert not only(ev.HardDropped, game.tick(["-soft_drop", "+hard_drop"]))


@pytest.mark.parametrize(("any_lock", "ticks"), [(False, 1), (True, 8)])
def test_the_guard_follows_a_hard_drop_only_by_option(any_lock, ticks):
    game = start(guard_any_lock=any_lock)
    tap(game, "hard_drop")
    assert ticks_until_hard_drop_works(game) == ticks


def test_the_guard_follows_a_drop_forced_by_upward_kicks():
    game = start(soft_drop="instant")
    tap(game, *["soft_drop", "flip", "flip"] * 7, "soft_drop", "flip")
    assert game.pieces == 1
    assert ticks_until_hard_drop_works(game) == 8


@pytest.mark.parametrize("key", ["hard_drop", "hold"])
@pytest.mark.parametrize("factor", [30, "instant"])
@pytest.mark.parametrize("fresh", [False, True])
def test_a_held_soft_drop_carries_to_a_new_piece_unless_each_needs_a_press(fresh, factor, key):
    game = start(soft_drop=factor, fresh_soft_drop=fresh)
    game.tick(["+soft_drop"])
    tap(game, key)
    wait(game, 5)
    assert (lowest_row(game) == 18) == fresh


def test_a_press_during_the_clear_delay_is_fresh_for_the_next_piece():
    game = start("###....###", "IT", soft_drop="instant", fresh_soft_drop=True)
    tap(game, "hard_drop")
    game.tick(["+soft_drop"])
    ticks_until(game, ev.Spawned)
    assert lowest_row(game) == 0
