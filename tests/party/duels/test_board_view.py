from tests.support.party_duels import rows
from triptych.duel import new_match
from triptych.party.duels.board_view import LastRound, SmallBoard, board_view


def test_the_last_mark_is_shown_where_the_shift_has_put_it():
    view = board_view(new_match("shifting").play((0, 0)).play((1, 1)).play((2, 1), slot=8))

    assert view.rows == rows("""
        . X .
        X . .
        . O .
    """)
    assert view.last == LastRound("X", (0, 1), placed=True, shift="down", grew=False)
    assert (view.turn, view.rounds, view.coming) == ("O", 3, "Shifts in 3 rounds")


def test_growth_is_shown_with_the_round_that_brought_it():
    match = new_match("scaleup").play((0, 0)).play((1, 1)).play((2, 1)).play((0, 2), correct=False)
    assert board_view(match).last == LastRound("O", (0, 2), placed=False, shift=None, grew=False)

    view = board_view(match.play((0, 2)))
    assert (len(view.rows), len(view.open), view.last.grew) == (4, 12, True)


def test_a_won_board_has_its_line_and_no_more_moves():
    match = new_match().play((0, 0)).time_out().play((1, 1)).time_out()
    assert board_view(match).last == LastRound("O", None, placed=False, shift=None, grew=False)

    view = board_view(match.play((2, 2)))
    assert (view.line, view.turn, view.open) == (((0, 0), (1, 1), (2, 2)), None, ())


def test_ultimate_shows_its_target_and_who_has_won_each_board():
    match = new_match("ultimate").play((4, 4))
    assert [each.playable for each in board_view(match).small_boards] == [n == 4 for n in range(9)]

    for cell in (3, 3), (1, 1), (3, 4), (1, 4), (3, 5):
        match = match.play(cell)
    view = board_view(match)
    assert view.small_boards[4] == SmallBoard("O", closed=True, playable=False)
    assert view.coming == "Play in the top right board"
    assert not any(each.playable for each in board_view(match, stopped=True).small_boards)
