"""Which locks count as T-spins."""

import pytest

from tests.support.stack_play import only, stage, start, tap, wait
from triptych.stack import events as ev

SLOT = """
    ...#t.....
    ###.tt####
    ####t#####
"""
NOOK = """
    ...t......
    ..#tt#....
    ...t......
"""


def awarded(events):
    return [(scored.award.spin, scored.award.lines) for scored in only(ev.Scored, events)]


def played(picture, facing, *keys):
    game = stage(start(soft_drop="instant"), picture, facing)
    return awarded(tap(game, *keys, "hard_drop"))


def test_three_corners_with_both_beside_the_point_make_a_full_spin():
    assert played(SLOT, "east", "cw") == [("full", 2)]


def test_three_corners_with_one_beside_the_point_make_a_mini():
    assert played(SLOT, "east", "ccw") == [("mini", 1)]


def test_two_corners_make_no_spin():
    picture = """
        ....t.....
        ###.tt####
        ####t#####
    """
    assert played(picture, "east", "cw") == [("none", 2)]


def test_the_wall_counts_as_corners():
    picture = """
        .t........
        ttt.......
        .#........
    """
    assert played(picture, "north", "cw") == [("mini", 0)]


def test_the_floor_counts_as_corners():
    assert played(NOOK, "east", "ccw") == [("mini", 0)]


def test_a_t_that_never_turned_does_not_spin():
    assert played(SLOT, "east") == [("none", 1)]


def test_a_shift_after_the_turn_loses_the_spin():
    assert played(NOOK, "east", "ccw", "left", "right") == []


def test_a_failed_move_after_the_turn_keeps_the_spin():
    assert played(SLOT, "east", "cw", "left", "right", "soft_drop") == [("full", 2)]


@pytest.mark.parametrize("drop", [[], ["soft_drop"]])
def test_falling_after_the_turn_loses_the_spin(drop):
    picture = """
        ...#t#....
        ...ttt....
        ...#......
        ...#......
    """
    game = stage(start(soft_drop="instant"), picture)
    assert only(ev.Turned, tap(game, "cw"))[0].spin == "mini"
    assert awarded(tap(game, *drop, "hard_drop")) == []


def test_a_spin_is_kept_until_the_piece_locks_by_itself():
    game = stage(start(), SLOT, "east")
    tap(game, "cw")
    assert awarded(wait(game, 30)) == [("full", 2)]


def test_a_spin_does_not_pass_to_the_piece_from_hold():
    game = stage(start(soft_drop="instant"), SLOT, "east")
    tap(game, "cw", "hold")
    assert game.spin == "none"


def test_a_mini_that_took_test_4_stays_a_mini():
    picture = """
        ....#.....
        ...ttt....
        ...#t.....
        ####..####
        ####.#####
    """
    assert played(picture, "south", "ccw") == [("mini", 2)]


def test_a_mini_whose_quarter_turn_took_test_5_is_a_full_spin():
    picture = """
        ....##....
        ....ttt...
        ...#.t....
        ####..####
        ####.#####
    """
    assert played(picture, "south", "ccw") == [("full", 2)]


def test_a_mini_whose_half_turn_took_test_5_stays_a_mini():
    picture = """
        .....#....
        ..........
        ...#t#....
        ...#tt....
        ....t.....
    """
    assert played(picture, "east", "flip") == [("mini", 0)]


def test_only_a_t_spins():
    picture = """
        ...#l#....
        ....l.....
        ...#ll....
    """
    game = stage(start(), picture, "east")
    events = tap(game, "cw", "ccw", "hard_drop")
    assert len(only(ev.Turned, events)) == 2
    assert awarded(events) == []
