"""Ultimate. The vectors and the move counts are OpenSpiel's."""

import json

import pytest

from tests.support.duel_play import ultimate_from
from tests.support.needs import shared_file
from triptych.duel import IllegalMove, new_match
from triptych.duel.events import Closed, Ended

# X has won the top left board, the centre one is drawn, and the top middle one is nearly X's.
MIDDLE_GAME = """
    XXX XX. ...
    O.. O.. ...
    O.. ... ...

    ... XOX XOX
    ... XOO XOO
    ... OXX OX.

    ... ... ...
    ... ... ...
    ... ... ...
"""


def boards_open_to(match):
    return {(row // 3, column // 3) for row, column in match.legal_cells()}


def test_the_vectors():
    lines = shared_file("vectors/ultimate.jsonl").read_text(encoding="utf-8").splitlines()
    assert len(lines) == 100
    for game in map(json.loads, lines):
        match = new_match("ultimate")
        for move, count in zip(game["moves"], game["legal_counts"], strict=True):
            assert len(match.legal_cells()) == count
            match = match.play(move)
        assert (match.over, match.winner) == (True, game["winner"])


def test_the_move_counts_to_depth_four():
    matches, counts = [new_match("ultimate")], []
    for _ in range(3):
        matches = [match.play(cell) for match in matches for cell in match.legal_cells()]
        counts.append(len(matches))
    counts.append(sum(len(match.legal_cells()) for match in matches))

    assert counts == [81, 720, 6336, 55080]


def test_the_cell_played_sends_the_opponent_to_the_matching_board():
    match = new_match("ultimate").play((5, 1))

    assert match.legal_cells() == [(row, column) for row in (6, 7, 8) for column in (3, 4, 5)]
    with pytest.raises(IllegalMove, match="outside the target board"):
        match.play((0, 0))


@pytest.mark.parametrize("cell", [(6, 6), (7, 7)], ids=["won", "full"])
def test_sent_to_a_closed_board_the_opponent_may_play_any_open_one(cell):
    match = ultimate_from(MIDDLE_GAME).play(cell)

    assert boards_open_to(match) == {(0, 1), (0, 2), (1, 0), (1, 2), (2, 0), (2, 1), (2, 2)}
    with pytest.raises(IllegalMove, match="closed"):
        match.play((1, 1))


def test_winning_a_small_board_claims_its_outer_cell():
    match = ultimate_from(MIDDLE_GAME).play((0, 5))

    assert match.events[-1] == Closed((0, 1), "X")
    assert (match.board.outer.rows, match.over) == (("XX.", "...", "..."), False)


def test_a_drawn_small_board_counts_for_nobody():
    match = ultimate_from(MIDDLE_GAME).play((5, 8))

    assert match.events[-1] == Closed((1, 2), None)
    assert match.board.outer.rows == ("X..", "...", "...")


@pytest.mark.parametrize("target", [(2, 1), None])
def test_after_a_wrong_answer_the_opponent_inherits_the_same_target(target):
    before = ultimate_from(MIDDLE_GAME, target=target)

    for after in (before.play((6, 5), correct=False), before.time_out()):
        assert (after.turn, after.legal_cells()) == ("O", before.legal_cells())


def test_three_claimed_in_a_line_win():
    picture = """
        ... ... OOO
        ... ... ...
        ... ... ...

        ... O.. ...
        ... O.. ...
        ... O.. ...

        O.. ... ...
        .O. ... ...
        ... ... ...
    """

    match = ultimate_from(picture, turn="O").play((8, 2))

    assert match.end == Ended("line", "O", ((0, 2), (1, 1), (2, 0)))


def test_no_open_board_left_is_a_draw_whoever_holds_more():
    picture = """
        XXX XXX XOX
        ... ... XOO
        ... ... OXX

        OOO OOO XXX
        ... ... ...
        ... ... ...

        XXX XXX XOX
        ... ... XOO
        ... ... OX.
    """

    assert ultimate_from(picture).play((8, 8)).end == Ended("draw", None)
