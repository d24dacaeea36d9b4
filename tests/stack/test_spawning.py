"""Where a piece appears, and the two ways to top out."""

import pytest

from tests.support.stack_play import drawn, lowest_row, only, stage, start, tap
from triptych.stack import events as ev

SPAWNS = {  # rows 19 and 18
    "I": ["...IIII..."],
    "O": ["....OO....", "....OO...."],
    "T": ["....T.....", "...TTT...."],
    "J": ["...J......", "...JJJ...."],
    "L": [".....L....", "...LLL...."],
    "S": ["....SS....", "...SS....."],
    "Z": ["...ZZ.....", "....ZZ...."],
}


def floating(row, y):
    return row + " .........." * y


def cells(kind, top):
    rows = enumerate(SPAWNS[kind])
    return {(x, top - down) for down, row in rows for x in range(10) if row[x] == kind}


@pytest.mark.parametrize("kind", SPAWNS)
def test_a_piece_appears_flat_with_its_top_on_row_19(kind):
    piece = start(queue=kind).piece
    assert (piece.kind, piece.facing, set(piece.cells)) == (kind, "north", cells(kind, top=19))


@pytest.mark.parametrize("kind", SPAWNS)
def test_a_block_on_row_15_raises_the_spawn_by_one(kind):
    assert set(start(floating(".........#", 15), kind).piece.cells) == cells(kind, top=20)


@pytest.mark.parametrize("y", [14, 16])
def test_a_block_on_another_row_does_not_raise_the_spawn(y):
    assert lowest_row(start(floating("#.........", y))) == 18


def test_a_blocked_spawn_is_raised_by_one():
    assert set(start(floating("...#......", 18)).piece.cells) == cells("T", top=20)


def test_it_is_a_block_out_when_the_raised_spawn_is_blocked_too():
    game = start(floating("....#.....", 17), "OO")
    events = tap(game, "hard_drop")
    assert (game.over, game.outcome, game.piece) == (True, "topped_out", None)
    assert events[-1] == ev.Finished("topped_out")


def test_holding_into_a_blocked_spawn_is_a_block_out():
    game = start(floating("......#... ......#...", 19), "OI")
    assert not game.over
    tap(game, "hold")
    assert game.outcome == "topped_out"


def test_locking_wholly_above_row_19_is_a_lock_out():
    game = stage(start(), floating("oo........ oo........ #.........", 19))
    tap(game, "hard_drop")
    assert game.outcome == "topped_out"


def test_one_cell_on_row_19_is_enough_to_play_on():
    game = stage(start(), floating("oo........ oo........ #.........", 18))
    tap(game, "hard_drop")
    assert (game.over, game.pieces) == (False, 1)


def test_a_lock_out_is_tested_before_rows_clear():
    game = stage(start(), floating("iiii###### #.........", 19))
    events = tap(game, "hard_drop")
    assert (game.outcome, game.lines, game.score) == ("topped_out", 0, 0)
    assert drawn(game.board)[0] == "##########"
    assert not only(ev.Cleared, events)
