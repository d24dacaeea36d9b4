"""Falling: gravity, soft drop, hard drop and the ghost."""

from fractions import Fraction

import pytest

from tests.support.stack_play import drawn, lowest_row, only, stage, start, tap, wait
from triptych.stack import events as ev

GRAVITY = {
    1: "0.01667", 2: "0.021017", 3: "0.026977", 4: "0.035256", 5: "0.04693",
    6: "0.06361", 7: "0.0879", 8: "0.1236", 9: "0.1775", 10: "0.2598",
    11: "0.388", 12: "0.59", 13: "0.92", 14: "1.46", 15: "2.36",
    16: "3.91", 17: "6.61", 18: "11.43", 19: "20", 20: "20",
}  # fmt: skip


def assert_falls_at(game, rows_a_tick, first_inputs=()):
    """A T has 18 rows to fall. After n ticks it has fallen the whole part of n times the rate."""
    ticks = 0
    while lowest_row(game):
        game.tick(() if ticks else first_inputs)
        ticks += 1
        assert 18 - lowest_row(game) == min(18, int(ticks * rows_a_tick)), f"tick {ticks}"
    assert ticks


@pytest.mark.parametrize("level", GRAVITY)
def test_a_piece_falls_at_exactly_the_rate_of_its_level(level):
    game = start(level=level)
    assert game.speed.gravity == Fraction(GRAVITY[level])
    assert_falls_at(game, Fraction(GRAVITY[level]))
    assert game.score == 0


@pytest.mark.parametrize("key", ["hard_drop", "hold"])
def test_a_new_piece_inherits_no_part_of_a_row(key):
    game = start()
    wait(game, 50)
    tap(game, key)
    wait(game, 58)
    assert lowest_row(game) == 18
    game.tick()
    assert lowest_row(game) == 17


def test_resting_zeroes_the_part_of_a_row():
    game = start("...#...... ..........", level=13)  # 0.92 rows a tick
    wait(game, 18)  # 16.56 rows
    assert lowest_row(game) == 2
    tap(game, "right")
    assert lowest_row(game) == 2
    game.tick()
    assert lowest_row(game) == 1


@pytest.mark.parametrize(("level", "factor"), [(1, 5), (1, 30), (1, 40), (5, 6), (14, 5)])
def test_soft_drop_multiplies_gravity_by_its_factor(level, factor):
    game = start(level=level, soft_drop=factor)
    assert_falls_at(game, factor * Fraction(GRAVITY[level]), ["+soft_drop"])


def test_soft_drop_ends_with_its_release():
    game = start()
    game.tick(["+soft_drop"])
    wait(game, 3)
    game.tick(["-soft_drop"])
    wait(game, 30)
    assert lowest_row(game) == 16


def test_instant_soft_drop_lands_without_locking():
    game = start(soft_drop="instant")
    tap(game, "soft_drop")
    assert (lowest_row(game), game.pieces) == (0, 0)


@pytest.mark.parametrize("factor", [30, "instant"])
def test_soft_drop_pays_one_point_a_row_at_any_level(factor):
    game = start(level=5, soft_drop=factor)
    events = game.tick(["+soft_drop"]) + wait(game, 20)
    assert game.score == sum(drop.rows for drop in only(ev.SoftDropped, events)) == 18
    assert len(only(ev.Landed, events)) == 1


def test_hard_drop_locks_at_once_and_pays_two_points_a_row_at_any_level():
    game = start(level=5)
    events = tap(game, "hard_drop")
    assert drawn(game.board, letters=True) == ["....T.....", "...TTT...."]
    assert game.score == 36
    assert [type(event) for event in events] == [ev.HardDropped, ev.Locked, ev.Spawned]


def test_the_ghost_is_where_a_hard_drop_lands():
    picture = """
        ...ss.....
        ..ss......
        ..........
        ..........
        ....#.....
        ..#.#.....
    """
    game = stage(start(), picture)
    ghost = game.ghost
    assert ghost.cells == ((2, 1), (3, 1), (3, 2), (4, 2))
    assert [lock.piece for lock in only(ev.Locked, tap(game, "hard_drop"))] == [ghost]


def test_there_is_no_ghost_without_a_piece():
    assert start(countdown=5).ghost is None
