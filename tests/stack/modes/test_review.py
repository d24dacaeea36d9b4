"""What a run was made of."""

import pytest
from msgspec.structs import replace

from tests.support.stack_modes import next_piece
from tests.support.stack_play import tap, wait
from triptych.core.errors import BadReplay
from triptych.stack import MODES, new_battle, new_game
from triptych.stack.review import Review

WELL = ["###....###"] * 4
WASTEFUL = ("left", "left", "left", "hard_drop")


def reviewed(game, stride=1000):
    review = Review(game.record())
    while not review.done:
        review.advance(stride)
    return review


def three_singles(mode, **setup):
    game = new_game(mode, board=WELL, queue="I" * 9, pro=True, **setup)
    for _ in range(3):
        wait(game, 9)
        tap(game, "hard_drop")
    wait(game, 5)
    return game


@pytest.mark.parametrize("stride", [1, 7, 1000])
def test_a_race_is_charted_as_progress_against_the_clock_to_its_last_tick(stride):
    review = reviewed(three_singles("sprint"), stride)
    assert (review.figure, review.axis) == ("lines", "ticks")
    assert review.tallies[0].curve == [(0, 0), (10, 1), (20, 2), (30, 3), (35, 3)]


def test_the_countdown_is_no_part_of_the_chart():
    assert reviewed(three_singles("sprint", countdown=4)).tallies[0].curve[1] == (6, 1)


def test_efficiency_is_charted_against_pieces_and_counts_only_garbage():
    review = reviewed(three_singles("efficiency"))
    assert (review.figure, review.axis) == ("dug", "pieces")
    assert review.tallies[0].curve[:4] == [(0, 0), (1, 0), (2, 0), (3, 0)]


def test_undo_takes_back_the_lines_but_not_the_time():
    game = three_singles("training")
    game.tick(["undo"])
    wait(game, 4)
    assert reviewed(game).tallies[0].curve[-2:] == [(30, 3), (40, 2)]


def test_clears_are_counted_by_name_with_the_best_combo_and_chain():
    game = new_game(board=["#####.####"] * 12, queue="III", pro=True)
    tap(game, *["cw", "hard_drop"] * 3)
    (tally,) = reviewed(game).tallies
    assert tally.clears == {"Quad": 3, "Perfect clear": 1}
    assert (tally.best_combo, tally.best_back_to_back) == (2, 2)


def test_the_same_fault_at_any_height_is_one_habit():
    game = new_game(queue="TTT")
    tap(game, *WASTEFUL, *WASTEFUL, "right", "hard_drop")
    (tally,) = reviewed(game).tallies
    ((habit, times),) = tally.faults.items()
    assert (tally.judged, tally.spare_keys, times, habit.shortest) == (3, 4, 2, ("wall_left",))
    assert habit.piece.cells == ((0, 0), (1, 0), (1, 1), (2, 0))


def test_a_drop_that_the_trainer_sent_back_is_a_fault_too():
    game = new_game("training", queue="T", finesse=True)
    tap(game, *WASTEFUL, "hard_drop")
    (tally,) = reviewed(game).tallies
    assert (tally.judged, tally.faults.total()) == (2, 1)


def test_a_placed_piece_is_not_judged():
    game = new_game()
    game.place(game.placements()[0])
    assert reviewed(game).tallies[0].judged == 0


def test_each_side_of_a_battle_has_its_own_tally():
    battle = new_battle()
    battle.play(["+hard_drop"], [sign + key for key in ("left", "right") for sign in "+-"])
    battle.play((), ["+hard_drop"])
    assert [(t.judged, t.spare_keys) for t in reviewed(battle).tallies] == [(1, 0), (1, 2)]


@pytest.mark.parametrize("mode", MODES)
def test_every_modes_chart_ends_on_the_runs_own_figure(mode):
    game = new_game(mode)
    for _ in range(4):
        next_piece(game)
        game.place(game.placements()[0])
    wait(game, 3)
    review = reviewed(game)
    result = game.result()
    assert review.tallies[0].curve[-1] == (result[review.axis], result[review.figure])


def test_a_record_that_cannot_be_played_is_refused():
    review = Review(replace(new_game().record(), steps=5, inputs="2:+warp"))
    with pytest.raises(BadReplay, match="damaged"):
        review.advance(5)
