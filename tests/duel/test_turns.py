"""The turn logic that every mode shares."""

from collections import Counter

import pytest

from tests.support.duel_play import BOARDS, match_from, rows
from triptych.duel import BadValue, IllegalMove, new_match
from triptych.duel.events import Ended, Marked, Missed, TimedOut

every_board = pytest.mark.parametrize("mode", BOARDS)


@every_board
def test_x_moves_first_on_an_empty_board(mode):
    match, size = new_match(mode), 9 if mode == "ultimate" else 3

    assert (match.turn, match.rounds, match.winner, match.over) == ("X", 0, None, False)
    assert match.rows == ("." * size,) * size
    assert match.legal_cells() == [(r, c) for r in range(size) for c in range(size)]


@every_board
def test_a_right_answer_places_the_mark_and_passes_the_turn(mode):
    match = new_match(mode).play((1, 2), correct=True)

    assert (match.rows[1][:3], match.turn, match.rounds) == ("..X", "O", 1)
    assert match.events == (Marked("X", (1, 2)),)


@every_board
def test_a_wrong_answer_places_nothing_and_passes_the_turn(mode):
    match = new_match(mode).play((1, 2), correct=False)

    assert (match.rows, match.turn, match.rounds) == (new_match(mode).rows, "O", 1)
    assert match.events == (Missed("X", (1, 2)),)
    assert (1, 2) in match.legal_cells()


@every_board
def test_a_timeout_is_a_round_answered_wrongly(mode):
    match = new_match(mode).time_out()

    assert (match.rows, match.turn, match.rounds) == (new_match(mode).rows, "O", 1)
    assert match.events == (TimedOut("X"),)


def test_a_move_leaves_the_old_match_as_it_was():
    match = new_match()
    match.play((0, 0))
    assert match == new_match()


def test_a_line_ends_the_match_at_once():
    before = match_from("""
        X O .
        O X .
        . . .
    """)

    after = before.play((2, 2))

    assert (after.winner, after.over, after.legal_cells()) == ("X", True, [])
    assert after.events == (Marked("X", (2, 2)), Ended("line", "X", ((0, 0), (1, 1), (2, 2))))
    assert not before.play((2, 2), correct=False).over


def test_a_full_board_with_no_line_is_a_draw():
    match = match_from("""
        X O X
        X O O
        O X .
    """).play((2, 2))

    assert (match.over, match.winner, match.events[-1]) == (True, None, Ended("draw", None))


def test_a_line_in_the_last_cell_is_a_win_and_not_a_draw():
    match = match_from("""
        X O X
        O X O
        O X .
    """).play((2, 2))

    assert match.rows == rows("XOX \n OXO \n OXX")
    assert match.winner == "X"


def test_classic_has_255168_games():
    known = {}

    def winners(match):
        if match.over:
            return Counter([match.winner])
        if (drawn := match.rows) not in known:
            games = (winners(match.play(cell)) for cell in match.legal_cells())
            known[drawn] = sum(games, Counter())
        return known[drawn]

    assert winners(new_match("classic")) == {"X": 131_184, "O": 77_904, None: 46_080}


def test_blitz_and_classic_boards_never_change():
    for mode in ("classic", "blitz"):
        match = new_match(mode).play((0, 0))
        for _ in range(300):
            match = match.play((1, 1), correct=False)
        assert match.play((1, 1)).rows == ("X..", ".O.", "...")


@every_board
def test_running_past_the_limit_three_turns_in_a_row_forfeits(mode):
    match = new_match(mode)
    for _ in range(2):
        match = match.time_out().play((0, 0), correct=False)
    assert not match.over

    assert match.time_out().end == Ended("forfeit", "O")


def test_a_turn_played_even_wrongly_starts_the_count_of_timeouts_again():
    match = new_match()
    for late in (True, True, False, True, True):
        match = match.time_out() if late else match.play((0, 0), correct=False)
        match = match.play((0, 0), correct=False)

    assert not match.over
    assert match.time_out().winner == "O"


def test_stalling_by_both_never_earns_a_draw():
    match = new_match().play((0, 0))
    for _ in range(5):
        match = match.time_out()
    assert match.end == Ended("forfeit", "X")


@pytest.mark.parametrize(("mark", "winner"), [("X", "O"), ("O", "X")])
def test_resigning_loses_in_turn_or_out_of_it(mark, winner):
    assert new_match().resign(mark).end == Ended("resignation", winner)


def test_nothing_is_played_after_the_end():
    match = new_match().resign("X")
    for move in (lambda: match.play((0, 0)), match.time_out, lambda: match.resign("O")):
        with pytest.raises(IllegalMove, match="over"):
            move()


@pytest.mark.parametrize("correct", [True, False])
@pytest.mark.parametrize(
    ("cell", "why"), [((0, 0), "taken"), ((3, 0), "off the 3x3"), ((0, -1), "off the 3x3")]
)
def test_only_an_empty_cell_can_be_chosen(cell, why, correct):
    with pytest.raises(IllegalMove, match=why):
        new_match().play((0, 0)).play(cell, correct)


@pytest.mark.parametrize("cell", [4, None, "11", (1,), (1, 1, 1), (1.0, 1), (True, 0)])
def test_what_is_not_a_cell_is_a_bad_value(cell):
    with pytest.raises(BadValue, match="a cell is"):
        new_match().play(cell)


@pytest.mark.parametrize(
    "call",
    [
        lambda: new_match("chess"),
        lambda: new_match([]),
        lambda: new_match("classic", -1),
        lambda: new_match().resign("Z"),
        lambda: new_match("shifting").play((0, 0), slot=-1),
        lambda: new_match("shifting").play((0, 0), slot="up"),
    ],
)
def test_an_unknown_mode_seed_side_or_slot_is_a_bad_value(call):
    with pytest.raises(BadValue):
        call()
