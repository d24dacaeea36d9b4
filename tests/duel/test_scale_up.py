"""Scale Up."""

from itertools import combinations

import pytest

from tests.support.duel_play import match_from, rows
from triptych.duel import IllegalMove, new_match
from triptych.duel.events import Grew
from triptych.duel.grid import Grid
from triptych.duel.wording import coming


def empty(size, rounds):
    return match_from(f"{'.' * size}\n" * size, "scaleup", rounds)


def test_the_worked_example():
    match = new_match("scaleup").play((0, 0)).play((1, 1)).play((2, 2))

    match = match.play((0, 1), correct=False)
    assert match.rows == ("X..", ".O.", "..X")

    match = match.play((0, 2))
    assert match.events[-1] == Grew(4)
    assert match.rows == rows("""
        X . X .
        . O . .
        . . X .
        . . . .
    """)


@pytest.mark.parametrize(
    ("size", "round", "after"),
    [(3, 3, 3), (3, 4, 4), (3, 8, 4), (4, 8, 4), (4, 9, 5), (3, 9, 5), (4, 40, 5), (5, 300, 5)],
)
def test_a_right_answer_makes_the_size_4_from_round_4_and_5_from_round_9(size, round, after):
    match = empty(size, round - 1).play((0, 0))

    assert len(match.rows) == after
    assert (Grew(after) in match.events) == (after > size)


@pytest.mark.parametrize(("size", "round"), [(3, 4), (3, 9), (4, 9)])
def test_a_miss_or_a_timeout_grows_nothing(size, round):
    before = empty(size, round - 1)
    assert before.play((0, 0), correct=False).rows == before.time_out().rows == before.rows


def test_the_new_cells_cannot_be_played_in_the_round_that_adds_them():
    with pytest.raises(IllegalMove, match="off the 3x3"):
        empty(3, 3).play((3, 3))


def test_marks_keep_their_row_and_column():
    picture = """
        X . . O
        . . X .
        . O . .
        O . . .
    """

    assert match_from(picture, "scaleup", 8).play((3, 3)).rows == rows("""
        X . . O .
        . . X . .
        . O . . .
        O . . X .
        . . . . .
    """)


def test_growth_comes_before_the_draw_check():
    picture = """
        X O X
        X O O
        O X .
    """

    match = match_from(picture, "scaleup", 8).play((2, 2))

    assert (match.over, len(match.legal_cells())) == (False, 16)


def test_a_line_ends_the_match_before_the_board_grows():
    match = match_from("X X . \n O . . \n . . .", "scaleup", 4).play((0, 2))
    assert (match.winner, len(match.rows)) == ("X", 3)


def test_a_full_five_by_five_board_with_no_line_is_a_draw():
    picture = """
        X X O O X
        O O X X O
        X X O O X
        O O X X O
        X X O O .
    """

    match = match_from(picture, "scaleup", 24).play((4, 4))

    assert (match.over, match.winner) == (True, None)


@pytest.mark.parametrize(("size", "lines"), [(3, 8), (4, 24), (5, 48)])
def test_a_line_is_three_in_a_row_column_or_diagonal_at_every_size_and_never_wraps(size, lines):
    cells, found = [(r, c) for r in range(size) for c in range(size)], 0
    for a, b, c in combinations(cells, 3):
        step = b[0] - a[0], b[1] - a[1]
        straight = step == (c[0] - b[0], c[1] - b[1]) and max(map(abs, step)) == 1
        grid = Grid(size).with_mark(a, "O").with_mark(b, "O").with_mark(c, "O")
        assert grid.line() == (("O", (a, b, c)) if straight else None)
        found += straight
    assert found == lines


@pytest.mark.parametrize(
    ("size", "rounds", "words"),
    [
        (3, 0, "Grows to 4×4 in 4 rounds"),
        (3, 3, "Grows to 4×4 on a right answer"),
        (3, 8, "Grows to 5×5 on a right answer"),
        (4, 4, "Grows to 5×5 in 5 rounds"),
        (5, 9, ""),
    ],
)
def test_the_countdown_names_the_size_that_is_due(size, rounds, words):
    assert coming(empty(size, rounds)) == words
