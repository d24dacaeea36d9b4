import copy

import pytest

from tests.support.stack_play import drawn, read_scene
from triptych.stack import BadValue, Board, Piece

T_CELLS = [(3, 5), (4, 5), (5, 5), (4, 6)]


def test_drawn_rows_rest_on_the_floor_of_a_field_40_high():
    rows = Board.from_rows(["#.........", "###...####"]).rows()
    assert rows == [".........."] * 38 + ["#.........", "###...####"]


def test_blocks_count_x_from_the_left_and_y_from_the_floor():
    board = Board.from_rows([".........S", "#........."])
    assert sorted(board.blocks()) == [(0, 0, "#"), (9, 1, "S")]
    assert board.height == 2


def test_boards_with_the_same_cells_are_equal_in_any_colour():
    assert len({Board.from_rows(["TT........"]), Board.from_rows(["#I........"])}) == 1
    assert Board.from_rows(["TT........"]) != Board.from_rows(["T.T......."])


def test_a_piece_lands_on_the_floor_of_its_cave_and_not_on_the_roof():
    board, piece = read_scene("""
        #####.....
        oo........
        oo........
        ..........
        .#........
    """)
    assert board.dropped(piece).cells == ((0, 1), (0, 2), (1, 1), (1, 2))


def test_removing_rows_brings_the_rest_down_with_their_colours():
    board = Board.from_rows(["T.........", "IIIIIIIIII", ".S.......Z", "JJJJJLLLLL"])
    assert drawn(board.without_rows((0, 2)), letters=True) == ["T.........", ".S.......Z"]


@pytest.mark.parametrize("rows", [["###"], ["#" * 11], ["####x#####"], ["." * 10] * 41])
def test_a_board_of_the_wrong_size_or_marks_is_refused(rows):
    with pytest.raises(BadValue):
        Board.from_rows(rows)


def test_a_piece_is_the_same_whatever_the_order_of_its_cells():
    piece = Piece.from_cells("T", "north", T_CELLS)
    assert piece.cells == ((3, 5), (4, 5), (4, 6), (5, 5))
    assert piece == Piece.from_cells("T", "north", reversed(T_CELLS)) == copy.deepcopy(piece)


def test_a_piece_cannot_be_moved_off_the_field():
    piece = Piece.from_cells("T", "north", T_CELLS)
    assert piece.moved(-3, -5).cells == ((0, 0), (1, 0), (1, 1), (2, 0))
    assert [piece.moved(*by) for by in [(-4, 0), (5, 0), (13, 0), (0, -6), (0, 34)]] == [None] * 5


@pytest.mark.parametrize(
    ("kind", "facing", "cells"),
    [
        ("X", "north", T_CELLS),
        ("T", "up", T_CELLS),
        ("T", "south", T_CELLS),
        ("T", "north", T_CELLS[:3]),
        ("T", "north", []),
        ("T", "north", [(8, 0), (9, 0), (10, 0), (9, 1)]),
    ],
)
def test_cells_that_are_not_the_named_piece_are_refused(kind, facing, cells):
    with pytest.raises(BadValue):
        Piece.from_cells(kind, facing, cells)
